#include "cluster/jobattempts.h"
#include "cluster/jobgroup.h"
#include "cluster/jobmerge.h"
#include "cluster/querybudget.h"
#include "cluster/storedrows.h"

#include <QRandomGenerator>
#include <QTest>

using namespace outrigger;
using namespace outrigger::cluster;
using namespace std::chrono_literals;
using slurm::Job;

namespace {

/// From "12_3:RUNNING 13:PENDING".
QList<Job> jobs(const QString& text)
{
    QList<Job> list;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        list.emplaceBack().setId(word.section(u':', 0, 0));
        list.last().state = word.section(u':', 1);
    }
    return list;
}

Job submittedAt(qint64 time, const QString& row, int restarts = 0)
{
    Job job = jobs(row).first();
    job.submitTime = job.firstSubmitTime = time;
    job.restarts = restarts;
    if (job.state != u"PENDING") {
        job.startTime = time + 10;
        job.nodeList = "n1";
    }
    if (!job.isActive() || job.state == u"REQUEUED")
        job.endTime = time + 100;
    return job;
}

QString describe(const QList<Job>& list)
{
    QStringList words;
    for (const JobGroup& group : groupJobs(list)) {
        for (const Job& job : group.members)
            words.append(job.id + u':' + job.state);
    }
    return words.join(u' ');
}

} // namespace

class TestMerge : public QObject
{
    Q_OBJECT

private slots:
    void aTaskInTwoStoredRowsKeepsItsOutcome()
    {
        QCOMPARE(describe(withEachTaskOnce(jobs("9_[0-6]:UNKNOWN 9_[3-4,7-9]:PENDING 9_[0-4]:CANCELLED"))),
                 "9_[0-4]:CANCELLED 9_[5-6]:UNKNOWN 9_[7-9]:PENDING");
    }

    void anArrayIsNotEndingWhileATaskRuns()
    {
        QCOMPARE(groupJobs(jobs("9_0:COMPLETING 9_1:RUNNING 9_2:RUNNING")).first().lead().id, "9_1");
    }

    void whatLeavesTheQueueUnseenIsUnknown()
    {
        QCOMPARE(describe(mergeWithQueue(jobs("1:RUNNING 2:FAILED 3:PENDING"), jobs("3:RUNNING"), {}, 0)),
                 "1:UNKNOWN 2:FAILED 3:RUNNING");
        QCOMPARE(describe(mergeWithQueue(jobs("5_[0-9]:PENDING"), jobs("5_2:RUNNING 5_[4-9]:PENDING"), {"5_3"}, 0)),
                 "5_[0-1]:UNKNOWN 5_2:RUNNING 5_3:CANCELLED 5_[4-9]:PENDING");
    }

    void accountingSettlesOnlyWhatHasEnded()
    {
        QCOMPARE(describe(mergeWithAccounting(jobs("1:UNKNOWN 2:UNKNOWN 5_[0-2]:UNKNOWN"),
                                              jobs("1:TIMEOUT 2:RUNNING 5_1:FAILED 5_7:FAILED"))),
                 "1:TIMEOUT 2:UNKNOWN 5_[0,2]:UNKNOWN 5_1:FAILED");
    }

    void aRequeuedJobKeepsItsIdentityAndItsAttempts()
    {
        const QList<Job> merged =
            mergeWithQueue({submittedAt(1000, "1:RUNNING")}, {submittedAt(1500, "1:PENDING", 1)}, {}, 0);
        QCOMPARE(merged.size(), 1);
        QCOMPARE(merged.first().firstSubmitTime, 1000);
        QCOMPARE(merged.first().earlierAttempts, (QList<slurm::Attempt>{{"REQUEUED", 1000, 1010, 1500, 490s, "n1"}}));
    }

    void attemptsThatWereMissedMakeTheTotalUnknown()
    {
        Job last = submittedAt(1500, "1:COMPLETED", 2);
        last.timeUsed = 90s;
        QVERIFY(!mergeWithQueue({submittedAt(1000, "1:RUNNING")}, {last}, {}, 0).first().totalTimeUsed());
    }

