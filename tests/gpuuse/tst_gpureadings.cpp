#include "core/size.h"
#include "gpuuse/allocation.h"
#include "gpuuse/nodesamples.h"
#include "gpuuse/usage.h"
#include "support/await.h"
#include "support/paths.h"

#include <QRandomGenerator>

using namespace outrigger;
using namespace outrigger::gpuuse;
using namespace outrigger::test;

namespace {

QByteArray capture(const QString& name)
{
    return readFile(sharedPath("data/" + name));
}

QByteArray toolOf(const QString& name)
{
    return name.section(u'/', 0, 0).toUtf8();
}

/// Utilisation, MiB used and in all, per cent full, temperature, power and its limit. "?" is unknown.
QString brief(const Reading& gpu)
{
    const auto number = [](std::optional<double> value, double unit = 1) {
        return value ? QString::number(qRound64(*value / unit)) : QString("?");
    };
    return QStringList{number(gpu.utilisation), number(gpu.memoryUsed, MiB), number(gpu.memoryTotal, MiB),
                       number(gpu.memoryShare), number(gpu.temperature),     number(gpu.power),
                       number(gpu.powerLimit)}
        .join(u' ');
}

/// As each tool prints these GPUs. Only utilisation, memory used, temperature and power are filled in.
QList<std::pair<QByteArray, QByteArray>> printed(const QList<Reading>& gpus)
{
    const auto text = [](std::optional<double> value, const QString& pattern, const QString& unknown, double unit = 1) {
        return value ? pattern.arg(qint64(*value / unit)) : unknown;
    };
    QStringList csv{"index, utilization.gpu [%], memory.used [MiB], temperature.gpu, power.draw [W]"};
    QStringList xml;
    QStringList rocm;
    QStringList amd;
    for (const Reading& gpu : gpus) {
        const auto fill = [&](const QString& layout, const QStringList& patterns, const QString& unknown, double unit) {
            return layout.arg(QString::number(gpu.index), text(gpu.utilisation, patterns[0], unknown),
                              text(gpu.memoryUsed, patterns[1], unknown, unit),
                              text(gpu.temperature, patterns[2], unknown), text(gpu.power, patterns[3], unknown));
        };
        csv << fill("%1, %2, %3, %4, %5", {"%1 %", "%1 MiB", "%1", "%1.00 W"}, "[N/A]", MiB);
        xml << fill("<gpu id='%1'><utilization><gpu_util>%2</gpu_util></utilization><fb_memory_usage><used>%3</used>"
                    "</fb_memory_usage><temperature><gpu_temp>%4</gpu_temp></temperature><power_readings>"
                    "<power_draw>%5</power_draw></power_readings></gpu>",
                    {"%1 %", "%1 MiB", "%1 C", "%1.00 W"}, "N/A", MiB);
        rocm << fill("'card%1': {'GPU use (%)': '%2', 'VRAM Total Used Memory (B)': '%3', 'Temperature (Sensor "
                     "junction) (C)': '%4', 'Current Socket Graphics Package Power (W)': '%5'}",
                     {"%1", "%1", "%1.0", "%1.0"}, "N/A (Secondary die)", 1);
        amd << fill("{'gpu': %1, 'usage': %2, 'mem_usage': %3, 'temperature': %4, 'power': %5}",
                    {"{'gfx_activity': {'value': %1, 'unit': '%'}}", "{'used_vram': {'value': %1, 'unit': 'MB'}}",
                     "{'edge': 'N/A', 'hotspot': {'value': %1, 'unit': 'C'}}", "{'socket_power': %1}"},
                    "'N/A'", MiB);
    }
    const QByteArray amdList = '[' + amd.join(u',').replace(u'\'', u'"').toUtf8() + "]\n";
    return {{"nvidia-smi", csv.join("\r\n").toUtf8()},
            {"nvidia-smi", "<nvidia_smi_log>" + xml.join(u'\n').toUtf8() + "</nvidia_smi_log>"},
            {"rocm-smi", '{' + rocm.join(u',').replace(u'\'', u'"').toUtf8() + ", \"system\": {}}"},
            {"amd-smi", amdList + amdList},
            {"amd-smi", "{\"gpu_data\": " + amdList + '}'}};
}

QList<Reading> randomGpus(QRandomGenerator& random)
{
    const auto maybe = [&](int least, int most, double unit = 1) {
        return random.bounded(4) == 0 ? std::nullopt : std::optional(random.bounded(least, most + 1) * unit);
    };
    QList<Reading> gpus(random.bounded(1, 17));
    for (int index = 0; Reading & gpu : gpus)
        gpu = {.index = index++,
               .utilisation = maybe(0, 100),
               .memoryUsed = maybe(0, 200'000, MiB),
               .temperature = maybe(20, 110),
               .power = maybe(5, 1400)};
    return gpus;
}

QList<Reading> numbered(const QList<int>& indices)
{
    QList<Reading> gpus;
    for (const int index : indices)
        gpus.append({.index = index, .utilisation = index});
    return gpus;
}

QList<Reading> atUtilisation(const QList<std::optional<double>>& values)
{
    QList<Reading> gpus;
    for (const std::optional<double> value : values)
        gpus.append({.index = int(gpus.size()), .utilisation = value});
    return gpus;
}

} // namespace

class TestGpuReadings : public QObject
{
    Q_OBJECT

private slots:
    void readsCaptures_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("model");
        QTest::addColumn<QStringList>("first");
        const auto row = [](const char* file, int count, const QString& model, const QStringList& first) {
            QTest::newRow(file) << count << model << first;
        };
        row("nvidia-smi/h200.csv", 1, "H200", {"0 0 143771 0 37 125 700"});
        row("nvidia-smi/h200.xml", 1, "H200", {"0 0 143771 0 38 126 700"});
        row("nvidia-smi/tesla-t4.xml", 1, "T4", {"0 1032 15360 7 40 27 70"});
        row("nvidia-smi/rtx-4000-sff-ada-v13.xml", 1, "RTX 4000", {"0 3534 20475 17 38 9 70"});
        row("nvidia-smi/a100-sxm4-v12.xml", 4, "A100", {"? 12 19968 0 27 67 500", "? 12 19968 0 27 67 500"});
        row("rocm-smi/mi100_rocm571.json", 6, "MI100", {"0 6 32752 0 31 39 290"});
        row("rocm-smi/mi250_all.json", 2, "MI250", {"10 ? ? ? 32 89 560", "20 ? ? ? 32 89 560"});
        row("rocm-smi/rx6700xt_rocm612.json", 1, "RX 6700", {"0 1500 12272 12 45 6 211"});
        row("rocm-smi/vega-20-WKS-GL-XE.json", 1, "MI50", {"0 10 32752 0 36 26 225"});
        row("rocm-smi/mi250x_lumi_concise.txt", 2, "", {"100 ? ? 98 58 324 500", "0 ? ? 0 49 ? ?"});
        row("amd-smi/metric_power.json", 1, "", {"? ? ? ? ? 10 ?"});
    }

