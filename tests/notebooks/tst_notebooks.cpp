#include "cluster/clusterlist.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "notebooks/notebooklist.h"
#include "notebooks/presets.h"
#include "notebooks/redirectfile.h"
#include "notebooks/tlskey.h"
#include "script/edits.h"
#include "script/setup.h"
#include "support/await.h"
#include "support/lab.h"
#include "support/paths.h"
#include "support/peers.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRandomGenerator>
#include <QUrlQuery>

using namespace outrigger;
using namespace outrigger::notebooks;
using namespace outrigger::test;
using namespace Qt::StringLiterals;
using Stage = Notebook::Stage;

namespace {

slurm::Job jobOn(const QString& nodes, int restarts = 0)
{
    slurm::Job job;
    job.setId("7");
    job.nodeList = nodes;
    job.restarts = restarts;
    return job;
}

QByteArray runtimeOutput()
{
    return "run=1\nnode=n1\naddress=10.0.0.1\nroute=direct\n\0{\"port\": 8890, \"base_url\": \"/\", \"token\": \"abc\"}\0"_ba;
}

QByteArray labAnnouncement()
{
    return "[I 2025-03-17 12:03:01.000 ServerApp] Jupyter Server 2.15.0 is running at:\n"
           "[I 2025-03-17 12:03:01.000 ServerApp] http://n2.example:8889/lab?token=abc\n"
           "[I 2025-03-17 12:03:01.000 ServerApp]     http://127.0.0.1:8889/lab?token=abc\n"
           "[I 2025-03-17 12:03:01.000 ServerApp] Use Control-C to stop this server and shut down all kernels.\n";
}

Task<Result<ssh::Destination>> locateAt(ssh::Destination destination, slurm::Job)
{
    co_return destination;
}

JupyterApi::Answer ask(const QUrl& url, const QString& page, bool withToken = true)
{
    JupyterApi api;
    const QByteArray token = withToken ? QUrlQuery(url).queryItemValue("token").toUtf8() : QByteArray();
    return await(api.get(url.resolved(QUrl(page)), token)).valueOr({});
}

/// Runs `code` in a new kernel as a browser would, with a cookie and an origin, and gives what came back.
QByteArray runCell(const QUrl& url, const QString& code)
{
    const QByteArray host = url.authority().toUtf8();
    const QByteArray kernels = url.path().toUtf8() + "api/kernels";
    const QByteArray headers = " HTTP/1.1\r\nHost: " + host + "\r\nOrigin: http://" + host + "\r\n";
    QByteArray said;
    const auto readUntil = [&](Peer& peer, QByteArrayView end) {
        for (QByteArrayView part; !said.contains(end) && !(part = peer.readSome()).isEmpty();)
            said += part;
    };
    const auto found = [&](const QString& pattern) {
        return QRegularExpression(pattern).match(QString::fromLatin1(said)).captured(1).toLatin1();
    };
    runBeside([&] {
        Peer starting = Peer::to(url.port());
        starting.write("POST " + kernels + '?' + url.query().toUtf8() + headers + "Content-Length: 0\r\n\r\n");
        readUntil(starting, "\"connections\"");
        const QByteArray cookie = found("Set-Cookie: (username-[^\r]*)");
        if (cookie.isEmpty() || cookie.contains("; Secure"))
            return;
        Peer channels = Peer::to(url.port());
        channels.write("GET " + kernels + '/' + found("\"id\": \"([^\"]*)") + "/channels" + headers
                       + "Cookie: " + cookie.split(';').first()
                       + "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                         "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
        said.clear();
        readUntil(channels, "\r\n\r\n");
        if (!said.startsWith("HTTP/1.1 101"))
            return;
        const QJsonObject header{
            {"msg_id", "1"}, {"msg_type", "execute_request"}, {"session", "1"}, {"version", "5.3"}};
        const QJsonObject content{{"code", code + "\nprint('the', 'end', flush=True)"}, {"silent", false}};
        const QByteArray message = QJsonDocument(QJsonObject{{"channel", "shell"},
                                                             {"header", header},
                                                             {"parent_header", QJsonObject()},
                                                             {"metadata", QJsonObject()},
                                                             {"content", content}})
                                       .toJson();
        // A mask of zeros leaves the text readable to whoever records it.
        channels.write("\x81\xfe"_ba + char(message.size() >> 8) + char(message.size()) + QByteArray(4, 0) + message);
        readUntil(channels, "the end");
    });
    return said;
}

/// Stands on the network between the login node and a node, and keeps all that passes.
class Recorder
{
public:
    explicit Recorder(quint16 target)
        : m_server([this, target](Peer& login) {
            Peer node = Peer::to(target);
            const std::jthread back([&] { pass(node, login); });
            pass(login, node);
        })
    {
    }

    quint16 port() const { return m_server.port(); }
    QByteArray bytes()
    {
        const QMutexLocker lock(&m_mutex);
        return m_bytes;
    }

private:
    void pass(Peer& from, const Peer& to)
    {
        for (QByteArrayView part; !(part = from.readSome()).isEmpty(); to.write(part)) {
            const QMutexLocker lock(&m_mutex);
            m_bytes += part;
        }
        to.closeWriting();
    }

    QMutex m_mutex;
    QByteArray m_bytes;
    PeerServer m_server;
};

/// A computer: its own store, logins and tunnels.
struct Computer
{
    Computer(const QString& sshConfig, const QString& dataFolder, const QString& host)
        : clusters(Folders::from(dataFolder), {sshConfig})
    {
        cluster = *await(clusters.resolve(host));
        if (!await(cluster->connection().logIn(cluster::Connection::Prompts::Never)))
            qFatal("Could not log in to %s", qPrintable(host));
        cluster->watch();
        list = std::make_unique<NotebookList>(cluster);
        list->load();
    }

    Notebook* start(const QByteArray& setup = {}, const QByteArray& folder = {}) const
    {
        Recipe recipe = usualRecipe({cluster->profile()});
        recipe.setup = setup;
        recipe.folder = folder;
        const Result<Notebook*> started = await(list->start(recipe));
        if (!started)
            qFatal("%s", qPrintable(started.error().text()));
        return *started;
    }

    bool refreshUntil(const std::function<bool()>& condition) const
    {
        for (const QDeadlineTimer deadline(patience); !condition() && !deadline.hasExpired();) {
            std::ignore = await(cluster->jobs().refresh());
            std::ignore = QTest::qWaitFor(condition, 700);
        }
        return condition();
    }

    bool reaches(const Notebook* notebook, Stage stage) const
    {
        if (refreshUntil([&] { return notebook->stage() == stage; }))
            return true;
        qWarning() << int(notebook->stage()) << notebook->problem().value_or(Error()).text();
        return false;
    }

    cluster::ClusterList clusters;
    cluster::ClusterPtr cluster;
    std::unique_ptr<NotebookList> list;
};

} // namespace

class NotebooksTest : public QObject
{
    Q_OBJECT

