#include "health/probefiles.h"

#include "core/text.h"
#include "core/tr.h"
#include "ssh/plainshell.h"

#include <QCryptographicHash>
#include <QDir>

namespace outrigger::health {
namespace {

const QByteArray& probeBundle()
{
    static const QByteArray bundle = [] {
        QMap<QString, QByteArray> contents{{"plain.sh", ssh::plainShellLines()}};
        for (const QString& name : QDir(":/probe").entryList(QDir::Files))
            contents.insert(name, resource("probe/" + name));
        QByteArray files;
        for (const QString& name : contents.keys())
            files += name.toUtf8() + '\0' + contents[name] + '\0';
        return QByteArray(files + "END" + '\0');
    }();
    return bundle;
}

const QByteArray& probeVersion()
{
    static const QByteArray version =
        QCryptographicHash::hash(probeBundle(), QCryptographicHash::Sha256).toHex().left(12);
    return version;
}

} // namespace

QByteArray probeFolder(const QByteArray& stateFolder)
{
    return stateFolder + "/probe/source-" + probeVersion();
}

Task<Result<>> installProbe(cluster::Connection* connection)
{
    const QString folder = displayText(connection->facts().stateFolder);
    ssh::Command command = connection->stateScript("health/checks.sh", {"install", probeVersion()});
    command.input = probeBundle();
    const Result<Output> output = co_await connection->run(command);
    if (!output)
        co_return output.error();
    if (output->exitCode != 0)
        co_return Error(Tr::tr("The probe could not be written to %1.").arg(folder),
                        Tr::tr("Free some quota there, or edit the cluster and change “Outrigger's folder”."),
                        output->complaint());
    co_return success();
}

} // namespace outrigger::health
