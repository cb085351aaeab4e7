#include "core/tr.h"
#include "environment/making.h"
#include "environment/support.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace outrigger;
using namespace outrigger::environment;
using namespace outrigger::test;
using Phase = ChangeRecord::Phase;

class TestDoctor : public QObject
{
    Q_OBJECT

    /// "FOLDER", with "+module" or "+image" for the fixture's Python.
    PythonSetup choiceOf(const QByteArray& words) const
    {
        const QByteArray folder = words.split('+').first();
        return {folder.isEmpty() ? QByteArray() : m_site.path("home/" + folder),
                words.endsWith("+module") ? QByteArrayList{"boxed"} : QByteArrayList(),
                words.endsWith("+image") ? m_site.path("site/python-image") : QByteArray()};
    }

    DoctorFinding cacheFinding()
    {
        m_site.run("set_quota 1000 5000 10 1000; mkdir -p .cache/pip/sub; head -c 1M /dev/urandom >.cache/pip/wheel;"
                   "chmod 640 .cache/pip/wheel; ln -s ../wheel .cache/pip/sub/link; chmod 555 .cache/pip/sub");
        return m_site.examine().value(0);
    }

    FixtureSite m_site;

private slots:
    void initTestCase() { SKIP_WITHOUT_JUPYTER_AND_APPTAINER(m_site.lab()); }
    void init() { VERIFY_RUNS(m_site.run("reset_home")); }

    void aSoundEnvironmentGetsNoFinding_data()
    {
        QTest::addColumn<QByteArray>("state");
        QTest::addColumn<QByteArray>("choice");
        const auto row = [](const char* name, const char* choice, const char* state) {
            QTest::newRow(name) << QByteArray(state) << QByteArray(choice);
        };
        row("no environment", "", "true");
        row("a venv with real pip and ROCm's PyTorch", "my env",
            R"(python3 -m venv 'my env' && add_torch "my env/$packages" None "'6.3'" 'gfx90a:xnack- gfx942' &&
               add_extension "my env/$packages" ops libamdhip64.so.6 && add_package ~/.local/$packages mine)");
        row("a container's venv", "v+image",
            "apptainer exec $image python3 -m venv --without-pip --system-site-packages v");
        row("a module that wraps a container", "+module", "true");
    }

    void aSoundEnvironmentGetsNoFinding()
    {
        QFETCH(QByteArray, state);
        QFETCH(QByteArray, choice);
        VERIFY_RUNS(m_site.run(state));
        QCOMPARE(checksOf(m_site.examine(choiceOf(choice))), "");
    }

