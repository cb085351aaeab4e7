#include "core/shellwords.h"
#include "core/tr.h"
#include "diagnosis/curvefile.h"
#include "support/await.h"
#include "support/paths.h"

#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace outrigger;
using namespace outrigger::diagnosis;
using namespace outrigger::test;

/// Runs the script that clusters run, with each of the two awks that they have.
class TestCurves : public QObject
{
    Q_OBJECT

    void readOn(CurveFile& file, const QByteArray& content) const
    {
        QFETCH_GLOBAL(QString, awk);
        QFile::remove(m_folder.filePath("mawk"));
        QVERIFY(QFile::link(QStandardPaths::findExecutable(awk), m_folder.filePath("mawk")));
        writeFile(QString::fromUtf8(file.path), content);
        for (file.observe(content.size(), 0); !file.isRead();) {
            const ssh::Command command = commandForPieces({file});
            const QString script = "PATH=" + m_folder.path() + ":$PATH\n" + QString::fromUtf8(command.text);
            const Result<Output> output = await(runLocal("bash", {"-c", script}, command.input, 2min));
            VERIFY_OK(output);
            QCOMPARE(output->err, "");
            const Result<QList<CurveFile>> further = withPieces({file}, *output);
            VERIFY_OK(further);
            file = CurveFile::fromCbor(further->first().toCbor());
            file.isFinal = further->first().isFinal;
        }
    }

    CurveFile fileNamed(const QString& name, bool isFinal = true, int detail = 1000) const
    {
        return {m_folder.filePath(name).toUtf8(), detail, isFinal};
    }

    CurveFile read(const QByteArray& content, const QString& name = "a $(b) 'log'") const
    {
        CurveFile file = fileNamed(name);
        readOn(file, content);
        return file;
    }

    /// Returns text such as "loss by step: 1=0.5 2=0.25".
    static QString describe(const CurveFile& file)
    {
        QStringList curves;
        for (const Curve& curve : file.measurements()) {
            const Trace trace = curve.trace(file.stretches);
            QString text = curve.name + u' ' + axisInWords(trace.axis) + u':';
            for (const QPointF& point : trace.points)
                text += u" %1=%2"_s.arg(point.x()).arg(point.y());
            curves.append(trace.nanAt ? text + u" NaN at %1"_s.arg(*trace.nanAt) : text);
        }
        return curves.join("; ");
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("awk");
        QTest::newRow("mawk") << "mawk";
        QTest::newRow("gawk") << "gawk";
    }

