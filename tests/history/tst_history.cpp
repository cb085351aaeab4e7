#include "history/accounting.h"
#include "history/sizing.h"
#include "history/steps.h"
#include "history/summary.h"
#include "sites/catalogue.h"
#include "support/await.h"

#include <QRandomGenerator>

using namespace outrigger;
using namespace outrigger::history;

namespace {

constexpr qint64 hour = 3600;

qint64 noonOn(int day)
{
    return QDateTime(QDate(2025, 3, day), QTime(12, 0)).toSecsSinceEpoch();
}

Record finished(const QString& id, const QString& state = "COMPLETED")
{
    Record record{.cluster = "one"};
    slurm::Job& job = record.job;
    job.setId(id);
    job.state = state;
    job.name = "train";
    job.nodeList = "n[01-02]";
    job.submitTime = job.firstSubmitTime = noonOn(3);
    job.endTime = noonOn(4);
    job.timeUsed = 1h;
    job.timeLimit = 12h;
    job.nodes = 1;
    job.cpus = 16;
    job.gpus = 2;
    job.memory = 64 * GiB;
    record.usage = {.cpuTime = 3h, .peakMemory = 9 * GiB};
    return record;
}

/// As sacct 22.05 prints it, with ^ for the marker.
const QByteArray accounted =
    "12_3^15^CANCELLED by 1000^0:15^100^200^3800^01:00:00^04:00:00^n[1-2]^2^me^lab^gpu^normal^"
    "cpu=16,gres/gpu:a100=4,gres/gpu=4,mem=64G,node=2^cpu=16^08:00:00^^^a|b\nc^/work^sbatch -a 1-9 x.sh^\n"
    "12_3.batch^15.batch^CANCELLED^0:15^200^200^3800^01:00:00^^n1^1^^lab^^^cpu=8^^00:01.500^2048K^mem=2048K^batch^^^\n"
    "12_3.0^15.0^CANCELLED^0:15^200^200^3800^01:00:00^^n[1-2]^2^^lab^^^cpu=16^^07:59:58^5G^"
    "gres/gpumem=30G,gres/gpuutil=300,mem=18G^python^^srun python^\n"
    "16^16^FAILED^1:0^100^200^201^00:00:01^UNLIMITED^n1^1^me^lab^gpu^normal^cpu=1,mem=1G,node=1^^00:00:00^^^b^/"
    "^sbatch^\n";

} // namespace

class TestHistory : public QObject
{
    Q_OBJECT

private slots:
    void readsAccounting()
    {
        const Result<Records> records = AccountingQuery({22, 5}, "^").parse(accounted, 0);
        VERIFY_OK(records);
        QCOMPARE(records->size(), 2);
        const Record& task = records->first();
        QCOMPARE(task.job.state, "CANCELLED");
        QCOMPARE(task.job.name, "a|b\nc");
        QCOMPARE(task.submitLine, "sbatch -a 1-9 x.sh");
        QCOMPARE(task.usage.peakMemory.value_or(0), 9 * GiB + 2 * MiB);
        QCOMPARE(task.memoryPerNode().value_or(0), 32 * GiB);
        QCOMPARE(task.cpuShare().value_or(0), 0.5);
        QCOMPARE(task.timeShare().value_or(0), 0.25);
        QCOMPARE(task.gpuHours().value_or(0), 4.0);
        QCOMPARE(task.usage.gpuBusy.value_or(0), 0.75);

        const Record& unmeasured = records->last();
        QVERIFY(unmeasured.usage == Usage());
        QVERIFY(!unmeasured.timeShare() && !unmeasured.cpuShare() && !unmeasured.gpuHours());
    }

    void asksOnlyForFieldsThatTheVersionHas()
    {
        QVERIFY(!AccountingQuery({20, 11}).ofJobs({7}).join(' ').contains("SubmitLine"));
        QVERIFY(!AccountingQuery({23, 11}).ofJobs({7}).join(' ').contains("StdOut"));
        QVERIFY(AccountingQuery({24, 5}).ofJobs({7}).join(' ').contains("SubmitLine,StdOut,StdErr"));
    }