    void readsCaptures()
    {
        SKIP_WITHOUT_SHARED("data");
        QFETCH(int, count);
        QFETCH(QString, model);
        QFETCH(QStringList, first);
        const QString file = QString::fromUtf8(QTest::currentDataTag());
        const auto gpus = readToolOutput(toolOf(file), capture(file));
        VERIFY_OK(gpus);
        QCOMPARE(gpus->size(), count);
        QVERIFY(gpus->first().model.contains(model));
        for (int index = 0; index < first.size(); ++index)
            QCOMPARE(brief(gpus->at(index)), first[index]);

        const QByteArray noisy = "[WARNING] low power state\n" + capture(file) + "\nWARNING: infoROM is corrupted\n";
        QCOMPARE(readToolOutput(toolOf(file), noisy).valueOr({}), *gpus);
    }

    void readsOurOwnOutputs()
    {
        const auto read = [](const QString& file) {
            QStringList gpus;
            for (const Reading& gpu :
                 readToolOutput(toolOf(file), readFile(sourcePath("tests/gpuuse/outputs/" + file))).valueOr({}))
                gpus.append(brief(gpu));
            return gpus;
        };
        QCOMPARE(read("nvidia-smi/h200.csv"), QStringList{"0 0 143771 0 37 114 700"});
        QCOMPARE(read("nvidia-smi/slices.xml"), QStringList(4, "? 12 9728 0 ? ? ?"));
        QCOMPARE(read("rocm-smi/two-busy.json"), QStringList({"10 ? ? ? 40 ? ?", "20 ? ? ? 40 ? ?"}));
    }

