#include "core/filesystem.h"

#include <QDir>

namespace outrigger {
namespace {

QByteArray withoutFinalSlashes(QByteArray path)
{
    while (path.size() > 1 && path.endsWith('/'))
        path.chop(1);
    return path;
}

} // namespace

QByteArray joinPath(const QByteArray& folder, const QByteArray& name)
{
    return folder.endsWith('/') ? folder + name : folder + '/' + name;
}

QByteArray baseName(QByteArray path)
{
    path = withoutFinalSlashes(path);
    return path.mid(path.lastIndexOf('/') + 1);
}

QByteArray parentFolder(QByteArray path)
{
    path = withoutFinalSlashes(path);
    const qsizetype slash = path.lastIndexOf('/');
    return slash < 0 ? QByteArray(".") : withoutFinalSlashes(path.left(slash + 1));
}

bool isWithin(const QByteArray& path, const QByteArray& folder)
{
    return !folder.isEmpty() && joinPath(path, {}).startsWith(joinPath(folder, {}));
}

bool isPlainName(const QByteArray& name)
{
    const bool isPathOnWindows = QDir::separator() == u'\\' && (name.contains('\\') || name.contains(':'));
    return !name.isEmpty() && name != "." && name != ".." && !name.contains('/') && !name.contains('\0')
           && !isPathOnWindows;
}

} // namespace outrigger
