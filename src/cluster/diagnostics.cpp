#include "cluster/diagnostics.h"

#include "core/tr.h"

#include <QLocale>
#include <QSysInfo>

namespace outrigger::cluster {
namespace {

QString stateNameOf(Connection::State state)
{
    switch (state) {
    case Connection::State::Offline:
        return "logged out";
    case Connection::State::Connecting:
        return "connecting";
    case Connection::State::Connected:
        return "connected";
    case Connection::State::Retrying:
        return "waiting to reconnect";
    case Connection::State::NeedsLogin:
        return "waiting for a login";
    case Connection::State::Failed:
        break;
    }
    return "failed";
}

/// Lists only the programs' names, since arguments and messages hold paths.
QStringList latestFailuresIn(const Activity& activity)
{
    constexpr qsizetype mostFailures = 10;
    QStringList lines;
    for (const Activity::Entry& entry : activity.entries()) {
        if (entry.exitCode.valueOr(-1) == 0)
            continue;
        const QString outcome = entry.exitCode ? u"exit code %1"_s.arg(*entry.exitCode) : u"no answer"_s;
        lines << u"  %1 %2: %3 after %4 ms"_s.arg(entry.startedAt.toString(Qt::ISODate),
                                                  entry.command.section(u' ', 0, 0).section(u'/', -1), outcome,
                                                  QString::number(entry.milliseconds.value_or(0)));
    }
    return lines.last(std::min(lines.size(), mostFailures));
}

} // namespace

QString diagnosticsOf(const ClusterList& clusters)
{
    QStringList lines{u"Outrigger " OUTRIGGER_VERSION ", Qt %1"_s.arg(QLatin1StringView(qVersion())),
                      u"%1, %2, locale %3"_s.arg(QSysInfo::prettyProductName(), QSysInfo::currentCpuArchitecture(),
                                                 QLocale().name())};
    int number = 0;
    for (const ClusterPtr& cluster : clusters.all()) {
        const Connection& connection = cluster->connection();
        const Result<QVersionNumber>& slurm = connection.facts().slurmVersion;
        const SnapshotPtr queue = cluster->jobs().snapshot();
        lines << u"Cluster %1: %2, site %3, Slurm %4, %5 jobs known%6"_s.arg(
            QString::number(++number), stateNameOf(connection.state()), cluster->profile().id,
            slurm ? slurm->toString() : u"unknown"_s, QString::number(queue->mine.size()),
            queue->staleBecause ? u" (stale)"_s : QString());
        lines << latestFailuresIn(connection.activity());
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace outrigger::cluster
