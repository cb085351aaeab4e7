#include "cluster/jobgroup.h"
#include "cluster/jobmerge.h"
#include "cluster/querybudget.h"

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
