#pragma once

#include "core/tr.h"
#include "services/clusterservices.h"
#include "services/servicelist.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonObject>

namespace outrigger::cli {

enum ExitStatus { Done = 0, FoundProblem = 1, WrongUsage = 2, CouldNotDo = 3 };

/// One run of a command: what was typed, and the way to the clusters.
class Invocation
{
public:
    Invocation(const QCommandLineParser& parser, QByteArrayList operands, QByteArrayList afterDashes);

    const QCommandLineParser& options() const { return m_parser; }
    bool wantsJson() const { return m_parser.isSet("json"); }
    /// Each value of an option that can be repeated.
    QByteArrayList valuesOf(const QString& option) const;
    /// The words after the command's name that are not options.
    const QStringList& operands() const { return m_operands; }
    /// The operands as raw bytes, since a file's name need not be valid text.
    const QByteArrayList& operandBytes() const { return m_operandBytes; }
    /// What follows "--", byte for byte, for a command that `takesDashes`.
    const QByteArrayList& afterDashes() const { return m_afterDashes; }
    Folders folders() const { return Folders::from(m_parser.value("data-dir")); }

    /// Call it before anything else.
    void setSharing(ssh::Sharing sharing) { m_sharing = sharing; }
    Task<Result<cluster::ClusterList*>> clusters();
    /// Finds a saved cluster, or any host that ssh knows. It does not log in.
    Task<Result<cluster::ClusterPtr>> find(QString name);
    Task<Result<cluster::ClusterPtr>> logIn(QString name);
    services::ClusterServices& servicesOf(const cluster::ClusterPtr& cluster) const
    {
        return m_services->forCluster(cluster);
    }

private:
    const QCommandLineParser& m_parser;
    QStringList m_operands;
    QByteArrayList m_operandBytes;
    QByteArrayList m_afterDashes;
    ssh::Sharing m_sharing = ssh::Sharing::Uses;
    std::unique_ptr<cluster::ClusterList> m_clusters;
    std::unique_ptr<services::ServiceList> m_services;
};

struct Command
{
    QString name;
    QString operands; ///< How the usage line shows the operands.
    QString summary;
    int fewestOperands = 0;
    int mostOperands = 0;
    QList<QCommandLineOption> options;
    Task<int> (*run)(Invocation* invocation) = nullptr;
    bool takesDashes = false;
};

inline constexpr int anyNumber = std::numeric_limits<int>::max();

} // namespace outrigger::cli
