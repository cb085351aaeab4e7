#include "notebooks/server.h"

#include "core/hostlist.h"
#include "core/text.h"
#include "core/tr.h"
#include "logs/logfinder.h"
#include "notebooks/recipe.h"
#include "slurm/logpath.h"
#include "tunnels/locators.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrlQuery>

namespace outrigger::notebooks {
namespace {

constexpr int linesPerAnnouncement = 3;

bool isSendable(const Server& server)
{
    static const QRegularExpression visible(R"(\A[!-~]*\z)");
    return server.port != 0 && server.basePath.startsWith(u'/') && server.basePath.endsWith(u'/')
           && QString::fromLatin1(server.token).contains(visible);
}

bool namesLoopback(const QUrl& url)
{
    return url.host() == "localhost" || url.host() == "127.0.0.1" || url.host() == "::1";
}

QList<QUrl> lastAnnouncedUrls(const QByteArray& lines)
{
    static const QRegularExpression ending(R"(Shutting down (\d+ (kernel|extension)|on /api)|CANCELLED AT)");
    static const QRegularExpression address(R"((?:\A|\s)(https?://\S+:\d+/\S*))");
    QList<QUrl> urls;
    int linesLeft = 0;
    for (const QString& line : withoutEscapes(QString::fromUtf8(lines)).split(u'\n')) {
        const bool begins = line.contains("is running at:");
        if (begins || line.contains(ending)) {
            urls.clear();
            linesLeft = begins ? linesPerAnnouncement + 1 : 0;
        }
        if (const QUrl url(address.match(line).captured(1)); linesLeft-- > 0 && url.port() > 0)
            urls.append(url);
    }
    return urls;
}

} // namespace

Result<Server> readRuntime(const QByteArray& output, const slurm::Job& job)
{
    const ScriptReply reply(output, 2);
    QHash<QString, QString> where;
    for (const QString& line : QString::fromUtf8(reply.fields.value(0)).split(u'\n'))
        where.insert(line.section(u'=', 0, 0), line.section(u'=', 1));
    // A file from an earlier attempt of the job says nothing about who holds that port now.
    if (where.value("run") != QString::number(job.restarts) || where.value("node") != tunnels::mainNodeOf(job))
        return Error();
    if (where.contains("ended"))
        return Error(Error::Kind::Cancelled, Tr::tr("Jupyter has ended."));

    const QJsonObject runtime = QJsonDocument::fromJson(reply.fields.value(1)).object();
    const int port = runtime["port"].toInt();
    const bool isOfFirstRelease = where.contains("address");
    Server server{where.value("node"),
                  where.value(isOfFirstRelease ? u"address"_s : u"host"_s),
                  quint16(port == quint16(port) ? port : 0),
                  where.value("route") == "hop",
                  runtime["base_url"].toString(),
                  runtime["token"].toString().toUtf8(),
                  where.value("foreign")};
    if (!isSendable(server) || server.address.isEmpty())
        return Error();
    if (isOfFirstRelease)
        return server;

    if (!runtime["secure"].toBool() || runtime["hostname"].toString() != where.value("listen"))
        return Error(Error::Kind::Refused,
                     Tr::tr("This Jupyter ignored its address or its encryption, so nothing was sent to it."),
                     Tr::tr("Stop this notebook. If Jupyter is started by a wrapper, choose an environment that has "
                            "Jupyter itself."));
    server.certificate = reply.rest;
    if (!server.certificate.endsWith("-----END CERTIFICATE-----\n"))
        return Error();
    return server;
}

Result<Server> readAnnouncement(const QByteArray& lines, const slurm::Job& job)
{
    const QList<QUrl> urls = lastAnnouncedUrls(lines);
    const Error absent(
        Error::Kind::NotFound, Tr::tr("The log of job %1 shows no running Jupyter.").arg(job.id),
        Tr::tr("If it is still starting, wait. If its output goes elsewhere, forward its port instead."));
    if (urls.isEmpty())
        return absent;
    const QUrl& url = urls.first();
    if (url.scheme() == "https")
        return Error(Error::Kind::Refused, Tr::tr("The Jupyter in job %1 uses HTTPS.").arg(job.id),
                     Tr::tr("Forward its port, %1, instead.").arg(url.port()));

    // Only a node of this very job is ever connected to, whatever the log says.
    const QString named = url.host().section(u'.', 0, 0);
    const bool isJobsNode = expandHostList(job.nodeList).valueOr({}).contains(named);
    static const QRegularExpression page(R"((?<=/)(lab|tree)\z)");
    Server server{isJobsNode ? named : tunnels::mainNodeOf(job),
                  {},
                  quint16(url.port()),
                  std::ranges::all_of(urls, namesLoopback),
                  url.path().remove(page),
                  QUrlQuery(url).queryItemValue("token", QUrl::FullyDecoded).toUtf8()};
    if (server.token == "...")
        server.token.clear();
    if (!isSendable(server))
        return absent;
    return server;
}

QByteArray runtimeFolderOf(const slurm::Job& job)
{
    // The folder is found from the log's path, which works even if another computer used another state folder.
    const QByteArray log = slurm::logPath(job, slurm::Stream::Output);
    return job.isNotebook() && log.endsWith(".log") ? log.chopped(4) : QByteArray();
}

Task<Result<Server>> findServer(cluster::ClusterPtr cluster, slurm::Job job)
{
    QByteArrayList logs;
    for (int stream = 0; stream <= int(slurm::Stream::Errors); ++stream) {
        const Result<logs::LogLocation> found = co_await logs::findLog(cluster, job, slurm::Stream(stream));
        if (!found)
            co_return found.error();
        logs.append(found->path.isEmpty() ? slurm::logPath(job, slurm::Stream(stream)) : found->path);
    }
    if (logs.first().isEmpty())
        co_return Error(Error::Kind::Refused, Tr::tr("Job %1 has no log in which to find Jupyter.").arg(job.id),
                        Tr::tr("Forward Jupyter's port instead."));
    if (logs.first() == logs.last())
        logs.removeLast();

    const QByteArray folder = runtimeFolderOf(job);
    const bool isOurs = !folder.isEmpty();
    const QByteArrayList arguments = isOurs ? QByteArrayList{folder} : logs;
    const auto command = ssh::Command::script(isOurs ? u"notebooks/locate.sh"_s : u"notebooks/scanlog.sh"_s, arguments,
                                              ssh::Command::Lane::Slow);
    const Result<Output> output = co_await cluster->connection().run(command);
    if (!output)
        co_return Error(output.error().cause, output.error().advice, output.error().detail);
    if (isOurs)
        co_return readRuntime(output->out, job);

    Result<Server> server = readAnnouncement(output->out, job);
    // If the site allows no SSH to nodes, the node's address is the only route to try.
    if (server && !cluster->profile().sshToNodes)
        server->isOnLoopback = false;
    co_return server;
}

QString withoutTokens(QString text)
{
    static const QRegularExpression token(R"((token=)[^\s&]+)");
    return text.replace(token, "\\1...");
}

} // namespace outrigger::notebooks
