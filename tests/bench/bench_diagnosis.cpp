#include "cluster/clusterlist.h"
#include "diagnosis/diagnose.h"
#include "logs/logfollower.h"
#include "support/await.h"
#include "support/lab.h"
#include "support/paths.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace outrigger;
using namespace outrigger::test;

namespace {

constexpr int repeats = 3;
const QByteArray failure = "RuntimeError: HIP out of memory. Tried to allocate 2.00 GiB";

struct Cost
{
    double seconds = std::numeric_limits<double>::max();
    long peakKiB = 0; ///< Of the largest process.
};

/// About 1 MiB of a training run's log.
QByteArray routine(const QByteArray& loss, char lineEnd)
{
    QRandomGenerator random(1);
    QByteArray text;
    for (int step = 0; text.size() < MiB; ++step) {
        text += "[rank" + QByteArray::number(step % 8) + "]: 2025-03-01 10:00:00 INFO Epoch 3 step "
                + QByteArray::number(step)
                + " loss=" + (loss.isEmpty() ? QByteArray::number(random.generateDouble()) : loss)
                + " lr=0.0003 throughput=512.5 samples/s memory allocated 41.2 GiB" + lineEnd;
    }
    return text;
}

/// The failure is in the middle, where only the scan can find it.
void writeLog(const QString& path, const QByteArray& block, int blocks)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        qFatal("Could not write %s", qPrintable(path));
    for (int i = 0; i < blocks; ++i)
        file.write(i == blocks / 2 ? failure + block.back() + block : block);
    // Without this, a run that went on for so long after the error would count as unharmed.
    file.write("srun: error: n1: task 0: Exited with exit code 1\n");
}

Cost measure(const QByteArrayList& words, const QString& outputPath)
{
    std::vector<char*> arguments;
    for (const QByteArray& word : words)
        arguments.push_back(const_cast<char*>(word.constData()));
    arguments.push_back(nullptr);
    const QByteArray output = QFile::encodeName(outputPath);
    QElapsedTimer timer;
    timer.start();
    const pid_t child = fork();
    if (child == 0) {
        if (freopen(output.constData(), "w", stdout))
            execvp(arguments[0], arguments.data());
        _exit(127);
    }
    rusage usage{};
    wait4(child, nullptr, 0, &usage);
    return {double(timer.nsecsElapsed()) / 1e9, usage.ru_maxrss};
}

void keepBest(Cost& best, const Cost& cost)
{
    best = {std::min(best.seconds, cost.seconds), std::max(best.peakKiB, cost.peakKiB)};
}

/// False if the diagnosis is wrong, or too slow for a log of the size that the target is about.
bool compareWithGrep(const char* name, const QByteArray& block, int blocks, const QTemporaryDir& folder)
{
    const QString log = folder.filePath("job.out");
    const QString result = folder.filePath("result");
    writeLog(log, block, blocks);
    const QByteArrayList grep{"env",       "LC_ALL=C", "grep", "-c", "-F", "-f", folder.filePath("fragments").toUtf8(),
                              log.toUtf8()};
    const QByteArrayList ours{programPath("outrigger-cli").toUtf8(),
                              "--data-dir",
                              folder.path().toUtf8(),
                              "diagnose",
                              log.toUtf8(),
                              "--json"};
    Cost grepCost;
    Cost ourCost;
    for (int i = 0; i < repeats; ++i) {
        keepBest(grepCost, measure(grep, result));
        keepBest(ourCost, measure(ours, result));
    }
    const bool isRight = readFile(result).contains("gpu-memory");
    const double ratio = ourCost.seconds / grepCost.seconds;
    printf("%-28s diagnose %5.2f s, %4ld MiB   grep -F -f %5.2f s, %4ld MiB   ratio %5.2f%s\n", name, ourCost.seconds,
           ourCost.peakKiB / 1024, grepCost.seconds, grepCost.peakKiB / 1024, ratio, isRight ? "" : "   WRONG RESULT");
    fflush(stdout);
    return isRight && (blocks == 1 || ratio <= 3);
}

double secondsToOpen(const cluster::ClusterPtr& cluster, const QString& path)
{
    QElapsedTimer timer;
    timer.start();
    logs::LogFollower follower(cluster, path.toUtf8());
    QEventLoop loop;
    QObject::connect(&follower, &logs::LogFollower::appended, &loop, &QEventLoop::quit);
    follower.setVisible(true);
    loop.exec();
    return double(timer.nsecsElapsed()) / 1e9;
}

bool compareOpening(const QTemporaryDir& folder)
{
    const Lab lab({"--only", "amd"});
    cluster::ClusterList clusters(Folders::from(folder.path()), {lab.sshConfig(), nullptr});
    const Result<> loaded = await(clusters.load());
    const Result<cluster::ClusterPtr> cluster = await(clusters.resolve("lab-amd"));
    if (!loaded || !cluster || !await((*cluster)->connection().logIn(cluster::Connection::Prompts::Never)))
        qFatal("Could not log in to the lab");
    bool isQuick = true;
    for (const char lineEnd : {'\n', ' '}) {
        writeLog(lab.path("amd/home/small.out"), routine({}, lineEnd), 1);
        writeLog(lab.path("amd/home/large.out"), routine({}, lineEnd), 1024);
        double small = std::numeric_limits<double>::max();
        double large = small;
        for (int i = 0; i < 3 * repeats; ++i) {
            small = std::min(small, secondsToOpen(*cluster, lab.path("amd/home/small.out")));
            large = std::min(large, secondsToOpen(*cluster, lab.path("amd/home/large.out")));
        }
        printf("opening at the tail, %-9s 1 GiB %5.0f ms   1 MiB %5.0f ms   ratio %5.2f\n",
               lineEnd == '\n' ? "lines" : "one line", large * 1000, small * 1000, large / small);
        isQuick = isQuick && large <= 2 * small;
    }
    return isQuick;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    QStringList fragments;
    const diagnosis::RuleSet rules;
    for (const diagnosis::Rule& rule : rules.rules())
        fragments += rule.fragments + rule.clearedBy;
    writeFile(folder.filePath("fragments"), fragments.join(u'\n').toUtf8() + '\n');

    bool isMet = compareWithGrep("1 MiB", routine({}, '\n'), 1, folder);
    isMet &= compareWithGrep("1 GiB", routine({}, '\n'), 1024, folder);
    isMet &= compareWithGrep("1 GiB in one line", routine({}, ' '), 1024, folder);
    isMet &= compareWithGrep("1 GiB, NaN on every line", routine("nan", '\n'), 1024, folder);
    isMet &= compareOpening(folder);
    puts(isMet ? "The targets are met." : "A target is missed.");
    return isMet ? 0 : 1;
}
