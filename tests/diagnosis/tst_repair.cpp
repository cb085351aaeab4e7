#include "core/process.h"
#include "diagnosis/logs.h"
#include "diagnosis/repair.h"
#include "script/diff.h"
#include "sites/catalogue.h"
#include "support/await.h"
#include "support/paths.h"

using namespace outrigger;
using namespace outrigger::diagnosis;
using namespace outrigger::test;

namespace {

const QByteArray hostMemory = "slurmstepd: error: Detected 1 oom_kill event in StepId=7.batch.";
const QByteArray timeLimit = "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 10:00 DUE TO TIME LIMIT ***";

RepairInputs at(const QString& site)
{
    RepairInputs inputs{.site = *sites::Catalogue().find(site),
                        .longestTime = 24h,
                        .largestMemory = 230 * GiB,
                        .mostGpus = 8,
                        .modules = {"rocm/5.7.3", "rocm/6.10.0", "rocm/6.2.4", "pytorch/2.2.0", "python/3.10.1"}};
    slurm::Job& job = inputs.record.job;
    job.nodeList = "n1";
    job.nodes = 1;
    job.cpus = 8;
    job.memory = 16 * GiB;
    job.timeLimit = 4h;
    inputs.record.usage.peakMemory = 15 * GiB;
    return inputs;
}

Result<Repair> repairFor(const QByteArray& log, const QByteArray& body, const RepairInputs& inputs,
                         const QByteArrayList& options = {})
{
    return repair(diagnoseText(log).value(0), {.script = "#!/bin/bash\n" + body, .options = options}, inputs);
}

/// The lines that a repair removes and adds, without comments.
QByteArray changesOf(const QByteArray& body, const Repair& repair)
{
    QByteArrayList removed;
    QByteArrayList added;
    for (const script::DiffLine& line : script::diffLines("#!/bin/bash\n" + body, repair.rerun.script)) {
        if (line.kind == script::DiffLine::Kind::Removed)
            removed.append('-' + line.text);
        else if (line.kind == script::DiffLine::Kind::Added && !line.text.startsWith("# "))
            added.append('+' + line.text);
    }
    return (removed + added).join('\n');
}

} // namespace

