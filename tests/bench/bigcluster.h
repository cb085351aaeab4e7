#pragma once

#include "support/await.h"
#include "support/lab.h"
#include "support/paths.h"

#include <QProcess>

namespace outrigger::test {

/// lab-nvidia with as many nodes and jobs as asked, and an OpenSSH connection to it that stays open.
/// The added nodes are powered down and the jobs held, so only Slurm's controller is at work.
class BigCluster
{
public:
    BigCluster()
        : m_plainConfig(readFile(lab.path("nvidia/slurm.conf")))
    {
        QFile::copy(programPath("repeat-submit.so"), lab.path("nvidia/home/repeat.so"));
        m_master.start("ssh", sshArguments() << "-MN");
        if (!eventually([this] { return QFile::exists(lab.path("master")); }))
            qFatal("OpenSSH did not connect");
    }
    ~BigCluster()
    {
        m_master.terminate();
        m_master.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(BigCluster)

    /// One job in a hundred is the user's own.
    void growTo(int jobs, int nodes)
    {
        lab.control("stop", "nvidia/slurmctld");
        writeFile(lab.path("nvidia/slurm.conf"), m_plainConfig + settingsFor(nodes));
        lab.control("start", "nvidia/slurmctld");
        const QByteArray forEachHundred = "seq " + QByteArray::number(m_jobs / 100 + 1) + ' '
                                          + QByteArray::number(jobs / 100) + " | xargs -P 4 -I {} ";
        const QByteArray options = " -Q -H -p big -J run-{} --gres=gpu:4 -t 90 -o logs/%x-%j.out --wrap true";
        const Output output = run(forEachHundred + "sbatch" + options + " && " + forEachHundred
                                  + "env LD_PRELOAD=$LD_PRELOAD:$HOME/repeat.so ../sbatch-as-colleague" + options);
        if (output.exitCode != 0)
            qFatal("The queue could not be filled: %s", output.err.left(500).constData());
        m_jobs = jobs;
    }

    /// Through the open connection, in the shell that sshd starts.
    Output run(const QByteArray& command) const
    {
        QProcess ssh;
        QEventLoop loop;
        QObject::connect(&ssh, &QProcess::finished, &loop, &QEventLoop::quit);
        ssh.start("ssh", sshArguments() << QString::fromUtf8(command));
        loop.exec();
        return {ssh.exitCode(), ssh.readAllStandardOutput(), ssh.readAllStandardError()};
    }

    const Lab lab{{"--only", "nvidia"}};

private:
    static QByteArray settingsFor(int nodes)
    {
        const QByteArray names = "big[00000-" + QByteArray::number(nodes - 1).rightJustified(5, '0') + ']';
        return "MaxJobCount=100000\nSchedulerParameters=defer\n"
               "SuspendProgram=/bin/true\nResumeProgram=/bin/true\nSuspendTime=864000\n"
               "NodeName="
               + names + " NodeHostname=localhost NodeAddr=127.0.0.1 Port=1 State=CLOUD Gres=gpu:h100:8\n"
               + "PartitionName=big MaxTime=1-0 Nodes=" + names + '\n';
    }

    QStringList sshArguments() const { return {"-F", lab.sshConfig(), "-S", lab.path("master"), "lab-nvidia"}; }

    QByteArray m_plainConfig;
    QProcess m_master;
    int m_jobs = 0;
};

} // namespace outrigger::test
