#include "health/support.h"
#include "support/lab.h"
#include "support/slurmversion.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace outrigger;
using namespace outrigger::test;

/// The nodes, check and avoid commands against the lab.
class TestCheckCommands : public QObject
{
    Q_OBJECT

    Output cli(const QStringList& arguments) const
    {
        const QStringList command{"SSH_ASKPASS=false", "SSH_ASKPASS_REQUIRE=force", programPath("outrigger-cli"),
                                  "--ssh-config",      m_lab.sshConfig(),           "--data-dir",
                                  m_data.path()};
        return *await(runLocal("env", command + arguments, {}, 400s));
    }

    static QJsonArray listIn(const Output& output) { return QJsonDocument::fromJson(output.out).array(); }

    static QString column(const Output& output, const QString& field)
    {
        QStringList values;
        for (const QJsonValue row : listIn(output))
            values.append(row[field].toVariant().toString());
        return values.join(u' ');
    }

    static QList<QJsonValue> checksWith(const QJsonValue& node, const QString& outcome)
    {
        QList<QJsonValue> found;
        for (const QJsonValue check : node[u"checks"].toArray()) {
            if (check[u"outcome"].toString() == outcome)
                found.append(check);
        }
        return found;
    }

    QByteArray amd(const QByteArray& script) const { return m_lab.run("lab-amd", script).out.trimmed(); }

    Output submit(const QByteArray& directives) const
    {
        writeFile(m_data.filePath("job.sh"), "#!/bin/bash\n#SBATCH --hold\n" + directives + "\ntrue\n");
        return cli({"submit", "lab-amd", m_data.filePath("job.sh")});
    }

    QByteArray excludedOf(const Output& submitted) const
    {
        return amd("squeue -h -o %x -j " + submitted.out.trimmed());
    }

    /// Runs a job past Outrigger, on the next free GPUs of the node with the faulty one.
    QString startOnFaultyNode(const QByteArray& request) const
    {
        const QString job =
            m_lab.sbatch("lab-amd", {"-w", "nid002002", request}, "until [ -e finish ]; do sleep 0.2; done");
        if (!QTest::qWaitFor([&] { return amd("squeue -h -o %T -j " + job.toLatin1()) == "RUNNING"; }, patience))
            qFatal("The job did not start");
        return job;
    }

    static QString markOf(const Output& output, const QString& job)
    {
        for (const QJsonValue row : listIn(output)) {
            if (row[u"id"].toString() == job)
                return row[u"gpuFault"][u"detail"].toString("none");
        }
        return "not listed";
    }

    /// Gives this test the data of a user who avoided nid002001 and then checked three nodes. The check runs once.
    void startWithFoundFaults()
    {
        const auto copy = [](const QTemporaryDir& from, const QTemporaryDir& to) {
            if (await(runLocal("cp", {"-a", from.filePath("."), to.path()})).valueOr({1}).exitCode != 0)
                qFatal("Could not copy the data folder");
        };
        if (m_firstCheck) {
            copy(m_dataAfterFirstCheck, m_data);
            return;
        }
        cli({"avoid", "lab-amd", "--add", "nid002001"});
        const Output output = cli({"check", "lab-amd", "--nodes", "nid00[2000-2002],retired", "--json"});
        m_firstCheck =
            FirstCheck{output, amd("ls .outrigger/checks; ls .outrigger/probe/builds | grep -c outrigger-probe")};
        copy(m_data, m_dataAfterFirstCheck);
    }

    struct FirstCheck
    {
        Output output;
        QByteArray filesLeft; ///< The names of its result files, and the number of the probe's builds.
    };

    Lab m_lab;
    QTemporaryDir m_data;
    QTemporaryDir m_dataAfterFirstCheck;
    std::optional<FirstCheck> m_firstCheck;

private slots:
    void init() { m_data = QTemporaryDir(); }

    void cleanup()
    {
        m_lab.cancelJobs("lab-amd");
        amd("rm -rf .outrigger/checks/*");
    }

