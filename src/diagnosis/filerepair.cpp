#include "diagnosis/filerepair.h"

#include "cluster/textfiles.h"
#include "core/text.h"
#include "core/tr.h"

#include <QFileInfo>

namespace outrigger::diagnosis {
namespace {

Result<QByteArray> readLocalOrigin(const QByteArray& path)
{
    const QString name = QFile::decodeName(path);
    if (!QFileInfo(name).isFile())
        return Error(Error::Kind::NotFound, Tr::tr("There is no file %1.").arg(name));
    return script::readScriptFile(name);
}

Error changedSinceSubmission(const FileRepair& repair)
{
    return Error(Error::Kind::Refused, Tr::tr("%1 differs from the script of this job.").arg(repair.place()),
                 Tr::tr("It is left as it is. Make this change there yourself, if it is still needed."));
}

} // namespace

QString FileRepair::place() const
{
    return host ? Tr::tr("%1 on %2").arg(displayText(path), host->name())
                : Tr::tr("%1 on this computer").arg(displayText(path));
}

Task<Result<std::optional<FileRepair>>> planFileRepair(const cluster::ClusterList* clusters, Proposal proposal)
{
    const cluster::ScriptOrigin origin = proposal.rerun.origin;
    if (origin.path.isEmpty() || proposal.rerun.script == proposal.originalScript)
        co_return std::optional<FileRepair>();
    FileRepair repair{clusters->byId(origin.cluster), origin.path, {}, proposal.rerun.script};
    if (origin.cluster != 0 && !repair.host)
        co_return Error(Error::Kind::NotFound,
                        Tr::tr("The cluster that holds %1 has been removed.").arg(displayText(origin.path)));

    const auto readHere = [path = origin.path] { return readLocalOrigin(path); };
    Result<QByteArray> present = QByteArray();
    if (repair.host)
        present = co_await cluster::readTextFile(repair.host, repair.path, script::largestScript + 1);
    else
        present = co_await inBackground(readHere);
    if (!present)
        co_return present.error();
    if (*present == repair.after)
        co_return std::optional<FileRepair>();
    // Accounting does not keep the line ends after a script's last line.
    if (present->trimmed() != proposal.originalScript.trimmed())
        co_return changedSinceSubmission(repair);
    repair.before = *present;
    co_return std::optional(repair);
}

Task<Result<>> saveFileRepair(FileRepair repair)
{
    const auto writeHere = [path = repair.path, before = repair.before, after = repair.after]() -> Result<> {
        const Result<QByteArray> present = readLocalOrigin(path);
        if (!present)
            return present.error();
        if (*present != before)
            return Error(Error::Kind::Refused, {});
        return script::writeScriptFile(QFile::decodeName(path), after);
    };
    const auto expected = cluster::Expectation::content(repair.before);
    Result<> written;
    if (repair.host)
        written = co_await cluster::writeTextFile(repair.host, repair.path, repair.after, expected);
    else
        written = co_await inBackground(writeHere);
    if (!written && written.error().kind == Error::Kind::Refused)
        co_return changedSinceSubmission(repair);
    co_return written;
}

} // namespace outrigger::diagnosis
