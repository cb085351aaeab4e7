#pragma once

#include "support/clusters.h"
#include "support/paths.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace outrigger::test {

/// The command line on one of the lab's clusters, and the app beside it, with a data folder of their own.
class CommandLine
{
public:
    CommandLine(const Lab& lab, QString host, const QString& setup = {})
        : m_lab(lab)
        , m_host(std::move(host))
        , m_clusters(lab)
        , m_settings{m_host, m_host, setup}
    {
        m_clusters.logIn(m_settings);
    }

    cluster::ClusterList& list() const { return m_clusters.list(); }

    Task<Result<Output>> start(const QString& command, const QStringList& arguments = {}) const
    {
        const QStringList common{"--ssh-config",          m_lab.sshConfig(), "--data-dir",
                                 m_clusters.dataFolder(), command,           m_host};
        return runLocal(programPath("outrigger-cli"), common + arguments, {}, 3min);
    }

    Output run(const QString& command, const QStringList& arguments = {}) const
    {
        return await(start(command, arguments)).valueOr({-1});
    }

    /// Gives the id that it printed.
    QString submit(const QByteArray& options, const QByteArray& body) const
    {
        const QString file = QDir(m_clusters.dataFolder()).filePath("job.sh");
        writeFile(file, "#!/bin/bash\n#SBATCH " + options + '\n' + body + '\n');
        return QString::fromUtf8(run("submit", {file}).out.trimmed());
    }

    QJsonArray history(const QStringList& arguments) const
    {
        return QJsonDocument::fromJson(run("history", arguments + QStringList{"--json"}).out).array();
    }

    /// As after a fresh start.
    cluster::ClusterPtr app()
    {
        m_clusters.restart();
        return m_clusters.logIn(m_settings);
    }

    /// Through OpenSSH.
    QByteArray shell(const QString& script) const { return m_lab.run(m_host, script.toUtf8()).out.trimmed(); }
    /// By Slurm's own word. Several, if an array's tasks differ.
    QByteArray stateOf(const QString& id) const { return shell("squeue -h -t all -o %T -j " + id + " | sort -u"); }
    /// Of each attempt, once accounting has all of its record.
    QByteArray accountedStates(const QString& id) const
    {
        return shell("sacct -nXPD -o state,workdir -j " + id + " | grep '|/' | grep -o '^[A-Z_]*' | xargs");
    }

private:
    const Lab& m_lab;
    QString m_host;
    Clusters m_clusters;
    cluster::Settings m_settings;
};

} // namespace outrigger::test
