#include "cli/doctorcommand.h"

#include "cli/output.h"
#include "core/text.h"
#include "environment/doctor.h"
#include "files/browsing.h"

namespace outrigger::cli {
namespace {

QJsonObject doctorJson(const environment::DoctorFinding& finding)
{
    QJsonValue commands;
    if (finding.makeChange) {
        if (const auto change = finding.changeFor(finding.parameter ? finding.parameter->usual : QByteArray()))
            commands = QString::fromUtf8(change->script);
    }
    return {{"check", finding.check},
            {"severity", environment::severityName(finding.severity)},
            {"path", QString::fromUtf8(finding.path)},
            {"message", finding.message},
            {"evidence", finding.evidence},
            {"fix", finding.fix},
            {"commands", commands}};
}

Task<int> runDoctor(Invocation* invocation)
{
    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    const QCommandLineParser& options = invocation->options();
    const QByteArray home = (*cluster)->connection().facts().home;
    const auto pathIn = [&](const QString& option) {
        return options.value(option).isEmpty() ? QByteArray()
                                               : files::absolutePath(options.value(option).toUtf8(), home, home);
    };
    environment::PythonSetup choice{pathIn("venv"), {}, pathIn("container")};
    for (const QString& module : options.values("module"))
        choice.modules.append(module.toUtf8());
    const auto inspection = co_await environment::inspect(*cluster, choice);
    if (!inspection)
        co_return fail(inspection.error());

    QJsonArray list;
    QStringList lines;
    bool foundProblem = false;
    for (const environment::DoctorFinding& finding : environment::examine(*inspection)) {
        foundProblem = foundProblem || finding.severity != environment::DoctorFinding::Severity::Hint;
        list.append(doctorJson(finding));
        lines.append(u"%1: %2 [%3]"_s.arg(environment::severityName(finding.severity), finding.message, finding.check));
        for (const QString& line : finding.evidence.split(u'\n', Qt::SkipEmptyParts))
            lines.append("    " + line);
        lines.append("    " + Tr::tr("Fix: %1").arg(finding.fix));
    }
    if (invocation->wantsJson())
        printJson(list);
    for (const QString& line : invocation->wantsJson() ? QStringList() : lines)
        printLine(line);
    if (list.isEmpty())
        printNote(Tr::tr("No problem found."));
    co_return foundProblem ? FoundProblem : Done;
}

} // namespace

Command doctorCommand()
{
    const QList<QCommandLineOption> options{
        {"venv", Tr::tr("Also examine this venv or conda environment."), "PATH"},
        {"module", Tr::tr("Load this module first. It can be given several times."), "NAME"},
        {"container", Tr::tr("Examine Python inside this image."), "IMAGE"}};
    return {"doctor", "CLUSTER", Tr::tr("Look for problems in your account and a Python environment."), 1, 1,
            options,  &runDoctor};
}

} // namespace outrigger::cli