    void listsEachNodeOnce()
    {
        const QString job = m_lab.sbatch("lab-amd", {"-w", "nid002003", "--gres=gpu:3"}, "sleep 600");
        EVENTUALLY_EQUAL(amd("squeue -h -o %T -j " + job.toLatin1()), "RUNNING");
        const Output nodes = cli({"nodes", "lab-amd", "--json"});
        QCOMPARE(column(nodes, "name"), "nid002000 nid002001 nid002002 nid002003");
        QCOMPARE(column(nodes, "state"), "idle idle idle mixed");
        QCOMPARE(column(nodes, "gpusUsed"), "0 0 0 3");
        QCOMPARE(column(cli({"nodes", "lab-nvidia", "--json"}), "gpus"), "4 8");
    }

    void reachesANodeThroughAHiddenPartition()
    {
        const QStringList plan{"check", "lab-nvidia", "--nodes", "gpu001", "--dry-run", "--json"};
        const QByteArray setNodes = "../as-administrator scontrol update partition=gpuq nodes=";
        QCOMPARE(column(cli(plan), "partition"), "gpuq");
        const auto restore = qScopeGuard([&] { m_lab.run("lab-nvidia", setNodes + "gpu001,gpu002"); });
        m_lab.run("lab-nvidia", setNodes + "gpu002");
        QCOMPARE(column(cli({"nodes", "lab-nvidia", "--json"}), "name"), "gpu001 gpu002");
        QCOMPARE(column(cli(plan), "partition"), "owners");
    }

    void submitsNothingUnasked()
    {
        const QByteArray before = amd("sbatch --parsable --hold --wrap true");
        const Output costly = cli({"check", "lab-amd", "--partition", "gpu", "--soak", "3600"});
        QCOMPARE(costly.exitCode, 3);
        QVERIFY2(costly.err.contains("34.7 GPU-hours") && costly.err.contains("--yes"), costly.err);
        QCOMPARE(cli({"check", "lab-amd", "--nodes", "nid[1-"}).exitCode, 2);
        QCOMPARE(cli({"check", "lab-amd", "--nodes", "nid002000", "--soak", "soon"}).exitCode, 2);
        QCOMPARE(column(cli({"check", "lab-amd", "--idle", "--dry-run", "--json"}), "gpusReached"), "8 8 8 8");
        QCOMPARE(amd("squeue -h -t all -o %A | sort -n | tail -n 1"), before);
    }

    void buildsTheProbeAndFindsBothBadNodes()
    {
        startWithFoundFaults();
        const auto& [output, filesLeft] = m_firstCheck.value();
        QVERIFY2(output.exitCode == 1, output.err + output.out);
        QCOMPARE(column(output, "verdict"), "no-fault-found fault fault incomplete");
        QCOMPARE(column(output, "gpusChecked"), "8 8 8 0");
        QCOMPARE(column(output, "emulated"), "true true true false");
        const QList<QJsonValue> environment = checksWith(listIn(output).at(1), "fail");
        QCOMPARE(environment.size(), 1);
        QCOMPARE(environment[0][u"name"].toString(), "miopen");
        const QList<QJsonValue> hardware = checksWith(listIn(output).at(2), "fail");
        QCOMPARE(hardware.size(), 1);
        QCOMPARE(hardware[0][u"name"].toString(), "matrix-fp16");
        QCOMPARE(hardware[0][u"slurmIndex"].toInt(), 5);
        QCOMPARE(filesLeft, "1");
        QCOMPARE(column(cli({"nodes", "lab-amd", "--json"}), "verdict"), "no-fault-found fault fault ");
    }

