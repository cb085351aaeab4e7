#include "cluster/clusterlist.h"
#include "support/await.h"
#include "support/lab.h"
#include "support/paths.h"
#include "support/peers.h"
#include "tunnels/forwardlist.h"
#include "tunnels/locators.h"

#include <QCryptographicHash>
#include <QProcess>
#include <QRandomGenerator>

#include <latch>

using namespace outrigger;
using namespace outrigger::test;
using namespace outrigger::tunnels;
using namespace Qt::StringLiterals;
using State = Tunnel::State;

namespace {

QByteArray noise(int seed, qint64 size)
{
    QList<quint32> words(size / 4);
    QRandomGenerator(seed).fillRange(words.data(), words.size());
    return {reinterpret_cast<const char*>(words.constData()), size};
}

/// A seeded stream of any length, in pieces of uneven size. Gives its checksum, or nothing if writing failed.
QByteArray sendStream(const Peer& peer, int seed, qint64 size, std::atomic<qint64>* progress = nullptr)
{
    static const QByteArray pool = noise(1, MiB);
    QRandomGenerator random(seed);
    QCryptographicHash hash(QCryptographicHash::Md5);
    while (size > 0) {
        const QByteArrayView piece =
            QByteArrayView(pool).sliced(random.bounded(900'000), std::min<qint64>(size, random.bounded(1, 100'000)));
        if (!peer.write(piece))
            return {};
        hash.addData(piece);
        size -= piece.size();
        if (progress)
            *progress += piece.size();
    }
    return hash.result();
}

/// The checksum of everything up to the peer's close.
QByteArray receiveStream(Peer& peer)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (QByteArrayView part; !(part = peer.readSome()).isEmpty();)
        hash.addData(part);
    return peer.wasCut() ? "cut" : hash.result();
}

qint64 memoryFigure(const QByteArray& name)
{
    const QByteArray status = readFile("/proc/self/status");
    return status.mid(status.indexOf(name) + name.size() + 1).simplified().split(' ').first().toLongLong() * KiB;
}

bool echoes(quint16 port)
{
    QByteArray answer;
    runBeside([&] {
        Peer peer = Peer::to(port);
        peer.write("hello");
        answer = peer.read(5);
    });
    return answer == "hello";
}

quint16 unusedPort()
{
    return PeerServer(echo).port();
}

/// What each end of one connection sent and received.
struct Exchange
{
    QByteArray sentUp, receivedUp, sentDown, receivedDown;
};

} // namespace

class TunnelsTest : public QObject
{
    Q_OBJECT

    Lab m_lab{{"--only", "amd"}};
    QTemporaryDir m_data;
    std::unique_ptr<cluster::ClusterList> m_clusters;
    cluster::ClusterPtr m_amd;
    QString m_job;

    cluster::ClusterPtr logIn(const QString& host)
    {
        cluster::ClusterPtr cluster = *await(m_clusters->resolve(host));
        if (!await(cluster->connection().logIn(cluster::Connection::Prompts::Never)))
            qFatal("Could not log in to %s", qPrintable(host));
        cluster->watch();
        return cluster;
    }

    bool refreshUntil(const std::function<bool()>& condition)
    {
        for (const QDeadlineTimer deadline(patience); !condition() && !deadline.hasExpired();) {
            std::ignore = await(m_amd->jobs().refresh());
            std::ignore = QTest::qWaitFor(condition, 500);
        }
        return condition();
    }

    std::unique_ptr<Tunnel> open(quint16 port, bool isOnLoopback = false)
    {
        auto tunnel = std::make_unique<Tunnel>(m_amd, Route{m_job, portLocator(m_amd, {}, port, isOnLoopback)});
        if (!tunnel->listen(0) || !refreshUntil([&] { return tunnel->state() == State::Open; }))
            qFatal("The tunnel did not open");
        return tunnel;
    }

    QStringList cli(const QStringList& words) const
    {
        return QStringList{"--ssh-config", m_lab.sshConfig(), "--data-dir", m_data.filePath("cli"), "forward"} + words;
    }

private slots:
    void initTestCase()
    {
        m_clusters =
            std::make_unique<cluster::ClusterList>(Folders::from(m_data.path()), cluster::Access{m_lab.sshConfig()});
        VERIFY_OK(await(m_clusters->load()));
        m_job = m_lab.sbatch("lab-amd", {}, "sleep 3600");
        m_amd = logIn("lab-amd");
    }

