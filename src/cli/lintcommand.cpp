#include "cli/lintcommand.h"

#include "cli/output.h"
#include "cluster/needs.h"
#include "cluster/textfiles.h"
#include "files/filenames.h"
#include "script/shellcheck.h"

#include <QDir>

namespace outrigger::cli {
namespace {

/// With a cluster, paths are relative to its home folder, as for `submit`. Without one, only the logs' folders are
/// looked for, on this computer.
Task<QSet<QByteArray>> findMissingPaths(cluster::ClusterPtr cluster, QString file, QByteArray text)
{
    QByteArrayList folders = script::logFolders(script::Script(text));
    if (cluster) {
        const Result<QByteArrayList> missing =
            co_await cluster::missingPaths(cluster, {}, folders + script::neededFiles(script::Script(text)));
        folders = missing.valueOr({});
    } else {
        folders.removeIf([&](const QByteArray& folder) {
            return QDir().exists(QFile::decodeName(folder)) || QFileInfo(file).dir().exists(QFile::decodeName(folder));
        });
    }
    co_return QSet<QByteArray>(folders.begin(), folders.end());
}

Task<Result<QList<script::LintFinding>>> lintFile(QString file, script::Target target, cluster::ClusterPtr cluster,
                                                  bool fix)
{
    const Result<QByteArray> original = script::readScriptFile(file);
    if (!original)
        co_return original.error();
    if (!script::checkIsScript(*original))
        co_return script::lintText(*original, target);

    const QByteArray text = fix ? script::fixAll(*original, target) : *original;
    if (text != *original) {
        if (const Result<> written = script::writeScriptFile(file, text); !written)
            co_return written.error();
        printNote(Tr::tr("Fixed %1.").arg(file));
    }
    target.missingPaths = co_await findMissingPaths(cluster, file, text);
    if (const script::Script script(text); cluster && script.find("dependency")) {
        std::ignore = co_await cluster->jobs().refresh();
        target.failedDependencies = cluster::failedDependencies(script, *cluster->jobs().snapshot());
    }
    QList<script::LintFinding> findings = script::lintText(text, target);
    const Result<QList<script::LintFinding>> body = co_await script::runShellCheck(text);
    if (body)
        findings += *body;
    else if (body.error().kind != Error::Kind::NotFound)
        printNote(file + ": " + body.error().text());
    script::sortFindings(findings);
    co_return findings;
}

void printFinding(const QString& file, const script::LintFinding& finding)
{
    printLine(u"%1:%2: %3: %4 [%5]"_s.arg(file, QString::number(finding.line), script::severityName(finding.severity),
                                          finding.message, finding.rule));
    if (finding.fixes.isEmpty())
        return;
    const script::Fix& fix = finding.fixes.first();
    printLine("    " + (fix.certain ? Tr::tr("--fix: %1") : Tr::tr("Perhaps: %1")).arg(fix.title));
}

Task<int> lintFiles(Invocation* invocation)
{
    const QCommandLineParser& options = invocation->options();
    const Result<sites::Profile> profile = sites::Catalogue(invocation->folders().config).find(options.value("site"));
    if (!profile && (options.isSet("site") || !options.isSet("cluster"))) {
        printError(profile.error());
        co_return profile.error().kind == Error::Kind::NotFound ? WrongUsage : CouldNotDo;
    }
    script::Target target{profile.valueOr({})};
    cluster::ClusterPtr cluster;
    if (options.isSet("cluster")) {
        const Result<cluster::ClusterPtr> found = co_await invocation->logIn(options.value("cluster"));
        if (!found)
            co_return fail(found.error());
        cluster = *found;
        if (cluster->profileProblem() && !options.isSet("site"))
            co_return fail(*cluster->profileProblem());
        const Result<> loaded = co_await cluster->facts().load();
        if (!loaded)
            co_return fail(loaded.error());
        if (const std::optional<Error>& problem = cluster->facts().problem())
            printNote(Tr::tr("Accounts, limits or maintenance were not checked: %1").arg(problem->cause));
        target = {options.isSet("site") ? *profile : cluster->profile(), cluster->facts().current()};
    }

    int status = Done;
    QJsonArray rows;
    QByteArrayList paths;
    for (const QByteArray& operand : invocation->operandBytes())
        paths += files::withWildcardsExpanded(operand, native::thisSystem());
    for (const QByteArray& path : std::as_const(paths)) {
        const QString file = QString::fromLocal8Bit(path);
        const Result<QList<script::LintFinding>> findings =
            co_await lintFile(file, target, cluster, options.isSet("fix"));
        if (!findings)
            status = fail(findings.error());
        for (const script::LintFinding& finding : findings.valueOr({})) {
            if (finding.severity == script::Severity::Error && status == Done)
                status = FoundProblem;
            if (!invocation->wantsJson())
                printFinding(file, finding);
            rows.append(QJsonObject{{"file", file},
                                    {"line", finding.line},
                                    {"severity", script::severityName(finding.severity)},
                                    {"rule", finding.rule},
                                    {"message", finding.message}});
        }
    }
    if (invocation->wantsJson())
        printJson(rows);
    co_return status;
}

} // namespace

Command lintCommand()
{
    return {"lint",
            "FILE...",
            Tr::tr("Find mistakes in batch scripts. It needs no connection."),
            1,
            anyNumber,
            {QCommandLineOption("site", Tr::tr("Also check this site profile's rules."), "ID"),
             QCommandLineOption("cluster", Tr::tr("Also check against this cluster's partitions, limits and modules."),
                                "CLUSTER"),
             QCommandLineOption("fix", Tr::tr("Apply all safe fixes to the files, and report the other problems."))},
            &lintFiles};
}

} // namespace outrigger::cli
