#include "clock/skiptime.h"
#include "support/clusters.h"
#include "support/paths.h"

#include <QSignalSpy>

using namespace outrigger;
using namespace outrigger::test;
using namespace Qt::StringLiterals;
using cluster::ClusterPtr;
using cluster::Connection;
using cluster::SubmissionRecord;

/// Submitting and watching while connections drop. The set-up commands wrap the real Slurm tools, as sites do.
class TestOutages : public QObject
{
    Q_OBJECT

    QString home(const QString& name) const { return m_lab.path("amd/home/" + name); }
    static cluster::Submission named(const QByteArray& name) { return {"#!/bin/bash\n#SBATCH --hold\n", name}; }
    qsizetype timesQueued(const QByteArray& name) const
    {
        return m_lab.run("lab-amd", "squeue -h -t all -o %i -n " + name).out.count('\n');
    }

    /// Its sbatch stops before the real one until the file NAME.go appears.
    ClusterPtr gated(const QString& name, const QString& then = "command sbatch \"$@\"")
    {
        const QString setup =
            u"sbatch() { touch %1.reached; until [ -e %1.go ]; do sleep 0.1; done; %2; }"_s.arg(name, then);
        ClusterPtr cluster = m_clusters.logIn({name, "lab-amd", setup});
        cluster->watch();
        return cluster;
    }

    Lab m_lab{{"--only", "amd"}};
    Clusters m_clusters{m_lab};

private slots:
    void cleanup()
    {
        m_clusters.restart();
        m_lab.run("lab-amd", "rm -rf .outrigger/submissions/*");
    }

    void readsTheReceiptAfterADrop()
    {
        const ClusterPtr cluster = gated("dropped");
        Task<Result<slurm::GroupId>> submitted = cluster->submitter().submit(named("dropped"));
        EVENTUALLY(QFile::exists(home("dropped.reached")));
        m_lab.control("cut");
        writeFile(home("dropped.go"), {});
        const Result<slurm::GroupId> id = await(std::move(submitted));
        VERIFY_OK(id);
        QCOMPARE(jobOnceItIs(cluster, id->text(), "PENDING").name, "dropped");
        QCOMPARE(timesQueued("dropped"), 1);
        EVENTUALLY(QDir(home(".outrigger/submissions")).isEmpty());
    }

    void readsTheReceiptAfterARestart()
    {
        gated("restarted")->submitter().submit(named("restarted"));
        EVENTUALLY(QFile::exists(home("restarted.reached")));
        m_clusters.restart();
        writeFile(home("restarted.go"), {});
        EVENTUALLY_EQUAL(timesQueued("restarted"), 1);

        const ClusterPtr cluster = gated("restarted");
        QSignalSpy submitted(&cluster->submitter(), &cluster::Submitter::submitted);
        EVENTUALLY(!submitted.isEmpty());
        const slurm::Job job =
            jobOnceItIs(cluster, submitted.first().first().value<slurm::GroupId>().text(), "PENDING");
        QCOMPARE(*await(cluster->jobs().script(job.identity())), named({}).script);
        QCOMPARE(timesQueued("restarted"), 1);
    }

    void anUnclearOutcomeStaysUnknownAndIsNotResent()
    {
        writeFile(home("unclear.go"), {});
        // Slurm never learns the script's path either, so the queue cannot settle it.
        const QString losesTheAnswer = "command sbatch --hold --job-name=unclear <\"${!#}\" >/dev/null";
        QCOMPARE(await(gated("unclear", losesTheAnswer)->submitter().submit(named("unclear"))).error().kind,
                 Error::Kind::TimedOut);
        m_clusters.restart();
        const ClusterPtr cluster = gated("unclear", losesTheAnswer);
        EVENTUALLY_EQUAL(cluster->submitter().unsettled().size(), 1);
        QCOMPARE(cluster->submitter().unsettled().first().state, SubmissionRecord::State::Unknown);
        QCOMPARE(timesQueued("unclear"), 1);
    }

