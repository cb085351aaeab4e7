#include "gui/editor/scriptbytes.h"

#include <QStringDecoder>
#include <QTextBlock>
#include <QTextDocument>

namespace outrigger::gui {
namespace {

constexpr char16_t returnSymbol = u'␍';
constexpr char16_t rawByteBase = 0xEF00; // This is in Unicode's private use area.

bool isRawByte(QChar c)
{
    return c.unicode() >= rawByteBase + 0x80 && c.unicode() <= rawByteBase + 0xFF;
}

QString decodeLine(const QByteArray& line)
{
    QString text = QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(line);
    // QTextDocument treats U+FDD0 and U+FDD1 as the edges of a frame.
    const bool isSafe = !text.contains(u'\uFDD0') && !text.contains(u'\uFDD1');
    if (isSafe && fromEditorText(text.replace(u'\r', returnSymbol)) == line)
        return text;
    text.clear();
    for (const char byte : line)
        text +=
            QChar(byte == '\r' ? returnSymbol : char16_t(uchar(byte) < 0x80 ? uchar(byte) : rawByteBase + uchar(byte)));
    return text;
}

} // namespace

QString toEditorText(const QByteArray& bytes)
{
    QStringList lines;
    for (const QByteArray& line : bytes.split('\n'))
        lines.append(decodeLine(line));
    return lines.join(u'\n');
}

QByteArray fromEditorText(const QString& text)
{
    QString plain = text;
    plain.replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n').replace(returnSymbol, u'\r');
    QByteArray bytes;
    for (auto start = plain.cbegin();;) {
        const auto raw = std::find_if(start, plain.cend(), isRawByte);
        bytes += QStringView(start, raw).toUtf8();
        if (raw == plain.cend())
            return bytes;
        bytes += char(raw->unicode() - rawByteBase);
        start = raw + 1;
    }
}

int positionOf(const script::Script& script, qsizetype offset, const QTextDocument& document)
{
    const int line = script.lineAt(offset);
    const QTextBlock block = document.findBlockByNumber(line - 1);
    const qsizetype column = decodeLine(script.text({script.line(line).begin, offset})).size();
    return block.position() + int(std::min<qsizetype>(column, block.length() - 1));
}

qsizetype offsetOf(int position, const QTextDocument& document)
{
    return fromEditorText(document.toRawText().left(position)).size();
}

} // namespace outrigger::gui
