// The app's real window, which does on request what a user would, while tst_faults breaks things around it.
// Usage: fault-subject SSH_CONFIG DISK UPLOAD_SOURCE JOB ECHO_PORT PROJECT

#include "core/text.h"
#include "editing/scriptfiles.h"
#include "faults/protocol.h"
#include "files/transfer.h"
#include "gui/mainwindow.h"
#include "projects/starting.h"
#include "services/clusterservices.h"
#include "support/await.h"
#include "support/paths.h"
#include "support/peers.h"
#include "tunnels/locators.h"

#include <QApplication>
#include <QSocketNotifier>

#include <unistd.h>

using namespace outrigger;
using namespace outrigger::test;

namespace {

void say(const QByteArray& line)
{
    std::printf("%s\n", line.simplified().constData());
    std::fflush(stdout);
}

Result<> echoThrough(quint16 port)
{
    Peer peer = Peer::to(port);
    for (int round = 0; round < 40; ++round) {
        const QByteArray sent = randomWord(64).repeated(1000);
        const QByteArray echoed = peer.write(sent) ? peer.read(sent.size()) : QByteArray();
        if (!sent.startsWith(echoed))
            say("wrong The tunnel changed what it carried");
        if (echoed != sent)
            return Error("The tunnel's connection ended");
    }
    return success();
}

class User : public QObject
{
public:
    User(gui::MainWindow& window, const QStringList& arguments)
        : m_window(window)
        , m_clusters(window.context().clusters())
        , m_cluster(m_clusters.all().first())
        , m_disk(arguments[2].toUtf8())
        , m_uploadSource(arguments[3].toUtf8())
        , m_project(arguments[6])
        , m_drafts(m_clusters.store())
        , m_draft(await(m_drafts.load()).valueOr({}).value(0, {.id = "first"}))
        , m_tunnel(m_cluster, {arguments[4], tunnels::portLocator(m_cluster, {}, arguments[5].toUShort(), false)})
    {
        if (!m_tunnel.listen(0))
            qFatal("The tunnel has no port");
        connect(&m_cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, &User::checkQueue);
        connect(&m_cluster->connection(), &cluster::Connection::stateChanged, this, [this] {
            if (!m_cluster->connection().isConnected())
                say("offline");
        });
    }

    Task<> obey(QByteArray activity, int number)
    {
        const Result<> result = co_await guard(this, perform(activity, number));
        const bool isUnknown =
            !result && (activity == "submit" || activity == "run") && result.error().kind == Error::Kind::TimedOut;
        const QByteArray word = result ? "ok" : isUnknown ? "unknown" : "failed";
        say(word + ' ' + activity + ' ' + QByteArray::number(number) + ' '
            + (result ? QByteArray() : result.error().text().toUtf8()));
    }

private:
    Task<Result<>> perform(const QByteArray& activity, int number)
    {
        const QByteArray script = scriptOfVersion(number);
        m_draft.text = script;
        if (activity == "submit")
            return submit(number);
        if (activity == "run")
            return run(number);
        if (activity == "draft")
            return m_drafts.save(m_draft);
        if (activity == "save-here")
            return editing::writeScript(&m_clusters, {m_disk + "/saved.sh"}, script, cluster::Expectation::anything());
        if (activity == "save-there")
            return editing::writeScript(&m_clusters, {"saved.sh", m_cluster->id()}, script,
                                        cluster::Expectation::anything());
        if (activity == "upload")
            return transfer(files::Direction::Upload, m_uploadSource, "uploaded");
        if (activity == "download")
            return transfer(files::Direction::Download, "dataset", m_disk + "/downloaded");
        if (activity == "tunnel")
            return tunnel();
        if (activity == "check")
            return series();
        if (activity == "settle")
            return settle();
        return m_cluster->jobs().refresh();
    }

    Task<Result<>> submit(int number)
    {
        const cluster::Submission job{"#!/bin/bash\n#SBATCH --hold\ntrue\n", "steady-" + QByteArray::number(number)};
        const Result<slurm::GroupId> id = co_await m_cluster->submitter().submit(job);
        co_return id ? success() : id.error();
    }

