#include "health/support.h"
#include "support/lab.h"
#include "support/projectfolder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace outrigger;
using namespace outrigger::test;

/// The guard in real jobs. No Outrigger runs while they do. A job with all 8 GPUs in gpu-dev starts on nid002002, whose
/// GPU 5 is faulty.
class TestGuard : public QObject
{
    Q_OBJECT

    static constexpr const char* onTheBadNode = "-p gpu-dev --gres=gpu:8";

    Output cli(const QStringList& arguments) const
    {
        const QStringList options{"--ssh-config", m_lab.sshConfig(), "--data-dir", m_data.path()};
        return *await(runLocal(programPath("outrigger-cli"), options + arguments, {}, 400s));
    }

    QByteArray amd(const QByteArray& script) const { return m_lab.run("lab-amd", script).out.trimmed(); }

    QByteArray submitText(const QByteArray& text, const QStringList& options) const
    {
        writeFile(m_data.filePath("job.sh"), text);
        const Output output = cli(QStringList{"submit", "lab-amd", m_data.filePath("job.sh")} + options);
        if (output.exitCode != 0)
            qFatal("Not submitted: %s", output.err.constData());
        return output.out.trimmed();
    }

    QByteArray submit(const QByteArray& request, const QByteArray& body = "echo ran on $SLURM_JOB_NODELIST") const
    {
        return submitText("#!/bin/bash\n#SBATCH --time=5 " + request + '\n' + body + '\n', {"--guard"});
    }

    /// Waits for the job's end.
    QByteArray logOf(const QByteArray& job) const
    {
        amd("for _ in {1..400}; do [[ $(squeue -h -j " + job + ") ]] || break; sleep 0.5; done");
        return amd("cat slurm-" + job + "*.out");
    }

    QByteArray stateOf(const QByteArray& job, const QByteArray& fields) const
    {
        return amd("squeue -h -t all -j " + job + " " + fields).simplified();
    }

    QJsonObject listed(const QByteArray& job) const
    {
        for (const QJsonValue row : QJsonDocument::fromJson(cli({"history", "lab-amd", "--json"}).out).array()) {
            if (row[u"id"].toString() == QLatin1String(job))
                return row.toObject();
        }
        return {};
    }

    QString storyOf(const QByteArray& job) const
    {
        QStringList parts;
        for (const QJsonValue result : listed(job)["guard"].toArray())
            parts.append(result[u"detail"].toString().simplified());
        return parts.join("; ");
    }

    QString nodeField(const QString& node, const QString& field) const
    {
        for (const QJsonValue row : QJsonDocument::fromJson(cli({"nodes", "lab-amd", "--json"}).out).array()) {
            if (row[u"name"].toString() == node)
                return row[field].toVariant().toString();
        }
        return "not listed";
    }

    void setLoginVariables(const QByteArray& words) const
    {
        amd("sed -i /OUTRIGGER_/d .bashrc; echo export " + words + " >>.bashrc");
    }

    Lab m_lab{{"--only", "amd"}};
    QTemporaryDir m_data;

private slots:
    void initTestCase()
    {
        QVERIFY(QFile::copy(emulatedProbe(), m_lab.path("amd/home/probe")));
        amd("../as-administrator scontrol update nodename=nid002002 availablefeatures=big activefeatures=big");
    }

    void init()
    {
        m_data = QTemporaryDir();
        m_lab.cancelJobs("lab-amd");
        amd("rm -rf .outrigger; until [[ $(sinfo -h -o %T -p gpu) == idle ]]; do sleep 0.2; done");
        setLoginVariables("OUTRIGGER_PROBE_BINARY=$HOME/probe");
    }

