#include "script/launch/launching.h"
#include "script/launch/layout.h"
#include "script/lint.h"
#include "script/setup.h"
#include "script/shellcheck.h"
#include "support/await.h"
#include "support/paths.h"

#include <QRandomGenerator>

using namespace outrigger;
using namespace outrigger::script;

namespace {

QByteArray job(const QByteArray& lines)
{
    return QByteArray((lines.startsWith("#!") ? "" : "#!/bin/bash\n") + lines + '\n').replace("\n~", "\n#SBATCH ");
}

QStringList warningsIn(const QByteArray& text, const Target& target = {})
{
    QStringList rules;
    for (const LintFinding& finding : lintText(text, target)) {
        if (finding.severity != Severity::Hint)
            rules.append(finding.rule);
    }
    return rules;
}

struct Case
{
    QString rule;
    bool fires = false;
    QByteArray lines;
};

QList<Case> readCases()
{
    QList<Case> cases;
    QString rule;
    for (const QByteArray& line : test::readFile(test::sourcePath("tests/script/bodies.txt")).split('\n')) {
        if (line.startsWith('['))
            rule = QString::fromUtf8(line.sliced(1).chopped(1));
        else if (line.startsWith("+ ") || line.startsWith("- "))
            cases.append({rule, line[0] == '+', line.sliced(2)});
        else if (line.startsWith("  "))
            cases.last().lines += '\n' + line.sliced(2);
    }
    return cases;
}

QString pictureOf(const QByteArray& text)
{
    const std::optional<Layout> layout = Layout::of(Script(text));
    return layout ? layout->inWords() : QString();
}

} // namespace

class TestLaunch : public QObject
{
    Q_OBJECT

private slots:
    void warnsOfMistakesAndNotOfNearMisses()
    {
        QStringList wrong;
        QSet<QString> fired;
        QSet<QString> missed;
        for (const Case& each : readCases()) {
            (each.fires ? fired : missed).insert(each.rule);
            const QStringList found = warningsIn(job(each.lines));
            if (found != (each.fires ? QStringList{each.rule} : QStringList()))
                wrong.append(each.rule + " gave [" + found.join(' ') + "] for " + QString::fromUtf8(each.lines));
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
        QCOMPARE(fired, missed);
    }

    void eachFixRemovesItsFinding()
    {
        int fixes = 0;
        QStringList wrong;
        for (const Case& each : readCases()) {
            const QByteArray text = job(each.lines);
            for (const LintFinding& finding : lintText(text)) {
                if (finding.fixes.isEmpty() || finding.severity == Severity::Hint)
                    continue;
                ++fixes;
                const QByteArray fixed = applyEdits(text, finding.fixes.first().edits);
                if (std::ranges::count(lintText(fixed), finding.message, &LintFinding::message) > 0)
                    wrong.append(QString::fromUtf8(fixed));
            }
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
        QVERIFY(fixes > 25);
    }

    void saysWhatWillRun_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* lines, const char* words) {
            QTest::newRow(lines) << QByteArray(lines) << words;
        };
        row("~-N2 --gres=gpu:4\nsrun torchrun --nnodes=2 --nproc_per_node=4 a.py",
            "2 nodes × 4 processes, 8 of 8 GPUs used");
        row("~-N2 --gres=gpu:8\ntorchrun a.py", "1 of 2 nodes × 1 process, 1 of 16 GPUs used");
        row("~-N2 --ntasks-per-node=4 --gpus-per-task=1\nsrun ./a", "2 nodes × 4 processes, 8 of 8 GPUs used");
        row("~--gres=gpu:4\npython a.py", "1 node × 1 process, which can use 4 of 4 GPUs");
        row("~-N3 -n48\nmpirun ./a", "3 nodes × 16 processes");
        row("~-N2 --gres=gpu:4\nsrun torchrun --nproc_per_node=$1 a.py", "");
        row("~-N2 --gres=gpu:4\nbash run.sh", "");
    }

    void saysWhatWillRun()
    {
        QFETCH(QByteArray, lines);
        QFETCH(QString, words);
        QCOMPARE(pictureOf(job(lines)), words);
    }

    void theFormWritesEveryLaunchFromEveryOther()
    {
        SKIP_UNLESS_LINUX("It runs ShellCheck");
        const QByteArray plain = job("~-N2 --gres=gpu:4\npython train.py --lr 1");
        QCOMPARE(launchChoices().size(), 5);
        for (const QByteArray& start : {plain, withContainer(plain, "a.sif", {}, sites::Vendor::Nvidia)}) {
            for (const Tool* first : launchChoices()) {
                const QByteArray text = withLaunch(start, first);
                QVERIFY2(warningsIn(text).isEmpty(), text.constData());
                QVERIFY2(test::await(runShellCheck(text))->isEmpty(), text.constData());
                QCOMPARE(pictureOf(text), "2 nodes × 4 processes, 8 of 8 GPUs used");
                QVERIFY2(launchChoiceOf(Script(text)).tool == first, text.constData());
                for (const Tool* second : launchChoices())
                    QCOMPARE(withLaunch(text, second), withLaunch(start, second));
            }
        }
    }

