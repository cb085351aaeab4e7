#include "health/faultledger.h"

#include "cluster/jobcolumns.h"

namespace outrigger::health {
namespace {

/// GPUs without an identity cannot be told apart, so one counts as passed only if all of them passed.
bool hasPassed(const NodeCheck& check, const QString& subject)
{
    const auto passes = std::ranges::count_if(check.report.gpus, [&](const GpuReport& gpu) {
        return gpu.verdict == Verdict::NoFaultFound && (subject == subjects::gpus || gpu.subject() == subject);
    });
    return !check.report.isByGuard() && passes >= (subject == subjects::gpus ? std::max(check.job.nodeGpus, 1) : 1);
}

bool showsItReplaced(const NodeCheck& check, const QString& subject)
{
    const QList<GpuReport>& gpus = check.report.gpus;
    const auto isAnother = [&](const GpuReport& gpu) {
        // The same GPU can come up at another address.
        const bool sharesUuid = !gpu.uuid.isEmpty() && subject.startsWith(subjects::gpuPrefix + gpu.uuid + u'/');
        return gpu.hasIdentity() && gpu.subject() != subject && (!sharesUuid || gpu.verdict == Verdict::NoFaultFound);
    };
    return !check.report.isByGuard() && subject != subjects::gpus && gpus.size() >= std::max(check.job.nodeGpus, 1)
           && std::ranges::all_of(gpus, isAnother);
}

std::optional<qint64> lastPassBefore(const NodeCheck& check, const QString& subject, const QList<NodeCheck>& history)
{
    std::optional<qint64> last;
    for (const NodeCheck& earlier : history) {
        if (earlier.ranAt() <= check.ranAt() && earlier.report.isEmulated == check.report.isEmulated
            && hasPassed(earlier, subject))
            last = std::max(last.value_or(0), earlier.ranAt());
    }
    return last;
}

void clearFaults(store::Database& database, qint64 cluster, const NodeCheck& check)
{
    // Results are not always read in the order in which they ran, and an emulation says nothing about hardware.
    QSqlQuery standing = database.run("SELECT id, subject FROM gpu_faults WHERE cluster = ? AND node = ? "
                                      "AND cleared_at IS NULL AND proven_at <= ? AND is_emulated >= ?",
                                      {cluster, check.job.node, check.ranAt(), check.report.isEmulated});
    QList<QVariantList> cleared;
    while (standing.next()) {
        const QString subject = standing.value(1).toString();
        if (hasPassed(check, subject) || showsItReplaced(check, subject))
            cleared.append({check.ranAt(), standing.value(0)});
    }
    database.runEach("UPDATE gpu_faults SET cleared_at = ? WHERE id = ?", cleared);
}

} // namespace

void noteFaults(store::Database& database, qint64 cluster, const NodeCheck& check, const QList<NodeCheck>& history)
{
    clearFaults(database, cluster, check);
    const QString& node = check.job.node;
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    for (const GpuReport& gpu : check.report.gpus) {
        if (gpu.verdict != Verdict::Fault)
            continue;
        const QVariant place = gpu.hasIdentity() ? cluster::toColumn(gpu.place) : QVariant();
        const QSqlQuery renewal =
            database.run("UPDATE gpu_faults SET place = coalesce(?, place), proven_at = max(proven_at, ?), "
                         "check_id = ?, noted_at = ?, is_overridden = 0 "
                         "WHERE cluster = ? AND node = ? AND subject = ? AND cleared_at IS NULL",
                         {place, check.ranAt(), check.id, now, cluster, node, gpu.subject()});
        if (renewal.numRowsAffected() > 0)
            continue;
        database.run("INSERT INTO gpu_faults (cluster, node, subject, place, node_gpus, is_emulated, clean_at, "
                     "found_at, proven_at, check_id, noted_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {cluster, node, gpu.subject(), place, check.job.nodeGpus, check.report.isEmulated,
                      cluster::toColumn(lastPassBefore(check, gpu.subject(), history)), check.ranAt(), check.ranAt(),
                      check.id, now});
    }
}

bool addGuardResult(store::Database& database, qint64 cluster, const GuardResult& result)
{
    return database
               .run("INSERT OR IGNORE INTO guard_results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    {cluster, result.name, result.badNodes, result.cause, cluster::toColumn(result.place),
                     result.detail, result.gpusChecked, result.gpus, result.isEmulated, result.isMended})
               .numRowsAffected()
           > 0;
}

KnownFaults readFaults(store::Database& database, qint64 cluster, const KnownFaults& earlier)
{
    KnownFaults known{.guardedByJob = earlier.guardedByJob, .lastGuardResult = earlier.lastGuardResult};
    QSqlQuery guarded =
        database.run("SELECT id, name, bad_nodes, cause, place, detail, gpus_checked, gpus, is_emulated, "
                     "is_mended FROM guard_results WHERE id > ? AND cluster = ? ORDER BY id",
                     {earlier.lastGuardResult, cluster});
    while (guarded.next()) {
        known.lastGuardResult = guarded.value(0).toLongLong();
        GuardResult result = GuardResult::named(guarded.value(1).toString()).value_or(GuardResult());
        int column = 2;
        const auto read = [&](auto&... values) { (cluster::fromColumn(guarded.value(column++), values), ...); };
        read(result.badNodes, result.cause, result.place, result.detail, result.gpusChecked, result.gpus,
             result.isEmulated, result.isMended);
        known.guardedByJob[result.job].append(result);
    }
    QSqlQuery faults = database.run("SELECT node, place, node_gpus, is_emulated, clean_at, found_at, cleared_at, "
                                    "noted_at, is_overridden FROM gpu_faults WHERE cluster = ? ORDER BY id",
                                    {cluster});
    while (faults.next()) {
        GpuFault& fault = known.all.emplaceBack();
        int column = 0;
        const auto read = [&](auto&... values) { (cluster::fromColumn(faults.value(column++), values), ...); };
        read(fault.node, fault.place, fault.nodeGpus, fault.isEmulated, fault.cleanAt, fault.foundAt, fault.clearedAt,
             fault.notedAt, fault.isOverridden);
    }
    QSqlQuery held = database.run("SELECT job, start_time, gpus FROM job_gpus WHERE cluster = ?", {cluster});
    while (held.next())
        known.heldByJob[held.value(0).toString()].append({held.value(1).toLongLong(), held.value(2).toString()});
    return known;
}

} // namespace outrigger::health