    void readsWhatTrainersPrint_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* title, const char* name, const QByteArray& content, const char* expected) {
            QTest::newRow(title) << name << content << expected;
        };
        row("from step 0", "log", "step 0 loss 3\nstep 2 loss 2\nstep 4 loss 1\nstep 6 loss nan\nstep 8 loss nan\n",
            "loss by step: 0=3 2=2 4=1 NaN at 6");
        row("clutter", "log",
            "lr=0.1 width=32\r\n12:30:01 on 10.0.0.1:80 v=1.2.3 Step 5/9 world=8 {'acc': 0.5} "
            "\x1b[32mloss\x1b[0m=-1e-3, val loss .5 info\r\n",
            "loss by step: 5=-0.001; val loss by step: 5=0.5; acc by step: 5=0.5");
        row("no position", "log", "g=1.5 n=1\ng=0.5 n=2\ng=2.5 n=3", "g by count of values: 1=1.5 2=0.5 3=2.5");
        row("trainer", "log", "{'loss': 2.5, 'epoch': 0.5}\n{'loss': 2.0, 'epoch': 1.0}\n",
            "loss by epoch: 0.5=2.5 1=2");
        row("tqdm", "log",
            "\r 10%|# | 10/100 [00:01<00:09, 9it/s, loss=0.9]\r 20%|##| 20/100 [00:02<00:08, 9it/s, loss=0.8]",
            "loss by step: 10=0.9 20=0.8");
        row("a bar for each epoch", "log",
            "\rEpoch 0: 0/2 [, loss=4]\rEpoch 0: 1/2 [, loss=3]\rEpoch 1: 0/2 [, loss=2]\rEpoch 1: 1/2 [, loss=1]\n",
            "loss by epoch: 0=4 0.5=3 1=2 1.5=1");
        row("train and validation alike", "log",
            "step 1 train loss 4\nstep 2 train loss 3\nstep 3 train loss 2\nstep 3 val loss 9\nstep 4 train loss 1\n",
            "train loss by step: 1=4 2=3 3=2 4=1; val loss by step: 3=9");
        row("a last word", "log", "step 1 loss 4\nstep 2 loss 3\nfinal loss 2\naccuracy 0.9\n",
            "loss by step: 1=4 2=3; accuracy by count of values: 1=0.9");
        row("thousands", "log", "step 1 loss=950.5\nstep 2 loss=1,100.5\nstep 3 loss=7, n=2\nstep 1,004 loss=1,234\n",
            "loss by step: 1=950.5 2=1100.5 3=7 1004=1234");
        row("names of several words", "log", " iteration 5/ 9 | lm loss: 2.5E+00 | lm loss value: 3 |\n",
            "lm loss by step: 5=2.5; lm loss value by step: 5=3");
        row("meters", "log", "Epoch: [0][ 10/99]\tLoss 6.2e-01 (1.0)\tAcc@1  81.00 ( 50.00)\n",
            "Loss by step: 10=0.62; Acc@1 by step: 10=81");
        row("text in jsonl", "metrics.jsonl", "{\"note\": \"loss=9, \\\"x\\\": 3\", \"a\": 1}\n",
            "a by count of values: 1=1");
        row("semicolons", "metrics.csv", "step;loss\n1;0,5\n", "loss by step: 1=0.5");
        row("jsonl", "metrics.jsonl",
            "{\"step\": 1, \"val\": {\"loss\": 0.5}, \"a b\": 7, \"day\": "
            "\"2026\"}\n{\"step\":2,\"val\":{\"loss\":NaN},\"a b\":7}\n",
            "val/loss by step: 1=0.5 NaN at 2; a b by step: 1=7 2=7");
        row("csv", "metrics.csv", "\xef\xbb\xbfstep,note,loss,top1\r\n10,\"a,1\",0.5,\r\n20,,0.25,71\r\n",
            "loss by step: 10=0.5 20=0.25; top1 by step: 20=71");
    }

    void readsWhatTrainersPrint()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QTEST(describe(read(content, name)), "expected");
    }

    void anyPiecesGiveExactExtremesAndLastValues()
    {
        QRandomGenerator random(15);
        for (const QString& name : QStringList{"log", "metrics.csv", "metrics.jsonl", "log", "log"}) {
            const QByteArrayList shapes{"step S loss=A acc=B", "{\"step\": S, \"loss\": A, \"acc\": B}", "S,A,B",
                                        "[9:15] iter S: loss A, acc: B"};
            const QByteArray shape = shapes[name == u"log" ? 3 * random.bounded(2) : name.endsWith("csv") ? 2 : 1];
            QByteArray content = name.endsWith("csv") ? "step,loss,acc\n"_ba : QByteArray();
            QList<double> losses;
            const int nanStep = 500 + random.bounded(2000);
            qint64 nanOffset = 0;
            for (int step = 0; step < 3000; ++step) {
                const double loss = (random.bounded(20000) - 1000) / 8.0;
                const bool isNan = step >= nanStep && step < nanStep + 30;
                nanOffset = step == nanStep ? content.size() : nanOffset;
                content += QByteArray(shape)
                               .replace('S', QByteArray::number(step))
                               .replace('A', isNan ? "nan"_ba : QByteArray::number(loss, 'g', 12))
                               .replace('B', "0")
                           + '\n';
                if (name == u"log" && random.bounded(100) == 0)
                    content += "saved 3 files\n\n";
                if (!isNan)
                    losses.append(loss);
            }
            CurveFile file = fileNamed(name, false, 20);
            for (int size = 0; size < content.size();)
                readOn(file, content.left(size += 1 + random.bounded(30000)));
            const Curve loss = file.measurements().value(0);
            QCOMPARE(loss.reports, 3000);
            QCOMPARE(QList({loss.lowest, loss.highest, loss.last()}),
                     QList({std::ranges::min(losses), std::ranges::max(losses), losses.last()}));
            QCOMPARE(loss.firstNan.value().step, double(nanStep));
            QCOMPARE(loss.firstNan->offset, nanOffset);
            QVERIFY(loss.samples.size() >= 15 && loss.samples.size() <= 41);
            QVERIFY(std::ranges::all_of(
                loss.samples, [](const CurveSample& sample) { return double(sample.number) == sample.step + 1; }));
        }
    }

    void anUnfinishedLineWaitsAndARewrittenFileIsReadAgain()
    {
        CurveFile file = fileNamed("log", false);
        readOn(file, "step 1 loss 0.5\nstep 2 loss 0.");
        QCOMPARE(describe(file), "loss by step: 1=0.5");
        readOn(file, "step 1 loss 0.5\nstep 2 loss 0.25\n");
        QCOMPARE(describe(file), "loss by step: 1=0.5 2=0.25");
        readOn(file, "step 1 loss 0.7\nstep 2 loss 0.65\nstep 3 loss 0.6");
        QCOMPARE(describe(file), "loss by step: 1=0.7 2=0.65");
        file.isFinal = true;
        readOn(file, "step 1 loss 0.7\nstep 2 loss 0.65\nstep 3 loss 0.6");
        QCOMPARE(describe(file), "loss by step: 1=0.7 2=0.65 3=0.6");
    }

    void tellsResumingFromStartingOver()
    {
        const auto logFrom = [this](int resumedAt) {
            QByteArray log;
            for (const int first : {0, resumedAt}) {
                log += "Outrigger: stretch 1 of at most 2 begins.\n";
                for (int step = first; step < first + 5000; ++step)
                    log += "step " + QByteArray::number(step) + " loss " + QByteArray::number(1.0 / (step + 1)) + '\n';
            }
            CurveFile file = fileNamed("log", true, 20);
            readOn(file, log);
            return file.measurements().value(0).startsOver(file.stretches);
        };
        QVERIFY(logFrom(0));
        QVERIFY(!logFrom(100) && !logFrom(5000));
    }

    void staysBounded()
    {
        QByteArray log = "loss=9 " + QByteArray(CurveFile::largestPiece + 9, 'x') + " loss=0\n";
        for (int at = 0; at < 9000; ++at)
            log += "name" + QByteArray::number(at) + "=1.5 loss=" + QByteArray::number(1.0 / (at + 1)) + '\r';
        const CurveFile file = read(log);
        QCOMPARE(file.measurements().size(), 1);
        QVERIFY(file.curves.size() <= CurveFile::mostCurves);
        QCOMPARE(file.measurements().first().reports, 9000);
        QVERIFY(file.measurements().first().samples.size() <= 2001);
    }

    void thousandsCountAmongLinesThatAreAlike()
    {
        CurveFile file = fileNamed("log", true, 2);
        readOn(file, "loss 0.5\nloss 9.5\n"_ba.repeated(50) + "loss 2,000.5\n" + "loss 3\n"_ba.repeated(9));
        QCOMPARE(file.measurements().value(0).highest, 2000.5);
    }

    void knowsWhichEndIsBest()
    {
        for (const char* name : {"val/acc", "Acc@1", "success_rate", "exact_match", "mAP", "tokens_per_sec"})
            QVERIFY2(isHigherBetter(QString::fromLatin1(name)), name);
        for (const char* name : {"loss", "dice_loss", "top1_error", "wer", "grad_norm"})
            QVERIFY2(!isHigherBetter(QString::fromLatin1(name)), name);
    }

    void smoothingKeepsAConstantAndCalmsNoise()
    {
        const Trace trace{.points = {{0, 2}, {1, 2}, {2, 2}, {3, 10}}};
        QCOMPARE(trace.smoothed(0), trace.points);
        QCOMPARE(trace.smoothed(0.9)[2].y(), 2.0);
        QVERIFY(trace.smoothed(0.9).last().y() < 5);
    }
};

QTEST_GUILESS_MAIN(TestCurves)
#include "tst_curves.moc"
