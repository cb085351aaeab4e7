#include "cluster/clusterlist.h"
#include "notebooks/notebooklist.h"
#include "notebooks/presets.h"
#include "notebooks/redirectfile.h"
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
    return "run=1\nnode=n1\naddress=10.0.0.1\nroute=direct\n\0{\"port\": 8890, \"base_url\": \"/\", \"token\": \"abc\"}"_ba;
}

QByteArray labAnnouncement()
{
    return "[I 2025-03-17 12:03:01.000 ServerApp] Jupyter Server 2.15.0 is running at:\n"
           "[I 2025-03-17 12:03:01.000 ServerApp] http://n2.example:8889/lab?token=abc\n"
           "[I 2025-03-17 12:03:01.000 ServerApp]     http://127.0.0.1:8889/lab?token=abc\n"
           "[I 2025-03-17 12:03:01.000 ServerApp] Use Control-C to stop this server and shut down all kernels.\n";
}

JupyterApi::Answer ask(const QUrl& url, const QString& page, bool withToken = true)
{
    JupyterApi api;
    const QByteArray token = withToken ? QUrlQuery(url).queryItemValue("token").toUtf8() : QByteArray();
    return await(api.get(url.resolved(QUrl(page)), token)).valueOr({});
}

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

    std::unique_ptr<Computer> computer(const QString& name, const QString& host = "lab-amd") const
    {
        return std::make_unique<Computer>(m_lab.sshConfig(), m_data.filePath(name), host);
    }

    QStringList cli(const QStringList& words) const
    {
        return QStringList{"--ssh-config", m_lab.sshConfig(), "--data-dir", m_data.filePath("cli"), "notebook"} + words;
    }

private slots:
    void writesAScriptForEachSite()
    {
        const sites::Catalogue catalogue;
        for (const char* id : {"generic", "setonix", "darwin", "lumi", "euler-amd"}) {
            const sites::Profile profile = *catalogue.find(QString::fromLatin1(id));
            Recipe recipe = usualRecipe({profile});
            recipe.script = script::withModule(recipe.script, "python/3", profile.moduleSystem);
            recipe.script = script::withContainer(recipe.script, "my image.sif", profile, sites::Vendor::Amd);
            recipe.setup = "export A=1\r\nexport B=2\r\n";
            const QByteArray text = submissionFor(recipe, profile, "/home/it's 100%")->script;
            QCOMPARE(await(runLocal("bash", {"-n"}, text))->err, "");
            QCOMPARE(script::Script(text).header().directives.size(),
                     script::Script(recipe.script).header().directives.size());
            QVERIFY(text.indexOf("python/3") < text.indexOf("export A=1\nexport B=2\n"));
            QVERIFY(text.contains("my image.sif") && text.contains("APPTAINER_BIND"));
            const QByteArray last = text.trimmed().split('\n').last();
            QVERIFY2(last.endsWith("\"$outrigger_notebook\" any") && !last.startsWith("sh "), last);
            QCOMPARE(last.contains("--gres=gpu:1"), profile.srunRestatesRequest);
        }
        QVERIFY(submissionFor(usualRecipe({}), {}, "/100%")->options.contains("--output=/100%%/notebooks/%j.log"));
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

    void severalRunAtOnce()
    {
        // Guides for clusters often have users turn the token off, or move the server.
        const QByteArray careless = "c.ServerApp.token = c.NotebookApp.token = ''\nc.NotebookApp.base_url = '/me/'\n";
        writeFile(home() + "/.jupyter/jupyter_notebook_config.py", careless);
        writeFile(home() + "/.jupyter/jupyter_lab_config.py", "c.ServerApp.token = ''\n");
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

        const QString folder = m_lab.path("nvidia/home/.outrigger/notebooks/" + hopped->saved().job);
        QVERIFY(QFile::exists(folder + "/token"));
        VERIFY_OK(await(hopped->stop()));
        QVERIFY(nvidia->reaches(hopped, Stage::Ended));
        QVERIFY(!Peer::to(hopped->url().port()).isConnected());
        EVENTUALLY(!QFile::exists(folder));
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
        QVERIFY(!adopted[0]->warning());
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
        const QString folder = home() + "/.outrigger/notebooks/" + m_lab4->saved().job;
        const QString runtimeFile = QDir(folder).entryInfoList({"jpserver-*.json"}).first().filePath();
        const int process = QJsonDocument::fromJson(readFile(runtimeFile))["pid"].toInt();
        const QUrl url = m_lab4->url();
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

    void theCommandLineSaysWhyNot()
    {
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
