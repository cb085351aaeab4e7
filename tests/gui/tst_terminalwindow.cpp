#include "gui/support/window.h"
#include "gui/terminal/terminalview.h"
#include "slurm/steps.h"
#include "ssh/terminal.h"
#include "support/paths.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QMenu>
#include <QProcess>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTabBar>

using namespace outrigger;
using namespace outrigger::test;

class TestTerminalWindow : public QObject
{
    Q_OBJECT

    gui::TerminalView* view() const { return m_window.waitFor<gui::TerminalView>("terminal"); }
    terminal::Screen& screen() const { return view()->screen(); }
    QString shown() const { return screen().allText().trimmed(); }
    bool isAtPrompt() const { return shown().endsWith('$'); }

    void enter(const QString& line) const
    {
        Window::require([this] { return isAtPrompt(); }, "waiting for a prompt after " + shown());
        QTest::keyClicks(view(), line);
        QTest::keyClick(view(), Qt::Key_Return);
    }

    void choose(const QString& cluster, const QString& button) const
    {
        m_window.click("show:terminal");
        m_window.waitFor<QComboBox>("clusterChoice")->setCurrentText(cluster);
        m_window.click(button);
    }

    void closeTab() const
    {
        auto* tabs = m_window.waitFor<QTabBar>("terminalTabs");
        QTest::mouseClick(tabs->tabButton(tabs->currentIndex(), QTabBar::RightSide), Qt::LeftButton);
    }

    static void bothClusters()
    {
        QTest::addColumn<QString>("cluster");
        QTest::newRow("Slurm 22.05") << "lab-amd";
        QTest::newRow("Slurm 24.11") << "lab-nvidia";
    }

    Lab m_lab;
    Window m_window{m_lab, {"lab-amd", "lab-nvidia"}};

private slots:
    void aLoginShellWorksUntilItEnds()
    {
        runSteps(this, {&TestTerminalWindow::aLoginShellNeedsNoSecondLogin, &TestTerminalWindow::followsTheWindowsSize,
                        &TestTerminalWindow::aFloodCanBeInterruptedAndScrolledBack,
                        &TestTerminalWindow::copiesAndPastes, &TestTerminalWindow::runsAFullScreenProgram,
                        &TestTerminalWindow::saysWhenTheConnectionDropsAndOpensAgain});
    }

private:
    // The steps of the test above. QTest does not run them by itself.

    void aLoginShellNeedsNoSecondLogin()
    {
        const qsizetype logins = readFile(m_lab.path("logs/sshd-amd.log")).count("Accepted");
        choose("lab-amd", "loginShell");
        enter("clear; printf '\\e[31mred\\e[0m\\n'; whoami");
        EVENTUALLY(shown().contains("red\nresearcher\n"));
        QCOMPARE(screen().line(screen().topLine()).first().foreground.name, 1);
        QCOMPARE(readFile(m_lab.path("logs/sshd-amd.log")).count("Accepted"), logins);
    }

    void followsTheWindowsSize()
    {
        const QSize before = screen().size();
        m_window.main().resize(m_window.main().size() + QSize(200, 100));
        EVENTUALLY(screen().size() != before);
        enter("stty size");
        EVENTUALLY(shown().contains(QString("\n%1 %2\n").arg(screen().size().height()).arg(screen().size().width())));
    }

    void aFloodCanBeInterruptedAndScrolledBack()
    {
        enter("yes flood");
        EVENTUALLY(screen().firstLine() > 0);
        QTest::keyClick(view(), Qt::Key_C, Qt::ControlModifier);
        enter("seq 300");
        EVENTUALLY(shown().contains("\n299\n300\n"));
        QCOMPARE(screen().topLine() - screen().firstLine(), terminal::Screen::mostScrollback);
        QTest::keyClick(view(), Qt::Key_PageUp, Qt::ShiftModifier);
        QCOMPARE(view()->verticalScrollBar()->value(), screen().topLine() - screen().size().height());
    }

