#pragma once

#include "core/process.h"

#include <QTemporaryDir>

namespace outrigger::test {

/// A lab of this test's own: real Slurm behind real sshd on loopback. See docs/lab.md.
class Lab
{
public:
    /// `options` go to `lab up`, such as {"--only", "amd"}.
    explicit Lab(const QStringList& options = {});
    ~Lab();
    Q_DISABLE_COPY_MOVE(Lab)

    QString path(const QString& relative) const { return m_folder.filePath(relative); }
    QString sshConfig() const { return path("ssh_config"); }
    QString secret(const QString& name) const;
    /// False where micromamba is missing.
    bool hasJupyterAndApptainer() const;

    /// Runs `lab COMMAND`, such as control("stop", "amd/slurmctld") or control("cut"), and gives its output.
    QByteArray control(const QString& command, const QString& service = {}) const;

    /// Runs a script in a login shell through OpenSSH, as a witness independent of our own SSH code.
    Output run(const QString& host, const QByteArray& script, const QByteArray& input = {}) const;

    /// Submits `body` as a bash script, and returns the job's id.
    QString sbatch(const QString& host, const QByteArrayList& options, const QByteArray& body) const;

    /// Cancels the user's jobs, and waits until they have left the queue.
    void cancelJobs(const QString& host) const;

private:
    QTemporaryDir m_folder{"/tmp/outrigger-lab.XXXXXX"};
};

/// For as long as it lives, the cluster "amd" or "nvidia" has one more line in its slurm.conf.
class SlurmSetting
{
public:
    SlurmSetting(const Lab& lab, const QString& cluster, const QByteArray& line);
    ~SlurmSetting();
    Q_DISABLE_COPY_MOVE(SlurmSetting)

private:
    const Lab& m_lab;
    QString m_host;
    QString m_file;
    qint64 m_usualSize;
};

/// For as long as it lives, logins to lab-amd export functions that break everyday commands.
class BrokenCommands
{
public:
    explicit BrokenCommands(const Lab& lab)
        : m_lab(lab)
    {
        lab.run("lab-amd", "cp .bashrc .bashrc.sound && cat >>.bashrc",
                "cd() { false; }; mkdir() { false; }; cat() { echo junk; }; export -f cd mkdir cat\n");
    }
    ~BrokenCommands() { m_lab.run("lab-amd", "mv .bashrc.sound .bashrc"); }
    Q_DISABLE_COPY_MOVE(BrokenCommands)

private:
    const Lab& m_lab;
};

} // namespace outrigger::test

#define SKIP_WITHOUT_JUPYTER_AND_APPTAINER(lab)                                                                        \
    if (!(lab).hasJupyterAndApptainer())                                                                               \
    QSKIP("The lab has no Jupyter or Apptainer, since micromamba is not installed")