    void aJobLeavesTheFaultyNodeAndLaterJobsKeepOffIt()
    {
        const QByteArray job =
            submit(onTheBadNode, "echo ran on $SLURM_JOB_NODELIST, restart ${SLURM_RESTART_COUNT-none}");
        const QByteArray waiter =
            m_lab.sbatch("lab-amd", {"-d", "afterany:" + job}, "cat slurm-" + job + ".out").toLatin1();
        const QByteArray log = logOf(job);
        QVERIFY2(log.startsWith("Outrigger: this job was moved here. GPU 5 of nid002002: "), log);
        QVERIFY2(log.endsWith("\nran on nid002003, restart none"), log);
        QCOMPARE(stateOf(job, "-o '%T %x'"), "COMPLETED nid002002");
        QCOMPARE(logOf(waiter), log);

        // This one gets a sound GPU of that node, and comes from a terminal.
        const QByteArray line = "eval \"$(bash -p ~/.outrigger/guard/guard.sh)\"\necho ran on $SLURM_JOB_NODELIST";
        const QByteArrayList small{"-p", "gpu-dev", "--gres=gpu:1"};
        const QByteArray later = m_lab.sbatch("lab-amd", small, line).toLatin1();
        QVERIFY(logOf(later).endsWith("\nran on nid002003"));

        EVENTUALLY_EQUAL(storyOf(job), "Moved from nid002002: GPU 5 gave wrong results (emulated); "
                                       "8 GPUs checked before the start (emulated)");
        EVENTUALLY(storyOf(later).startsWith("Moved from nid002002: an earlier job had found a faulty GPU there"));
        QVERIFY(listed(job)["gpuFault"].isNull());
        QCOMPARE(nodeField("nid002002", "verdict") + nodeField("nid002003", "gpusChecked"), "fault8");
        QCOMPARE(cli({"avoid", "lab-amd"}).out.trimmed(), "nid002002");
        QVERIFY(cli({"check", "lab-amd", "--nodes", "nid002002", "--last", "--report"}).out.contains("Slurm index 5"));

        cli({"avoid", "lab-amd", "--remove", "nid002002"});
        cli({"jobs", "lab-amd"});
        QCOMPARE(logOf(m_lab.sbatch("lab-amd", small, line).toLatin1()), "ran on nid002002");
        // The guard's few checks clear nothing, although the fault no longer shows in them.
        logOf(m_lab.sbatch("lab-amd", {"-w", "nid002002", "--gres=gpu:8"}, "unset OUTRIGGER_PROBE_INJECT\n" + line)
                  .toLatin1());
        QCOMPARE(nodeField("nid002002", "verdict"), "fault");
    }

    void theScriptBehavesAsItDoesUnguarded_data()
    {
        QTest::addColumn<QByteArray>("firstLine");
        QTest::addColumn<QByteArray>("body");
        const QByteArray shell = "printf '<%s>' \"$@\" \"${0##*/}\" \"$-\"\nenv | cut -d= -f1 | sort | cksum\n"
                                 "trap 'echo signalled' USR1; scancel -b -s USR1 $SLURM_JOB_ID; sleep 2\n"
                                 "{ no-such-command; } 2>&1 | sed 's/.*slurm_script//' || true\nexit 7";
        QTest::newRow("bash") << "#!/bin/bash -eu"_ba << shell;
        QTest::newRow("sh") << "#!/bin/sh"_ba << shell;
        QTest::newRow("python") << "#!/usr/bin/env python3"_ba
                                << "import os, sys\nprint(sys.argv[1:], sorted(set(os.environ) - {'_', 'SHLVL'}), "
                                   "os.path.basename(__file__), sys._getframe().f_lineno, 'it\\'s')\nsys.exit(7)"_ba;
    }

    void theScriptBehavesAsItDoesUnguarded()
    {
        QFETCH(const QByteArray, firstLine);
        QFETCH(const QByteArray, body);
        const QByteArray text = firstLine + "\n#SBATCH -t 5 --gres=gpu:2 -w nid002000\n\n# A comment.\n" + body + '\n';
        const QByteArray plain = submitText(text, {"--", "a b", "", "$HOME"});
        const QByteArray guarded = submitText(text, {"--guard", "--", "a b", "", "$HOME"});
        QVERIFY(logOf(plain).contains("a b"));
        QCOMPARE(logOf(guarded), logOf(plain));
        QCOMPARE(stateOf(guarded, "-O exit_code"), stateOf(plain, "-O exit_code"));
        QCOMPARE(amd("ls .outrigger/guard/results | cut -d- -f2,4"), guarded + "-passed");
    }

