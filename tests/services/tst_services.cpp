#include "services/clusterservices.h"
#include "services/servicelist.h"
#include "support/clusters.h"
#include "support/paths.h"

#include <QDir>
#include <QProcess>
#include <QSignalSpy>

using namespace outrigger;
using namespace outrigger::test;
using namespace Qt::StringLiterals;

class TestServices : public QObject
{
    Q_OBJECT

    QString home(const QString& name) const { return m_lab.path("amd/home/" + name); }
    QStringList places() const { return {"--ssh-config", m_lab.sshConfig(), "--data-dir", m_clusters->dataFolder()}; }
    Output cli(const QStringList& arguments) const
    {
        return *await(runLocal(programPath("outrigger-cli"), places() + arguments, {}, 120s));
    }
    QByteArray queued(const QByteArray& name) const
    {
        return m_lab.run("lab-amd", "squeue -h -t all -o %i -n " + name).out.trimmed();
    }
    void startSubmitting(QProcess& process, const QString& name) const
    {
        const QString file = m_clusters->dataFolder() + u'/' + name;
        writeFile(file, "#!/bin/bash\n#SBATCH --hold\nhostname\n");
        process.start(programPath("outrigger-cli"), places() + QStringList{"submit", "site", file});
    }

    Lab m_lab{{"--only", "amd"}};
    std::optional<Clusters> m_clusters;

private slots:
    void init() { m_clusters.emplace(m_lab); }

    void theNextCommandRecoversAKilledSubmission()
    {
        const QString gate = "sbatch() { touch reached; until [ -e go ]; do sleep 0.1; done; command sbatch \"$@\"; }";
        QCOMPARE(cli({"clusters", "--add", "lab-amd", "--name", "site", "--setup", gate}).exitCode, 0);
        QProcess killed;
        startSubmitting(killed, "killed.sh");
        EVENTUALLY(QFile::exists(home("reached")));
        killed.kill();
        QVERIFY(killed.waitForFinished());
        writeFile(home("go"), {});
        EVENTUALLY(!queued("killed.sh").isEmpty());

        const QByteArray note = "killed.sh was interrupted. It became job " + queued("killed.sh") + '.';
        EVENTUALLY(cli({"jobs", "site"}).err.contains(note));
        QCOMPARE(cli({"jobs", "site"}).err, "");
        QVERIFY(!queued("killed.sh").contains('\n'));
        QCOMPARE(QDir(m_clusters->dataFolder()).entryList({"*.lock"}), QStringList());
    }

    void aCommandLeavesAnotherProcessToItsSubmission()
    {
        const cluster::ClusterPtr cluster = m_clusters->logIn({"site", "lab-amd"});
        const cluster::SubmissionLedger& ledger = cluster->submitter().ledger();
        const cluster::SubmissionRecord record{"sometag",
                                               cluster::SubmissionRecord::State::Sending,
                                               QDateTime::currentMSecsSinceEpoch(),
                                               cluster->connection().facts().stateFolder,
                                               {"#!/bin/bash\n", "slow.sh"}};
        auto lock = await(ledger.lock(record.tag));
        VERIFY_OK(await(ledger.add(record)));
        QCOMPARE(cli({"jobs", "site"}).err, "");
        QCOMPARE(await(ledger.unsettled())->first().state, cluster::SubmissionRecord::State::Sending);

        lock.reset();
        QVERIFY(cli({"jobs", "site"}).err.contains("slow.sh was interrupted. The connection dropped before"));
        QCOMPARE(await(ledger.unsettled())->first().state, cluster::SubmissionRecord::State::Unsent);
        QCOMPARE(cli({"jobs", "site"}).err, "");
    }

    void followsAChangeThatAnEarlierRunStarted()
    {
        const environment::EnvironmentChange change{"Wait", "apply() { until [ -e ~/finish ]; do sleep 0.1; done; }"};
        VERIFY_OK(await(environment::startChange(m_clusters->logIn("lab-amd"), change)));
        m_clusters->restart();

        services::ClusterServices services(m_clusters->list().byName("lab-amd"), m_clusters->list());
        const QSignalSpy ended(&services.environmentState(), &environment::EnvironmentState::changeEnded);
        services.watch();
        services.resumeWork();
        EVENTUALLY_EQUAL(services.environmentState().busyCount(), 1);
        writeFile(home("finish"), {});
        EVENTUALLY(await(services.cluster()->jobs().refresh()).ok() && !ended.isEmpty());
        QVERIFY(ended.first().first().value<environment::ChangeRecord>().isApplied());
    }

    void watchingWritesNothingOnTheCluster()
    {
        services::ClusterServices services(m_clusters->logIn({"site", "lab-amd", {}, home("state")}),
                                           m_clusters->list());
        services.watch();
        services.resumeWork();
        VERIFY_OK(await(services.cluster()->jobs().refresh()));
        VERIFY_OK(await(services.cluster()->connection().run(ssh::Command::program({"true"}))));
        QVERIFY(!services.environmentState().changes());
        QVERIFY(!QFile::exists(home("state")));
    }

    void removingAClusterEndsOnlyItsServices()
    {
        services::ServiceList list(m_clusters->list());
        const cluster::ClusterPtr removed = m_clusters->logIn({"one", "lab-amd"});
        const QPointer ended(&list.forCluster(removed));
        const QPointer kept(&list.forCluster(m_clusters->logIn({"two", "lab-amd"})));
        QCOMPARE(&list.forCluster(removed), ended.data());
        VERIFY_OK(await(m_clusters->list().remove(removed)));
        EVENTUALLY(ended.isNull());
        QCOMPARE(list.all(), QList{kept.data()});
        QCOMPARE(removed.use_count(), 1);
    }
};

QTEST_GUILESS_MAIN(TestServices)
#include "tst_services.moc"
