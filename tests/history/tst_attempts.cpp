#include "commandline.h"
#include "diagnosis/diagnosisstore.h"
#include "history/jobhistory.h"
#include "support/slurmversion.h"

using namespace outrigger;
using namespace outrigger::test;

/// Requeued jobs, and what accounting does and does not tell, on real Slurm.
class TestAttempts : public QObject
{
    Q_OBJECT

    static QStringList statesOf(const QJsonValue& job)
    {
        QStringList states;
        for (const QJsonValue attempt : job["attempts"].toArray())
            states.append(attempt["state"].toString());
        return states;
    }

    static constexpr auto firstAttemptWaits = "((SLURM_RESTART_COUNT)) && sleep 1 || sleep 600";

    Lab m_lab{{"--query-days", "7"}};

private slots:
    void cleanup()
    {
        for (const char* host : {"lab-amd", "lab-nvidia"})
            m_lab.run(QString::fromLatin1(host), "scancel --me");
    }

    void everyAttemptIsBilled()
    {
        const CommandLine cli(m_lab, "lab-amd");
        const QString id = m_lab.sbatch("lab-amd", {"-Jlegs", "--gpus=8", "--requeue"}, firstAttemptWaits);
        EVENTUALLY(cli.shell("squeue -h -o %M -j " + id) >= "0:03");
        EVENTUALLY_EQUAL(cli.accountedStates(id), "RUNNING");
        cli.shell("scontrol requeue " + id);
        EVENTUALLY_EQUAL(cli.accountedStates(id), "REQUEUED COMPLETED");

        const int seconds = cli.shell("sacct -nXD -o elapsedraw -j " + id + " | awk '{s += $1} END {print s}'").toInt();
        const QJsonArray jobs = cli.history({"--name", "legs"});
        QCOMPARE(jobs.size(), 1);
        QCOMPARE(statesOf(jobs[0]), QStringList({"REQUEUED", "COMPLETED"}));
        QCOMPARE(jobs[0]["secondsUsed"].toInt(), seconds);
        QCOMPARE(qRound(jobs[0]["gpuHours"].toDouble() * 3600), 8 * seconds);
        QCOMPARE(cli.history({"--name", "legs", "--offline"}), jobs);
    }

    void anAttemptCountsThoughTheNextNeverStarted()
    {
        const CommandLine cli(m_lab, "lab-amd");
        const QString id = m_lab.sbatch("lab-amd", {"-Jgiven-up", "--gpus=1", "--requeue"}, "sleep 600");
        EVENTUALLY(cli.shell("squeue -h -o %M -j " + id) >= "0:02");
        // Slurm 20.11 loses an attempt that is requeued before accounting has heard of it.
        EVENTUALLY_EQUAL(cli.accountedStates(id), "RUNNING");
        cli.shell("scontrol requeuehold " + id);
        EVENTUALLY_EQUAL(cli.stateOf(id), "PENDING");
        cli.shell("scancel " + id);
        EVENTUALLY_EQUAL(cli.accountedStates(id), "REQUEUED CANCELLED");

        // Accounting alone, as when Slurm has forgotten the job.
        CommandLine fresh(m_lab, "lab-amd");
        const cluster::ClusterPtr cluster = fresh.app();
        history::JobHistory jobHistory(cluster);
        VERIFY_OK(await(jobHistory.refresh(1)));
        const history::Records records = jobHistory.historySnapshot().records();
        const auto record = std::ranges::find(records, id, [](const history::Record& each) { return each.job.id; });
        QVERIFY(record != records.end());
        QCOMPARE(record->job.state, "CANCELLED");
        QVERIFY(record->gpuHours() >= 2.0 / 3600);
    }

    void withoutAccountingTheQueueGivesTheAttempts()
    {
        const CommandLine cli(m_lab, "lab-nvidia");
        const QString id = cli.submit("-J watched --gres=gpu:1 --requeue", firstAttemptWaits);
        EVENTUALLY(cli.run("jobs").out.contains("RUNNING"));
        cli.shell("scontrol requeue " + id);
        EVENTUALLY_EQUAL(cli.stateOf(id), "COMPLETED");
        const QJsonArray jobs = cli.history({"--name", "watched"});
        QCOMPARE(jobs.size(), 1);
        QCOMPARE(statesOf(jobs[0]), QStringList({"REQUEUED", "COMPLETED"}));
    }

