#include "diagnosis/diagnosisstore.h"

#include "cluster/joblogs.h"
#include "core/text.h"
#include "core/tr.h"
#include "history/joblog.h"
#include "history/pastsubmission.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace outrigger::diagnosis {
namespace {

using slurm::Job;
using store::Database;

/// A larger log is scanned in a shell of its own, so that it does not hold up the log view.
constexpr qint64 largestSharedScan = 32 * MiB;

constexpr qint64 glanceBytes = 64 * KiB;

QString rulesOf(const JobFindings& findings)
{
    QString rules;
    for (const JobFinding& finding : findings)
        rules += finding.rule == Silence::rule ? QString() : finding.rule + u',';
    return rules;
}

Ending endingOf(const Job& job)
{
    return {job.state == slurm::forgottenState ? QString() : job.state, job.exitCode, job.exitSignal,
            job.otherExitCode};
}

QString storedForm(const JobFindings& findings)
{
    QJsonArray list;
    for (const JobFinding& finding : findings)
        list.append(finding.toStored());
    return QString::fromUtf8(QJsonDocument(list).toJson(QJsonDocument::Compact));
}

} // namespace

DiagnosisStore::DiagnosisStore(history::JobHistoryPtr jobHistory, QString configFolder)
    : m_history(std::move(jobHistory))
    , m_cluster(*m_history->cluster())
    , m_configFolder(std::move(configFolder))
{
}

void DiagnosisStore::reloadRules()
{
    m_rules.reset();
}

const RuleSet& DiagnosisStore::rules() const
{
    if (!m_rules)
        m_rules.emplace(m_configFolder);
    return *m_rules;
}

Task<> DiagnosisStore::load()
{
    const auto turn = co_await guard(this, m_loading.enter());
    if (std::exchange(m_isLoaded, true))
        co_return;
    const auto read = [id = m_cluster.id(), rules = rules()](Database& database) {
        DiagnosisResults reports;
        reports.nodeFailure = diagnose({}, {"NODE_FAIL"}, rules).value(0);
        QSqlQuery rows = database.run("SELECT id, start_time, findings FROM diagnoses WHERE cluster = ?", {id});
        while (rows.next()) {
            DiagnosisResults::Entry& entry = reports.byAttempt[{rows.value(0).toString(), rows.value(1).toLongLong()}];
            entry.hasEnded = true;
            for (const QJsonValue finding : QJsonDocument::fromJson(rows.value(2).toString().toUtf8()).array())
                entry.report.findings.append(JobFinding::fromStored(finding.toObject(), rules));
        }
        return reports;
    };
    const auto reports = co_await guard(this, m_cluster.store().read(read));
    m_reports = reports.valueOr({});
    emit examined({});
}

Task<Result<QByteArrayList>> DiagnosisStore::logsOf(Job job)
{
    const auto attempt = DiagnosisResults::keyOf(job);
    if (m_runningLogs.contains(attempt))
        co_return job.isActive() ? m_runningLogs.value(attempt) : m_runningLogs.take(attempt);

    job = co_await guard(this, history::withLogPaths(m_history, job));
    const auto output = co_await guard(this, history::findJobLog(m_history, job, slurm::Stream::Output));
    Result<logs::LogLocation> errors = output;
    if (output && slurm::hasErrorLog(job))
        errors = co_await guard(this, history::findJobLog(m_history, job, slurm::Stream::Errors));
    if (!errors)
        co_return errors.error();
    QByteArrayList paths{errors->path, output->path};
    if (paths.first() == paths.last())
        paths.removeLast();
    paths.removeAll(QByteArray());
    paths.removeAll(QByteArray("/dev/null"));
    if (job.isActive() && output->isSettled && errors->isSettled)
        m_runningLogs.insert(attempt, paths);
    co_return paths;
}

Task<Result<Scan>> DiagnosisStore::scan(Job job, QByteArray path)
{
    using Lane = ssh::Command::Lane;
    ssh::Command command =
        ssh::Command::script(scanScript, scanArguments(path, rules(), largestSharedScan), Lane::Slow);
    Result<Output> output = co_await guard(this, m_cluster.connection().run(command));
    if (output && output->exitCode == logIsTooLarge) {
        command = ssh::Command::script(scanScript, scanArguments(path, rules()), Lane::Own);
        command.deadline = scanDeadline;
        output = co_await guard(this, m_cluster.connection().run(command));
    }
    if (!output)
        co_return output.error();
    const Result<Scan> scanned = readScan(path, *output);
    if (!scanned)
        co_return scanned;
    const Result<> own =
        co_await guard(this, cluster::checkLogIsOwn(m_cluster.jobs().snapshot(), job, path, scanned->modified));
    if (!own)
        co_return own.error();
    co_return scanned;
}

Task<JobFindings> DiagnosisStore::judge(QList<Scan> logs, Job job)
{
    return guard(this, inBackground([logs = std::move(logs), ending = endingOf(job), rules = rules()] {
                     return diagnose(logs, ending, rules);
                 }));
}

