#include "files/filenames.h"

#include "core/tr.h"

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