    Lab m_lab;
    QTemporaryDir m_data;
    std::unique_ptr<Computer> m_amd;
    Notebook* m_lab4 = nullptr;
    Notebook* m_classic = nullptr;
    QStringList m_handMade;

    QString home() const { return m_lab.path("amd/home"); }

    QString folderOf(const Notebook* notebook) const
    {
        return QString::fromUtf8(runtimeFolderOf(*notebook->tunnel().job()));
    }

    /// What crosses the network while a cell runs. The runtime file leads a second computer to the recorder.
    QByteArray recordCell(const Notebook* notebook, const QString& code, const QByteArray& expected) const
    {
        const QString path = QDir(folderOf(notebook)).entryInfoList({"*server-*.json"}).first().filePath();
        const QByteArray original = readFile(path);
        Recorder recorder(notebook->tunnel().destination()->port);
        QJsonObject runtime = QJsonDocument::fromJson(original).object();
        runtime["port"] = recorder.port();
        writeFile(path, QJsonDocument(runtime).toJson());
        Notebook recorded(notebook->tunnel().cluster(), notebook->saved().job);
        const bool isReady = recorded.tunnel().listen(0) && m_amd->reaches(&recorded, Stage::Ready);
        const QByteArray said = isReady ? runCell(recorded.url(), code) : QByteArray();
        writeFile(path, original);
        if (said.contains(expected))
            return recorder.bytes();
        qWarning("The cell gave: %s", said.constData());
        return {};
    }

    std::unique_ptr<Computer> computer(const QString& name, const QString& host = "lab-amd") const
    {
        return std::make_unique<Computer>(m_lab.sshConfig(), m_data.filePath(name), host);
    }

    QStringList cli(const QStringList& words) const
    {
        return QStringList{"--ssh-config", m_lab.sshConfig(), "--data-dir", m_data.filePath("cli"), "notebook"} + words;
    }

private slots:
    void cleanup()
    {
        m_amd.reset();
        // No test may find another's notebook, and a job that is killed with the lab cannot remove its cache from /tmp.
        m_lab.cancelJobs("lab-amd");
        m_lab.cancelJobs("lab-nvidia");
    }

    void writesAScriptForEachSite()
    {
        const sites::Catalogue catalogue;
        for (const char* id : {"generic", "setonix", "darwin", "lumi", "euler-amd"}) {
            const sites::Profile profile = *catalogue.find(QString::fromLatin1(id));
            Recipe recipe = usualRecipe({profile});
            recipe.script = script::withModule(recipe.script, "python/3", profile.moduleSystem);
            recipe.script = script::withContainer(recipe.script, "my image.sif", profile, sites::Vendor::Amd);
            recipe.setup = "export A=1\r\nexport B=2\r\n";
            const QByteArray text = submissionFor(recipe, {profile}, "/home/it's 100%")->script;
            QCOMPARE(await(runLocal("bash", {"-n"}, text))->err, "");
            QCOMPARE(script::Script(text).header().directives.size(),
                     script::Script(recipe.script).header().directives.size());
            QVERIFY(text.indexOf("python/3") < text.indexOf("export A=1\nexport B=2\n"));
            QVERIFY(text.contains("my image.sif") && text.contains("APPTAINER_BIND"));
            const QByteArray last = text.trimmed().split('\n').last();
            QVERIFY2(last.endsWith("\"$outrigger_notebook\" any") && !last.startsWith("sh "), last);
            QCOMPARE(last.contains("--gres=gpu:1"), profile.srunRestatesRequest);
        }
        QVERIFY(submissionFor(usualRecipe({}), {}, "/100%")
                    ->options.contains("--output=/100%%/notebooks/outrigger-%j.log"));
    }