    void aCheckOfAnotherGpuClearsNothing()
    {
        startWithFoundFaults();
        const Output other = cli({"check", "lab-amd", "--nodes", "nid002002", "--gpus", "1"});
        QVERIFY2(other.exitCode == 0 && other.out.contains("Faulty GPU 5 of nid002002"), other.out);
        const QStringList last{"check", "lab-amd", "--nodes", "nid002002", "--last"};
        const Output text = cli(last);
        QCOMPARE(text.exitCode, 1);
        QVERIFY2(text.out.startsWith("nid002002: Fault.") && !text.out.contains("No fault found"), text.out);
        QCOMPARE(column(cli(last + QStringList{"--json"}), "verdict"), "fault");
        const Output avoided = cli({"avoid", "lab-amd", "--json"});
        QCOMPARE(column(avoided, "node"), "nid002001 nid002002");
        QCOMPARE(listIn(avoided).at(1)[u"fault"].toString(), "A check found GPU 5 faulty");
        QVERIFY(listIn(avoided).at(1)[u"expires"].isNull());
    }

    void marksTheJobsOnTheFaultyGpu()
    {
        startWithFoundFaults();
        // Other tests' jobs may have run on that GPU.
        const qsizetype markedBefore = cli({"history", "lab-amd", "--csv"}).out.count("faulty GPU");
        const QString beside = startOnFaultyNode("--gres=gpu:5");
        const QString onIt = startOnFaultyNode("--gres=gpu:1");
        const QString withoutGpu = startOnFaultyNode("--ntasks=1");
        const Output running = cli({"jobs", "lab-amd", "--json"});
        QCOMPARE(markOf(running, beside), "none");
        QCOMPARE(markOf(running, onIt), "Runs on faulty GPU 5 of nid002002 (emulated)");
        QCOMPARE(markOf(running, withoutGpu), "none");
        QCOMPARE(cli({"jobs", "lab-amd"}).out.count("faulty GPU"), 1);

        const QString unseen = startOnFaultyNode("--gres=gpu:1");
        amd("touch finish");
        EVENTUALLY_EQUAL(amd("squeue -h --me"), "");
        const Output ended = cli({"history", "lab-amd", "--json"});
        QCOMPARE(markOf(ended, beside), "none");
        QCOMPARE(markOf(ended, onIt), "Ran on faulty GPU 5 of nid002002 (emulated)");
        QCOMPARE(markOf(ended, withoutGpu), "none");
        QCOMPARE(markOf(ended, unseen), "May have run on faulty GPU 5 of nid002002 (emulated)");
        QCOMPARE(cli({"history", "lab-amd", "--csv", "--offline"}).out.count("faulty GPU"), markedBefore + 2);
        QCOMPARE(markOf(ended, listIn(m_firstCheck.value().output).at(2)[u"job"].toString()), "none");
        const Output diagnosed = cli({"diagnose", "lab-amd", onIt, "--json"});
        QCOMPARE(diagnosed.exitCode, 1);
        QCOMPARE(column(diagnosed, "rule"), "faulty-gpu");
        QCOMPARE(cli({"diagnose", "lab-amd", beside}).exitCode, 0);
    }

    void marksAJobThatLeftTheFaultyGpuUnseen()
    {
        startWithFoundFaults();
        const QByteArray job =
            m_lab.sbatch("lab-amd", {"-pgpu-dev", "-xnid002003", "--gres=gpu:8", "--requeue"}, "sleep 600").toLatin1();
        EVENTUALLY(amd("squeue -h -o %M -j " + job) >= "0:02");
        // Slurm 20.11 loses an attempt that is requeued before accounting has heard of it.
        EVENTUALLY_EQUAL(amd("sacct -nXP -o state -j " + job), "RUNNING");
        amd("scontrol requeuehold " + job);
        EVENTUALLY_EQUAL(amd("sacct -nXPD -o state -j " + job + " | xargs"), "REQUEUED PENDING");
        const Output diagnosed = cli({"diagnose", "lab-amd", QString::fromLatin1(job)});
        QVERIFY2(diagnosed.out.contains("An earlier attempt ran on faulty GPU 5"), diagnosed.out + diagnosed.err);
    }

