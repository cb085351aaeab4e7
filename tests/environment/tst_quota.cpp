#include "environment/facts.h"
#include "environment/gpubuilds.h"
#include "environment/quota.h"

#include <QRandomGenerator>
#include <QTest>

using namespace outrigger;
using namespace outrigger::environment;

class TestQuota : public QObject
{
    Q_OBJECT

private slots:
    void readsEachToolsForm_data()
    {
        QTest::addColumn<QByteArray>("report");
        QTest::addColumn<QList<qint64>>("expected");
        const auto row = [](const char* name, const char* report, const QList<qint64>& expected) {
            QTest::newRow(name) << QByteArray(report) << expected;
        };
        row("lfs quota",
            "Disk quotas for usr me (uid 7):\n Filesystem kbytes quota limit grace files quota limit grace\n /home/me "
            "500 0 2000 - 30 100 110 -\n",
            {500 * KiB, 2000 * KiB, 30, 100});
        row("lfs quota -h, over the limit and wrapped", "/home/me\r\n   1.5G* 1G 2G 6d23h59m 30 0 0 -\r\n",
            {1536 * MiB, GiB, 30, -1});
        row("quota",
            "     Filesystem  blocks   quota   limit   grace   files   quota   limit   grace\n /home/me 500 1000 2000  "
            " 30 100 110\n",
            {500 * KiB, 1000 * KiB, 30, 100});
        row("quota in its grace period", "/home/me 1500* 1000 2000 6days 30 100 110",
            {1500 * KiB, 1000 * KiB, 30, 100});
        row("quota over its file limit", "/home/me 500 1000 2000 105* 100 110 23:59",
            {500 * KiB, 1000 * KiB, 105, 100});
        row("lquota",
            "+---+\n| Storage location: | Quota type: | Used: | Soft quota: | Hard quota: |\n+---+\n"
            "| /home/me | space | 8.5 GB | 17 GB | 21 GB |\n| /home/me | files | 30 | 160000 | 200000 |\n",
            {8'500'000'000, 17'000'000'000, 30, 160000});
        row("lumi-quota",
            "Disk area  Capacity(used/max)  Files(used/max)\nPersonal home folder\n/home/me  \033[32m1,7G/22G\033[0m  "
            "43K/100K\n",
            {1'700'000'000, 22'000'000'000, 43000, 100000});
    }

    void readsEachToolsForm()
    {
        QFETCH(QByteArray, report);
        QFETCH(QList<qint64>, expected);
        const QList<Quota> quotas = parseQuotas(report);
        QCOMPARE(quotas.size(), 1);
        const Quota& quota = quotas.first();
        QCOMPARE(quota.location, "/home/me");
        QCOMPARE(QList({quota.bytes.used.value_or(-1), quota.bytes.limit.value_or(-1), quota.files.used.value_or(-1),
                        quota.files.limit.value_or(-1)}),
                 expected);
    }

    void junkGivesNoImpossibleFigure()
    {
        QVERIFY(parseQuotas("bash: /usr/bin/lfs: No such file or directory on this host at all").isEmpty());
        const QByteArrayList words =
            QByteArray("/home | space files 0 5* 1.5G - / 9/ 1/0 99999999999999999999P \n \n \xff -3").split(' ');
        QRandomGenerator random(11);
        for (int round = 0; round < 5000; ++round) {
            QByteArray report = round % 2 ? "/home " : "| /home | space |";
            for (int count = random.bounded(12); count > 0; --count)
                report += words[random.bounded(words.size())] + ' ';
            for (const Quota& quota : parseQuotas(report))
                QVERIFY2(quota.bytes.used.value_or(0) >= 0 && quota.bytes.limit.value_or(1) > 0
                             && quota.files.limit.value_or(1) > 0,
                         report);
        }
    }

    void factsSurviveChatterAndAnyBytes()
    {
        QRandomGenerator random(12);
        for (int round = 0; round < 500; ++round) {
            Facts::Values values;
            QByteArray output = "Adding a package\nname";
            for (QByteArray& value : values) {
                for (int count = random.bounded(6); count > 0; --count)
                    value += char(random.bounded(1, 256));
                output += '\0' + value;
            }
            QCOMPARE(Facts(output + '\0' + "trailing").all("name"), QList{values});
        }
    }

    void knowsWhichBuildsRun()
    {
        QVERIFY(runsOn({"sm_80"}, "sm_86") && runsOn({"compute_80"}, "sm_90") && runsOn({"gfx90a:xnack-"}, "gfx90a"));
        QVERIFY(!runsOn({"sm_86"}, "sm_80") && !runsOn({"sm_80"}, "sm_90") && !runsOn({"sm_100"}, "sm_120"));
        QVERIFY(!runsOn({"gfx908"}, "gfx90a") && !runsOn({"gfx90a"}, "sm_90"));
        using enum sites::Vendor;
        QVERIFY(pytorchIndexFor({{Amd, {}, "gfx90a"}, {Nvidia, {}, "sm_70"}}).contains("rocm"));
        QVERIFY(pytorchIndexFor({{Nvidia, {}, "sm_70"}}).endsWith("cu126"));
        QVERIFY(pytorchIndexFor({{Nvidia, {}, "sm_80"}, {Nvidia, {}, "sm_100"}}).endsWith("cu128"));
        QVERIFY(pytorchIndexFor({}).isEmpty() && pytorchIndexFor({{Amd, {}, "gfx803"}}).isEmpty());
    }
};

QTEST_GUILESS_MAIN(TestQuota)
#include "tst_quota.moc"