    void findsFixesAndUndoes_data()
    {
        QTest::addColumn<QString>("check");
        QTest::addColumn<QByteArray>("choice");
        QTest::addColumn<QByteArray>("state");
        QTest::addColumn<QByteArray>("command");
        const auto row = [](const char* name, const char* check, const char* choice, const char* state,
                            const char* command) {
            QTest::newRow(name) << QString::fromUtf8(check) << QByteArray(choice) << QByteArray(state)
                                << QByteArray(command);
        };
        const char* inVenv =
            "module load boxed; v/bin/python -c 'import sys, whereami; assert sys.prefix != sys.base_prefix'";
        row("dangling, under an odd name", "venv-python", "-it's $(a)\nvenv",
            R"(v=./$'-it\'s $(a)\nvenv'; make_venv "$v" && ln -sfn /gone/python3 "$v/bin/python3")",
            "./-it*/bin/python -m pip --version");
        row("made through Setonix's wrapper", "venv-python", "v+module",
            "module load boxed; python3 -m venv --without-pip --system-site-packages v", inVenv);
        row("linked to that wrapper", "venv-python", "v+module",
            "module load boxed; python3 -m venv --without-pip v && ln -sfn "
            "$site/wrapper/python3 v/bin/python3 && add_package v/$packages mine",
            inVenv);
        row("not the container's", "venv-python", "v+image",
            "make_venv v && ln -sfn /opt/conda/bin/python3 v/bin/python3",
            "apptainer exec $image v/bin/python3 -c pass");
        row("out of the container's sight", "container-bind", "../site/project/v+image",
            "apptainer exec $image python3 -m venv --without-pip --system-site-packages $site/project/v && echo export "
            "APPTAINER_NO_MOUNT=tmp >>.profile",
            "apptainer exec $image $site/project/v/bin/python3 -c pass");
        row("no pip", "venv-pip", "v", "python3 -m venv --without-pip v", "v/bin/pip --version");
        row("no pip, nor ensurepip", "venv-pip", "v+image", "apptainer exec $image python3 -m venv --without-pip v",
            "apptainer exec $image v/bin/pip --version");
        row("a script's missing Python", "script-interpreter", "a venv",
            R"(make_venv 'a venv' && add_package "a venv/$packages" tool && add_script 'a venv/bin/tool' /old/bin/python3 tool)",
            "'a venv/bin/tool'");
        row("jupyter's wrong Python", "script-interpreter", "v",
            "make_venv v && add_package v/$packages jupyter_core && add_script .local/bin/jupyter /usr/bin/python3 "
            "jupyter_core &&"
            "echo 'PATH=$PATH:~/.local/bin' >>.profile",
            ".local/bin/jupyter");
        row("a moved venv", "venv-moved", "v", "make_venv old && mv old v",
            "source v/bin/activate; [[ $(command -v python3) == ~/v/* ]]");
        row("not on the PATH", "user-bin", "", "mkdir -p .local/bin && ln -s /bin/true .local/bin/tool", "tool");
        row("leaking into a venv", "user-packages", "v",
            "make_venv v --system-site-packages && add_package .local/$packages yarl && add_package v/$packages yarl",
            "source v/bin/activate; python3 -c 'import site; assert not site.ENABLE_USER_SITE'");
        row("leaking into a container", "user-packages", "+image", "add_package .local/$packages whereami",
            "apptainer exec $image python3 -c 'from whereami import place'");
        const char* suits =
            "v/bin/python -c 'import torch.version as v; assert v.hip' && grep -q gfx90a v/$packages/torch/lib/*";
        row("CUDA's PyTorch", "torch-build", "v",
            R"(make_index; make_venv v && add_torch v/$packages "'12.6'" None 'sm_80 sm_90')", suits);
        row("the CPU's PyTorch", "torch-build", "v", "make_index; make_venv v && add_torch v/$packages None None",
            suits);
        row("another architecture", "torch-architecture", "v",
            R"(make_index; make_venv v && add_torch v/$packages None "'6.3'" 'gfx1100 gfx942')", suits);
        row("a CUDA-only package", "cuda-only", "v", "make_venv v && add_package v/$packages cupy_cuda12x",
            "! v/bin/python -c 'import cupy_cuda12x'");
        row("a CUDA extension", "cuda-only", "v", "make_venv v && add_extension v/$packages ops libcudart.so.12",
            "! v/bin/python -c 'import ops'");
        row("a lost kernel", "kernel", "",
            R"(k=.local/share/jupyter/kernels/old; mkdir -p $k; echo '{"argv": ["/gone/python"], "display_name": "Old"}' >$k/kernel.json)",
            "! ls .local/share/jupyter/kernels/old");
        row("a purged cache", "cache-link", "", "mkdir .cache; ln -s $SCRATCH/purged/pip .cache/pip",
            "test -d .cache/pip/");
    }

    void findsFixesAndUndoes()
    {
        QFETCH(QString, check);
        QFETCH(QByteArray, choice);
        QFETCH(QByteArray, state);
        QFETCH(QByteArray, command);
        VERIFY_RUNS(m_site.run(state));
        QVERIFY(m_site.run(command).exitCode != 0);
        const QByteArray before = m_site.run("describe_home").out;
        const QList<DoctorFinding> findings = m_site.examine(choiceOf(choice));
        QCOMPARE(checksOf(findings), check);
        QVERIFY(!findings.first().evidence.isEmpty() && findings.first().makeChange);
        QVERIFY(m_site.run("describe_home").out == before);

        const Result<EnvironmentChange> fix = findings.first().changeFor("file://" + m_site.path("home/index"));
        const ChangeRecord applied = m_site.apply(fix, usualPlacement(*fix, {}));
        VERIFY_SUCCEEDS(applied);
        const bool importsPackages = check.contains(QRegularExpression("torch|cuda|venv-python|user-packages"));
        QCOMPARE(applied.job.isEmpty(), !importsPackages);
        VERIFY_RUNS(m_site.run(command));
        QCOMPARE(checksOf(m_site.examine(choiceOf(choice))), "");

        VERIFY_SUCCEEDS(m_site.proceed(applied, Phase::Undo));
        QVERIFY(m_site.run("describe_home").out == before);
        QVERIFY(m_site.run(command).exitCode != 0);
    }