class TestRepair : public QObject
{
    Q_OBJECT

private slots:
    void changesOnlyWhatIsNeeded_data()
    {
        QTest::addColumn<QString>("site");
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QByteArray>("changes");
        const auto row = [](const char* name, const char* site, const QByteArray& log, const char* body,
                            const char* changes) {
            QTest::newRow(name) << site << log << QByteArray(body) << QByteArray(changes);
        };
        row("time", "", timeLimit, "#SBATCH -t 4:00:00 # enough?\nrun\n",
            "-#SBATCH -t 4:00:00 # enough?\n+#SBATCH -t 08:00:00 # enough?");
        row("memory", "", hostMemory, "run\n", "+#SBATCH --mem=32G");
        row("memory by CPU", "", hostMemory, "#SBATCH --mem-per-cpu=2G\nrun\n",
            "-#SBATCH --mem-per-cpu=2G\n+#SBATCH --mem-per-cpu=4G");
        row("memory on Euler", "euler", hostMemory, "run\n", "+#SBATCH --mem-per-cpu=4G");
        row("memory on Setonix", "setonix", hostMemory, "#SBATCH --gres=gpu:1\nrun\n",
            "-#SBATCH --gres=gpu:1\n+#SBATCH --gres=gpu:2");
        row("a GPU on Setonix", "setonix", "RuntimeError: No HIP GPUs are available",
            "#SBATCH -A pawsey1\n#SBATCH -p work\n#SBATCH --mem=4G\nrun\n",
            "-#SBATCH -A pawsey1\n-#SBATCH -p work\n-#SBATCH --mem=4G\n+#SBATCH -A pawsey1-gpu\n+#SBATCH -p gpu\n"
            "+#SBATCH --gres=gpu:1");
        row("a hidden GPU", "", "RuntimeError: No HIP GPUs are available",
            "#SBATCH -G 1\nexport HIP_VISIBLE_DEVICES=\"3\"\nrun\n", "-export HIP_VISIBLE_DEVICES=\"3\"");
        row("a container without GPUs", "lumi", "RuntimeError: No HIP GPUs are available",
            "#SBATCH -G 1\nsrun singularity exec a.sif run\n",
            "-srun singularity exec a.sif run\n+srun singularity exec --rocm a.sif run");
        row("the wrong vendor", "", "WARNING: Could not find any nv files on this host!", "apptainer run --nv a.sif\n",
            "-apptainer run --nv a.sif\n+apptainer run --rocm a.sif");
        row("a bad node", "", "CUDA error: uncorrectable ECC error encountered", "#SBATCH -x n2\n#SBATCH -w n1\nrun\n",
            "-#SBATCH -x n2\n-#SBATCH -w n1\n+#SBATCH -x n[1-2]");
        row("a missing command", "", "x: line 2: hipcc: command not found", "hipcc a.cpp\n",
            "+module load rocm/6.10.0");
        row("a missing library", "",
            "a: error while loading shared libraries: librocblas.so.4: cannot open shared object file", "./a\n",
            "+module load rocm/6.10.0");
        row("a prerequisite", "hopper", "x: line 2: python: command not found", "python a.py\n",
            "+module load gnu10\n+module load python/3.10.1");
        row("a missing package", "", "ModuleNotFoundError: No module named 'torch'", "python a.py\n",
            "+module load pytorch/2.2.0");
        row("a package in ~/.local", "",
            "  File \"/home/u/.local/lib/python3.10/site-packages/a.py\", line 1\nModuleNotFoundError: No module named "
            "'b'",
            "python a.py\n", "+export PYTHONNOUSERSITE=1");
        row("a version that is gone", "", "The following module(s) are unknown:\n\"rocm/6.0\"",
            "module load gcc rocm/6.0\n", "-module load gcc rocm/6.0\n+module load gcc rocm/6.2.4");
        row("a misspelt module", "", "The following module(s) are unknown: \"pytroch\"", "ml pytroch\n",
            "-ml pytroch\n+ml pytorch/2.2.0");
        row("no module command", "", "x: line 2: module: command not found", "module load a\n",
            "-#!/bin/bash\n+#!/bin/bash -l");
        row("conda", "", "CondaError: Run 'conda init' before 'conda activate'", "conda activate a\nrun\n",
            "+source \"$(conda info --base)/etc/profile.d/conda.sh\"");
        row("a port", "", "RuntimeError: The server socket has failed to listen", "torchrun --master_port=29500 a.py\n",
            "-torchrun --master_port=29500 a.py\n+export MASTER_PORT=$((20000 + SLURM_JOB_ID % 10000))\n"
            "+torchrun --master_port=$MASTER_PORT a.py");
        row("preemption", "", "*** JOB 7 CANCELLED DUE TO PREEMPTION ***", "#SBATCH --no-requeue\nrun\n",
            "-#SBATCH --no-requeue\n+#SBATCH --requeue\n+#SBATCH --open-mode=append");
        row("a full /tmp", "setonix", "OSError: [Errno 28] No space left on device", "run\n",
            "+export TMPDIR=\"$MYSCRATCH/tmp/$SLURM_JOB_ID\"\n+mkdir -p \"$TMPDIR\"");
        row("lines from the rule", "", "OSError: [Errno 24] Too many open files", "run\n",
            "+ulimit -n \"$(ulimit -H -n)\"");
        row("too long for the partition", "", "sbatch: error: Requested time limit is invalid", "#SBATCH -t 3-0\nrun\n",
            "-#SBATCH -t 3-0\n+#SBATCH -t 1-00:00:00");
        row("the site's account", "setonix",
            "sbatch: error: Invalid account or account/partition combination specified",
            "#SBATCH -A pawsey1\n#SBATCH -p gpu\n#SBATCH --gres=gpu:1\nrun\n",
            "-#SBATCH -A pawsey1\n+#SBATCH -A pawsey1-gpu");
    }

    void changesOnlyWhatIsNeeded()
    {
        QFETCH(QString, site);
        QFETCH(QByteArray, log);
        QFETCH(QByteArray, body);
        QFETCH(QByteArray, changes);
        const Result<Repair> repaired = repairFor(log, body, at(site));
        VERIFY_OK(repaired);
        QCOMPARE(QString::fromUtf8(changesOf(body, *repaired)), QString::fromUtf8(changes));
        QVERIFY(!repaired->summary.isEmpty());
    }

    void theCommandLineCannotUndoAFix()
    {
        const Result<Repair> repaired =
            repairFor(timeLimit, "#SBATCH --time=10\nrun\n", at(""), {"--time=4:00:00", "--job-name=x"});
        VERIFY_OK(repaired);
        QCOMPARE(repaired->rerun.options, QByteArrayList{"--job-name=x"});
        QCOMPARE(repaired->rerun.effective().value("time"), "08:00:00");
    }