    void aCheckThatEndedUnseenProtectsTheNextJob()
    {
        startWithFoundFaults();
        QCOMPARE(cli({"avoid", "lab-amd", "--remove", "nid002002"}).out, "nid002001\n");
        const Output overridden = submit("");
        QCOMPARE(excludedOf(overridden), "nid002001");
        cli({"check", "lab-amd", "--nodes", "nid002002", "--no-wait"});
        EVENTUALLY_EQUAL(amd("squeue -h -n outrigger-check-nid002002"), "");

        const Output next = submit("");
        QCOMPARE(excludedOf(next), "nid[002001-002002]");
        QVERIFY2(next.err.contains("outrigger-cli avoid lab-amd --update-waiting"), next.err);
        QCOMPARE(excludedOf(overridden), "nid002001");
        QCOMPARE(column(cli({"check", "lab-amd", "--resume", "--json"}), "verdict"), "fault");
    }

    void anExcludeFileIsJoinedToo()
    {
        startWithFoundFaults();
        amd("printf '# slow\\nnid002000\\n' >bad-nodes");
        QCOMPARE(excludedOf(submit("#SBATCH --exclude=./bad-nodes")), "nid[002000-002002]");
        QCOMPARE(submit("#SBATCH --exclude=./missing").exitCode, 3);
    }

