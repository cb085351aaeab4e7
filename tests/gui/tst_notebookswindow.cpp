#include "gui/support/browser.h"
#include "gui/support/window.h"
#include "support/paths.h"
#include "support/peers.h"

#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QDirIterator>
#include <QLineEdit>
#include <QSignalSpy>
#include <QUrlQuery>

using namespace outrigger;
using namespace outrigger::test;
using namespace Qt::StringLiterals;

namespace {

QByteArray& ownMessages()
{
    static QByteArray messages;
    return messages;
}

QtMessageHandler previousHandler = nullptr;

void keepMessage(QtMsgType type, const QMessageLogContext& context, const QString& text)
{
    static QMutex mutex;
    const QMutexLocker lock(&mutex);
    ownMessages() += text.toUtf8();
    previousHandler(type, context, text);
}

/// Every command line on this machine, which is both the desktop and the cluster, for as long as it lives.
class CommandLineWatch
{
public:
    QByteArray seen()
    {
        const QMutexLocker lock(&m_mutex);
        return m_seen.values().join('\n');
    }

private:
    void watch(const std::stop_token& stop)
    {
        for (; !stop.stop_requested(); std::this_thread::sleep_for(50ms)) {
            for (const QString& process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted)) {
                QFile file("/proc/" + process + "/cmdline");
                const QMutexLocker lock(&m_mutex);
                if (file.open(QIODevice::ReadOnly))
                    m_seen.insert(file.readAll());
            }
        }
    }

    QMutex m_mutex;
    QSet<QByteArray> m_seen;
    std::jthread m_thread{[this](const std::stop_token& stop) { watch(stop); }};
};

QStringList filesHolding(const QByteArray& text, const QString& folder)
{
    QStringList found;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden | QDir::NoSymLinks, QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        if (file.open(QIODevice::ReadOnly) && file.readAll().contains(text))
            found.append(file.fileName());
    }
    return found;
}

bool isOwnerOnly(const QString& path)
{
    return QFile::exists(path) && (QFile::permissions(path).toInt() & 0x77) == 0;
}

bool runCell(Browser& browser, const QString& code, const QString& expected)
{
    if (!browser.click(".jp-Cell.jp-mod-active .cm-content"))
        return false;
    browser.type(code);
    browser.pressShiftEnter();
    return browser.waitFor(u"document.querySelector('.jp-Notebook').innerText.includes('%1')"_s.arg(expected));
}

} // namespace

class NotebooksWindowTest : public QObject
{
    Q_OBJECT

    Lab m_lab{{"--only", "amd"}};
    Window m_window{m_lab};
    QList<QUrl> m_opened;
    std::unique_ptr<CommandLineWatch> m_commandLines;
    std::unique_ptr<Browser> m_browser;
    QString m_job;
    QUrl m_url;

    QString card() const { return "notebook:lab-amd:" + m_job; }
    bool shows(const QString& name, const QString& text) const
    {
        return m_window.textOf(name).replace(QChar::Nbsp, u' ').contains(text);
    }

    bool comesToShow(const QString& name, const QString& text) const
    {
        if (m_window.refreshUntil([&] { return shows(name, text); }))
            return true;
        qWarning("It shows: %s", qPrintable(m_window.textOf(name)));
        return false;
    }

    void press(const QString& cardName, const QString& button) const
    {
        auto* found = m_window.waitFor(cardName)->findChild<QWidget*>(button, Qt::FindDirectChildrenOnly);
        Window::require([&] { return found->isVisible() && found->isEnabled(); }, "waiting for " + button);
        QTest::mouseClick(found, Qt::LeftButton);
    }

    QString start()
    {
        QSignalSpy submitted(&m_window.cluster("lab-amd")->submitter(), &cluster::Submitter::submitted);
        m_window.click("startNotebook");
        Window::require([&] { return !submitted.isEmpty(); }, "submitting");
        return submitted.first().first().value<slurm::GroupId>().text();
    }

public slots:
    void noteOpened(const QUrl& url) { m_opened.append(url); }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_JUPYTER_AND_APPTAINER(m_lab);
        previousHandler = qInstallMessageHandler(keepMessage);
        QDesktopServices::setUrlHandler("file", this, "noteOpened");
        QDesktopServices::setUrlHandler("http", this, "noteOpened");
    }

    void init()
    {
        m_lab.cancelJobs("lab-amd");
        m_opened.clear();
        m_window.reset({"lab-amd"});
        m_window.click("show:notebooks");
    }

    void cleanupTestCase()
    {
        QDesktopServices::unsetUrlHandler("file");
        QDesktopServices::unsetUrlHandler("http");
    }

    void aNotebookLastsFromItsStartToItsStop()
    {
        runSteps(this, {&NotebooksWindowTest::startsANotebookFromAPreset,
                        &NotebooksWindowTest::keepsAVariableThroughACutConnection,
                        &NotebooksWindowTest::theTokenIsNowhereElse, &NotebooksWindowTest::comesBackAfterARestart,
                        &NotebooksWindowTest::forwardsAPort, &NotebooksWindowTest::warnsBeforeTheEndAndStops});
    }

