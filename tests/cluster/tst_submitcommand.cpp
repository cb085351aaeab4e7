#include "cluster/submitcommand.h"
#include "support/clusters.h"

#include <QRegularExpression>

using namespace outrigger;
using namespace outrigger::test;
using cluster::Submission;

/// The command is typed into a real terminal, and must make the job that the Submitter makes.
class TestSubmitCommand : public QObject
{
    Q_OBJECT

    QByteArray paste(const QString& host, const QByteArray& command) const
    {
        const QByteArray copied = QString::fromUtf8(command).toUtf8();
        const QStringList arguments{"-F", m_lab.sshConfig(), "-tt", "-oBatchMode=yes", host};
        const Output output = *await(runLocal("ssh", arguments, "cd /tmp\n" + copied + "\nexit\n", 90s));
        const auto answer = QRegularExpression("Submitted batch job (\\d+)").match(QString::fromUtf8(output.out));
        if (!answer.hasMatch())
            qWarning() << output.out;
        return answer.captured(1).toLatin1();
    }

    QByteArray shell(const QByteArray& script) const { return m_lab.run("lab-amd", script).out; }

    /// What the job printed, once it has ended.
    QByteArray reportOf(const QByteArray& id) const
    {
        const QByteArray read = "cat ~/report-" + id;
        eventually([&] { return id.isEmpty() || shell(read).endsWith("end\n"); });
        return shell(read);
    }

    static Submission reporter(const QByteArray& header = {})
    {
        return {"#!/bin/bash\n" + header
                + "{ printf '<%s>' \"$SLURM_JOB_NAME\" \"${PWD#$HOME}\" \"$@\" \"$FROM_SETUP\"; echo end; } "
                  ">~/report-$SLURM_JOB_ID\n"};
    }

    Lab m_lab{{"--only", "amd"}};
    Clusters m_clusters{m_lab};

private slots:
    void keepsEveryByte_data()
    {
        QTest::addColumn<QString>("host");
        QTest::newRow("bash") << "lab-amd";
        QTest::newRow("zsh") << "lab-zsh";
        QTest::newRow("tcsh") << "lab-tcsh";
    }

    void keepsEveryByte()
    {
        QFETCH(QString, host);
        shell("mkdir -p \"it's here!\"");
        Submission job = reporter();
        job.script += "\n\t# Größe !! \\! `id` $HOME %s \\n \\c 'quoted' \\\n# \xFF\x01"
                      "7\r \xC2\xA0\nEOF=1 # no line end";
        job.fileName = "my job.sh";
        job.workDir = "it's here!";
        job.options = {"-t", "3"};
        job.arguments = {"a b", "", "=ls", "!$", "~", "two\nlines\xFF"};

        const QByteArray id = paste(host, cluster::commandLineOf(job));
        QCOMPARE(shell("scontrol write batch_script " + id + " -"), job.script);
        QCOMPARE(shell("squeue -h -t all -o %l -j " + id), "3:00\n");
        QCOMPARE(reportOf(id), "<my job.sh></it's here!><a b><><=ls><!$><~><two\nlines\xFF><>end\n");
        QCOMPARE(reportOf(QByteArray::number(await(m_clusters.logIn("lab-amd")->submitter().submit(job))->number)),
                 reportOf(id));
    }

    void startsAtHomeAndKeepsTheScriptsOwnName()
    {
        QCOMPARE(reportOf(paste("lab-amd", cluster::commandLineOf(reporter("#SBATCH -J own\n")))), "<own><><>end\n");
    }

    void runsTheClustersSetUp()
    {
        cluster::Settings settings{"bare", "lab-bare"};
        settings.setup = "export SLURM_CONF=" + m_lab.path("amd/slurm.conf") + "\nexport FROM_SETUP='yes!' # why";
        ssh::ShellSetup setup = m_clusters.logIn(settings)->connection().shellSetup();
        QCOMPARE(reportOf(paste("lab-bare", cluster::commandLineOf(reporter(), setup))), "<job.sh><><yes!>end\n");

        setup.wrapper = "env GROUP=ours bash";
        setup.commands += "\nFROM_SETUP=$GROUP";
        QCOMPARE(reportOf(paste("lab-bare", cluster::commandLineOf(reporter(), setup))), "<job.sh><><ours>end\n");
    }
};

QTEST_GUILESS_MAIN(TestSubmitCommand)
#include "tst_submitcommand.moc"
