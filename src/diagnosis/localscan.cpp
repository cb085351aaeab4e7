#include "diagnosis/localscan.h"

#include "core/nativefile.h"
#include "core/size.h"

#include <QByteArrayMatcher>

namespace outrigger::diagnosis {
namespace {

constexpr qint64 scanStep = 8 * MiB;
constexpr qint64 wholeEnd = 256 * KiB;
constexpr qint64 beforeHit = KiB;
constexpr qint64 afterHit = 7 * KiB;
constexpr qsizetype keptHits = 10;

/// The offsets of the first and the last few places of each fragment.
QList<qint64> hitsIn(QFileDevice& log, qint64 end, const QStringList& fragments)
{
    QList<QByteArrayMatcher> matchers;
    for (const QString& fragment : fragments)
        matchers.emplaceBack(fragment.toUtf8().toLower());
    QList<QList<qint64>> hits(fragments.size());
    for (qint64 start = 0; start < end && log.seek(start); start += scanStep) {
        const qint64 size = std::min(scanStep, end - start);
        // A fragment may straddle the end of a step.
        const QByteArray text = log.read(size + beforeHit).toLower();
        for (qsizetype index = 0; index < matchers.size(); ++index) {
            for (qsizetype at = -1; (at = matchers[index].indexIn(text, at + 1)) >= 0 && at < size;) {
                if (hits[index].size() == 2 * keptHits)
                    hits[index].removeAt(keptHits);
                hits[index].append(start + at);
            }
        }
    }
    QList<qint64> all = std::accumulate(hits.cbegin(), hits.cend(), QList<qint64>());
    std::ranges::sort(all);
    return all;
}

} // namespace

Result<Scan> scanWithoutTools(const QByteArray& path, const QStringList& fragments)
{
    const Result<std::unique_ptr<QFileDevice>> opened = native::openToRead(path);
    if (!opened)
        return readScan(path, {opened.error().kind == Error::Kind::NotFound ? logIsMissing : logIsUnreadable});
    QFileDevice& log = **opened;
    const qint64 size = log.size();
    const qint64 end = std::max<qint64>(size - wholeEnd, 0);
    QList<std::pair<qint64, qint64>> ranges;
    const QList<qint64> hits = hitsIn(log, end, fragments) + QList<qint64>{end};
    for (const qint64 hit : hits) {
        const qint64 last = hit == end ? size : std::min(hit + afterHit, size);
        if (ranges.isEmpty() || hit - beforeHit > ranges.last().second)
            ranges.append({std::max<qint64>(hit - beforeHit, 0), last});
        ranges.last().second = last;
    }

    Scan scan{path, {}, log.fileTime(QFile::FileModificationTime).toSecsSinceEpoch()};
    qint64 line = 1;
    log.seek(0);
    for (const auto& [first, last] : std::as_const(ranges)) {
        for (QByteArray skipped;
             log.pos() < first && !(skipped = log.read(std::min(scanStep, first - log.pos()))).isEmpty();)
            line += skipped.count('\n');
        scan.excerpts.append({first, line, log.read(last - first)});
        line += scan.excerpts.last().bytes.count('\n');
    }
    if (log.error() != QFile::NoError)
        return readScan(path, {1, {}, log.errorString().toUtf8()});
    return scan;
}

} // namespace outrigger::diagnosis
