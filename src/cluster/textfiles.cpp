#include "cluster/textfiles.h"

#include "core/text.h"
#include "core/tr.h"

#include <QCryptographicHash>

namespace outrigger::cluster {
namespace {

/// `failure` says what could not be done to the path, which is the second argument.
Task<Result<QByteArray>> runTextFileScript(ClusterPtr cluster, QByteArrayList arguments, QString failure,
                                           QByteArray input = {})
{
    constexpr int notFound = 94;
    constexpr int changed = 95;
    auto command = ssh::Command::script("cluster/textfile.sh", arguments, ssh::Command::Lane::Slow);
    command.input = input;
    const Result<Output> output = co_await cluster->connection().run(command);
    const QString path = displayText(arguments[1]);
    if (!output)
        co_return output.error();
    if (output->exitCode == notFound)
        co_return Error(Error::Kind::NotFound, Tr::tr("%1 has no file %2.").arg(cluster->name(), path));
    if (output->exitCode == changed)
        co_return Error(Error::Kind::Refused, Tr::tr("%1 has changed on %2.").arg(path, cluster->name()));
    if (output->exitCode != 0)
        co_return Error(failure.arg(path), {}, QString::fromUtf8(output->err).trimmed());
    co_return output->out;
}

} // namespace

Expectation Expectation::content(const QByteArray& bytes)
{
    return {QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex()};
}

bool Expectation::isMetBy(const QByteArray* bytes) const
{
    return word == anything().word || word == (bytes ? content(*bytes) : absent()).word;
}

Task<Result<QByteArray>> readTextFile(ClusterPtr cluster, QByteArray path, qint64 mostBytes)
{
    return runTextFileScript(cluster, {"read", path, QByteArray::number(mostBytes)}, Tr::tr("Cannot read %1."));
}

Task<Result<>> writeTextFile(ClusterPtr cluster, QByteArray path, QByteArray content, Expectation expected)
{
    const QByteArrayList arguments{"write", path, Expectation::content(content).word, expected.word};
    const Result<QByteArray> written =
        co_await runTextFileScript(cluster, arguments, Tr::tr("Cannot write %1."), content);
    co_return written ? success() : written.error();
}

Task<Result<FolderListing>> listFolder(ClusterPtr cluster, QByteArray path)
{
    const QByteArrayList arguments{"list", path, QByteArray::number(FolderListing::mostEntries)};
    const Result<QByteArray> output =
        co_await runTextFileScript(cluster, arguments, Tr::tr("Cannot open the folder %1."));
    if (!output)
        co_return output.error();
    const QByteArrayList items = ScriptReply(*output).fields;
    FolderListing listing{.path = items.value(0), .isCut = items.size() > FolderListing::mostEntries};
    for (const QByteArray& item : items.mid(1))
        (item.startsWith('d') ? listing.folders : listing.files).append(item.mid(1));
    std::ranges::sort(listing.folders);
    std::ranges::sort(listing.files);
    co_return listing;
}

Task<Result<QByteArrayList>> missingPaths(ClusterPtr cluster, QByteArray workDir, QByteArrayList paths)
{
    if (paths.isEmpty())
        co_return paths;
    const QByteArrayList arguments = QByteArrayList{"missing", workDir} + paths;
    const Result<QByteArray> output =
        co_await runTextFileScript(cluster, arguments, Tr::tr("Cannot open the folder %1."));
    if (!output)
        co_return output.error();
    co_return ScriptReply(*output).fields;
}

Task<Result<>> createFolder(ClusterPtr cluster, QByteArray workDir, QByteArray folder)
{
    const QByteArrayList arguments{"create", workDir, folder};
    const Result<QByteArray> made =
        co_await runTextFileScript(cluster, arguments, Tr::tr("Cannot create the folder from %1."));
    co_return made ? success() : made.error();
}

} // namespace outrigger::cluster
