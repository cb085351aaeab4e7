#include "diagnosis/ending.h"

#include "core/tr.h"

namespace outrigger::diagnosis {
namespace {

/// Shells report a program that a signal ended as 128 plus the signal.
constexpr int signalExitBase = 128;
constexpr int highestSignal = 31;

/// Signal numbers are those of Linux, even if this computer runs another system.
QString signalMeaning(int signal)
{
    switch (signal) {
    case 2:
        return Tr::tr("It was interrupted (SIGINT).");
    case 4:
        return Tr::tr("It used an instruction that this CPU lacks (SIGILL).");
    case 6:
        return Tr::tr("It aborted itself, as after a failed assertion (SIGABRT).");
    case 7:
        return Tr::tr("It had a bus error, often from a full /dev/shm or a file changed under it (SIGBUS).");
    case 8:
        return Tr::tr("It had an arithmetic error, such as dividing by zero (SIGFPE).");
    case 9:
        return Tr::tr("It was killed, often for using too much memory (SIGKILL).");
    case 10:
    case 12:
        return Tr::tr("It did not handle a user signal, such as the one that --signal sends (SIGUSR).");
    case 11:
        return Tr::tr("It used an invalid address (SIGSEGV).");
    case 13:
        return Tr::tr("It wrote to a pipe that had been closed (SIGPIPE).");
    case 15:
        return Tr::tr("It was told to stop (SIGTERM).");
    case 24:
        return Tr::tr("It went over a limit on CPU time (SIGXCPU).");
    case 25:
        return Tr::tr("It went over a limit on file size (SIGXFSZ).");
    case 53:
        return Tr::tr("Slurm reports this when it cannot start a job, often because the log's folder is missing or "
                      "cannot be written.");
    default:
        return {};
    }
}

QString exitCodeMeaning(int code)
{
    switch (code) {
    case 1:
        return Tr::tr("That is a program's general way to report an error.");
    case 2:
        return Tr::tr("That often means wrong arguments, or a mistake in the shell script.");
    case 124:
        return Tr::tr("That is how the timeout command reports that its time ran out.");
    case 126:
        return Tr::tr("That means a command was found but could not be run.");
    case 127:
        return Tr::tr("That means a command or library was not found.");
    default:
        return code > signalExitBase && code <= signalExitBase + highestSignal ? signalMeaning(code - signalExitBase)
                                                                               : QString();
    }
}

} // namespace

bool Ending::isFailure() const
{
    static const QStringList failures{"FAILED",    "TIMEOUT",   "OUT_OF_MEMORY", "NODE_FAIL",
                                      "BOOT_FAIL", "PREEMPTED", "DEADLINE",      "SPECIAL_EXIT"};
    return failures.contains(state);
}

bool Ending::seemsWell() const
{
    return state == u"COMPLETED" || state == u"RUNNING" || state == u"COMPLETING" || state == u"SUSPENDED";
}

QString Ending::title() const
{
    if (state == u"DEADLINE")
        return Tr::tr("The job could not finish before its --deadline");
    if (signal > 0)
        return Tr::tr("The job was ended by signal %1").arg(*signal);
    if (exitCode > 0 && otherExitCode)
        return Tr::tr("The job ended with exit code %1 or %2").arg(*exitCode).arg(*otherExitCode);
    return exitCode > 0 ? Tr::tr("The job ended with exit code %1").arg(*exitCode) : Tr::tr("The job failed");
}

QString Ending::explanation() const
{
    if (exitCode > 0 && otherExitCode)
        return Tr::tr("Accounting in this version of Slurm does not tell the two apart.");
    return signal > 0 ? signalMeaning(*signal) : exitCodeMeaning(exitCode.value_or(0));
}

} // namespace outrigger::diagnosis
