#include "cluster/clusterlist.h"
#include "history/jobhistory.h"
#include "history/pastsubmission.h"
#include "support/await.h"
#include "support/lab.h"
#include "support/paths.h"
#include "support/slurmversion.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace outrigger;
using namespace outrigger::history;
using namespace outrigger::test;

/// Jobs that were submitted without Outrigger, on real Slurm.
class TestPastJobs : public QObject
{
    Q_OBJECT

    Output cli(const QStringList& arguments)
    {
        const QStringList common{"--ssh-config", m_lab.sshConfig(), "--data-dir", m_data.filePath("cli")};
        return await(runLocal(programPath("outrigger-cli"), common + arguments, {}, 2min)).valueOr({-1});
    }

    QJsonArray json(const QStringList& arguments)
    {
        return QJsonDocument::fromJson(cli(arguments + QStringList{"--json"}).out).array();
    }

    /// Runs a command that calls sbatch --parsable in the folder "w d", and waits for the job to end.
    QString runJob(const QString& host, const QByteArray& command)
    {
        const Output output = m_lab.run(host, "mkdir -p 'w d' && cd 'w d' && id=$(" + command
                                                  + ") && echo $id && "
                                                    "while squeue -h -j $id -o %i | grep -q .; do sleep 0.3; done");
        return QString::fromUtf8(output.out.trimmed());
    }

    /// A short job's end can reach accounting seconds before the rest of its record.
    bool isAccounted(const QString& id)
    {
        return m_lab.run("lab-amd", "sacct -nXP -o workdir -j " + id.toUtf8()).out.startsWith("/");
    }

    Result<Rerun> findPastJob(const QString& host, const QString& id)
    {
        const Result<cluster::ClusterPtr> cluster = await(m_clusters.resolve(host));
        if (!cluster)
            return cluster.error();
        if (const Result<> in = await((*cluster)->connection().logIn(cluster::Connection::Prompts::Never)); !in)
            return in.error();
        if (const Result<> read = await((*cluster)->jobs().refresh()); !read)
            return read.error();
        const Result<slurm::Job> job = await((*cluster)->jobs().lookUp(id));
        return job ? await(findPastSubmission(std::make_shared<JobHistory>(*cluster), *job)) : job.error();
    }

    bool keepsCommandLines() const { return slurmVersionOf(m_lab) >= QVersionNumber(21, 8); }

    Lab m_lab;
    QTemporaryDir m_data;
    cluster::ClusterList m_clusters{Folders::from(m_data.filePath("app")), {m_lab.sshConfig(), nullptr}};
    QString m_failed;

private slots:
    void initTestCase()
    {
        VERIFY_OK(await(m_clusters.load()));
        m_failed =
            runJob("lab-amd", "printf '#!/bin/bash\\n#SBATCH -e err-%%j.txt\\npython3 -c \"import $1\"\\n' >a.sh; "
                              "sbatch --parsable -J 'my | job' -t 7 --gres=gpu:2 -o out.txt a.sh absent_package");
        QVERIFY(!m_failed.isEmpty());
        EVENTUALLY(isAccounted(m_failed));
    }

    void diagnosesAJobFromItsStandardError()
    {
        const Output output = cli({"diagnose", "lab-amd", m_failed, "--json"});
        QCOMPARE(output.exitCode, 1);
        const QJsonValue root = QJsonDocument::fromJson(output.out)[0];
        QCOMPARE(root["category"].toString(), "python-environment");
        QCOMPARE(root["line"].toInt(), 3);
        QVERIFY(root["cause"].toString().contains("absent_package"));
        QVERIFY(root["file"].toString().endsWith("w d/err-" + m_failed + ".txt"));
        QCOMPARE(cli({"diagnose", "lab-amd", "99999"}).exitCode, 3);
        QCOMPARE(cli({"diagnose", "lab-amd", "x"}).exitCode, 2);
    }

    void diagnosesAFile()
    {
        const QString log = m_data.filePath("job.out");
        writeFile(log, "Traceback (most recent call last):\n  File \"a.py\", line 1\nKeyError: 'x'\n");
        const Output own = cli({"diagnose", log});
        QCOMPARE(own.exitCode, 1);
        QVERIFY(own.out.contains("line 1 of a.py"));
        writeFile(log, "The mesh did not converge\n");
        const Output unknown = cli({"diagnose", log, "--json"});
        QCOMPARE(unknown.exitCode, 0);
        QCOMPARE(unknown.out.simplified().replace(" ", ""), "[]");
        QCOMPARE(cli({"diagnose", log + ".gone"}).exitCode, 3);
    }

    void diagnosesALogTooLargeForTheSharedShell()
    {
        const QString id = runJob("lab-amd", "sbatch --parsable --wrap 'echo; echo cp: Disk quota exceeded; "
                                             "head -c 40M /dev/zero; exit 1'");
        const QJsonValue root = json({"diagnose", "lab-amd", id}).at(0);
        QCOMPARE(root["category"].toString(), "storage");
        QCOMPARE(root["line"].toInt(), 2);
    }

