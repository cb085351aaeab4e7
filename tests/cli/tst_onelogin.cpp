#include "script/move.h"
#include "services/clusterservices.h"
#include "sites/format.h"
#include "support/clusters.h"
#include "support/paths.h"
#include "support/peers.h"
#include "support/prompter.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QSignalSpy>

using namespace outrigger;
using namespace outrigger::test;
using namespace Qt::StringLiterals;

class TestOneLogin : public QObject
{
    Q_OBJECT

    QString dataFolder() const { return m_folder->filePath("my data%"); }
    QString config() const { return m_folder->filePath("config"); }

    static Output local(const QString& program, const QStringList& arguments, const QByteArray& input = {})
    {
        const Result<Output> output = await(runLocal(program, arguments, input, 120s));
        return output ? *output : Output{-1, {}, output.error().text().toUtf8()};
    }
    Output cli(const QStringList& arguments) const
    {
        return local(programPath("outrigger-cli"),
                     QStringList{"--ssh-config", config(), "--data-dir", dataFolder()} + arguments);
    }
    Output ssh(const QStringList& arguments) const { return local("ssh", QStringList{"-F", config()} + arguments); }
    qsizetype codesAsked() const { return readFile(m_folder->filePath("asked")).count('\n'); }
    qsizetype timesLogged(const QByteArray& text) const
    {
        return readFile(m_lab.path("logs/sshd-amd.log")).count(text);
    }

    /// Logs in as the window does.
    cluster::ClusterPtr openWindow(const QString& host, ssh::Transport transport = ssh::Transport::Automatic)
    {
        const auto prompter = std::make_shared<ScriptedPrompter>(QStringList(m_lab.secret("code")));
        m_window = std::make_unique<cluster::ClusterList>(
            Folders::from(dataFolder()), cluster::Access{config(), prompter, {}, false, ssh::Sharing::Offers});
        cluster::Settings settings{host, host};
        settings.transport = transport;
        if (!await(m_window->load()) || !await(m_window->add(settings))
            || !await(m_window->all().first()->connection().logIn(cluster::Connection::Prompts::Allowed)))
            qFatal("Cannot log in to %s", qPrintable(host));
        return m_window->all().first();
    }

    QString runningJob(const QString& host, const QByteArrayList& options, const QByteArray& body) const
    {
        m_lab.run(host, "rm -f started");
        const QString id = m_lab.sbatch(host, options, body + "\ntouch ~/started; sleep 600; true");
        m_lab.run(host, "until [ -e started ]; do sleep 0.2; done");
        return id;
    }