private:
    // The steps of the test above. QTest does not run them by itself.

    void startsANotebookFromAPreset()
    {
        EVENTUALLY_EQUAL(m_window.waitFor<QComboBox>("partition")->currentText(), "gpu");
        m_window.type("gpuCount", "2\n");
        m_window.type("modules", "pytorch\n");
        m_window.type("setup", "export GREETING=hello");
        m_window.click("savePreset");
        m_window.type("presetName", "Two GPUs");
        m_window.click("accept");
        auto* preset = m_window.waitFor<QComboBox>("preset");
        EVENTUALLY_EQUAL(preset->currentText(), "Two GPUs");
        QTest::keyClick(preset, Qt::Key_Up);
        QCOMPARE(m_window.waitFor<QComboBox>("gpuCount")->currentText(), "1");
        QTest::keyClick(preset, Qt::Key_Down);

        QCOMPARE(m_lab.run("lab-amd", "../as-administrator scontrol update partition=gpu state=DOWN").exitCode, 0);
        m_commandLines = std::make_unique<CommandLineWatch>();
        m_job = start();
        QVERIFY(comesToShow(card(), "Waiting"));
        QVERIFY(comesToShow(card(), "artition"));
        QVERIFY(shows(card(), "Start"));
        QCOMPARE(m_lab.run("lab-amd", "../as-administrator scontrol update partition=gpu state=UP").exitCode, 0);
        QVERIFY(comesToShow(card(), "Starting"));
        QVERIFY(m_opened.isEmpty());
        QVERIFY(comesToShow(card(), "Ready"));
        QVERIFY(shows(card(), " left") && shows(card(), "2 GPUs") && shows(card(), "GPU use"));

        QVERIFY(!shows(card(), "not encrypted"));

        QCOMPARE(m_opened.size(), 1);
        QVERIFY(isOwnerOnly(m_opened.first().toLocalFile()));
        press(card(), "copyUrl");
        m_url = QUrl(QGuiApplication::clipboard()->text());
        QCOMPARE(m_url.host(), "127.0.0.1");
    }

    void keepsAVariableThroughACutConnection()
    {
        m_browser = std::make_unique<Browser>(m_opened.value(0));
        QVERIFY(m_browser->click(".jp-LauncherCard[data-category=Notebook]"));
        QVERIFY(m_browser->waitFor("document.body.innerText.includes('| Idle')"));
        QVERIFY(runCell(*m_browser,
                        "from os import environ as e; kept = 6 * 7; "
                        "print(e['GREETING'], e['ROCR_VISIBLE_DEVICES'], e['ROCM_VERSION'])",
                        "hello 0,1 5.7.3"));

        m_lab.control("stop", "sshd");
        EVENTUALLY(shows(card(), "Reconnecting"));
        QVERIFY(m_browser->waitFor("!document.body.innerText.includes('| Idle')"));
        m_lab.control("start", "sshd");
        EVENTUALLY(shows(card(), "Ready"));
        QVERIFY(runCell(*m_browser, "print('after the cut', kept)", "after the cut 42"));
        QCOMPARE(m_opened.size(), 1);
    }

    void theTokenIsNowhereElse()
    {
        const QByteArray token = QUrlQuery(m_url).queryItemValue("token").toUtf8();
        QCOMPARE(token.size(), 48);

        const QByteArray commandLines = std::exchange(m_commandLines, {})->seen();
        QVERIFY(commandLines.contains("jupyter-lab") && commandLines.contains("open-jupyter-"));
        QVERIFY(!commandLines.contains(token));
        const Output records = m_lab.run("lab-amd", u"scontrol -d show job %1; scontrol write batch_script %1 -; "
                                                    "scontrol show step %1; sacct -j %1 -P -o ALL"_s.arg(m_job)
                                                        .toUtf8());
        QVERIFY(records.out.contains("GREETING") && records.out.contains("SubmitLine"));
        QVERIFY(!records.out.contains(token));
        QVERIFY(!ownMessages().contains(token));

        // The lab's folder holds the job's log, and Slurm's state, spool, logs and database.
        const QString runtime = m_lab.path("amd/home/.outrigger/notebooks/outrigger-" + m_job);
        QVERIFY(isOwnerOnly(runtime) && isOwnerOnly(runtime + "/token") && isOwnerOnly(runtime + "/jupyter.log"));
        QVERIFY(readFile(runtime + ".log").contains("Starting"));
        const QStringList remote = filesHolding(token, m_lab.path({}));
        QVERIFY(remote.contains(runtime + "/token"));
        for (const QString& file : remote)
            QVERIFY2(file.startsWith(runtime + u'/'), qPrintable(file));
        QVERIFY(!filesHolding("GREETING", m_window.folders().data).isEmpty());
        for (const QString& file : filesHolding(token, m_window.folders().data))
            QCOMPARE(file, m_opened.first().toLocalFile());
    }

    void comesBackAfterARestart()
    {
        QVERIFY(!m_window.main().close());
        QVERIFY(shows("quitWithNotebooks", "still uses your allocation"));
        m_window.click("reject");
        QTest::qWait(50);
        QVERIFY(m_window.main().isVisible());
        m_window.main().close();
        m_window.click("accept");
        EVENTUALLY(!m_window.main().isVisible());

        m_window.restart();
        QVERIFY(!QFile::exists(m_opened.first().toLocalFile()));
        m_window.click("show:notebooks");
        EVENTUALLY(shows(card(), "Ready"));
        press(card(), "copyUrl");
        QCOMPARE(QUrl(QGuiApplication::clipboard()->text()), m_url);
        // JupyterLab covers the notebook with a dialog if it asked its server anything while the app was closed.
        EVENTUALLY(m_browser
                       ->evaluate("document.querySelector('.jp-Dialog-footer button')?.click(), "
                                  "!document.querySelector('.jp-Dialog')")
                       .toBool());
        QVERIFY(runCell(*m_browser, "print('after the restart', kept)", "after the restart 42"));
        m_browser.reset();
        QCOMPARE(m_window.waitFor<QComboBox>("preset")->currentText(), "Two GPUs");
    }

    void forwardsAPort()
    {
        const PeerServer service(echo);
        const QString port = QString::number(service.port());
        m_window.click("forwardPort");
        m_window.type("remotePort", port);
        m_window.type("localPort", port);
        m_window.click("accept");
        EVENTUALLY(shows("problem", "is taken"));
        m_window.type("localPort", "0");
        m_window.click("accept");

        const QString forward = u"forward:%1:%2"_s.arg(m_job, port);
        EVENTUALLY(shows(forward, "Forwarding"));
        QVERIFY(shows(forward, "has no password"));
        press(forward, "copyUrl");
        const quint16 localPort = QGuiApplication::clipboard()->text().section(u':', 1).toUShort();
        const Peer client = Peer::to(localPort);
        client.write(QByteArray(2 * KiB, 'x'));
        EVENTUALLY(shows(forward, "1 connection") && shows(forward, tr("%1 received").arg(formatSize(2 * KiB))));
        press(forward, "closeForward");
        EVENTUALLY(!m_window.visible(forward));
        QVERIFY(!Peer::to(localPort).isConnected());
    }

    void warnsBeforeTheEndAndStops()
    {
        QSignalSpy notified(&m_window.main().context(), &gui::Context::notificationRequested);
        const auto warnings = [&] {
            return std::ranges::count_if(
                notified, [](const QVariantList& call) { return call[0].toString().contains("ends soon"); });
        };
        for (const auto& [minutes, count] : {std::pair(15, 1), std::pair(5, 2)}) {
            const QString shorten =
                u"../as-administrator scontrol update job=%1 TimeLimit=%2"_s.arg(m_job).arg(minutes);
            QCOMPARE(m_lab.run("lab-amd", shorten.toUtf8()).exitCode, 0);
            QVERIFY(m_window.refreshUntil([&, count = count] { return warnings() == count; }));
        }

        press(card(), "stop");
        m_window.click("accept");
        QVERIFY(comesToShow(card(), "Ended"));
        EVENTUALLY_EQUAL(m_lab.run("lab-amd", "squeue -h").out, "");
        QVERIFY(!Peer::to(m_url.port()).isConnected());
        EVENTUALLY(!QFile::exists(m_lab.path("amd/home/.outrigger/notebooks/outrigger-" + m_job)));
        press(card(), "dismiss");
        EVENTUALLY(!m_window.visible(card()));
    }

