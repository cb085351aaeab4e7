#include "editing/scriptchecker.h"

#include "cluster/needs.h"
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
    m_longPause.callOnTimeout(this, [this] { lookForPaths(); });
}

void ScriptChecker::check(const QByteArray& text, const cluster::ClusterPtr& cluster, const QByteArray& workDir,
                          const QByteArray& project)
{
    if (cluster != m_cluster.lock() || workDir != m_workDir || project != m_project) {
        m_missingPaths.clear();
        forgetPaths();
    }
    m_text = text;
    m_cluster = cluster;
    m_workDir = workDir;
    m_project = project;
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
    target.missingPaths = m_missingPaths;
    const cluster::ClusterPtr cluster = m_cluster.lock();
    const auto work = [text = m_text, target, project = m_project,
                       queue = cluster ? cluster->jobs().snapshot() : nullptr]() mutable {
        const script::Script script(text);
        if (queue)
            target.failedDependencies = cluster::failedDependencies(script, *queue);
        for (const QByteArray& file : project.isEmpty() ? QByteArrayList() : cluster::missingInProject(script, project))
            target.missingPaths.insert(file);
        return std::tuple(script, script::lintText(text, target),
                          script::logFolders(script) + script::neededFiles(script));
    };
    const auto result = co_await guard(m_replies.get(), inBackground(work));
    m_body = script::carryOver(m_body, m_script.text(), std::get<0>(result));
    std::tie(m_script, m_own, m_paths) = result;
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

Task<> ScriptChecker::lookForPaths()
{
    const cluster::ClusterPtr cluster = m_cluster.lock();
    // A run has the project's files, and makes the folders for its logs by itself.
    QByteArrayList paths = m_paths;
    paths.removeIf([this](const QByteArray& path) {
        return !m_project.isEmpty() && !path.startsWith('/') && !path.startsWith('~');
    });
    if (!cluster || !cluster->connection().isConnected() || m_pathsAskedFor == paths)
        co_return;
    const Result<QByteArrayList> answer =
        co_await guard(m_replies.get(), cluster::missingPaths(cluster, m_workDir, paths));
    m_pathsAskedFor = paths;
    const QByteArrayList names = answer.valueOr({});
    const QSet<QByteArray> missing(names.begin(), names.end());
    if (std::exchange(m_missingPaths, missing) != missing)
        lint();
}

} // namespace outrigger::editing