    void carriesTwoHundredConnectionsPastStalledOnes()
    {
        constexpr int crowd = 200;
        constexpr int stalledDownload = crowd;
        constexpr int stalledUpload = crowd + 1;
        constexpr qint64 flood = 320 * MiB;
        std::vector<Exchange> exchanges(crowd + 2);
        std::latch allOpen(crowd + 1);
        std::latch released(1);
        std::atomic<qint64> floodedDown = 0;
        std::atomic<qint64> floodedUp = 0;
        std::atomic<int> served = 0;
        const auto sizeOf = [](int seed) { return qint64(QRandomGenerator(seed).bounded(1'000'000)); };

        // By turns: the client closes before the server sends, the server before the client sends, or both send at
        // once.
        const auto play = [&](Peer& peer, int index, bool isClient) {
            Exchange& exchange = exchanges[index];
            const auto send = [&] {
                const bool floods = index == (isClient ? stalledUpload : stalledDownload);
                const int seed = index * 2 + int(isClient);
                (isClient ? exchange.sentUp : exchange.sentDown) = sendStream(peer, seed, floods ? flood : sizeOf(seed),
                                                                              !floods    ? nullptr
                                                                              : isClient ? &floodedUp
                                                                                         : &floodedDown);
                peer.closeWriting();
            };
            std::jthread sending;
            if (index % 3 == 2 || index >= crowd)
                sending = std::jthread(send);
            else if (index % 3 == int(isClient))
                send();
            if (index == (isClient ? stalledDownload : stalledUpload))
                released.wait();
            (isClient ? exchange.receivedDown : exchange.receivedUp) = receiveStream(peer);
            if (index < crowd && index % 3 == int(!isClient))
                send();
        };
        const PeerServer server([&](Peer& peer) {
            play(peer, peer.read(4).toInt(), false);
            ++served;
        });
        const auto tunnel = open(server.port());
        const qint64 memoryBefore = memoryFigure("VmRSS");

        std::vector<std::jthread> clients;
        std::atomic<int> finished = 0;
        for (int index = crowd + 1; index >= 0; --index) {
            clients.emplace_back([&, index, port = tunnel->localPort()] {
                Peer peer = Peer::to(port);
                peer.write(QByteArray::number(index).rightJustified(4, '0'));
                if (index < crowd)
                    allOpen.arrive_and_wait();
                play(peer, index, true);
                ++finished;
            });
        }
        const bool wereAllOpen = QTest::qWaitFor([&] { return tunnel->traffic().connections == crowd + 2; }, patience);
        allOpen.count_down();
        int refreshes = 0;
        bool didQueueRefresh = true;
        for (const QDeadlineTimer deadline(patience); finished < crowd && !deadline.hasExpired(); ++refreshes)
            didQueueRefresh = await(m_amd->jobs().refresh()).ok() && didQueueRefresh;
        const int finishedDuringStall = finished;
        // The floods have stopped once a second passes without progress.
        for (qint64 before = -1; std::exchange(before, floodedDown + floodedUp) != floodedDown + floodedUp;)
            QTest::qWait(1000);
        const qint64 mostInFlight = std::max<qint64>(floodedDown, floodedUp);
        released.count_down();
        runBeside([&] { clients.clear(); });
        EVENTUALLY_EQUAL(served.load(), crowd + 2);

        QVERIFY(wereAllOpen);
        QCOMPARE(finishedDuringStall, crowd);
        QVERIFY(didQueueRefresh && refreshes > 0);
        QCOMPARE_LT(mostInFlight, 48 * MiB);
        for (const Exchange& exchange : exchanges) {
            QCOMPARE(exchange.sentUp.size(), 16);
            QCOMPARE(exchange.receivedUp, exchange.sentUp);
            QCOMPARE(exchange.receivedDown, exchange.sentDown);
        }
        qint64 down = flood + sizeOf(stalledUpload * 2);
        for (int index = 0; index < crowd; ++index)
            down += sizeOf(index * 2);
        QCOMPARE(tunnel->traffic().received.load(), down);
        EVENTUALLY_EQUAL(tunnel->traffic().connections.load(), 0);
        const qint64 growth = memoryFigure("VmHWM") - memoryBefore;
        qInfo("A stalled reader held back its sender after %lld MiB; peak memory grew by %lld MiB", mostInFlight / MiB,
              growth / MiB);
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
        QCOMPARE_LT(growth, flood);
#endif
    }

    void endsAConnectionWhoseOtherEndVanished()
    {
        const PeerServer hangsUp([](Peer& peer) { peer.read(1); });
        const auto upward = open(hangsUp.port());
        QByteArray sent;
        runBeside([&] { sent = sendStream(Peer::to(upward->localPort()), 1, 8 * GiB); });
        QVERIFY(sent.isEmpty());
        EVENTUALLY_EQUAL(upward->traffic().connections.load(), 0);

        std::atomic<bool> wasStopped = false;
        const PeerServer floods([&](Peer& peer) { wasStopped = sendStream(peer, 1, 8 * GiB).isEmpty(); });
        const auto downward = open(floods.port());
        runBeside([&] { Peer::to(downward->localPort()).read(MiB); });
        EVENTUALLY(wasStopped);
        EVENTUALLY_EQUAL(downward->traffic().connections.load(), 0);
    }

