// The lines that give MIOpen a private cache, in real jobs.

#include "script/miopen.h"
#include "support/await.h"
#include "support/lab.h"
#include "support/paths.h"

#include <QFileInfo>

using namespace outrigger;
using namespace outrigger::script;
using namespace outrigger::test;

namespace {

struct Case
{
    QByteArray name;
    QByteArray body;
    QByteArray log = "worked"; ///< Without Slurm's own lines.
    QByteArray outcome = "COMPLETED|0:0";
    QByteArray interruption; ///< Run with the job's id, once the job works.
    int nodes = 1;
    QByteArray shell = "bash";
};

QList<Case> cases()
{
    const QByteArray cancelled = "CANCELLED";
    const QByteArray saves = "trap 'sleep 0.3; cat $TMPDIR/kernels; exit 0' TERM\n./work\nsleep 300 & wait";
    return {
        {"overdue", "./work; sleep 300", "worked", "TIMEOUT", "scontrol update EndTime=now+2 JobId="},
        {"plain", "./work\nwait"},
        {"failing", "set -euo pipefail\n./work\nexit 3", "worked", "FAILED|3:0"},
        {"cancelled", "./work; sleep 300", "worked", cancelled, "scancel "},
        {"saving", saves, "worked compiled", cancelled, "scancel "},
        {"redirected", "./work\nexport MIOPEN_USER_DB_PATH=$HOME/kept TMPDIR=$HOME/kept"},
        {"trapAbove", "trap 'echo \"it'\\''s $?\"; cat $TMPDIR/kernels; exit 5' EXIT\n./work\nexit 3",
         "worked it's 3 compiled", "FAILED|5:0"},
        {"trapSourced", "source ./traps\n./work\nexit 3", "worked sourced 3", "FAILED|3:0"},
        {"trapBelow", "./work\ntrap 'cat $TMPDIR/kernels' EXIT\nwait", "worked compiled"},
        {"trapBelowCancelled", "true\ntrap 'echo bye' EXIT\n" + saves, "worked compiled bye", cancelled, "scancel "},
        {"replaced", "exec ./work"},
        {"posix", "./work", "worked", "COMPLETED|0:0", {}, 1, "sh"},
        {"twoNodes", "srun -N1 -n1 ./work", "worked", "COMPLETED|0:0", {}, 2},
        // No trap runs here, as on a job's other nodes.
        {"twoNodesKilled", "./work\nkill -KILL $$", "worked", "", {}, 2},
    };
}

} // namespace

class MiopenTest : public QObject
{
    Q_OBJECT

    Lab m_lab{{"--only", "amd"}};

    QByteArray amd(const QByteArray& command, const QByteArray& input = {}) const
    {
        return m_lab.run("lab-amd", command, input).out.trimmed();
    }

    QByteArray inHome(const QByteArray& name) const
    {
        return readFile(m_lab.path("amd/home/" + QString::fromUtf8(name)));
    }

private slots:
    void aFolderThatTheUserPutInItsPlaceStays()
    {
        // With two nodes, both the trap and the step are at work.
        QString text = QString::fromUtf8(withMiopenCache("#!/bin/bash\ntrue\n", 2, MiopenFiles::Cache));
        text.replace(QRegularExpression("miopen_cache=.*"), "miopen_cache=$HOME/own-cache");
        QCOMPARE(amd("mkdir own-cache; sbatch --quiet --wait --nodes=2; echo $?", text.toUtf8()), "0");
        EVENTUALLY_EQUAL(amd("squeue -h"), "");
        QCOMPARE(amd("ls -d own-cache"), "own-cache");
    }

    void addsNothingTwice()
    {
        const QByteArray once = withMiopenCache("#!/bin/bash\nsrun train\n", 2, MiopenFiles::Cache);
        QCOMPARE(withMiopenCache(once, 2, MiopenFiles::Cache), once);
        const QByteArray repaired = withRemedyLines(once, 2, miopenCacheLines(MiopenFiles::CacheAndLocks));
        QCOMPARE(repaired.count("mktemp"), 1);
        QCOMPARE_GT(repaired.indexOf("export TMPDIR"), repaired.indexOf("mktemp"));
        QVERIFY(!withMiopenCache("#!/bin/bash\nexec >log\ntrain\n", 1, MiopenFiles::Cache).contains("srun"));
    }

    void theFolderGoesHoweverTheJobEnds()
    {
        amd("mkdir kept; touch kept/mine; echo \"trap 'echo sourced \\$?' EXIT\" >traps; cat >work; chmod +x work",
            "#!/bin/sh\necho compiled >\"$MIOPEN_CUSTOM_CACHE_DIR/kernels\" && echo worked\n"
            "stat -c '%a %n' \"$MIOPEN_USER_DB_PATH\" >\"$SLURM_JOB_NAME.cache\"\n");
        QHash<QByteArray, QByteArray> ids;
        for (const Case& each : cases()) {
            const QByteArray script = "#!/bin/" + each.shell + '\n' + each.body + '\n';
            ids[each.name] = amd("sbatch --parsable -t 10 --gpus-per-node=1 -o %x.log -J " + each.name + " -N "
                                     + QByteArray::number(each.nodes),
                                 withMiopenCache(script, each.nodes, MiopenFiles::CacheAndLocks));
            EVENTUALLY(inHome(each.name + ".cache").startsWith("700 /tmp/miopen-"));
            if (!each.interruption.isEmpty())
                EVENTUALLY_EQUAL(m_lab.run("lab-amd", each.interruption + ids[each.name]).exitCode, 0);
        }
        EVENTUALLY_EQUAL(amd("squeue -h"), "");
        for (const Case& each : cases()) {
            const QString folder = QString::fromUtf8(inHome(each.name + ".cache").mid(4).trimmed());
            QVERIFY2(!QFileInfo::exists(folder), each.name);
            QCOMPARE(each.name + ' ' + amd("grep -vE '^slurmstepd|Terminated' " + each.name + ".log").simplified(),
                     each.name + ' ' + each.log);
            EVENTUALLY(amd("sacct -nXP -o state,exitcode -j " + ids[each.name]).startsWith(each.outcome));
        }
        QCOMPARE(amd("ls kept"), "mine");
    }
};

QTEST_GUILESS_MAIN(MiopenTest)
#include "tst_miopen.moc"
