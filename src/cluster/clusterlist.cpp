#include "cluster/clusterlist.h"

#include "core/tr.h"
#include "sites/format.h"
#include "ssh/config.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace outrigger::cluster {

using store::Database;

namespace {

void writeSettings(Database& database, qint64 id, const Settings& settings)
{
    QJsonObject values;
    for (const auto& [name, value] : settings.siteValues.asKeyValueRange())
        values.insert(name, value);
    database.run(
        "UPDATE clusters SET (name, host, setup, state_folder, site, site_values, guards_jobs, transport, is_listed) "
        "= (?, ?, ?, ?, ?, ?, ?, ?, 1) WHERE id = ?",
        {settings.name, settings.host, settings.setup, settings.stateFolder, settings.site,
         QString::fromUtf8(QJsonDocument(values).toJson(QJsonDocument::Compact)), settings.guardsJobs,
         ssh::transportNames()[int(settings.transport)], id});
}

QList<std::pair<qint64, Settings>> readSettings(Database& database)
{
    QList<std::pair<qint64, Settings>> saved;
    QSqlQuery rows =
        database.run("SELECT id, name, host, setup, state_folder, site, site_values, guards_jobs, transport FROM "
                     "clusters WHERE is_listed ORDER BY id");
    while (rows.next()) {
        const auto text = [&](int column) { return rows.value(column).toString(); };
        Settings settings{text(1), text(2), text(3), text(4), text(5)};
        settings.guardsJobs = rows.value(7).toBool();
        settings.transport = ssh::Transport(std::max<qsizetype>(ssh::transportNames().indexOf(text(8)), 0));
        const QJsonObject values = QJsonDocument::fromJson(text(6).toUtf8()).object();
        for (const QString& name : values.keys())
            settings.siteValues.insert(name, values[name].toString());
        saved.append({rows.value(0).toLongLong(), settings});
    }
    return saved;
}

/// A host that the command line has used keeps its row, and so its jobs, when it is added later.
qint64 unlistedRowFor(Database& database, const QString& host)
{
    QSqlQuery row = database.run("SELECT id FROM clusters WHERE host = ? AND NOT is_listed", {host});
    if (row.next())
        return row.value(0).toLongLong();
    return database.run("INSERT INTO clusters (name, host, is_listed) VALUES (?, ?, 0)", {host, host})
        .lastInsertId()
        .toLongLong();
}

QList<std::pair<qint64, Settings>> readUnlisted(Database& database)
{
    QList<std::pair<qint64, Settings>> used;
    for (QSqlQuery rows = database.run("SELECT id, host FROM clusters WHERE NOT is_listed ORDER BY id"); rows.next();)
        used.append({rows.value(0).toLongLong(), {rows.value(1).toString(), rows.value(1).toString()}});
    return used;
}

/// One login can lead to several Slurm clusters. A bare host name must not match a cluster whose set-up picks one.
bool choosesAnotherSlurm(const Cluster& cluster)
{
    const QString setup = cluster.settings().setup + cluster.profile().setup.join(u'\n');
    return setup.contains("SLURM_CONF") || setup.contains("SLURM_CLUSTERS");
}

/// Returns the first of `known` that reaches the same account in the same way as `host`.
Task<std::optional<std::pair<qint64, Settings>>> findSameAccount(QString host, QString sshConfig,
                                                                 QList<std::pair<qint64, Settings>> known)
{
    const auto accountOf = [](const ssh::HostConfig& config) {
        return std::tuple(config.user, config.hostName.toLower(), config.port, config.proxyJump, config.proxyCommand);
    };
    if (known.isEmpty())
        co_return std::nullopt;
    const Result<ssh::HostConfig> wanted = co_await ssh::resolveHost(host, sshConfig);
    for (qsizetype index = 0; wanted && index < known.size(); ++index) {
        const Result<ssh::HostConfig> other = co_await ssh::resolveHost(known[index].second.host, sshConfig);
        if (other && accountOf(*other) == accountOf(*wanted))
            co_return known[index];
    }
    co_return std::nullopt;
}

} // namespace

