#include "diagnosis/blame.h"
#include "diagnosis/clues.h"
#include "diagnosis/logs.h"
#include "diagnosis/silence.h"
#include "support/await.h"
#include "support/paths.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace outrigger;
using namespace outrigger::diagnosis;
using namespace outrigger::test;

namespace {

const QByteArray gpuMemory = "[rank3]: torch.OutOfMemoryError: HIP out of memory. Tried to allocate 2.00 GiB\n";
const QByteArray watchdog = "[rank0]:[E ProcessGroupNCCL.cpp:563] Watchdog caught collective operation timeout\n";
const QByteArray childFailed = "torch.distributed.elastic.multiprocessing.errors.ChildFailedError:\n";
const QByteArray timeLimit =
    "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2025-03-01T10:00:00 DUE TO TIME LIMIT ***\n";
const QByteArray preempted =
    "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2025-03-01T10:00:00 DUE TO PREEMPTION ***\n";
const QByteArray oomKill = "slurmstepd: error: Detected 1 oom_kill event in StepId=7.batch.\n";
const QByteArray noModule = "Lmod has detected the following error: The following module(s) are unknown: \"torch/1\"\n";
const QByteArray noPackage = "ModuleNotFoundError: No module named 'torch'\n";
const QByteArray ownBug =
    "Traceback (most recent call last):\n  File \"a.py\", line 3, in <module>\n    f()\nKeyError: 'x'\n";

Run success(const QString& nodes, qint64 time)
{
    return {"train", nodes.split(','), time, true};
}

Run failure(const QString& nodes, qint64 time, NodeBlame blame = NodeBlame::Likely)
{
    return {"train", nodes.split(','), time, false, blame, "miopen-cache", "MIOpen failed"};
}

QString suspectsIn(const QList<Run>& runs)
{
    return findSuspects(runs).value(0).failuresByNode.keys().join(',');
}

} // namespace

class TestDiagnose : public QObject
{
    Q_OBJECT

    Result<Scan> scanOf(const QByteArray& log)
    {
        const QString path = m_folder.filePath("a $(log) 'b'.out");
        writeFile(path, log);
        return await(scanFile(path, builtInRules()));
    }