    void trustsOnlyThisRunsRuntimeFile()
    {
        const Result<Server> server = readRuntime(runtimeOutput(), jobOn("n1", 1));
        VERIFY_OK(server);
        QVERIFY(*server == Server({"n1", "10.0.0.1", 8890, false, "/", "abc"}));
        QVERIFY(!readRuntime(runtimeOutput(), jobOn("n1", 2)));
        QVERIFY(!readRuntime(runtimeOutput(), jobOn("n2", 1)));
        QVERIFY(!readRuntime(runtimeOutput().chopped(1), jobOn("n1", 1)));
        QVERIFY(!readRuntime(runtimeOutput().replace("8890", "74426"), jobOn("n1", 1)));
        QCOMPARE(readRuntime("ended=1\n" + runtimeOutput(), jobOn("n1", 1)).error().kind, Error::Kind::Cancelled);
    }

    void neverFallsBackToClearText()
    {
        const QByteArray certificate = "-----BEGIN CERTIFICATE-----\nAA\n-----END CERTIFICATE-----\n";
        const QByteArray output = runtimeOutput()
                                      .replace("address=", "listen=10.0.0.1\nhost=")
                                      .replace("}", ", \"secure\": true, \"hostname\": \"10.0.0.1\"}");
        const slurm::Job job = jobOn("n1", 1);
        const auto read = [&](const char* old, const char* changed) {
            return readRuntime(QByteArray(output).replace(old, changed) + certificate, job);
        };
        QCOMPARE(readRuntime(output + certificate, job)->certificate, certificate);
        QVERIFY(!readRuntime(output, job));
        QCOMPARE(read("true", "false").error().kind, Error::Kind::Refused);
        QCOMPARE(read("\"10.0.0.1\"", "\"0.0.0.0\"").error().kind, Error::Kind::Refused);
    }

    void choosesOneAddressOfTheNode()
    {
        // The node has 10.0.0.5 and 10.1.0.5, and reaches the login node from the second.
        const QByteArray node = "getent() { local a; [[ $2 == login ]] && a=10.1.0.1 || a=$named; [[ -z $a ]] || "
                                "printf '%s STREAM\\n' $a; }\n"
                                "ip() { case $4 in 10.?.0.5 | 127.*) echo local $4 dev lo src $4 ;; *) echo $4 dev "
                                "eth1 src 10.1.0.5 ;; esac; }\n";
        const QByteArray script = resource("remote/notebooks/job.sh");
        const qsizetype from = script.indexOf("outrigger_addresses_of()");
        const QByteArray functions = script.sliced(from, script.indexOf("outrigger_prepare()") - from);
        const QList<std::array<QByteArray, 4>> cases{{"10.0.0.5", "10.0.0.5", "login", "10.0.0.5"},
                                                     {"n1", "127.0.1.1 fe80::1 10.0.0.5", "login", "10.0.0.5"},
                                                     {"n1", "10.0.0.5 10.1.0.5", "login", "10.1.0.5"},
                                                     {"n1", "127.0.1.1", "login", "10.1.0.5"},
                                                     {"n1", "10.9.9.9", "login", "10.1.0.5"},
                                                     {"0.0.0.0", "0.0.0.0", "login", "10.1.0.5"},
                                                     {"n1", "", "unknown", ""}};
        for (const auto& [nodeAddress, named, submitHost, chosen] : cases) {
            const QByteArray call =
                "named='" + named + "' SLURM_SUBMIT_HOST=" + submitHost + " outrigger_choose_address " + nodeAddress;
            QCOMPARE(await(runLocal("bash", {}, node + functions + call))->out.trimmed(), chosen);
        }
    }

    void readsAnnouncements()
    {
        const slurm::Job job = jobOn("n[1-2]");
        const QByteArray said = labAnnouncement();
        QVERIFY(*readAnnouncement(said, job) == Server({"n2", {}, 8889, false, "/", "abc"}));
        QCOMPARE(readAnnouncement(said, jobOn("m1"))->node, "m1");
        QCOMPARE(readAnnouncement(QByteArray(said).replace("\n", "\r\n"), job)->token, "abc");
        QCOMPARE(readAnnouncement(said + "TensorBoard 2.16 at http://localhost:6006/\n", job)->port, 8889);
        QCOMPARE(readAnnouncement(said + QByteArray(said).replace("8889", "8890"), job)->port, 8890);
        QVERIFY(!readAnnouncement(said + "[I ServerApp] Shutting down 4 extensions\n", job));
        QVERIFY(!readAnnouncement(said + "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 12:00 DUE TO JOB REQUEUE ***",
                                  job));
        QCOMPARE(readAnnouncement(QByteArray(said).replace("http:", "https:"), job).error().kind, Error::Kind::Refused);
        const QByteArray classic = "[I 12:03:01.000 NotebookApp] The Jupyter Notebook is running at:\n"
                                   "[I 12:03:01.000 NotebookApp] http://localhost:8888/me/?token=...\n";
        QVERIFY(*readAnnouncement(classic, job) == Server({"n1", {}, 8888, true, "/me/", ""}));
    }

