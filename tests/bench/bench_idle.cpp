// What ten connected clusters cost while nobody touches the window: this computer's CPU, and queries as sdiag counts
// them.

#include "bench/contest.h"
#include "gui/support/window.h"

#include <QApplication>
#include <QRegularExpression>

using namespace outrigger;
using namespace outrigger::test;

namespace {

constexpr int clusters = 10;
constexpr std::chrono::minutes watched(2);

/// By kind of request.
QMap<QString, int> requestsSeenBy(const Lab& lab)
{
    static const QRegularExpression line(R"((REQUEST_\w+) +\( *\d+\) +count:(\d+))");
    QMap<QString, int> counts;
    for (const auto& match : line.globalMatch(QString::fromUtf8(lab.run("lab-nvidia", "sdiag").out)))
        counts[match.captured(1)] = match.captured(2).toInt();
    counts.remove("REQUEST_STATS_INFO");
    return counts;
}

bool idleWith(const Lab& lab, const QByteArray& pane)
{
    const QMap<QString, int> before = requestsSeenBy(lab);
    const std::clock_t start = std::clock();
    QEventLoop loop;
    QTimer::singleShot(watched, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
    const double busy = double(std::clock() - start) / CLOCKS_PER_SEC / std::chrono::seconds(watched).count();

    const QMap<QString, int> after = requestsSeenBy(lab);
    double queries = 0;
    for (const auto& [kind, count] : after.asKeyValueRange()) {
        const double rate = double(count - before.value(kind)) / clusters / watched.count();
        if (rate > 0)
            std::printf("  %s: %.1f a minute\n", qPrintable(kind), rate);
        // squeue and sinfo each make these two beside their own.
        queries += kind == "REQUEST_PARTITION_INFO" || kind == "REQUEST_FED_INFO" ? 0 : rate;
    }
    if (queries == 0)
        qFatal("sdiag counted nothing");
    const bool isQuiet = meets("CPU on the " + pane + " pane", 100 * busy, "% of a core", 1);
    return meets("queries for each cluster", queries, "a minute", 6) && isQuiet;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const Lab lab({"--only", "nvidia"});
    QStringList hosts;
    for (int number = 0; number < clusters; ++number)
        hosts.append(u"lab-nvidia-%1"_s.arg(number));
    writeFile(lab.sshConfig(), readFile(lab.sshConfig()).replace("Host lab-nvidia\n", "Host lab-nvidia*\n"));
    lab.sbatch("lab-nvidia", {}, "sleep infinity");
    lab.sbatch("lab-nvidia", {"--hold"}, "true");
    const Window window(lab, hosts);

    bool isMet = true;
    for (const QByteArray pane : {"jobs", "gpus"}) {
        window.click("show:" + QString::fromLatin1(pane));
        // What is read once is not polling.
        QTest::qWait(65'000);
        isMet &= idleWith(lab, pane);
    }
    return isMet ? 0 : 1;
}