    void listsHistoryAlsoOffline()
    {
        QCOMPARE(cli({"diagnose", "lab-amd", m_failed}).exitCode, 1);
        const QJsonArray jobs = json({"history", "lab-amd", "--name", "my |", "--state", "failed"});
        QCOMPARE(jobs.size(), 1);
        QCOMPARE(jobs[0]["id"].toString(), m_failed);
        QCOMPARE(jobs[0]["gpus"].toInt(), 2);
        QCOMPARE(jobs[0]["secondsRequested"].toInt(), 420);
        QVERIFY(jobs[0]["cause"].toString().contains("absent_package"));
        QCOMPARE(json({"history", "lab-amd", "--name", "my |", "--offline"}), jobs);
        QVERIFY(json({"history", "lab-amd", "--node", "nowhere", "--offline"}).isEmpty());
        QVERIFY(cli({"history", "lab-amd", "--csv", "--offline"}).out.contains(",my | job,FAILED,"));
        QCOMPARE(cli({"history", "lab-amd", "--since", "yesterday"}).exitCode, 2);
    }

    void readsFairShare()
    {
        const cluster::ClusterPtr cluster = *await(m_clusters.resolve("lab-amd"));
        VERIFY_OK(await(cluster->connection().logIn(cluster::Connection::Prompts::Never)));
        const Result<QList<FairShare>> shares = await(JobHistory(cluster).fairShares());
        VERIFY_OK(shares);
        QCOMPARE(shares->size(), 2);
        QCOMPARE(QSet({shares->first().account, shares->last().account}), QSet<QString>({"lab", "lab-gpu"}));
        QVERIFY(shares->first().factor);

        sites::Profile profile;
        profile.allocationCommand = "echo \"$USER has 12 h left\"";
        cluster->configure(cluster->settings(), profile);
        QCOMPARE(await(JobHistory(cluster).allocation()).valueOr({}), "researcher has 12 h left\n");
    }

    void restoresTheCommandLineFromAccounting()
    {
        const Result<Rerun> rerun = findPastJob("lab-amd", m_failed);
        VERIFY_OK(rerun);
        if (!keepsCommandLines()) {
            QVERIFY(rerun->caveats.join(' ').contains("has not kept the command line"));
            QSKIP("This Slurm's accounting keeps no command lines");
        }
        QCOMPARE(rerun->options,
                 QByteArrayList({"--job-name=my | job", "--time=7", "--gres=gpu:2", "--output=out.txt"}));
        QCOMPARE(rerun->arguments, QByteArrayList{"absent_package"});
        QVERIFY(rerun->workDir.endsWith("/w d"));
        QVERIFY(rerun->script.contains("import $1"));
        QCOMPARE(rerun->logsOverwritten(), QByteArrayList{"out.txt"});

        const QString id = runJob("lab-amd", "sbatch --parsable --wrap 'echo -t 1' -t 9");
        EVENTUALLY(isAccounted(id));
        const Result<Rerun> wrapped = findPastJob("lab-amd", id);
        VERIFY_OK(wrapped);
        QCOMPARE(wrapped->options, QByteArrayList{"--time=9"});
        QVERIFY(wrapped->script.endsWith("\necho -t 1\n"));
    }

    void worksWithoutAccounting()
    {
        const QString id =
            runJob("lab-nvidia", "printf '#!/bin/sh\\nexit 3\\n' >b.sh; sbatch --parsable -t 7 b.sh lost");
        const QJsonArray jobs = json({"history", "lab-nvidia"});
        QCOMPARE(jobs.size(), 1);
        QCOMPARE(jobs[0]["exitCode"].toInt(), 3);
        QVERIFY(jobs[0]["memoryBytesUsed"].isNull());

        const Result<Rerun> rerun = findPastJob("lab-nvidia", id);
        VERIFY_OK(rerun);
        QVERIFY(rerun->options.contains("--time=00:07:00"));
        // Slurm 20.11 lists a script's arguments in the queue instead.
        QCOMPARE(rerun->arguments, keepsCommandLines() ? QByteArrayList() : QByteArrayList{"lost"});
        QCOMPARE(rerun->caveats.join(' ').contains("arguments are unknown"), keepsCommandLines());
    }

    void findsTheLogOfAJobThatSlurmHasForgotten()
    {
        if (!keepsCommandLines())
            QSKIP("This Slurm's accounting keeps nothing that names the log");
        const QString id = runJob("lab-amd", "sbatch --parsable -J 'lost | job' -o lost.txt a.sh absent_package");
        EVENTUALLY(isAccounted(id));
        const SlurmSetting forgetful(m_lab, "amd", "MinJobAge=2");
        EVENTUALLY(m_lab.run("lab-amd", "scontrol show job " + id.toUtf8()).exitCode != 0);
        QVERIFY(QDir(m_data.filePath("cli")).removeRecursively());
        QCOMPARE(json({"diagnose", "lab-amd", id}).at(0)["category"].toString(), "python-environment");
    }
};

QTEST_GUILESS_MAIN(TestPastJobs)
#include "tst_pastjobs.moc"