    void listensOnLoopbackOnly()
    {
        const auto tunnel = open(unusedPort());
        const QStringList filter{"-Hltn", u"sport = :%1"_s.arg(tunnel->localPort())};
        const QByteArray listeners = await(runLocal("ss", filter))->out;
        QCOMPARE(listeners.count('\n'), 1);
        QVERIFY2(listeners.contains(" 127.0.0.1:"), listeners);
    }

    void givesEachFailureItsOwnMessage()
    {
        const quint16 port = unusedPort();
        const auto refused = open(port);
        QVERIFY(!echoes(refused->localPort()));
        EVENTUALLY(refused->problem());
        QVERIFY(refused->problem()->cause.contains(u"could not connect to 127.0.0.1, port %1"_s.arg(port)));
        auto late = std::make_unique<PeerServer>(echo, port);
        QVERIFY(echoes(refused->localPort()));
        QVERIFY(!refused->problem());

        auto squatter = std::make_unique<PeerServer>(echo);
        const quint16 taken = squatter->port();
        Tunnel blocked(m_amd, {m_job, portLocator(m_amd, {}, port, false)});
        QVERIFY(blocked.listen(taken).error().cause.contains("is taken"));
        EVENTUALLY(blocked.lacksLocalPort());
        squatter.reset();
        EVENTUALLY_EQUAL(blocked.state(), State::Open);
        QCOMPARE(blocked.localPort(), taken);

        const cluster::ClusterPtr restricted = logIn("lab-restricted");
        Tunnel forbidden(restricted, {m_job, portLocator(restricted, {}, port, false)});
        VERIFY_OK(forbidden.listen(0));
        EVENTUALLY_EQUAL(forbidden.state(), State::Failed);
        QVERIFY(forbidden.problem()->cause.contains("does not allow port forwarding"));
        restricted->connection().logOut();
    }

    void reachesANodesLoopbackByASecondHop()
    {
        // A connection keeps its logins to nodes for a while.
        m_amd->connection().logOut();
        m_amd = logIn("lab-amd");
        const auto logins = [this] { return readFile(m_lab.path("logs/sshd-amd.log")).count("Accepted publickey"); };
        const PeerServer server(echo);
        const auto tunnel = open(server.port(), true);
        const qsizetype before = logins();
        for (int count = 0; count < 3; ++count)
            QVERIFY(echoes(tunnel->localPort()));
        QCOMPARE(logins(), before + 1);
        QVERIFY(readFile(m_lab.path("known_hosts")).contains(mainNodeOf(*tunnel->job()).toUtf8()));
    }

    void healsOnTheSamePortAfterLookingAgain()
    {
        const PeerServer server(echo);
        int located = 0;
        const auto locate = [&, find = portLocator(m_amd, {}, server.port(), true)](const slurm::Job& job) {
            ++located;
            return find(job);
        };
        Tunnel tunnel(m_amd, {m_job, locate, true});
        VERIFY_OK(tunnel.listen(0));
        const quint16 port = tunnel.localPort();
        Peer before = Peer::to(port);
        EVENTUALLY_EQUAL(tunnel.traffic().connections.load(), 1);

        const int locatedBefore = located;
        m_lab.control("stop", "sshd");
        EVENTUALLY_EQUAL(tunnel.state(), State::Reconnecting);
        QVERIFY(before.readSome().isEmpty() && before.wasCut());
        // One who comes during the outage is served afterwards.
        Peer during = Peer::to(port);
        during.write("hello");
        m_lab.control("start", "sshd");
        QByteArray answer;
        runBeside([&] { answer = during.read(5); });
        QCOMPARE(answer, "hello");
        QCOMPARE_GT(located, locatedBefore);
        QCOMPARE(tunnel.localPort(), port);
    }

    void neverLeadsToAStrangerAfterAnOutage()
    {
        const QString job = m_lab.sbatch("lab-amd", {}, "sleep 600");
        auto ours = std::make_unique<PeerServer>(echo);
        const quint16 remotePort = ours->port();
        Tunnel tunnel(m_amd, {job, portLocator(m_amd, {}, remotePort, false), true});
        VERIFY_OK(tunnel.listen(0));
        QVERIFY(refreshUntil([&] { return tunnel.state() == State::Open; }));
        QVERIFY(echoes(tunnel.localPort()));

        m_amd->connection().logOut();
        QCOMPARE(m_lab.run("lab-amd", "scancel " + job.toUtf8()).exitCode, 0);
        ours.reset();
        const PeerServer stranger(echo, remotePort);
        Peer browser = Peer::to(tunnel.localPort());
        QVERIFY(browser.write("token"));
        VERIFY_OK(await(m_amd->connection().logIn(cluster::Connection::Prompts::Never)));
        QVERIFY(refreshUntil([&] { return tunnel.state() == State::Closed; }));
        QVERIFY(browser.readSome().isEmpty());
        QCOMPARE(stranger.accepted(), 0);
        QVERIFY(!Peer::to(tunnel.localPort()).isConnected());
    }

