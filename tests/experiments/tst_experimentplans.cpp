#include "core/tr.h"
#include "experiments/comparison.h"
#include "slurm/allowance.h"
#include "support/await.h"

#include <QRandomGenerator>

using namespace outrigger;
using namespace outrigger::projects;
using experiments::Comparison;

/// What is worked out without a cluster: points, steps, records and the table.
class TestExperimentPlans : public QObject
{
    Q_OBJECT

    static QString describe(const Result<Sweep>& sweep)
    {
        if (!sweep)
            return sweep.error().cause;
        QByteArrayList rows{sweep->names.join('|')};
        for (const QByteArrayList& point : sweep->points)
            rows.append(point.join('|'));
        return QString::fromUtf8(rows.join(' '));
    }

    QByteArray randomText(const QByteArray& letters, int longest)
    {
        QByteArray text;
        for (int left = m_random.bounded(longest + 1); left > 0; --left)
            text += letters[m_random.bounded(int(letters.size()))];
        return text;
    }

    static experiments::RunState stateOf(const QString& id, const QByteArrayList& arguments,
                                         const QList<double>& losses)
    {
        diagnosis::Curve curve{"loss"};
        for (const double loss : losses)
            curve.add({{}, 1, loss, loss, {{.number = 1, .step = double(curve.reports), .value = loss}}});
        experiments::RunState state{
            {.id = id, .arguments = arguments}, "cluster", std::make_shared<cluster::QueueSnapshot>()};
        if (!losses.isEmpty())
            state.curves[-1].files.append({.curves = {curve}});
        return state;
    }

    QRandomGenerator m_random{15};

private slots:
    void readsListsAndRanges()
    {
        const QList<std::pair<QByteArray, QString>> cases{
            {"lr = 1e-3, 0.10\r\n\nb=x y", "lr|b 1e-3|x y 0.10|x y"},
            {"a=1..2\nb=p,q", "a|b 1|p 1|q 2|p 2|q"},
            {"a=-0.3..0.1:0.1", "a -0.3 -0.2 -0.1 0 0.1"},
            {"a=1e-4..1e-2*10,8..2*0.5", "a 0.0001 0.001 0.01 8 4 2"},
            {"a=../x,1\\,2,007,$(id)", "a ../x 1,2 007 $(id)"},
            {"a=20261231000000..20261231000001", "a 20261231000000 20261231000001"},
            {"a=08..10", "a 08 09 10"},
            {"a=0.1..0.5", "The range 0.1..0.5 does not"},
            {"a=1..5:0", "The range 1..5:0 does not"},
            {"a=1,", "One of the values of a is empty"},
            {"learning-rate=1", "“learning-rate” cannot be"},
            {"PATH=1", "The shell or Slurm has"},
            {"a=1\na=2", "The parameter a is given twice"},
            {"a=1..999999999", "A sweep can have at most"},
            {"a=1..200\nb=1..200", "A sweep can have at most"},
            {"api_key=abc123def456", "A value of api_key looks like"}};
        for (const auto& [text, expected] : cases)
            QCOMPARE(describe(Sweep::ofGrid(text.split('\n'))).left(expected.size()), expected);
    }

    void readsRowsAsSpreadsheetsWriteThem()
    {
        QCOMPARE(describe(Sweep::ofRows("a\tb\t\n1,5\t\t\n\n2\tx\t")), "a|b 1,5| 2|x");
        QCOMPARE(describe(Sweep::ofRows("\xef\xbb\xbf"
                                        "a;b\r\n0,1;\"x;\"\"y\"\r\n")),
                 "a|b 0,1|x;\"y");
        QCOMPARE(describe(Sweep::ofRows(QByteArray("\xff\xfe"
                                                   "a\0\n\0"
                                                   "1\0",
                                                   8))),
                 "a 1");
        QVERIFY(describe(Sweep::ofRows("a,b\n1,2\n1,2,3")).startsWith("Row 3 has"));
        for (int round = 0; round < 2000; ++round) {
            const QByteArrayList values{'x' + randomText("a ,;\"\n{}$\xff", 6), randomText("a,\"\t", 3)};
            const auto quoted = [](QByteArray value) { return QByteArray('"' + value.replace('"', "\"\"") + '"'); };
            QCOMPARE(Sweep::ofRows("a,b\n" + quoted(values[0]) + ',' + quoted(values[1])).valueOr({}).points, {values});
            const QByteArray noise = randomText("ab=1.,:*\"\n\t-e\\", 14);
            for (const Result<Sweep>& any : {Sweep::ofRows(noise), Sweep::ofGrid(noise.split('\n'))})
                QVERIFY(!any || std::ranges::all_of(any->points, [&](const QByteArrayList& point) {
                    return point.size() == any->names.size();
                }));
        }
    }

    void addsOnlyNewPoints()
    {
        const Sweep sweep = *Sweep::ofGrid({"a=1,2", "b=x"});
        QCOMPARE(describe(sweep.extendedBy(*Sweep::ofGrid({"b=x", "a=2,3"}))), "a|b 1|x 2|x 3|x");
        QCOMPARE(describe(Sweep::ofGrid(sweep.asGrid().toUtf8().split('\n'))), describe(sweep));
        QVERIFY(!Sweep::ofGrid({"a=1e-3..1*10"})->extendedBy(*Sweep::ofGrid({"a=1e-3"})));
        QVERIFY(!sweep.extendedBy(sweep) && !sweep.extendedBy(*Sweep::ofGrid({"a=5"})));
        QCOMPARE(sweep.warningsFor(script::Script("#!/bin/bash\na=${a:-1}\nb=7\n")).size(), 1);
    }