    void damagedInputNeverLeadsElsewhere()
    {
        QRandomGenerator random(6);
        const auto damaged = [&](QByteArray text) {
            for (int count = random.bounded(1, 5); count > 0; --count)
                text.replace(random.bounded(text.size()), random.bounded(3), QByteArray(1, char(random.bounded(256))));
            return text;
        };
        int read = 0;
        for (int round = 0; round < 2000; ++round) {
            const slurm::Job job = jobOn("n[1-2]", 1);
            for (const auto& server :
                 {readAnnouncement(damaged(labAnnouncement()), job), readRuntime(damaged(runtimeOutput()), job)}) {
                read += int(server.ok());
                QVERIFY(!server || server->node == "n1" || server->node == "n2");
                QVERIFY(!server || (server->port > 0 && !server->token.contains('\n')));
            }
        }
        QCOMPARE_GT(read, 500);
    }

    void remindsOnceAtEachMark()
    {
        Reminders reminders;
        QList<Seconds> said;
        for (Seconds left = 1h; left > 0s; left -= 5s) {
            for (const Seconds jitter : {0s, 20s}) {
                if (!reminders.due(left + jitter, std::nullopt).isEmpty())
                    said.append(left);
            }
        }
        QVERIFY(said == QList<Seconds>({15min, 5min}));
        QVERIFY(reminders.due(2h, 0s).isEmpty());
        QCOMPARE(reminders.due(3min, 29min), {Reminder::EndsSoon});
        QCOMPARE(reminders.due(2min, 30min), {Reminder::LongIdle});
        QVERIFY(reminders.due(std::nullopt, std::nullopt).isEmpty() && reminders.due(2min, 2h).isEmpty());
        QVERIFY(reminders.due(2min, 0s).isEmpty());
        QCOMPARE(reminders.due(2min, 31min), {Reminder::LongIdle});
    }

    void aBusyKernelIsNeverIdle()
    {
        const QDateTime started = QDateTime::fromString("2025-03-17T10:00:00Z", Qt::ISODate);
        QJsonObject kernel{{"last_activity", "2025-03-17T10:15:00.000123Z"}, {"execution_state", "idle"}};
        QVERIFY(idleTimeOf({}, started, started.addSecs(3600)) == 1h);
        QVERIFY(idleTimeOf({kernel}, started, started.addSecs(3600)) == 45min);
        QVERIFY(!idleTimeOf({kernel}, started, {}));
        kernel["execution_state"] = "busy";
        QVERIFY(idleTimeOf({kernel}, started, started.addSecs(3600)) == 0s);
    }

    void theRedirectFileIsPrivateAndGoes()
    {
        auto owner = std::make_unique<QObject>();
        const QString path =
            writeRedirectFile(m_data.path(), QUrl("http://127.0.0.1:1/\"<b>/?token=abc"), owner.get())->toLocalFile();
        QCOMPARE(QFile::permissions(path).toInt() & 0x77, 0);
        QVERIFY(readFile(path).contains("token=abc") && !readFile(path).contains("<b>"));
        owner.reset();
        QVERIFY(!QFile::exists(path));
    }

    void notebooksAreStartedFoundAndLost()
    {
        SKIP_WITHOUT_JUPYTER_AND_APPTAINER(m_lab);
        runSteps(this,
                 {&NotebooksTest::severalRunAtOnce, &NotebooksTest::neitherTokenNorCellsCrossInClearText,
                  &NotebooksTest::nothingListensOnAllInterfaces, &NotebooksTest::anotherComputerFindsThem,
                  &NotebooksTest::theCommandLineReattachesOnTheSamePort, &NotebooksTest::keepsItsUrlThroughARequeue,
                  &NotebooksTest::adoptsFromTheLog, &NotebooksTest::aStrangerOnItsPortGetsNothing});
    }

private:
    // The steps of the test above. QTest does not run them by itself.

    void severalRunAtOnce()
    {
        // Guides for clusters often have users turn the token off, or move the server.
        const QByteArray careless = "for app in c.ServerApp, c.NotebookApp:\n"
                                    "    app.token = ''\n"
                                    "    app.ip = c.KernelManager.ip = '127.0.0.9'\n"
                                    "    app.certfile = app.keyfile = app.client_ca = '/gone.pem'\n"
                                    "    app.cookie_options = {'secure': True}\n";
        writeFile(home() + "/.jupyter/jupyter_notebook_config.py", careless + "c.NotebookApp.base_url = '/me/'\n");
        writeFile(home() + "/.jupyter/jupyter_lab_config.py", careless);
        QCOMPARE(
            m_lab.run("lab-amd", "../as-administrator scontrol update nodename=nid002001 nodeaddr=localhost").exitCode,
            0);
        QCOMPARE(m_lab.run("lab-amd", "mkdir 'my work' && touch 'my work/here.txt'").exitCode, 0);

        m_amd = computer("first");
        const auto nvidia = computer("first", "lab-nvidia");
        sites::Profile hopping = nvidia->cluster->profile();
        hopping.sshToNodes = true;
        nvidia->cluster->configure(nvidia->cluster->settings(), hopping);
        const QStringList avoided{"nid002000", "nid002002", "nid002003"};
        VERIFY_OK(await(m_amd->cluster->avoided().add(avoided, "A test")));

        m_lab4 = m_amd->start({}, "~/my work");
        m_classic = m_amd->start("module load notebook");
        Notebook* hopped = nvidia->start();
        QVERIFY(m_amd->reaches(m_lab4, Stage::Ready) && m_amd->reaches(m_classic, Stage::Ready));
        QVERIFY(nvidia->reaches(hopped, Stage::Ready));

        QCOMPARE(m_lab4->tunnel().job()->nodeList, "nid002001");
        QCOMPARE(m_classic->tunnel().job()->nodeList, "nid002001");
        QVERIFY(hopped->tunnel().destination()->hop && !m_lab4->tunnel().destination()->hop);
        for (const Notebook* notebook : {m_lab4, m_classic, hopped}) {
            QCOMPARE(ask(notebook->url(), "api/status").status, 200);
            QCOMPARE(ask(notebook->url(), "api/status", false).status, 403);
            QVERIFY(!notebook->warning());
            QVERIFY(notebook->timeLeft() > 110min && notebook->timeLeft() <= 2h);
            EVENTUALLY(notebook->idleTime() && notebook->idleTime() < 5min);
        }
        QVERIFY(ask(m_lab4->url(), "api/contents").body.contains("here.txt"));
        QVERIFY(ask(m_lab4->url(), "lab").body.contains("JupyterLab"));
        QCOMPARE(m_classic->url().path(), "/me/");
        QVERIFY(ask(m_classic->url(), "api").body.contains("\"6."));

        const QString folder = m_lab.path("nvidia/home/.outrigger/notebooks/outrigger-" + hopped->saved().job);
        QVERIFY(QFile::exists(folder + "/token"));
        QVERIFY(runCell(hopped->url(), "print(6 * 7, 'hopped')").contains("42 hopped"));
        VERIFY_OK(await(hopped->stop()));
        QVERIFY(nvidia->reaches(hopped, Stage::Ended));
        QVERIFY(!Peer::to(hopped->url().port()).isConnected());
        EVENTUALLY(!QFile::exists(folder));
    }

