#include "files/route.h"

#include "core/text.h"
#include "core/tr.h"
#include "files/localfiles.h"

namespace outrigger::files {
namespace {

/// On a file system that counts in seconds, a date must be at least this old for a later write to be sure to change it.
constexpr double secondsThatTellDatesApart = 3;

} // namespace

Task<Result<>> Route::onBothEnds(Step step) const
{
    return cluster->connection().withFiles(
        [step, isUpload = direction == Direction::Upload, token = stop](std::shared_ptr<FileSystem> remote) {
            return step(isUpload ? Ends{localFiles(), remote, token} : Ends{remote, localFiles(), token});
        });
}

FileCopy::Newer FileCopy::newer() const
{
    const double lead = source.modified - present.value_or(source).modified;
    return lead > 0 ? Newer::Source : lead < 0 ? Newer::Target : Newer::Neither;
}

QString FileCopy::shownTarget() const
{
    return isLink ? u"%1 → %2"_s.arg(displayText(to), displayText(realTo)) : displayText(to);
}

qint64 FileCopy::dateOfCopy(double now) const
{
    return qint64(std::floor(isPurged ? now - secondsThatTellDatesApart : source.modified));
}

bool FileCopy::isAsWritten(const FileState& copy, qint64 date, double now) const
{
    return copy.modified == double(date) && copy.size == source.size
           && (copy.hasFineTimes || now - copy.modified >= secondsThatTellDatesApart);
}

QString describeNewer(const FileCopy& clash, Direction direction, const QString& clusterName)
{
    if (clash.newer() == FileCopy::Newer::Neither)
        return Tr::tr("Same date");
    return (clash.newer() == FileCopy::Newer::Target) == (direction == Direction::Upload)
               ? Tr::tr("Newer on %1").arg(clusterName)
               : Tr::tr("Newer on this computer");
}

} // namespace outrigger::files
