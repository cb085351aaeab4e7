// Settling an array that ended while Outrigger was not looking, for 1,000 tasks and for ten times as many.
// The figures are processor time.

#include "cluster/jobarchive.h"
#include "cluster/jobgroup.h"
#include "history/record.h"
#include "slurm/outcomes.h"
#include "support/await.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <ctime>

using namespace outrigger;

namespace {

/// From sacct's answer to the store and the rows of Jobs and History. The tasks were last seen running, or waiting.
double settle(int tasks, bool wereWaiting)
{
    slurm::Job seen{.firstSubmitTime = 100, .state = wereWaiting ? "PENDING" : "RUNNING", .submitTime = 100};
    QList<slurm::Job> known;
    QByteArray answer;
    for (int task = 0; task < tasks; ++task) {
        seen.setId(wereWaiting ? QString("9_[0-%1]").arg(tasks - 1) : QString("9_%1").arg(task));
        if (!wereWaiting || task == 0)
            known.append(seen);
        answer += QString("9_%1|%2|COMPLETED|0:0|100|200|250|00:00:50|00:10:00|n1|me|gpu|cpu=1|sweep|/w|\n")
                      .arg(task)
                      .arg(10 + task)
                      .toLatin1();
    }

    const QTemporaryDir folder;
    const auto store = std::make_shared<store::Store>(folder.path());
    const cluster::JobArchive archive(store, 1);
    const auto addCluster = [](store::Database& database) {
        database.run("INSERT INTO clusters (id, name, host, is_listed) VALUES (1, 'a', 'a', 1)");
    };
    if (!test::await(store->write(addCluster)) || !test::await(archive.save({known})))
        qFatal("The store cannot be written");

    const std::clock_t start = std::clock();
    const QList<slurm::Job> records = *slurm::OutcomeQuery({9}, {22, 5}, "|").parse(answer, 300);
    const QList<slurm::Job> jobs = cluster::mergeWithAccounting(cluster::mergeWithQueue(known, {}, {}, 300), records);
    history::Records accounted;
    for (const slurm::Job& record : records)
        accounted.append({.job = record});
    if (cluster::groupJobs(jobs).first().count(slurm::Phase::Done) != tasks
        || !test::await(archive.save(cluster::changesBetween(known, jobs)))
        || history::merge(accounted, jobs).size() != tasks)
        qFatal("The array was not settled");
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    bool isLinear = true;
    for (const bool wereWaiting : {false, true}) {
        double small = std::numeric_limits<double>::max();
        double large = small;
        for (int run = 0; run < 5; ++run) {
            // Ten short runs together are as exposed to the rest of the machine as the long one.
            double ten = 0;
            for (int repeat = 0; repeat < 10; ++repeat)
                ten += settle(1'000, wereWaiting);
            small = std::min(small, ten / 10);
            large = std::min(large, settle(10'000, wereWaiting));
        }
        std::printf("last seen %s: 1,000 tasks %.1f ms, 10,000 tasks %.1f ms: ratio %.1f, target at most 12\n",
                    wereWaiting ? "waiting" : "running", small, large, large / small);
        isLinear = isLinear && large <= 12 * small;
    }
    return isLinear ? 0 : 1;
}
