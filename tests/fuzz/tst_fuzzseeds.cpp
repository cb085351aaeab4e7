#include "fuzz/targets/targets.h"
#include "support/paths.h"

#include <QDir>
#include <QTest>

#include <random>

using namespace outrigger;

/// Runs each fuzz target on its seeds, which include every input that once broke a parser, and on variants of them.
class TestFuzzSeeds : public QObject
{
    Q_OBJECT

private slots:
    void keepsItsProperties_data()
    {
        QTest::addColumn<QString>("target");
        for (const QString& name : fuzz::targets.keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void keepsItsProperties()
    {
        QFETCH(QString, target);
        const QFileInfoList seeds = QDir(test::sourcePath("tests/fuzz/seeds/" + target)).entryInfoList(QDir::Files);
        QVERIFY(!seeds.isEmpty());
        std::mt19937 random(8);
        for (const QFileInfo& seed : seeds) {
            QByteArray input = test::readFile(seed.filePath());
            for (int round = 0; round < 20 && !input.isEmpty(); ++round) {
                fuzz::targets[target](input);
                const auto anywhere = [&] { return qsizetype(random() % input.size()); };
                const QByteArray piece = input.mid(anywhere(), 1 + round);
                input.replace(anywhere(), round % 3, piece);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestFuzzSeeds)
#include "tst_fuzzseeds.moc"
