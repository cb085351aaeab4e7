#include "core/tr.h"
#include "script/assist.h"
#include "script/cost.h"
#include "script/move.h"
#include "script/schedule.h"
#include "script/shellcheck.h"
#include "sites/catalogue.h"
#include "support/await.h"
#include "support/paths.h"

#include <QRandomGenerator>

using namespace outrigger;
using namespace outrigger::script;

namespace {

/// `~` stands for "#SBATCH " at the start of a line.
QByteArray job(const QByteArray& lines)
{
    return QByteArray("#!/bin/bash\n" + lines + '\n').replace("\n~", "\n#SBATCH ");
}

/// Such as "E2:bad-time W3:shared-log".
QString summary(const QList<LintFinding>& findings)
{
    QStringList items;
    for (const LintFinding& finding : findings)
        items.append(
            u"%1%2:%3"_s.arg(severityName(finding.severity).toUpper().front()).arg(finding.line).arg(finding.rule));
    return items.join(u' ');
}

Target site(const QString& id)
{
    return {*sites::Catalogue().find(id)};
}

Target liveCluster()
{
    slurm::Facts facts{.version = QVersionNumber(22, 5),
                       .resourceNames = {"gpu"},
                       .maxArraySize = 1001,
                       .enforcesAccounts = true,
                       .enforcesLimits = true,
                       .enforcesQos = true,
                       .modules = {"python/3.10.1", "rocm/5.7.3"},
                       .modulesAreComplete = true,
                       .home = "/home/me"};
    facts.partitions = {
        {.name = "work", .isDefault = true, .maxTime = 24h, .nodes = {"c1"}, .nodeKinds = {{128, 256 * GiB, {}, 1}}},
        {.name = "gpu",
         .maxTime = 24h,
         .nodes = {"g1", "g2"},
         .nodeKinds = {{64, 230 * GiB, {{"mi250x", 8}}, 2}},
         .gpus = {{"mi250x", 16}},
         .freeGpus = {{"mi250x", 3}}}};
    facts.associations = {{.account = "lab", .isDefault = true, .qos = {"normal", "short"}},
                          {.account = "lab-gpu", .qos = {"normal"}}};
    facts.qos = {{"normal"}, {"short", {.time = 1h, .gpus = 2}, true}, {"high"}};
    facts.maintenance = {
        {"upgrade", QDateTime::fromSecsSinceEpoch(4 * 3600), QDateTime::fromSecsSinceEpoch(9 * 3600), {"g1", "g2"}}};
    return {{}, std::make_shared<slurm::Facts>(facts), {"logs"}};
}

/// From `start` up to and with the line that holds `last`.
QByteArray excerpt(const QString& report, const QByteArray& start, const QByteArray& last, int skip = 0)
{
    const QByteArray text = test::readFile(test::sharedPath("field-reports/" + report));
    qsizetype begin = text.indexOf(start);
    for (; skip > 0; --skip)
        begin = text.indexOf(start, begin + 1);
    return text.sliced(begin, text.indexOf('\n', text.indexOf(last, begin)) + 1 - begin);
}

} // namespace

