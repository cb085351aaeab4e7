#include "environment/gpfs.h"
#include "support/clusters.h"
#include "support/paths.h"

using namespace outrigger;
using namespace outrigger::environment;
using namespace outrigger::test;

/// The lab has no GPFS, so its tools are stand-ins that answer in the form of IBM's.
class TestGpfs : public QObject
{
    Q_OBJECT

    Lab m_lab{{"--only", "nvidia"}};
    Clusters m_clusters{m_lab};

private slots:
    void readsTheLimitThatLeavesLeastInEachFileset()
    {
        const Output made = m_lab.run("lab-nvidia", "bash", readFile(sourcePath("tests/environment/gpfs.sh")));
        QCOMPARE(made.exitCode, 0);
        const QByteArray root = m_lab.path("nvidia/home/gpfs/").toUtf8();
        const cluster::ClusterPtr cluster = m_clusters.logIn({"gpfs", "lab-nvidia", "PATH=~/gpfs/bin:$PATH"});
        const QByteArrayList folders{root + "home", root + "project/new", root + "free", root + "home/cache"};
        const Result<QList<Quota>> quotas = await(readQuotas(cluster, folders));
        VERIFY_OK(quotas);

        const Quota& home = quotas->at(0);
        QCOMPARE(home.bytes, Allowance({500 * KiB, 1000 * KiB}));
        QCOMPARE(home.files, Allowance({30, 110}));
        QVERIFY(!home.isOfEveryone);
        const Quota& project = quotas->at(1);
        QCOMPARE(project.bytes, Allowance({8900 * KiB, 9000 * KiB}));
        QCOMPARE(project.files, Allowance({690, 700}));
        QVERIFY(project.location != home.location);
        QVERIFY(quotas->at(2).isOfEveryone);
        QCOMPARE(quotas->at(3).location, home.location);
    }

    void aLimitOnTheWholeFileSystemAppliesInEveryFileset()
    {
        const QByteArray header = "mmlsquota:user:HEADER:version:reserved:reserved:filesystemName:quotaType:id:name:"
                                  "blockUsage:blockQuota:blockLimit:blockInDoubt:blockGrace:filesUsage:filesQuota:"
                                  "filesLimit:filesInDoubt:filesGrace:remarks:\n";
        const QByteArray row = "mmlsquota:user:0:1:::fs:USR:7:me:12:10:20:0:6 days:3:0:0:0:none::\n";
        const Quota quota = parseGpfsQuota(header + row, "any").value();
        QCOMPARE(quota.bytes, Allowance({12 * KiB, 10 * KiB}));
        QCOMPARE(quota.files, Allowance({3, std::nullopt}));
        QVERIFY(!parseGpfsQuota(header + row.first(40), "any"));
        QVERIFY(!parseGpfsQuota(header + "mmlsquota: Command failed.\n", "any"));
    }
};

QTEST_GUILESS_MAIN(TestGpfs)
#include "tst_gpfs.moc"
