#pragma once

#include "cluster/connection.h"

namespace outrigger::cluster {

/// Tries a cluster step by step, and explains what does not work.
class ClusterCheck : public QObject
{
    Q_OBJECT

public:
    enum Step { Reach, LogIn, Slurm, Accounting, Sftp, Forwarding, StepCount };
    enum class Outcome { NotRun, Running, Passed, Limited, Failed };
    struct StepResult
    {
        Outcome outcome = Outcome::NotRun;
        QString text;
    };

    ClusterCheck(const Access& access, const Settings& settings, const sites::Profile& profile);

    static QString titleOf(Step step);

    /// Returns true if jobs can be run. The login stays open, so that a cluster can take it over.
    Task<bool> run();

    const StepResult& finding(Step step) const { return m_findings[step]; }
    Connection& connection() { return m_connection; }

signals:
    void progressed();

private:
    Task<bool> checkLogin();
    Task<bool> checkSlurm();
    Task<> checkExtras();
    void report(Step step, Outcome outcome, const QString& text = {});
    void reportExtra(Step step, const Result<>& result, const QString& works, const QString& lost);

    Connection m_connection;
    std::array<StepResult, StepCount> m_findings;
};

} // namespace outrigger::cluster