    void downloadsPipAndAMissingPackageForAContainerWithNeither()
    {
        const PythonSetup choice{m_site.path("home/v"), {"pytorch-container"}};
        const QByteArray python = "module load pytorch-container; v/bin/python3 -c ";
        VERIFY_RUNS(m_site.run("make_index; "
                               "module load pytorch-container; python3 -m venv --without-pip v"));
        VERIFY_SUCCEEDS(m_site.apply(m_site.examine(choice).value(0).changeFor({})));
        const DoctorFinding noPip = m_site.examine(choice).value(0);
        QCOMPARE(noPip.check, "venv-pip");
        QVERIFY(m_site.apply(noPip.changeFor({})).log.contains("installer could not be downloaded"));
        m_site.run("make_bootstrap");
        VERIFY_SUCCEEDS(m_site.apply(noPip.changeFor({})));

        QCOMPARE(m_site.examine(choice, "absl").value(0).parameter->usual, "absl-py");
        const DoctorFinding missing = m_site.examine(choice, "extra").value(0);
        QCOMPARE(missing.check, "missing-package");
        QCOMPARE(missing.parameter->usual, "");
        QVERIFY(!missing.changeFor("") && !missing.changeFor("--user extra")
                && !missing.changeFor("pip install extra"));
        const ChangeRecord installed = m_site.apply(missing.changeFor(" 'extra>=1,<2', ipykernel"));
        VERIFY_SUCCEEDS(installed);
        VERIFY_RUNS(m_site.run(python + "'import extra, ipykernel, torch'"));
        QCOMPARE(checksOf(m_site.examine(choice, "extra")), "");
        VERIFY_SUCCEEDS(m_site.proceed(installed, Phase::Undo));
        QCOMPARE(checksOf(m_site.examine(choice, "extra")), "missing-package");
    }

    void anImageThatLacksAPackageGetsAnEnvironmentOfItsOwn()
    {
        const DoctorFinding missing = m_site.examine(choiceOf("+image"), "numpy").value(0);
        QCOMPARE(missing.offer, DoctorFinding::Offer::NewEnvironment);
        QCOMPARE(missing.parameter->usual, "numpy");
        VERIFY_RUNS(m_site.run("make_index"));
        const EnvironmentRequest request{.choice = choiceOf("v+image"), .seesBasePackages = true, .packages = "extra"};
        sites::Profile outdated;
        outdated.containerRuntime = "apptainer";
        outdated.containerModules = QStringList{"gone/1.0"};
        VERIFY_SUCCEEDS(m_site.apply(makingEnvironment(request, outdated, sites::Vendor::Amd)));
        VERIFY_RUNS(m_site.run("apptainer exec $image v/bin/python3 -c 'import extra, whereami'"));
    }

    void theFieldReportsVenvImportsTorch_data()
    {
        QTest::addColumn<QByteArray>("later");
        QTest::addColumn<bool>("importsBefore");
        QTest::newRow("as made") << "true"_ba << false;
        QTest::newRow("linked to the wrapper, with a package that it ignores")
            << "ln -sfn $(command -v python3) v/bin/python3 && add_package v/$packages mine"_ba << true;
    }

