#include "commandline.h"
#include "environment/changerecords.h"
#include "history/pastsubmission.h"
#include "notebooks/recipe.h"
#include "services/clusterservices.h"

using namespace outrigger;
using namespace outrigger::test;
using cluster::ClusterPtr;
using Kind = slurm::Purpose::Kind;

/// Every kind of job goes through the submitter, and is afterwards known by its record and not by its name or id.
class TestPurposes : public QObject
{
    Q_OBJECT

    QByteArray shell(const QString& script) const { return m_lab.run("lab-amd", script.toUtf8()).out.trimmed(); }

    static health::CheckPlan planOf(int count, const QByteArrayList& options, const QByteArray& body = "true")
    {
        const QByteArray script = "#!/bin/bash\n" + body + "\necho 'The check ended with status 0.'\n";
        health::CheckPlan plan;
        for (int node = 0; node < count; ++node) {
            const QByteArray name = "nid00200" + QByteArray::number(node);
            const QByteArrayList own{"--job-name=outrigger-check-" + name, "--nodelist=" + name};
            plan.entries.append(health::CheckPlan::Entry{{QString::fromLatin1(name), 8, own + options, script}});
        }
        return plan;
    }

    /// Makes the controller lose its jobs, and give this id to the next.
    void reuse(const QByteArray& id) const
    {
        m_lab.control("stop", "amd/slurmctld");
        QDir state(m_lab.path("amd/state"));
        for (const QString& name : state.entryList({"job_state*"}))
            state.remove(name);
        const QString config = m_lab.path("amd/slurm.conf");
        writeFile(config, readFile(config) + "FirstJobId=" + id + '\n');
        // A submit time is in whole seconds.
        QTest::qWait(1000);
        m_lab.control("start", "amd/slurmctld");
    }

    Lab m_lab{{"--only", "amd"}};

private slots:
    void cleanup()
    {
        shell("scancel --me; rm -rf ran asked .outrigger/chores");
        EVENTUALLY_EQUAL(shell("squeue -h --me"), "");
    }

    void aUsersJobThatIsNamedLikeOursIsTheUsers()
    {
        CommandLine cli(m_lab, "lab-amd");
        QStringList ids{cli.submit("--hold -J outrigger-jupyter -o .outrigger/notebooks/outrigger-%j.log", "true")};
        for (const QByteArray name : {"outrigger-jupyter", "outrigger-check-nid002000", "outrigger-setup"})
            ids << cli.submit("--hold -J " + name, "true") << m_lab.sbatch("lab-amd", {"--hold", "-J", name}, "true");
        const ClusterPtr cluster = cli.app();
        for (const QString& id : std::as_const(ids))
            QCOMPARE(jobOnceItIs(cluster, id, "PENDING").purpose.kind, Kind::Script);
        QCOMPARE(notebooks::notebookJobsIn(*cluster->jobs().snapshot()), QStringList());
        VERIFY_OK(await(cluster->avoided().add({"nid002001"}, {})));
        QCOMPARE(await(cluster->avoided().updatesForWaitingJobs())->size(), ids.size());
    }