    void followsARequeueAndARestart()
    {
        const QString job = m_lab.sbatch("lab-amd", {"--requeue"}, "sleep 600");
        const PeerServer server(echo);
        auto list = std::make_unique<ForwardList>(m_amd);
        const Result<Forward*> added = list->add({job, server.port()});
        VERIFY_OK(added);
        QVERIFY(list->add({job, server.port()}).error().cause.contains("already forwarded"));
        const quint16 port = (*added)->localPort();
        QVERIFY(refreshUntil([&] { return (*added)->state() == State::Open; }));

        list = std::make_unique<ForwardList>(m_amd);
        list->load();
        EVENTUALLY_EQUAL(list->all().size(), 1);
        const Forward* forward = list->all().first();
        Peer before = Peer::to(port);
        EVENTUALLY_EQUAL(forward->traffic().connections.load(), 1);

        const QString firstNode = mainNodeOf(*forward->job());
        const QString move = u"scontrol requeuehold %1"_s.arg(job);
        QCOMPARE(m_lab.run("lab-amd", move.toUtf8()).exitCode, 0);
        QVERIFY(refreshUntil([&] { return forward->job()->state == "PENDING"; }));
        QCOMPARE(forward->state(), State::Waiting);
        QVERIFY(before.readSome().isEmpty());
        const QString release = u"scontrol update job=%1 ExcNodeList=%2 && scontrol release %1"_s.arg(job, firstNode);
        QCOMPARE(m_lab.run("lab-amd", release.toUtf8()).exitCode, 0);
        QVERIFY(refreshUntil([&] { return forward->state() == State::Open; }));
        QVERIFY(mainNodeOf(*forward->job()) != firstNode);
        QVERIFY(echoes(port));

        VERIFY_OK(await(m_amd->jobs().act(slurm::Action::Cancel, {job})));
        QVERIFY(refreshUntil([&] { return forward->state() == State::Closed; }));
        QVERIFY(await(loadTunnels(*m_amd))->isEmpty());
    }

    void commandLineForwards_data()
    {
        QTest::addColumn<QString>("host");
        QTest::newRow("address") << "127.0.0.1";
        QTest::newRow("a node that only Slurm knows") << "nid002001";
        QTest::newRow("job") << m_job;
    }

    void commandLineForwards()
    {
        QFETCH(QString, host);
        const PeerServer server(echo);
        QProcess process;
        const auto ending = qScopeGuard([&] {
            process.terminate();
            process.waitForFinished();
        });
        process.start(programPath("outrigger-cli"), cli({"lab-amd", u"%1:%2"_s.arg(host).arg(server.port())}));
        EVENTUALLY(process.canReadLine());
        const quint16 port = process.readLine().trimmed().toUShort();
        QVERIFY(echoes(port));
        if (host == m_job) {
            m_lab.control("cut");
            // It closes its end once it has noticed, and then has a moment to tell the tunnel.
            const QByteArray owner = "pid=" + QByteArray::number(process.processId()) + ',';
            EVENTUALLY(!await(runLocal("ss", {"-Htnp", "state", "close-wait"}))->out.contains(owner));
            QTest::qWait(200);
            QVERIFY(echoes(port));
        }
        QVERIFY(process.readAllStandardError().contains("has no password"));
    }

    void commandLineRefuses()
    {
        const PeerServer squatter(echo);
        const QString target = u"127.0.0.1:%1"_s.arg(squatter.port());
        const QList<std::tuple<QStringList, int, QByteArray>> cases{
            {{"lab-amd", "nid002000"}, 2, "is not HOST:PORT"},
            {{"lab-amd", "nid002000:70000"}, 2, "is not HOST:PORT"},
            {{"lab-amd", target, "--local-port", "x"}, 2, "--local-port"},
            {{"lab-amd", target, "--local-port", QString::number(squatter.port())}, 3, "is taken"},
            {{"lab-amd", "99999:6006"}, 3, "no waiting or running job"},
            {{"lab-restricted", target}, 3, "does not allow port forwarding"}};
        for (const auto& [words, status, message] : cases) {
            const Output output = *await(runLocal(programPath("outrigger-cli"), cli(words), {}, 90s));
            QVERIFY2(output.err.contains(message), output.err);
            QCOMPARE(output.exitCode, status);
            QCOMPARE(output.out, "");
        }
    }
};

QTEST_GUILESS_MAIN(TunnelsTest)
#include "tst_tunnels.moc"
