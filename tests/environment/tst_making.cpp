#include "cluster/environments.h"
#include "environment/making.h"
#include "environment/software.h"
#include "environment/support.h"
#include "script/setup.h"

using namespace outrigger;
using namespace outrigger::environment;
using namespace outrigger::test;

class TestMaking : public QObject
{
    Q_OBJECT

    ChangeRecord make(const EnvironmentRequest& request)
    {
        const Result<EnvironmentChange> change = makingEnvironment(request, {}, sites::Vendor::Amd);
        return m_site.apply(change, change ? usualPlacement(*change, {}) : std::nullopt);
    }

    FixtureSite m_site;

private slots:
    void initTestCase() { SKIP_WITHOUT_JUPYTER_AND_APPTAINER(m_site.lab()); }
    void init() { VERIFY_RUNS(m_site.run("reset_home")); }

    void makesAVenvInAJob_data()
    {
        QTest::addColumn<QByteArrayList>("modules");
        QTest::addColumn<QByteArray>("image");
        QTest::newRow("on modules") << QByteArrayList{"rocm"} << QByteArray();
        QTest::newRow("on a module that wraps a container") << QByteArrayList{"boxed"} << QByteArray();
        QTest::newRow("in a container") << QByteArrayList() << m_site.path("site/python-image");
    }