ClusterList::ClusterList(Folders folders, Access access, QObject* parent)
    : QObject(parent)
    , m_folders(std::move(folders))
    , m_access(std::move(access))
    , m_sites(m_folders.config)
    , m_store(std::make_shared<store::Store>(m_folders.data))
{
    m_access.dataFolder = m_folders.data;
}

ClusterList::~ClusterList()
{
    // Unfinished coroutines may keep a cluster alive, so its login is closed here.
    for (const ClusterPtr& cluster : std::as_const(m_clusters)) {
        cluster->connection().blockSignals(true);
        cluster->connection().logOut();
    }
}

Task<Result<>> ClusterList::load()
{
    const auto saved = co_await guard(this, m_store->read(&readSettings));
    if (!saved)
        co_return saved.error();
    if (!m_clusters.isEmpty())
        m_sites = sites::Catalogue(m_folders.config);
    for (const auto& [id, settings] : *saved) {
        if (const ClusterPtr known = byId(id); !known)
            emit added(ClusterPtr(m_clusters.emplaceBack(make(id, settings))));
        else if (known->settings() != settings)
            reconfigure(known, settings, profileFor(settings), Connection::Prompts::Never);
        else
            followProfile(*known);
    }
    for (const ClusterPtr& cluster : QList(m_clusters)) {
        if (std::ranges::count(*saved, cluster->id(), &std::pair<qint64, Settings>::first) == 0)
            drop(cluster);
    }
    co_return success();
}

ClusterPtr ClusterList::byId(qint64 id) const
{
    const auto found = std::ranges::find(m_clusters, id, &Cluster::id);
    return found == m_clusters.end() ? nullptr : *found;
}

ClusterPtr ClusterList::byName(const QString& name) const
{
    const auto found = std::ranges::find(m_clusters, name, &Cluster::name);
    return found == m_clusters.end() ? nullptr : *found;
}

Task<Result<ClusterPtr>> ClusterList::resolve(QString nameOrHost)
{
    if (const ClusterPtr named = byName(nameOrHost))
        co_return named;
    for (const ClusterPtr& cluster : std::as_const(m_clusters)) {
        if (cluster->settings().host == nameOrHost)
            co_return cluster;
    }

    // Another spelling of a known host must get that host's profile and avoided nodes, unless the spelling already has
    // records of its own.
    const auto unlisted = co_await guard(this, m_store->read(&readUnlisted));
    if (!unlisted)
        co_return unlisted.error();
    if (std::ranges::none_of(*unlisted, [&](const auto& used) { return used.second.host == nameOrHost; })) {
        QList<std::pair<qint64, Settings>> known;
        for (const ClusterPtr& cluster : std::as_const(m_clusters)) {
            if (!choosesAnotherSlurm(*cluster))
                known.append({cluster->id(), cluster->settings()});
        }
        known += *unlisted;
        auto same = co_await guard(this, findSameAccount(nameOrHost, m_access.sshConfig, known));
        if (same) {
            same->second.host = nameOrHost;
            co_return make(same->first, same->second);
        }
    }
    const auto findRow = [nameOrHost](Database& database) { return unlistedRowFor(database, nameOrHost); };
    const Result<qint64> id = co_await guard(this, m_store->write(findRow));
    if (!id)
        co_return id.error();
    co_return make(*id, {nameOrHost, nameOrHost});
}

Result<sites::Profile> ClusterList::profileFor(const Settings& settings) const
{
    const Result<sites::Profile> profile = m_sites.find(settings.site);
    return profile ? sites::fillIn(*profile, settings.siteValues) : profile;
}

Result<sites::Profile> ClusterList::validate(const Settings& settings, const ClusterPtr& existing) const
{
    if (settings.host.isEmpty())
        return Error(Tr::tr("The cluster has no host."), Tr::tr("Give an alias from your ssh config, or user@host."));
    if (settings.name.isEmpty())
        return Error(Tr::tr("The cluster has no name."), Tr::tr("Give it a short one."));
    if (const ClusterPtr namesake = byName(settings.name); namesake && namesake != existing)
        return Error(Tr::tr("There is already a cluster named %1.").arg(settings.name), Tr::tr("Choose another name."));
    return profileFor(settings);
}

