#include "support/clusters.h"
#include "support/paths.h"

using namespace outrigger;
using namespace outrigger::test;
using cluster::ClusterPtr;

/// What is learnt about a site, and what is not, when Slurm's commands fail.
class TestFacts : public QObject
{
    Q_OBJECT

    /// Logs in afresh. While `breakTool` holds, the calls that match its pattern run its body instead.
    ClusterPtr logIn() { return m_clusters.logIn({QUuid::createUuid().toString(), "lab-amd", "PATH=~/faulty:$PATH"}); }
    void breakTool(const QByteArray& pattern, const QByteArray& body) const
    {
        writeFile(m_lab.path("amd/home/fault"), "case $call in " + pattern + ") " + body + "; exit ;; esac\n");
    }
    void mendTools() const { writeFile(m_lab.path("amd/home/fault"), {}); }

    static bool isWhole(const std::shared_ptr<const slurm::Facts>& facts)
    {
        return facts && facts->partition("gpu") && slurm::countGpus(facts->partition("gpu")->gpus) == 32
               && facts->maintenance.size() == 1 && facts->maxArraySize == 10001 && facts->enforcesAccounts
               && facts->accounts().size() == 2 && facts->qos.size() == 2;
    }

    Lab m_lab;
    Clusters m_clusters{m_lab};

private slots:
    void initTestCase()
    {
        const QByteArray script = "mkdir faulty && cat >faulty/sinfo && chmod +x faulty/sinfo && "
                                  "ln faulty/{sinfo,scontrol} && ln faulty/{sinfo,sacctmgr} && "
                                  "../as-administrator scontrol create reservation reservationname=works "
                                  "starttime=now+2days duration=60 nodes=ALL flags=maint users=root";
        const QByteArray wrapper = "#!/bin/bash\ncall=\"${0##*/} $*\"\n. ~/fault\nPATH=${PATH#*/faulty:}\n"
                                   "exec \"${0##*/}\" \"$@\"\n";
        QCOMPARE(m_lab.run("lab-amd", script, wrapper).exitCode, 0);
    }

    void init() { mendTools(); }
    void cleanup() { m_clusters.restart(); }

    void aFailedAnswerIsNoFact_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::addColumn<QByteArray>("body");
        for (const char* pattern : {"sinfo*Node*", "scontrol*partition", "scontrol*reservation", "scontrol*config",
                                    "sacctmgr*user*", "sacctmgr*qos*"}) {
            for (const char* body : {"echo 'error: out of order' >&2; false", "echo 'Back at noon'", "true"})
                QTest::addRow("%s: %s", pattern, body) << QByteArray(pattern) << QByteArray(body);
        }
    }

    void aFailedAnswerIsNoFact()
    {
        QFETCH(QByteArray, pattern);
        QFETCH(QByteArray, body);
        cluster::FactsKeeper& keeper = logIn()->facts();
        breakTool(pattern, body);
        std::ignore = await(keeper.load());
        QVERIFY(keeper.problem());

        mendTools();
        VERIFY_OK(await(keeper.load()));
        QVERIFY(!keeper.problem() && isWhole(keeper.current()));

        breakTool(pattern, body);
        std::ignore = await(keeper.load(0s));
        QVERIFY(keeper.problem());
        QCOMPARE(await(keeper.refreshFreeGpus()).ok(), !pattern.startsWith("sinfo"));
        QCOMPARE(await(keeper.refreshMaintenance()).ok(), !pattern.endsWith("reservation"));
        QVERIFY(isWhole(keeper.current()));
    }

    void partitionsAreKnownWhileAccountingIsDown()
    {
        cluster::FactsKeeper& keeper = logIn()->facts();
        m_lab.control("stop", "amd/slurmdbd");
        const Result<> loaded = await(keeper.load());
        m_lab.control("start", "amd/slurmdbd");
        VERIFY_OK(loaded);
        QVERIFY(keeper.current()->partition("gpu") && keeper.problem().value().cause.contains("database"));
        EVENTUALLY(await(keeper.load()) && isWhole(keeper.current()));
    }

    void aSiteThatForbidsSacctmgrIsNotAskedAgain()
    {
        cluster::FactsKeeper& keeper = logIn()->facts();
        breakTool("sacctmgr*", "echo >>~/asked; /etc/passwd");
        VERIFY_OK(await(keeper.load()));
        VERIFY_OK(await(keeper.load()));
        QVERIFY(!keeper.problem() && keeper.current()->associations.isEmpty());
        QCOMPARE(readFile(m_lab.path("amd/home/asked")), "\n");
    }

    void knowsTheNodesOfAHiddenPartition()
    {
        QVERIFY(!m_lab.run("lab-nvidia", "sinfo").out.contains("owners"));
        cluster::FactsKeeper& keeper = m_clusters.logIn("lab-nvidia")->facts();
        VERIFY_OK(await(keeper.load()));
        const slurm::Partition* owners = keeper.current()->partition("owners");
        QVERIFY(owners && owners->isHidden);
        QCOMPARE(owners->gpus, slurm::GpusByType({{"A100.80gb", 4}}));
    }

    void countsNoGpusThatOnlyOtherGroupsMayUse()
    {
        const QByteArray create = "../as-administrator scontrol create nodes=nid002000 partitionname=";
        m_lab.run("lab-amd",
                  create + "theirs allowgroups=colleague; " + create + "ours allowgroups=colleague,researcher");
        cluster::FactsKeeper& keeper = logIn()->facts();
        VERIFY_OK(await(keeper.load()));
        QCOMPARE(slurm::countGpus(keeper.current()->partition("theirs")->gpus), 0);
        QCOMPARE(slurm::countGpus(keeper.current()->partition("ours")->gpus), 8);
    }

    void knowsAPartitionThatGivesWholeNodes()
    {
        m_lab.run("lab-amd", "../as-administrator scontrol update partition=gpu-dev oversubscribe=exclusive");
        cluster::FactsKeeper& keeper = logIn()->facts();
        VERIFY_OK(await(keeper.load()));
        QVERIFY(keeper.current()->partition("gpu-dev")->isExclusive);
        QVERIFY(!keeper.current()->partition("gpu")->isExclusive);

        // This is how Slurm 26.05 says it.
        slurm::Facts facts;
        slurm::FactsQuery::readPartitions("PartitionName=node Exclusive=NODE OverSubscribe=NO\n"
                                          "PartitionName=user Exclusive=USER OverSubscribe=NO\n",
                                          facts);
        QVERIFY(facts.partition("node")->isExclusive && !facts.partition("user")->isExclusive);
    }
};

QTEST_GUILESS_MAIN(TestFacts)
#include "tst_facts.moc"