    void aJobOnSeveralNodesKeepsItsOwnExclusionsAndGetsAPrivateCache()
    {
        const QByteArray job =
            submit("-N 2 --ntasks-per-node=8 --gpus-per-task=1 --exclude=nid002000",
                   "srun -n 2 --ntasks-per-node=1 sh -c 'touch $MIOPEN_USER_DB_PATH/gfx90a6e.ukdb && "
                   "echo wrote on $SLURMD_NODENAME' | sort");
        const QByteArray log = logOf(job);
        QVERIFY2(log.contains("cache cannot be written on nid002001"), log);
        QVERIFY2(log.endsWith("\nwrote on nid002001\nwrote on nid002003"), log);
        QCOMPARE(stateOf(job, "-o %x"), "nid[002000,002002]");
        EVENTUALLY(storyOf(job).contains("16 GPUs checked before the start (emulated) MIOpen could not write"));
    }

    void aJobThatCannotMoveFailsWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<QByteArray>("obstacle");
        QTest::newRow("nodelist") << "-w nid002002"_ba << "its --nodelist asks for that node"_ba;
        QTest::newRow("no requeue") << "--no-requeue"_ba << "it may not be requeued"_ba;
        QTest::newRow("no other node") << "-N 2"_ba << "too few other nodes suit it"_ba;
        QTest::newRow("feature") << "-C big"_ba << "too few other nodes suit it"_ba;
        QTest::newRow("heterogeneous") << "-w nid002003\n#SBATCH hetjob\n#SBATCH -w nid002002 --gres=gpu:8"_ba
                                       << "it is a heterogeneous job"_ba;
    }

    void aJobThatCannotMoveFailsWithTheCause()
    {
        QFETCH(const QByteArray, request);
        QFETCH(const QByteArray, obstacle);
        const QByteArray job = submit(onTheBadNode + (' ' + request));
        const QByteArray log = logOf(job);
        QVERIFY2(log.contains("GPU 5 of nid002002") && log.endsWith(obstacle + '.') && !log.contains("ran on"), log);
        QVERIFY(stateOf(job, "-o %T").startsWith("FAILED"));
        const QByteArray diagnosis = cli({"diagnose", "lab-amd", QString::fromLatin1(job), "--json"}).out;
        QVERIFY2(diagnosis.contains("guard-stopped") && !diagnosis.contains("faulty-gpu"), diagnosis);
    }

    void onlyTheTaskOnTheFaultyNodeMovesAndTheWaitingOnesKeepOff()
    {
        const QByteArray job = submit(onTheBadNode + " --array=0-3"_ba, "sleep 8; echo ran on $SLURM_JOB_NODELIST");
        const QByteArray log = logOf(job);
        QVERIFY2(log.count("ran on nid002003") == 4 && log.count("was moved here") == 1, log);
    }

    void anArrayThatMayNotBeRequeuedLosesOnlyOneTask()
    {
        const QByteArray log = logOf(submit(onTheBadNode + " --array=0-2%1 --no-requeue"_ba));
        QVERIFY2(log.count("ran on nid002003") == 2 && log.count("was not started") == 1, log);
    }

    void anUntidyAccountDoesNotSwitchItOff_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::newRow("a cd that prints") << "cd() { builtin cd \"$@\" && ls; }; export -f cd"_ba;
        QTest::newRow("no Slurm on the path") << "PATH=/usr/bin:/bin"_ba;
        QTest::newRow("no room in the state folder") << "chmod -R a-w ~/.outrigger"_ba;
    }

    void anUntidyAccountDoesNotSwitchItOff()
    {
        QFETCH(const QByteArray, before);
        const QByteArray line = cli({"guard", "lab-amd"}).out;
        const QByteArray body = before + '\n' + line + "echo ran on $SLURM_JOB_NODELIST";
        const QByteArray log =
            logOf(m_lab.sbatch("lab-amd", {"-N2", "--gres=gpu:6", "-x", "nid002000"}, body).toLatin1());
        amd("chmod -R u+w .outrigger");
        QVERIFY2(log.endsWith("ran on nid[002001,002003]"), log);
    }

    void theLastTaskMovesWithoutItsArray()
    {
        // The last task's own id is the array's.
        const QByteArray job =
            submit("-p gpu-dev --gres=gpu:4 --array=0-1", "sleep 8; echo ran on $SLURM_JOB_NODELIST");
        QVERIFY(logOf(job).endsWith("\nran on nid002003"));
        QCOMPARE(amd("cat slurm-" + job + "_0.out"), "ran on nid002002");
    }

    void aJobThatFindsANeighbourEverywhereStartsAfterThreeMoves()
    {
        amd("mkdir -p sys/bus/pci/devices/0000:c0:00.0; echo 60000000000 >$_/mem_info_vram_used");
        setLoginVariables("OUTRIGGER_PROBE_BINARY=$HOME/probe OUTRIGGER_PROBE_SYSFS=$HOME/sys");
        const QByteArray job = submit("--gres=gpu:1");
        const QByteArray log = logOf(job);
        QVERIFY2(log.count("was moved here") == 3 && log.contains("it has been moved 3 times.\nran on"), log);
        EVENTUALLY(storyOf(job).startsWith("Moved from nid002000: another process was using GPU 0"));
        QCOMPARE(nodeField("nid002000", "verdict") + nodeField("nid002000", "avoided"), "suspectfalse");
    }

    void aMoveDoesNotUseUpAStretch()
    {
        const ProjectFolder project;
        project.writeJob(onTheBadNode, "echo stretch $OUTRIGGER_STRETCH on $SLURM_JOB_NODELIST");
        const Output output = cli({"run", "lab-amd", project.path("job.sh"), "--continue", "1", "--follow"});
        QVERIFY2(output.exitCode == 0 && output.out.contains("stretch 1 on nid002003"), output.out + output.err);

        project.writeJob(onTheBadNode, "echo on $SLURM_JOB_NODELIST");
        const QStringList run{"run", "lab-amd", project.path("job.sh"), "--follow", "--ignore-avoided"};
        QCOMPARE(cli(run + QStringList{"--no-guard"}).out.count("on nid002002"), 1);
        cli({"clusters", "--add", "lab-amd"});
        QCOMPARE(cli({"guard", "lab-amd", "--off"}).exitCode, 0);
        QCOMPARE(cli(run).out.count("on nid002002"), 1);
    }

    void itNeverBlocksAJobThatItCouldNotCheck()
    {
        setLoginVariables("OUTRIGGER_GUARD_BUILD=no");
        const QByteArray unbuilt = submit(onTheBadNode);
        QByteArray log = logOf(unbuilt);
        QVERIFY2(log.contains("could not be checked") && log.endsWith("\nran on nid002002"), log);
        EVENTUALLY(storyOf(unbuilt).startsWith("The GPUs could not be checked before the start"));
        QCOMPARE(nodeField("nid002002", "verdict"), "");

        const QByteArray purged = submit(onTheBadNode + " --hold"_ba, "set -e; echo ran");
        amd("rm -r .outrigger/probe; scontrol release " + purged);
        log = logOf(purged);
        QVERIFY2(log.contains("could not be checked") && log.endsWith("\nran"), log);
    }

    void theFirstSubmissionBuildsItOnTheLoginNode()
    {
        setLoginVariables("OUTRIGGER_GUARD_BUILD=yes");
        const QByteArray job = submit("--gres=gpu:1 --hold");
        EVENTUALLY(amd("cat .outrigger/guard/built").endsWith(" done"));
        amd("scontrol release " + job);
        QCOMPARE(logOf(job), "ran on nid002000");

        const Output line = cli({"guard", "lab-amd"});
        QCOMPARE(line.exitCode, 0);
        QCOMPARE(amd("ls .outrigger/probe/builds | grep -c outrigger-probe"), "1");
        // A script that has the line is not guarded twice.
        const QByteArray own = submit("--gres=gpu:1", line.out + "echo ran");
        QCOMPARE(logOf(own), "ran");
        QVERIFY(!amd("scontrol write batch_script " + own + " -").contains("/bin/bash -p"));
        QCOMPARE(amd("ls .outrigger/guard/results | cut -d- -f4 | xargs"), "passed passed");
    }
};

QTEST_GUILESS_MAIN(TestGuard)
#include "tst_guard.moc"
