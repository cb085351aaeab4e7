#include "slurm/errors.h"
#include "slurm/gres.h"
#include "slurm/logpath.h"
#include "slurm/neverstarts.h"
#include "slurm/nodes.h"
#include "slurm/plainwords.h"
#include "slurm/queue.h"
#include "support/await.h"
#include "support/paths.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace outrigger;
using namespace outrigger::slurm;

namespace {

QByteArray randomText(QRandomGenerator& random, const QByteArrayList& pieces, int most)
{
    QByteArray text;
    for (int left = random.bounded(most); left > 0; --left)
        text += pieces[random.bounded(pieces.size())];
    return text;
}

} // namespace

class TestSlurm : public QObject
{
    Q_OBJECT

private slots:
    void readsJobIds()
    {
        QCOMPARE(JobId::parse(u"12"), (JobId{JobId::Kind::Plain, 12}));
        QCOMPARE(JobId::parse(u"12_3"), (JobId{JobId::Kind::Task, 12, 3}));
        QCOMPARE(JobId::parse(u"12+1"), (JobId{JobId::Kind::Part, 12, 1}));
        QCOMPARE(JobId::parse(u"12_[4-14:5,20%2]"), (JobId{JobId::Kind::TaskRange, 12, 4, 4}));
        QCOMPARE(addressOf("12_[4-14:5,15%2]"), "12_[4,9,14-15]");
        for (const QString& bad :
             QStringList{"", "-1", "12_", "12;id", "--me", "12_[9-1]", "12_[1-999999999]", "1_[1-5:0]"})
            QVERIFY2(!JobId::parse(bad), qPrintable(bad));
    }

    void taskListsRoundTrip()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            Tasks tasks{random.bounded(5)};
            for (int more = random.bounded(30); more > 0; --more)
                tasks.push_back(tasks.back() + 1 + random.bounded(3));
            QCOMPARE(tasksOf(JobId::ofTasks(7, tasks)), tasks);