    void nodeFailuresInEarlierAttemptsPointAtTheNode()
    {
        CommandLine cli(m_lab, "lab-amd");
        const cluster::ClusterPtr cluster = cli.app();
        diagnosis::DiagnosisStore diagnosisStore(std::make_shared<history::JobHistory>(cluster), {});
        bool isLoaded = false;
        connect(&diagnosisStore, &diagnosis::DiagnosisStore::examined, this, [&] { isLoaded = true; });
        diagnosisStore.load();
        EVENTUALLY(isLoaded);
        history::Record record{.job = {.state = "COMPLETED", .name = "train", .endTime = 900, .nodeList = "n2"}};
        record.job.earlierAttempts = {{.state = "NODE_FAIL", .endTime = 500, .nodeList = "n1"}};
        const QList<diagnosis::Suspects> suspects = diagnosisStore.reports().suspects({record, record});
        QCOMPARE(suspects.size(), 1);
        QCOMPARE(suspects.first().failuresByNode, (QMap<QString, int>{{"n1", 2}}));
    }

    void followingKeepsTheNewAttemptsFirstLines()
    {
        const CommandLine cli(m_lab, "lab-amd");
        // The second attempt prints more at once than the first did in all.
        const QString id = cli.submit("--requeue", "if ((SLURM_RESTART_COUNT)); then seq -f 'second %g' 99; "
                                                   "else echo first; scontrol requeue $SLURM_JOB_ID; sleep 600; fi");
        const Output followed = cli.run("log", {id, "--follow"});
        QCOMPARE(followed.exitCode, 0);
        QVERIFY2(followed.out.startsWith("first\n"), followed.out);
        QVERIFY2(followed.out.endsWith('\n' + cli.shell("seq -f 'second %g' 99") + '\n'), followed.out);
    }

