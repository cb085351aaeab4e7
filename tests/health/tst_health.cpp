#include "cluster/avoidance.h"
#include "cluster/clusterlist.h"
#include "core/hostlist.h"
#include "core/tr.h"
#include "health/faultwatch.h"
#include "health/hosts.h"
#include "health/nodefindings.h"
#include "health/nodemap.h"
#include "health/support.h"
#include "script/lint.h"
#include "sites/catalogue.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace outrigger;
using namespace outrigger::health;
using namespace outrigger::test;

namespace {

slurm::Node gpuNode(const QString& name, const QString& gres = "gpu:mi250x:8", const QString& used = {},
                    const QStringList& partitions = {"gpu"})
{
    return {.name = name,
            .state = "idle",
            .partitions = partitions,
            .cpus = 64,
            .memory = 230 * GiB,
            .gpus = slurm::parseGpus(gres),
            .gpusUsed = slurm::parseGpus(used)};
}

Site siteWith(const QList<slurm::Node>& nodes, const QString& profile = "generic", slurm::Facts facts = {})
{
    for (const slurm::Node& node : nodes) {
        for (const QString& name : node.partitions) {
            if (!facts.partition(name))
                facts.partitions.append({.name = name});
        }
    }
    return {*sites::Catalogue().find(profile), std::make_shared<slurm::Facts>(facts), nodes, "/home/u/.outrigger"};
}

QByteArray runProbe(const QString& visibleGpus, const QStringList& options = {})
{
    const QTemporaryDir home;
    const QStringList command{"-i",
                              "PATH=/usr/bin:/bin",
                              "HOME=" + home.path(),
                              "TMPDIR=" + home.path(),
                              "SLURMD_NODENAME=n1",
                              "ROCR_VISIBLE_DEVICES=" + visibleGpus,
                              "SLURM_JOB_GPUS=" + visibleGpus,
                              "bash",
                              sourcePath("src/probe/run.sh"),
                              "--binary",
                              emulatedProbe()};
    return await(runLocal("env", command + options, {}, 120s))->out;
}

QByteArray ranAt(const QByteArray& output, qint64 time)
{
    return QString::fromUtf8(output).replace(QRegularExpression("\"time\":\\d+"), u"\"time\":%1"_s.arg(time)).toUtf8();
}

QByteArray onHardware(QByteArray output)
{
    return output.replace("\"emulated\":true", "\"emulated\":false").replace("\"injected\":true", "\"injected\":false");
}

slurm::Job jobBetween(qint64 start, qint64 end, const QString& nodes, std::optional<int> gpus)
{
    slurm::Job job{.state = "COMPLETED", .startTime = start, .endTime = end, .nodeList = nodes, .gpus = gpus};
    job.setId("7");
    return job;
}

cluster::Avoidance avoiding(const QString& avoided, const QByteArray& directives, const QByteArrayList& options = {})
{
    QList<slurm::Node> nodes{gpuNode("n1"), gpuNode("n2"), gpuNode("n3", "gpu:a100:4"),
                             gpuNode("n4", "gpu:mi250x:8", {}, {"dev"})};
    nodes[1].features = QStringList{"big"};
    const cluster::Submission submission{"#!/bin/bash\n" + directives + "\ntrue\n", "job.sh", {}, options};
    return cluster::avoidanceFor(submission, *expandHostList(avoided), nodes, "gpu");
}

} // namespace

/// The rules, with no cluster. Reports come from real runs of the probe's emulation.
class TestHealth : public QObject
{
    Q_OBJECT

    /// Passes one run through the store, as a series does.
    NodeHealth record(const QByteArray& output, int nodeGpus) const
    {
        const CheckLedger ledger(m_cluster->store(), m_cluster->id());
        CheckPlan plan;
        plan.entries.append(CheckPlan::Entry{{"n1", nodeGpus, {"--nodelist=n1"}, "true\n"}});
        if (!await(ledger.add("sweep", plan)) || !await(ledger.finish(**await(ledger.nextToSend("sweep")), output)))
            qFatal("The store failed");
        return await(ledger.health())->value("n1");
    }

    QList<NodeCheck> history() const { return *await(CheckLedger(m_cluster->store(), m_cluster->id()).history("n1")); }

    KnownFaults faults() const
    {
        FaultWatch watch(*m_cluster);
        if (!await(watch.load()))
            qFatal("The store failed");
        return watch.known();
    }

    QString avoidedNodes() const
    {
        faults();
        return m_cluster->avoided().names().join(u',');
    }