    Lab m_lab;
    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<cluster::ClusterList> m_window;

private slots:
    void init()
    {
        m_folder.emplace();
        writeFile(config(), readFile(m_lab.sshConfig()));
        const QString askpass = m_folder->filePath("askpass");
        writeFile(m_folder->filePath("asked"), {});
        writeFile(askpass, "#!/bin/sh\necho >>\"${0%/*}/asked\"; echo " + m_lab.secret("code").toUtf8() + '\n');
        QFile::setPermissions(askpass, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("SSH_ASKPASS", askpass.toUtf8());
        qputenv("SSH_ASKPASS_REQUIRE", "force");
    }

    void cleanup()
    {
        m_window.reset();
        cli({"login", "lab-2fa", "--stop"});
        m_lab.cancelJobs("lab-amd");
        m_lab.cancelJobs("lab-nvidia");
    }

    void commandsUseTheWindowsLogin_data()
    {
        QTest::addColumn<ssh::Transport>("transport");
        QTest::newRow("built-in") << ssh::Transport::BuiltIn;
        QTest::newRow("openssh") << ssh::Transport::OpenSsh;
    }

    void commandsUseTheWindowsLogin()
    {
        QFETCH(ssh::Transport, transport);
        const cluster::ClusterPtr window = openWindow("lab-2fa", transport);
        const qsizetype logins = timesLogged("Accepted");
        const QFileInfo socket(ssh::sharedSocketOf(window->connection().loginOptions()));
        for (const QString& path : {socket.filePath(), socket.path()})
            QCOMPARE(QFile::permissions(path)
                         & (QFile::ReadGroup | QFile::WriteGroup | QFile::ReadOther | QFile::WriteOther),
                     QFile::Permissions());

        const QString project = m_folder->filePath("project");
        QDir().mkpath(project);
        writeFile(project + "/job.sh", "#!/bin/bash\necho shared\n");
        const Output run = cli({"run", "lab-2fa", project + "/job.sh", "--yes", "--follow"});
        QVERIFY2(run.out.endsWith("shared\n"), run.out + run.err);
        QByteArray noise(20 * MiB, 0);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.data()), noise.size() / 4);
        writeFile(m_folder->filePath("noise"), noise);
        const QString remote = m_lab.path("amd/home/noise-") + QString::fromLatin1(QTest::currentDataTag());
        QCOMPARE(cli({"put", "lab-2fa", m_folder->filePath("noise"), remote}).exitCode, 0);
        QCOMPARE(cli({"get", "lab-2fa", remote, m_folder->filePath("back")}).exitCode, 0);
        QVERIFY(readFile(m_folder->filePath("back")) == noise);
        QCOMPARE(cli({"login", "lab-2fa", "--stop"}).exitCode, 3);
        QCOMPARE(codesAsked(), 0);
        QCOMPARE(timesLogged("Accepted"), logins);

