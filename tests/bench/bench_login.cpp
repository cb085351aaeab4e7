// `outrigger-cli jobs` on a shared login beside `ssh HOST squeue` on an open master, and a command at the end of a
// simulated day beside one at its start.

#include "bench/contest.h"
#include "clock/skiptime.h"
#include "ssh/session.h"
#include "support/await.h"

using namespace outrigger;
using namespace outrigger::test;

namespace {

double millisecondsOf(const QString& program, const QStringList& arguments)
{
    const Clock::time_point start = Clock::now();
    const Result<Output> output = await(runLocal(program, arguments));
    if (!output || output->exitCode != 0)
        qFatal("%s failed: %s", qPrintable(program), qPrintable(output ? output->complaint() : output.error().text()));
    return secondsSince(start) * 1000;
}

bool compareSharedLogins(const NearAndFar& routes, const QString& host, const char* what)
{
    const QString cli = programPath("outrigger-cli");
    const QStringList ours{"--ssh-config", routes.config(), "--data-dir", routes.lab().path("data")};
    const QStringList theirs{"-F", routes.config(), "-S", routes.lab().path("master"), host};
    millisecondsOf(cli, ours + QStringList{"login", host, "--for", "5"});
    millisecondsOf("ssh", QStringList{"-M", "-oControlPersist=300"} + theirs + QStringList("true"));
    const bool isMet = compareByTurns(
        {what, "ms", "ssh squeue", 1, 21}, [&] { return millisecondsOf(cli, ours + QStringList{"jobs", host}); },
        [&] { return millisecondsOf("ssh", theirs + QStringList("squeue")); });
    millisecondsOf(cli, ours + QStringList{"login", host, "--stop"});
    millisecondsOf("ssh", QStringList{"-O", "exit"} + theirs);
    return isMet;
}

bool compareOldAndNewLogin(const NearAndFar& routes)
{
    const auto milliseconds = [](ssh::Session& session) {
        const Clock::time_point start = Clock::now();
        if (!await(session.run(ssh::Command::program({":"}))))
            qFatal("The login was lost");
        return secondsSince(start) * 1000;
    };
    ssh::Session old({"lab-nvidia", routes.config()});
    std::ignore = await(old.login());
    for (auto passed = 0s; passed < 24h; passed += 15s) {
        skipTime(15s);
        milliseconds(old);
    }
    ssh::Session fresh({"lab-nvidia", routes.config()});
    std::ignore = await(fresh.login());
    return compareByTurns(
        {"a command after a day", "ms", "on a new login", 1.2, 201}, [&] { return milliseconds(old); },
        [&] { return milliseconds(fresh); });
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const NearAndFar routes("aes128-gcm@openssh.com", 50ms);
    for (int job = 0; job < 10; ++job)
        routes.lab().sbatch("lab-nvidia", {"--hold"}, "true");
    bool allMet = compareSharedLogins(routes, "lab-nvidia", "jobs on loopback");
    allMet &= compareSharedLogins(routes, "lab-far", "jobs with a 50 ms round trip");
    allMet &= compareOldAndNewLogin(routes);
    return allMet ? 0 : 1;
}
