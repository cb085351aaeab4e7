#pragma once

#include "cluster/cluster.h"
#include "core/replyscope.h"
#include "script/lint.h"

namespace outrigger::editing {

/// Keeps one script's findings up to date as it is typed, off the window's thread.
class ScriptChecker : public QObject
{
    Q_OBJECT

public:
    explicit ScriptChecker(QObject* parent);

    /// Checks after a short pause. `cluster` may be null. `project` is the local folder of the project that it runs in.
    void check(const QByteArray& text, const cluster::ClusterPtr& cluster, const QByteArray& workDir,
               const QByteArray& project = {});
    /// Looks for the log folders and files again at the next check.
    void forgetPaths() { m_pathsAskedFor.reset(); }

    /// The script as last checked, to which `findings` refer.
    const script::Script& script() const { return m_script; }
    QList<script::LintFinding> findings() const;
    /// What the script was, or could not be, checked against.
    QString coverage() const;

signals:
    void checked();

private:
    Task<> lint();
    Task<> checkBody();
    Task<> lookForPaths();

    QByteArray m_text;
    std::weak_ptr<cluster::Cluster> m_cluster;
    QByteArray m_workDir;
    QByteArray m_project;
    QTimer m_pause;
    QTimer m_longPause;
    ReplyScope m_replies;

    script::Script m_script;
    QList<script::LintFinding> m_own;
    QByteArrayList m_paths;
    QList<script::LintFinding> m_body;
    QByteArray m_bodyCheckedFor;
    bool m_isCheckingBody = false;
    std::optional<Error> m_bodyProblem;
    std::optional<QByteArrayList> m_pathsAskedFor;
    QSet<QByteArray> m_missingPaths;
};

/// What is known of a cluster now. The generic profile if it is null.
script::Target targetOf(const cluster::ClusterPtr& cluster);

} // namespace outrigger::editing
