#include "core/text.h"

#include <QFile>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace outrigger {

QString displayText(const QByteArray& bytes)
{
    constexpr char16_t controlPictures = 0x2400;
    QString text = QString::fromUtf8(bytes);
    for (QChar& c : text) {
        if (c.unicode() < 0x20)
            c = QChar(controlPictures + c.unicode());
    }
    return text;
}

QString withoutEscapes(QString text)
{
    // A control sequence, a string with its terminator, or else a short or unfinished sequence (ECMA-48).
    static const QRegularExpression escapes(
        R"(\e(?:\[[0-?]*+[ -/]*+[@-~]|[\]PX^_][^\a\e\n]{0,500}+(?:\a|\e\\)|[ -/]*+[0-~])?)");
    return text.contains(u'\x1b') ? text.remove(escapes) : text;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QByteArray randomWord(int length)
{
    QByteArray word(length, Qt::Uninitialized);
    for (char& c : word)
        c = char('a' + QRandomGenerator::system()->bounded(26));
    return word;
}

QByteArray resource(const QString& name)
{
    QFile file(":/" + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The resource %s was not built in", qPrintable(name));
    return file.readAll();
}

} // namespace outrigger