    /// Each run changes a file that needs several pieces, and a small one that tells which run it is.
    Task<Result<>> run(int number)
    {
        const QString& folder = m_project;
        writeFile(folder + "/version", QByteArray::number(number));
        writeFile(folder + "/large", scriptOfVersion(number).repeated(number % 3 == 0 ? 80 : 1));
        writeFile(folder + "/job.sh",
                  "#!/bin/bash\n#SBATCH --hold -J steady-" + QByteArray::number(number) + "\ntrue\n");
        const projects::RunRequest request{projects::resolvedFolder(folder), "job.sh"};
        const auto started = co_await projects::startRun(m_window.context().servicesOf(m_cluster).runs(), request);
        co_return started ? success() : started.error();
    }

    Task<Result<>> transfer(files::Direction direction, QByteArray source, QByteArray target)
    {
        files::Transfer copy(m_cluster, direction, {source}, target);
        co_await copy.run();
        if (copy.state() != files::Transfer::State::Done)
            co_return copy.problem();
        co_return copy.leftOut().isEmpty() ? success() : Error(copy.leftOut().first());
    }

    /// On a thread of its own, since it blocks for as long as the tunnel is away.
    Task<Result<>> tunnel()
    {
        const Pending<Result<>> echoed;
        std::thread([echoed, port = m_tunnel.localPort()] { echoed.resolve(echoThrough(port)); }).detach();
        co_return co_await echoed;
    }

    health::CheckRunner& runner() const { return m_window.context().servicesOf(m_cluster).checks(); }

    Task<Result<>> series()
    {
        const Result<health::Site> site = co_await health::readSite(m_cluster);
        if (!site)
            co_return site.error();
        const health::CheckRequest request{
            .nodes = {"nid002002", "nid002003"}, .level = health::Level::Environment, .gpus = 1};
        const Result<health::CheckPlan> plan = health::planChecks(request, *site);
        if (!plan)
            co_return plan.error();
        const Result<QString> name = co_await runner().start(*plan);
        if (!name)
            co_return name.error();
        while (runner().progress().isRunning())
            co_await delay(200ms);
        const Result<QList<health::NodeCheck>> checks = co_await runner().ledger().ofSeries(*name);
        if (!checks)
            co_return checks.error();
        for (const health::NodeCheck& check : *checks) {
            if (check.report.verdict != health::Verdict::NoFaultFound)
                co_return Error(check.job.node + ": " + check.problem + check.messages);
        }
        co_return success();
    }

    Task<Result<>> settle()
    {
        const Result<> read = co_await m_cluster->jobs().refresh();
        co_return runner().progress().isRunning() ? Error("A check is under way", runner().progress().holdUp) : read;
    }

    /// Jobs named so never end.
    void checkQueue() const
    {
        for (const cluster::JobGroup& group : m_cluster->jobs().snapshot()->mine) {
            if (group.first().name.startsWith("steady") && !group.isActive())
                say("wrong " + group.first().name + " is shown as " + group.first().state.toUtf8());
        }
    }

    gui::MainWindow& m_window;
    cluster::ClusterList& m_clusters;
    cluster::ClusterPtr m_cluster;
    QByteArray m_disk;
    QByteArray m_uploadSource;
    QString m_project;
    editing::DraftKeeper m_drafts;
    editing::Draft m_draft;
    tunnels::Tunnel m_tunnel;
};

} // namespace

int main(int argc, char** argv)
{
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    gui::MainWindow window(Folders::from(arguments[2]), arguments[1]);
    window.show();
    window.panes().complete();
    if (!eventually([&] { return !window.context().clusters().all().isEmpty(); }))
        qFatal("The saved cluster was not loaded");
    User user(window, arguments);

    QSocketNotifier input(STDIN_FILENO, QSocketNotifier::Read);
    QObject::connect(&input, &QSocketNotifier::activated, [&] {
        std::array<char, 4096> bytes{};
        const ssize_t size = read(STDIN_FILENO, bytes.data(), bytes.size());
        if (size <= 0)
            return QApplication::quit();
        for (const QByteArray& line : QByteArray(bytes.data(), size).trimmed().split('\n'))
            user.obey(line.split(' ').first(), line.split(' ').last().toInt());
    });
    say("ready");
    return QApplication::exec();
}
