#include "support/paths.h"

#include <QDir>

namespace outrigger::test {

QString sourcePath(const QString& relative)
{
    return QDir(SOURCE_DIR).filePath(relative);
}

QString programPath(const QString& name)
{
    return QDir(PROGRAM_DIR).filePath(name);
}

QString sharedPath(const QString& relative)
{
    const QString path = sourcePath("../shared/" + relative);
    return QFileInfo::exists(path) ? path : QString();
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Could not write %s", qPrintable(path));
}

} // namespace outrigger::test