class TestLint : public QObject
{
    Q_OBJECT

private slots:
    void findsAndFixes_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("found");
        QTest::addColumn<QByteArray>("fixed");
        const auto whole = [](const QByteArray& text, const char* found, const QByteArray& fixed) {
            QTest::newRow(text.toPercentEncoding(" #!/=").constData()) << text << QString::fromLatin1(found) << fixed;
        };
        const auto row = [&](const char* lines, const char* found, const char* fixed = nullptr) {
            whole(job(lines), found, job(fixed ? fixed : lines));
        };
        whole("#!/bin/bash\r\n#SBATCH -t 5\r\n", "E1:line-ends", job("~-t 5"));
        whole("#!/bin/bash\r#SBATCH -t 5\r", "W1:line-ends", job("~-t 5"));
        whole("\xEF\xBB\xBF" + job("~-t 5"), "E1:byte-order-mark", job("~-t 5"));
        whole("#SBATCH -t 5\n", "E1:interpreter", job("~-t 5"));
        whole("\n " + job("~-t 5"), "E1:interpreter", job("~-t 5"));
        whole("!#/bin/bash\n#SBATCH -t 5\n", "E1:interpreter", job("~-t 5"));
        whole(" \n", "E1:empty", " \n");
        row("~--time=2h", "E2:bad-time", "~--time=02:00:00");
        row("~-t 1:00:00:00", "E2:bad-time", "~-t 1-00:00:00");
        row("~--time=2 hours", "E2:stray-word", "~--time=02:00:00");
        row("~--mem=1.5G # big", "E2:bad-size", "~--mem=1536M # big");
        row("~--mem=4 GB", "E2:stray-word", "~--mem=4GB");
        row("~-c four", "E2:bad-count");
        row("~--mem = 4G", "E2:space-at-equals", "~--mem=4G");
        row("~--mail-type=END --mail-user= a@b", "E2:space-at-equals", "~--mail-type=END --mail-user=a@b");
        row("~--mail-type=END, FAIL", "E2:stray-word", "~--mail-type=END,FAIL");
        row("~--mail-type=END,FAILED", "W2:bad-value", "~--mail-type=END,FAIL");
        row("~-J two words", "E2:stray-word", "~-J \"two words\"");
        row("~--exclusive user", "E2:stray-word", "~--exclusive=user");
        row("~-N 1 (one node)", "E2:stray-word", "~-N 1 # (one node)");
        row("~time=5", "E2:stray-word", "~--time=5");
        row("~\xE2\x80\x93time=5", "E2:unicode", "~--time=5");
        row("~\xE2\x80\x93p gpu", "E2:unicode", "~-p gpu");
        row("~--mem\xC2\xA0"
            "4G",
            "E2:unicode", "~--mem 4G");
        row("~-J \xE2\x80\x9C"
            "a b\xE2\x80\x9D",
            "E2:unicode", "~-J \"a b\"");
        row("\xC2\xA0\n~-t 5", "W2:unicode", "\n~-t 5");
        row("~-J \"open", "E2:unclosed-quote", "~-J \"open\"");
        row("~--gpu=1", "E2:ambiguous-option", "~--gpus=1");
        row("~--requeue=yes", "E2:unwanted-value", "~--requeue");
        row("~--mem=<MEMORY>", "E2:placeholder");
        row("~--account=<your project>", "E2:placeholder");
        row("~--mem=1G\n~--mem-per-cpu=1G", "E3:conflict");
        row("~--gpus-per-task=1", "E2:needs-option");
        row("~--gpus=3 --gres=gpu:2", "E2:conflict");
        row("~--gres=gpus:1", "W2:unknown-resource", "~--gres=gpu:1");
        row("~-time=0-01:00:00", "E2:dashes", "~--time=0-01:00:00");
        row("~-output=x", "W2:dashes", "~--output=x");
        row("~-p=gpu", "W2:equals-after-letter", "~-p gpu");
        row("~-N 1\nset -e\n~-t 5\nls", "W4:ignored-directive", "~-N 1\n~-t 5\nset -e\nls");
        row("~-t 1\nls\n~-t 5", "W4:ignored-directive");
        row("  #SBATCH -t 5", "W2:ignored-directive", "~-t 5");
        row("#sbatch -t 5\n#SBTACH -N 1", "W2:ignored-directive W3:ignored-directive", "~-t 5\n~-N 1");
        row("# SBATCH -t 5", "H2:ignored-directive");
        row("#SLURM -t 5", "W2:old-marker", "~-t 5");
        row("~-o /s/$USER/${SLURM_JOB_ID}.out", "W2:not-expanded", "~-o /s/%u/%j.out");
        row("~-o ~/x.out", "W2:not-expanded");
        row("~-n $N", "E2:not-expanded");
        row("~-J run#2", "W2:hash-in-value", "~-J \"run#2\"");
        row("~--job-name\n~--time=5", "W2:missing-value", "~--time=5");
        row("~-J\n~-t 5", "E2:missing-value", "~-t 5");
        row("~-a 1-4 -o a.out", "W2:shared-log", "~-a 1-4 -o a-%A_%a.out");
        row("~-o logs/", "W2:log-is-folder", "~-o logs/%x-%j.out");
        row("~--gres=gpu:1\n~--gres=tmp:1", "W2:repeated-option");
        row("~--image=ubuntu --module gpu", "W2:unknown-option W2:unknown-option");
        row("~--job_name=x", "W2:unknown-option", "~--job-name=x");
        row("~-t 3:00 --mem=16", "H2:minutes-not-hours H2:megabytes");
    }

    void findsAndFixes()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, found);
        QFETCH(QByteArray, fixed);
        QCOMPARE(summary(lint(Script(text))), found);
        QCOMPARE(fixAll(text), fixed);
    }

    void raisesNoFalseAlarm_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char* lines :
             {"sbatch <<EOF\n#!/bin/bash\n~--time=$T\nEOF",
              "for i in 1 2; do\n\tid=$(sbatch <<-'E'\n\t#SBATCH -t 5\n\tE\n)\ndone",
              "echo \"#!/bin/sh\n~-t $T\nrun\" | sbatch", "##SBATCH --mem=x\nls\n##SBATCH -t 5",
              "~-N 1 --mem=1G\n~hetjob\n~-N 2 --mem-per-cpu=1G", "~--part=gpu --tasks-per-node 2 -t 96:60:00 -Jx",
              "~-t 5# it's short\n~-J 'a \xE2\x80\x93 b' # caf\xE9 \xE2\x80\x93 $HOME <x>",
              "~-a 0-9 -o %j.out -e /dev/null", "~--mail-type=END\n~--mail-type=FAIL",
              "#sbatch -p gpu job.sh\n# SBATCH lines follow", "~--nice=-5 -t 30:00",
              "~-C 'a|b' -x n[1-3],m --signal=B:USR1@60 -d afterok:1:2,singleton --begin=now+1hour"})
            QTest::newRow(QByteArray(lines).toPercentEncoding(" #=").constData()) << job(lines);
    }

    void raisesNoFalseAlarm()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(summary(lint(Script(text))), "");
    }

    void checksAgainstTheCluster_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* lines, const char* found) {
            QTest::newRow(QByteArray(lines).replace('\n', ';').constData()) << job(lines) << QString::fromLatin1(found);
        };
        row("~-p gpu -G 16 -n 16 -c 8 -A lab-gpu -t 24:00:00\nmodule load python rocm/5.7\nrocm-smi", "");
        row("~-p gpuq", "E2:unknown-partition");
        row("~-A other", "E2:unknown-account");
        row("~-q high", "E2:unknown-qos");
        row("~-p gpu --gres=gpu:a100:1", "E2:unknown-gpu");
        row("~--gres=gpu:1", "E2:unknown-gpu");
        row("~--gres=fpga:1", "E2:unknown-resource");
        row("~-t 2-0", "W2:over-limit");
        row("~-q short -p gpu -G 4 -t 2:00:00", "E2:over-limit E2:over-limit");
        row("~-a 0-1001", "E2:over-limit");
        row("~-p gpu --gres=gpu:9", "E2:fits-no-node");
        row("~-p gpu -N 3", "E2:fits-no-node");
        row("~-p gpu -c 8 --mem-per-cpu=32G", "E2:fits-no-node");
        row("~-p gpu,work -c 100", "");
        row("~-x g9", "W2:unknown-node");
        row("~--segment=2", "W2:slurm-version");
        row("~-o logs/a -e logs/b", "W2:log-folder");
        row("~-t 5\nmodule load pyhton", "W3:unknown-module");
        row("~-t 5\nmodule use ~/mine\nmodule load own", "");
        row("~-p gpu -G 1\nnvidia-smi\nsrun apptainer exec --nv a.sif x", "W3:gpu-vendor W4:gpu-vendor");
        row("~-p gpu -G 1\nnvidia-smi || rocm-smi\necho nvidia-smi", "");
    }

    void checksAgainstTheCluster()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, found);
        QCOMPARE(summary(lint(Script(text), liveCluster())), found);
    }

    void judgesByTheVersionOfSlurm_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("severities"); // For 20.11, 22.05, 24.11 and 26.05.
        const auto row = [](const char* lines, const char* severities) {
            QTest::newRow(lines) << job(lines) << QString::fromLatin1(severities);
        };
        row("~--ntasks-per-gpu=2", "WEEE");
        row("~--mem-per-gpu=1G -G0", "WEEE");
        row("~--cpus-per-gpu=1", "WWEE");
        row("~--cpus-per-gpu=1 -c8 -G1", "WEEE");
        row("~--exclusive -s", "WWEE");
        row("~--gpus-per-node=1 --gres=gpu:1", "---E");
        row("~--gpus-per-task=1 -N2", "----");
        row("~--gpus-per-task=1 --ntasks-per-node=1", "--EE");
        row("~--gpus-per-task=1 --ntasks-per-node=1 -N1-2", "WEEE");
        row("~-N1,2", "EE--");
        row("~--gpu-bind=none", "E---");
        row("~--gpu-bind=near", "EWEE");
        row("~--get-user-env=L", "---E");
        row("~-J myhetjob", "W---");
    }

    void judgesByTheVersionOfSlurm()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, severities);
        QString found;
        for (const char* version : {"20.11.4", "22.5.8", "24.11.5", "26.5.1"}) {
            const auto facts = std::make_shared<slurm::Facts>();
            facts->version = QVersionNumber::fromString(QLatin1StringView(version));
            found += summary(lint(Script(text), {{}, facts})).leftJustified(1, u'-', true);
        }
        QCOMPARE(found, severities);
    }

    void warnsOfSiteRules()
    {
        const QByteArray text = job("~-A pawsey1 -p gpu --gres=gpu:1\n~--mem=8G\nmodule load rocm\nsrun x");
        QCOMPARE(summary(lint(Script(text), site("setonix"))),
                 "W2:site-account W3:site-rule W4:site-modules W5:site-srun");
        QVERIFY(fixAll(text, site("setonix")).contains("-A pawsey1-gpu "));
        QCOMPARE(summary(lint(Script(job("~-A pawsey1 -p work --mem=8G")), site("setonix"))), "");
        QCOMPARE(summary(lint(Script(job("~--gres=gpu:1\nmodule load x")), site("darwin"))),
                 "W1:site-rule W2:site-gpus W3:site-modules");
        QCOMPARE(summary(lint(Script(job("sbatch a.sh")), site("frontier"))), "");
        QCOMPARE(fixAll(job("module load python"), site("hopper")), job("module load gnu10\nmodule load python"));
        QCOMPARE(summary(lint(Script(job("~-p gpuq -q gpu --gres=gpu:1\nrocm-smi")), site("hopper"))), "W3:gpu-vendor");
    }

    void readsASampleThatWasNeverFilledIn()
    {
        const QByteArray text = "#!/bin/bash \n#SBATCH --mem=<SIZE> \n#SBATCH -time=10 \nset echo \npython3 model.py\n";
        QCOMPARE(summary(lint(Script(text))), "E2:placeholder E3:dashes H4:csh-command");
    }

    void findsTheSlipsInHoppersGuide()
    {
        const auto job = [](const QByteArray& partition, const QByteArray& qos, const QByteArray& module) {
            const QByteArray text = "#!/bin/bash\n#SBATCH -p " + partition + " --gres=gpu:1\n#SBATCH --qos=" + qos
                                    + "\npython3 -m " + module + " env\n";
            return summary(lint(Script(text), site("hopper")));
        };
        QCOMPARE(job("gpuq", "gpuq", "vevn"), "W3:site-rule W4:misspelt-module");
        QCOMPARE(job("gpuq", "gpu", "venv"), "");
        QCOMPARE(job("contrib-gpuq", "mygroup", "env"), "");
    }

    void readsTheFieldReports()
    {
        SKIP_UNLESS_LINUX("It runs ShellCheck");
        SKIP_WITHOUT_SHARED("field-reports");
        for (const int sample : {0, 1}) {
            const QByteArray hopper = excerpt("hopper-gpu.txt", "#!/bin/bash", "python main.py", sample);
            QCOMPARE(summary(lint(Script(hopper), site("hopper"))),
                     "E8:placeholder E9:placeholder E10:placeholder E12:dashes H14:csh-command");
            QCOMPARE(fixAll(hopper), QByteArray(hopper).replace(" -time", " --time"));
            QCOMPARE(summary(*test::await(runShellCheck(hopper))), "");
        }
        const QByteArray setonix = excerpt("setonix-rocm.txt", "#!/bin/bash -l", "--notebook-dir");
        QCOMPARE(summary(lint(Script(setonix), site("setonix"))), "W37:unset-variable");
        QCOMPARE(summary(*test::await(runShellCheck(setonix))), "");
        QCOMPARE(summary(lint(Script(excerpt("darwin-tensorflow.txt", "#!/bin/bash", "Srun")), site("darwin"))), "");
        const QByteArray euler = job(excerpt("euler-mi250.txt", "SLURM_CONF=", "srun --pty"));
        QCOMPARE(summary(*test::await(runShellCheck(euler))), "H2:SC2034 H6:SC2164");
    }

    void takesShellChecksStyleNotesAsHints()
    {
        SKIP_UNLESS_LINUX("It runs ShellCheck");
        const QByteArray text =
            job("~-t 5\nexport A=$(date)\necho \"\xC3\xA9 $lost\"; cd \"~/a\" || exit\nb = 1").replace('\n', "\r\n");
        const QList<LintFinding> findings = *test::await(runShellCheck(text));
        QCOMPARE(summary(findings), "H3:SC2155 W4:SC2088 W5:SC2283");
        QCOMPARE(Script(text).text(findings[1].span), "~/a");
    }

    void takesPythonForNoShellScript()
    {
        QCOMPARE(summary(*test::await(runShellCheck("#!/usr/bin/env python3\nprint('a')\n"))), "");
        const QByteArray bare = "#SBATCH -t 5\nimport os\nprint(os.name)\n";
        QCOMPARE(summary(*test::await(runShellCheck(bare))), "");
        QCOMPARE(fixAll(bare), "#!/usr/bin/env python3\n" + bare);
    }

    void takesWhatThisVersionOfSlurmTakes_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* lines, const char* version, const char* found) {
            QTest::addRow("%s on %s", lines, version) << QByteArray(lines) << version << found;
        };
        row("~-p gpu -N1 --gpus-per-task=1", "22.05", "");
        row("~-p gpu -N1 --ntasks-per-gpu=2", "22.05", "");
        row("~-p gpu -N1-2 --ntasks-per-gpu=2", "22.05", "E2:needs-option");
        row("~--exclusive=user --oversubscribe", "22.05", "");
        row("~--exclusive=user --oversubscribe", "24.11", "E2:conflict");
        row("~--exclusive=user --oversubscribe", "", "W2:conflict");
        row("~--gres=gpu:\"Tesla V100\":1", "", "");
        row("~--qos=normal,short", "22.05", "E2:unknown-qos");
        row("~--qos=normal,short", "24.11", "");
        row("~--qos=normal,shrot", "24.11", "E2:unknown-qos");
        row("~--requeue=expedite", "24.11", "E2:slurm-version");
        row("~--requeue=expedite", "25.11", "");
        row("~--requeue=expedite", "", "W2:slurm-version");
        row("~--exclusive=allocation", "25.11", "E2:slurm-version");
        row("~--exclusive=allocation", "26.05", "");
        row("~--get-user-env=L", "24.11", "");
        row("~--get-user-env=L", "25.05", "E2:slurm-version");
        row("~-p gpu --gres=gpu:2 --gpus-per-node=2", "26.05", "E2:conflict");
        row("~-t 5\ntrue\n#BSUB -J \"a", "", "E4:unclosed-quote");
        row("~--ignore-pbs\n#PBS -N \"a", "", "");
    }

    void takesWhatThisVersionOfSlurmTakes()
    {
        QFETCH(QByteArray, lines);
        QFETCH(QString, version);
        QFETCH(QString, found);
        slurm::Facts facts = *liveCluster().facts;
        facts.version = QVersionNumber::fromString(version);
        QCOMPARE(summary(lint(Script(job(lines)),
                              {{}, version.isEmpty() ? nullptr : std::make_shared<slurm::Facts>(facts)})),
                 found);
    }

    void takesAnyQosWhereNoneIsEnforced()
    {
        slurm::Facts facts = *liveCluster().facts;
        facts.enforcesQos = false;
        const Target target{{}, std::make_shared<slurm::Facts>(facts)};
        QCOMPARE(summary(lint(Script(job("~--qos=high")), target)), "");
        QCOMPARE(summary(lint(Script(job("~--qos=hihg")), target)), "W2:unknown-qos");
    }

    void carriesFindingsOverAnEdit()
    {
        const QByteArray before = job("~-t 2h\n~-c 0\n~--mem=1.5G");
        const Script after(QByteArray(before).replace("-c 0", "-c 4\n"));
        const QList<LintFinding> kept = carryOver(lint(Script(before)), before, after);
        QCOMPARE(summary(kept), "E2:bad-time E5:bad-size");
        QVERIFY(applyEdits(after.text(), kept.last().fixes.first().edits).endsWith("\n#SBATCH --mem=1536M\n"));
    }

    void refusesWhatIsNoScript()
    {
        QCOMPARE(summary(lintText(job(QByteArray(largestScript, 'x')))), "E1:too-large");
        QCOMPARE(summary(lintText(QByteArray("ELF\0", 4))), "E1:binary");
        QVERIFY(checkIsScript(QByteArray("\xFF\xFE#\0", 4)).error().cause.contains("UTF-16"));
    }

    void anyTextGivesFindingsWithinIt()
    {
        const QByteArrayList pieces{"\n#SBATCH ",
                                    "\n#SBATCH ",
                                    "\n",
                                    " ",
                                    "-",
                                    "--",
                                    "=",
                                    "'",
                                    "\"",
                                    "\\",
                                    "#",
                                    "time",
                                    "gres",
                                    "gpu:",
                                    "p",
                                    "Ht",
                                    "o",
                                    "1",
                                    "hetjob",
                                    "$(",
                                    ")",
                                    "<<E",
                                    "<a>",
                                    "\r",
                                    "\xE2\x80\x93",
                                    "\xC2\xA0",
                                    "module load ",
                                    "srun ",
                                    ":",
                                    ",",
                                    "--mem",
                                    "--gpus",
                                    "-a 1-2",
                                    "{",
                                    "`"};
        const QList<Target> targets{liveCluster(), site("setonix"), site("darwin")};
        QRandomGenerator random(5);
        for (int round = 0; round < 3000; ++round) {
            QByteArray text = round % 9 ? "#!/bin/sh\n#SBATCH " : "";
            for (int count = random.bounded(14); count > 0; --count)
                text += pieces[random.bounded(pieces.size())];
            const Target& target = targets[round % targets.size()];
            const auto within = [&](Span span) {
                return 0 <= span.begin && span.begin <= span.end && span.end <= text.size();
            };
            for (const LintFinding& finding : lint(Script(text), target)) {
                QVERIFY2(within(finding.span), text);
                for (const Fix& fix : finding.fixes)
                    QVERIFY2(std::ranges::all_of(fix.edits, within, &Edit::span), text);
            }
            const QByteArray fixed = fixAll(text, target);
            QVERIFY2(fixAll(fixed, target) == fixed, text);
            QVERIFY2(within(complete(Script(text), text.size(), target).replaces), text);
            QVERIFY2(Script(moveScript(text, targets[1], target).text).partCount() <= Script(text).partCount() + 1,
                     text);
        }
    }

    void completes()
    {
        const auto offered = [](const QByteArray& typed) {
            QByteArrayList texts;
            const QByteArray text = job(typed);
            for (const Suggestion& each :
                 complete(Script(text), text.size() - 1, liveCluster(), {{"42", "train"}}).suggestions)
                texts.append(each.text);
            return texts.join(' ');
        };
        QCOMPARE(offered("#SB"), "#SBATCH ");
        QCOMPARE(offered("~-N 1 --mail"), "--mail-type= --mail-user=");
        QCOMPARE(offered("~--seg"), "");
        QCOMPARE(offered("~-p work,"), "work gpu");
        QCOMPARE(offered("~-p gpu --gres=gpu:m"), "gpu:mi250x:1");
        QCOMPARE(offered("~-A lab-gpu --qos="), "normal");
        QCOMPARE(offered("~-d afterok:"), "42");
        QCOMPARE(offered("module load rocm py"), "python/3.10.1");
        QCOMPARE(offered("echo $SLURM_ARRAY_J"), "SLURM_ARRAY_JOB_ID");
        QVERIFY(helpAt(Script(job("~-t 3:00")), 21).endsWith("Here: 3 min."));
    }

    void movesToAnotherCluster()
    {
        const QByteArray hopper = job("~-p gpuq # fast\n~-q gpu\n~-N 2\n~--gres=gpu:A100.80gb:2\n~--mem=8G\n~-x "
                                      "gpu001\nnvidia-smi\napptainer exec --nv a.sif x");
        Target setonix = liveCluster();
        setonix.profile = site("setonix").profile;
        const Move move = moveScript(hopper, site("hopper"), setonix);
        QCOMPARE(
            move.text,
            job("~-p gpu # fast\n~-N 2\n~--gres=gpu:2\n~--account=lab-gpu\nnvidia-smi\napptainer exec --rocm a.sif x"));
        QCOMPARE(summary(move.remaining), "W6:gpu-vendor");
        QVERIFY(moveScript(hopper, site("hopper"), site("euler-amd"))
                    .text.contains("\n#SBATCH --gpus=amdgpu:4\n#SBATCH --mem-per-cpu=8G\n"));
        QVERIFY(moveScript(move.text, setonix, site("hopper")).text.contains("--cpus-per-task=16\n"));
    }

    void estimatesCostAndMaintenance()
    {
        const Target target = liveCluster();
        QCOMPARE(gpuHoursOf(Script(job("~-p gpu -G 2 -t 90 -a 1-4")), target)->hours, 12.0);
        QCOMPARE(gpuHoursOf(Script(job("~-p gpu -G 2 --exclusive")), target)->hours, 8.0 * 24);
        QVERIFY(!gpuHoursOf(Script(job("~-G 2")), {}));

        const QDateTime now = QDateTime::fromSecsSinceEpoch(3600);
        QCOMPARE(maintenanceClash(Script(job("~-p gpu -t 5:00:00")), target, now)->limitThatFits, Seconds(170min));
        QVERIFY(!maintenanceClash(Script(job("~-p gpu -t 2:00:00")), target, now));
        QVERIFY(!maintenanceClash(Script(job("~-p work -t 5:00:00")), target, now));
    }
};

QTEST_GUILESS_MAIN(TestLint)
#include "tst_lint.moc"