    void neitherTokenNorCellsCrossInClearText()
    {
        for (const Notebook* notebook : {m_lab4, m_classic}) {
            const QByteArray bytes = recordCell(notebook, "print('unpublished', 6 * 7)", "unpublished 42");
            QCOMPARE_GT(bytes.size(), 4000);
            QVERIFY(notebook->isEncrypted() && notebook->url().scheme() == "http");
            QVERIFY(!bytes.contains(QUrlQuery(notebook->url()).queryItemValue("token").toUtf8()));
            QVERIFY(!bytes.contains("unpublished") && !bytes.contains("HTTP/1.1"));
        }
    }

    void nothingListensOnAllInterfaces()
    {
        QByteArrayList listeners = m_lab.control("listeners").split('\n');
        listeners.removeIf(
            [](const QByteArray& line) { return !line.contains("jupyter") && !line.contains("python"); });
        // Two servers, and five ports of a kernel in each.
        QCOMPARE_GE(listeners.size(), 12);
        for (const QByteArray& listener : std::as_const(listeners))
            QVERIFY2(listener.contains(" 127.0.0.1:"), listener);
    }

    void anotherComputerFindsThem()
    {
        const auto other = computer("second");
        EVENTUALLY_EQUAL(other->list->all().size(), 2);
        const Notebook* found = other->list->all().first();
        QVERIFY(other->reaches(found, Stage::Ready));
        QCOMPARE(found->url().query(), m_lab4->url().query());
        QVERIFY(found->url().port() != m_lab4->url().port());
    }

    void theCommandLineReattachesOnTheSamePort()
    {
        QUrl first;
        for (int run = 0; run < 2; ++run) {
            QProcess process;
            const auto ending = qScopeGuard([&] {
                process.terminate();
                process.waitForFinished();
            });
            process.start(programPath("outrigger-cli"), cli({"lab-amd"}));
            EVENTUALLY(process.canReadLine());
            const QUrl url(QString::fromUtf8(process.readLine().trimmed()));
            QCOMPARE(url.query(), m_classic->url().query());
            QCOMPARE(ask(url, "api/status").status, 200);
            QCOMPARE(url, run == 0 ? first = url : first);
            QVERIFY(!process.readAllStandardError().contains(url.query().toUtf8()));

            // A second command finds the port taken by the first.
            QProcess second;
            second.start(programPath("outrigger-cli"), cli({"lab-amd"}));
            EVENTUALLY(second.canReadLine() || second.state() == QProcess::NotRunning);
            const QUrl other(QString::fromUtf8(second.readLine().trimmed()));
            QVERIFY(other.isValid() && other.port() != url.port());
            QCOMPARE(ask(other, "api/status").status, 200);
            second.terminate();
            second.waitForFinished();
        }
    }

    void keepsItsUrlThroughARequeue()
    {
        const QUrl url = m_classic->url();
        VERIFY_OK(await(m_amd->cluster->jobs().act(slurm::Action::Requeue, {m_classic->saved().job})));
        QVERIFY(m_amd->reaches(m_classic, Stage::Waiting));

        // Meanwhile, two that were started by hand: as in the guides, and with no token at all.
        const QByteArray byHand = "jupyter lab --no-browser --ip=127.0.0.1 --port=19500";
        QFile::remove(home() + "/.jupyter/jupyter_lab_config.py");
        QFile::remove(home() + "/.jupyter/jupyter_notebook_config.py");
        m_handMade = {m_lab.sbatch("lab-amd", {"--error=by-hand.err"}, "srun " + byHand),
                      m_lab.sbatch("lab-amd", {}, byHand + " --IdentityProvider.token=")};

        QVERIFY(m_amd->reaches(m_classic, Stage::Ready));
        QCOMPARE(m_classic->tunnel().job()->restarts, 1);
        QCOMPARE(m_classic->url().port(), url.port());
        QCOMPARE(m_classic->url().query(), url.query());
        QVERIFY(ask(m_classic->url(), "api/status").body.contains("started"));
    }

