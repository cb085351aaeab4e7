#include "editing/scriptchecker.h"

#include "cluster/textfiles.h"
#include "script/shellcheck.h"

namespace outrigger::editing {

script::Target targetOf(const cluster::ClusterPtr& cluster)
{
    return cluster ? script::Target{cluster->profile(), cluster->facts().current()} : script::Target();
}

ScriptChecker::ScriptChecker(QObject* parent)
    : QObject(parent)
{
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, [this] { lint(); });
    m_longPause.setSingleShot(true);
    m_longPause.callOnTimeout(this, [this] { lookForFolders(); });
}

void ScriptChecker::check(const QByteArray& text, const cluster::ClusterPtr& cluster, const QByteArray& workDir,
                          bool isRun)
{
    if (cluster != m_cluster.lock() || workDir != m_workDir || isRun != m_isRun) {
        m_missingFolders.clear();
        forgetFolders();
    }
    m_text = text;
    m_cluster = cluster;
    m_workDir = workDir;
    m_isRun = isRun;
    m_replies.renew();
    m_pause.start(200ms);
    m_longPause.stop();
}

QList<script::LintFinding> ScriptChecker::findings() const
{
    QList<script::LintFinding> all = m_own + m_body;
    script::sortFindings(all);
    return all;
}

QString ScriptChecker::coverage() const
{
    const cluster::ClusterPtr cluster = m_cluster.lock();
    QString text;
    if (!cluster)
        text = tr("Add a cluster to check partitions and limits too.");
    else if (cluster->profileProblem())
        text = tr("%1's site profile cannot be used, so no job can be submitted there.").arg(cluster->name());
    else if (cluster->facts().current())
        text = (cluster->connection().isConnected() && !cluster->facts().problem()
                    ? tr("Checked against %1.")
                    : tr("Checked against what was last read from %1."))
                   .arg(cluster->name());
    else if (!cluster->connection().isConnected())
        text = tr("Not checked against %1, which is not connected.").arg(cluster->name());
    else if (const std::optional<Error>& problem = cluster->facts().problem())
        text = tr("Not checked against %1: %2").arg(cluster->name(), problem->cause);
    else
        text = tr("Reading %1's partitions and limits…").arg(cluster->name());

    if (m_bodyProblem)
        text += u' '
                + (m_bodyProblem->kind == Error::Kind::NotFound ? tr("Install ShellCheck to check the commands too.")
                                                                : m_bodyProblem->cause);
    return text;
}

Task<> ScriptChecker::lint()
{
    script::Target target = targetOf(m_cluster.lock());
    target.missingFolders = m_missingFolders;
    const auto work = [text = m_text, target] {
        return std::pair(script::Script(text), script::lintText(text, target));
    };
    const auto result = co_await guard(m_replies.get(), inBackground(work));
    m_body = script::carryOver(m_body, m_script.text(), result.first);
    std::tie(m_script, m_own) = result;
    m_longPause.start(600ms);
    emit checked();
    checkBody();
}

Task<> ScriptChecker::checkBody()
{
    if (std::exchange(m_isCheckingBody, true))
        co_return;
    while (m_bodyCheckedFor != m_script.text()) {
        m_bodyCheckedFor = m_script.text();
        const Result<QList<script::LintFinding>> found = co_await guard(this, script::runShellCheck(m_bodyCheckedFor));
        m_body = script::carryOver(found.valueOr({}), m_bodyCheckedFor, m_script);
        m_bodyProblem = found ? std::nullopt : std::optional(found.error());
        emit checked();
    }
    m_isCheckingBody = false;
}

Task<> ScriptChecker::lookForFolders()
{
    const cluster::ClusterPtr cluster = m_cluster.lock();
    QByteArrayList folders = script::logFolders(m_script);
    folders.removeIf([this](const QByteArray& folder) { return m_isRun && !folder.startsWith('/'); });
    if (!cluster || !cluster->connection().isConnected() || m_foldersAskedFor == folders)
        co_return;
    const Result<QByteArrayList> answer =
        co_await guard(m_replies.get(), cluster::missingFolders(cluster, m_workDir, folders));
    m_foldersAskedFor = folders;
    const QByteArrayList names = answer.valueOr({});
    const QSet<QByteArray> missing(names.begin(), names.end());
    if (std::exchange(m_missingFolders, missing) != missing)
        lint();
}

} // namespace outrigger::editing