    void ourJobsStayOursWhenTheyAreRenamed()
    {
        CommandLine cli(m_lab, "lab-amd");
        ClusterPtr cluster = cli.app();
        const Result<QString> notebook =
            await(notebooks::submitNotebook(cluster, {"#!/bin/bash\n#SBATCH --hold\n\ntrue\n"}));
        VERIFY_OK(notebook);
        VERIFY_OK(await(environment::startChange(cluster, {"Nothing", "apply() { true; }"}, QByteArrayList{"--hold"})));
        VERIFY_OK(await(services::ClusterServices(cluster, cli.list()).checks().start(planOf(1, {"--hold"}))));
        shell("for id in $(squeue -h -o %i); do scontrol update job=$id name=mine; done");
        QCOMPARE(shell("squeue -h -o %j | xargs"), "mine mine mine");

        cluster.reset();
        cluster = cli.app();
        const slurm::Job job = jobOnceItIs(cluster, *notebook, "PENDING");
        QCOMPARE(notebooks::notebookJobsIn(*cluster->jobs().snapshot()), QStringList{*notebook});
        QCOMPARE(history::toSubmission(
                     *await(history::findPastSubmission(std::make_shared<history::JobHistory>(cluster), job)))
                     .purpose.kind,
                 Kind::Notebook);
        VERIFY_OK(await(cluster->avoided().add({"nid002001"}, {})));
        QCOMPARE(await(cluster->avoided().updatesForWaitingJobs())->size(), 2);
        VERIFY_OK(await(environment::cancelChange(cluster, await(environment::listChanges(cluster))->first())));
        QCOMPARE(cli.run("check", {"--cancel"}).exitCode, 0);
        QCOMPARE(shell("squeue -h -o %i"), notebook->toLatin1());
    }

    void anotherComputerCanCancelAWaitingChange()
    {
        CommandLine first(m_lab, "lab-amd");
        VERIFY_OK(
            await(environment::startChange(first.app(), {"Nothing", "apply() { true; }"}, QByteArrayList{"--hold"})));
        CommandLine second(m_lab, "lab-amd");
        const ClusterPtr cluster = second.app();
        VERIFY_OK(await(cluster->jobs().refresh()));
        const environment::ChangeRecord record = await(environment::listChanges(cluster))->first();
        QCOMPARE(record.job.toLatin1(), shell("squeue -h -o %i"));
        VERIFY_OK(await(environment::cancelChange(cluster, record)));
        QCOMPARE(shell("squeue -h"), "");
    }

    void cancellingSparesALaterJobWithTheSameId()
    {
        CommandLine cli(m_lab, "lab-amd");
        const ClusterPtr cluster = cli.app();
        health::FaultWatch faults(*cluster);
        health::CheckRunner runner(cluster, faults);
        VERIFY_OK(await(runner.start(planOf(1, {"--hold"}))));
        VERIFY_OK(await(environment::startChange(cluster, {"Nothing", "apply() { true; }"}, QByteArrayList{"--hold"})));
        VERIFY_OK(await(cluster->jobs().refresh()));
        const environment::ChangeRecord record = await(environment::listChanges(cluster))->first();
        const QString list = "squeue -h -o %i | sort -n | xargs";
        const QByteArray ids = shell(list);

        reuse(ids.split(' ').first());
        for (int count = 0; count < 2; ++count)
            m_lab.sbatch("lab-amd", {"--hold"}, "true");
        QCOMPARE(shell(list), ids);
        VERIFY_OK(await(environment::cancelChange(cluster, record)));
        VERIFY_OK(await(runner.cancel()));
        QVERIFY(!runner.progress().isRunning());
        QCOMPARE(shell(list), ids);
    }

    void twoCopiesOfTheAppSubmitEachCheckOnce()
    {
        CommandLine cli(m_lab, "lab-amd", "export SBATCH_ARRAY_INX=1-3");
        const ClusterPtr cluster = cli.app();
        health::CheckPlan plan = planOf(4, {}, "echo $SLURMD_NODENAME >>ran");
        plan.mostQueued = 2;
        shell("mkdir -p -m 700 .outrigger .outrigger/checks");
        VERIFY_OK(await(health::CheckLedger(cluster->store(), cluster->id()).add("bothcopies", plan)));
        auto first = cli.start("check", {"--resume"});
        auto second = cli.start("check", {"--resume"});
        VERIFY_OK(await(std::move(first)));
        VERIFY_OK(await(std::move(second)));
        QCOMPARE(shell("sort ran | xargs"), "nid002000 nid002001 nid002002 nid002003");
    }

