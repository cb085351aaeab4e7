// The Files pane on a folder of 100,000 entries, beside sftp's `ls -l`, and the longest that the window stalls
// meanwhile.

#include "bench/stalls.h"
#include "gui/files/foldertable.h"
#include "gui/support/window.h"

#include <QApplication>

using namespace outrigger;
using namespace outrigger::test;

int main(int argc, char** argv)
{
    constexpr int entries = 100'000;
    const QApplication application(argc, argv);
    const Lab lab({"--only", "nvidia"});
    lab.run("lab-nvidia",
            "mkdir many && cd many && seq -f sample-%g.npy " + QByteArray::number(entries) + " | xargs touch");
    const Window window(lab, {"lab-nvidia"});
    window.click("show:files");
    auto* table = window.waitFor<gui::FolderTable>("folderTable");

    const StallMeter stalls;
    const auto waitForRows = [&](const std::function<bool(int)>& holds) {
        Window::require([&] { return holds(table->entries().rowCount()); }, "listing");
    };

    const auto ours = [&] {
        window.type("folderPath", "~\n");
        waitForRows([](int rows) { return rows < 100; });
        const Clock::time_point start = Clock::now();
        window.type("folderPath", "many\n");
        waitForRows([](int rows) { return rows == entries; });
        return 1000 * secondsSince(start);
    };
    const auto theirs = [&] {
        const Clock::time_point start = Clock::now();
        const QStringList arguments{"-F", lab.sshConfig(), "-b", "-", "lab-nvidia"};
        if (await(runLocal("sftp", arguments, "ls -l many")).valueOr({}).out.count('\n') < entries)
            qFatal("sftp did not list the folder");
        return 1000 * secondsSince(start);
    };
    const bool isQuick = compareByTurns({"listing 100,000 entries", "ms", "sftp", 2}, ours, theirs);
    table->sortByColumn(gui::FolderModel::Name, Qt::DescendingOrder);
    waitForRows([&](int) { return table->entries().entry(0).name == "sample-100000.npy"; });
    table->scrollToBottom();
    QTest::qWait(100);
    window.type("fileFilter", "9999");
    waitForRows([](int rows) { return rows == 19; });
    return stalls.report("listing, sorting, scrolling and filtering") && isQuick ? 0 : 1;
}
