#include "gpuuse/samplers.h"
#include "gui/support/window.h"
#include "gui/widgets/plot.h"
#include "services/clusterservices.h"
#include "support/paths.h"
#include "support/slurmversion.h"

#include <QListWidget>
#include <QSignalSpy>
#include <QTabBar>

using namespace outrigger;
using namespace outrigger::gpuuse;
using namespace outrigger::test;
using State = Sampler::State;

/// Real Slurm steps in real jobs. The lab has no GPUs, so a GPU tool is missing, broken, or replays a capture.
class TestGpuSampling : public QObject
{
    Q_OBJECT

    QByteArray run(const QString& host, const QByteArray& script) const
    {
        return m_lab.run(host, script).out.trimmed();
    }

    Sampler& samplerOf(const QString& host, const QString& id) const
    {
        return m_window.main().context().servicesOf(m_window.cluster(host)).samplers().forJob(id);
    }

    void awaitRunning(const QString& host, const QString& id) const
    {
        const auto isRunning = [&] {
            const slurm::Job* job = m_window.cluster(host)->jobs().snapshot()->find(id);
            return job && job->state == "RUNNING";
        };
        Window::require([&] { return await(m_window.cluster(host)->jobs().refresh()) && isRunning(); },
                        "running " + id);
    }

    QString runningJob(const QString& host, const QByteArray& options, const QByteArray& body = "sleep 600") const
    {
        const QString id = m_lab.sbatch(host, options.split(' '), body);
        awaitRunning(host, id);
        return id;
    }

    void openTab(const QString& host, const QString& id) const
    {
        m_window.selectJob(host, id);
        auto* tabs = m_window.waitFor<QTabBar>("jobTabs");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == "GPU use")
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        }
    }

    void installBrokenTool() const { QVERIFY(QFile::link("/bin/false", m_lab.path("tools/nvidia-smi"))); }

    /// `capture` starts with the tool's name. Where it is not beside the checkout, `standIn` takes its place.
    void installReplay(const QString& capture, const QString& standIn) const
    {
        const QString tool = m_lab.path("tools/" + capture.section(u'/', 0, 0));
        const QString real = sharedPath("data/" + capture);
        writeFile(tool + ".capture", readFile(real.isEmpty() ? sourcePath("tests/gpuuse/outputs/" + standIn) : real));
        QFile::copy(sourcePath("tests/gpuuse/replay.sh"), tool);
    }

    /// The GPUs that the sampling tasks were given, as the processes themselves have it.
    int gpusOfSamplingTasks(const QString& host) const
    {
        return run(host,
                   "for pid in " + samplingProcesses(host)
                       + "; do tr '\\0' '\\n' </proc/$pid/environ | grep -e ^SLURMD_NODENAME= -e ^SLURM_STEP_GPUS= |"
                         " sort | xargs; done | grep STEP_GPUS | sort -u | tr , '\\n' | wc -l")
            .toInt();
    }

    /// Every process that came of this lab's sampling: srun, what feeds it, and the tasks.
    QByteArray samplingProcesses(const QString& host) const
    {
        return run(host, "grep -lsz '^SAMPLING_LAB=" + m_lab.path("tools").toUtf8()
                             + "$' /proc/[0-9]*/environ | cut -d/ -f3 | while read -r pid; do"
                               " grep -qsaE '^sleep.0[.]3|[r]ead -r -d \"\" script' /proc/$pid/cmdline && echo $pid;"
                               " done | xargs");
    }

    bool leftNothing(const QString& host) const
    {
        return !run(host, "squeue --steps -ho %j").contains(stepName) && samplingProcesses(host).isEmpty();
    }

    Lab m_lab;
    QStringList m_hosts{"lab-amd", "lab-nvidia"};
    Window m_window{m_lab, m_hosts};

