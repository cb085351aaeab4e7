#include "script/cost.h"
#include "script/failures.h"
#include "script/move.h"
#include "script/overrides.h"
#include "script/secrets.h"
#include "support/await.h"

using namespace outrigger;
using namespace outrigger::script;

namespace {

/// `~` stands for "#SBATCH " at the start of a line.
QByteArray job(const QByteArray& lines)
{
    return QByteArray("#!/bin/bash\n" + lines + '\n').replace("\n~", "\n#SBATCH ");
}

QByteArrayList wordsOf(const QByteArray& line)
{
    return line.isEmpty() ? QByteArrayList() : line.split(' ');
}

Target cluster(const QVersionNumber& version = QVersionNumber(22, 5))
{
    slurm::Facts facts{.version = version};
    const slurm::Partition gpu{.name = "gpu",
                               .isDefault = true,
                               .maxTime = 24h,
                               .nodes = {"g1", "g2", "g3", "g4"},
                               .nodeKinds = {{64, 230 * GiB, {{"a", 4}, {"b", 4}}, 4}},
                               .gpus = {{"a", 16}, {"b", 16}}};
    facts.partitions = {gpu, gpu, gpu, gpu, gpu};
    facts.partitions[1].name = "short";
    facts.partitions[1].defaultTime = 2h;
    facts.partitions[2].name = "whole";
    facts.partitions[2].isExclusive = true;
    facts.partitions[3].name = "endless";
    facts.partitions[3].maxTime = unlimitedTime;
    facts.partitions[4].name = "billed";
    Target target{{}, std::make_shared<slurm::Facts>(facts), {"logs"}};
    target.profile.wholeNodePartitions = {"billed"};
    return target;
}

constexpr double unknown = -1;

double hoursOf(const Script& script, const Target& target)
{
    const Result<GpuHours> cost = gpuHoursOf(script, target);
    return cost ? cost->hours : unknown;
}

} // namespace

class TestReview : public QObject
{
    Q_OBJECT

private slots:
    void countsTheWorstCase_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QByteArray>("options");
        QTest::addColumn<QByteArray>("variables");
        QTest::addColumn<double>("hours");
        const auto row = [](const char* name, double hours, const QByteArray& lines, const QByteArray& options = {},
                            const QByteArray& variables = {}) {
            QTest::newRow(name) << lines << options << variables << hours;
        };
        row("array", 192'000, "~-a 0-999%4 --gres=gpu:8 -t 24:00:00");
        row("partition's longest", 48, "~-G 2");
        row("partition's default", 4, "~-G 2 -p short");
        row("dearest partition", 48, "~-G 2 -p short,gpu");
        row("no limit", unknown, "~-G 2 -p endless");
        row("no limit, no GPU", 0, "~-p endless");
        row("unreadable", unknown, "~--gres=gpu:<N> -t 60");
        row("two types", 3, "~--gres=gpu:a:1,gpu:b:2 -t 60");
        row("node range", 8, "~-N 1-4 --gres=gpu:2 -t 60");
        row("nodes from tasks", 24, "~-n 12 --ntasks-per-node=4 --gres=gpu:8 -t 60");
        row("tasks may spread", 4, "~-n 16 --gres=gpu:1 -t 60");
        row("listed nodes", 3840, "~-t 24:00:00 --gres=gpu:8 -w g[1-4] -a 1-5");
        row("listed whole nodes", 16, "~-t 60 -G 2 --exclusive -w g1,g2");
        row("more nodes than listed", 3, "~-t 60 --gres=gpu:1 -N 3 -w g1");
        row("node file", unknown, "~-t 60 --gres=gpu:8 --nodefile=nodes");
        row("node list in a file", unknown, "~-t 60 --gres=gpu:8 -w ./nodes");
        row("per task", 6, "~-n 6 --gpus-per-task=1 -t 60");
        row("tres per task", 12, "~-n 6 --tres-per-task=cpu=2,gres/gpu=2 -t 60");
        row("tasks per GPU", 3, "~-n 6 --ntasks-per-gpu=2 -t 60");
        row("exclusive", 16, "~-G 9 --exclusive -t 60");
        row("exclusive partition", 8, "~-p whole -t 60");
        row("billed by the profile", 16, "~-p billed -N 2 -G 2 -t 60");
        row("heterogeneous", 2 + 8 + 8, "~-G 1 -t 2:00:00\n~hetjob\n~-G 2 -t 4:00:00\n~hetjob\n~-G 2");
        row("heterogeneous options", 3, "~-t 60", "-G 1 : -G 2");
        row("another cluster", unknown, "~-G 1 -M elsewhere");
        row("options", 20, "~-G 1 -t 60", "--parsable --array=1-10 -t 120");
        row("variables", 30, "~-G 1 -t 60", {}, "SBATCH_ARRAY_INX=1-10 SBATCH_TIMELIMIT=180 SALLOC_GPUS=9");
        row("options over variables", 2, "~-G 1", "-t 120", "SBATCH_TIMELIMIT=180");
        row("exclusive variable", 8, "~-G 1 -t 60", {}, "SBATCH_EXCLUSIVE=");
    }