    void adoptsFromTheLog()
    {
        QList<Notebook*> adopted;
        for (const QString& id : std::as_const(m_handMade)) {
            Result<Notebook*> notebook = Error();
            QVERIFY(m_amd->refreshUntil([&] {
                const slurm::Job* job = m_amd->cluster->jobs().snapshot()->find(id);
                if (job && !notebook)
                    notebook = await(m_amd->list->adopt(*job));
                return notebook.ok();
            }));
            QVERIFY(m_amd->reaches(*notebook, Stage::Ready));
            adopted.append(*notebook);
        }
        const QByteArray token = adopted[0]->url().query().toUtf8();
        QVERIFY(token.size() > 40 && readFile(home() + "/by-hand.err").contains(token));
        QVERIFY(!await(adopted[0]->readLogTail())->toUtf8().contains(token));
        QVERIFY(adopted[0]->warning()->cause.startsWith("This notebook is not encrypted"));
        QVERIFY(adopted[1]->warning()->cause.contains("not encrypted"));
        QVERIFY(adopted[1]->warning()->cause.contains("has no password"));
        QVERIFY(adopted[0]->tunnel().destination()->port != adopted[1]->tunnel().destination()->port);

        const QString plain = m_lab.sbatch("lab-amd", {}, "echo http://localhost:6006/; sleep 100");
        QVERIFY(m_amd->refreshUntil([&] { return m_amd->cluster->jobs().snapshot()->find(plain) != nullptr; }));
        const auto none = await(m_amd->list->adopt(*m_amd->cluster->jobs().snapshot()->find(plain)));
        QVERIFY(none.error().cause.contains("shows no running Jupyter"));
    }

    void aStrangerOnItsPortGetsNothing()
    {
        // Jupyter dies, and Slurm has not told us yet when someone else takes the port.
        const quint16 remotePort = m_lab4->tunnel().destination()->port;
        const QString folder = folderOf(m_lab4);
        const QString runtimeFile = QDir(folder).entryInfoList({"jpserver-*.json"}).first().filePath();
        const int process = QJsonDocument::fromJson(readFile(runtimeFile))["pid"].toInt();
        const QUrl url = m_lab4->url();
        // A tunnel trusts what it has found out about the port for this long.
        QTest::qWait(3000);
        QCOMPARE(m_lab.run("lab-amd", "kill -KILL " + QByteArray::number(process)).exitCode, 0);
        EVENTUALLY(!QFile::exists(runtimeFile) && m_lab4->tunnel().traffic().connections == 0);

        const PeerServer stranger(echo, remotePort);
        QVERIFY(ask(url, "api/status").status == 0);
        QVERIFY(m_amd->reaches(m_lab4, Stage::Failed));
        QCOMPARE(stranger.accepted(), 0);
        const QString tail = *await(m_lab4->readLogTail());
        QVERIFY2(tail.contains("is running at"), qPrintable(tail));
        QVERIFY(!readFile(folder + ".log").contains(QUrlQuery(url).queryItemValue("token").toUtf8()));
    }

private slots:
    void carriesWholeStreamsOnlyToThePinnedServer()
    {
        m_amd = computer("pinning");
        const QByteArray key = *makeTlsKey();
        writeFile(m_data.filePath("key.pem"), key);
        // It sends all back once the sender has closed its side, and prints how much that was.
        const QString echoing = "import socket, ssl, sys\n"
                                "context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)\n"
                                "context.load_cert_chain(sys.argv[1])\n"
                                "server = socket.create_server(('127.0.0.1', 0))\n"
                                "print(server.getsockname()[1], flush=True)\n"
                                "while True:\n"
                                "    data = bytearray()\n"
                                "    try:\n"
                                "        with context.wrap_socket(server.accept()[0], server_side=True) as peer:\n"
                                "            while part := peer.recv(65536):\n"
                                "                data += part\n"
                                "            peer.sendall(data)\n"
                                "    except OSError:\n"
                                "        pass\n"
                                "    print(len(data), flush=True)\n";
        QProcess server;
        const auto ending = qScopeGuard([&] {
            server.kill();
            server.waitForFinished();
        });
        server.start("python3", {"-c", echoing, m_data.filePath("key.pem")});
        EVENTUALLY(server.canReadLine());
        const quint16 port = server.readLine().trimmed().toUShort();
        const auto tunnelPinning = [&](const QByteArray& certificate) {
            const tunnels::Route route{
                {}, std::bind_front(&locateAt, ssh::Destination{"127.0.0.1", port, {}, certificate})};
            return std::make_unique<tunnels::Tunnel>(m_amd->cluster, route);
        };

        const auto wrong = tunnelPinning(*makeTlsKey());
        VERIFY_OK(wrong->listen(0));
        Peer refused = Peer::to(wrong->localPort());
        refused.write("the token");
        EVENTUALLY(wrong->problem().value_or(Error()).cause.contains("did not prove"));
        QVERIFY(refused.readSome().isEmpty() && refused.wasCut());
        EVENTUALLY(server.canReadLine());
        QCOMPARE(server.readLine(), "0\n");

        const auto right = tunnelPinning(key);
        VERIFY_OK(right->listen(0));
        QByteArray sent(64 * MiB, 0);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(sent.data()), sent.size() / 4);
        Peer client = Peer::to(right->localPort());
        runBeside([&] { client.write(sent); });
        client.closeWriting();
        // While the client does not read, the server cannot get rid of its answer.
        EVENTUALLY(right->traffic().received > 0);
        QVERIFY(!QTest::qWaitFor([&] { return server.canReadLine(); }, 1500));
        QByteArray received;
        runBeside([&] { received = client.read(sent.size() + 1); });
        QVERIFY(received == sent && !client.wasCut());
        EVENTUALLY_EQUAL(right->traffic().connections.load(), 0);
    }

