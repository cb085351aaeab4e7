#include "health/guardfiles.h"

#include "core/hostlist.h"
#include "core/logging.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "health/jobscript.h"
#include "health/probefiles.h"

#include <QCryptographicHash>

namespace outrigger::health {
namespace {

using Lane = ssh::Command::Lane;

constexpr qsizetype resultsReadAtOnce = 100;

/// Pairs of a node whose faults no longer count, and the time up to which they do not.
QByteArrayList forgottenFaults(const KnownFaults& known)
{
    // The guard notes a fault some time after its check has begun.
    constexpr qint64 longestCheck = 300;
    QMap<QString, qint64> times;
    for (const GpuFault& fault : known.all)
        times[fault.node] = std::max({times.value(fault.node), fault.notedAt, fault.foundAt + longestCheck});
    // It writes the note just before its result, and both by the cluster's clock.
    for (const QList<GuardResult>& results : known.guardedByJob) {
        for (const GuardResult& result : results) {
            for (const QString& node :
                 result.cause.isEmpty() ? QStringList() : expandHostList(result.badNodes).valueOr({})) {
                if (times.contains(node))
                    times[node] = std::max(times[node], result.time + 5);
            }
        }
    }
    for (const GpuFault& fault : known.all) {
        if (!fault.clearedAt && !fault.isOverridden)
            times.remove(fault.node);
    }
    QByteArrayList words;
    for (const auto& [node, time] : times.asKeyValueRange()) {
        if (!node.contains(u'/'))
            words << node.toUtf8() << QByteArray::number(time);
    }
    return words;
}

} // namespace

GuardFiles::GuardFiles(cluster::Cluster& cluster)
    : m_cluster(cluster)
    , m_ledger(cluster.store(), cluster.id())
{
    cluster.setGuardInstaller([this] { return installForJob(); });
}

GuardFiles::~GuardFiles()
{
    m_cluster.setGuardInstaller({});
}

QByteArray GuardFiles::path() const
{
    return m_cluster.connection().facts().stateFolder + "/guard/guard.sh";
}

QByteArray GuardFiles::version() const
{
    const QByteArray& state = m_cluster.connection().facts().stateFolder;
    const QByteArray recipe = probeFolder(state) + guardBuildCommands(m_cluster.profile(), state);
    return QCryptographicHash::hash(recipe, QCryptographicHash::Sha256).toHex().left(12);
}

Task<Result<>> GuardFiles::install(Build build)
{
    cluster::Connection& connection = m_cluster.connection();
    const Result<> sent = co_await guard(this, installProbe(&connection));
    if (!sent)
        co_return sent;
    const QByteArray state = connection.facts().stateFolder;
    const QByteArray source = probeFolder(state);
    const QByteArray wanted = version();
    const QByteArrayList arguments{wanted, baseName(source), build == Build::Now ? "now" : "later",
                                   guardBuildCommands(m_cluster.profile(), state)};
    ssh::Command command =
        connection.stateScript("health/guardinstall.sh", arguments, build == Build::Now ? Lane::Own : Lane::Quick);
    command.deadline = build == Build::Now ? 30min : command.deadline;
    command.input =
        "# Outrigger's guard. Job scripts start it with: eval \"$(bash -p THIS_FILE)\"\n# Version " + wanted + ", from "
        + baseName(source) + "\n[[ ! -e " + shellQuote(source + "/guard.sh") + " ]] || exec /bin/bash -p "
        + shellJoin({source + "/guard.sh", parentFolder(path())}) + " \"$@\"\n"
        + "echo 'Outrigger: the job goes on, but its GPUs could not be checked. Part of the guard is gone.' >&2\n";
    const Result<Output> output = co_await guard(this, connection.run(command));
    if (!output)
        co_return output.error();
    if (output->exitCode <= 1)
        m_installed = wanted;
    if (output->exitCode == 1)
        co_return Error(
            Error::Kind::NotFound,
            tr("The guard's program could not be built, so jobs get only the checks that need no compiler."),
            tr("Add a command that loads ROCm or CUDA to the cluster's set-up, and try again."), output->complaint());
    if (output->exitCode != 0)
        co_return Error(tr("The guard could not be written to %1.").arg(displayText(state)),
                        tr("Free some quota there, or edit the cluster and change “Outrigger's folder”."),
                        output->complaint());
    co_return success();
}

/// A job whose guard is missing says so in its log, and goes on.
Task<QByteArray> GuardFiles::installForJob()
{
    const QPointer self(this);
    const QByteArray installed = path();
    if (m_installed != version()) {
        const auto command = ssh::Command::script("health/guardresults.sh",
                                                  {m_cluster.connection().facts().stateFolder, "list", version()});
        const Result<Output> output = co_await m_cluster.connection().run(command);
        if (self && output && !output->out.startsWith("current")) {
            if (const Result<> done = co_await install(Build::Later); !done)
                qCDebug(submitLog).noquote() << done.error().text();
        }
    }
    co_return installed;
}

Task<Result<>> GuardFiles::collect(KnownFaults known, Lane lane)
{
    const QByteArray state = m_cluster.connection().facts().stateFolder;
    const QByteArray wanted = version();
    const auto list = ssh::Command::script("health/guardresults.sh",
                                           QByteArrayList{state, "list", wanted} + forgottenFaults(known), lane);
    const Result<Output> listed = co_await guard(this, m_cluster.connection().run(list));
    if (!listed)
        co_return listed.error();
    const QByteArrayList fields = ScriptReply(listed->out).fields;
    m_installed = fields.value(0) == "current" ? wanted : QByteArray();
    QByteArrayList names;
    for (const QByteArray& name : fields) {
        const std::optional<GuardResult> result = GuardResult::named(QString::fromLatin1(name));
        if (result && std::ranges::count(known.guardedByJob.value(result->job), result->name, &GuardResult::name) == 0)
            names.append(name);
    }
    std::ranges::sort(names);
    for (qsizetype at = 0; at < names.size(); at += resultsReadAtOnce) {
        const auto read = ssh::Command::script("health/guardresults.sh",
                                               QByteArrayList{state, "read"} + names.mid(at, resultsReadAtOnce), lane);
        const Result<Output> output = co_await guard(this, m_cluster.connection().run(read));
        if (!output)
            co_return output.error();
        const Result<> saved = co_await guard(this, m_ledger.addGuardResults(output->out));
        if (!saved)
            co_return saved;
    }
    co_return success();
}

Task<Result<>> GuardFiles::checkRunningJob(slurm::Job job)
{
    const Result<> installed = co_await guard(this, install(Build::Now));
    if (!installed)
        co_return installed;
    const bool isPart = job.key.kind == slurm::JobId::Kind::Part;
    QByteArrayList words{"env", "SLURM_JOB_ID=" + QByteArray::number(isPart ? job.key.group.number : job.rawId)};
    if (job.key.isArray())
        words << "SLURM_ARRAY_JOB_ID=" + QByteArray::number(job.key.group.number)
              << "SLURM_ARRAY_TASK_ID=" + QByteArray::number(job.key.index);
    if (!job.key.group.cluster.isEmpty())
        words << "SLURM_CLUSTERS=" + job.key.group.cluster.toUtf8();
    words << "/bin/bash" << "-p" << path() << "--again" << QByteArray::number(job.nodes.value_or(1));
    if (isPart)
        words << QByteArray::number(job.key.index);
    ssh::Command command = ssh::Command::program(words, Lane::Own);
    command.deadline = 5min;
    const Result<Output> output = co_await guard(this, m_cluster.connection().run(command));
    co_return output ? success() : output.error();
}

} // namespace outrigger::health
