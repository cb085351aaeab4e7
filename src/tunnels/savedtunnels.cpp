#include "tunnels/savedtunnels.h"

namespace outrigger::tunnels {

Task<Result<QList<SavedTunnel>>> loadTunnels(const cluster::Cluster& cluster)
{
    return cluster.store().read([id = cluster.id()](store::Database& database) {
        QSqlQuery rows =
            database.run("SELECT job, remote_port, is_on_loopback, local_port, first_submit_time FROM tunnels "
                         "WHERE cluster = ? ORDER BY rowid",
                         {id});
        QList<SavedTunnel> tunnels;
        while (rows.next())
            tunnels.append({rows.value(0).toString(), quint16(rows.value(1).toUInt()), rows.value(2).toBool(),
                            quint16(rows.value(3).toUInt()), rows.value(4).toLongLong()});
        return tunnels;
    });
}

Task<Result<>> saveTunnel(const cluster::Cluster& cluster, const SavedTunnel& tunnel)
{
    return cluster.store().write([id = cluster.id(), tunnel](store::Database& database) {
        database.run(
            "INSERT OR REPLACE INTO tunnels (cluster, job, remote_port, is_on_loopback, local_port, "
            "first_submit_time) VALUES (?, ?, ?, ?, ?, ?)",
            {id, tunnel.job, tunnel.remotePort, tunnel.isOnLoopback, tunnel.localPort, tunnel.firstSubmitTime});
    });
}

Task<Result<>> forgetTunnel(const cluster::Cluster& cluster, const SavedTunnel& tunnel)
{
    return cluster.store().write([id = cluster.id(), tunnel](store::Database& database) {
        database.run("DELETE FROM tunnels WHERE cluster = ? AND job = ? AND remote_port = ? "
                     "AND first_submit_time IN (0, ?)",
                     {id, tunnel.job, tunnel.remotePort, tunnel.firstSubmitTime});
    });
}

quint16 savedNotebookPort(const QList<SavedTunnel>& tunnels, const QString& job)
{
    const auto found = std::ranges::find_if(
        tunnels, [&](const SavedTunnel& tunnel) { return tunnel.isNotebook() && tunnel.job == job; });
    return found == tunnels.end() ? 0 : found->localPort;
}

} // namespace outrigger::tunnels