    void theFormKeepsOptionsThatItDoesNotKnow()
    {
        const QByteArray text = job("~-N2 --gres=gpu:4\naccelerate launch --mixed_precision bf16 train.py");
        QVERIFY(!launchChoiceOf(Script(text)).canChange);
        QCOMPARE(withLaunch(text, launchChoices().first()), text);
    }

    void namesTheFilesThatMustExist()
    {
        const auto needed = [](const char* lines) {
            return neededFiles(Script(job("~-t 5\n" + QByteArray(lines)))).join(' ');
        };
        QCOMPARE(needed("source ~/env/bin/activate\ncd work\nsrun python -u a.py --config conf/a.yaml <in.txt"),
                 "~/env/bin/activate work/in.txt work/a.py work/conf/a.yaml");
        QCOMPARE(needed("apptainer exec $HOME/a.sif python /app/a.py"), "~/a.sif");
        QCOMPARE(needed("make\n./solver <in.txt\npython plot.py"), "plot.py");
        QCOMPARE(needed("cd \"$SCRATCH\"\npython a.py"), "");
        QCOMPARE(needed("git clone ../code\npython code/a.py"), "");
        QCOMPARE(needed("if [ -f a.py ]; then python a.py; fi"), "");
        QCOMPARE(warningsIn(job("~-t 5\npython a.py"), {.missingPaths = {"a.py"}}), QStringList{"missing-file"});
    }

    void passesTheSharedCases()
    {
        SKIP_UNLESS_LINUX("It runs ShellCheck");
        SKIP_WITHOUT_SHARED("cases");
        const QByteArrayList rows = test::readFile(test::sharedPath("cases/scripts.tsv")).trimmed().split('\n').mid(1);
        QVERIFY(!rows.isEmpty());
        for (const QByteArray& row : rows) {
            const QByteArrayList fields = row.split('\t');
            const QByteArray text =
                test::readFile(test::sharedPath("cases/scripts/" + QString::fromUtf8(fields[0]) + ".sh"));
            QByteArrayList lines;
            for (const LintFinding& finding :
                 lintText(text, {.missingPaths = {"joblogs"}}) + *test::await(runShellCheck(text))) {
                if (finding.severity != Severity::Hint)
                    lines.append(QByteArray::number(finding.line));
            }
            QVERIFY2(fields[3].split('|').contains(lines.value(0, "none")), fields[0].constData());
        }
    }

    void survivesAnyMixOfCases()
    {
        const QList<Case> cases = readCases();
        QRandomGenerator random(17);
        for (int round = 0; round < 3000; ++round) {
            QByteArray text =
                job(cases[random.bounded(cases.size())].lines + '\n' + cases[random.bounded(cases.size())].lines);
            for (int changes = random.bounded(6); changes > 0; --changes) {
                const QByteArrayView marks = "\"'`$(){}[]\\\n &|;=-0\x01\x12";
                text.replace(random.bounded(text.size()), random.bounded(3),
                             QByteArray(1, marks[random.bounded(marks.size())]));
            }
            for (const LintFinding& finding : lintText(text)) {
                Edits edits{{finding.span, {}}};
                for (const Fix& fix : finding.fixes)
                    edits += fix.edits;
                for (const Edit& edit : edits)
                    QVERIFY2(edit.span.begin >= 0 && edit.span.begin <= edit.span.end && edit.span.end <= text.size(),
                             text.constData());
            }
            pictureOf(text);
            neededFiles(Script(text));
            QVERIFY(checkIsScript(withLaunch(text, launchChoices()[round % launchChoices().size()])));
        }
    }

    void endsQuicklyOnValuesAndCallsThatMultiply()
    {
        const QByteArray doubling = "a=x\n" + QByteArray("a=\"$a $a $a $a\"\nb=($a $a)\n").repeated(60);
        const QByteArray calling = "f() { f; f; f; f; f; f; f; f; }\nf";
        QVERIFY(Trace::of(Script(job("~-t 5\n" + doubling + "srun $a"))).isComplete);
        QVERIFY(!Trace::of(Script(job("~-t 5\n" + calling))).isComplete);
    }
};

QTEST_GUILESS_MAIN(TestLaunch)
#include "tst_launch.moc"