    void aRecordIgnoresRepeatedLinesAndABatchThatCameTooLate()
    {
        Run run{.id = Run::newId(), .snapshot = "s", .scriptPath = "job.sh", .sweep = *Sweep::ofGrid({"a=\xff,2"})};
        const QByteArray first = run.record();
        run.sweep = *run.sweep.extendedBy(*Sweep::ofGrid({"a=3"}));
        const QByteArray lines = Run::lineForBatch({{}, {0, 1}}, {}) + Run::lineForJob({}, {7, 1})
                                 + Run::lineForBatch({"more", {2}, 2, Call{"fixed"}}, {}, {{"3"}})
                                 + Run::lineForBatch({"late", {2}}, {}, {{"4"}})
                                 + "start 8_0 5 n1 1 more\nend 8_0 9 0\n";
        const Run read = Run::parse(first + lines + lines).value();
        QCOMPARE(read.sweep.points, run.sweep.points);
        const QList<RunTask> tasks = read.tasksIn({});
        QCOMPARE(tasks.size(), 3);
        QCOMPARE(tasks[2].job.id + u' ' + tasks[2].job.state, "8_0 COMPLETED");
        QCOMPARE(tasks[1].job.id + u' ' + tasks[1].job.state, "7_1 UNKNOWN");
        QCOMPARE(read.batches[tasks[2].batch].repair.value().script, "fixed");
    }

    void readsAndWritesSteps()
    {
        const QByteArray text =
            "[steps.z]\nscript = './b.sh'\nafter = 'm'\ngrid = ['a=1,2']\ncontinue = 2\narguments = ['x\"y']\n"
            "[steps.m]\nscript = 'a.sh'\n[steps.a]\nscript = 'a.sh'\n";
        for (const QByteArray& each : {text, stepsAsToml(Config::parse(text).valueOr({}).steps)}) {
            const Result<Config> config = Config::parse(each);
            VERIFY_OK(config);
            QCOMPARE(config->steps[0].name + config->steps[1].name + config->steps[2].name, "mza");
            const Step& step = config->steps[1];
            QCOMPARE(step.script + step.grid.join() + step.arguments.join() + QByteArray::number(step.stretches.more),
                     "b.sha=1,2x\"y2");
        }
        const QList<std::pair<QByteArray, QString>> mistakes{{"script = 'a'\nafter = 'a'", "wait for each other"},
                                                             {"script = 'a'\nafter = 'b'", "no such step"},
                                                             {"script = '../a'", "inside the project"},
                                                             {"script = 'a'\narguments = '--x 1'", "as a list"},
                                                             {"script = 'a'\ncontinue = 1000", "0 to 100"}};
        for (const auto& [lines, complaint] : mistakes)
            QVERIFY2(Config::parse("[steps.a]\n" + lines).error().cause.contains(complaint), lines);
    }

    void theTableShowsWhatDiffersAndSortsTheUnknownLast()
    {
        Comparison table = Comparison::of({stateOf("one", {"--lr", "1e-2", "--same=1", "=cmd"}, {3, 1, 2}),
                                           stateOf("two", {"--lr=5e-3", "--same", "1", "-1"}, {4, NAN}),
                                           stateOf("three", {"lr=0.1", "same=1"}, {}),
                                           stateOf("four", {"--lr", "2", "--same=1"}, {1.5})});
        const auto orderBy = [&](const Comparison::Column& column, Qt::SortOrder order) {
            table.sortBy(column, order);
            QStringList runs;
            for (const Comparison::Row& row : std::as_const(table.rows))
                runs.append(row.run);
            return runs.join(u' ');
        };
        using Kind = Comparison::Column::Kind;
        QCOMPARE(orderBy({Kind::Last, "loss"}, Qt::AscendingOrder), "four one two three");
        QCOMPARE(orderBy({Kind::Last, "loss"}, Qt::DescendingOrder), "one four two three");
        QCOMPARE(orderBy({Kind::Parameter, "lr"}, Qt::AscendingOrder), "two one three four");
        QCOMPARE(table.toCsv().split('\n').first(3).join(),
                 "run,job,Run name,State,lr,$1,last loss,lowest loss,Details\r"
                 "two,,two,Unknown,5e-3,-1,NaN,4,loss turned NaN at step 1\rone,,one,Unknown,1e-2,'=cmd,2,1,\r");
    }

    void anAllowanceMayBelongToAnAccountAbove()
    {
        const slurm::Facts facts{.associations = {{"mine"}}, .user = "me"};
        QList<slurm::Allowance> found =
            slurm::readAccountAllowances("root|||cpu=9\n"
                                         " school||gres/gpu=6000,mem=1|cpu=5,mem=0,gres/gpu=1800\n"
                                         "  mine|||cpu=1\n   mine|me|cpu=600|cpu=60\n  theirs|||cpu=1\n"
                                         " other||cpu=60|cpu=0\n",
                                         facts);
        slurm::readRecentUse("theirs|you|q|p|63000|cpu=1,gres/gpu=4\nother|me|q|p|999|cpu=1,gres/gpu=1\n", facts,
                             found);
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0].inWords({2026, 1, 1}), "The account school has 70 GPU-hours left, of 100 GPU-hours. At last "
                                                 "week's rate, 10 GPU-hours a day, it runs out about 2026-01-08.");
        QCOMPARE(found[1].inWords({2026, 1, 1}), "In the account mine you have 9 CPU-hours left, of 10 CPU-hours. "
                                                 "Little or none was used in the last week.");
    }
};

QTEST_GUILESS_MAIN(TestExperimentPlans)
#include "tst_experimentplans.moc"
