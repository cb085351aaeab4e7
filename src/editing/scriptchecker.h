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

    /// Checks after a short pause. `cluster` may be null. A run makes the folders for its logs by itself.
    void check(const QByteArray& text, const cluster::ClusterPtr& cluster, const QByteArray& workDir,
               bool isRun = false);
    /// Looks for the log folders again at the next check.
    void forgetFolders() { m_foldersAskedFor.reset(); }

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
    Task<> lookForFolders();

    QByteArray m_text;
    std::weak_ptr<cluster::Cluster> m_cluster;
    QByteArray m_workDir;
    bool m_isRun = false;
    QTimer m_pause;
    QTimer m_longPause;
    ReplyScope m_replies;

    script::Script m_script;
    QList<script::LintFinding> m_own;
    QList<script::LintFinding> m_body;
    QByteArray m_bodyCheckedFor;
    bool m_isCheckingBody = false;
    std::optional<Error> m_bodyProblem;
    std::optional<QByteArrayList> m_foldersAskedFor;
    QSet<QByteArray> m_missingFolders;
};

/// What is known of a cluster now. The generic profile if it is null.
script::Target targetOf(const cluster::ClusterPtr& cluster);

} // namespace outrigger::editing