Task<Result<ClusterPtr>> ClusterList::add(Settings settings, QPointer<Connection> tested)
{
    if (const auto valid = validate(settings); !valid)
        co_return valid.error();
    const auto insert = [settings](Database& database) {
        const qint64 id = unlistedRowFor(database, settings.host);
        writeSettings(database, id, settings);
        return id;
    };
    const Result<qint64> id = co_await guard(this, m_store->write(insert));
    if (!id)
        co_return id.error();

    const ClusterPtr cluster = m_clusters.emplaceBack(make(*id, settings));
    if (tested && tested->isConnected())
        cluster->connection().adopt(*tested);
    emit added(cluster);
    co_return cluster;
}

Task<Result<>> ClusterList::update(ClusterPtr cluster, Settings settings, QPointer<Connection> tested)
{
    const Result<sites::Profile> profile = validate(settings, cluster);
    if (!profile)
        co_return profile.error();
    const auto write = [id = cluster->id(), settings](Database& database) { writeSettings(database, id, settings); };
    const Result<> saved = co_await guard(this, m_store->write(write));
    if (saved)
        reconfigure(cluster, settings, *profile, Connection::Prompts::Allowed, tested);
    co_return saved;
}

Task<Result<>> ClusterList::useProfile(ClusterPtr cluster, sites::Profile profile)
{
    if (const Result<> installed = m_sites.install(profile); !installed)
        co_return installed;
    Settings settings = cluster->settings();
    settings.site = profile.id;
    co_return co_await update(cluster, settings);
}

void ClusterList::reconfigure(const ClusterPtr& cluster, const Settings& settings,
                              const Result<sites::Profile>& profile, Connection::Prompts prompts, Connection* tested)
{
    Connection& connection = cluster->connection();
    const bool needsLogin = cluster->configure(settings, profile);
    if (tested && tested->isConnected() && (needsLogin || !connection.isConnected()))
        connection.adopt(*tested);
    else if (needsLogin && connection.state() != Connection::State::Offline)
        connection.logIn(prompts);
    cluster->poller().follow({});
}

Task<Result<>> ClusterList::remove(ClusterPtr cluster)
{
    const auto erase = [id = cluster->id()](Database& database) {
        database.run("DELETE FROM clusters WHERE id = ?", {id});
    };
    const Result<> erased = co_await guard(this, m_store->write(erase));
    if (erased)
        drop(cluster);
    co_return erased;
}

void ClusterList::drop(const ClusterPtr& cluster)
{
    if (!m_clusters.removeOne(cluster))
        return;
    cluster->connection().logOut();
    emit removed(cluster);
}

void ClusterList::followProfile(Cluster& cluster)
{
    const Result<sites::Profile> profile = profileFor(cluster.settings());
    const std::optional<Error>& problem = cluster.profileProblem();
    const bool isAsBefore = profile ? !problem && profile->source == cluster.profile().source
                                    : problem && problem->text() == profile.error().text();
    if (isAsBefore)
        return;
    cluster.takeProfile(profile);
    announceProfileProblem(cluster);
}

void ClusterList::announceProfileProblem(const Cluster& cluster)
{
    if (const std::optional<Error> refusal = cluster.profileRefusal())
        emit profileFailed(*refusal);
}

ClusterPtr ClusterList::make(qint64 id, const Settings& settings)
{
    const auto cluster = std::make_shared<Cluster>(id, m_access, m_store);
    cluster->configure(settings, profileFor(settings));
    announceProfileProblem(*cluster);
    connect(cluster.get(), &Cluster::profileWanted, this, [this, asker = cluster.get()] {
        m_sites = sites::Catalogue(m_folders.config);
        followProfile(*asker);
    });
    return cluster;
}

} // namespace outrigger::cluster