    void reachesANotebookOfTheFirstRelease()
    {
        SKIP_WITHOUT_JUPYTER_AND_APPTAINER(m_lab);
        m_amd = computer("upgraded");
        m_lab.run("lab-amd", "mkdir -p .outrigger/notebooks");
        const QByteArray notebooks = home().toUtf8() + "/.outrigger/notebooks";
        const QString job = m_lab.sbatch(
            "lab-amd", {"--job-name=outrigger-jupyter", "--output=" + notebooks + "/%j.log"},
            "export JUPYTER_RUNTIME_DIR=" + notebooks
                + "/$SLURM_JOB_ID JUPYTER_TOKEN=0f1e2d3c4b5a\n"
                  "mkdir -m 700 $JUPYTER_RUNTIME_DIR\n"
                  "echo '# serve.sh FOLDER any|lab|classic: becomes Jupyter.' >$JUPYTER_RUNTIME_DIR/serve.sh\n"
                  "printf '%s\\n' run=0 node=$SLURMD_NODENAME {address,listen}=127.0.0.1 route=direct "
                  ">$JUPYTER_RUNTIME_DIR/where\n"
                  "jupyter-lab --no-browser --ip=127.0.0.1 --port=19600");
        QVERIFY(m_amd->refreshUntil(
            [&] { return !m_amd->list->all().isEmpty() && m_amd->list->all().last()->saved().job == job; }));
        Notebook* old = m_amd->list->all().last();
        QVERIFY(m_amd->reaches(old, Stage::Ready));
        QVERIFY(old->warning()->cause.contains("not encrypted"));
        // This also shows that the recorder would notice.
        const QByteArray bytes = recordCell(old, "print('unpublished', 6 * 7)", "unpublished 42");
        QVERIFY(bytes.contains("0f1e2d3c4b5a") && bytes.contains("print('unpublished'"));

        QProcess process;
        process.start(programPath("outrigger-cli"), cli({"lab-amd", "--job", job, "--json"}));
        EVENTUALLY(process.canReadLine());
        QCOMPARE(QJsonDocument::fromJson(process.readLine())["encrypted"], QJsonValue(false));
        QByteArray notes;
        EVENTUALLY((notes += process.readAllStandardError()).contains("This notebook is not encrypted"));
        process.terminate();
        process.waitForFinished();

        VERIFY_OK(await(old->stop()));
        QVERIFY(m_amd->reaches(old, Stage::Ended));
        EVENTUALLY(!QFile::exists(QString::fromUtf8(notebooks) + u'/' + job));
    }

    void runsInAContainerWithAPrivateMiopenCache()
    {
        SKIP_WITHOUT_JUPYTER_AND_APPTAINER(m_lab);
        m_amd = computer("container");
        // The image borrows this machine's programs and the lab's Jupyter.
        const QByteArray build = "mkdir -p image/{usr,etc,.singularity.d} && ln -s usr/{bin,lib,lib64} image/";
        QCOMPARE(m_lab.run("lab-amd", build).exitCode, 0);
        Recipe recipe = usualRecipe({m_amd->cluster->profile()});
        recipe.script = script::withContainer(recipe.script, home().toUtf8() + "/image", m_amd->cluster->profile(),
                                              sites::Vendor::Unknown);
        recipe.setup = "bin=$(dirname \"$(realpath \"$(command -v jupyter-lab)\")\")\n"
                       "export APPTAINER_BIND=/usr,${bin%/bin} APPTAINERENV_PREPEND_PATH=$bin";
        const Result<Notebook*> notebook = await(m_amd->list->start(recipe));
        VERIFY_OK(notebook);
        QVERIFY(m_amd->reaches(*notebook, Stage::Ready));
        const QByteArray bytes = recordCell(*notebook,
                                            "from os import environ as e, path\n"
                                            "open(e['MIOPEN_CUSTOM_CACHE_DIR'] + '/kernels.ukdb', 'w')\n"
                                            "open('cache.txt', 'w').write(e['MIOPEN_USER_DB_PATH'])\n"
                                            "print('inside', path.basename(e['APPTAINER_CONTAINER']))",
                                            "inside image");
        QVERIFY(!bytes.isEmpty() && !bytes.contains("inside image"));
        const QString cache = QString::fromUtf8(readFile(home() + "/cache.txt"));
        QVERIFY(cache.startsWith("/tmp/miopen-") && QFile::exists(cache + "/kernels.ukdb"));
        const QString folder = folderOf(*notebook);
        VERIFY_OK(await((*notebook)->stop()));
        QVERIFY(m_amd->reaches(*notebook, Stage::Ended));
        QVERIFY(!QFile::exists(cache));
        EVENTUALLY(!QFile::exists(folder));
    }

