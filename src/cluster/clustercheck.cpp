#include "cluster/clustercheck.h"

namespace outrigger::cluster {

ClusterCheck::ClusterCheck(const Access& access, const Settings& settings, const sites::Profile& profile)
    : m_connection(access)
{
    m_connection.configure(settings, profile);
    connect(&m_connection, &Connection::reached, this, [this] {
        report(Reach, Outcome::Passed, tr("The SSH server answers."));
        report(LogIn, Outcome::Running);
    });
    connect(&m_connection, &Connection::authenticated, this,
            [this] { report(LogIn, Outcome::Running, tr("Running your login profile…")); });
}

QString ClusterCheck::titleOf(Step step)
{
    return QStringList{tr("Connection"), tr("Log in"), tr("Slurm"), tr("Accounting"), tr("SFTP"), tr("Forwarding")}
        .value(step);
}

Task<bool> ClusterCheck::run()
{
    const bool isLoggedIn = co_await checkLogin();
    if (!isLoggedIn)
        co_return false;
    const bool hasSlurm = co_await checkSlurm();
    if (hasSlurm)
        co_await checkExtras();
    co_return hasSlurm;
}

Task<bool> ClusterCheck::checkLogin()
{
    report(Reach, Outcome::Running);
    const Result<> loggedIn = co_await guard(this, m_connection.logIn(Connection::Prompts::Allowed));
    if (!loggedIn) {
        report(finding(Reach).outcome == Outcome::Passed ? LogIn : Reach, Outcome::Failed, loggedIn.error().text());
        co_return false;
    }
    const Result<QString> transport = co_await guard(this, m_connection.session()->describeTransport());
    if (!m_connection.isConnected())
        co_return false;
    const Result<Output> setup = co_await guard(this, m_connection.session()->setupOutput());
    const QString greeting = tr("Logged in as %1.").arg(m_connection.facts().user) + u' ' + transport.valueOr({});
    if (setup && setup->exitCode != 0)
        report(LogIn, Outcome::Limited,
               greeting + u' ' + tr("The set-up commands failed:") + u'\n' + setup->complaint());
    else
        report(LogIn, Outcome::Passed, greeting);
    co_return true;
}

Task<bool> ClusterCheck::checkSlurm()
{
    report(Slurm, Outcome::Running);
    const Result<QVersionNumber> version = m_connection.facts().slurmVersion;
    if (!version) {
        report(Slurm, Outcome::Failed, version.error().text());
        co_return false;
    }
    const QByteArrayList listJobs{"squeue", "--me", "--noheader", "--format=%i"};
    const Result<QByteArray> queue = co_await guard(this, m_connection.slurm(listJobs));
    const QString name =
        tr("Slurm %1.%2").arg(version->majorVersion()).arg(version->minorVersion(), 2, 10, QChar(u'0'));
    if (*version < QVersionNumber(20, 11))
        report(Slurm, queue ? Outcome::Limited : Outcome::Failed,
               tr("%1 is older than 20.11, the oldest that Outrigger is made for.").arg(name));
    else if (queue)
        report(Slurm, Outcome::Passed, tr("%1 answers.").arg(name));
    else
        report(Slurm, Outcome::Failed, queue.error().text());
    co_return queue.ok();
}

Task<> ClusterCheck::checkExtras()
{
    report(Accounting, Outcome::Running);
    const QByteArrayList listPast{"sacct", "--allocations", "--noheader", "--starttime=now-60", "--format=JobID"};
    const Result<QByteArray> past = co_await guard(this, m_connection.slurm(listPast));
    reportExtra(Accounting, past ? success() : past.error(), tr("Finished jobs can be looked up."),
                tr("Outrigger will know only the jobs that it sees itself."));

    if (!m_connection.isConnected())
        co_return;
    report(Sftp, Outcome::Running);
    const Result<> sftp = co_await guard(this, m_connection.session()->testSftp());
    reportExtra(Sftp, sftp, tr("Files can be transferred."), tr("Jobs and logs work without it."));

    if (!m_connection.isConnected())
        co_return;
    report(Forwarding, Outcome::Running);
    const Result<> forwarding =
        co_await guard(this, m_connection.session()->testForwarding("localhost", m_connection.facts().sshPort));
    reportExtra(Forwarding, forwarding, tr("Ports can be forwarded."), tr("Jobs and logs work without it."));
}

void ClusterCheck::report(Step step, Outcome outcome, const QString& text)
{
    m_findings[step] = {outcome, text};
    emit progressed();
}

void ClusterCheck::reportExtra(Step step, const Result<>& result, const QString& works, const QString& lost)
{
    if (result)
        report(step, Outcome::Passed, works);
    else
        report(step, Outcome::Limited, result.error().text() + u' ' + lost);
}

} // namespace outrigger::cluster