Task<DiagnosisResult> DiagnosisStore::examine(Job job)
{
    co_await load();
    DiagnosisResult report;
    QList<Scan> logs;
    const Result<QByteArrayList> found = co_await logsOf(job);
    if (!found)
        report.logProblem = found.error();
    const QByteArrayList paths = found.valueOr({});
    for (const QByteArray& path : paths) {
        const Result<Scan> scanned = co_await scan(job, path);
        if (scanned)
            logs.append(*scanned);
        else if (!report.logProblem)
            report.logProblem = scanned.error();
    }
    report.findings = co_await judge(logs, job);
    if (!job.isActive()) {
        const Clues clues = co_await guard(this, gatherClues(m_history, job, m_sources.hasOtherCode));
        report.findings = withClues(report.findings, clues);
    }
    // A job that was cancelled while it waited has no log to miss.
    if (job.phase() == slurm::Phase::Cancelled && job.nodeList.isEmpty() && report.logProblem
        && report.logProblem->kind == Error::Kind::NotFound)
        report.logProblem.reset();
    const JobFindings earlier = m_reports.find(job) ? m_reports.find(job)->findings : JobFindings();
    if (report.logProblem && !earlier.isEmpty())
        report.findings = earlier;
    else if (const auto hung = std::ranges::find(earlier, Silence::rule, &JobFinding::rule); hung != earlier.end())
        report.findings.append(*hung);

    const Error::Kind kind = report.logProblem ? report.logProblem->kind : Error::Kind::NotFound;
    const bool isOvertaken = job.isActive() && m_reports.byAttempt.value(DiagnosisResults::keyOf(job)).hasEnded;
    if (kind == Error::Kind::Disconnected || isOvertaken)
        co_return report;
    m_reports.byAttempt.insert(DiagnosisResults::keyOf(job), {!job.isActive(), report});
    emit examined(job.id);
    for (const JobFinding& finding : std::as_const(report.findings)) {
        // A program that still runs has mostly dealt with its own exception.
        const bool isNew = finding.rule != JobFinding::exceptionRule
                           && std::ranges::count(earlier, finding.rule, &JobFinding::rule) == 0;
        if (isNew && job.state == u"RUNNING")
            emit warned(job, finding);
    }
    if (!job.isActive() && (kind == Error::Kind::NotFound || kind == Error::Kind::Refused))
        co_await save(job, report.findings);
    co_return report;
}

Task<> DiagnosisStore::save(Job job, JobFindings findings)
{
    m_tailMatches.remove(job.id);
    m_silences.remove(DiagnosisResults::keyOf(job));
    const QVariantList row{m_cluster.id(), job.id, DiagnosisResults::keyOf(job).second, storedForm(findings)};
    const auto write = [row](Database& database) {
        database.run("INSERT OR REPLACE INTO diagnoses VALUES (?, ?, ?, ?)", row);
    };
    // If this fails, the job is merely examined again after a restart.
    std::ignore = co_await guard(this, m_cluster.store().write(write));
}

Task<> DiagnosisStore::examineOnce(Job job)
{
    co_await load();
    while (m_inProgress.contains(job.id))
        co_await guard(this, m_progressed.wait());
    if (m_reports.find(job) || !m_cluster.connection().isConnected())
        co_return;
    m_inProgress.insert(job.id);
    co_await examine(job);
    m_inProgress.remove(job.id);
    m_progressed.notify();
}

void DiagnosisStore::noteSilence(const Job& job)
{
    // Notebooks and editors are silent while their user thinks.
    if (!m_reports.find(job) || job.state != u"RUNNING" || job.isNotebook() || job.isForEditor() || !job.startTime)
        return;
    const DiagnosisResults::Key key = DiagnosisResults::keyOf(job);
    const std::optional<JobFinding> hung =
        m_silences[key].finding(*job.startTime, m_sources.gpuActivity ? m_sources.gpuActivity(job) : GpuActivity());
    JobFindings& findings = m_reports.byAttempt[key].report.findings;
    const bool wasHung = findings.removeIf([](const JobFinding& finding) { return finding.rule == Silence::rule; }) > 0;
    if (hung)
        findings.append(*hung);
    if (hung || wasHung)
        emit examined(job.id);
    if (hung && !wasHung)
        emit warned(job, *hung);
}

Task<> DiagnosisStore::scanLogTails(Job job)
{
    if (!m_reports.find(job)) {
        m_tailMatches.remove(job.id);
        co_await examineOnce(job);
        co_return;
    }
    QList<Scan> ends;
    const Result<QByteArrayList> paths = co_await logsOf(job);
    if (!paths)
        co_return;
    qint64 now = 0;
    qint64 written = 0;
    qint64 size = 0;
    for (const QByteArray& path : *paths) {
        const ssh::Command command = ssh::Command::script("diagnosis/tail.sh", {path, QByteArray::number(glanceBytes)},
                                                          ssh::Command::Lane::Slow);
        const Result<Output> output = co_await guard(this, m_cluster.connection().run(command));
        if (!output)
            co_return;
        const QByteArrayList fields = ScriptReply(output->out).fields;
        now = std::max(now, fields.value(0).toLongLong());
        written = std::max(written, fields.value(1).toLongLong());
        size += fields.value(2).toLongLong();
        ends.append(Scan::ofText(QByteArray::fromBase64(fields.value(3))));
    }
    m_silences[DiagnosisResults::keyOf(job)].look(now, written, size);
    noteSilence(job);
    const QString rules = rulesOf(co_await judge(ends, job));
    const DiagnosisResult* report = m_reports.find(job);
    if (!report || rules == rulesOf(report->findings) || m_tailMatches[job.id].contains(rules))
        co_return;
    m_tailMatches[job.id].insert(rules);
    co_await examine(job);
}

} // namespace outrigger::diagnosis