    void countsTheWorstCase()
    {
        QFETCH(QByteArray, lines);
        QFETCH(QByteArray, options);
        QFETCH(QByteArray, variables);
        QTEST(hoursOf(withOverrides(job(lines + "\ntrue"), wordsOf(options), wordsOf(variables)), cluster()), "hours");
    }

    void anInteractiveRequestOverridesItsVariables()
    {
        const QByteArrayList variables{"SALLOC_TIMELIMIT=600", "SALLOC_GPUS=3", "SBATCH_GPUS=7"};
        QCOMPARE(hoursOf(withOverrides(job("~-t 60"), {}, variables, Launcher::Salloc), cluster()), 3.0);
    }

    void offlineOnlyWhatIsStatedIsKnown()
    {
        QCOMPARE(costInBrief(gpuHoursOf(Script(job("~-G 2 -t 90")), {})), "Up to 3 GPU-hours");
        QCOMPARE(costInBrief(gpuHoursOf(Script(job("~-G 2")), {})), "GPU-hours unknown");
        QCOMPARE(costInBrief(gpuHoursOf(Script(job("~-G 2 -t 90 --exclusive")), {})), "GPU-hours unknown");
    }

    void namesCertainFailures()
    {
        for (const char* lines : {"~-t 5\n# python x.py", "module load rocm\nsource v/bin/activate\ncd x\nA=1"})
            QVERIFY2(certainFailures(Script(job(lines)), cluster()).join(u' ').contains("no command"), lines);
        for (const char* lines : {"~-o logs/%j.out\ntrue", "~-o out/\ntrue", "~-o $HOME/x.out\ntrue"})
            QVERIFY2(certainFailures(Script(job(lines)), cluster()).join(u' ').contains("will fail"), lines);
        QCOMPARE(certainFailures(Script("#!bin/bash\ntrue\n"), cluster()).size(), 1);

        for (const char* lines : {"source run.sh", "for a in b; do ./c; done", "A=$(./work)", "~-o $USER.out\ntrue"})
            QCOMPARE(certainFailures(Script(job(lines)), cluster()), QStringList());
        QCOMPARE(certainFailures(Script("#!/usr/bin/python3\nx = 1\n"), cluster()), QStringList());
        QCOMPARE(certainFailures(Script(job("~-o logs/%j.out\ntrue")), cluster(QVersionNumber(24, 11))), QStringList());
    }

    void warnsOfSecretsWithoutRepeatingThem()
    {
        const QByteArray body = "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3h";
        const QByteArrayList secret{"x hf_" + body,          "x --hub=ghp_" + body,      "x " + body,
                                    "--token 0123456789abc", "x WANDB_API_KEY=0123abc",  "--password hunter",
                                    "x --auth=me:s3cretly",  "x https://me:pw@host/repo"};
        for (const QByteArray& line : secret) {
            const QString warning = warningAboutSecrets(wordsOf(line));
            QVERIFY2(warning.startsWith("Argument 2 ") && !warning.toUtf8().contains(line.right(6)), line);
        }
        QVERIFY(warningAboutSecrets({}, {"--export=ALL,HF_TOKEN=0123456789abc"}).contains("sbatch option"));
        for (const char* line :
             {"--max-tokens 4096", "--tokenizer=gpt2-medium", "--eos-token <|endoftext|>", "--sort-key val_top1_acc",
              "--token-file /home/me/.token", "--token ~/.token", "--rev 0123456789abcdef0123456789abcdef01234567",
              "meta-llama/Llama-3.1-8B-Instruct", "--no-password --lr 3e-4", "task-classification-of-long-documents"})
            QVERIFY2(warningAboutSecrets(wordsOf(line)).isEmpty(), line);
    }

    void aMoveNamesEveryChange()
    {
        const QByteArray text = job("~-p old -t 40:00:00 -A mine -q fast -w n1 -d afterok:1 --gres=gpu:v100:2\ntrue");
        QCOMPARE(moveScript(text, {}, cluster()).changes,
                 (QStringList{"--account=mine is removed.", "--dependency=afterok:1 is removed.",
                              "--gres=gpu:v100:2 becomes --gres=gpu:2.", "--nodelist=n1 is removed.",
                              "--partition=old becomes --partition=endless.", "--qos=fast is removed."}));
        QCOMPARE(moveScript(job("~-p gpu -t 40:00:00"), {}, cluster()).changes,
                 QStringList{"The time limit is cut from 40 h to 24 h, the most that the partition allows."});

        auto other = std::make_shared<slurm::Facts>(*cluster().facts);
        other->partitions[0].defaultTime = 1h;
        QCOMPARE(moveScript(job("~-p gpu"), cluster(), {{}, other}).changes,
                 QStringList{"It sets no time limit, so it gets the partition's: 1 h instead of 24 h."});
    }
};

QTEST_GUILESS_MAIN(TestReview)
#include "tst_review.moc"