    QTemporaryDir m_data;
    cluster::ClusterList m_clusters{Folders::from(m_data.path()), {}};
    cluster::ClusterPtr m_cluster;
    QByteArray m_faulty;
    QByteArray m_clean;

private slots:
    void initTestCase()
    {
        m_faulty = runProbe("4,5", {"--inject", "bit,gpu=1"});
        m_clean = runProbe("4,5");
    }

    void init()
    {
        m_cluster = *await(m_clusters.add(
            {QString::fromLatin1(QTest::currentTestFunction()) + QString::number(m_clusters.all().size()),
             "127.0.0.1"}));
    }

    void readsPastedHosts_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("list") << "nid00[2056,2112-2113]";
        QTest::newRow("lines") << u"\ufeffnid002056\r\nnid002112\u00a0\r\n\r\n\tnid002113;"_s;
        QTest::newRow("command") << "sbatch --exclude=nid00[2056, 2112-2113] batch_script";
        QTest::newRow("directives")
            << "#SBATCH -x nid002056\n#SBATCH --time=5\n#SBATCH --nodelist=\"nid00[2112-2113]\"";
        QTest::newRow("word processor") << u"“nid00[2056,2112–2113]”\u200b"_s;
        QTest::newRow("comment") << "# bad nodes\nnid002056 # twice\nnid002112,nid002113";
    }

    void readsPastedHosts()
    {
        QFETCH(QString, text);
        const auto hosts = readPastedHosts(text);
        VERIFY_OK(hosts);
        QCOMPARE(*hosts, (QStringList{"nid002056", "nid002112", "nid002113"}));
    }

    void refusesWhatIsNoHostList()
    {
        QVERIFY(readPastedHosts("nid[1-").error().cause.contains("nid[1-"));
        QVERIFY(!readPastedHosts("$(reboot)"));
        QVERIFY(!readPastedHosts("n[1-999999999]"));
        QVERIFY(!readPastedHosts(QString(5 * MiB, u'n')));
    }

    void placesAPlantedFault()
    {
        NodeCheck check{.job = {"n1", 8}, .report = ProbeReport::parse(m_faulty)};
        QCOMPARE(check.report.verdict, Verdict::Fault);
        QCOMPARE(coverageInWords(check), "2 of 8 emulated GPUs checked");
        QCOMPARE(check.report.gpus[0].verdict, Verdict::NoFaultFound);
        QCOMPARE(check.report.gpus[1].faultyUnits, QList{3});
        const NodeFinding finding = findingsOf(check).first();
        QCOMPARE(finding.title, "GPU 5: One compute unit gives wrong results (emulated)");
        QCOMPARE(finding.remedy, NodeFinding::Remedy::AvoidNode);
        for (const CheckRow& row : rowsOf(check.report, &check.report.gpus.at(1)))
            QCOMPARE(row.outcome == Outcome::Fail, row.title == "Matrix maths");
    }

    void aMissedCanaryProvesNothing()
    {
        const NodeCheck check{.report = ProbeReport::parse(runProbe("0,1", {"--inject", "blind"}))};
        QCOMPARE(check.report.gpusChecked(), 0);
        QCOMPARE(findingsOf(check).first().outcome, Outcome::Void);
    }

    void damagedOutputIsNeverAPass()
    {
        QRandomGenerator random(4);
        const qsizetype verdictAt = m_faulty.lastIndexOf("{\"v\"");
        for (int round = 0; round < 300; ++round) {
            QByteArray damaged = m_faulty.left(random.bounded(verdictAt) + 1);
            for (int flips = round % 8; flips > 0; --flips)
                damaged[random.bounded(damaged.size())] = char(random.bounded(256));
            const NodeCheck check{.report = ProbeReport::parse(damaged)};
            QCOMPARE(check.report.verdict, Verdict::Incomplete);
            QVERIFY(!findingsOf(check).isEmpty());
        }
        const QByteArray noisy =
            "Welcome!\n{\"v\":1,\"type\":\"new\",\"gpu\":9}\n" + QByteArray(m_clean).replace("\n", "\r\n");
        QCOMPARE(ProbeReport::parse(noisy).gpus.size(), 2);
        QCOMPARE(ProbeReport::parse(noisy).verdict, Verdict::NoFaultFound);
    }

    void aFaultFollowsItsGpuAndNotItsNumber()
    {
        QCOMPARE(record(m_faulty, 8).verdict(), Verdict::Fault);
        // Another GPU is number 1 of this job. Neither its pass nor a run without an answer clears the fault.
        QCOMPARE(record(runProbe("0,1"), 8).gpusChecked(), 4);
        record(runProbe("5", {"--environment-only"}), 8);
        NodeHealth health;
        for (int run = 0; run < CheckLedger::checksKeptPerNode + 2; ++run)
            health = record({}, 8);
        QCOMPARE(health.verdict(), Verdict::Fault);
        QVERIFY(history().size() < CheckLedger::checksKeptPerNode + 4);
        QVERIFY(standingFindings(health, history()).first().title.startsWith("GPU 5"));
        const NodeMap map = NodeMap::build({.nodes = {gpuNode("n1")}, .health = {{"n1", health}}});
        QVERIFY(map.tiles[0].cells[5].verdict == Verdict::Fault);
        QVERIFY(map.tiles[0].cells[1].verdict == Verdict::NoFaultFound);
        QVERIFY(!map.tiles[0].cells[7].verdict);

        health = record(runProbe("5"), 8);
        QCOMPARE(health.verdict(), Verdict::NoFaultFound);
        QCOMPARE(NodeMap::build({.nodes = {gpuNode("n1")}, .health = {{"n1", health}}}).tiles[0].healthInWords(),
                 "No fault found; 4 of 8 checked (emulated)");
    }

    void aReplacedGpuTakesItsFaultWithIt()
    {
        record(m_faulty, 2);
        const NodeHealth health = record(QByteArray(m_clean).replace("EMULATED-n1-5", "EMULATED-new"), 2);
        QCOMPARE(health.verdict(), Verdict::NoFaultFound);
        QCOMPARE(health.gpusChecked(), 2);
        QCOMPARE(avoidedNodes(), "");
    }

    void aMissingGpuStaysSuspectUntilItIsSeen()
    {
        QCOMPARE(record(runProbe("4", {"--expect-gpus", "2"}), 8).verdict(), Verdict::Suspect);
        QCOMPARE(record(runProbe("4"), 8).verdict(), Verdict::Suspect);
        QCOMPARE(record(m_clean, 8).verdict(), Verdict::NoFaultFound);
    }

    void aFaultPlantedOnRealHardwareIsNoHistory()
    {
        QVERIFY(record(QByteArray(m_faulty).replace("\"emulated\":true", "\"emulated\":false"), 2).answers.isEmpty());
        QVERIFY(history().isEmpty());
        QCOMPARE(avoidedNodes(), "");
    }

    void onlyAPassOfThatGpuEndsTheAvoiding()
    {
        record(ranAt(onHardware(m_faulty), 2000), 8);
        QCOMPARE(avoidedNodes(), "n1");
        QVERIFY(!m_cluster->avoided().entries().first().expiresAt);

        const QByteArray suspect = onHardware(m_faulty).replace("\"verdict\":\"fault\"", "\"verdict\":\"suspect\"");
        const QByteArray otherGpus = onHardware(runProbe("0,1"));
        // The last two are passes, but one ran before the fault and the other is an emulation.
        for (const QByteArray& output : {suspect, otherGpus, ranAt(onHardware(m_clean), 1000), m_clean}) {
            const NodeHealth health = record(output, 8);
            QCOMPARE(avoidedNodes(), "n1");
            QCOMPARE(health.verdict(), Verdict::Fault);
            QCOMPARE(standingChecks(health, history()).first().ranAt(), 2000);
        }
        QCOMPARE(record(onHardware(m_clean), 8).verdict(), Verdict::NoFaultFound);
        QCOMPARE(avoidedNodes(), "");
    }

    void anOverrideLastsUntilTheFaultIsProvedAgain()
    {
        record(m_faulty, 8);
        VERIFY_OK(await(m_cluster->avoided().remove({"n1"})));
        record(runProbe("0"), 8);
        QCOMPARE(avoidedNodes(), "");
        QCOMPARE(faults().standingOn("n1").size(), 1);
        record(m_faulty, 8);
        QCOMPARE(avoidedNodes(), "n1");
    }

    void theUsersOwnEntryOutlivesAFault()
    {
        VERIFY_OK(await(m_cluster->avoided().add({"n1"}, "slow disk", 100)));
        const cluster::AvoidedNodes::Entry own = m_cluster->avoided().entries().first();
        record(m_faulty, 8);
        faults();
        QCOMPARE(m_cluster->avoided().entries().first().reason, "slow disk");
        QCOMPARE(m_cluster->avoided().entries().first().fault, "A check found GPU 5 faulty");
        record(m_clean, 8);
        faults();
        QVERIFY(m_cluster->avoided().entries() == QList{own});

        VERIFY_OK(await(m_cluster->avoided().add({"n1"}, {})));
        QCOMPARE(m_cluster->avoided().entries().first().reason, "slow disk");
        QVERIFY(m_cluster->avoided().entries().first().expiresAt == own.expiresAt);
    }

    void findsTheFaultsThatTheFirstReleaseStored()
    {
        record(ranAt(m_clean, 1000), 8);
        record(ranAt(m_faulty, 2000), 8);
        record(ranAt(QByteArray(m_faulty).replace("\"verdict\":\"fault\"", "\"verdict\":\"suspect\""), 3000), 8);
        const QTemporaryDir old;
        QVERIFY(QFile::copy(m_data.filePath("outrigger.sqlite"), old.filePath("outrigger.sqlite")));
        const auto goBack = [](store::Database& database) {
            for (const char* statement :
                 {"DROP TABLE gpu_faults", "DROP TABLE job_gpus", "DROP INDEX checks_to_review",
                  "ALTER TABLE node_checks DROP COLUMN needs_review", "ALTER TABLE node_checks DROP COLUMN is_unshown",
                  "DELETE FROM migrations WHERE name = '070-gpu-faults.sql'",
                  "UPDATE node_health SET verdict = 'suspect' WHERE verdict = 'fault'"})
                database.run(QString::fromLatin1(statement));
        };
        VERIFY_OK(await(store::Store(old.path()).write(goBack)));

        cluster::ClusterList upgraded(Folders::from(old.path()), {});
        VERIFY_OK(await(upgraded.load()));
        const cluster::ClusterPtr cluster = upgraded.byId(m_cluster->id());
        FaultWatch watch(*cluster);
        VERIFY_OK(await(watch.load()));
        QCOMPARE(cluster->avoided().names(), QStringList{"n1"});
        const QList<GpuFault> standing = watch.known().standingOn("n1");
        QCOMPARE(standing.size(), 1);
        QCOMPARE(standing[0].cleanAt.value_or(0), 1000);
        QCOMPARE(standing[0].foundAt, 2000);
    }

    void marksTheJobsBetweenTwoCleanChecks()
    {
        record(ranAt(m_clean, 1000), 8);
        record(ranAt(m_faulty, 2000), 8);
        record(ranAt(m_clean, 3000), 8);
        KnownFaults known = faults();
        const auto titleOf = [&](const slurm::Job& job) { return known.marked(job, QString()); };
        const QString maybe = "May have run on faulty GPU 5 of n1 (emulated)";
        QCOMPARE(titleOf(jobBetween(500, 900, "n1", 8)), "");
        QCOMPARE(titleOf(jobBetween(3100, 3200, "n1", 8)), "");
        QCOMPARE(titleOf(jobBetween(1100, 1200, "n10", 8)), "");
        QCOMPARE(titleOf(jobBetween(1100, 1200, "n1", 0)), "");
        QCOMPARE(titleOf(jobBetween(1100, 1200, "n1", 8)), "Ran on faulty GPU 5 of n1 (emulated)");
        QCOMPARE(titleOf(jobBetween(500, 1100, "n1", 1)), maybe);
        QCOMPARE(titleOf(jobBetween(2900, 3200, "n[1-2]", 8)), maybe);
        QCOMPARE(titleOf(jobBetween(1100, 1200, "n1", std::nullopt)), maybe);

        known.heldByJob["7"] = {{1100, "n[1-2] gpu:mi250x:2(IDX:4-5)\n"}, {1500, "n1 gpu:1(IDX:0)\nn2 gpu:1(IDX:5)\n"}};
        QCOMPARE(titleOf(jobBetween(1100, 1200, "n[1-2]", 4)), "Ran on faulty GPU 5 of n1 (emulated)");
        slurm::Job later = jobBetween(1500, 1600, "n[1-2]", 2);
        QCOMPARE(titleOf(later), "");
        later.earlierAttempts = {{.startTime = 1100, .endTime = 1200, .nodeList = "n[1-2]", .gpus = 4}};
        QCOMPARE(titleOf(later), "An earlier attempt ran on faulty GPU 5 of n1 (emulated)");

        // Slurm was never asked which GPUs these attempts held.
        slurm::Job moved = jobBetween(1800, 1900, "n2", 8);
        moved.earlierAttempts = {{.startTime = 1700, .endTime = 1750, .nodeList = "n1", .gpus = 8}};
        QCOMPARE(titleOf(moved), "An earlier attempt ran on faulty GPU 5 of n1 (emulated)");
        moved.earlierAttempts[0].gpus = 2;
        QCOMPARE(titleOf(moved), "An earlier attempt may have run on faulty GPU 5 of n1 (emulated)");
        moved.earlierAttempts[0].nodeList = "n2";
        QCOMPARE(titleOf(moved), "");
    }

    void plansByWhatIsBilled()
    {
        const Site lumi = siteWith({gpuNode("whole", "gpu:mi250:8", {}, {"standard-g"}),
                                    gpuNode("shared", "gpu:mi250:8", {}, {"standard-g", "small-g"})},
                                   "lumi");
        const CheckPlan plan = *planChecks({.nodes = {"whole", "shared", "gone"}, .gpus = 1}, lumi);
        QCOMPARE(plan.worstGpuHours(), (8 + 1) * 5 / 60.0);
        QVERIFY(plan.entries[1].job.options.contains("--partition=small-g"));
        QVERIFY(plan.entries[1].job.options.contains("--gpus-per-node=1"));
        QVERIFY(plan.entries[1].job.options.contains("--deadline=now+65minutes"));
        const QString summary = plan.summary().join(u'\n');
        QVERIFY2(summary.contains("Whole nodes are billed in standard-g") && summary.contains("1 of 8 GPUs")
                     && summary.contains("Left out: gone"),
                 qPrintable(summary));
    }

    void keepsWithinTheUsersLimits()
    {
        slurm::Facts facts;
        facts.associations.append({.account = "a", .isDefault = true, .qos = {"small"}, .defaultQos = "small"});
        facts.qos.append({"small", {.time = 10min, .gpus = 2, .queuedJobs = 2}});
        const Site site = siteWith({gpuNode("busy", "gpu:8", "gpu:8"), gpuNode("idle")}, "generic", facts);
        const CheckPlan plan = *planChecks({.nodes = {"busy", "idle"}}, site);
        QCOMPARE(plan.mostQueued, 2);
        QCOMPARE(plan.entries[0].job.node, "idle");
        QCOMPARE(plan.entries[0].gpusReached, 2);
        QVERIFY(plan.entries[1].mustWait);
        QCOMPARE(planChecks({.nodes = {"busy", "idle"}, .onlyFreeGpus = true}, site)->skipped.keys(),
                 QStringList{"busy"});
        QVERIFY(planChecks({.nodes = {"idle"}, .level = Level::Soak}, site)->skipped["idle"].contains("10 min"));
    }

    void asksForOneMigSlice()
    {
        const CheckPlan plan =
            *planChecks({.nodes = {"mig"}}, siteWith({gpuNode("mig", "gpu:1g.10gb:4,gpu:3g.40gb:2")}));
        QVERIFY(plan.entries[0].job.options.contains("--gres=gpu:3g.40gb:1"));
        QVERIFY(plan.summary().join(u' ').contains("1 of 6 GPUs"));
    }

    void suitsEverySite()
    {
        for (const char* id : {"setonix", "euler", "euler-amd", "darwin", "virga", "hopper", "lumi", "frontier"}) {
            const sites::Profile profile = *sites::Catalogue().find(QString::fromLatin1(id));
            const sites::GpuKind& kind = profile.gpus.first();
            slurm::Facts facts;
            facts.associations.append(
                {.account = profile.accountExample.isEmpty() ? u"a"_s : profile.accountExample, .qos = {kind.qos}});
            const slurm::Node node =
                gpuNode("n1", "gpu:" + kind.types.value(0, "any") + ":4", {}, {kind.partitions.value(0, "gpu")});
            const CheckJob job =
                planChecks({.nodes = {"n1"}, .checksPython = true}, siteWith({node}, profile.id, facts))
                    ->entries.at(0)
                    .job;
            const QByteArray text = "#!/bin/bash\n#SBATCH " + job.options.join("\n#SBATCH ") + '\n' + job.script;
            for (const script::LintFinding& finding : script::lintText(text, {profile}))
                QVERIFY2(finding.severity == script::Severity::Hint,
                         qPrintable(finding.message + u'\n' + QString::fromUtf8(text)));
            for (const QString& software : kind.toolchain.modules + QStringList{kind.toolchain.image})
                QVERIFY2(job.script.contains(software.toUtf8()), id);
        }
    }

    void drawsWhoUsesEachGpu()
    {
        QList<slurm::Node> nodes{gpuNode("n10", "gpu:a100:4", "gpu:a100:2(IDX:1,3)"),
                                 gpuNode("n9", "gpu:a100:4", "gpu:1"), gpuNode("login", {})};
        nodes[1].state = "draining";
        nodes[1].reason = "bad fan";
        slurm::Job job;
        job.setId("7");
        job.state = "RUNNING";
        job.nodeList = "n10";
        job.gpus = 1;
        NodeMap::Sources sources{.nodes = nodes, .myJobs = cluster::groupJobs({job})};
        const NodeMap map = NodeMap::build(sources);
        const auto uses = [&](int tile) {
            QString letters;
            for (const GpuCell& cell : map.tiles[tile].cells)
                letters += u"fumx"[int(cell.use)];
            return letters;
        };
        QCOMPARE(map.tiles.size(), 2);
        QCOMPARE(uses(0), "uxxx");
        QCOMPARE(uses(1), "fmfu");
        QVERIFY(map.tiles[0].useInWords().contains("bad fan"));
        QCOMPARE(freeGpusInWords(tallyGpus(nodes)), "2 of 8 a100");
        // The queue can be newer than the nodes.
        NodeMap::Sources newer = sources;
        job.gpus = 3;
        newer.myJobs = cluster::groupJobs({job});
        QCOMPARE(freeGpusInWords(NodeMap::build(newer).tally), "1 of 8 a100");
        for (const auto& [filter, tiles] : QList<std::pair<QString, QList<int>>>{
                 {u"FAN"_s, {0}}, {u"a100 free"_s, {1}}, {u"n[9-10]"_s, {0, 1}}, {u"h100"_s, {}}}) {
            sources.filter = filter;
            QCOMPARE(NodeMap::build(sources).sections.value(0).tiles, tiles);
        }
    }

    void excludesTheUnion()
    {
        QCOMPARE(avoiding("n1", "#SBATCH -x n4").sent.options, QByteArrayList{"--exclude=n[1,4]"});
        QCOMPARE(avoiding("n1", "#SBATCH -x n4", {"--exclude=n3"}).excluded, "n[1,3]");
        QCOMPARE(avoiding("n1,retired", "").excluded, "n1");
        QVERIFY(avoiding("retired", "").sent.options.isEmpty());
        QVERIFY(avoiding("n1", "#SBATCH -x ./bad-nodes.txt").hasWarning());
        QVERIFY(avoiding("n1", "#SBATCH -N 1\n#SBATCH hetjob\n#SBATCH -N 1").sent.script.contains("--exclude=n1"));
        const cluster::Avoidance named = avoiding("n[1-2]", "#SBATCH --nodelist=n1");
        QCOMPARE(named.excluded, "n2");
        QVERIFY(named.hasWarning() && !named.leavesTooFew);
    }

    void knowsWhenTooFewNodesRemain()
    {
        QVERIFY(!avoiding("n[1-2]", "").leavesTooFew);
        QVERIFY(avoiding("n[1-3]", "").leavesTooFew);
        QVERIFY(avoiding("n[1-2]", "#SBATCH --gres=gpu:mi250x:1").leavesTooFew);
        QVERIFY(avoiding("n[1-2]", "#SBATCH --gres=gpu:6").leavesTooFew);
        QVERIFY(avoiding("n1", "#SBATCH --nodes=3").leavesTooFew);
        QVERIFY(avoiding("n2", "#SBATCH --constraint=big").leavesTooFew);
        QVERIFY(avoiding("n4", "", {"-p", "dev"}).leavesTooFew);
        QVERIFY(!avoiding("n1", "#SBATCH --nodes=9").leavesTooFew);
    }

    void avoidingExpires()
    {
        VERIFY_OK(await(m_cluster->avoided().add({"n1"}, "slow", 1)));
        VERIFY_OK(await(m_cluster->avoided().add({"n2"}, {}, 0)));
        QCOMPARE(m_cluster->avoided().names(), (QStringList{"n1", "n2"}));
        const auto twoDaysPass = [](store::Database& database) {
            database.run("UPDATE avoided_nodes SET expires_at = expires_at - 2 * 86400");
        };
        VERIFY_OK(await(m_cluster->store().write(twoDaysPass)));
        VERIFY_OK(await(m_cluster->avoided().load()));
        QCOMPARE(m_cluster->avoided().names(), QStringList{"n2"});
    }
};

QTEST_GUILESS_MAIN(TestHealth)
#include "tst_health.moc"