    void aPrivateCacheWinsOverTheScriptsOwn()
    {
        const QByteArray log = "MIOpen Error: SQLite database: attempt to write a readonly database";
        const Result<Repair> repaired =
            repairFor(log, "export MIOPEN_USER_DB_PATH=/shared\napptainer exec --cleanenv a.sif run\n", at(""));
        VERIFY_OK(repaired);
        const QByteArray& text = repaired->rerun.script;
        QVERIFY2(text.lastIndexOf("export MIOPEN_USER_DB_PATH=\"$miopen_cache") > text.indexOf("/shared"),
                 text.constData());
        QVERIFY2(text.indexOf("APPTAINERENV_MIOPEN_USER_DB_PATH") > text.indexOf("=\"$miopen_cache"), text.constData());
        QVERIFY(!repair(diagnoseText(log).value(0), repaired->rerun, at("")));
    }

    void staysWithinTheClustersLimits()
    {
        RepairInputs inputs = at("");
        inputs.record.job.timeLimit = 20h;
        inputs.record.job.memory = 200 * GiB;
        QCOMPARE(repairFor(timeLimit, "run\n", inputs)->rerun.effective().value("time"), "1-00:00:00");
        QCOMPARE(repairFor(hostMemory, "run\n", inputs)->rerun.effective().value("mem"), "230G");

        inputs.record.job.timeLimit = 24h;
        const Result<Repair> noMoreTime = repairFor(timeLimit, "run\n", inputs);
        QVERIFY(!noMoreTime && noMoreTime.error().advice.contains("checkpoint"));
        QVERIFY(!repairFor(hostMemory, "#SBATCH --gres=gpu:8\nrun\n", at("setonix")));
    }

    void aPatchReachesPythonAndKeepsTheSitesOwn()
    {
        SKIP_UNLESS_LINUX("It runs a job's script");
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("site/torch/utils"));
        writeFile(folder.filePath("site/sitecustomize.py"), "print('site', end=' ')");
        writeFile(folder.filePath("site/torch/__init__.py"), "def set_autocast_enabled(*_): print('on', end=' ')");
        writeFile(folder.filePath("site/torch/utils/cpp_extension.py"), "CUDA_HOME, ROCM_HOME = None, '/opt/rocm'");
        writeFile(folder.filePath("a.py"), "import importlib.util; importlib.util.find_spec('torch'); import torch\n"
                                           "from torch.utils.cpp_extension import CUDA_HOME\n"
                                           "torch.set_autocast_enabled('cuda', True); print(CUDA_HOME)");
        const auto outputOf = [&](const QByteArray& script) {
            const QStringList words{"-C", folder.path(), "SLURM_JOB_ID=7", "PYTHONPATH=site", "bash"};
            return await(runLocal("env", words, "module() { :; }\n" + script)).valueOr({}).out.trimmed();
        };
        RepairInputs inputs = at("setonix");
        inputs.record.job.gpus = 1;
        const QByteArray body = "python3 a.py\n";
        QCOMPARE(outputOf(body), "site on None");
        const QByteArray once = repairFor("step 3 loss=nan", body, inputs)->rerun.script;
        QCOMPARE(outputOf(once), "site None");
        const QByteArray refusal = "NotImplementedError: Cuda is not availabel";
        const QByteArray twice = repairFor(refusal, once.mid(once.indexOf('\n') + 1), inputs)->rerun.script;
        QCOMPARE(outputOf(twice), "site /opt/rocm");
        QVERIFY(twice.contains("module load rocm/6.10.0\n"));
        QVERIFY(!repairFor("step 3 loss=nan", once.mid(once.indexOf('\n') + 1), inputs));
    }

    void offersNothingThatCannotHelp()
    {
        QVERIFY(!repairFor("step 3 loss=nan", "./simulate\n", at("")));
        QVERIFY(!repairFor("RuntimeError: CUDA out of memory.", "run\n", at("")));
        QVERIFY(!repairFor("ModuleNotFoundError: No module named 'mine'", "python a.py\n", at("")));
        QVERIFY(
            !repairFor("ModuleNotFoundError: No module named 'torch'", "module load pytorch\npython a.py\n", at("")));
        QVERIFY(!repairFor("ModuleNotFoundError: No module named 'torch'",
                           "module load pytorch-container\npython a.py\n", at("")));
        QVERIFY(!repairFor("x: line 2: $(reboot): command not found", "run\n", at("")));
    }
};

QTEST_GUILESS_MAIN(TestRepair)
#include "tst_repair.moc"
#include <QTemporaryDir>
