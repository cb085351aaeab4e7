#include "projects/remotecall.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"

namespace outrigger::projects {

ShellValues& ShellValues::set(const QByteArray& name, const QByteArray& value)
{
    m_text += name + '=' + shellQuote(value) + '\n';
    return *this;
}

ShellValues& ShellValues::setList(const QByteArray& name, const QByteArrayList& values)
{
    m_text += name + "=(" + shellJoin(values) + ")\n";
    return *this;
}

Task<Result<Output>> callOnCluster(cluster::ClusterPtr cluster, const char* function, ShellValues values,
                                   QByteArray input)
{
    ssh::Command command = cluster->connection().stateScript("projects/folders.sh", {});
    for (const char* file : {"snapshot.sh", "send.sh", "records.sh"})
        command.text += resource("remote/projects/" + QString::fromLatin1(file));
    command.text += values.text() + function + '\n';
    // The values hold the user's arguments and code, which are not for showing or logging.
    command.summary = "projects "_ba + function;
    command.input = input;
    command.streamsInput = !input.isEmpty();
    command.deadline = 15min;
    const Result<Output> output = co_await cluster->connection().run(command);
    if (output && output->exitCode != 0)
        co_return Error(
            Tr::tr("The files of runs on %1 could not be read or written.").arg(cluster->name()),
            Tr::tr("If a quota is full, delete old runs. Otherwise fix the problem that the cluster reports."),
            QString::fromUtf8(output->err.trimmed().right(2000)));
    co_return output;
}

} // namespace outrigger::projects