    void anAnswerThatIsNoListEndsNothing_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::newRow("empty") << ":";
        QTest::newRow("a notice") << "echo Too many requests";
    }

    void anAnswerThatIsNoListEndsNothing()
    {
        QFETCH(QString, answer);
        const QString wrapper = "%1() { if rm ~/%1.odd 2>/dev/null; then " + answer + "; else command %1 \"$@\"; fi; }";
        CommandLine cli(m_lab, "lab-amd", wrapper.arg("squeue") + "; " + wrapper.arg("sacct"));
        const QString id = cli.submit("-J steady", "sleep 600");
        const cluster::ClusterPtr cluster = cli.app();
        QCOMPARE(jobOnceItIs(cluster, id, "RUNNING").state, "RUNNING");
        cli.shell("touch squeue.odd sacct.odd");
        QVERIFY(!await(cluster->jobs().refresh()));
        QCOMPARE(cluster->jobs().snapshot()->find(id)->state, "RUNNING");
        QVERIFY(!await(history::JobHistory(cluster).refresh(1)));
    }

    void oneEmptyAnswerDoesNotEndFollowing()
    {
        // The first call is the login's, the second finds the job, and the third is the first while following.
        const CommandLine cli(
            m_lab, "lab-amd",
            "squeue() { if [ -e ~/calls ]; then echo >>~/calls; [ $(wc -l <~/calls) != 3 ] || return 0; fi; "
            "command squeue \"$@\"; }");
        const QString id = cli.submit("-J followed", "echo one; until [ $(cat calls | wc -l) -ge 3 ]; do sleep 0.2; "
                                                     "done 2>/dev/null; sleep 3; echo two");
        EVENTUALLY_EQUAL(cli.stateOf(id), "RUNNING");
        cli.shell("touch calls");
        QCOMPARE(cli.run("log", {id, "--follow"}).out, "one\ntwo\n");
    }

    void aFailedQuestionAboutPrivacyIsAskedAgain()
    {
        CommandLine cli(m_lab, "lab-nvidia",
                        "scontrol() { if rm ~/refuse 2>/dev/null; then return 1; fi; "
                        "command scontrol \"$@\" | sed 's/^PrivateData.*/PrivateData = jobs/'; }");
        const cluster::ClusterPtr cluster = cli.app();
        cli.shell("touch refuse");
        cluster->jobs().setEveryoneWanted(true);
        VERIFY_OK(await(cluster->jobs().refresh()));
        QVERIFY(!cluster->jobs().snapshot()->areOthersHidden);
        VERIFY_OK(await(cluster->jobs().refresh()));
        QVERIFY(cluster->jobs().snapshot()->areOthersHidden);
    }

    void aLongPeriodIsAskedForInPieces()
    {
        CommandLine cli(m_lab, "lab-amd");
        QVERIFY(m_lab.run("lab-amd", "sacct -S now-8days -E now").err.contains("Too wide"));
        const QString id = m_lab.sbatch("lab-amd", {"-Jrecent"}, "true");
        EVENTUALLY_EQUAL(cli.accountedStates(id), "COMPLETED");
        const cluster::ClusterPtr cluster = cli.app();
        history::JobHistory jobHistory(cluster);
        VERIFY_OK(await(jobHistory.refresh(31)));
        QVERIFY(jobHistory.historySnapshot().accounted.contains(id));

        // The pieces that Slurm took reach from now to the start without a gap.
        const CommandLine noted(m_lab, "lab-amd",
                                "sacct() { command sacct \"$@\" 2>&1 | grep -q 'Too wide' || "
                                "echo \"${@: -2}\" >>~/pieces; command sacct \"$@\"; }");
        QCOMPARE(noted.run("history").err, QByteArray());
        QByteArray reached = "now";
        for (const QByteArray& piece : noted.shell("grep starttime pieces").split('\n')) {
            QCOMPARE(piece.split('=').last(), reached);
            reached = piece.split(' ').first().split('=').last();
        }
        QCOMPARE(reached, "now-31days");
    }

    void aHighExitCodeIsNotTakenForALowOne()
    {
        CommandLine cli(m_lab, "lab-amd");
        const QString id = m_lab.sbatch("lab-amd", {"-Jhigh"}, "exit 255");
        EVENTUALLY_EQUAL(cli.accountedStates(id), "FAILED");

        // Accounting alone, since this one has not read the queue.
        const cluster::ClusterPtr cluster = cli.app();
        const Result<slurm::Job> job = await(cluster->jobs().lookUp(id));
        VERIFY_OK(job);
        const diagnosis::JobFinding cause =
            await(diagnosis::DiagnosisStore(std::make_shared<history::JobHistory>(cluster), {}).examine(*job))
                .findings.value(0);
        const bool isAmbiguous = slurmVersionOf(m_lab) < QVersionNumber(25, 11);
        QCOMPARE(cause.title, QString::fromLatin1(isAmbiguous ? "The job ended with exit code 127 or 255"
                                                              : "The job ended with exit code 255"));
        QVERIFY(!cause.explanation.contains("not found"));

        const QJsonValue both = cli.history({"--name", "high"}).at(0);
        QCOMPARE(both["exitCode"].toInt(), 255);
        QVERIFY(both["otherExitCode"].isNull());
    }

    void aLongHistoryIsListedWhole()
    {
        CommandLine cli(m_lab, "lab-amd");
        const cluster::ClusterPtr cluster = cli.app();
        // The oldest job of each table is the one that lies beyond what is loaded at the start.
        VERIFY_OK(await(cluster->store().write([id = cluster->id()](store::Database& database) {
            const QString numbers = "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < ?) ";
            const qint64 start = QDateTime::currentSecsSinceEpoch() - 200'000;
            database.run(numbers
                             + "INSERT INTO accounted_jobs (cluster, id, first_submit_time, state, name, end_time) "
                               "SELECT ?, 1000000 + i, 0, 'COMPLETED', iif(i, 'other', 'oldest'), ? + i FROM n",
                         {100'000, id, start});
            database.run(numbers
                             + "INSERT INTO jobs (cluster, id, group_id, is_active, first_submit_time, state, name, "
                               "seen_at) SELECT ?, 2000000 + i, 2000000 + i, 0, 0, 'COMPLETED', "
                               "iif(i, 'other', 'oldest'), ? + i FROM n",
                         {cluster::JobArchive::mostLoaded, id, start});
        })));
        QCOMPARE(cli.history({"--offline", "--name", "oldest"}).size(), 2);
    }
};

QTEST_GUILESS_MAIN(TestAttempts)
#include "tst_attempts.moc"
