#include "core/text.h"
#include "script/diff.h"
#include "script/edits.h"
#include "script/miopen.h"
#include "script/request.h"
#include "script/setup.h"
#include "script/templates.h"
#include "sites/catalogue.h"

#include <QRandomGenerator>
#include <QTest>

using namespace outrigger;
using namespace outrigger::script;
using sites::GpuOption;
using sites::ModuleSystem;
using sites::Vendor;

namespace {

QByteArray job(const QByteArray& lines)
{
    return "#!/bin/bash\n" + lines + '\n';
}

} // namespace

class TestEdits : public QObject
{
    Q_OBJECT

private slots:
    void setsAnOption_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const char* before, const char* after) {
            QTest::newRow(name) << job(before) << job(after);
        };
        row("long", "#SBATCH --partition=old   # why", "#SBATCH --partition=new   # why");
        row("short", "#SBATCH -N 1 -p  old -t 5", "#SBATCH -N 1 -p  new -t 5");
        row("glued", "#SBATCH -Hpold", "#SBATCH -Hpnew");
        row("prefix", "#SBATCH --part 'old'", "#SBATCH --part 'new'");
        row("quoted whole", "#SBATCH \"--partition=old\"", "#SBATCH --partition=new");
        row("last wins", "#SBATCH -p a\n#SBATCH -p b", "#SBATCH -p a\n#SBATCH -p new");
        row("had no value", "#SBATCH -p\n#SBATCH --time=5", "#SBATCH -p new\n#SBATCH --time=5");
        row("added", "#SBATCH -t 5\n##SBATCH -p off\nls", "#SBATCH -t 5\n#SBATCH --partition=new\n##SBATCH -p off\nls");
        row("first", "ls\n#SBATCH -p late", "#SBATCH --partition=new\nls\n#SBATCH -p late");
        row("first part", "#SBATCH hetjob\n#SBATCH -p b", "#SBATCH --partition=new\n#SBATCH hetjob\n#SBATCH -p b");
    }

    void setsAnOption()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QCOMPARE(withOption(before, "partition", "new"), after);
        QCOMPARE(withOption(before.replace('\n', "\r\n"), "partition", "new"), after.replace('\n', "\r\n"));
    }

    void removesAnOption()
    {
        QCOMPARE(withoutOption(job("#SBATCH -t 5\n#SBATCH --time=6\nls"), "time"), job("ls"));
        QCOMPARE(withoutOption(job("#SBATCH -t 5  # short\nls"), "time"), job("# short\nls"));
        QCOMPARE(withoutOption(job("#SBATCH -N 1 -t 5 -H"), "time"), job("#SBATCH -N 1 -H"));
        QCOMPARE(withoutOption(job("#SBATCH -Ht5"), "time"), job("#SBATCH -H"));
        QCOMPARE(withoutOption(job("#SBATCH -Ht5"), "hold"), job("#SBATCH -t5"));
    }

    void takesInCommandLineOptions()
    {
        const QByteArray before = job("#SBATCH -t 5  # short\nls");
        QCOMPARE(withCommandLine(before, {}).value(), before);
        QCOMPARE(withCommandLine(before, {"--time", "9", "-H", "-Ja #b"}).value(),
                 job("#SBATCH -t 9  # short\n#SBATCH --hold\n#SBATCH --job-name=\"a #b\"\nls"));
        for (const char* option : {"--wrap=ls", "--site-own", "stray", "--time", "--comment=a\nb"})
            QVERIFY2(!withCommandLine(before, {option}), option);
    }

    void anyValueComesBackAndOnlyItsLineChanges()
    {
        QRandomGenerator random(1);
        const QByteArray alphabet = "ab \t\"'#\\:=-$\xE9";
        const QByteArrayList forms{"-J x", "-Jx", "--job-name='x' # note", "--job \"x\" -H", "-t 5"};
        for (int round = 0; round < 2000; ++round) {
            QByteArray value;
            for (int length = random.bounded(1, 8); length > 0; --length)
                value += alphabet[random.bounded(alphabet.size())];
            const QByteArray before = job("#SBATCH -N 2\n#SBATCH " + forms[round % forms.size()] + "\nls");
            const Script after(withOption(before, "job-name", value));
            QCOMPARE(after.value("job-name"), value);
            QVERIFY2(after.header().syntaxErrors.isEmpty(), after.text().constData());
            QCOMPARE(std::ranges::count(diffLines(before, after.text()), DiffLine::Kind::Added, &DiffLine::kind), 1);
        }
    }

    void changesGpusInTheScriptsOwnWay()
    {
        QCOMPARE(withGpus(job("#SBATCH --gres=tmp:5G,gpu:1"), "a100", 2, GpuOption::Gpus),
                 job("#SBATCH --gres=tmp:5G,gpu:a100:2"));
        QCOMPARE(withGpus(job("#SBATCH --gres=gpu:<N>"), {}, 2, GpuOption::Gpus), job("#SBATCH --gres=gpu:2"));
        QCOMPARE(Request::of(Script(job("#SBATCH --gres=gpu:A100.80gb:<N>"))).gpus.type, "A100.80gb");
        QCOMPARE(withGpus(job("#SBATCH -G v100:1"), {}, 4, GpuOption::Gres), job("#SBATCH -G 4"));
        QCOMPARE(withGpus(job("ls"), "1g.10gb", 1, GpuOption::Gres), job("#SBATCH --gres=gpu:1g.10gb:1\nls"));
        QCOMPARE(withGpus(job("#SBATCH --gres=gpu:1\nls"), {}, 0, GpuOption::Gres), job("ls"));
    }

    void countsGpus()
    {
        const auto gpus = [](const char* options) {
            return Request::of(Script(job("#SBATCH " + QByteArray(options)))).totalGpus();
        };
        QCOMPARE(gpus("-N 2 --gres=gpu:1g.10gb:3"), 6);
        QCOMPARE(gpus("-N 2 --gres=gpu:a100"), 2);
        QCOMPARE(gpus("-N 2 --gpus=a100:3"), 3);
        QCOMPARE(gpus("-N 2 --ntasks-per-node=4 --gpus-per-task=1"), 8);
        QCOMPARE(gpus("--gres=gpumem:10G"), 0);
    }

    void editsModules()
    {
        const QByteArray text = job("module purge\nmodule load a b # base\nml c\nif x; then module load d; fi\nrun");
        const auto with = [&](const QByteArrayList& modules) { return withModules(text, modules, ModuleSystem::Lmod); };
        QCOMPARE(modulesOf(Script(text)), QByteArrayList({"a", "b", "c"}));
        QCOMPARE(with({"a", "b/2", "c"}), QByteArray(text).replace("a b", "a b/2"));
        QCOMPARE(with({"a", "c"}), QByteArray(text).replace("a b", "a"));
        QCOMPARE(with({"a", "b"}), QByteArray(text).replace("ml c\n", ""));
        QCOMPARE(with({"a", "x", "b", "c"}), QByteArray(text).replace("a b", "a x b"));
        QCOMPARE(with({"a", "b", "c", "e"}), QByteArray(text).replace("ml c\n", "ml c\nmodule load e\n"));
        QCOMPARE(withModule(job("set -e\n# go\nrun"), "x", ModuleSystem::Valet),
                 job("set -e\nvpkg_require x\n# go\nrun"));
    }

    void editsThePythonEnvironment()
    {
        using enum PythonEnvironment::Kind;
        const QByteArray plain = job("nvidia-smi\nmodule load python\npython x.py");
        const QByteArray venv = withPythonEnvironment(plain, {Venv, "~/my env"});
        QCOMPARE(venv, job("nvidia-smi\nmodule load python\nsource \"$HOME/my env/bin/activate\"\npython x.py"));
        const QByteArray conda = withPythonEnvironment(venv, {Conda, "torch"});
        QCOMPARE(pythonEnvironmentOf(Script(conda)), PythonEnvironment({Conda, "torch"}));
        QCOMPARE(withPythonEnvironment(conda, {}), plain);
        QCOMPARE(quotePath("$A/$(b)`c`"), "\"$A/\\$(b)\\`c\\`\"");
    }

    void leavesAnUnknownFolderForTheJobToAsk()
    {
        using enum PythonEnvironment::Kind;
        for (const QByteArray& name : QByteArrayList{"torch", "~/my env", "$SCRATCH/it's \"a\""}) {
            const QByteArray plain = job("module load python");
            const QByteArray either = withPythonEnvironment(plain, {VenvOrConda, name});
            const PythonEnvironment read = pythonEnvironmentOf(Script(either));
            QCOMPARE(read, PythonEnvironment({VenvOrConda, QByteArray(name).replace("~", "$HOME")}));
            QCOMPARE(withPythonEnvironment(either, {}), plain);
            QCOMPARE(withPythonEnvironment(either, {Venv, "v"}), plain + "source v/bin/activate\n");
            QCOMPARE(withVariable(withCommand(either, "run", {}), "A", "1"), either + "export A=1\nrun\n");
        }
        const QByteArray conda = withPythonEnvironment(job("module load a"), {Conda, "/c"});
        QVERIFY(conda.endsWith("\nconda activate /c || exit\n"));
        QCOMPARE(withCommand(conda, "run", {}), conda + "run\n");
    }

    void putsTheCommandInAContainer()
    {
        const QByteArray keepOut = "export APPTAINERENV_PYTHONNOUSERSITE=1 SINGULARITYENV_PYTHONNOUSERSITE=1\n";
        const sites::Catalogue catalogue;
        const sites::Profile generic;
        const QByteArray plain = job("srun -n 2 --label python x.py | tee log\necho done");
        const QByteArray boxed = withContainer(plain, "a.sif", generic, Vendor::Amd);
        QCOMPARE(boxed,
                 job(keepOut + "srun -n 2 --label apptainer exec --rocm a.sif python x.py | tee log\necho done"));
        QCOMPARE(containerOf(Script(boxed), generic), "a.sif");
        QCOMPARE(commandOf(Script(boxed), generic), "srun -n 2 --label python x.py | tee log");
        QCOMPARE(withCommand(boxed, "python y.py", generic),
                 job(keepOut + "apptainer exec --rocm a.sif python y.py\necho done"));
        QCOMPARE(withContainer(boxed, {}, generic, Vendor::Amd), plain);

        QCOMPARE(withContainer(job("python x.py"), "a.sif", *catalogue.find("euler-amd"), Vendor::Amd),
                 job(keepOut + "apptainer-amdgpu a.sif python x.py"));
        const sites::Profile darwin = *catalogue.find("darwin");
        const QByteArray wrapped = withContainer(job("srun python x.py"), "a.sif", darwin, Vendor::Amd);
        QCOMPARE(wrapped, job("vpkg_require singularity/default\nexport SINGULARITY_IMAGE=a.sif\n" + keepOut
                              + "Srun python x.py"));
        QCOMPARE(containerOf(Script(wrapped), darwin), "a.sif");
    }

    void keepsTheFirstCommentWithWhatItExplains()
    {
        const QByteArray before = resource("templates/checkpoint-requeue.sh");
        const QByteArray commented = before.sliced(before.indexOf("# Two minutes"));
        QVERIFY(withMiopenCache(before, 1, MiopenFiles::Cache).endsWith(commented));
        QVERIFY(withModule(before, "rocm", sites::ModuleSystem::Lmod).endsWith(commented));
    }

    void namesAFirstJobAfterItsProgram()
    {
        const auto nameFor = [](const QByteArray& command) {
            return Script(oneGpuScript(command, {})).value("job-name");
        };
        QCOMPARE(nameFor("python3 src/fine-tune.py --lr 0.1"), "fine-tune");
        QCOMPARE(nameFor("./bin/simulate in.dat"), "simulate");
        QCOMPARE(nameFor("'$('"), "job");
        QCOMPARE(nameFor("HF_TOKEN=hf_abc123 python -m pkg.train"), "train");
        QCOMPARE(nameFor("export KEY=abc.sh; accelerate launch -m fit --token abc123"), "fit");
        QCOMPARE(nameFor("env KEY=abc123 ./simulate"), "env");
        QCOMPARE(nameFor("source env.sh && cd x && python3.11 -c pass"), "python3");
        QCOMPARE(nameFor("KEY=abc123"), "job");
        QVERIFY(oneGpuScript("nvidia-smi", {}).endsWith("\nnvidia-smi\n"));
    }

    void aVenvReachesTheContainerThatAModuleNames()
    {
        const sites::Profile darwin = *sites::Catalogue().find("darwin");
        const QByteArray start = "vpkg_require tensorflow/2.9:rocm\nsource /e/bin/activate\n";
        QVERIFY(withVenvReachingContainer(job(start + "Srun python3 a.py"), darwin).contains("ENV_PREPEND_PATH"));
        QVERIFY(!withVenvReachingContainer(job(start + "srun python3 a.py"), darwin).contains("ENV_PREPEND_PATH"));
    }

    void addsSetupBeforeTheWorkAndOutsideBlocks()
    {
        const QByteArray loop = "for i in 1 2; do\n  python x.py\ndone";
        const QByteArray once = withVariable(job("module load a\n" + loop), "A", "1");
        QCOMPARE(once, job("module load a\nexport A=1\n" + loop));
        QCOMPARE(withVariable(once, "A", "2"), job("module load a\nexport A=2\n" + loop));
        QCOMPARE(withSetupLines(once, {"export A=1"}), once);
        QCOMPARE(withSetupLines(job("host=$(hostname)\nrun"), {"x"}), job("host=$(hostname)\nx\nrun"));
        const QByteArray python = "#!/usr/bin/env python3\nprint(1)\n";
        QCOMPARE(withVariable(python, "A", "1"), python);
    }
};

QTEST_GUILESS_MAIN(TestEdits)
#include "tst_edits.moc"
