#include "support/clusters.h"
#include "support/paths.h"

#include <QSignalSpy>

using namespace outrigger;
using namespace outrigger::test;
using cluster::ClusterPtr;

/// Sites that differ from a plain Slurm, and users who run more than one copy.
class TestOddSites : public QObject
{
    Q_OBJECT

    QString home(const QString& name) const { return m_lab.path("amd/home/" + name); }
    static cluster::Submission held(const QByteArray& name) { return {"#!/bin/bash\n#SBATCH --hold\n", name}; }

    Lab m_lab{{"--only", "amd"}};
    Clusters m_clusters{m_lab};

private slots:
    void cleanup() { m_clusters.restart(); }

    void readsPastAWrappersChatter_data()
    {
        QTest::addColumn<QString>("wrapper");
        QTest::newRow("before and after")
            << "echo 'Project lab has used 71% of 20000 hours'; echo 'sbatch: lua: 2 GPUs' >&2; "
               "command sbatch \"$@\"; echo 'Estimated cost: 12 SU'";
        QTest::newRow("a bare number") << "echo 'Hours left:'; echo 20000; command sbatch \"$@\"";
        QTest::newRow("no line break") << "printf 'Checking your quota... '; command sbatch \"$@\"";
        QTest::newRow("colours") << "printf '\\e[32m'; command sbatch \"$@\"; printf '\\e[0m'";
        QTest::newRow("fails afterwards") << "command sbatch \"$@\"; echo 'error: no quota tool' >&2; return 1";
        QTest::newRow("drops --parsable") << "shift; command sbatch \"$@\"";
    }

    void readsPastAWrappersChatter()
    {
        QFETCH(QString, wrapper);
        const QString name = QString::fromLatin1(QTest::currentDataTag());
        const ClusterPtr cluster = m_clusters.logIn(
            {name, "lab-amd", "sbatch() { " + wrapper + "; }; squeue() { echo Welcome; command squeue \"$@\"; }"});
        const Result<slurm::GroupId> id = await(cluster->submitter().submit(held(name.toUtf8())));
        VERIFY_OK(id);
        QCOMPARE(jobOnceItIs(cluster, id->text(), "PENDING").name, name.toUtf8());
    }

    void keepsTimesTrueInAnotherTimeZone_data()
    {
        QTest::addColumn<QString>("zone");
        QTest::newRow("east") << "AWST-8";
        QTest::newRow("west") << "NST3:30";
    }

    void keepsTimesTrueInAnotherTimeZone()
    {
        QFETCH(QString, zone);
        const ClusterPtr cluster = m_clusters.logIn({zone, "lab-amd", "export TZ=" + zone});
        const qint64 before = QDateTime::currentSecsSinceEpoch();
        const QString id = await(cluster->submitter().submit({"#!/bin/bash\n"})).valueOr(0).text();
        const slurm::Job listed = jobOnceItIs(cluster, id, "COMPLETED");
        // A cluster that has not read the queue asks accounting.
        const ClusterPtr fresh = m_clusters.logIn({zone + " again", "lab-amd", "export TZ=" + zone});
        slurm::Job accounted;
        EVENTUALLY((accounted = await(fresh->jobs().lookUp(id)).valueOr({})).endTime);
        for (const std::optional<qint64> time :
             {listed.submitTime, listed.endTime, accounted.startTime, accounted.endTime})
            QVERIFY(before <= time && time <= QDateTime::currentSecsSinceEpoch());
    }

    void saysWhatPrivateDataHides()
    {
        const Lab lab({"--only", "nvidia"});
        lab.run("lab-nvidia", "../sbatch-as-colleague --wrap true; echo PrivateData=jobs,nodes >>$SLURM_CONF; "
                              "../as-administrator scontrol reconfigure");
        EVENTUALLY(lab.run("lab-nvidia", "sinfo --Node").err.contains("denied"));
        Clusters clusters(lab);
        const ClusterPtr cluster = clusters.logIn("lab-nvidia");
        const Result<slurm::GroupId> id = await(cluster->submitter().submit(held("private")));
        VERIFY_OK(id);
        cluster->jobs().setEveryoneWanted(true);
        QCOMPARE(jobOnceItIs(cluster, id->text(), "PENDING").name, "private");
        QVERIFY(cluster->jobs().snapshot()->others.isEmpty());
        QVERIFY(cluster->jobs().snapshot()->areOthersHidden);

        VERIFY_OK(await(cluster->facts().load()));
        QVERIFY(cluster->facts().current()->partition("gpuq"));
        const Result<QByteArray> nodes = await(cluster->connection().slurm({"sinfo", "--Node"}));
        QVERIFY(!nodes && nodes.error().cause.contains("hides its nodes"));
    }

    void anotherCopyLeavesASubmissionToItsSender()
    {
        const QString setup = "sbatch() { touch shared.reached; "
                              "until [ -e shared.go ]; do /bin/sleep 0.1; done; command sbatch \"$@\"; }";
        const ClusterPtr first = m_clusters.logIn({"shared", "lab-amd", setup});
        Task<Result<slurm::GroupId>> submitted = first->submitter().submit(held("shared"));
        EVENTUALLY(QFile::exists(home("shared.reached")));

        cluster::ClusterList copy(m_clusters.folders(), m_clusters.list().access());
        VERIFY_OK(await(copy.load()));
        const ClusterPtr second = copy.byName("shared");
        VERIFY_OK(await(second->connection().logIn(cluster::Connection::Prompts::Never)));
        const QSignalSpy recovered(&second->submitter(), &cluster::Submitter::recovered);
        bool hasLooked = false;
        second->submitter().recover().then([&] { hasLooked = true; });
        EVENTUALLY(hasLooked);
        writeFile(home("shared.go"), {});

        VERIFY_OK(await(std::move(submitted)));
        QVERIFY(recovered.isEmpty() && second->submitter().unsettled().isEmpty());
        QCOMPARE(m_lab.run("lab-amd", "squeue -h -n shared").out.count('\n'), 1);
    }

    void followsAnotherCopysClusters()
    {
        const ClusterPtr doomed = m_clusters.logIn({"doomed", "lab-amd"});
        const ClusterPtr renamed = m_clusters.logIn({"old name", "lab-amd"});
        cluster::ClusterList copy(m_clusters.folders(), {});
        VERIFY_OK(await(copy.load()));
        VERIFY_OK(await(copy.add({"new", "lab-rsa"})));
        VERIFY_OK(await(copy.remove(copy.byName("doomed"))));
        VERIFY_OK(await(copy.update(copy.byName("old name"), {"new name", "lab-amd"})));

        VERIFY_OK(await(m_clusters.list().load()));
        QVERIFY(m_clusters.list().byName("new"));
        QVERIFY(!m_clusters.list().byName("doomed") && !doomed->connection().isConnected());
        QVERIFY(renamed->name() == "new name" && renamed->connection().isConnected());
    }
};

QTEST_GUILESS_MAIN(TestOddSites)
#include "tst_oddsites.moc"
