#pragma once

#include "support/clusters.h"
#include "support/projectfolder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace outrigger::test {

/// What `run --json` printed.
struct Started
{
    QString run;
    QByteArray job;
    QString folder;
    qint64 sentFiles = -1;
    QByteArray said;
};

/// One of the user's computers: the command line with a data folder of its own.
class Computer
{
public:
    explicit Computer(const Lab& lab, QString host = "lab-amd")
        : m_lab(lab)
        , m_host(std::move(host))
        , m_clusters(lab)
    {
    }

    Task<Result<Output>> start(const QStringList& arguments) const
    {
        const QStringList common{"--ssh-config", m_lab.sshConfig(), "--data-dir", m_clusters.dataFolder()};
        return runLocal(programPath("outrigger-cli"), common + arguments, {}, 4min);
    }

    Output call(const QStringList& arguments) const { return await(start(arguments)).valueOr({-1}); }

    Output tryRun(const ProjectFolder& project, const QStringList& more = {}) const
    {
        return call(QStringList{"run", m_host, project.path("job.sh")} + more);
    }

    Started run(const ProjectFolder& project, const QStringList& more = {}) const
    {
        const Output output = tryRun(project, QStringList{"--json"} + more);
        if (output.exitCode != 0)
            QTest::qFail(output.err.constData(), __FILE__, __LINE__);
        const QJsonDocument json = QJsonDocument::fromJson(output.out);
        return {json["run"].toString(), json["jobs"][0].toString().toLatin1(), json["folder"].toString(),
                json["sentFiles"].toInteger(), output.err};
    }

    QJsonArray runsOf(const ProjectFolder& project) const
    {
        return QJsonDocument::fromJson(call({"runs", m_host, "--project", project.path(), "--json"}).out).array();
    }

    /// One field of each of the run's tasks, with spaces between them. "a.b" names a field inside another.
    QString fieldOfTasks(const ProjectFolder& project, const QString& run, const QString& field) const
    {
        QStringList values;
        for (const QJsonValue task : runsOf(project)) {
            const QJsonValue outer = task[field.section(u'.', 0, 0)];
            const QJsonValue value = field.contains(u'.') ? outer[field.section(u'.', 1)] : outer;
            if (run.isEmpty() || task["run"] == run)
                values.append(value.isUndefined() ? u"-"_s : value.isNull() ? u"null"_s : value.toVariant().toString());
        }
        return values.join(u' ');
    }

    /// Waits without Outrigger until no job is left that could run.
    void waitForQueue() const
    {
        there("for n in {1..900}; do [[ $(squeue -h -o '%T %r' | grep -v 'Dependency\\|Held') ]] || { sleep 3; "
              "[[ $(squeue -h -o '%T %r' | grep -v 'Dependency\\|Held') ]] || break; }; sleep 0.2; done");
    }

    /// Through OpenSSH.
    QByteArray there(const QByteArray& script) const { return m_lab.run(m_host, script).out.trimmed(); }

    /// Releases the job if it is held, waits for its end, and gives its log.
    QByteArray logOf(const Started& started) const
    {
        there("scontrol release " + started.job + "; for n in {1..900}; do [[ $(squeue -h -j " + started.job
              + ") ]] || break; sleep 0.2; done");
        return there("cat " + shellQuote(started.folder.toUtf8()) + "/slurm-*.out");
    }

    Clusters& clusters() { return m_clusters; }

private:
    const Lab& m_lab;
    QString m_host;
    Clusters m_clusters;
};

} // namespace outrigger::test