        window->connection().logOut();
        EVENTUALLY(!QFile::exists(socket.filePath()));
        QCOMPARE(cli({"jobs", "lab-2fa"}).exitCode, 0);
        QCOMPARE(codesAsked(), 1);
        QCOMPARE(timesLogged("Failed"), 0);
    }

    void aLoginLastsUntilItIsStoppedOrItsTimeIsUp()
    {
        QCOMPARE(cli({"login", "lab-2fa", "--for", "soon"}).exitCode, 2);
        const Output opened = cli({"login", "lab-2fa", "--for", "10"});
        QVERIFY2(opened.exitCode == 0 && opened.out.contains("until"), opened.err);
        QVERIFY(cli({"login", "lab-2fa"}).out.contains("open already"));
        QCOMPARE(cli({"jobs", "lab-2fa"}).exitCode, 0);
        QCOMPARE(cli({"nodes", "lab-2fa"}).exitCode, 0);
        QCOMPARE(codesAsked(), 1);
        QCOMPARE(cli({"login", "lab-2fa", "--stop"}).exitCode, 0);
        EVENTUALLY_EQUAL(m_lab.control("logins"), "");

        QCOMPARE(cli({"login", "lab-2fa", "--for", "0:02"}).exitCode, 0);
        QCOMPARE(codesAsked(), 2);
        EVENTUALLY_EQUAL(m_lab.control("logins"), "");
        QCOMPARE(timesLogged("Failed"), 0);
    }

    void sshLandsInsideTheJob_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QByteArray>("module");
        QTest::newRow("22.05") << "lab-2fa" << "rocm/5.7.3"_ba;
        QTest::newRow("24.11") << "lab-nvidia" << "cuda/12.4.0"_ba;
    }

    void sshLandsInsideTheJob()
    {
        QFETCH(QString, host);
        QFETCH(QByteArray, module);
        const QString witness = host == u"lab-2fa" ? u"lab-amd"_s : host;
        const QString id =
            runningJob(witness, {"--gres=gpu:2"}, "module load " + module + "; export ODD='a \"b\" $c, \\d'");
        openWindow(host);
        const QByteArray before = readFile(config());
        const Output made = cli({"ssh-host", host, id});
        const QString alias = QString::fromUtf8(made.out).trimmed();
        QVERIFY2(alias == "outrigger-" + host + u'-' + id, made.err);
        QCOMPARE(readFile(config()), before);
        for (int time = 0; time < 2; ++time)
            QCOMPARE(cli({"ssh-host", host, id, "--include"}).exitCode, 0);
        QVERIFY(readFile(config()).startsWith("Include ") && readFile(config()).endsWith(before));
        QCOMPARE(readFile(config()).count("Include"), 1);

        const QByteArray listeners = m_lab.control("listeners");
        const Output inside = ssh({alias, "echo $SLURM_JOB_ID ${CUDA_VISIBLE_DEVICES:-$ROCR_VISIBLE_DEVICES} "
                                          "$LOADEDMODULES \"$ODD\" $OUTRIGGER_HOST_KEY; exit 7"});
        QVERIFY2(inside.exitCode == 7, inside.err);
        QCOMPARE(inside.out, id.toUtf8() + " 0,1 " + module + " a \"b\" $c, \\d\n");
        QVERIFY(ssh({"-tt", alias, "tty"}).out.startsWith("/dev/pts/"));

        const QByteArray left = ssh({alias, "nohup sleep 600 >/dev/null 2>&1 & echo $!"}).out.trimmed();
        QVERIFY(!left.isEmpty());
        EVENTUALLY(!readFile("/proc/" + QString::fromLatin1(left) + "/cmdline").startsWith("sleep"));

        QByteArray noise(5 * MiB, 0);
        QRandomGenerator(2).fillRange(reinterpret_cast<quint32*>(noise.data()), noise.size() / 4);
        writeFile(m_folder->filePath("noise"), noise);
        QCOMPARE(local("scp", {"-F", config(), m_folder->filePath("noise"), alias + ":copied"}).exitCode, 0);
        QVERIFY(ssh({alias, "cat copied"}).out == noise);

        const PeerServer service(&echo);
        const quint16 port = PeerServer(&echo).port();
        QProcess forwarding;
        forwarding.start("ssh", {"-NF", config(), u"-L%1:127.0.0.1:%2"_s.arg(port).arg(service.port()), alias});
        EVENTUALLY(Peer::to(port).isConnected());
        QByteArray echoed;
        runBeside([&] {
            Peer peer = Peer::to(port);
            peer.write("hello");
            echoed = peer.read(5);
        });
        QCOMPARE(echoed, "hello");
        QCOMPARE(m_lab.control("listeners").count("sshd"), listeners.count("sshd"));
        QCOMPARE(codesAsked(), 0);
        QCOMPARE(local("find", {m_lab.path({}), "-name", "outrigger-ssh.*"}).out, "");

        m_lab.cancelJobs(witness);
        EVENTUALLY_EQUAL(forwarding.state(), QProcess::NotRunning);
        QVERIFY(ssh({alias, "true"}).err.contains("no waiting or running job"));
        QVERIFY(!readFile(dataFolder() + "/hosts/config").contains(alias.toUtf8()));
        QCOMPARE(local("find", {dataFolder() + "/hosts", "-name", "client*"}).out, "");
    }

    void aKeyOpensOnlyItsOwnJob()
    {
        const QString mine = runningJob("lab-amd", {}, {});
        const QString other = runningJob("lab-amd", {}, {});
        for (const QString& id : {mine, other})
            QCOMPARE(cli({"ssh-host", "lab-amd", id, "--include"}).exitCode, 0);
        QCOMPARE(ssh({"outrigger-lab-amd-" + other, "echo $SLURM_JOB_ID"}).out.trimmed(), other.toUtf8());

        const QString list = dataFolder() + "/hosts/config";
        writeFile(list, readFile(list).replace('/' + other.toUtf8() + "/client", '/' + mine.toUtf8() + "/client"));
        QVERIFY(ssh({"outrigger-lab-amd-" + other, "true"}).err.contains("Permission denied"));
    }

    void keepsWhatMattersOfAHugeEnvironment()
    {
        const QString id = runningJob("lab-amd", {}, "export V{1..1500}=x");
        QCOMPARE(cli({"ssh-host", "lab-amd", id, "--include"}).exitCode, 0);
        QCOMPARE(ssh({"outrigger-lab-amd-" + id, "squeue -h -o %i -j $SLURM_JOB_ID"}).out.trimmed(), id.toUtf8());
    }

    void saysWhyThereIsNoWayIn()
    {
        const QString held = m_lab.sbatch("lab-amd", {"--hold"}, "true");
        QCOMPARE(cli({"ssh-host", "lab-amd", held, "--include"}).exitCode, 0);
        QVERIFY(ssh({"outrigger-lab-amd-" + held, "true"}).err.contains("is not running"));
        QCOMPARE(cli({"ssh-host", "lab-amd", "99999"}).exitCode, 3);

        const QString id = runningJob("lab-amd", {}, {});
        QVERIFY(cli({"proxy", "lab-amd", id}).err.contains("has no SSH host"));
        m_lab.run("lab-amd", "mkdir -p broken; printf '#!/bin/sh\\necho no privilege separation; exit 1\\n' "
                             ">broken/sshd; chmod +x broken/sshd");
        QCOMPARE(cli({"clusters", "--add", "lab-rsa", "--setup", "PATH=~/broken:$PATH"}).exitCode, 0);
        QCOMPARE(cli({"ssh-host", "lab-rsa", id}).exitCode, 0);
        const Output refused = ssh({"outrigger-lab-rsa-" + id, "true"});
        QVERIFY2(refused.err.contains("No SSH server could be started")
                     && refused.err.contains("no privilege separation"),
                 refused.err);
    }

    void remindsOfAnEditorsJobThatEndsSoon()
    {
        const cluster::ClusterPtr cluster = openWindow("lab-amd");
        services::ClusterServices services(cluster, *m_window);
        const QSignalSpy alerts(&services, &services::ClusterServices::alerted);
        services.resumeWork();
        const QString id =
            await(cluster->submitter().submit(jobhosts::editorSubmission(jobhosts::editorJobScript({}))))->text();
        const slurm::Job job = jobOnceItIs(cluster, id, "RUNNING");
        QVERIFY(job.isForEditor());
        VERIFY_OK(await(services.hosts().open(job)));
        VERIFY_OK(await(cluster->jobs().refresh()));
        QCOMPARE(alerts.size(), 0);

        slurm::Job longUnused = job;
        longUnused.timeUsed = 40min;
        const QDateTime now = QDateTime::currentDateTime();
        notebooks::Reminders reminders;
        QCOMPARE(jobhosts::dueReminders(reminders, longUnused, now.addSecs(-29 * 60), now).size(), 0);
        QCOMPARE(jobhosts::dueReminders(reminders, job, now.addSecs(-31 * 60), now).size(), 0);
        QCOMPARE(jobhosts::dueReminders(reminders, longUnused, now.addSecs(-31 * 60), now),
                 QList{notebooks::Reminder::LongIdle});

        m_lab.run("lab-amd", "scontrol update TimeLimit=10 JobId=" + id.toUtf8());
        for (int time = 0; time < 2; ++time)
            VERIFY_OK(await(cluster->jobs().refresh()));
        QCOMPARE(alerts.size(), 1);
        QVERIFY(alerts.first().last().toString().contains("ends in 10 min"));
    }

    void draftsAProfileThatAColleagueCanUse()
    {
        SKIP_WITHOUT_JUPYTER_AND_APPTAINER(m_lab);
        const QString profile = m_lab.path("amd/home/.profile");
        const QByteArray usual = readFile(profile);
        const auto restore = qScopeGuard([&] { writeFile(profile, usual); });
        m_lab.run("lab-amd", "mkdir -p tools ../project; touch tools/myquota; chmod +x tools/myquota");
        writeFile(profile, usual
                               + ". ~/../environment-modules.sh\nexport MODULES_IMPLICIT_DEFAULT=0 "
                                 "PROJECT=~/../project PATH=~/tools:$PATH\n");
        m_lab.run("lab-amd", "../as-administrator scontrol update NodeName=nid00200[2-3] AvailableFeatures=mi250x");
        for (int time = 0; time < 6; ++time)
            m_lab.sbatch("lab-amd",
                         {"--gres=gpu:1", "-p", "gpu-dev", "-A", "lab-gpu", "--qos=high", "-C", "mi250x", "-t", "1"},
                         "true");
        EVENTUALLY_EQUAL(m_lab.run("lab-amd", "sacct -XnA lab-gpu -S now-1hours -o state | grep -c COMPLETED").out,
                         "6\n");

        QCOMPARE(cli({"site", "lab-amd", "--save"}).exitCode, 3);
        QCOMPARE(cli({"clusters", "--add", "lab-amd", "--name", "LUMI"}).exitCode, 0);
        const Output drafted = cli({"site", "LUMI", "--save"});
        QVERIFY2(drafted.exitCode == 0, drafted.err);
        QCOMPARE(readFile(dataFolder() + "/config/sites/lumi-2.json"), drafted.out);
        QVERIFY(!drafted.out.contains("researcher") && !drafted.out.contains("/tmp"));

        const sites::Profile site = *sites::parseProfile(drafted.out, {});
        QCOMPARE(site.moduleSystem, sites::ModuleSystem::EnvironmentModules);
        QCOMPARE((QStringList{site.scratch.path, site.software.path, site.quotaCommand, site.containerRuntime,
                              site.accountExample}),
                 (QStringList{"$SCRATCH", "$PROJECT", "myquota", "apptainer", "lab-gpu"}));
        QCOMPARE(site.gpus.size(), 1);
        QCOMPARE(site.gpus.first().toolchain.modules, QStringList{"rocm/6.10.0"});

        Clusters colleague(m_lab);
        VERIFY_OK(colleague.list().sites().install(site));
        const cluster::ClusterPtr cluster = colleague.logIn({"theirs", "lab-amd", {}, {}, site.id});
        VERIFY_OK(await(cluster->facts().load()));
        const QByteArray script = script::withUsualPlace(
            "#!/bin/bash\n#SBATCH --gres=gpu:1 -o fitted\nmodule load rocm/6.10.0\necho $ROCM_VERSION\n",
            {cluster->profile(), cluster->facts().current()});
        const QString id = await(cluster->submitter().submit({script}))->text();
        const slurm::Job job = jobOnceItIs(cluster, id, "COMPLETED");
        QCOMPARE((QStringList{job.partition, job.account, job.qos}), (QStringList{"gpu-dev", "lab-gpu", "high"}));
        QVERIFY(script.contains("--constraint=mi250x"));
        QCOMPARE(readFile(m_lab.path("amd/home/fitted")), "6.10.0\n");
    }

    void draftsAProfileWithoutAccounting()
    {
        m_lab.sbatch("lab-nvidia", {"--gres=gpu:1", "-p", "gpuq", "--hold"}, "true");
        const Output drafted = cli({"site", "lab-nvidia"});
        const Result<sites::Profile> site = sites::parseProfile(drafted.out, {});
        QVERIFY2(site, drafted.err);
        QCOMPARE(site->moduleSystem, sites::ModuleSystem::Lmod);
        QCOMPARE(site->gpus.first().types, QStringList{"A100.80gb"});
        QCOMPARE(site->gpus.first().partitions, QStringList{"gpuq"});
        QCOMPARE(site->gpus.first().toolchain.modules, QStringList{"cuda"});
        QVERIFY(!QFile::exists(dataFolder() + "/config/sites"));
    }
};

QTEST_GUILESS_MAIN(TestOneLogin)
#include "tst_onelogin.moc"