    void makesAVenvInAJob()
    {
        QFETCH(QByteArrayList, modules);
        QFETCH(QByteArray, image);
        m_site.run(
            R"(make_index; printf '\xef\xbb\xbf--index-url file://%s/index\r\nextra\r\nipykernel\r\n' ~ >needs.txt)");
        const EnvironmentRequest request{.choice = {m_site.path("home/deep/down/in/my env"), modules, image},
                                         .seesBasePackages = modules != QByteArrayList{"rocm"},
                                         .pytorchIndex = "file://" + m_site.path("home/index"),
                                         .requirements = m_site.path("home/needs.txt"),
                                         .kernelName = "My \"env\""};
        const ChangeRecord made = make(request);
        VERIFY_SUCCEEDS(made);
        QVERIFY(!made.job.isEmpty());
        QCOMPARE(checksOf(m_site.examine(request.choice)), "");
        const cluster::Environments found = await(cluster::findEnvironments(m_site.cluster()));
        QVERIFY(found.python.contains(request.choice.folder));

        // As the editor's form writes it.
        QByteArray job = script::withCommand("#!/bin/bash\n", "python3 -c 'import torch, extra'", {});
        job = script::withContainer(job, image, {}, sites::Vendor::Amd);
        job = script::withPythonEnvironment(job, found.pythonNamed(request.choice.folder));
        VERIFY_RUNS(m_site.lab().run("lab-amd", "sbatch --wait; status=$?; cat slurm-*; exit $status",
                                     script::withVenvReachingContainer(job, {})));

        // Real Jupyter finds the kernel, and its launcher reaches this environment's ipykernel.
        VERIFY_RUNS(m_site.run(
            R"sh(echo 'import extra, sys; print("launched", *sys.argv[1:])' >deep/down/in/'my env'/$packages/ipykernel_launcher.py
            kernel=$("$(dirname "$(realpath "$(command -v jupyter)")")/jupyter-kernelspec" list | grep -o '/.*/my_env_$') &&
            [[ $(bash "$kernel/launch.sh" ~/k.json) == "launched -f $HOME/k.json" ]])sh"));

        QVERIFY(make(request).log.contains("exists already"));
        VERIFY_SUCCEEDS(m_site.proceed(await(listChanges(m_site.cluster()))->first(), ChangeRecord::Phase::Undo));
        VERIFY_RUNS(m_site.run("test -d deep/down/in/'my env'"));
        QCOMPARE(m_site.proceed(made, ChangeRecord::Phase::Undo).stage, ChangeRecord::Stage::Stopped);
        VERIFY_RUNS(m_site.run("rm deep/down/in/'my env'/$packages/ipykernel_launcher.py"));
        VERIFY_SUCCEEDS(m_site.proceed(made, ChangeRecord::Phase::Undo));
        QCOMPARE(m_site.run("find deep .local -type f").out, "");
    }

    void theUsersFunctionsDoNotReachTheJob()
    {
        const BrokenCommands broken(m_site.lab());
        m_site.cluster()->connection().logOut();
        const auto logOut = qScopeGuard([this] { m_site.cluster()->connection().logOut(); });
        VERIFY_SUCCEEDS(make({.choice = {m_site.path("home/envs/plain")}}));
        QVERIFY(QFile::exists(QString::fromUtf8(m_site.path("home/envs/plain/pyvenv.cfg"))));
    }

    void needsNoPipWhereNothingIsToBeInstalled()
    {
        VERIFY_SUCCEEDS(
            make({.choice = {m_site.path("home/envs/new"), {"pytorch-container"}}, .seesBasePackages = true}));
        VERIFY_RUNS(m_site.run("source envs/new/bin/activate && python3 -c 'import torch'"));
    }

    void makesACondaEnvironment()
    {
        VERIFY_RUNS(m_site.run("make_channel"));
        const EnvironmentRequest request{.kind = EnvironmentRequest::Kind::Conda,
                                         .choice = {m_site.path("home/c")},
                                         .channel = "file://" + m_site.path("home/channel")};
        VERIFY_SUCCEEDS(make(request));
        VERIFY_RUNS(m_site.run("test -d c/conda-meta && c/bin/python3 -c pass"));
        QCOMPARE(checksOf(m_site.examine(request.choice)), "");
    }

    void asksAFolderWhatItIs()
    {
        using enum script::PythonEnvironment::Kind;
        VERIFY_RUNS(m_site.run(
            "mkdir -p c/conda-meta; for v in envs/new a/b/envs/deep plain; do python3 -m venv --without-pip $v; done"));
        const cluster::Environments found = await(cluster::findEnvironments(m_site.cluster()));
        QCOMPARE(found.pythonNamed("~/envs/new/").kind, Venv);
        QCOMPARE(found.pythonNamed(m_site.path("home/c")).kind, Conda);
        const auto run = [&](const QByteArray& typed) {
            const QByteArray job = "#!/bin/bash\npython3 -c 'import sys; print(sys.prefix)'\n";
            return m_site.lab().run("lab-amd", "bash", script::withPythonEnvironment(job, found.pythonNamed(typed)));
        };
        QCOMPARE(run("~/envs/new").out, m_site.path("home/envs/new\n"));
        QCOMPARE(run("$HOME/a/b/envs/deep").out, m_site.path("home/a/b/envs/deep\n"));
        QCOMPARE(run("plain").out, m_site.path("home/plain\n"));
        // The lab has no conda, and the system's Python must not stand in.
        for (const char* typed : {"~/c", "absent"}) {
            const Output output = run(typed);
            QVERIFY(output.exitCode != 0 && output.out.isEmpty() && output.err.contains("conda"));
        }
    }

    void aChosenContainerKeepsUserPackagesOut()
    {
        VERIFY_RUNS(m_site.run("add_package .local/$packages whereami"));
        const QByteArray job =
            script::withContainer("#!/bin/bash\npython3 -c 'from whereami import place; print(place)'\n",
                                  m_site.path("site/python-image"), {}, sites::Vendor::Unknown);
        QCOMPARE(m_site.lab().run("lab-amd", "bash", job).out, "container\n");
    }

    void registersAKernelWithoutHarm()
    {
        VERIFY_RUNS(m_site.run(
            "make_index; make_venv v; echo \"export PIP_INDEX_URL=file://$HOME/index\" >>.profile\n"
            "mkdir -p .local/share/jupyter/kernels/mine && echo '{}' >.local/share/jupyter/kernels/mine/kernel.json"));
        m_site.cluster()->connection().session()->renewShells();
        const auto logOut = qScopeGuard([this] { m_site.cluster()->connection().logOut(); });
        const QByteArray before = m_site.run("describe_exactly v .local").out;
        const PythonSetup choice{m_site.path("home/v")};
        QVERIFY(m_site.apply(registeringKernel(choice, "Mine", {}, {})).log.contains("Another kernel has that name"));
        const ChangeRecord registered = m_site.apply(registeringKernel(choice, "Other", {}, {}));
        VERIFY_SUCCEEDS(registered);
        VERIFY_RUNS(m_site.run("v/bin/python -c 'import ipykernel' && test -e .local/share/jupyter/kernels/other"));
        VERIFY_SUCCEEDS(m_site.proceed(registered, ChangeRecord::Phase::Undo));
        QVERIFY(m_site.run("describe_exactly v .local").out == before);
    }

    void buildsAnImageThatOutlivesTheLogin()
    {
        VERIFY_RUNS(m_site.run("copy_programs 'tiny box' /usr/bin/dash"));
        const ImageOrder order{m_site.path("home/tiny box"), m_site.path("site/project/-a b.sif"),
                               m_site.path("scratch")};
        const QByteArray id = *await(startChange(m_site.cluster(), *makingImage(order, {})));
        m_site.cluster()->connection().logOut();
        EVENTUALLY(QFile::exists(QString::fromUtf8(order.file)));
        VERIFY_SUCCEEDS(m_site.recordOnce(id));
        VERIFY_RUNS(m_site.run("apptainer exec $site/project/-a*.sif sh -c true && test -z \"$(ls -A $SCRATCH)\" -a ! "
                               "-e .apptainer/cache/*"));
        QVERIFY(m_site.apply(makingImage(order, {})).log.contains("exists already"));

        const QList<Image> images = *await(listImages(m_site.cluster(), *await(cluster::findPlaces(m_site.cluster()))));
        QCOMPARE(images.size(), 2);
        QVERIFY(images.first().path == order.file && images.first().size > 0);
        QVERIFY(images.last().isOfSite && !images.last().size);

        VERIFY_RUNS(m_site.run("cd $site/project; mv ./-a*.sif ~/made && echo mine >'./-a b.sif'"));
        QCOMPARE(m_site.proceed({id}, ChangeRecord::Phase::Undo).stage, ChangeRecord::Stage::Stopped);
        VERIFY_RUNS(m_site.run("cd $site/project; grep mine ./-a*.sif && mv ~/made ./-a*.sif"));
        VERIFY_SUCCEEDS(m_site.proceed({id}, ChangeRecord::Phase::Undo));
        QCOMPARE(m_site.run("ls -A $site/project").out, "");
    }

    void checksTheSpaceFirst()
    {
        m_site.run("set_quota 0 $((10 << 20)) 1 100");
        const ImageOrder order{"docker://rocm/pytorch:latest", m_site.path("home/new/a.sif"), m_site.path("home")};
        QCOMPARE(order.usualName(), "pytorch_latest.sif");
        QVERIFY(await(spaceProblem(m_site.cluster(), order, order.likelySize()))->contains("68 GiB is needed"));
        QCOMPARE(*await(spaceProblem(m_site.cluster(), order, 2 * GiB)), "");
    }

    void aWaitingJobCanBeCancelledAndARefusedOneLeavesNoRecord()
    {
        const EnvironmentChange change{"Nothing", "apply() { touch ran; }"};
        const qsizetype before = await(listChanges(m_site.cluster()))->size();
        QVERIFY(!await(startChange(m_site.cluster(), change, QByteArrayList{"--partition=absent"})));
        QCOMPARE(await(listChanges(m_site.cluster()))->size(), before);

        const QByteArray id = *await(startChange(m_site.cluster(), change, QByteArrayList{"--hold"}));
        VERIFY_OK(await(cancelChange(m_site.cluster(), await(listChanges(m_site.cluster()))->first())));
        QCOMPARE(m_site.recordOnce(id).stage, ChangeRecord::Stage::Cancelled);
        QCOMPARE(m_site.run("squeue -h; ls").out, "");
    }

    void aKilledChangeShowsAsBrokenOff()
    {
        const ChangeRecord ended = m_site.apply(EnvironmentChange{"Nothing", "apply() { true; }"});
        m_site.run("cd .outrigger/chores/" + ended.id
                   + " && echo apply running >state && touch -d '5 minutes ago' alive");
        QCOMPARE(m_site.recordOnce(ended.id).stage, ChangeRecord::Stage::BrokenOff);
    }

    void describesAModule()
    {
        QVERIFY(await(describeModule(m_site.cluster(), "pytorch"))->contains("PYTORCH_VERSION"));
    }
};

QTEST_GUILESS_MAIN(TestMaking)
#include "tst_making.moc"
