#include "cluster/clustercheck.h"
#include "core/shellwords.h"
#include "logs/logfile.h"
#include "slurm/logpath.h"
#include "slurm/plainwords.h"
#include "support/clusters.h"

using namespace outrigger;
using namespace outrigger::test;
using namespace Qt::StringLiterals;
using cluster::ClusterCheck;
using cluster::ClusterPtr;
using slurm::Job;

/// Reads and changes the queues of both real Slurm versions.
class TestQueue : public QObject
{
    Q_OBJECT

    static void bothClusters()
    {
        QTest::addColumn<QString>("host");
        QTest::newRow("22.05") << "lab-amd";
        QTest::newRow("24.11") << "lab-nvidia";
    }

    static QByteArray logOf(const ClusterPtr& cluster, const Job& job, slurm::Stream stream = slurm::Stream::Output)
    {
        const auto chunk = await(logs::readChunk(cluster, slurm::logPath(job, stream), 0, 1000));
        return chunk ? chunk->bytes : chunk.error().text().toUtf8();
    }

    Lab m_lab;
    Clusters m_clusters{m_lab};

private slots:
    void cleanup()
    {
        for (const char* host : {"lab-amd", "lab-nvidia"})
            m_lab.run(QString::fromLatin1(host), "scancel --me");
    }

    void oddNamesComeThroughIntactAndInert_data()
    {
        bothClusters();
        QTest::newRow("a profile that prints and sets formats") << "lab-noisy";
        QTest::newRow("tcsh") << "lab-tcsh";
        QTest::newRow("zsh") << "lab-zsh";
        QTest::newRow("one session, no SFTP") << "lab-restricted";
    }

    void oddNamesComeThroughIntactAndInert()
    {
        QFETCH(QString, host);
        const QByteArray odd = " a|b 'c' \"d\" $(touch owned) `touch owned` <b>e\nf\xff\xc3 ;* ";
        const ClusterPtr cluster = m_clusters.logIn(host);
        const QByteArray folder = cluster->connection().facts().home + '/' + odd;
        VERIFY_OK(await(cluster->connection().run(ssh::Command::program({"mkdir", "-p", folder}))));

        const QByteArray script =
            "#!/bin/bash\n#SBATCH -o %x-%j.log --comment=mine\nprintf '%s|' \"$PWD\" \"$@\" # \xfe\n";
        const Result<slurm::GroupId> id =
            await(cluster->submitter().submit({script, odd, folder, {}, {odd, "", "--help"}}));
        VERIFY_OK(id);
        const Job job = jobOnceItIs(cluster, id->text(), "COMPLETED");
        QCOMPARE(job.name, odd);
        QCOMPARE(job.workDir, folder);
        QCOMPARE(logOf(cluster, job), folder + '|' + odd + "||--help|");
        QCOMPARE(*await(cluster->jobs().script(job.identity())), script);
        QCOMPARE(
            *await(cluster->connection().slurm({"squeue", "-h", "-t", "all", "-o", "%k", "-j", job.id.toLatin1()})),
            "mine\n");
        QCOMPARE(await(cluster->connection().run(ssh::Command::program({"find", ".", "-name", "owned"})))->out,
                 QByteArray());
    }

    void countsGpus_data() { bothClusters(); }
    void countsGpus()
    {
        QFETCH(QString, host);
        const QByteArray type = host == "lab-amd" ? "mi250x" : "1g.10gb";
        const std::pair<QByteArray, int> requests[] = {{"-n1", 0},
                                                       {"--gres=gpu", 1},
                                                       {"--gres=gpu:2 -N2", 4},
                                                       {"--gres=gpu:" + type + ":3", 3},
                                                       {"--gpus=3 -N2", 3},
                                                       {"--gpus=" + type + ":2", 2},
                                                       {"--gpus-per-node=3 -N2", 6},
                                                       {"--gpus-per-task=2 -n3", 6},
                                                       {"--gpus-per-task=1 -N2 --ntasks-per-node=2", 4}};
        const ClusterPtr cluster = m_clusters.logIn(host);
        for (const auto& [request, gpus] : requests) {
            const QString id = m_lab.sbatch(host, request.split(' ') << "--hold", "sleep 600");
            QVERIFY2(jobOnceItIs(cluster, id, "PENDING").gpus == gpus, request);
            VERIFY_OK(await(cluster->jobs().act(slurm::Action::Release, {id})));
            const Job running = jobOnceItIs(cluster, id, "RUNNING");
            QVERIFY2(running.state == "RUNNING" && running.gpus == gpus, request);
            QVERIFY2(!request.contains(type) || running.gpuType.toLatin1() == type, request);
            VERIFY_OK(await(cluster->jobs().act(slurm::Action::Cancel, {id})));
        }
    }