    void theFieldReportsVenvImportsTorch()
    {
        QFETCH(QByteArray, later);
        QFETCH(bool, importsBefore);
        const PythonSetup choice{m_site.path("home/v"), {"pytorch-container"}};
        const QByteArray python = "module load pytorch-container; source v/bin/activate; python3 -c ";
        VERIFY_RUNS(m_site.run("module load pytorch-container; python3 -m venv --without-pip v && " + later));
        QCOMPARE(m_site.run(python + "'import torch'").exitCode == 0, importsBefore);
        const DoctorFinding finding = m_site.examine(choice).value(0);
        QCOMPARE(finding.check, "venv-python");
        VERIFY_SUCCEEDS(m_site.apply(finding.changeFor({})));
        QCOMPARE(m_site.run(python + "'import sys, torch; print(sys.prefix, torch.__version__)'").out,
                 choice.folder + " 2.2.0\n");
        QVERIFY(isFixed(finding.key(), *await(inspect(m_site.cluster(), choice))));

        // The first release's fix left it so.
        m_site.run("sed -i s/true/false/ v/pyvenv.cfg");
        const DoctorFinding again = m_site.examine(choice).value(0);
        QCOMPARE(again.message, "This venv cannot import the loaded module's PyTorch.");
        VERIFY_SUCCEEDS(m_site.apply(again.changeFor({})));
        VERIFY_RUNS(m_site.run(python + "'import torch'"));
    }

