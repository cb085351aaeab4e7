#include "script/access.h"

#include "core/tr.h"
#include "script/edits.h"

namespace outrigger::script {
namespace {

bool isBarred(const QString& name, const QStringList& allowed, const QStringList& denied)
{
    return allowed.isEmpty() ? denied.contains(name) : !allowed.contains(name, Qt::CaseInsensitive);
}

bool admitsQos(const QString& qos, const slurm::Association& association, const slurm::Partition& partition,
               const slurm::Facts& facts)
{
    // Without a default, Slurm takes the account's only QOS, or else "normal".
    const QString used = !qos.isEmpty()                      ? qos
                         : !association.defaultQos.isEmpty() ? association.defaultQos
                         : association.qos.size() == 1       ? association.qos.first()
                                                             : u"normal"_s;
    // A site's plugin may choose the QOS, and one of a list is enough.
    if ((qos.isEmpty() && facts.rewritesJobs) || qos.contains(u','))
        return true;
    return !isBarred(used, partition.allowedQos, partition.deniedQos)
           && !(facts.enforcesQos && isBarred(used, association.qos, {}));
}

} // namespace

Access Access::of(const Request& request)
{
    return {QString::fromUtf8(request.account), QString::fromUtf8(request.qos)};
}

std::optional<Access> admittedAccess(const Access& wanted, const slurm::Partition& partition, const slurm::Facts& facts)
{
    const auto isWanted = [&](const slurm::Association& each) {
        return wanted.account.isEmpty() ? each.isDefault
                                        : each.account.compare(wanted.account, Qt::CaseInsensitive) == 0;
    };
    QList<slurm::Association> own = facts.associations;
    std::ranges::stable_partition(own, isWanted);
    for (const slurm::Association& each : std::as_const(own)) {
        if ((!each.partition.isEmpty() && each.partition != partition.name)
            || isBarred(each.account, partition.allowedAccounts, partition.deniedAccounts))
            continue;
        for (const QString& qos : QStringList{wanted.qos, QString()} + each.qos) {
            if (admitsQos(qos, each, partition, facts))
                return Access{isWanted(each) ? wanted.account : each.account, qos};
        }
    }
    return own.isEmpty() ? std::optional(wanted) : std::nullopt;
}

QByteArray withAdmittedAccess(const QByteArray& text, const slurm::Facts& facts, int part)
{
    const Request request = Request::of(Script(text), part);
    const slurm::Partition* partition = facts.partition(QString::fromUtf8(request.partitions.join(',')));
    const Access wanted = Access::of(request);
    const Access admitted = partition ? admittedAccess(wanted, *partition, facts).value_or(wanted) : wanted;
    QByteArray changed = text;
    if (admitted.account != wanted.account)
        changed = withOption(changed, "account", admitted.account.toUtf8(), part);
    if (admitted.qos != wanted.qos)
        changed = admitted.qos.isEmpty() ? withoutOption(changed, "qos", part)
                                         : withOption(changed, "qos", admitted.qos.toUtf8(), part);
    return changed;
}

} // namespace outrigger::script