    void aRequestThatArrivesLateCannotSubmit()
    {
        const ClusterPtr cluster = m_clusters.logIn({"late", "lab-amd"});
        const SubmissionRecord record{"latetag", SubmissionRecord::State::Sending, QDateTime::currentMSecsSinceEpoch(),
                                      cluster->connection().facts().stateFolder, named("late")};
        VERIFY_OK(await(cluster->submitter().ledger().add(record)));
        cluster->submitter().recover();
        EVENTUALLY_EQUAL(cluster->submitter().unsettled().size(), 1);
        QCOMPARE(cluster->submitter().unsettled().first().state, SubmissionRecord::State::Unsent);

        ssh::Command late =
            cluster->connection().stateScript("cluster/submit.sh", {"send", "latetag", "late", "", "0"});
        late.input = record.submission.script;
        QCOMPARE(await(cluster->connection().run(late))->out, "never\n");
        QCOMPARE(timesQueued("late"), 0);
    }

    void saysWhyThereIsNoJob()
    {
        const ClusterPtr cluster = m_clusters.logIn("lab-amd");
        const auto refusal = [](const ClusterPtr& to, const cluster::Submission& submission) {
            return await(to->submitter().submit(submission)).error().text();
        };
        QVERIFY(refusal(cluster, {"#!/bin/bash\n#SBATCH -p nowhere\n"}).contains("nowhere"));
        QVERIFY(refusal(cluster, {"#!/bin/bash\n", "a", "missing"}).contains("does not exist"));
        QVERIFY(refusal(cluster, {"#\0!\0"_ba}).contains("UTF-16"));
        QVERIFY(refusal(cluster, {QByteArray(5 * MiB, '#')}).contains("larger than"));
        QVERIFY(refusal(m_clusters.logIn({"full", "lab-amd", {}, "/dev/null/state"}), named("full"))
                    .contains("cannot be written"));
    }

    void backsOffWhileAwayAndKeepsItsRows()
    {
        const QString id = m_lab.sbatch("lab-amd", {}, "sleep 600");
        const ClusterPtr cluster = m_clusters.logIn("lab-amd");
        cluster->watch();
        jobOnceItIs(cluster, id, "RUNNING");
        QList<qint64> pauses;
        const QObject scope;
        connect(&cluster->connection(), &Connection::stateChanged, &scope, [&] {
            if (cluster->connection().state() == Connection::State::Retrying)
                pauses.append(cluster->connection().timeToRetry().count());
        });
        m_lab.control("stop", "sshd");
        EVENTUALLY(pauses.size() >= 3);
        QVERIFY(pauses[0] < pauses[1] && pauses[1] < pauses[2]);
        QVERIFY(cluster->jobs().snapshot()->staleBecause);
        QCOMPARE(cluster->jobs().snapshot()->find(id)->state, "RUNNING");
        m_lab.control("start", "sshd");
        EVENTUALLY(!cluster->jobs().snapshot()->staleBecause);
    }

    void leftAloneItAsksLittle()
    {
        // Each job submitted elsewhere has a script to fetch, so there is more to ask than is allowed.
        for (int i = 0; i < 8; ++i)
            m_lab.sbatch("lab-amd", {"--hold"}, "true");
        QString setup = "mkdir -p spies";
        for (const char* tool : {"squeue", "scontrol", "sacct", "sinfo", "sacctmgr"})
            setup +=
                u"\nprintf '#!/bin/sh\\necho %1 >>~/asked; exec %s \"$@\"' $(which %1) >spies/%1.$$; chmod +x spies/%1.$$; mv spies/%1.$$ spies/%1"_s
                    .arg(QLatin1StringView(tool));
        const ClusterPtr cluster = m_clusters.logIn({"watched", "lab-amd", setup + "\nPATH=~/spies:$PATH"});
        writeFile(home("asked"), {});
        cluster->watch();
        const auto isIdle = [&] {
            return std::ranges::all_of(cluster->connection().activity().entries(),
                                       [](const auto& entry) { return entry.milliseconds.has_value(); });
        };
        // No time is skipped while a command runs, since that would end it at its deadline.
        for (const QDeadlineTimer minute(58s); !minute.hasExpired(); QTest::qWait(50)) {
            EVENTUALLY(isIdle());
            skipTime(1s);
        }
        EVENTUALLY(isIdle());
        const QByteArray asked = readFile(home("asked"));
        QVERIFY2(asked.count("squeue") == 2, asked);
        QVERIFY2(asked.count("scontrol") >= 1 && asked.count('\n') <= 4, asked);
    }
};

QTEST_GUILESS_MAIN(TestOutages)
#include "tst_outages.moc"
