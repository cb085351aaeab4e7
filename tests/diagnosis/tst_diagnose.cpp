#include "diagnosis/blame.h"
#include "diagnosis/logs.h"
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
        row("a bug alone", ownBug + childFailed, "FAILED", "?@4[launcher-child-failed@5]");
        row("a bug after an outlived error", noPackage + work + ownBug, "FAILED", "?@15");
        row("module before package", noModule + noPackage, "FAILED", "module-unknown@1[python-module@2]");
        row("a module cannot fill a GPU", noModule + gpuMemory, "FAILED", "gpu-out-of-memory@2");
        row("a harmless missing command", "x: line 2: nvidia-smi: command not found\n" + ownBug, "FAILED", "?@5");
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

    void saysWhenTheCauseIsUnknown()
    {
        const JobFinding exception = diagnoseText(ownBug, {"FAILED", 1}).value(0);
        QCOMPARE(exception.title, "KeyError: 'x'");
        QVERIFY(exception.explanation.contains("unknown"));
        QCOMPARE(exception.node, NodeBlame::Never);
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
        const Result<Scan> scan = scanOf("start\n" + flood + gpuMemory + flood);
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
        QCOMPARE(findSuspects(runs).value(0).describe(),
                 "MIOpen failed: 3 of 3 jobs on n[1,4]. Similar jobs on other nodes: 2 of 2 succeeded.");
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