    void aFailedSetUpIsNoPass_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("module") << QStringList{"--gpus", "1", "--setup", "module load missing; true"};
        QTest::newRow("list") << QStringList{"--environment-only", "--setup", "cd missing && true", "--setup", "true"};
        QTest::newRow("syntax") << QStringList{"--environment-only", "--setup", "echo 'open"};
        QTest::newRow("prefix") << QStringList{"--environment-only", "--prefix", "false; env"};
    }

    void aFailedSetUpIsNoPass()
    {
        QFETCH(QStringList, options);
        const Output output = cli(QStringList{"check", "lab-amd", "--nodes", "nid002000", "--json"} + options);
        QCOMPARE(output.exitCode, 3);
        QCOMPARE(checksWith(listIn(output).at(0), "could-not-run").value(0)[u"cause"].toString(), "setup-failed");
    }

    void theUsersFunctionsDoNotReachTheProbe()
    {
        const BrokenCommands broken(m_lab);
        const Output output = cli({"check", "lab-amd", "--nodes", "nid002000", "--environment-only", "--json"});
        QCOMPARE(column(output, "verdict"), "no-fault-found");
    }

    void removesOnlyItsOwnOldFiles()
    {
        const QString setup = "module load rocm; echo 'false; true' >rc; . ./rc; "
                              "basename \"$(squeue -h -j $SLURM_JOB_ID -O stdout:300)\" | xargs >log-name";
        const QStringList check{"check", "lab-amd", "--nodes", "nid002000", "--environment-only", "--setup", setup};
        QCOMPARE(cli(check).exitCode, 0);
        // Two folders of an older probe, one with a file of the user's in it, and a result that was left behind.
        amd("cd .outrigger; mkdir -p checks/sub probe/source-notes probe/source-0123456789ab\n"
            "touch checks/{thesis.txt,experiment-1.out,sub/data,$(<~/log-name)}\n"
            "touch probe/source-{notes,0123456789ab}/run.sh\n"
            "for text in a b; do\n"
            "    old=probe/source-$(printf 'run.sh\\0%s\\0END\\0' $text | sha256sum | cut -c1-12)\n"
            "    mkdir $old; printf $text >$old/run.sh\n"
            "done\n"
            "touch $old/.mine; find checks probe -exec touch -d '1 year ago' {} +");
        const QByteArray count = "find .outrigger/checks .outrigger/probe -type f | wc -l";
        const int before = amd(count).toInt();
        QCOMPARE(cli(check).exitCode, 0);
        QCOMPARE(amd("cd .outrigger/checks; find * -type f | sort | xargs"), "experiment-1.out sub/data thesis.txt");
        QCOMPARE(amd("find .outrigger/probe -name run.sh -size 1c -exec cat {} +"), "b");
        QCOMPARE(amd(count).toInt(), before - 2);
    }

    void theReportsCommandReproducesTheFault()
    {
        startWithFoundFaults();
        const QByteArray report = cli({"check", "lab-amd", "--nodes", "nid002002", "--last", "--report"}).out;
        QVERIFY2(report.contains("EMULATED") && report.contains("\"faultyUnits\":[3]"), report);
        const qsizetype start = report.indexOf("sbatch ");
        const QByteArray job = amd(report.mid(start, report.indexOf("\nMade by") - start)).split(' ').last();
        EVENTUALLY(amd("cat slurm-" + job + ".out").contains("The check ended with status 1"));
        const QByteArray seed = report.mid(report.indexOf("--seed ") + 7).split('\n').first();
        QVERIFY(amd("cat slurm-" + job + ".out").contains("\"seed\":" + seed));
    }

    void thePrivateCacheCuresMiopen()
    {
        const QStringList check{"check", "lab-amd", "--nodes", "nid002001", "--environment-only"};
        const Output before = cli(check);
        QCOMPARE(before.exitCode, 1);
        // The remedy as printed, but inside the lab's folder.
        const QByteArray remedy = before.out.mid(before.out.indexOf("miopen_cache=")).replace("/tmp/", "$TMPDIR/");
        QCOMPARE(cli(check + QStringList{"--setup", QString::fromUtf8(remedy)}).exitCode, 0);
    }

    void withoutAGpuItCouldNotRun()
    {
        if (QFile::exists("/dev/nvidiactl") || QFile::exists("/dev/kfd"))
            QSKIP("This machine has a GPU");
        if (slurmVersionOf(m_lab) < QVersionNumber(21, 8))
            QSKIP("This Slurm sets ROCm's variables on every node, and these have no driver to show their vendor");
        const Output output = cli({"check", "lab-nvidia", "--nodes", "gpu[001-002]", "--json"});
        QCOMPARE(output.exitCode, 3);
        QCOMPARE(column(output, "verdict"), "incomplete incomplete");
        QCOMPARE(column(output, "emulated"), "false false");
        QCOMPARE(checksWith(listIn(output).at(1), "could-not-run").value(0)[u"cause"].toString(), "no-gpu");
        for (const char* gpus : {"0", "1"}) {
            const Output environment = cli({"check", "lab-nvidia", "--nodes", "gpu001", "--environment-only", "--gpus",
                                            QString::fromLatin1(gpus)});
            QCOMPARE(environment.exitCode, 3);
            QVERIFY2(environment.out.contains("device is missing"), environment.out);
        }
    }

    void keepsToTheUsersLimitAndOutlivesTheCommand()
    {
        startWithFoundFaults();
        amd("../as-administrator sacctmgr -i modify qos normal set MaxSubmitJobsPerUser=2");
        const Output started = cli({"check", "lab-amd", "--partition", "gpu", "--environment-only", "--no-wait",
                                    "--setup", "echo $SLURMD_NODENAME >>ran"});
        QVERIFY2(started.err.contains("Your limits allow 2"), started.err);
        EVENTUALLY_EQUAL(amd("squeue -h --me; wc -l <ran"), "2");
        QCOMPARE(column(cli({"check", "lab-amd", "--resume", "--json"}), "verdict"),
                 "no-fault-found fault no-fault-found no-fault-found");
        QCOMPARE(amd("sort ran | xargs"), "nid002000 nid002001 nid002002 nid002003");
        amd("../as-administrator sacctmgr -i modify qos normal set MaxSubmitJobsPerUser=-1");
        // A look at the environment says nothing about the GPU.
        QCOMPARE(column(cli({"nodes", "lab-amd", "--json"}), "verdict"), "no-fault-found fault fault no-fault-found");
    }

    void aCheckCarriesItsConstraint()
    {
        amd("../as-administrator scontrol update nodename=nid002000 availablefeatures=gpu,big activefeatures=gpu,big");
        const QTemporaryDir data;
        const Output checked = cli({"--data-dir", data.path(), "check", "lab-amd", "--nodes", "nid[002000,002003]",
                                    "--constraint", "gpu&big", "--environment-only"});
        QVERIFY2(checked.err.contains("nid002003. It lacks the feature gpu"), checked.err);
        QCOMPARE(amd("squeue -h -t all -o '%N %f %T' | grep big"), "nid002000 gpu&big COMPLETED");
    }

    void cancelsOnlyItsOwnJobs()
    {
        const QString blocker = m_lab.sbatch("lab-amd", {"-N4", "--gres=gpu:8"}, "sleep 600");
        EVENTUALLY_EQUAL(amd("squeue -h -o %T -j " + blocker.toLatin1()), "RUNNING");
        cli({"check", "lab-amd", "--partition", "gpu", "--max-queued", "3", "--no-wait"});
        QCOMPARE(amd("squeue -h -t pending -O deadline,timelimit | grep -c 'T.* 5:00'"), "3");
        QCOMPARE(cli({"check", "lab-amd", "--cancel"}).exitCode, 0);
        QCOMPARE(amd("squeue -h -o %i"), blocker.toLatin1());
        QCOMPARE(cli({"check", "lab-amd", "--resume", "--json"}).out.simplified(), "[ ]");
    }

    void saysWhyAJobGaveNoResult()
    {
        const Output refused = cli({"check", "lab-amd", "--partition", "gpu", "--account", "nobody", "--json"});
        QCOMPARE(refused.exitCode, 3);
        QCOMPARE(column(refused, "detail").count("Invalid account"), 4);
        QCOMPARE(column(refused, "detail").count("The checks stopped"), 1);
        cli({"check", "lab-amd", "--nodes", "nid002003", "--setup", "exit 7", "--no-wait"});
        EVENTUALLY_EQUAL(amd("squeue -h --me"), "");
        // A reading of the queue counts only from the second after the submission.
        QTest::qWait(1000);
        QVERIFY(column(cli({"check", "lab-amd", "--resume", "--json"}), "detail").contains("FAILED"));
    }

    void submissionsStayOffAvoidedNodes()
    {
        startWithFoundFaults();
        cli({"avoid", "lab-amd", "--remove", "nid002002"});
        const Output waiting = submit("#SBATCH --exclude=nid002000");
        QCOMPARE(excludedOf(waiting), "nid[002000-002001]");
        QVERIFY(waiting.err.contains("--exclude=nid[002000-002001]"));
        const Output stranded = submit("#SBATCH -p gpu-dev -N 2");

        const Output list = cli({"avoid", "lab-amd", "--add", "nid002002,retired", "--update-waiting"});
        QCOMPARE(list.out, "nid[002001-002002],retired\n");
        QCOMPARE(excludedOf(waiting), "nid[002000-002002]");
        QCOMPARE(excludedOf(stranded), "nid002001");
        QCOMPARE(cli({"avoid", "lab-amd", "--known"}).out, "nid[002001-002002]\n");

        const Output named = submit("#SBATCH --nodelist=nid002002");
        QCOMPARE(excludedOf(named), "nid002001");
        QVERIFY2(named.err.contains("Warning") && named.err.contains("retired"), named.err);
        const Output tooFew = submit("#SBATCH --nodes=3");
        QVERIFY2(tooFew.exitCode == 3 && tooFew.err.contains("too few nodes"), tooFew.err);

        QCOMPARE(cli({"avoid", "lab-amd", "--remove", "nid[002001-002002]"}).out, "retired\n");
        QCOMPARE(submit("#SBATCH --exclude=retired").exitCode, 0);
    }
};

QTEST_GUILESS_MAIN(TestCheckCommands)
#include "tst_checkcommands.moc"