    QTemporaryDir m_folder;

private slots:
    void findsTheRootCause_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& log, const char* state, const char* expected) {
            QTest::newRow(name) << log << state << expected;
        };
        const QByteArray work = trainingLines(10);
        row("one rank's memory", gpuMemory + watchdog + watchdog + childFailed, "FAILED",
            "gpu-out-of-memory@1[nccl-timeout@2 launcher-child-failed@4]");
        row("buffered out of order", watchdog + gpuMemory, "", "gpu-out-of-memory@2[nccl-timeout@1]");
        row("others work on, then hang", gpuMemory + work + watchdog + timeLimit, "TIMEOUT",
            "gpu-out-of-memory@1[nccl-timeout@12 time-limit@13]");
        row("an error that was outlived", gpuMemory + work + timeLimit, "TIMEOUT", "time-limit@12");
        row("a time-out alone", work + watchdog + childFailed, "FAILED", "nccl-timeout@11[launcher-child-failed@12]");
        row("a bug on one rank", ownBug + watchdog, "FAILED", "first-exception@4[nccl-timeout@5]");
        row("a bug alone", ownBug + childFailed, "FAILED", "exception@4[launcher-child-failed@5]");
        row("a bug after an outlived error", noPackage + work + ownBug, "FAILED", "exception@15");
        row("module before package", noModule + noPackage, "FAILED", "module-unknown@1[python-module@2]");
        row("a module cannot fill a GPU", noModule + gpuMemory, "FAILED", "gpu-out-of-memory@2");
        row("a missing GPU tool, then a missing Python",
            "x: line 2: nvidia-smi: command not found\nx: line 3: python: command not found\n", "FAILED",
            "command-missing@2");
        row("a harmless missing command", "x: line 2: nvidia-smi: command not found\n" + ownBug, "FAILED",
            "exception@5");
        row("killed for memory", "x: line 4: 41 Killed python\n" + ownBug + oomKill, "OUT_OF_MEMORY",
            "host-out-of-memory@6[task-killed@1]");
        row("the generic MIOpen error",
            "MIOpen Error: SQLite database: attempt to write a readonly database\nRuntimeError: "
            "miopenStatusInternalError",
            "FAILED", "miopen-readonly@1[miopen-internal@2]");
        row("the state alone", work, "NODE_FAIL", "node-failure@0");
        row("a lost node, not its peers", watchdog, "NODE_FAIL", "node-failure@0[nccl-timeout@1]");
        row("last words at the limit", timeLimit + ownBug, "TIMEOUT", "time-limit@1");
        row("an earlier run's preemption", preempted + gpuMemory, "FAILED", "gpu-out-of-memory@2");
        row("requeued, then done", preempted, "COMPLETED", "");
        row("recovered", gpuMemory + work, "COMPLETED", "");
        row("cancelled", work + ownBug + watchdog, "CANCELLED", "");
        const QByteArray cancelled = "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2025-03-01T10:00:00 ***\n";
        const QByteArray passedOn =
            "subprocess.CalledProcessError: Command 'python' returned non-zero exit status 1.\n";
        row("cancelled, with last words", work + cancelled + ownBug, "", "cancelled@11");
        row("cancelled when stuck", gpuMemory + cancelled, "CANCELLED", "gpu-out-of-memory@1[cancelled@2]");
        row("an earlier run's cancellation", cancelled + work, "COMPLETED", "");
        row("a handled exception", ownBug + work, "", "");
        row("a short recovery", gpuMemory + trainingLines(1) + "Training finished\n", "", "");
        row("a script's last echo", gpuMemory + "Training finished\n", "", "gpu-out-of-memory@1");
        row("an error while Python exits", "  File \"util.py\", line 3, in _run_finalizers\nOSError: [Errno 16] busy\n",
            "", "");
        row("a step that srun ended", childFailed + QByteArray(cancelled).replace("JOB 7", "STEP 7.0"), "", "");
        const QByteArray logged = "10:31:01 - pool - ERROR - No heartbeat\nTraceback (most recent call last):\n"
                                  "  File \"/e/site-packages/pool.py\", line 2, in f\nPoolError: closed\n";
        row("an exception that a library logged", logged, "", "");
        row("the same in a job that failed", logged, "FAILED", "exception@4");
        const QByteArray cgroup = "slurmstepd: error: unable to create cgroup '/a' : No space left on device\n";
        row("a cgroup that was done without", cgroup, "", "");
        row("a cgroup that was needed", cgroup + "srun: error: n1: task 0: Exited with exit code 1\n", "",
            "cgroup-full@1[task-exited@2]");
        row("one of a module's alternatives",
            "Loading a/1\n  ERROR: Unable to locate a modulefile for 'b'\n  Loading requirement: c\n", "", "");
        row("a launcher passes it on", ownBug + passedOn, "FAILED", "exception@4[child-failed@5]");
        row("the reason beats the heading", "Fatal error:\ncudaMalloc failed: out of memory\n", "", "gpu-allocation@2");
        row("an unknown module, then its command", noModule + "x: line 9: flirt: command not found\n", "",
            "module-unknown@1[command-missing@2]");
        row("no clue", work, "FAILED", "?@0");
        row("NaN in a good job", work + "step 11 loss=nan\nstep 12 loss=nan\n", "COMPLETED", "nan-loss@11");
        row("slow on the CPU", "Cannot dlopen some GPU libraries\n" + work + timeLimit, "TIMEOUT",
            "time-limit@12 tensorflow-libraries@1");
    }

    void findsTheRootCause()
    {
        QFETCH(QByteArray, log);
        QFETCH(QString, state);
        QFETCH(QString, expected);
        QCOMPARE(outline(diagnoseText(log, {state})), expected);
    }

    void warnsOfAnErrorThatTheScriptSwallowed()
    {
        const JobFindings findings = diagnoseText(noPackage + "done\n", {"COMPLETED", 0});
        QCOMPARE(outline(findings), "python-module@1");
        QCOMPARE(findings[0].severity, JobFinding::Severity::Warning);
        QCOMPARE(findings[0].title, "Python cannot find the package torch");
    }

    void namesThePlaceInTheUsersOwnCode_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* name, const char* log, const char* place) {
            QTest::newRow(name) << QByteArray(log) << place;
        };
        row("Python",
            "Traceback (most recent call last):\n  File \"/u/train.py\", line 9, in <module>\n  File \"/u/model.py\", "
            "line 31, in f\n"
            "  File \"/u/env/lib/python3.11/site-packages/torch/a.py\", line 5, in g\nNameError: name 'x' is not "
            "defined\n",
            "/u/model.py:31");
        row("Python, all in libraries",
            "  File \"/u/env/bin/tool\", line 8, in <module>\n  File \"<frozen runpy>\", line 5, in g\nKeyError: 1\n",
            ":0");
        row("Python, ranks mixed",
            "[rank0]:   File \"a.py\", line 1, in f\n[rank1]:   File \"b.py\", line 2, in f\n[rank1]: KeyError: 1\n",
            "b.py:2");
        row("an assertion", "a.out: src/grid.cpp:88: void f(int): Assertion `n > 0' failed.\n", "src/grid.cpp:88");
        row("a C++ backtrace",
            "terminate called after throwing an instance of 'std::out_of_range'\n  what():  vector::_M_range_check\n"
            "#3 0x55 in std::vector<int>::at at /usr/include/c++/12/bits/stl_vector.h:1145\n#4 0x56 in main () at "
            "solve.cpp:12\n",
            "solve.cpp:12");
        row("gfortran", "At line 100 of file main.f90 (unit = 9)\nFortran runtime error: End of file\n",
            "main.f90:100");
        row("Intel Fortran",
            "forrtl: severe (24): end-of-file during read\nImage  PC  Routine  Line  Source\n"
            "ocean.x  000000000049B1C7  for_read  Unknown  Unknown\nocean.x  000000000049B1C8  read_input_  88  "
            "io.f90\n",
            "io.f90:88");
        row("R", "Error in f(x) (from fit.R#7) : object 'y' not found\nExecution halted\n", "fit.R:7");
        row("R, with no place", "Error: object 'y' not found\nExecution halted\n", ":0");
        row("Julia",
            "ERROR: LoadError: BoundsError: attempt to access\nStacktrace:\n [1] getindex\n   @ ./essentials.jl:13 "
            "[inlined]\n"
            " [2] f(v::Vector{Int64})\n   @ Main ~/sum.jl:2\nin expression starting at /u/sum.jl:4\n",
            "~/sum.jl:2");
    }

    void namesThePlaceInTheUsersOwnCode()
    {
        QFETCH(QByteArray, log);
        QFETCH(QString, place);
        const JobFinding finding =
            JobFinding::fromStored(diagnoseText(log, {"FAILED", 1}).value(0).toStored(), builtInRules());
        QVERIFY(finding.isRecognised());
        QCOMPARE(finding.category, "program");
        QCOMPARE(finding.source.file + ':' + QString::number(finding.source.line), place);
        QCOMPARE(finding.explained().contains(finding.source.file + '.') && finding.source.exists(), place != u":0");
    }

    void passesTheSharedCases()
    {
        SKIP_WITHOUT_SHARED("cases");
        const QByteArrayList rows = readFile(sharedPath("cases/logs.tsv")).trimmed().split('\n').mid(1);
        QVERIFY(!rows.isEmpty());
        for (const QByteArray& row : rows) {
            const QStringList fields = QString::fromUtf8(row).split(u'\t');
            const JobFindings found = diagnoseText(readFile(sharedPath("cases/logs/" + fields[0] + ".log")));
            QVERIFY2(fields[3].split(u'|').contains(found.isEmpty() ? "none" : found.first().category),
                     qPrintable(fields[0]));
            QVERIFY2(
                fields[4].split(u'|').contains(found.isEmpty() ? "none" : QString::number(found.first().evidence.line)),
                qPrintable(fields[0]));
        }
    }

    void aPredictedFailureIsNeverUnknown()
    {
        const Clues clues{script::lintText("#!/bin/bash\n#SBATCH -t 5\ncd $(dirname $0)\n"), "Changed: the nodes."};
        const JobFinding unknown = withClues(diagnoseText("", {"FAILED", 1}), clues).first();
        QCOMPARE(unknown.rule, "lint:script-location");
        QCOMPARE(unknown.title, "Line 3 of the job script has a mistake");
        QCOMPARE(unknown.notes, QStringList{"Changed: the nodes."});
        const JobFinding known = withClues(diagnoseText(noPackage, {"FAILED", 1}), clues).first();
        QCOMPARE(known.rule, "python-module");
        QVERIFY(known.notes.first().startsWith("Line 3 of the job script may be why: Slurm runs a copy"));
    }

    void saysWhoCancelled()
    {
        QCOMPARE(cancellationFrom("CANCELLED by 1000|1000\n").title, "You cancelled this job");
        QCOMPARE(cancellationFrom("CANCELLED by 1000|1000\n").severity, JobFinding::Severity::Note);
        QCOMPARE(cancellationFrom("CANCELLED by 0|1000\n").title, "An administrator or the system cancelled this job");
        QCOMPARE(cancellationFrom("CANCELLED by 42|1000\n").title, "Another user, with the id 42, cancelled this job");
        QVERIFY(cancellationFrom("CANCELLED|1000\n").explanation.contains("does not say"));
    }

    void warnsOfSilenceOnlyWhereItIsUnusual()
    {
        constexpr qint64 minute = 60;
        constexpr qint64 start = 1'000'000;
        const auto hasHung = [](const QList<qint64>& writes, qint64 size, qint64 now, GpuActivity gpus = {}) {
            Silence silence;
            for (const qint64 write : writes)
                silence.look(start + write * minute, start + write * minute, size);
            silence.look(start + now * minute, start + writes.last() * minute, size);
            return silence.finding(start, gpus).has_value();
        };
        QVERIFY(hasHung({5, 10, 15, 20}, 900, 51));
        QVERIFY(!hasHung({5, 10, 15, 20}, 900, 45));
        QVERIFY(!hasHung({60, 120, 180, 240}, 900, 400));
        // Seen only once, a large log shows that it grew steadily, and a small one shows nothing.
        QVERIFY(hasHung({600}, 5 * MiB, 640));
        QVERIFY(!hasHung({600}, 900, 900));
        QVERIFY(!hasHung({1}, 900, 600));
        QVERIFY(!hasHung({1}, 900, 600, {.utilisation = 80}));
        QVERIFY(hasHung({1}, 900, 40, {.areAllIdle = true}));
    }

    void saysWhenTheCauseIsUnknown()
    {
        QVERIFY(diagnoseText("", {"FAILED", 1}).value(0).explanation.contains("unknown"));
        QVERIFY(diagnoseText("", {"FAILED", 137}).value(0).explanation.contains("SIGKILL"));
        QVERIFY(diagnoseText("", {"FAILED", 0, 11}).value(0).explanation.contains("SIGSEGV"));
        QVERIFY(diagnoseText("", {"FAILED", 127}).value(0).explanation.contains("not found"));
    }

    void explainsRefusals()
    {
        const std::optional<JobFinding> refusal = diagnoseRefusal(
            "sbatch: error: QOSMaxSubmitJobPerUserLimit\nsbatch: error: Batch job submission failed: Job violates "
            "accounting/QOS policy (job submit limit, user's size and/or time limits)",
            builtInRules());
        QCOMPARE(outline({refusal.value_or(JobFinding())}), "submit-limit@1[policy@2]");
        QVERIFY(!diagnoseRefusal("sbatch: error: ask the help desk", builtInRules()));
    }

    void scansWithoutFetchingTheLog()
    {
        const QByteArray work = trainingLines(150'000);
        const Result<Scan> scan = scanOf(work + gpuMemory + work + watchdog);
        VERIFY_OK(scan);
        const JobFindings findings = diagnose({*scan}, {}, builtInRules());
        QCOMPARE(outline(findings), "gpu-out-of-memory@150001[nccl-timeout@300002]");
        QCOMPARE(findings[0].evidence.offset, work.size());
        qsizetype fetched = 0;
        for (const Excerpt& excerpt : scan->excerpts)
            fetched += excerpt.bytes.size();
        QVERIFY(fetched < 400'000);
    }

    void findsAFragmentAcrossPiecesOfOneLine()
    {
        constexpr qsizetype piece = 8 << 20;
        const Result<Scan> scan =
            scanOf("first\n" + QByteArray(piece - 14, 'x') + " CUDA out of memory " + QByteArray(1 << 20, 'x'));
        VERIFY_OK(scan);
        QCOMPARE(outline(diagnose({*scan}, {}, builtInRules())), "gpu-out-of-memory@2");
    }

    void aFloodHidesNothingElse()
    {
        const QByteArray flood = QByteArray("step 1 loss=nan\n").repeated(30'000);
        const Result<Scan> scan = scanOf("start\n" + flood + gpuMemory + QByteArray(400'000, '.'));
        VERIFY_OK(scan);
        QCOMPARE(outline(diagnose({*scan}, {}, builtInRules())), "gpu-out-of-memory@30002 nan-loss@2");
    }

    void excerptsAreTrueToTheFile()
    {
        QRandomGenerator random(11);
        const QByteArrayList pieces{gpuMemory, ownBug, trainingLines(900), QByteArray(30'000, '\0'), "\r\r\n\xff"};
        for (int round = 0; round < 8; ++round) {
            QByteArray log;
            for (int i = round * 12; i > 0; --i)
                log += pieces[random.bounded(pieces.size())];
            const Result<Scan> scan = scanOf(log);
            VERIFY_OK(scan);
            qint64 end = 0;
            for (const Excerpt& excerpt : scan->excerpts) {
                QVERIFY(excerpt.offset >= end);
                QVERIFY(excerpt.bytes == log.mid(excerpt.offset, excerpt.bytes.size()));
                QCOMPARE(excerpt.line, log.left(excerpt.offset).count('\n') + 1);
                end = excerpt.offset + excerpt.bytes.size();
            }
            QCOMPARE(end, log.size());
        }
    }

    void saysWhyALogCannotBeScanned()
    {
        QCOMPARE(await(scanFile(m_folder.filePath("none"), builtInRules())).error().kind, Error::Kind::NotFound);
        QCOMPARE(await(scanFile(m_folder.path(), builtInRules())).error().kind, Error::Kind::Refused);
        QVERIFY(scanOf("\xFF\xFEx").error().cause.contains("UTF-16"));
    }

    void blamesNodesWhereFailuresGather()
    {
        const QList<Run> runs{failure("n1", 1), success("n2", 2), failure("n1", 3), failure("n4", 4), success("n3", 5)};
        QCOMPARE(
            findSuspects(runs).value(0).describe(),
            "MIOpen failed: this happened in 3 of 3 jobs on n[1,4]. Similar jobs on other nodes: 2 of 2 succeeded.");
        QCOMPARE(suspectsIn({failure("n1,n2", 1), failure("n1,n3", 2), success("n4,n5", 3)}), "n1");
        QList<Run> hangs{success("n2", 1), success("n3", 2), success("n4", 3), success("n5", 4)};
        for (int time = 5; time < 8; ++time)
            hangs.append(failure("n1", time, NodeBlame::Possible));
        QCOMPARE(suspectsIn(hangs), "n1");
    }

    void blamesNoNodeWithoutEvidence()
    {
        QCOMPARE(suspectsIn({failure("n1", 1), success("n2", 2)}), "");
        QCOMPARE(suspectsIn({failure("n1", 1), failure("n2", 2), failure("n3", 3)}), "");
        QCOMPARE(suspectsIn({failure("n1", 1), failure("n1", 2), success("n2", 3), success("n1", 4)}), "");
        QCOMPARE(suspectsIn({failure("n1", 1), failure("n1", 2), {"other", {"n2"}, 3, true}}), "");
        QList<Run> bug;
        QList<Run> mended;
        for (int time = 0; time < 10; ++time) {
            bug << failure("n1", time, NodeBlame::Never) << success("n2", time);
            mended << failure("n1", time, NodeBlame::Possible) << success("n2", 10 + time);
        }
        QCOMPARE(suspectsIn(bug), "");
        QCOMPARE(suspectsIn(mended), "");
    }
};

QTEST_GUILESS_MAIN(TestDiagnose)
#include "tst_diagnose.moc"
