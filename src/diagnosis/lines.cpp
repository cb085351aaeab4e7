#include "diagnosis/lines.h"

#include "core/text.h"

namespace outrigger::diagnosis {
namespace {

constexpr qsizetype longestPiece = 4000;
constexpr qsizetype pieceOverlap = 1000;

/// The prefixes of srun --label, torchrun, mpirun, Ray, Horovod, pdsh and `ts`, in any number.
const QRegularExpression& rankPrefix()
{
    static const QRegularExpression prefix(
        R"(^(?: *\d+: |\[(?:rank ?|default|\w+:)?\d+\]:? ?|\[\d+,\d+\] ?<std\w+>: ?|\([\w.]+ pid=\d+[^)]*\) )"
        R"(|(?:ERROR|CRITICAL) \d\d-\d\d [\d:]{8} \[?[\w./]+:\d+\] )"
        R"(|[a-z][a-z-]*\d\d[a-z\d-]*: |\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.,Z+]*\]?:? )+)");
    return prefix;
}

} // namespace

Line cleanLine(QByteArrayView bytes)
{
    Line line;
    line.text = withoutEscapes(QString::fromUtf8(bytes));
    const auto isJunk = [](QChar c) {
        return (c < u' ' && c != u'\t') || c == u'\x7f' || c == QChar::ReplacementCharacter || c == QChar::ByteOrderMark
               || c == u'\u200b';
    };
    line.text.removeIf(isJunk);
    for (QChar& c : line.text) {
        if (c.unicode() > 0x7f && c.isSpace())
            c = u' ';
    }
    while (!line.text.isEmpty() && line.text.back().isSpace())
        line.text.chop(1);
    line.rank = rankPrefix().match(line.text).captured();
    line.text.remove(0, line.rank.size());
    return line;
}

void forEachLine(const Excerpt& excerpt, const std::function<void(const Line&)>& take)
{
    const QByteArrayView bytes(excerpt.bytes);
    qint64 number = excerpt.line;
    const auto give = [&](qsizetype begin, qsizetype end) {
        Line line = cleanLine(bytes.sliced(begin, end - begin));
        line.number = number;
        line.offset = excerpt.offset + begin;
        if (!line.text.isEmpty())
            take(line);
    };
    qsizetype begin = 0;
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        if (bytes[i] == '\n' || bytes[i] == '\r' || bytes[i] == '\0') {
            if (i > begin)
                give(begin, i);
            begin = i + 1;
            number += bytes[i] == '\n';
        } else if (i - begin == longestPiece) {
            give(begin, i);
            begin = i - pieceOverlap;
        }
    }
    give(begin, bytes.size());
}

} // namespace outrigger::diagnosis
