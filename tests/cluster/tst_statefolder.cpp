#include "support/clusters.h"
#include "support/paths.h"

using namespace outrigger;
using namespace outrigger::test;
using cluster::ClusterPtr;

class TestStateFolder : public QObject
{
    Q_OBJECT

    QByteArray onCluster(const QByteArray& script) const
    {
        const Output output = m_lab.run("lab-amd", "set -e; cd $SCRATCH; " + script);
        if (output.exitCode != 0)
            qFatal("%s", output.err.constData());
        return output.out;
    }

    /// Submits a job with that state folder, and gives the folder that was used, relative to scratch.
    QByteArray submitWith(const QString& folder)
    {
        m_clusters.restart();
        const ClusterPtr cluster = m_clusters.logIn({folder, "lab-amd", {}, "$SCRATCH/" + folder});
        const Result<slurm::GroupId> id = await(cluster->submitter().submit({"#!/bin/bash\n#SBATCH --hold\n"}));
        if (!id)
            return id.error().text().toUtf8();
        return cluster->connection().facts().stateFolder.mid(m_lab.path("amd/scratch/").size());
    }

    QByteArray inventory(const QByteArray& folder) const
    {
        return onCluster("find -H " + folder + " -name '.outrigger-*' -prune -o -printf '%m %y %P\\n' | sort");
    }

    static constexpr auto usersFiles =
        "mkdir -p submissions/{neurips,camerareadysubmitted/script,internationalisation} notebooks; "
        "touch submissions/{neurips/main.tex,kaggle.csv,camerareadysubmitted/{out,err,script/a,paper.pdf}} "
        "notebooks/analysis.ipynb; touch -d '40 days ago' submissions/* notebooks/*; ";
    static constexpr auto recordedChange = "mkdir -p chores/20260101-120000-000-abcd; "
                                           "touch chores/20260101-120000-000-abcd/{chore.sh,run.sh,about,state}; ";

    Lab m_lab{{"--only", "amd"}};
    Clusters m_clusters{m_lab};

private slots:
    void leavesAFolderOfTheUsersAsItIs_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QByteArray>("making");
        QTest::newRow("shared") << "shared" << QByteArray("mkdir -m 2775 shared");
        QTest::newRow("private") << "private" << QByteArray("mkdir -m 700 private");
        QTest::newRow("behind a link with our name")
            << ".outrigger" << QByteArray("mkdir -m 755 linked; ln -s linked .outrigger");
    }

    void leavesAFolderOfTheUsersAsItIs()
    {
        QFETCH(QString, folder);
        QFETCH(QByteArray, making);
        const QByteArray name = folder.toUtf8();
        onCluster(making + "; cd " + name + "; " + usersFiles);
        const QByteArray before = inventory(name);
        QCOMPARE(submitWith(folder), name + "/.outrigger-researcher");
        QCOMPARE(submitWith(folder), name + "/.outrigger-researcher");
        QCOMPARE(inventory(name), before);
        QVERIFY(onCluster("stat -c %a " + name + "/.outrigger-researcher").endsWith("700\n"));
    }

    void makesANewFolderPrivateAndKeepsToIt()
    {
        QCOMPARE(submitWith("new/state"), "new/state");
        QCOMPARE(onCluster("stat -c %a new/state; touch new/state/note"), "700\n");
        QCOMPARE(submitWith("new/state"), "new/state");
    }

    void closesItsOwnFolderAgain()
    {
        onCluster("mkdir -p own; mkdir -m 755 own/.outrigger");
        QCOMPARE(submitWith("own/.outrigger"), "own/.outrigger");
        QCOMPARE(onCluster("stat -c %a own/.outrigger"), "700\n");
    }

    void keepsUsingTheFirstReleasesFolder()
    {
        onCluster(QByteArray("mkdir -m 2700 old; cd old; ") + usersFiles + recordedChange);
        const QByteArray before = inventory("old");
        onCluster("cd old/submissions; mkdir -p aaaaaaaaaaaaaaaaaaaa/script bbbbbbbbbbbbbbbbbbbb; "
                  "(cd a*; touch out err status script/job.sh); (cd b*; touch never); touch -d '40 days ago' a* b*");
        QCOMPARE(submitWith("old"), "old");
        QCOMPARE(inventory("old"), before);

        onCluster("chmod 2775 old");
        QCOMPARE(submitWith("old"), "old/.outrigger-researcher");
        QCOMPARE(onCluster("stat -c %a old; ls old/.outrigger-researcher/chores"), "2775\n20260101-120000-000-abcd\n");
    }
};

QTEST_GUILESS_MAIN(TestStateFolder)
#include "tst_statefolder.moc"
