#include "files/filenames.h"

#include "core/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace outrigger::files {

QString whyNameIsUnusable(const QByteArray& name, native::System system)
{
    static const QRegularExpression forbiddenByWindows(
        R"([<>:"\\|?*\x01-\x1f]|[. ]\z|\A(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[1-9\x{b9}\x{b2}\x{b3}]) *(?:\.|\z))",
        QRegularExpression::CaseInsensitiveOption);
    if (system == native::System::Linux)
        return {};
    if (!name.isValidUtf8())
        return Tr::tr("Its name is not valid text, which this computer needs. Rename it on the cluster.");
    if (system == native::System::Windows && QString::fromUtf8(name).contains(forbiddenByWindows))
        return Tr::tr("Windows does not allow its name. Download it by itself, under another name.");
    return {};
}

bool isForbiddenPath(const QByteArray& path, native::System system)
{
    const QByteArrayList names = path.mid(path.indexOf(':') == 1 ? 2 : 0).replace('\\', '/').split('/');
    return system == native::System::Windows && std::ranges::any_of(names, [system](const QByteArray& name) {
               return name != "." && name != ".." && !whyNameIsUnusable(name, system).isEmpty();
           });
}

QByteArrayList withWildcardsExpanded(const QByteArray& path, native::System system)
{
    const qsizetype start = std::max({path.lastIndexOf('/'), path.lastIndexOf('\\'), path.lastIndexOf(':')}) + 1;
    const QByteArray folder = path.left(start);
    QString pattern = QString::fromUtf8(path.mid(start));
    if (system != native::System::Windows || !(pattern.contains(u'*') || pattern.contains(u'?')))
        return {path};
    QByteArrayList paths;
    for (const QString& name :
         QDir(QString::fromUtf8(folder))
             .entryList({pattern.replace(u'[', "[[]")}, QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name))
        paths.append(folder + name.toUtf8());
    return paths.isEmpty() ? QByteArrayList{path} : paths;
}

QByteArray nameKey(const QByteArray& name, native::System system)
{
    if (system == native::System::Linux)
        return name;
    const QString text = QString::fromUtf8(name);
    return (system == native::System::MacOs ? text.normalized(QString::NormalizationForm_D) : text)
        .toCaseFolded()
        .toUtf8();
}

} // namespace outrigger::files