    void theFieldReportsWorkingVenvGetsNoFinding()
    {
        VERIFY_RUNS(m_site.run(R"(module load pytorch-container; python3 -m venv --without-pip v &&
            ln -sfn $(command -v python3) v/bin/python3 && add_package .local/$packages jupyter_core &&
            add_script .local/bin/jupyter ~/v/bin/python3 jupyter_core && echo 'PATH=$PATH:~/.local/bin' >>.profile &&
            .local/bin/jupyter && v/bin/python3 -c 'import torch')"));
        QCOMPARE(checksOf(m_site.examine({m_site.path("home/v"), {"pytorch-container"}})), "");
        QCOMPARE(checksOf(m_site.examine({m_site.path("home/v")})), "");
    }

    void findsALeakGivenOnlyTheModuleThatNamesTheImage()
    {
        VERIFY_RUNS(m_site.run(
            R"sh(mkdir -p $MODULEPATH/imaged && echo "setenv('FIXTURE_IMAGE', '$image')" >$MODULEPATH/imaged/1.lua &&
            add_package .local/$packages whereami)sh"));
        const QList<DoctorFinding> findings = m_site.examine({{}, {"imaged"}});
        QCOMPARE(checksOf(findings), "user-packages");
        QVERIFY(findings.first().message.contains("The container uses packages"));
    }

    void findsAWrongLinkGivenOnlyTheVenv()
    {
        VERIFY_RUNS(m_site.run("module load pytorch-container; python3 -m venv --without-pip v"));
        const Inspection inspection = *await(inspect(m_site.cluster("wrapping"), {m_site.path("home/v")}));
        QCOMPARE(inspection.choice.modules, QByteArrayList{"pytorch-container"});
        QCOMPARE(examine(inspection).value(0).check, "venv-python");
    }

    void aFixThatLosesAnImportIsRolledBack_data()
    {
        QTest::addColumn<QByteArray>("choice");
        QTest::addColumn<QByteArray>("state");
        QTest::addColumn<QString>("lost");
        QTest::newRow("another Python lacks what a package needs")
            << "v+module"_ba
            << "make_venv v && add_package v/$packages mine && echo 'import ensurepip' >v/$packages/mine/__init__.py"_ba
            << "mine";
        QTest::newRow("a package needs the one that is removed")
            << "v"_ba
            << "make_venv v && add_package v/$packages cupy_cuda12x && add_package v/$packages mine && echo 'import cupy_cuda12x' >v/$packages/mine/__init__.py"_ba
            << "mine";
        QTest::newRow("it is only in ~/.local")
            << "v"_ba
            << "python3 -m venv --without-pip --system-site-packages v && add_package .local/$packages leak"_ba
            << "leak";
    }

    void aFixThatLosesAnImportIsRolledBack()
    {
        QFETCH(QByteArray, choice);
        QFETCH(QByteArray, state);
        QFETCH(QString, lost);
        VERIFY_RUNS(m_site.run(state));
        const QByteArray before = m_site.run("describe_exactly v").out;
        const DoctorFinding finding = m_site.examine(choiceOf(choice)).value(0);
        const ChangeRecord record = m_site.apply(finding.changeFor({}));
        QVERIFY2(record.log.endsWith("could not be imported: " + lost), qPrintable(record.log));
        QCOMPARE(record.stage, ChangeRecord::Stage::RolledBack);
        QVERIFY(!record.canUndo() && !record.canFinish());
        QVERIFY(m_site.run("describe_exactly v").out == before);
        if (finding.parameter)
            VERIFY_SUCCEEDS(m_site.apply(finding.changeFor(lost.toUtf8())));
    }

    void aFindingThatWasNotReachedIsNotCured()
    {
        m_site.run("python3 -m venv --without-pip v");
        const QString key = m_site.examine(choiceOf("v")).value(0).key();
        m_site.run("ln -sfn /gone v/bin/python3");
        QVERIFY(!isFixed(key, *await(inspect(m_site.cluster(), choiceOf("v")))));
    }

    void namesWhatItCouldNotEnter()
    {
        QCOMPARE(checksOf(m_site.examine({{}, {"absent"}})), "module");
        QCOMPARE(checksOf(m_site.examine({{}, {}, "/absent.sif"})), "container");
        QCOMPARE(checksOf(m_site.examine(choiceOf("absent"))), "environment");
        m_site.run("make_venv v; sed -i 's/^version = .*/version = 3.6.15/' v/pyvenv.cfg");
        const DoctorFinding outdated = m_site.examine(choiceOf("v")).value(0);
        QVERIFY2(outdated.message.contains("made for Python 3.6") && !outdated.makeChange,
                 qPrintable(outdated.message));
    }

    void warnsOfFullQuotas()
    {
        m_site.run("set_quota 950 1000 '1200*' 1000");
        const QList<DoctorFinding> findings = m_site.examine();
        QCOMPARE(checksOf(findings), "quota-files quota-bytes");
        QVERIFY(findings.last().message.contains("95% full"));
    }

    void movesACacheAndBringsItBackWithWhatWasAdded()
    {
        const DoctorFinding finding = cacheFinding();
        QCOMPARE(finding.check, "cache");
        QCOMPARE(finding.parameter->usual, m_site.path("scratch"));
        const QByteArray before = m_site.run("describe_home").out;
        const ChangeRecord moved = m_site.apply(finding.changeFor(finding.parameter->usual));
        VERIFY_SUCCEEDS(moved);
        VERIFY_RUNS(m_site.run("[[ $(realpath .cache/pip) == $SCRATCH/* && $(stat -c %a .cache/pip/{wheel,sub} "
                               "$SCRATCH/* | xargs) == '640 555 700' ]] &&"
                               "cmp .cache/pip/sub/link .cache/pip.before-move/wheel && echo later >.cache/pip/added"));
        QCOMPARE(checksOf(m_site.examine()), "");
        m_site.run("mv .cache/pip .cache/link && mkdir .cache/pip");
        QVERIFY(m_site.proceed(moved, Phase::Undo).log.contains("nothing was changed"));
        m_site.run("rmdir .cache/pip && mv .cache/link .cache/pip");
        VERIFY_SUCCEEDS(m_site.proceed(moved, Phase::Undo));
        VERIFY_RUNS(m_site.run("test ! -L .cache/pip && rm .cache/pip/added"));
        QVERIFY(m_site.run("describe_home").out == before);

        const ChangeRecord again = m_site.apply(finding.changeFor(finding.parameter->usual));
        QVERIFY(again.canFinish());
        const ChangeRecord finished = m_site.proceed(again, Phase::Finish);
        VERIFY_SUCCEEDS(finished);
        QVERIFY(!finished.canUndo());
        VERIFY_RUNS(m_site.run("test -s .cache/pip/wheel -a ! -e .cache/pip.before-move"));
    }

    void aMoveThatIsCutOffOrDiffersLosesNothing()
    {
        const DoctorFinding finding = cacheFinding();
        EnvironmentChange slow = *finding.changeFor(finding.parameter->usual);
        slow.script += "diff() { sleep 600; }\n";
        const QByteArray id = *await(startChange(m_site.cluster(), slow));
        const ChangeRecord comparing =
            m_site.recordOnce(id, [](const ChangeRecord& record) { return record.log.contains("Comparing"); });
        VERIFY_OK(await(cancelChange(m_site.cluster(), comparing)));
        QCOMPARE(m_site.recordOnce(id).stage, ChangeRecord::Stage::Cancelled);
        VERIFY_RUNS(
            m_site.run("test ! -L .cache/pip -a -s .cache/pip/wheel && ln -s ../../.profile .cache/pip/leaving"));

        const ChangeRecord differing = m_site.apply(finding.changeFor(finding.parameter->usual));
        QVERIFY2(differing.log.contains("Nothing was moved"), qPrintable(differing.log));
        VERIFY_SUCCEEDS(m_site.proceed(differing, Phase::Undo));
        VERIFY_RUNS(m_site.run("test ! -L .cache/pip -a -s .cache/pip/wheel -a -z \"$(find $SCRATCH -type f)\""));
    }

    void tokensAndProgramsNeverGoWhereFilesArePurged()
    {
        m_site.run("set_quota 1000 5000 10 1000; mkdir -p .local/lib .cache/huggingface/hub; echo secret "
                   ">.cache/huggingface/token;"
                   "head -c 1M /dev/urandom | tee .local/lib/big >.cache/huggingface/hub/model");
        const QList<DoctorFinding> findings = m_site.examine();
        QCOMPARE(checksOf(findings), "cache cache");
        QCOMPARE(findings.last().parameter->usual, m_site.path("site/project"));
        QVERIFY(!findings.last().changeFor(m_site.path("site/../scratch/mine")));
        QVERIFY(!findings.last().changeFor(m_site.path("home/elsewhere")));
        for (const DoctorFinding& finding : findings)
            VERIFY_SUCCEEDS(m_site.apply(finding.changeFor(finding.parameter->usual)));
        VERIFY_RUNS(m_site.run("test -L .local -a -L .cache/huggingface/hub && ! grep -r secret $SCRATCH"));
    }

    void findsWhatEulerRequires()
    {
        const cluster::ClusterPtr cluster = m_site.cluster();
        sites::Profile profile = cluster->profile();
        const auto restore =
            qScopeGuard([cluster, usual = profile] { cluster->configure(cluster->settings(), usual); });
        profile.requiredGroups = {{"SINGULARITY", "touch asked"}};
        profile.requiredVariables = {{"APPTAINER_CACHEDIR", R"(export APPTAINER_CACHEDIR="$SCRATCH/.apptainer")"}};
        cluster->configure(cluster->settings(), profile);
        const QList<DoctorFinding> findings = m_site.examine();
        QCOMPARE(checksOf(findings), "site-group site-variable");
        QVERIFY(!m_site.apply(findings.first().changeFor({})).canUndo());
        VERIFY_SUCCEEDS(m_site.apply(findings.last().changeFor({})));
        VERIFY_RUNS(m_site.run("test -e asked -a $APPTAINER_CACHEDIR = $SCRATCH/.apptainer"));
        QCOMPARE(checksOf(m_site.examine()), "site-group");
        // Later tests must not get a shell that has read this .profile.
        const auto logOut = qScopeGuard([cluster] { cluster->connection().logOut(); });
        cluster->connection().session()->renewShells();
        QCOMPARE(await(cluster->connection().run(ssh::Command::program({"printenv", "APPTAINER_CACHEDIR"})))->exitCode,
                 0);
    }

    void theCommandReportsAsJson()
    {
        m_site.run("python3 -m venv --without-pip v");
        const Output output =
            *await(runLocal(programPath("outrigger-cli"),
                            {"--ssh-config", m_site.lab().sshConfig(), "--data-dir", m_site.lab().path("cli"), "doctor",
                             "lab-amd", "--venv", "~/v", "--json"},
                            {}, 90s));
        QCOMPARE(output.exitCode, 1);
        const QJsonValue first = QJsonDocument::fromJson(output.out)[0];
        QCOMPARE(first["check"].toString() + u' ' + first["severity"].toString(), "venv-pip error");
        QCOMPARE(first["path"].toString().toUtf8(), m_site.path("home/v"));
        QVERIFY(first["commands"].toString().contains("ensurepip"));
    }
};

QTEST_GUILESS_MAIN(TestDoctor)
#include "tst_doctor.moc"