    void copiesAndPastes()
    {
        enter("clear; echo /scratch/run-1 rest");
        EVENTUALLY(shown().contains("/scratch/run-1 rest\n[") && isAtPrompt());
        QTest::mouseDClick(view()->viewport(), Qt::LeftButton, {}, view()->cellRect({3, screen().topLine()}).center());
        QTest::keyClick(view(), Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->text(), "/scratch/run-1");

        QApplication::clipboard()->setText(QString::fromUtf8("echo é中$((6*7))\033\n"));
        QTest::keyClick(view(), Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        EVENTUALLY(shown().contains("$((6*7))"));
        QVERIFY(!shown().contains("42\n["));
        QTest::keyClick(view(), Qt::Key_Return);
        EVENTUALLY(shown().contains(QString::fromUtf8("\né中42\n")));
    }

    void runsAFullScreenProgram()
    {
        enter("nano notes.txt");
        EVENTUALLY(screen().isFullScreenProgram() && shown().contains("GNU nano"));
        QTest::keyClicks(view(), "helo");
        QTest::keyClick(view(), Qt::Key_Left);
        QTest::keyClicks(view(), "l");
        QTest::keyClick(view(), Qt::Key_S, Qt::ControlModifier);
        QTest::keyClick(view(), Qt::Key_X, Qt::ControlModifier);
        EVENTUALLY(!screen().isFullScreenProgram());
        QCOMPARE(readFile(m_lab.path("amd/home/notes.txt")), "hello\n");
        QVERIFY(!shown().contains("GNU nano"));
    }

    void saysWhenTheConnectionDropsAndOpensAgain()
    {
        m_lab.control("cut");
        EVENTUALLY(m_window.textOf("terminalEnded").contains("connection"));
        EVENTUALLY(m_window.cluster("lab-amd")->connection().isConnected()
                   && m_window.cluster("lab-nvidia")->connection().isConnected());
        const QString before = shown();
        m_window.click("reopenTerminal");
        EVENTUALLY(shown() != before);
        enter("exit");
        EVENTUALLY(m_window.textOf("terminalEnded").contains("The shell has ended."));
        closeTab();
        QVERIFY(!m_window.visible("terminal"));
    }

private slots:
    void startsAnInteractiveGpuJob_data() { bothClusters(); }
    void startsAnInteractiveGpuJob()
    {
        QFETCH(QString, cluster);
        const QString avoided = cluster == "lab-amd" ? QString("nid002000") : QString("gpu001");
        VERIFY_OK(await(m_window.cluster(cluster)->avoided().add({avoided}, "broken")));
        choose(cluster, "interactiveJob");
        m_window.type("gpuCount", "2");
        QVERIFY(m_window.textOf("newJobNotice").contains(avoided));
        m_window.click("accept");
        enter("echo gpus=${CUDA_VISIBLE_DEVICES:-$ROCR_VISIBLE_DEVICES} on $SLURMD_NODENAME; "
              "srun echo nested $((1+1))");
        EVENTUALLY(shown().contains("nested 2"));
        QVERIFY2(shown().contains(QRegularExpression("gpus=\\d,\\d on (nid|gpu)")) && !shown().contains(avoided),
                 qPrintable(shown()));

        QVERIFY(!m_window.main().close());
        m_window.click("reject");
        closeTab();
        m_window.click("accept");
        EVENTUALLY_EQUAL(m_lab.run(cluster, "squeue -h").out, QByteArray());
    }

    void opensAShellInsideARunningJob_data()
    {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<QString>("gpus"); // On the job's last node.
        const auto row = [](const char* cluster, const char* request, const char* gpus) {
            QTest::addRow("%s %s", cluster, request)
                << QString::fromLatin1(cluster) << QByteArray(request) << QString::fromLatin1(gpus);
        };
        row("lab-amd", "-n1", "");
        row("lab-amd", "--gres=gpu:8", "0,1,2,3,4,5,6,7");
        row("lab-amd", "-N2 --gpus=16", "0,1,2,3,4,5,6,7");
        row("lab-amd", "-n1 : --gres=gpu:8", "0,1,2,3,4,5,6,7");
        row("lab-nvidia", "--gres=gpu:A100.80gb:4", "0,1,2,3");
        row("lab-nvidia", "-N2 --gpus=12", "0,1,2,3,4,5,6,7");
    }

    void opensAShellInsideARunningJob()
    {
        QFETCH(QString, cluster);
        QFETCH(QByteArray, request);
        QFETCH(QString, gpus);
        const auto cancel = qScopeGuard([&] { m_lab.cancelJobs(cluster); });
        if (!slurm::stepsCanShareGpus(m_window.cluster(cluster)->connection().facts().slurmVersion.valueOr({})))
            QSKIP("In this Slurm, the job's own step waits for the shell's CPUs");
        const QString id = m_lab.sbatch(
            cluster, request.split(' '),
            "until [ -e go$SLURM_JOB_ID ]; do sleep 0.2; done; srun touch stepped$SLURM_JOB_ID; sleep 600");
        m_window.click("show:terminal");
        m_window.waitFor<QComboBox>("clusterChoice")->setCurrentText(cluster);
        QMenu* menu = m_window.waitFor<QPushButton>("shellInJob")->menu();
        QVERIFY(m_window.refreshUntil([&] {
            menu->hide();
            menu->popup({});
            return menu->actions().last()->text().startsWith("sbatch (" + id);
        }));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().last()).center());
        enter("touch go" + id + "; until [ -e stepped" + id
              + " ]; do sleep 0.2; done; echo step=$SLURM_JOB_ID "
                "gpus=${SLURM_STEP_GPUS}.");
        EVENTUALLY(shown().contains(QRegularExpression("step=\\d+ gpus=" + gpus + "\\.")));
        closeTab();
        EVENTUALLY(!m_lab.run(cluster, "squeue -h -s").out.contains("shell"));
        QCOMPARE(m_lab.run(cluster, "squeue -h -o %T | sort -u").out, "RUNNING\n");
    }

    void setUpCommandsApplyButReachNoCommandLine_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QByteArray>("wrapper");
        QTest::newRow("plain") << "lab-amd" << QByteArray();
        QTest::newRow("zsh") << "lab-zsh" << QByteArray("env GROUP=chem \"$SHELL\"");
        QTest::newRow("tcsh and a wrapper") << "lab-tcsh" << QByteArray("env GROUP=chem \"$SHELL\"");
    }

    void setUpCommandsApplyButReachNoCommandLine()
    {
        QFETCH(QString, host);
        QFETCH(QByteArray, wrapper);
        ssh::LoginOptions options{host, m_lab.sshConfig()};
        options.shell = {wrapper, "export TOKEN=hush-hush"};
        ssh::Session session(options);
        VERIFY_OK(await(session.login()));
        QByteArray output;
        const auto line = std::make_shared<ssh::Terminal>(
            "[ -t 0 ] && echo \"[$TOKEN $GROUP]\"; cat /proc/$$/cmdline /proc/$PPID/cmdline", QSize(80, 24),
            [&](const QByteArray& bytes) { output += bytes; });
        line->write("typed ahead\r");
        VERIFY_OK(await(session.runTerminal(line)));
        QVERIFY2(output.contains(wrapper.isEmpty() ? "[hush-hush ]" : "[hush-hush chem]"), output);
        QCOMPARE(output.count("hush-hush"), 1);
    }

    void repeatsACharacter()
    {
        terminal::Screen repeating;
        for (const char* part : {"\033[9b-\033[", "3", "bx"})
            repeating.feed(part);
        QCOMPARE(repeating.text({0, 0}, {5, 0}), "----x");
    }

    void survivesBinaryJunkAndResizing()
    {
        QRandomGenerator random(7);
        terminal::Screen junked;
        for (int round = 0; round < 300; ++round) {
            QByteArray junk;
            while (junk.size() < 2000)
                junk += random.bounded(30) == 0 ? QByteArray("\033[") + QByteArray::number(random.bounded(99))
                                                : QByteArray(1, char(random.bounded(256)));
            junked.feed(junk);
            junked.resize({random.bounded(200), random.bounded(60)});
            junked.feed("\030\033\\\033cfine");
            QVERIFY(junked.text({0, junked.topLine()}, {4, junked.topLine()}) == "fine");
        }
    }

    void opensVsCodeInANewJob()
    {
        const QByteArray config = readFile(m_lab.sshConfig());
        const auto restore = qScopeGuard([&] {
            QDesktopServices::unsetUrlHandler("vscode");
            writeFile(m_lab.sshConfig(), config);
        });
        // The window looks for the command line beside itself.
        QFile::link(programPath("outrigger-cli"), QApplication::applicationDirPath() + "/outrigger-cli");
        QDesktopServices::setUrlHandler("vscode", this, "noteLink");
        choose("lab-amd", "editorJob");
        QVERIFY(m_window.waitFor("modules") && !m_window.visible("container"));
        m_window.click("accept");
        EVENTUALLY(m_window.refreshUntil([this] { return m_window.textOf("jobState").contains("is running on nid"); }));
        QVERIFY(!m_window.visible("accept")->isEnabled());
        QCOMPARE(readFile(m_lab.sshConfig()), config);
        m_window.click("includeHosts");
        m_window.click("accept");
        m_window.click("reject");
        const QString alias = m_link.path().section(u'+', 1).section(u'/', 0, 0);
        QCOMPARE(m_link.path(), "/ssh-remote+" + alias + m_lab.path("amd/home"));
        const Result<Output> inside = await(
            runLocal("ssh", {"-F", m_lab.sshConfig(), alias, "echo $SLURM_JOB_NAME $SLURM_GPUS_ON_NODE"}, {}, 90s));
        QCOMPARE(inside.valueOr({}).out, "outrigger-editor 1\n");

        QProcess editor;
        editor.start("ssh", {"-F", m_lab.sshConfig(), alias, "echo connected; cat"});
        EVENTUALLY(editor.bytesAvailable() > 0);
        QVERIFY(!m_window.main().close());
        QVERIFY(m_window.textOf("confirmation").contains("Quit and"));
        m_window.click("reject");
        editor.closeWriteChannel();
        EVENTUALLY_EQUAL(m_window.cluster("lab-amd")->connection().loginOptions().guests->load(), 0);
    }

public slots:
    void noteLink(const QUrl& link) { m_link = link; }

private:
    QUrl m_link;
};

QTEST_MAIN(TestTerminalWindow)
#include "tst_terminalwindow.moc"