    void findsTheLogWhereSlurmWroteIt_data() { bothClusters(); }
    void findsTheLogWhereSlurmWroteIt()
    {
        QFETCH(QString, host);
        const std::pair<QByteArray, QString> requests[] = {{"-n1", ""},
                                                           {"-a 7", "_7"},
                                                           {"-a 3,4 -o %A_%a_%j", "_3"},
                                                           {"-J x -o %x.%u.%6j.%%", ""},
                                                           {"-o %A_%a.plain", ""},
                                                           {"-a 2 -o %3a-%A.o -e %3a-%A.e", "_2"}};
        const ClusterPtr cluster = m_clusters.logIn(host);
        QStringList ids;
        for (const auto& [request, task] : requests)
            ids.append(m_lab.sbatch(host, request.split(' '), "echo $SLURM_JOB_ID; echo error >&2") + task);
        for (const QString& id : std::as_const(ids)) {
            const Job job = jobOnceItIs(cluster, id, "COMPLETED");
            const QByteArray log = logOf(cluster, job);
            QVERIFY2(log.startsWith(QByteArray::number(job.rawId) + '\n'), log);
            QVERIFY(logOf(cluster, job, slurm::Stream::Errors).endsWith("error\n"));
        }
    }

    void showsAHeterogeneousJobsParts_data() { bothClusters(); }
    void showsAHeterogeneousJobsParts()
    {
        QFETCH(QString, host);
        const ClusterPtr cluster = m_clusters.logIn(host);
        const QString id =
            m_lab.sbatch(host, {"-t5", "--gres=gpu:1", ":", "-t5", "--gres=gpu:2"}, "echo first; sleep 600");
        QCOMPARE(jobOnceItIs(cluster, id + "+1", "RUNNING").gpus, 2);
        QCOMPARE(cluster->jobs().snapshot()->group(id.toLongLong())->members.size(), 2);
        EVENTUALLY_EQUAL(logOf(cluster, jobOnceItIs(cluster, id + "+0", "RUNNING")), "first\n");
        VERIFY_OK(await(cluster->jobs().act(slurm::Action::Cancel, {id})));
        QCOMPARE(jobOnceItIs(cluster, id + "+1", "CANCELLED").state, "CANCELLED");
    }

    void actsOnSingleTasks_data() { bothClusters(); }
    void actsOnSingleTasks()
    {
        QFETCH(QString, host);
        const ClusterPtr cluster = m_clusters.logIn(host);
        const QString id = m_lab.sbatch(host, {"-a", "0-9%1"}, "sleep 600");
        QCOMPARE(jobOnceItIs(cluster, id + "_0", "RUNNING").restarts, 0);
        VERIFY_OK(await(cluster->jobs().act(slurm::Action::Hold, {id + "_5"})));
        VERIFY_OK(await(cluster->jobs().act(slurm::Action::Cancel, {id + "_7"})));
        VERIFY_OK(await(cluster->jobs().act(slurm::Action::Requeue, {id + "_0"})));
        QCOMPARE(jobOnceItIs(cluster, id + "_0", "PENDING").state, "PENDING");
        QVERIFY(m_lab.run(host, "scontrol show job " + id.toLatin1() + "_0").out.contains("Restarts=1"));
        const Job waiting = jobOnceItIs(cluster, id + "_5", "PENDING");
        QVERIFY2(slurm::reasonInWords(waiting, {}).contains("Held until"), qPrintable(waiting.reason));
        QCOMPARE(jobOnceItIs(cluster, id + "_7", "CANCELLED").state, "CANCELLED");
        QCOMPARE(cluster->jobs().snapshot()->group(id.toLongLong())->total(), 10);
        QCOMPARE(await(cluster->jobs().act(slurm::Action::Cancel, {"999999"})).error().kind, Error::Kind::Refused);
    }

