#include "cli/filecommands.h"

#include "cli/output.h"
#include "core/nativefile.h"
#include "core/system.h"
#include "core/text.h"
#include "files/filenames.h"
#include "files/transfer.h"

#include <filesystem>

namespace outrigger::cli {
namespace {

using files::Transfer;

QByteArray remotePathOf(const QByteArray& path, const QByteArray& home)
{
    if (path == "~" || path.startsWith("~/"))
        return home + path.mid(1);
    return path.startsWith('/') ? path : joinPath(home, path);
}

QByteArray localPathOf(const QByteArray& path, std::error_code& code)
{
    std::u8string whole = std::filesystem::absolute(native::pathOf(path), code).generic_u8string();
    // Windows drops a final dot, which stands for what the folder holds.
    if ((path.endsWith("/.") || path.endsWith("\\.") || path == ".") && !whole.ends_with(u8"/.")
        && native::thisSystem() == native::System::Windows)
        whole += u8"/.";
    return {reinterpret_cast<const char*>(whole.data()), qsizetype(whole.size())};
}

/// Returns one line for each conflicting file.
QString listOfConflicts(const Transfer& transfer)
{
    QStringList lines;
    for (const files::FileCopy& file : transfer.conflicts())
        lines.append(u"  %1: %2"_s.arg(files::describeNewer(file, transfer.direction(), transfer.cluster()->name()),
                                       file.shownTarget()));
    return lines.join(u'\n');
}

QJsonArray replacedAsJson(const Transfer& transfer)
{
    using Newer = files::FileCopy::Newer;
    const QMap<Newer, QString> sides{{Newer::Source, "source"}, {Newer::Target, "target"}, {Newer::Neither, "neither"}};
    QJsonArray replaced;
    for (const files::FileCopy& file : transfer.replaced())
        replaced.append(QJsonObject{{"path", QString::fromUtf8(file.to)}, {"newer", sides.value(file.newer())}});
    return replaced;
}

Task<int> transferFiles(Invocation* invocation, files::Direction direction)
{
    const QCommandLineParser& options = invocation->options();
    if (options.isSet("replace") && options.isSet("skip-existing"))
        co_return failUsage(Tr::tr("Give --replace or --skip-existing, not both."));
    if (invocation->operands().contains(QString()))
        co_return failUsage(Tr::tr("A path is empty."));
    const bool isUpload = direction == files::Direction::Upload;
    const QByteArrayList operands = invocation->operandBytes().mid(1);
    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());

    QByteArrayList typed;
    for (const QByteArray& source : operands.first(operands.size() - 1))
        typed += isUpload ? files::withWildcardsExpanded(source, native::thisSystem()) : QByteArrayList{source};
    typed.append(operands.last());
    QByteArrayList paths;
    for (const QByteArray& path : typed) {
        const bool isTarget = paths.size() == typed.size() - 1;
        const bool isRemote = isTarget == isUpload;
        std::error_code code;
        paths.append(isRemote ? remotePathOf(path, (*cluster)->connection().facts().home) : localPathOf(path, code));
        if (code)
            co_return fail(Error(Tr::tr("The current folder no longer exists."), Tr::tr("Change to another folder.")));
    }
    const QByteArray target = paths.takeLast();
    Transfer transfer(*cluster, direction, paths, target);
    transfer.setFilter(filterOf(*invocation));
    QObject::connect(&transfer, &Transfer::stateChanged, [&] {
        if (transfer.state() == Transfer::State::Copying && !transfer.conflicts().isEmpty())
            printNote(Tr::tr("Replacing these files:") + u'\n' + listOfConflicts(transfer));
    });
    const std::unique_ptr<QTimer> ticker = reportProgress(transfer);
    auto clashes = options.isSet("replace") ? Transfer::Clashes::Replace : Transfer::Clashes::Ask;
    if (options.isSet("skip-existing"))
        clashes = Transfer::Clashes::Skip;
    co_await transfer.run(clashes);
    co_return reportTransfer(transfer, invocation->wantsJson());
}

QList<QCommandLineOption> clashOptions()
{
    return {{"replace", Tr::tr("Replace files that exist and differ.")},
            {"skip-existing", Tr::tr("Leave files that exist as they are.")}};
}

} // namespace

int reportTransfer(const Transfer& transfer, bool asJson)
{
    if (transfer.state() == Transfer::State::Asking)
        return fail(Error(Tr::tr("Nothing was copied, since other files have these names:"),
                          Tr::tr("Give --replace or --skip-existing."), listOfConflicts(transfer)));
    if (transfer.state() != Transfer::State::Done) {
        if (transfer.bytesDone() > 0)
            printNote(Tr::tr("The same command goes on from where this one stopped."));
        return fail(transfer.problem());
    }
    for (const QString& remark : transfer.leftOut())
        printNote(Tr::tr("Left out %1").arg(remark));
    for (const QString& remark : transfer.notes())
        printNote(remark);
    if (transfer.filesDone() + transfer.filesUntouched() == 0 && transfer.leftOut().isEmpty())
        printNote(Tr::tr("There was no file to copy."));
    if (asJson)
        printJson(QJsonObject{{"files", transfer.filesDone()},
                              {"bytes", transfer.bytesDone()},
                              {"untouched", transfer.filesUntouched()},
                              {"skipped", transfer.filesSkipped()},
                              {"leftOut", QJsonArray::fromStringList(transfer.leftOut())},
                              {"replaced", replacedAsJson(transfer)}});
    if (transfer.leftOut().isEmpty() && transfer.notes().isEmpty())
        return Done;
    return transfer.filesDone() + transfer.filesUntouched() > 0 ? FoundProblem : CouldNotDo;
}

std::unique_ptr<QTimer> reportProgress(const Transfer& transfer)
{
    auto ticker = std::make_unique<QTimer>();
    ticker->callOnTimeout([&transfer] {
        if (transfer.state() == Transfer::State::Copying)
            printNote(Tr::tr("%1 of %2").arg(formatSize(transfer.bytesDone()), formatSize(transfer.bytesInAll())));
    });
    ticker->start(5s);
    return ticker;
}

QList<QCommandLineOption> filterOptions()
{
    return {{"include", Tr::tr("Take only files that match, such as '*.py'. It can be repeated."), "GLOB"},
            {"exclude", Tr::tr("Leave out files and folders that match. It can be repeated."), "GLOB"}};
}

files::PathFilter filterOf(const Invocation& invocation)
{
    return {invocation.valuesOf("include"), invocation.valuesOf("exclude")};
}

Command getCommand()
{
    return {"get",
            "CLUSTER REMOTE... LOCAL",
            Tr::tr("Download files and folders."),
            3,
            anyNumber,
            clashOptions() + filterOptions(),
            [](Invocation* invocation) { return transferFiles(invocation, files::Direction::Download); }};
}

Command putCommand()
{
    return {"put",
            "CLUSTER LOCAL... REMOTE",
            Tr::tr("Upload files and folders."),
            3,
            anyNumber,
            clashOptions() + filterOptions(),
            [](Invocation* invocation) { return transferFiles(invocation, files::Direction::Upload); }};
}

} // namespace outrigger::cli