    void readsBackWhatToolsPrint()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 100; ++round) {
            const QList<Reading> gpus = randomGpus(random);
            for (const auto& [tool, output] : printed(gpus))
                QVERIFY2(readToolOutput(tool, output).valueOr({}) == gpus, output.constData());
        }
    }

    void damagedOutputGivesPossibleValuesOrAnError()
    {
        QRandomGenerator random(2);
        int refused = 0;
        for (int round = 0; round < 300; ++round) {
            auto outputs = printed(randomGpus(random));
            outputs.emplaceBack("rocm-smi", "GPU Temp AvgPwr PwrCap VRAM% GPU%\n0 41.0c 90.0W 500.0W 17% 88%\n");
            for (auto& [tool, output] : outputs) {
                for (int damage = random.bounded(1, 4); damage > 0; --damage)
                    output.replace(random.bounded(output.size()), random.bounded(3),
                                   QByteArray(random.bounded(1, 5), "9-e.,\"<{\n\xff"[random.bounded(10)]));
                const auto gpus = readToolOutput(tool, output);
                refused += !gpus;
                for (const Reading& gpu : gpus.valueOr({})) {
                    QVERIFY(gpu.index >= 0 && gpu.memoryUsed.value_or(0) >= 0);
                    QVERIFY(gpu.utilisation.value_or(0) >= 0 && gpu.utilisation <= 100 && gpu.memoryShare <= 100);
                    QVERIFY(gpu.power.value_or(1) > 0 && gpu.power <= 10'000 && gpu.temperature <= 200);
                }
            }
        }
        QVERIFY(refused > 100 && refused < 1700);
    }

    void keepsNodesApartHoweverOutputIsCut()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 30; ++round) {
            const QStringList nodes{"a", "b", "c"};
            QHash<QString, QList<Reading>> expected;
            QList<QByteArrayList> queues{{"srun: Step created", "outrigger-gpus stranger = none 0"}};
            for (const QString& node : nodes) {
                expected[node] = randomGpus(random);
                const auto [tool, output] = printed(expected[node]).at(random.bounded(5));
                const QByteArray prefix = "outrigger-gpus " + node.toUtf8();
                queues.append(QByteArrayList());
                for (qsizetype at = 0; at < output.size(); at += 450)
                    queues.last().append(prefix + " + " + output.mid(at, 450).toBase64());
                queues.last().append(prefix + " = " + tool + " 0");
            }
            QByteArray stream;
            for (; !queues.isEmpty(); queues.removeAll(QByteArrayList()))
                stream += queues[random.bounded(queues.size())].takeFirst() + '\n';

            SampleReader reader(nodes);
            QHash<QString, QList<Reading>> read;
            for (qsizetype at = 0, size = 0; at < stream.size(); at += size) {
                size = random.bounded(1, 900);
                for (const NodeSample& report : reader.add(stream.mid(at, size)))
                    read[report.node] = report.gpus.valueOr({});
            }
            QCOMPARE(read, expected);
            QVERIFY(reader.remarks().startsWith("srun: Step created\n"));
        }
    }

    void namesWhatIsWrongWithATool()
    {
        const auto problem = [](const QByteArray& lines) {
            return SampleReader({"n"}).add(lines).first().gpus.error().text();
        };
        QVERIFY(problem("outrigger-gpus n = none 0\n").contains("No GPU tool"));
        QVERIFY(problem("outrigger-gpus n = amd-smi 124\n").contains("amd-smi did not answer"));
        QVERIFY(
            problem("outrigger-gpus n + " + QByteArray("no driver").toBase64() + "\noutrigger-gpus n = rocm-smi 0\n")
                .contains("rocm-smi lists no GPU.\nno driver"));
    }

    void readsTheGrantsOfAJobOnUnevenNodes()
    {
        slurm::Job job;
        job.rawId = 71;
        job.nodeList = "n[1-3]";
        const QList<Grant> grants = readGrants("JobId=71 JobName=x\n   JOB_GRES=gpu:5\n"
                                               "     Nodes=n[1-2] CPU_IDs=0-3 Mem=1024 GRES=gpu:2(IDX:0,3)\n"
                                               "     Nodes=n3 CPU_IDs=0 Mem=1024 GRES=gpu:a100:1(IDX:2)\n",
                                               job);
        QCOMPARE(grants, QList<Grant>({{"n1", 2, {0, 3}}, {"n2", 2, {0, 3}}, {"n3", 1, {2}}}));
    }

    void readsTheGrantsOfACapturedJob()
    {
        SKIP_WITHOUT_SHARED("data");
        slurm::Job job;
        job.rawId = 8401413;
        job.nodeList = "node[1433,1787,1795,1854,1889-1890,1968-1969]";
        const QList<Grant> grants = readGrants(capture("slurm/gcm/scontrol_out_multi_node.txt"), job);
        QCOMPARE(grants.size(), 8);
        QCOMPARE(grants.last(), Grant({"node1969", 8, {0, 1, 2, 3, 4, 5, 6, 7}}));
    }

    void keepsOnlyTheJobsGpus()
    {
        // Slurm's number for each, then the tool's.
        const auto own = [](const QList<Reading>& listed, const Grant& grant) {
            QStringList pairs;
            for (const Reading& gpu : ownGpus(listed, grant).valueOr({}))
                pairs.append(QString("%1=%2").arg(gpu.index).arg(*gpu.utilisation));
            return pairs.join(u' ');
        };
        const Grant grant{"n", 2, {2, 5}};
        QCOMPARE(own(numbered({0, 1, 2, 3, 4, 5, 6, 7}), grant), "2=2 5=5");
        QCOMPARE(own(numbered({0, 1}), grant), "2=0 5=1");
        QCOMPARE(own(numbered({2, 5}), grant), "2=2 5=5");
        QCOMPARE(own(numbered({1}), grant), "5=1");
        QCOMPARE(own(numbered({5}), grant), "5=5");
        QVERIFY(!ownGpus(numbered({0, 1, 2}), {"n", 2, {}}));
        QList<Reading> slices = numbered({0, 1, 2});
        slices.last().isSlice = true;
        QVERIFY(!ownGpus(slices, grant));
    }

    void idleMeansKnownToBeIdleWithoutABreak()
    {
        Usage usage;
        for (int time = 0; time <= 300; time += 5) {
            QVERIFY(!usage.idleness(5min));
            usage.add("n", time, atUtilisation({0, 95, std::nullopt, time == 100 ? 40 : 1}));
        }
        QCOMPARE(usage.idleness(5min).value().inWords(), "1 of 4 GPUs has been idle for 5 min");
        QCOMPARE(usage.idleness(3min).value().idleGpus, 2);
        QCOMPARE(usage.utilisation(), 32);
        QCOMPARE(usage.summary().idleGpus, 1);

        usage.pause();
        QVERIFY(!usage.idleness(0s) && !usage.utilisation());
        usage.add("n", 310, atUtilisation({0}));
        QVERIFY(!usage.idleness(1s));
        QCOMPARE(usage.summary().timeSampled(), 300s);
    }

    void aLongRunKeepsItsMeanPeakAndPauses()
    {
        Usage usage;
        for (int time = 0; time < 100'000; time += 5) {
            if (time < 40'000 || time >= 50'000)
                usage.add("n", time,
                          {{.utilisation = time % 10 == 0 ? 20 : 80,
                            .memoryUsed = (time == 777 * 5 ? 60 : 2) * GiB,
                            .memoryTotal = 64 * GiB}});
        }
        const QList<Track::Point> points = usage.tracks().first().points;
        QVERIFY(points.size() <= Usage::mostPoints + 1);
        QVERIFY(points.first().time < 500 && std::ranges::is_sorted(points, {}, &Track::Point::time));
        QCOMPARE(std::ranges::count_if(points, [](const auto& point) { return !point.reading.utilisation; }), 1);
        QCOMPARE(std::ranges::count_if(points, [](const auto& point) { return point.reading.memoryUsed > 2 * GiB; }),
                 1);
        QCOMPARE(usage.summary().meanUtilisation(), 50);
        QCOMPARE(usage.summary().peakMemory, 60 * GiB);
        QCOMPARE(usage.summary().timeSampled(), 89'990s);
    }

    void summariesAddUpAndKeepUnknownsInTheStore()
    {
        const Summary unknown{.seconds = 60, .gpus = 2};
        const Summary known{120, 300, 4, 3 * GiB, 64 * GiB, 2, 1, true};
        QCOMPARE(unknown.inWords(), "Mean utilisation unknown, peak memory unknown, over 1 min sampled");
        QCOMPARE(combined(unknown, known), Summary({180, 300, 4, 3 * GiB, 64 * GiB, 2, 0, true}));

        const QTemporaryDir folder;
        store::Store store(folder.path());
        VERIFY_OK(await(store.write([](store::Database& database) {
            database.run("INSERT INTO clusters (id, name, host, is_listed) VALUES (1, 'a', 'a', 1)");
        })));
        const slurm::Job first{.id = "7_1", .firstSubmitTime = 100};
        const slurm::Job reused{.id = "7_1", .firstSubmitTime = 200};
        VERIFY_OK(await(saveSummary(store, 1, first, unknown)));
        QVERIFY(!*await(loadSummary(store, 1, reused)));
        VERIFY_OK(await(saveSummary(store, 1, reused, known)));
        VERIFY_OK(await(saveSummary(store, 2, first, known)));
        QCOMPARE(*await(loadSummary(store, 1, first)), unknown);
        QCOMPARE(*await(loadSummary(store, 1, reused)), known);
        QVERIFY(!*await(loadSummary(store, 2, first)));
    }
};

QTEST_GUILESS_MAIN(TestGpuReadings)
#include "tst_gpureadings.moc"