    void aCheckThatNeverReachedSlurmIsSentAfterARestart()
    {
        CommandLine cli(m_lab, "lab-amd");
        const ClusterPtr cluster = cli.app();
        const health::CheckLedger ledger(cluster->store(), cluster->id());
        shell("mkdir -p -m 700 .outrigger .outrigger/checks");
        VERIFY_OK(await(ledger.add("neverthere", planOf(1, {}, "echo once >>ran"))));
        const cluster::SubmissionRecord interrupted{"interrupted",
                                                    cluster::SubmissionRecord::State::Sending,
                                                    QDateTime::currentMSecsSinceEpoch(),
                                                    cluster->connection().facts().stateFolder,
                                                    {.purpose = await(ledger.ofOpenSeries())->first().purpose()}};
        QVERIFY(*await(cluster->submitter().ledger().add(interrupted)));
        cli.run("check", {"--resume"});
        QCOMPARE(shell("cat ran"), "once");
    }

    void unfinishedChecksOfTheFirstReleaseGoOn()
    {
        const QByteArray script = "echo $SLURMD_NODENAME >>ran; echo 'The check ended with status 0.'";
        const QByteArray log =
            shell("mkdir -p -m 700 .outrigger .outrigger/checks; echo ~/.outrigger/checks/unfinished-");
        const auto sent = [&](const QByteArray& node, const QByteArray& id) {
            return m_lab.sbatch("lab-amd",
                                {"--hold", "-w", node, "-Joutrigger-check-" + node, "-o" + log + id + ".out"}, script);
        };
        const QString queued = sent("nid002001", "2");
        const QString sending = sent("nid002002", "3");
        const QTemporaryDir data;
        writeFile(data.filePath("outrigger.sqlite"), readFile(sourcePath("tests/history/releases/d42bc39.sqlite")));
        {
            QSqlDatabase old = QSqlDatabase::addDatabase("QSQLITE", "unfinished");
            old.setDatabaseName(data.filePath("outrigger.sqlite"));
            QVERIFY(old.open());
            QSqlQuery insert(old);
            insert.prepare(
                "INSERT INTO node_checks (id, cluster, sweep, node, state, changed_at, expires_at, "
                "most_queued, node_gpus, options, script, job) SELECT column1, cluster, 'unfinished', "
                "column2, column3, unixepoch(), unixepoch() + 3600, 4, 8, '--nodelist=' || column2, ?, column4 "
                "FROM node_checks, (VALUES (2, 'nid002001', 'queued', ?), (3, 'nid002002', 'sending', NULL), "
                "(4, 'nid002003', 'planned', NULL))");
            insert.addBindValue(QByteArray("#!/bin/bash\n" + script + '\n'));
            insert.addBindValue(queued.toLongLong());
            QVERIFY(insert.exec());
            old.close();
        }
        auto resumed = runLocal(
            programPath("outrigger-cli"),
            {"--ssh-config", m_lab.sshConfig(), "--data-dir", data.path(), "check", "lab-amd", "--resume", "--json"},
            {}, 3min);
        shell("scontrol release " + queued + u',' + sending);
        const QJsonArray results = QJsonDocument::fromJson(await(std::move(resumed))->out).array();
        QCOMPARE(results.size(), 3);
        QCOMPARE(results.at(0)[u"job"].toString(), queued);
        for (const QJsonValue result : results)
            QVERIFY(result[u"detail"].toString().contains("ended without a verdict"));
        QCOMPARE(shell("sort ran | xargs"), "nid002001 nid002002 nid002003");
    }

    void aSubmissionListsTheNodesOnce()
    {
        const CommandLine cli(m_lab, "lab-amd", "sinfo() { echo \"$*\" >>~/asked; command sinfo \"$@\"; }");
        cli.run("avoid", {"--add", "nid002001"});
        shell(": >asked");
        // The cost of whole nodes depends on what they hold.
        const QString id = cli.submit("--hold --exclusive -N2", "true");
        QCOMPARE(shell("squeue -h -o %x -j " + id), "nid002001");
        QCOMPARE(shell("grep -vc -e --version asked"), "1");
    }
};

QTEST_GUILESS_MAIN(TestPurposes)
#include "tst_purposes.moc"