            const QString id =
                "7_[" + QString::fromLatin1(randomText(random, {"1", "2", "30", "-", ",", ":", "%"}, 8)) + ']';
            const std::optional<JobId> parsed = JobId::parse(id);
            QCOMPARE(int(tasksOf(id).size()), parsed ? parsed->count : 0);
        }
    }

    void readsGpusInEveryVersionsSpelling()
    {
        using List = QList<GpuCount>;
        QCOMPARE(parseGpus(u"gpu:4"), (List{{{}, 4}}));
        QCOMPARE(parseGpus(u"gres:gpu"), (List{{{}, 1}}));
        QCOMPARE(parseGpus(u"gres/gpu:1g.10gb=2"), (List{{"1g.10gb", 2}}));
        QCOMPARE(parseGpus(u"gpu:(null):2(IDX:0,3)"), (List{{{}, 2, {0, 3}}}));
        QCOMPARE(parseGpus(u"gpu:a100:3(S:0,2-3),shard:8,gpu:2080:1"), (List{{"a100", 3}, {"2080", 1}}));
        QCOMPARE(parseGpus(u"gres/gpumem=40G,gres/gpuutil=97,mps:100"), List());
        QCOMPARE(gpusInTres(u"cpu=8,gres/gpu=2,gres/gpu:a100=2"), (GpuCount{"a100", 2}));
    }

    void gpuListsOfAnyShapeStayBounded()
    {
        QRandomGenerator random(2);
        const QByteArrayList pieces{"gpu", "gres/", ":", "=", ",", "(", ")", "IDX:", "0-9999", "99999999999", "4", "a"};
        for (int round = 0; round < 5000; ++round) {
            for (const GpuCount& gpus : parseGpus(QString::fromLatin1(randomText(random, pieces, 14))))
                QVERIFY(gpus.count >= 0 && gpus.indices.size() <= 1024);
        }
    }

    void readsARealSitesGres()
    {
        SKIP_WITHOUT_SHARED("data/slurm/ood/sinfo_gres.txt");
        int linesWithGpus = 0;
        for (const QByteArray& line : test::readFile(test::sharedPath("data/slurm/ood/sinfo_gres.txt")).split('\n')) {
            const QStringList fields = QString::fromLatin1(line.simplified()).split(u' ');
            const QList<GpuCount> present = parseGpus(fields.value(1));
            QCOMPARE(present.size(), fields.value(1).count("gpu:"));
            linesWithGpus += !present.isEmpty();
            for (const GpuCount& used : parseGpus(fields.value(2)))
                QCOMPARE(used.indices.size(), used.count);
        }
        QVERIFY(linesWithGpus > 0);
    }

    void tablesKeepAnyField()
    {
        QRandomGenerator random(3);
        const Table table({"Id", "Name", "Path"}, "^marker");
        const QByteArrayList pieces{"|", "\n", "\r", "^", "^mark", " ", "\xff", "(null)", "'", "a"};
        for (int round = 0; round < 2000; ++round) {
            QByteArray output = "A wrapper's greeting\n";
            QByteArrayList written;
            for (int row = random.bounded(4); row > 0; --row) {
                const QByteArrayList fields{QByteArray::number(row), randomText(random, pieces, 6),
                                            randomText(random, pieces, 6)};
                output += fields.join("^marker") + "^marker\n";
                written += fields;
            }
            QByteArrayList read;
            VERIFY_OK(table.read(output,
                                 [&](const Table::Row& row) { read << row.bytes(0) << row.bytes(1) << row.bytes(2); }));
            QCOMPARE(read, written);
            QVERIFY(!table.read(output + "9^markercut", [](const Table::Row&) {}));
        }
    }

    void anUnreadableRowFailsTheWholeQueue()
    {
        const QueueQuery query(QueueQuery::Users::Me, "^m");
        const qsizetype columns = query.command().last().count("^m");
        QCOMPARE(query.parse(QByteArray("5^m").repeated(columns), 0)->size(), 1);
        QVERIFY(!query.parse(QByteArray("x^m").repeated(columns), 0));
    }

    void onlyAHeadingMeansThatThereAreNoJobs()
    {
        const QueueQuery query(QueueQuery::Users::Me, "^m");
        const QByteArray heading = "JOBID^m" + QByteArray("X^m").repeated(query.command().last().count("^m") - 1);
        QCOMPARE(query.parse("Welcome\n" + heading + '\n', 0)->size(), 0);
        for (const QByteArray& answer : {""_ba, "Too many requests\n"_ba, "JOBID NAME\n12 train\n"_ba})
            QVERIFY(!query.parse(answer, 0));
    }

    void readsIdsAsUsersTypeThem()
    {
        const std::pair<QString, QString> forms[] = {{"12", "12"},
                                                     {"12_*", "12"},
                                                     {"12_[3]", "12_3"},
                                                     {"12_[5,1-2]", "12_[1-2,5]"},
                                                     {"12_1-3", "12_[1-3]"},
                                                     {"12+1", "12+1"},
                                                     {"12.batch", "12.batch"},
                                                     {"12_3.0@b", "12_3.0@b"},
                                                     {"12;Far", "12@far"},
                                                     {"12_[1-5:2%2]", "12_[1,3,5]"}};
        for (const auto& [typed, meant] : forms)
            QCOMPARE(TypedId::parse(typed).value_or(TypedId()).text(), meant);
        for (const char* bad : {"", "x", "12_", "12@", "12@all", "12@a,b", "12@a b", "12_[3-1]", "-12", "12.x"})
            QVERIFY2(!TypedId::parse(QString::fromLatin1(bad)), bad);
        QCOMPARE(TypedId::splitList("1,2_[3,4],5"), QStringList({"1", "2_[3,4]", "5"}));
    }

    void listsEachNodeOnce()
    {
        const QByteArray row = "n1^mn1^m@^mmixed*^m2/6/0/8^m1000^mgpu:a100:4^mgpu:a100:1(IDX:2)^m(null)^mall^mnone^m\n";
        const auto nodes = NodeQuery("^m").parse(QByteArray(row).replace('@', "a") + QByteArray(row).replace('@', "b"));
        QCOMPARE(nodes->size(), 1);
        QCOMPARE(nodes->first().partitions, QStringList({"a", "b"}));
        QCOMPARE(nodes->first().gpusUsedCount(), 1);
        QVERIFY(!nodes->first().acceptsJobs());
    }

    void aLogPathThatIsNotDecidedIsUnknown()
    {
        Job job;
        job.setId("8");
        job.rawId = 8;
        job.workDir = "/w";
        job.stdOut = "%N.log";
        QCOMPARE(logPath(job, Stream::Output), QByteArray());
        job.batchHost = "n1.example";
        QCOMPARE(logPath(job, Stream::Errors), "/w/n1.log");
    }

    void knowsTheLogNamesOfOldAndNewSlurm()
    {
        Job job{.rawId = 8, .state = "RUNNING", .restarts = 2, .workDir = "/w", .stdOut = "%3r-%S-%b"};
        LogName name(job, Stream::Output);
        name.setSluid("s8YDMB5QZ2DB00");
        QCOMPARE(name.likelyPaths(), QByteArrayList({"/w/002-s8YDMB5QZ2DB00-4", "/w/3r-%S-4", "/w/3r-%S-%b"}));
        job.state = "PENDING";
        QVERIFY(LogName(job, Stream::Output).fits("/w/001-s8YDMB5QZ2DB00-4"));
        QVERIFY(!LogName(job, Stream::Output).fits("/w/001-other-4"));
    }

    void tellsJobsThatCannotStartFromThoseThatWait()
    {
        const auto isStuck = [](const char* reason, const QString& partition = "gpu") {
            return cannotStart({.state = "PENDING", .reason = QString::fromLatin1(reason), .partition = partition});
        };
        for (const char* reason : {"BadConstraints", "PartitionConfig", "PartitionNodeLimit", "AssocMaxCpuPerJobLimit",
                                   "QOSMaxWallDurationPerJobLimit", "QOSMaxGRESPerNode", "QOSMinGRES", "InvalidQOS"})
            QVERIFY2(isStuck(reason), reason);
        for (const char* reason : {"", "Priority", "QOSMaxJobsPerUserLimit", "QOSMaxGRESPerUser", "AssocGrpGRES",
                                   "InvalidAccount", "Dependency,DependencyNeverSatisfied"})
            QVERIFY2(!isStuck(reason), reason);
        QVERIFY(!isStuck("PartitionTimeLimit", "short,long"));
    }

    void timeTicksButNeverPastTheLimit()
    {
        Job job;
        job.state = "RUNNING";
        job.timeUsed = 50s;
        job.timeLimit = 60s;
        job.seenAt = 1000;
        QCOMPARE(job.timeUsedAt(1005), 55s);
        QCOMPARE(job.timeUsedAt(2000), 60s);
        QCOMPARE(job.timeUsedAt(900), 50s);
        QCOMPARE(gpusInWords(job), "Unknown");
    }

    void readsSbatchsAnswerAmongChatter()
    {
        QCOMPARE(*readSubmission({0, "Balance: 120 hours\n4711;main\n", "sbatch: using account x"}),
                 GroupId(4711, "main"));
        QCOMPARE(*readSubmission({0, "Submitted batch job 12\r\n", {}}), GroupId(12));
        QCOMPARE(readSubmission({1, {}, "sbatch: error: invalid partition"}).error().kind, Error::Kind::Refused);
        for (const Output& refused :
             {Output{255, {}, "sbatch: unrecognized option '--tim=600'"},
              Output{1, "20000\n", "sbatch: error: Batch job submission failed: Invalid account"}})
            QCOMPARE(readSubmission(refused).error().kind, Error::Kind::Refused);
        for (const Output& unclear :
             {Output{255, {}, "Connection to login2 closed by remote host."}, Output{1, "12\n", "error: no quota tool"},
              Output{0, "12\n13\n", {}}, Output{0, {}, {}}, Output{137, {}, {}},
              Output{1, {}, "error: Socket timed out on send/recv operation"}})
            QCOMPARE(readSubmission(unclear).error().kind, Error::Kind::TimedOut);
    }
};

QTEST_GUILESS_MAIN(TestSlurm)
#include "tst_slurm.moc"