    void checksAClusterStepByStep_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QString>("setup");
        QTest::addColumn<QString>("outcomes"); // Not run, Passed, Limited, Failed
        QTest::addColumn<QString>("says");
        const QString config = "SLURM_CONF=" + m_lab.path("amd/slurm.conf");
        // This computer may have Slurm's client installed.
        m_lab.run("lab-amd", "mkdir -p without-slurm && cd without-slurm && ln -sf /bin/* . && ln -sf /usr/bin/* . && "
                             "ls \"$(dirname \"$(type -P squeue)\")\" | xargs rm -f");
        const QString version =
            QString::fromLatin1(m_lab.run("lab-amd", "sinfo -V").out.trimmed().split(' ').last().left(5));
        QTest::newRow("all") << "lab-amd" << "" << "PPPPPP" << "Slurm " + version;
        QTest::newRow("no accounting") << "lab-nvidia" << "" << "PPPLPP" << "no accounting";
        QTest::newRow("restricted") << "lab-restricted" << "" << "PPPPLL" << "does not offer SFTP";
        QTest::newRow("set-up") << "lab-bare" << config + "\r\n" << "PPPPPP" << "Slurm " + version;
        QTest::newRow("failing set-up") << "lab-amd" << "modul load x" << "PLPPPP" << "modul: command not found";
        QTest::newRow("no Slurm") << "lab-amd" << "PATH=~/without-slurm" << "PPFNNN" << "module load slurm";
        QTest::newRow("missing slurm.conf")
            << "lab-amd" << "export SLURM_CONF=/gone/slurm.conf" << "PPFNNN" << "/gone/slurm.conf";
        QTest::newRow("wrong user") << "stranger@lab-amd" << "" << "PFNNNN" << "did not let stranger";
    }

    void checksAClusterStepByStep()
    {
        QFETCH(QString, host);
        QFETCH(QString, setup);
        QFETCH(QString, says);
        ClusterCheck check({m_lab.sshConfig()}, {"new", host, setup}, {});
        const bool isUsable = await(check.run());
        QString outcomes;
        QString said;
        for (int step = 0; step < ClusterCheck::StepCount; ++step) {
            outcomes += QString("N?PLF")[int(check.finding(ClusterCheck::Step(step)).outcome)];
            said += check.finding(ClusterCheck::Step(step)).text + u'\n';
        }
        QVERIFY2(said.contains(says), qPrintable(said));
        QTEST(outcomes, "outcomes");
        QCOMPARE(isUsable, !outcomes.contains(u'F'));
    }

    void neverGuessesHowAForgottenJobEnded_data() { bothClusters(); }
    void neverGuessesHowAForgottenJobEnded()
    {
        QFETCH(QString, host);
        const QString id = m_lab.sbatch(host, {"--hold"}, "echo last words; exit 3");
        jobOnceItIs(m_clusters.logIn(host), id, "PENDING");
        m_clusters.restart();
        const SlurmSetting forgetful(m_lab, host.section(u'-', 1), "MinJobAge=2");
        m_lab.run(host, "scontrol release " + id.toLatin1());
        EVENTUALLY(m_lab.run(host, "squeue -t all -j " + id.toLatin1()).err.contains("Invalid job id"));

        const ClusterPtr cluster = m_clusters.logIn(host);
        QCOMPARE(jobOnceItIs(cluster, id, "UNKNOWN").phase(), slurm::Phase::Unknown);
        const Job job = *await(cluster->jobs().lookUp(id));
        QCOMPARE(job.state, host == "lab-amd" ? u"FAILED"_s : u"UNKNOWN"_s);
        QCOMPARE(job.exitCode, host == "lab-amd" ? std::optional(3) : std::nullopt);
        QCOMPARE(logOf(cluster, job), "last words\n");
    }
};

QTEST_GUILESS_MAIN(TestQueue)
#include "tst_queue.moc"
