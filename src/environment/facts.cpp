#include "environment/facts.h"

#include "core/text.h"

namespace outrigger::environment {

Facts::Facts(const QByteArray& output)
{
    for (const QByteArrayList& fact : ScriptReply(output).records(5)) {
        // A module or a container may have printed something before the fact's name.
        m_facts[fact[0].mid(fact[0].lastIndexOf('\n') + 1)].append({fact[1], fact[2], fact[3], fact[4]});
    }
}

QByteArray factScript(const QString& name)
{
    return resource("remote/environment/facts.sh") + resource("remote/environment/" + name);
}

Task<Result<Facts>> askForFacts(cluster::ClusterPtr cluster, QString name, QByteArrayList arguments,
                                ssh::Command::Lane lane)
{
    auto command = ssh::Command::script("environment/" + name, arguments, lane);
    command.text.prepend(resource("remote/environment/facts.sh"));
    command.deadline = 8min;
    const Result<Output> output = co_await cluster->connection().run(command);
    if (!output)
        co_return output.error();
    co_return Facts(output->out);
}

} // namespace outrigger::environment