private slots:
    void saysThatAnAdoptedNotebookIsNotEncrypted()
    {
        m_job = m_lab.sbatch("lab-amd", {"--output=by-hand.log"}, "jupyter lab --no-browser --ip=127.0.0.1");
        EVENTUALLY(readFile(m_lab.path("amd/home/by-hand.log")).contains("Use Control-C"));
        QVERIFY(m_window.refreshUntil([&] {
            const slurm::Job* job = m_window.cluster("lab-amd")->jobs().snapshot()->find(m_job);
            return job && job->state == "RUNNING";
        }));
        m_window.click("adoptNotebook");
        m_window.click("accept");
        QVERIFY(comesToShow(card(), "Ready"));
        QVERIFY(shows(card(), "This notebook is not encrypted"));
        press(card(), "stop");
        m_window.click("accept");
        QVERIFY(comesToShow(card(), "Ended"));
        press(card(), "dismiss");
    }

    void explainsAFailedStart()
    {
        m_window.type("folder", "nowhere");
        m_window.click("startNotebook");
        EVENTUALLY(shows("startProblem", "does not exist"));
        m_window.type("folder", "");

        // As in an environment whose Jupyter is only half installed.
        m_window.type("setup",
                      "mkdir -p broken; echo 'import jupyter_cor' >broken/jupyterlab.py; export PYTHONPATH=broken");
        m_job = start();
        QVERIFY(comesToShow(card(), "Failed"));
        EVENTUALLY(shows("logTail", "No module named 'jupyter_cor'"));
        QVERIFY2(shows("diagnosisCard", "jupyter_cor"), qPrintable(m_window.textOf(card())));
        QVERIFY(m_window.main().close());
    }
};

QTEST_MAIN(NotebooksWindowTest)
#include "tst_notebookswindow.moc"
