#include "cli/clusterscommand.h"

#include "cli/output.h"

namespace outrigger::cli {
namespace {

cluster::Settings settingsFrom(const QCommandLineParser& options)
{
    cluster::Settings settings;
    settings.host = options.value("add");
    settings.name = options.isSet("name") ? options.value("name") : settings.host;
    settings.setup = options.values("setup").join(u'\n');
    settings.site = options.value("site");
    settings.transport = ssh::Transport(ssh::transportNames().indexOf(options.value("transport")));
    for (const QString& pair : options.values("set"))
        settings.siteValues.insert(pair.section(u'=', 0, 0), pair.section(u'=', 1));
    return settings;
}

Task<int> manageClusters(Invocation* invocation)
{
    const QCommandLineParser& options = invocation->options();
    if (!ssh::transportNames().contains(options.value("transport")))
        co_return failUsage(Tr::tr("--transport takes one of: %1.").arg(ssh::transportNames().join(", ")));
    const Result<cluster::ClusterList*> loaded = co_await invocation->clusters();
    if (!loaded)
        co_return fail(loaded.error());
    cluster::ClusterList& list = **loaded;

    if (options.isSet("remove")) {
        const cluster::ClusterPtr doomed = list.byName(options.value("remove"));
        if (!doomed)
            co_return fail(Error(Tr::tr("No saved cluster is named %1.").arg(options.value("remove"))));
        const Result<> removed = co_await list.remove(doomed);
        if (!removed)
            co_return fail(removed.error());
    }
    if (options.isSet("add")) {
        const Result<cluster::ClusterPtr> added = co_await list.add(settingsFrom(options));
        if (!added)
            co_return fail(added.error());
    }

    QJsonArray clusters;
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("HOST"), Tr::tr("SITE")}};
    for (const cluster::ClusterPtr& cluster : list.all()) {
        const cluster::Settings& settings = cluster->settings();
        const QString& site = settings.site.isEmpty() ? cluster->profile().id : settings.site;
        clusters.append(QJsonObject{{"name", settings.name},
                                    {"host", settings.host},
                                    {"site", site},
                                    {"setup", settings.setup},
                                    {"transport", ssh::transportNames()[int(settings.transport)]}});
        rows.append({settings.name, settings.host, site});
    }
    if (invocation->wantsJson())
        printJson(clusters);
    else
        printTable(rows);
    co_return Done;
}

} // namespace

Command clustersCommand()
{
    return {
        "clusters",
        {},
        Tr::tr("List the saved clusters, or add or remove one."),
        0,
        0,
        {QCommandLineOption("add", Tr::tr("Save a cluster with this ssh alias or host."), "HOST"),
         QCommandLineOption("name", Tr::tr("Its name; by default the host."), "NAME"),
         QCommandLineOption("setup", Tr::tr("A command to run after each login."), "COMMAND"),
         QCommandLineOption("site", Tr::tr("Its site profile."), "ID"),
         QCommandLineOption("set", Tr::tr("A value that the profile asks for."), "NAME=VALUE"),
         QCommandLineOption("transport", Tr::tr("The SSH that logs in: auto, built-in or openssh."), "NAME", "auto"),
         QCommandLineOption("remove", Tr::tr("Forget a cluster and its remembered jobs."), "NAME")},
        &manageClusters};
}

} // namespace outrigger::cli
