#include "core/hostlist.h"

#include "core/tr.h"

#include <QLocale>
#include <QRegularExpression>

#include <map>
#include <set>

namespace outrigger {
namespace {

constexpr qsizetype longestHostName = 255;

Error tooManyHosts()
{
    return Error(Tr::tr("The host list names more than %1 nodes.").arg(QLocale().toString(mostHostsInList)),
                 Tr::tr("Check its ranges for a stray digit."));
}

Error malformedHosts(const QString& part)
{
    return Error(Tr::tr("“%1” is not a node name or range.").arg(part.left(80)),
                 Tr::tr("Write lists like nid[001-004,007],gpu12."));
}

Result<QStringList> expandRanges(const QString& ranges)
{
    static const QRegularExpression pattern(R"(\A\s*([0-9]{1,18})(?:\s*-\s*([0-9]{1,18}))?\s*\z)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    QStringList numbers;
    for (const QString& range : ranges.split(u',')) {
        const auto match = pattern.match(range);
        const qint64 first = match.captured(1).toLongLong();
        const qint64 last = match.hasCaptured(2) ? match.captured(2).toLongLong() : first;
        if (!match.hasMatch() || last < first)
            return malformedHosts(u'[' + range + u']');
        if (last - first >= mostHostsInList - numbers.size())
            return tooManyHosts();
        for (qint64 n = first; n <= last; ++n)
            numbers.append(QString::number(n).rightJustified(match.capturedLength(1), u'0'));
    }
    return numbers;
}

Result<QStringList> expandName(const QString& name)
{
    static const QRegularExpression piece(R"(\G(?:([A-Za-z0-9_.-]+)|\[([^\[\]]*)\]))");
    QStringList hosts{QString()};
    for (qsizetype at = 0; at < name.size();) {
        const auto match = piece.match(name, at);
        if (!match.hasMatch() || hosts.first().size() + match.capturedLength(1) > longestHostName)
            return malformedHosts(name);
        const Result<QStringList> endings =
            match.capturedLength(1) ? QStringList{match.captured(1)} : expandRanges(match.captured(2));
        if (!endings)
            return endings;
        if (hosts.size() * endings->size() > mostHostsInList)
            return tooManyHosts();
        QStringList longer;
        for (const QString& host : std::as_const(hosts)) {
            for (const QString& ending : *endings)
                longer.append(host + ending);
        }
        hosts = longer;
        at = match.capturedEnd();
    }
    return hosts;
}

} // namespace

Result<QStringList> expandHostList(const QString& list)
{
    QStringList hosts;
    qsizetype start = 0;
    bool inBrackets = false;
    for (qsizetype i = 0; i <= list.size(); ++i) {
        if (i < list.size()) {
            const QChar c = list[i];
            inBrackets = c == u'[' || (inBrackets && c != u']');
            if (inBrackets || !(c == u',' || c.isSpace() || c == QChar::ByteOrderMark))
                continue;
        }
        if (i > start) {
            const Result<QStringList> names = expandName(list.sliced(start, i - start));
            if (!names)
                return names;
            if (hosts.size() + names->size() > mostHostsInList)
                return tooManyHosts();
            hosts += *names;
        }
        start = i + 1;
    }
    hosts.removeDuplicates();
    return hosts;
}

QString compressHostList(const QStringList& hosts)
{
    // Names group by prefix and by the width of their number; width 0 means no number.
    static const QRegularExpression numbered(R"(\A(.*?)([0-9]{0,18})\z)");
    std::map<std::pair<QString, qsizetype>, std::set<qint64>> groups;
    for (const QString& host : hosts) {
        const auto match = numbered.match(host);
        groups[{match.captured(1), match.capturedLength(2)}].insert(match.captured(2).toLongLong());
    }

    QStringList parts;
    for (const auto& [key, numbers] : groups) {
        const auto padded = [width = key.second](qint64 n) { return QString::number(n).rightJustified(width, u'0'); };
        if (numbers.size() == 1) {
            parts.append(key.second ? key.first + padded(*numbers.begin()) : key.first);
            continue;
        }
        QStringList ranges;
        for (auto it = numbers.begin(); it != numbers.end();) {
            const qint64 first = *it;
            qint64 last = first;
            while (++it != numbers.end() && *it == last + 1)
                ++last;
            ranges.append(first == last ? padded(first) : padded(first) + u'-' + padded(last));
        }
        parts.append(key.first + u'[' + ranges.join(u',') + u']');
    }
    return parts.join(u',');
}

} // namespace outrigger