private slots:
    void initTestCase()
    {
        if (slurmVersionOf(m_lab) < QVersionNumber(22, 5)) {
            Sampler& sampler = samplerOf("lab-amd", runningJob("lab-amd", "--gres=gpu:1"));
            sampler.start();
            EVENTUALLY(sampler.problem());
            QVERIFY(sampler.problem()->cause.contains("needs Slurm 22.05"));
            QSKIP("In this Slurm, a step cannot share the job's GPUs");
        }
        for (const QString& host : m_hosts) {
            // The last is a user's own setting for srun, which would garble the sampling step's output.
            run(host, "echo 'export PATH=" + m_lab.path("tools").toUtf8()
                          + ":$PATH SAMPLING_LAB=" + m_lab.path("tools").toUtf8() + " SLURM_LABELIO=1' >>~/.bashrc");
        }
    }

    void init()
    {
        QVERIFY(QDir().mkpath(m_lab.path("tools")));
        // A test may have cut the connections or restarted the window.
        for (const QString& host : m_hosts) {
            m_window.waitForCluster(host);
            m_window.main().context().servicesOf(m_window.cluster(host)).samplers().setTiming({300ms, 2s});
        }
    }

    void cleanup()
    {
        for (const QString& host : m_hosts)
            run(host, "scancel --me; rm -f go own");
        QDir(m_lab.path("tools")).removeRecursively();
    }

    void reachesEveryGpuAndNeverBlocksTheJob_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("gpus");
        for (const char* host : {"lab-amd", "lab-nvidia"}) {
            const auto row = [host](const char* request, int gpus) {
                QTest::addRow("%s %s", host, request) << QString::fromUtf8(host) << QByteArray(request) << gpus;
            };
            row("-N2 --gres=gpu:2 --mem=1G", 4);
            row("-N2 -n2 --gpus=5", 5);
            row("-N2 -n2 --gpus=2", 2);
            row("-N2 -n4 --gpus-per-task=1", 4);
        }
        QTest::newRow("lab-amd, CPUs on one socket") << "lab-amd" << QByteArray("--gres=gpu:8") << 8;
        QTest::newRow("lab-nvidia, CPUs on one socket") << "lab-nvidia" << QByteArray("--gres=gpu:A100.80gb:4") << 4;
        QTest::newRow("whole node") << "lab-amd" << QByteArray("--exclusive") << 8;
        QTest::newRow("several types") << "lab-nvidia" << QByteArray("--gres=gpu:1g.10gb:1,gpu:3g.40gb:2") << 3;
    }

    void reachesEveryGpuAndNeverBlocksTheJob()
    {
        QFETCH(QString, host);
        QFETCH(QByteArray, request);
        QFETCH(int, gpus);
        installBrokenTool();
        // The job's own step takes all its CPUs, memory and GPUs, and fails if it has to wait for them.
        const QString id = runningJob(
            host, request, "until [[ -e go ]]; do sleep 0.1; done; srun --immediate=10 true; echo $? >own; sleep 600");
        Sampler& sampler = samplerOf(host, id);
        sampler.start();
        EVENTUALLY(sampler.state() != State::Starting);
        QVERIFY2(sampler.problem().value().cause.contains("nvidia-smi lists no GPU"),
                 qPrintable(sampler.problem()->text()));
        QCOMPARE(sampler.gpusHeld(), gpus);
        EVENTUALLY_EQUAL(gpusOfSamplingTasks(host), gpus);

        QCOMPARE(run(host, "touch go; until [[ -s own ]]; do sleep 0.1; done; cat own"), "0");
        QCOMPARE(sampler.state(), State::Sampling);
        QVERIFY(!leftNothing(host));
        sampler.stop();
        EVENTUALLY(leftNothing(host));
        QCOMPARE(run(host, "squeue -ho %T -j " + id.toUtf8()), "RUNNING");
    }

    void samplesOneTaskOfAnArrayAndEndsWithIt()
    {
        installBrokenTool();
        // The last task has the array's own number.
        const QString id = m_lab.sbatch("lab-amd", {"--array=0-1", "--gres=gpu:1"}, "sleep 600") + "_1";
        awaitRunning("lab-amd", id);
        Sampler& sampler = samplerOf("lab-amd", id);
        sampler.start();
        sampler.start();
        EVENTUALLY_EQUAL(sampler.state(), State::Sampling);
        QCOMPARE(run("lab-amd", "squeue --steps -ho '%i %j' | grep outrigger"), id.toUtf8() + ".0 outrigger-gpu-use");
        run("lab-amd", "scancel " + id.toUtf8());
        EVENTUALLY_EQUAL(sampler.state(), State::Stopped);
        QVERIFY(!sampler.problem());
        EVENTUALLY(leftNothing("lab-amd"));
    }

    void samplesOnePartOfAHeterogeneousJob()
    {
        installBrokenTool();
        const QString id = m_lab.sbatch("lab-nvidia", {"--gres=gpu:1", ":", "--gres=gpu:3"}, "sleep 600");
        for (const auto& [part, gpus] : {std::pair("+0", 1), std::pair("+1", 3)}) {
            awaitRunning("lab-nvidia", id + QString::fromUtf8(part));
            Sampler& sampler = samplerOf("lab-nvidia", id + QString::fromUtf8(part));
            sampler.start();
            EVENTUALLY(sampler.state() != State::Starting);
            QVERIFY2(sampler.state() == State::Sampling, qPrintable(sampler.problem().value_or(Error()).text()));
            EVENTUALLY_EQUAL(gpusOfSamplingTasks("lab-nvidia"), gpus);
            sampler.stop();
            EVENTUALLY(leftNothing("lab-nvidia"));
        }
    }

    void saysWhyThereIsNothingToShow()
    {
        openTab("lab-amd", m_lab.sbatch("lab-amd", {"--hold", "--gres=gpu:1"}, "true"));
        EVENTUALLY(m_window.textOf("noGpuUse").contains("not running"));
        QVERIFY(!m_window.visible("emptyStateButton"));

        openTab("lab-amd", runningJob("lab-amd", "-n1"));
        m_window.click("emptyStateButton");
        EVENTUALLY(m_window.textOf("samplingProblem").contains("no GPU for this job"));

        if (!run("lab-amd", "type -P nvidia-smi rocm-smi amd-smi; ls /opt/rocm*/bin/*-smi").isEmpty())
            QSKIP("This machine has a GPU tool");
        openTab("lab-amd", runningJob("lab-amd", "--gres=gpu:1 -w nid002001"));
        QVERIFY(leftNothing("lab-amd"));
        m_window.click("emptyStateButton");
        EVENTUALLY(m_window.textOf("samplingProblem").startsWith("nid002001: No GPU tool was found"));
        EVENTUALLY(m_window.textOf("noGpuUse").contains("unknown"));
        EVENTUALLY(leftNothing("lab-amd"));
    }

    void plotsTheJobsOwnGpusAndWarnsOfIdleOnes()
    {
        installBrokenTool();
        installReplay("rocm-smi/mi100_rocm571.json", "rocm-smi/six-idle.json");
        runningJob("lab-amd", "--gres=gpu:4 -w nid002000");
        const QString id = runningJob("lab-amd", "-J idler -N2 --gres=gpu:2 -w nid[002000-002001]");
        const QSignalSpy notifications(&m_window.main().context(), &gui::Context::notificationRequested);
        const auto warnings = [&] {
            return std::ranges::count(notifications, QString("idler has idle GPUs"),
                                      [](const QVariantList& sent) { return sent.first().toString(); });
        };
        openTab("lab-amd", id);
        m_window.click("emptyStateButton");
        EVENTUALLY(m_window.textOf("gpusIdle").startsWith("All 4 GPUs have been idle"));
        QCOMPARE(warnings(), 1);
        QVERIFY(m_window.visible("replayed"));

        // The capture has six GPUs, of which this job holds the fifth and sixth on its first node.
        const auto* temperature = m_window.waitFor<gui::Plot>("temperaturePlot");
        QCOMPARE(temperature->valuesAt(0).section(u'\n', 1), "nid002000 GPU 4: 32 °C\nnid002000 GPU 5: 33 °C\n"
                                                             "nid002001 GPU 0: 31 °C\nnid002001 GPU 1: 30 °C");
        auto* list = m_window.waitFor<QListWidget>("gpuList");
        list->setCurrentRow(0);
        QTest::keyClick(list, Qt::Key_Space);
        const qsizetype readings = temperature->lines().first().points.size();
        EVENTUALLY(temperature->lines().first().points.size() > readings);
        QCOMPARE(temperature->lines().size(), 3);
        m_window.savePicture("gpu-use");

        m_window.click("toggleSampling");
        EVENTUALLY(!m_window.visible("gpusIdle") && leftNothing("lab-amd"));
        QCOMPARE(warnings(), 1);
    }

    void showsNotAvailableAsUnknown()
    {
        installReplay("nvidia-smi/a100-sxm4-v12.xml", "nvidia-smi/slices.xml");
        const QString id = runningJob("lab-nvidia", "--gres=gpu:1g.10gb:4");
        openTab("lab-nvidia", id);
        m_window.click("emptyStateButton");
        EVENTUALLY(samplerOf("lab-nvidia", id).summary().timeSampled() > 3s);
        QVERIFY(m_window.waitFor<gui::Plot>("utilisationPlot")->valuesAt(0).endsWith("Slice 3: unknown"));
        QVERIFY(m_window.textOf("gpuSummary").startsWith("Mean utilisation unknown, peak memory 12 MiB"));
        QVERIFY(!m_window.visible("gpusIdle"));
    }

    void givesWayWhereThereIsOneChannelOnly()
    {
        installBrokenTool();
        const cluster::Settings settings{"narrow", "lab-restricted"};
        const cluster::ClusterPtr narrow = *await(m_window.main().context().clusters().add(settings));
        EVENTUALLY(narrow->connection().isConnected());
        const QString id = runningJob("lab-amd", "--gres=gpu:1");
        awaitRunning("narrow", id);
        Sampler& sampler = samplerOf("narrow", id);
        sampler.start();
        EVENTUALLY_EQUAL(sampler.state(), State::Stopped);
        QVERIFY2(sampler.problem().value().cause.contains("hold up"), qPrintable(sampler.problem()->text()));
        VERIFY_OK(await(narrow->jobs().refresh()));
        EVENTUALLY(leftNothing("lab-amd"));
    }

    void endsWithTheConnectionAndWithTheApp()
    {
        installBrokenTool();
        const QString id = runningJob("lab-nvidia", "-N2 --gres=gpu:1");
        Sampler& sampler = samplerOf("lab-nvidia", id);
        sampler.start();
        EVENTUALLY_EQUAL(sampler.state(), State::Sampling);
        m_lab.control("cut");
        EVENTUALLY_EQUAL(sampler.state(), State::Stopped);
        QCOMPARE(sampler.problem().value().kind, Error::Kind::Disconnected);
        EVENTUALLY(leftNothing("lab-nvidia"));

        EVENTUALLY(m_window.cluster("lab-nvidia")->connection().isConnected());
        QCOMPARE(sampler.state(), State::Stopped);
        sampler.start();
        EVENTUALLY_EQUAL(sampler.state(), State::Sampling);
        m_window.restart();
        EVENTUALLY(leftNothing("lab-nvidia"));
    }

    void theSummaryOutlastsTheJobAndTheApp()
    {
        installReplay("rocm-smi/mi250_all.json", "rocm-smi/two-busy.json");
        const QString id = runningJob("lab-amd", "--gres=gpu:2");
        samplerOf("lab-amd", id).start();
        EVENTUALLY(samplerOf("lab-amd", id).summary().gpus == 2);
        run("lab-amd", "scancel " + id.toUtf8());
        EVENTUALLY_EQUAL(samplerOf("lab-amd", id).state(), State::Stopped);
        m_window.restart();
        openTab("lab-amd", id);
        EVENTUALLY(m_window.textOf("noGpuUse").contains("Mean utilisation 15%, peak memory unknown"));
        QVERIFY(m_window.textOf("noGpuUse").contains("(replayed)"));
    }
};

QTEST_MAIN(TestGpuSampling)
#include "tst_gpusampling.moc"
