// Many small files and one-key runs beside rsync and `ssh sbatch`, login included.

#include "bench/stalls.h"
#include "gui/projects/runtable.h"
#include "gui/support/window.h"
#include "support/projectfolder.h"

#include <QApplication>

using namespace outrigger;
using namespace outrigger::test;

namespace {

constexpr int fewRounds = 3;

QByteArray makeFiles(int folders)
{
    return "python3 -c 'import os\nfor d in range(" + QByteArray::number(folders)
           + "):\n os.mkdir(f\"d{d}\")\n for f in range(100): open(f\"d{d}/f{f}.txt\", "
             "\"w\").write(os.urandom(500).hex())'\n";
}

double millisecondsOf(const ProjectFolder& project, const QByteArray& command)
{
    // Neither side should pay for writing out what the other has left in the cache.
    project.shell("sync");
    const Clock::time_point start = Clock::now();
    const Result<Output> output =
        await(runLocal("bash", {"-ec", QString::fromUtf8("cd " + project.folder() + "; " + command)}, {}, 10min));
    if (!output || output->exitCode != 0)
        qFatal("%s failed: %s", command.constData(), qPrintable(output ? output->complaint() : output.error().text()));
    return 1000 * secondsSince(start);
}

class Bench
{
public:
    Bench(const NearAndFar& routes, const QByteArray& host)
        : m_routes(routes)
        , m_host(host)
        , m_where(host == "lab-far" ? " at 50 ms" : " on loopback")
    {
    }

    bool copies(const ProjectFolder& files, const QByteArray& count) const
    {
        const QByteArray name = files.name().toUtf8();
        const auto fresh = [&](const QByteArray& command) {
            m_routes.lab().run("lab-nvidia", "mkdir -p done; mv to $(mktemp -d done/XXXXXX); mkdir to");
            files.shell("mkdir -p ../got; mv ../got $(mktemp -d ../XXXXXX); mkdir ../got");
            return millisecondsOf(files, command);
        };
        const QByteArray put = cli() + " put " + m_host + " ../" + name + " to/ --replace";
        const QByteArray push = rsync() + " ../" + name + ' ' + m_host + ':';
        bool isMet = compare(
            "put of " + count + " files", "rsync", 1.5, [&] { return fresh(put); },
            [&] { return fresh(push + "to/"); });

        fresh(put + "; " + push + "peer/");
        const auto edited = [&](const QByteArray& command) {
            files.shell("echo $RANDOM >>d7/f7.txt");
            return millisecondsOf(files, command);
        };
        isMet &= compare(
            "put of one change among " + count, "rsync", 1.5, [&] { return edited(put); },
            [&] { return edited(push + "peer/"); });
        const QByteArray get = cli() + " get " + m_host + " peer/" + name + " ../got/";
        const QByteArray pull = rsync() + ' ' + m_host + ":peer/" + name + " ../got/";
        return compare(
                   "get of " + count + " files", "rsync", 1.5, [&] { return fresh(get); }, [&] { return fresh(pull); })
               && isMet;
    }

    double byCommand(const ProjectFolder& project, const QByteArray& prefix = {}) const
    {
        edit(project);
        return millisecondsOf(project, prefix + cli() + " run " + m_host + " job.sh");
    }

    double byHand(const ProjectFolder& project) const
    {
        edit(project);
        const QByteArray folder = "by-hand-" + project.name().toUtf8();
        return millisecondsOf(project, rsync() + " --exclude .git . " + m_host + ':' + folder + " && ssh -F "
                                           + m_routes.config().toUtf8() + ' ' + m_host + " \"bash -lc 'cd " + folder
                                           + " && sbatch job.sh'\"");
    }

    bool runs(const ProjectFolder& project) const
    {
        const auto theirs = [&] { return byHand(project); };
        byCommand(project);
        byHand(project);
        bool isMet = compare(
            "one line changed in 2,000 files, to job id", "rsync and ssh sbatch", 1, [&] { return byCommand(project); },
            theirs, rounds);

        const Window window(m_routes.config(), {QString::fromLatin1(m_host)});
        window.main().openFiles({project.path()});
        window.click("runProject");
        window.click("accept");
        const auto* table = window.waitFor<gui::RunTable>("runTable");
        const auto ours = [&] {
            window.waitFor("runProject");
            QTest::qWait(1000);
            edit(project);
            const QString before = table->rows().first().run.id;
            const Clock::time_point start = Clock::now();
            window.waitFor<QAbstractButton>("runProject")->click();
            while (table->rows().first().run.id == before || !table->rows().first().run.job)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            const double milliseconds = 1000 * secondsSince(start);
            QTest::qWait(1000);
            return milliseconds;
        };
        const StallMeter stalls;
        isMet &= compare("the same from the open window", "rsync and ssh sbatch", 1.0 / 3, ours, theirs, rounds);
        return stalls.report("running") && isMet;
    }

    bool scales(const ProjectFolder& small, const ProjectFolder& large) const
    {
        const auto megabytes = [&](const ProjectFolder& project) {
            byCommand(project, "/usr/bin/time -f %M -o ../peak ");
            return project.shell("cat ../peak").toDouble() / 1024;
        };
        byCommand(large);
        const bool isMet = compare(
            "a run of 20,000 files", "of 2,000", 12, [&] { return byCommand(large); },
            [&] { return byCommand(small); });
        return compareByTurns(
                   {"its memory", "MiB", "of 2,000", 12, 1}, [&] { return megabytes(large); },
                   [&] { return megabytes(small); })
               && isMet;
    }

private:
    static void edit(const ProjectFolder& project) { project.shell("echo $RANDOM >>d7/f7.txt"); }
    QByteArray rsync() const { return "rsync -a -e 'ssh -F " + m_routes.config().toUtf8() + '\''; }
    QByteArray cli() const
    {
        return QStringList{programPath("outrigger-cli"), "--ssh-config", m_routes.config(), "--data-dir",
                           m_routes.lab().path("data")}
            .join(u' ')
            .toUtf8();
    }

    bool compare(const QByteArray& what, const char* peer, double target, const std::function<double()>& ours,
                 const std::function<double()>& theirs, int count = fewRounds) const
    {
        return compareByTurns({QByteArray(what + m_where).constData(), "ms", peer, target, count}, ours, theirs);
    }

    const NearAndFar& m_routes;
    QByteArray m_host;
    QByteArray m_where;
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList parts = QApplication::arguments().mid(1);
    const NearAndFar routes("aes128-gcm@openssh.com", 50ms);
    const QByteArray asProject = "printf '#!/bin/bash\\n#SBATCH --hold\\ntrue\\n' >job.sh; commit";
    const ProjectFolder few(makeFiles(20));
    const ProjectFolder many(makeFiles(200));
    const ProjectFolder small(makeFiles(20) + asProject);
    const ProjectFolder large(makeFiles(200) + asProject);

    bool allMet = true;
    for (const char* host : {"lab-nvidia", "lab-far"}) {
        const Bench bench(routes, host);
        if (parts.isEmpty() || parts.contains("runs")) {
            allMet &= bench.runs(small);
            allMet &= bench.scales(small, large);
        }
        if (parts.isEmpty() || parts.contains("copies")) {
            allMet &= bench.copies(few, "2,000");
            allMet &= bench.copies(many, "20,000");
        }
    }
    return allMet ? 0 : 1;
}