    void aJobWithAnOldIdIsAnotherJob()
    {
        QList<Job> merged = mergeWithQueue({submittedAt(1000, "1_0:FAILED"), submittedAt(1000, "1_1:RUNNING")},
                                           {submittedAt(1200, "1_0:RUNNING")}, {}, 0);
        QCOMPARE(describe(takeEarlierJobs(merged)), "1_0:FAILED 1_1:UNKNOWN");
        QCOMPARE(describe(merged), "1_0:RUNNING");
    }

    void accountingsRecordsAreAttemptsOnlyIfTheyFollowEachOther()
    {
        const auto count = [](const QString& firstState, qint64 nextSubmitTime, const QList<Job>& seen = {}) {
            return joinAttempts({submittedAt(nextSubmitTime, "1:COMPLETED"), submittedAt(1000, "1:" + firstState)},
                                seen)
                .size();
        };
        QCOMPARE(count("REQUEUED", 1100), 1);
        QCOMPARE(count("NODE_FAIL", 5000), 1);
        QCOMPARE(count("FAILED", 1200), 1);
        QCOMPARE(count("FAILED", 5000), 2);
        QCOMPARE(count("NODE_FAIL", 9'000'000), 2);
        // The queue knows that this one was never requeued.
        QCOMPARE(count("FAILED", 1200, {submittedAt(1200, "1:COMPLETED")}), 2);
    }

    void aSubmissionIsNotMatchedWithALaterJobThatHasItsNumber()
    {
        const qint64 sentAt = 1000;
        const UnlistedSubmission submission{"tag", 1, sentAt};
        QList<Job> soon{submittedAt(sentAt + 5, "1:RUNNING")};
        QCOMPARE(matchSubmissions({submission}, soon).value("tag").firstSubmitTime, sentAt + 5);
        QList<Job> later{submittedAt(sentAt + 90'000, "1:RUNNING")};
        QCOMPARE(matchSubmissions({submission}, later).value("tag").firstSubmitTime, sentAt);
        QCOMPARE(describe(takeEarlierJobs(later)), "1:UNKNOWN");
    }

    void everyTaskIsCountedExactlyOnce()
    {
        QRandomGenerator random(6);
        for (int round = 0; round < 300; ++round) {
            QList<Job> known = jobs("5_[0-19]:PENDING");
            for (int look = 0; look < 5; ++look) {
                QString live;
                slurm::Tasks waiting;
                for (int task = 0; task < 20; ++task) {
                    if (const int fate = random.bounded(3); fate == 0)
                        waiting.push_back(task);
                    else if (fate == 1)
                        live += QString(" 5_%1:RUNNING").arg(task);
                }
                if (!waiting.empty())
                    live += u' ' + slurm::JobId::ofTasks(5, waiting) + ":PENDING";
                known = mergeWithQueue(known, jobs(live), {}, 0);
                known = mergeWithAccounting(known, jobs(QString("5_%1:FAILED").arg(random.bounded(20))));
                QCOMPARE(groupJobs(known).first().total(), 20);
            }
        }
    }

    void anArrayCannotFloodTheDesktop()
    {
        QList<JobEvent::Kind> kinds;
        QList<JobGroup> before;
        for (const QString& queue :
             QStringList{"5_[0-2]:PENDING", "5_0:RUNNING 5_[1-2]:PENDING", "5_0:FAILED 5_1:RUNNING 5_2:PENDING",
                         "5_0:FAILED 5_1:FAILED 5_2:RUNNING", "5_[0-2]:FAILED", "5_[0-2]:FAILED"}) {
            const QList<JobGroup> after = groupJobs(jobs(queue));
            for (const JobEvent& event : eventsBetween(std::exchange(before, after), after))
                kinds.append(event.kind);
        }
        QCOMPARE(kinds, QList({JobEvent::Kind::Started, JobEvent::Kind::FirstTaskFailed, JobEvent::Kind::Ended}));
    }

    void aBudgetHoldsInAnyMinute()
    {
        QueryBudget budget(2);
        const auto start = QueryBudget::Clock::now();
        QVERIFY(budget.take(start) && budget.take(start + 50s));
        QVERIFY(!budget.take(start + 59s));
        QVERIFY(budget.take(start + 61s));
        QCOMPARE(budget.timeToNext(start + 100s), 11s);
    }
};

QTEST_GUILESS_MAIN(TestMerge)
#include "tst_merge.moc"
