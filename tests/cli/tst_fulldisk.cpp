#include "support/await.h"
#include "support/lab.h"
#include "support/paths.h"

using namespace outrigger;
using namespace outrigger::test;

class TestFullDisk : public QObject
{
    Q_OBJECT

    /// Runs bash, in which `cli` is the command line.
    Output shell(const QString& script, const QString& sshConfig = {}) const
    {
        const QString prelude =
            "cd \"$2\"; config=$1; cli() { \"$0\" --ssh-config \"$config\" --data-dir data \"$@\"; }\n";
        const QStringList arguments{"-c", prelude + script, programPath("outrigger-cli"),
                                    sshConfig.isEmpty() ? m_lab.sshConfig() : sshConfig, m_folder.path()};
        return await(runLocal("bash", arguments, {}, 90s)).valueOr({-1, {}, "It did not end."});
    }

    Lab m_lab{{"--only", "amd"}};
    QTemporaryDir m_folder;
    QString m_talking;

private slots:
    void initTestCase()
    {
        m_talking = m_lab.sbatch("lab-amd", {}, "while sleep 0.2; do echo line; done");
        EVENTUALLY(shell("cli log lab-amd " + m_talking).out.startsWith("line\n"));
    }

    void reportsLostOutput_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command : {"log lab-amd JOB", "log lab-amd JOB --follow", "history lab-amd --csv",
                                    "jobs lab-amd --json", "forward lab-amd JOB:8080", "--version"})
            QTest::newRow(command) << command;
    }

    void reportsLostOutput()
    {
        QFETCH(QString, command);
        const Output output = shell("cli " + command.replace("JOB", m_talking) + " >/dev/full");
        QVERIFY2(output.err.count("The output could not be written: No space left on device.") == 1, output.err);
        QCOMPARE(output.exitCode, 3);
    }

    void stillNamesASubmittedJob()
    {
        const Output output =
            shell("printf '#!/bin/bash\\n#SBATCH -H\\nhostname\\n' >held.sh; cli submit lab-amd held.sh >/dev/full");
        QCOMPARE(output.exitCode, 3);
        const QByteArray id = m_lab.run("lab-amd", "squeue -h -n held.sh -o %i").out.trimmed();
        QVERIFY2(output.err.contains("The job was submitted, as job " + id + '.'), output.err);
    }

    void endsQuietlyWhenTheReaderLeaves()
    {
        const Output output = shell("set -o pipefail; cli log lab-amd " + m_talking + " --follow | head -n 1");
        QCOMPARE(output.err, "");
        QCOMPARE(output.out, "line\n");
        QCOMPARE(output.exitCode, 0);
    }

    void leavesNoHalfLineInKnownHosts()
    {
        const QString hosts = m_folder.filePath("known_hosts");
        const QString config = m_folder.filePath("ssh_config");
        writeFile(config, ("UserKnownHostsFile " + hosts + "\nStrictHostKeyChecking accept-new\n").toUtf8()
                              + readFile(m_lab.sshConfig()));
        const QByteArray nearlyAtTheLimit = QByteArray("#234567\n").repeated(4096 * 1024 / 8 - 2);
        writeFile(hosts, nearlyAtTheLimit);
        QCOMPARE(shell("trap '' XFSZ; ulimit -f 4096; cli jobs lab-amd", config).exitCode, 0);
        QCOMPARE(readFile(hosts).size(), nearlyAtTheLimit.size());
        QCOMPARE(shell("cli jobs lab-amd", config).exitCode, 0);
        QVERIFY(readFile(hosts).mid(nearlyAtTheLimit.size()).contains(" ssh-ed25519"));
    }
};

QTEST_GUILESS_MAIN(TestFullDisk)
#include "tst_fulldisk.moc"
