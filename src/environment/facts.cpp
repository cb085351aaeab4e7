#include "environment/facts.h"

#include "core/text.h"

namespace outrigger::environment {

Facts::Facts(const QByteArray& output)
{
    const QByteArrayList fields = output.split('\0');
    for (qsizetype at = 0; at + 5 < fields.size(); at += 5) {
        // A module or a container may have printed something before the fact's name.
        const QByteArray name = fields[at].mid(fields[at].lastIndexOf('\n') + 1);
        m_facts[name].append({fields[at + 1], fields[at + 2], fields[at + 3], fields[at + 4]});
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
