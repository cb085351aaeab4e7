// Filling the table of a sweep of 1,000 tasks with 10,000 points each, beside one grep over its logs.
#include "bench/stalls.h"
#include "gui/experiments/comparisontable.h"
#include "gui/projects/runtable.h"
#include "gui/support/window.h"
#include "projects/computer.h"

#include <QApplication>
#include <QCheckBox>
#include <QHeaderView>

using namespace outrigger;
using namespace outrigger::test;

namespace {

constexpr int taskCount = 1000;

/// Running the tasks would take minutes, so this writes what they would have logged and noted.
QByteArray leaveLogs(const Started& sweep)
{
    return "scancel " + sweep.job + "; cd " + sweep.folder.toUtf8() + "; awk -v job=" + sweep.job
           + " -v record=../.outrigger/runs/" + sweep.run.toLatin1() + " -v tasks=" + QByteArray::number(taskCount)
           + R"( 'BEGIN {
        for (task = 0; task < tasks; task++) {
            file = "slurm-" job "_" task ".out"
            for (step = 1; step <= 10000; step++) printf "step %d loss=%.4f acc=%.4f\n", step, 9 / step + rand() / 9, rand() > file
            close(file)
            printf "start %s_%d 1 n 1\nlog %s_%d %s\nend %s_%d 2 0\n", job, task, job, task, file, job, task >> record
        } }'; sync)";
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const Lab lab({"--only", "nvidia"});
    const ProjectFolder project;
    project.writeJob("--hold", "true");
    const Computer computer(lab, "lab-nvidia");
    const Started sweep = computer.run(project, {"--grid", u"seed=1..%1"_s.arg(taskCount)});
    computer.there(leaveLogs(sweep));

    Window window(lab);
    double longestStall = 0;
    const auto fillTable = [&] {
        window.reset({"lab-nvidia"});
        window.click("show:projects");
        auto* runs = window.waitFor<gui::RunTable>("runTable");
        QTest::qWait(1500);
        const StallMeter stalls;
        const Clock::time_point start = Clock::now();
        runs->selectRun(sweep.run);
        auto* table = window.waitFor<gui::ComparisonTable>("comparisonTable");
        const auto isFilled = [](const experiments::Comparison::Row& row) {
            return row.metrics.value("loss").curve.reports == 10'000;
        };
        Window::require([&] { return std::ranges::count_if(table->comparison().rows, isFilled) == taskCount; },
                        "filling the table");
        const double milliseconds = 1000 * secondsSince(start);
        for (const int section : {4, 2}) {
            emit table->header()->sectionClicked(section);
            QTest::qWait(1000);
        }
        window.waitFor<QCheckBox>("logScale")->click();
        QTest::qWait(200);
        table->selectAll();
        QTest::qWait(1500);
        longestStall = std::max(longestStall, stalls.longest());
        return milliseconds;
    };
    const auto timeOf = [&](const QByteArray& grep) {
        return [&, grep] {
            const Clock::time_point start = Clock::now();
            const Output output =
                lab.run("lab-nvidia", "cd " + sweep.folder.toUtf8() + "; " + grep + " slurm-*.out | wc -l");
            if (output.out.trimmed().toLongLong() != 10'000LL * taskCount)
                qFatal("grep found %s", output.out.constData());
            return 1000 * secondsSince(start);
        };
    };
    const bool isQuick = compareByTurns({"the table of 1,000 tasks", "ms", "grep -o 'loss=[0-9.]*'", 3, 3}, fillTable,
                                        timeOf("grep -o 'loss=[0-9.]*'"));
    const bool beatsPlain = compareByTurns({"the same", "ms", "grep loss", 3, 3}, fillTable, timeOf("grep loss"));
    return meets("longest stall while filling, sorting and selecting", longestStall, "ms", 50) && isQuick && beatsPlain
               ? 0
               : 1;
}