    void theUsersFunctionsDoNotReachItsScript()
    {
        SKIP_WITHOUT_JUPYTER_AND_APPTAINER(m_lab);
        const BrokenCommands broken(m_lab);
        const auto other = computer("functions");
        const Result<Notebook*> notebook = await(other->list->start(usualRecipe({other->cluster->profile()})));
        VERIFY_OK(notebook);
        QVERIFY(other->reaches(*notebook, Stage::Ready));
        VERIFY_OK(await((*notebook)->stop()));
        QVERIFY(other->reaches(*notebook, Stage::Ended));
    }

    void removesOnlyItsOwnOldFiles()
    {
        SKIP_WITHOUT_JUPYTER_AND_APPTAINER(m_lab);
        const QByteArray plant =
            "mkdir -p mine/notebooks && cd mine/notebooks && mkdir 2024 outrigger-8 {,outrigger-}{11,12} 13 &&\n"
            "touch analysis.ipynb 2024/{token,serve.sh} outrigger-8/token 13/{results.csv,token} &&\n"
            "echo 'epoch 1' | tee 7.log outrigger-7.log && ln -s 12 14 &&\n"
            "tee {,outrigger-}{11,12}/serve.sh 13/serve.sh && touch {,outrigger-}{11,12}/token "
            "11/jpserver-5{.json,-open.html} &&\n"
            "echo \"Starting /bin/jupyter-lab. Its own output is in $PWD/11/jupyter.log while the job runs.\" | tee "
            "11.log 9.log &&\n"
            "echo 'Outrigger starts Jupyter in job 11.' >outrigger-11.log && touch -h -d '40 days ago' *";
        QCOMPARE(m_lab.run("lab-amd", plant, resource("remote/notebooks/serve.sh")).exitCode, 0);
        const auto tidy = [&](const QByteArray& arguments) {
            const QByteArray script =
                "outrigger_state=$HOME/mine; set -- " + arguments + '\n' + resource("remote/notebooks/tidy.sh");
            return m_lab.run("lab-amd", "bash -c " + shellQuote(script), "a key\n").exitCode;
        };
        QCOMPARE(tidy("prepare 12"), 0);
        tidy("clear ./2024");
        QCOMPARE(m_lab.run("lab-amd", "cd mine/notebooks; find * ! -type d -o -empty -type d | LC_ALL=C sort")
                     .out.simplified(),
                 "12/serve.sh 12/token 13/results.csv 14 2024/serve.sh 2024/token 7.log 9.log analysis.ipynb "
                 "outrigger-12/serve.sh outrigger-12/token outrigger-7.log outrigger-8/token outrigger-key.pem");

        writeFile(home() + "/mine/notebooks/outrigger-key.pem", "the user's");
        QCOMPARE(tidy("prepare"), cluster::Connection::stateFolderUnusable);
        QCOMPARE(readFile(home() + "/mine/notebooks/outrigger-key.pem"), "the user's");
    }

    void theVerboseLogHoldsNeitherTokenNorKey()
    {
        SKIP_WITHOUT_JUPYTER_AND_APPTAINER(m_lab);
        QProcess process;
        const auto ending = qScopeGuard([&] {
            process.terminate();
            process.waitForFinished();
            m_lab.run("lab-nvidia", "scancel --me");
        });
        const QStringList start{"QT_LOGGING_RULES=*=true", programPath("outrigger-cli"), "--verbose"};
        process.start("env", start + cli({"lab-nvidia", "--new"}));
        EVENTUALLY(process.canReadLine() || process.state() == QProcess::NotRunning);
        const QUrl url(QString::fromUtf8(process.readLine().trimmed()));
        const QByteArray token = url.query().section(u'=', 1).toUtf8();
        QByteArray log = process.readAllStandardError();
        QVERIFY2(token.size() > 40, log);
        QCOMPARE(ask(url, "api/status").status, 200);

        log += process.readAllStandardError();
        QVERIFY2(log.contains("outrigger.tunnels: Port " + QByteArray::number(url.port()) + " is open"), log);
        QVERIFY2(!log.contains(token.left(12)), log);
        const QByteArrayList key =
            m_lab.run("lab-nvidia", "cat .outrigger/notebooks/*/key.pem").out.trimmed().split('\n');
        QVERIFY(key.size() > 2);
        for (const QByteArray& line : key)
            QVERIFY2(line.size() < 12 || !log.contains(line), log);
    }

    void theCommandLineSaysWhyNot()
    {
        SKIP_WITHOUT_JUPYTER_AND_APPTAINER(m_lab);
        const QList<std::tuple<QStringList, int, QByteArray>> cases{
            {{"lab-amd", "--gpus", "many"}, 2, "--gpus"},
            {{"lab-amd", "--new", "--preset", "nope"}, 3, "no notebook preset"},
            {{"lab-amd", "--new", "--folder", "nowhere"}, 3, "does not exist"},
            {{"lab-restricted", "--new"}, 3, "does not allow port forwarding"},
            {{"lab-nvidia", "--setup", "module load nope"}, 3, "This set-up command failed"},
            {{"lab-nvidia", "--interface", "classic"}, 3, "Install Jupyter"}};
        for (const auto& [words, status, message] : cases) {
            const Output output = *await(runLocal(programPath("outrigger-cli"), cli(words), {}, 90s));
            QVERIFY2(output.err.contains(message), output.err);
            QCOMPARE(output.exitCode, status);
            QCOMPARE(output.out, "");
        }
    }
};

QTEST_GUILESS_MAIN(NotebooksTest)
#include "tst_notebooks.moc"