    void survivesDamagedInput()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 500; ++round) {
            QByteArray damaged = accounted;
            QByteArray line = "sbatch -vJx --time 5 -- --wrap= -a --mem=1G a.sh b";
            for (int i = 0; i < 4; ++i) {
                damaged[random.bounded(damaged.size())] = char(random.bounded(256));
                line[7 + random.bounded(line.size() - 7)] = " -=a"[random.bounded(4)];
            }
            const Result<Records> records = AccountingQuery({22, 5}, "^").parse(damaged, 0);
            QVERIFY(!records || records->size() <= 4);
            QVERIFY(SubmitLine::parse(line, {.name = "x a", .command = round % 2 ? "/w/a.sh" : ""}));
        }
    }

    void readsFairShares()
    {
        const QList<FairShare> shares = parseFairShares("Welcome\nlab|0.250000\nlab|0.5\n lab-gpu|\n");
        QCOMPARE(shares.size(), 2);
        QCOMPARE(shares[0].factor.value_or(0), 0.25);
        QCOMPARE(shares[1].account, "lab-gpu");
        QVERIFY(!shares[1].factor);
    }

    void mergesAccountingWithWhatWasSeen()
    {
        slurm::Job forgotten = finished("1", "UNKNOWN").job;
        forgotten.stdOut = "train.log";
        slurm::Job requeued = finished("2", "RUNNING").job;
        requeued.submitTime = noonOn(5);
        const Records records = merge(Records{finished("1", "TIMEOUT"), finished("2", "NODE_FAIL")},
                                      {forgotten, requeued, finished("3").job});
        QCOMPARE(records.size(), 2);
        QCOMPARE(records[0].job.id, "3");
        QCOMPARE(records[1].job.state, "TIMEOUT");
        QCOMPARE(records[1].job.stdOut, "train.log");
    }

    void keepsAnArraysTasksTogether()
    {
        Records records{finished("7_1"), finished("8"), finished("7_0"), finished("7_2"), finished("7_3")};
        records[3].clusterId = 2;
        records[4].job.firstSubmitTime = noonOn(1);
        QCOMPARE(placesByArray(records), QList<QList<int>>({{0, 2}, {1}, {3}, {4}}));
    }

    void allAttemptsCount()
    {
        Record first = finished("1", "NODE_FAIL");
        first.job.timeUsed = 5h;
        first.job.nodeList = "bad1";
        first.usage.peakMemory = 20 * GiB;
        Record last = finished("1");
        last.job.submitTime = last.job.firstSubmitTime = noonOn(4);
        last.job.endTime = noonOn(12);
        const Records records = merge({first, last}, {});
        QCOMPARE(records.size(), 1);
        const Record& record = records.first();
        QCOMPARE(record.gpuHours().value_or(0), 12.0);
        QCOMPARE(record.cpuShare().value_or(0), 1.0 / 16);
        QCOMPARE(RightSize::of(record, {}).time.value_or(0s), 7h + 30min);
        QCOMPARE(RightSize::of(record, {}).memoryPerNode.value_or(0), 25 * GiB);
        QVERIFY((Filter{.state = "NODE_FAIL", .nodes = {"bad1"}}.matches(record)));
        const QList<Week> weeks = byWeek(records);
        QCOMPARE(weeks.first().gpuHoursByCluster.first(), 10.0);
        QCOMPARE(weeks.last().gpuHoursByCluster.first(), 2.0);

        first.usage = {};
        QVERIFY(!RightSize::of(merge({first, last}, {}).first(), {}).memoryPerNode);
    }

    void stepsThatRunSideBySideAddUp()
    {
        const auto step = [](qint64 start, qint64 end, const QString& node) {
            return Step{start, end, node, Seconds(4 * (end - start)), std::nullopt, 5 * GiB};
        };
        const auto usageOf = [](const QList<Step>& steps) {
            Record record = finished("1");
            record.job.nodes = 2;
            addSteps(steps, record);
            return record;
        };
        QCOMPARE(usageOf({step(0, 900, "n01"), step(900, 1800, "n01")}).usage.peakMemory.value_or(0), 5 * GiB);
        QCOMPARE(usageOf({step(0, 900, "n01"), step(0, 900, "n02")}).usage.peakMemory.value_or(0), 5 * GiB);
        const Record both = usageOf({step(0, 900, "n01"), step(100, 900, "n[01-02]")});
        QCOMPARE(both.usage.peakMemory.value_or(0), 10 * GiB);
        // Three CPUs were busy on average, but eight at once.
        QCOMPARE(RightSize::of(both, {}).cpus.value_or(0), 10);

        Step unmeasured = step(0, 900, "n01");
        unmeasured.memory = 0;
        QVERIFY(!usageOf({step(0, 900, "n01"), unmeasured}).usage.peakMemory);
    }

    void cpuTimeThatSamplingContradictsIsUnknown()
    {
        const auto cpuTimeWith = [](const QByteArray& sampled) {
            const QByteArray output =
                QByteArray(accounted).replace("gres/gpumem", QByteArray("cpu=" + sampled + ",gres/gpumem"));
            return AccountingQuery({22, 5}, "^").parse(output, 0)->first().usage.cpuTime;
        };
        QCOMPARE(cpuTimeWith("07:58:00").value_or(0s), 8h);
        QVERIFY(!cpuTimeWith("15:00:00"));
    }

    void anExitCodeIsInDoubtOnlyWhereSacctShortensIt()
    {
        QCOMPARE(AccountingQuery({22, 5}, "^").parse(accounted, 0)->last().job.otherExitCode.value_or(0), 129);
        const QByteArray withLogPaths = QByteArray(accounted).replace("^\n", "^^^\n");
        const slurm::Job job = AccountingQuery({25, 11}, "^").parse(withLogPaths, 0)->last().job;
        QCOMPARE(job.exitCode.value_or(0), 1);
        QVERIFY(!job.otherExitCode);
    }

    void filters()
    {
        const Record record = finished("7", "TIMEOUT");
        for (const Filter& filter : {Filter{},
                                     {.text = "TRAI n02"},
                                     {.state = "failed"},
                                     {.state = "timeout"},
                                     {.nodes = {"n02"}},
                                     {.since = noonOn(4), .until = noonOn(5)}})
            QVERIFY(filter.matches(record));
        for (const Filter& filter : {Filter{.text = "train n03"},
                                     {.name = "eval"},
                                     {.state = "FAILED"},
                                     {.nodes = {"n0"}},
                                     {.since = noonOn(5)},
                                     {.until = noonOn(4)}})
            QVERIFY(!filter.matches(record));
    }

    void suggestsASmallerRequest()
    {
        const Record record = finished("1");
        const RightSize size = RightSize::of(record, {});
        QCOMPARE(size.time.value_or(0s), 75min);
        QCOMPARE(size.memoryPerNode.value_or(0), 12 * GiB);
        QCOMPARE(size.cpus.value_or(0), 4);
        const Rerun rerun = size.applyTo(
            {.script = "#!/bin/bash\n#SBATCH -c 16\n#SBATCH --mem-per-cpu=4G\nrun\n", .options = {"--time=720"}},
            record, {});
        QCOMPARE(rerun.script, "#!/bin/bash\n#SBATCH -c 4\n#SBATCH --mem-per-cpu=3G\n#SBATCH --time=01:15:00\nrun\n");
        QVERIFY(rerun.options.isEmpty());
    }

    void suggestsNothingThatItCannotKnow()
    {
        QVERIFY(RightSize::of(finished("1", "FAILED"), {}).isEmpty());
        Record brief = finished("1");
        brief.job.timeUsed = 20s;
        QVERIFY(!RightSize::of(brief, {}).memoryPerNode);
        const RightSize onSetonix = RightSize::of(finished("1"), *sites::Catalogue().find("setonix"));
        QVERIFY(onSetonix.time && !onSetonix.memoryPerNode && !onSetonix.cpus);
    }

    void sumsByWeek()
    {
        Record overWeekend = finished("2", "FAILED");
        overWeekend.cluster = "two";
        overWeekend.job.endTime = noonOn(24);
        overWeekend.job.timeUsed = Seconds(16 * hour);
        const QList<Week> weeks = byWeek({finished("1"), overWeekend});
        QCOMPARE(weeks.size(), 4);
        QCOMPARE(weeks[0].monday, QDate(2025, 3, 3));
        QCOMPARE(weeks[0].gpuHoursByCluster["one"], 2.0);
        QVERIFY(weeks[1].outcomes.isEmpty());
        QCOMPARE(weeks[2].gpuHoursByCluster["two"], 8.0);
        QCOMPARE(weeks[3].gpuHoursByCluster["two"], 24.0);
        QCOMPARE(weeks[3].outcomes[slurm::Phase::Failed], 1);
    }

    void keepsCsvCellsInert()
    {
        Record record = finished("1");
        record.job.name = "=HYPERLINK(\"x\"),\nb";
        record.usage = {};
        const QByteArray csv = toCsv({record});
        QVERIFY2(csv.contains("\r\none,1,\"'=HYPERLINK(\"\"x\"\"),\nb\",COMPLETED,"), csv.constData());
        QVERIFY2(csv.endsWith(",3600,43200,16,,,68719476736,2,2,,\r\n"), csv.constData());
    }

    void takesSubmitLinesApart_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QByteArray>("command");
        QTest::addColumn<QByteArray>("parts");
        const auto row = [](const char* line, const char* command, const char* parts) {
            QTest::newRow(line) << QByteArray(line) << QByteArray(command) << QByteArray(parts);
        };
        row("sbatch a.sh", "", ";a.sh;");
        row("/usr/bin/sbatch -t 5 -N2 --part gpu --exclusive a.sh -t 9", "",
            "--time=5|--nodes=2|--partition=gpu|--exclusive;a.sh;-t|9");
        row("sbatch -HJ x --site-flag=1 ./a.sh", "/w/./a.sh", "--hold|--job-name=x|--site-flag=1;./a.sh;");
        row("sbatch -J my long name my dir/a b.sh c", "/w/my dir/a b.sh", "--job-name=my long name;my dir/a b.sh;c");
        row("sbatch -J a -b c run d", "", "--job-name=a -b c;run;d");
        row("sbatch -t 5 run in/a.txt 3", "/w/run in/a.txt 3", "--time=5;run;in/a.txt|3");
        row("sbatch -t 5 --wrap python a.py -n 3", "", "--time=5;python a.py -n 3;");
    }

    void takesSubmitLinesApart()
    {
        QFETCH(QByteArray, line);
        QFETCH(QByteArray, command);
        QFETCH(QByteArray, parts);
        const SubmitLine parsed =
            SubmitLine::parse(line, {.name = "a -b c", .command = command}).value_or(SubmitLine());
        QCOMPARE(parsed.options.join('|') + ';' + parsed.scriptPath + parsed.wrapped + ';' + parsed.arguments.join('|'),
                 parts);
        QVERIFY(!SubmitLine::parse("salloc -N 1"));
    }

    void leavesOutWhatWasForTheFirstRun()
    {
        Rerun rerun{.options = normaliseOptions({"--parsable", "-d", "afterok:4", "-t", "5"})};
        rerun.dropSpentOptions();
        QCOMPARE(rerun.options, QByteArrayList{"--time=5"});
        QVERIFY(rerun.caveats.value(0).contains("--dependency=afterok:4"));
    }

    void rerunsSomeTasks()
    {
        Rerun rerun{.script = "#!/bin/bash\n#SBATCH --array=0-99%4\nrun $SLURM_ARRAY_TASK_COUNT\n"};
        rerun.restrictTo({3, 4, 5, 40});
        QCOMPARE(rerun.options, QByteArrayList{"--array=3-5,40%4"});
        QCOMPARE(rerun.caveats.size(), 1);
    }

    void knowsWhichLogsWouldBeLost()
    {
        const auto lost = [](const QByteArrayList& options) {
            return Rerun{.script = "#!/bin/bash\n#SBATCH -o %x-%a.log\nrun\n", .options = options}.logsOverwritten();
        };
        QCOMPARE(lost({}), QByteArrayList{"%x-%a.log"});
        QCOMPARE(lost({"--output=%j.out", "--error=100%%j.err"}), QByteArrayList{"100%%j.err"});
        QVERIFY(lost({"--output=%4A_%a.out"}).isEmpty());
        QVERIFY(lost({"--open-mode=append"}).isEmpty());

        Rerun rerun{.script = "#!/bin/bash\n#SBATCH -o v1.0/out\nrun\n", .options = {"--error=e.txt"}};
        rerun.keepOldLogs();
        QCOMPARE(rerun.options, QByteArrayList({"--output=v1.0/out-%j", "--error=e-%j.txt"}));
        rerun.options = {"--array=1-3", "--output=%a.log"};
        rerun.keepOldLogs();
        QCOMPARE(rerun.options.last(), "--output=%a-%A.log");
    }
};

QTEST_GUILESS_MAIN(TestHistory)
#include "tst_history.moc"
