#include "core/settingskeys.h"
#include "gui/desktop/settingsdialog.h"
#include "gui/editor/scriptbytes.h"
#include "gui/editor/scripttabs.h"
#include "gui/editor/scriptview.h"
#include "gui/support/window.h"
#include "gui/widgets/dialogs.h"
#include "support/paths.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>
#include <QTextBlock>
#include <QTreeWidget>

#include <filesystem>

using namespace outrigger;
using namespace outrigger::test;

class TestEditorWindow : public QObject
{
    Q_OBJECT

    gui::ScriptView* view() const { return m_window.waitFor<gui::ScriptView>("script"); }
    QByteArray script() const { return view()->bytes(); }
    QString valueOf(const QString& field) const { return m_window.waitFor<QComboBox>(field)->currentText(); }
    gui::ScriptTabs* tabs() const { return m_window.waitFor<gui::ScriptTabs>("scriptTabs"); }
    QByteArray remote(const QByteArray& command) const { return m_lab.run("lab-amd", command).out; }

    void open(const QString& cluster, const cluster::Submission& submission) const
    {
        emit m_window.main().context().editorRequested(m_window.cluster(cluster), submission);
        const auto isRead = [&] {
            const auto facts = m_window.cluster(cluster)->facts().current();
            return facts && !facts->modules.isEmpty();
        };
        Window::require(isRead, "reading " + cluster);
    }

    static bool clickRow(QAbstractItemView* list, const QString& start, Qt::MatchFlags how = Qt::MatchStartsWith)
    {
        const QModelIndexList rows = list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, start, 1, how);
        if (rows.isEmpty())
            return false;
        list->scrollTo(rows.first());
        const QPoint place = list->visualRect(rows.first()).center();
        QMouseEvent move(QEvent::MouseMove, place, list->viewport()->mapToGlobal(place), Qt::NoButton, {}, {});
        QApplication::sendEvent(list->viewport(), &move);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, place);
        return true;
    }

    /// Opens a field's list with the mouse and clicks a choice, once the cluster has offered it.
    void pick(const QString& field, const QString& choice) const
    {
        auto* box = m_window.waitFor<QComboBox>(field);
        const auto attempt = [&] {
            QTest::mouseClick(box, Qt::LeftButton, {}, {box->width() - 8, box->height() / 2});
            if (!clickRow(box->view(), choice, Qt::MatchEndsWith))
                box->hidePopup();
            return box->currentText().endsWith(choice) && !box->view()->isVisible();
        };
        Window::require(attempt, "picking " + choice);
    }

    /// A button's menu would run an event loop of its own if the button were clicked.
    void choose(const QString& button, const QString& action) const
    {
        QMenu* menu = m_window.waitFor<QPushButton>(button)->menu();
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->findChild<QAction*>(action)).center());
    }

    void answerFileDialog(const QString& path) const
    {
        m_window.waitFor<QLineEdit>("fileNameEdit")->setText(path);
        QTest::keyClick(m_window.visible("fileNameEdit"), Qt::Key_Return);
    }

    /// Opens a file in a tab for lab-amd, which is not where it lies if `cluster` is empty.
    void openFile(const QString& cluster, const QString& path) const
    {
        open("lab-amd", {});
        emit m_window.main().context().editFileRequested(m_window.cluster(cluster), path.toUtf8());
        Window::require([&] { return tabs()->current()->draft().location.path == path.toUtf8(); }, "opening " + path);
    }

    static QByteArray saying(const QByteArray& word) { return "#!/bin/bash\necho " + word + '\n'; }
    /// Jobs that Slurm has forgotten since an earlier call still count.
    qsizetype jobCount()
    {
        for (const QByteArray& id : remote("squeue -h -t all -o %F").split('\n'))
            m_jobsSeen.insert(id);
        return m_jobsSeen.size();
    }

    /// Gives what the window asked.
    QString decline() const
    {
        m_window.waitFor("confirmation");
        const QString question = m_window.textOf("confirmation");
        m_window.click("reject");
        Window::require([this] { return !m_window.visible("confirmation"); }, "closing the question");
        return question;
    }

    QString problems() const
    {
        QStringList rows;
        const auto* list = m_window.visible<QTreeWidget>("problems");
        for (int row = 0; list && row < list->topLevelItemCount(); ++row)
            rows.append(list->topLevelItem(row)->text(0) + u' ' + list->topLevelItem(row)->text(1));
        return rows.join(u'\n');
    }

    Lab m_lab;
    Window m_window{m_lab};
    QTemporaryDir m_files;
    QSet<QByteArray> m_jobsSeen;

private slots:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void init()
    {
        m_window.reset({"lab-amd", "lab-nvidia"});
        m_window.main().context().settings().setValue(setting::showsAllFields, true);
        m_window.click("show:editor");
    }

    void buildsAndRunsAGpuJobByClicking()
    {
        m_lab.cancelJobs("lab-amd");
        remote("mkdir -p venvs/ml/bin && touch venvs/ml/pyvenv.cfg && echo 'export IN_VENV=ml' >venvs/ml/bin/activate");
        // A new window has no older list of environments, and no older count of free GPUs.
        m_window.reset({"lab-amd", "lab-nvidia"});
        m_window.click("show:editor");
        pick("partition", "gpu-dev");
        QVERIFY(m_window.textOf("partitionNote").startsWith("16 of 16 GPUs free"));
        m_window.click("moreOptions");
        pick("account", "lab-gpu");
        pick("qos", "high");
        pick("time", "00:30:00");
        pick("gpuType", "mi250x");
        pick("gpuCount", "2");
        pick("cpus", "2");
        pick("memory", "1G");
        pick("modules", "rocm/5.7.3");
        pick("python", "venvs/ml");
        m_window.type("command", "echo \"$SLURM_GPUS_ON_NODE GPUs, $LOADEDMODULES, $IN_VENV\"");
        EVENTUALLY_EQUAL(m_window.textOf("problemSummary"), "No problems found");

        m_window.click("estimate");
        EVENTUALLY(m_window.textOf("submitProblem").contains("up to 1 GPU-hour."));
        QVERIFY(m_window.textOf("submitProblem").contains("would start"));
        QCOMPARE(remote("squeue -h"), "");

        m_window.click("submit");
        EVENTUALLY(m_window.textOf("logText").endsWith("2 GPUs, rocm/5.7.3, ml\n"));
        const QByteArray id = m_window.jobTable()->selectedJobs().first().id().toLatin1();
        QCOMPARE(remote("squeue -h -t all -o '%P %a %q %l %c %m' -j " + id), "gpu-dev lab-gpu high 30:00 2 1G\n");
    }

    void formAndTextAreOneDocument()
    {
        const QByteArray before = "#!/bin/bash\n# caf\xe9\n#SBATCH -t 5   # short\n#SBATCH --part gpu\n\nhostname\n";
        const QString earlier = m_lab.sbatch("lab-amd", {"--hold"}, "true");
        VERIFY_OK(await(m_window.cluster("lab-amd")->jobs().refresh()));
        open("lab-amd", {before});
        QCOMPARE(valueOf("partition"), "gpu");
        pick("time", "02:00:00");
        pick("partition", "gpu-dev");
        QCOMPARE(script(), QByteArray(before).replace("-t 5", "-t 02:00:00").replace("gpu", "gpu-dev"));
        QTest::keyClick(m_window.visible("partition"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(valueOf("partition"), "gpu");
        m_window.click("undo");
        QCOMPARE(script(), before);

        pick("dependency", "afterok:" + earlier);
        QVERIFY(script().contains("--dependency=afterok:" + earlier.toLatin1()));
        m_window.type("memory", "1.5G\n");
        QVERIFY(script().contains("--mem=1536M"));
        m_window.type("script", "#!/bin/sh\n#SBATCH -N3 --gpus=mi250x:5\nml rocm\nsrun ./solve\n");
        QCOMPARE((QStringList{valueOf("nodes"), valueOf("gpuCount"), valueOf("modules"), valueOf("memory")}),
                 (QStringList{"3", "5", "rocm", ""}));
        QCOMPARE(m_window.visible<QLineEdit>("command")->text(), "srun ./solve");
    }

    void completesExplainsAndReplaces()
    {
        open("lab-amd", {});
        m_window.type("script", "#!/bin/bash\n#SBATCH --parti");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QVERIFY(script().endsWith("--partition="));
        EVENTUALLY(QApplication::activePopupWidget());
        QVERIFY(clickRow(qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget()), "gpu-dev"));
        QCOMPARE(script(), "#!/bin/bash\n#SBATCH --partition=gpu-dev");
        QVERIFY(view()->helpAt(25).contains("--partition"));
        QTest::keyClick(view(), Qt::Key_Return);
        QTest::keyClicks(view(), "module load pyt");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QVERIFY(script().contains("module load pytorch"));

        m_window.type("script", "#!/bin/bash\n#SBATCH -J a\necho aa\n#SBATCH -J a\n");
        const auto coloursOn = [&](int line) {
            return view()->document()->findBlockByNumber(line).layout()->formats().size();
        };
        EVENTUALLY(coloursOn(1) >= 2 && coloursOn(2) >= 1 && coloursOn(3) == 1);
        m_window.click("find");
        m_window.type("findText", "-j a");
        QCOMPARE(view()->textCursor().selectedText(), "-J a");
        m_window.type("replaceText", "-J ab");
        m_window.click("replaceAll");
        QCOMPARE(script(), "#!/bin/bash\n#SBATCH -J ab\necho aa\n#SBATCH -J ab\n");
    }

    void fixesWhatLintFinds()
    {
        open("lab-amd",
             {"\xEF\xBB\xBF#!/bin/bash\r\n#SBATCH \xE2\x80\x93time=2h\r\n#SBATCH -o logs/%j.out\r\ntrue\r\n"});
        EVENTUALLY(m_window.textOf("problemSummary").contains("errors"));
        QVERIFY(!view()->extraSelections().isEmpty());
        m_window.click("submit");
        m_window.waitFor("submitAnyway");
        m_window.click("fixAll");
        EVENTUALLY_EQUAL(script(), "#!/bin/bash\n#SBATCH --time=02:00:00\n#SBATCH -o logs/%j.out\ntrue\n");
        QVERIFY(!m_window.visible("submitAnyway"));

        EVENTUALLY(problems().contains("logs") && !problems().contains(u'\n'));
        m_window.click("fix");
        EVENTUALLY_EQUAL(m_window.textOf("problemSummary"), "No problems found");
        QCOMPARE(remote("ls -d logs"), "logs\n");

        m_window.type("script", "#!/bin/bash\n#SBATCH -p gpu-dve\npython train.py --data $nowhere $SLURM_JOB_ID\n");
        EVENTUALLY(problems().contains("Line 2") && problems().contains("nowhere"));
        QVERIFY(!problems().contains("SLURM_JOB_ID"));
        m_window.click("submit");
        m_window.click("submitAnyway");
        EVENTUALLY(m_window.textOf("submitProblem").contains("invalid partition"));
        QVERIFY(m_window.textOf("submitProblem").startsWith("The cluster has no such partition"));
        m_window.click("fix");
        QCOMPARE(valueOf("partition"), "gpu-dev");
        QVERIFY(!m_window.visible("submitProblem"));
    }

    void mendsWhatSbatchRefused()
    {
        open("lab-amd", {"#!/bin/bash\n#SBATCH --time=9-00:00:00\ntrue\n"});
        m_window.click("submit");
        m_window.click("submitAnyway");
        m_window.click("reviewFix");
        m_window.click("showDiff");
        EVENTUALLY(m_window.textOf("diff").contains("--time=1-00:00:00"));
        m_window.click("reject");
    }

    void showsAndKeepsTheOptionsOfARequest()
    {
        remote("mkdir again");
        open("lab-amd", {"#!/bin/bash\n#SBATCH -p gone\necho \"$SLURM_JOB_NAME $1 ${PWD##*/}\"\n",
                         "again.sh",
                         "again",
                         {"-p", "gpu", "--job-name=two words"},
                         {"a b"}});
        QCOMPARE(m_window.waitFor<QLineEdit>("sbatchOptions")->text(), "-p gpu '--job-name=two words'");
        m_window.click("submit");
        EVENTUALLY_EQUAL(m_window.textOf("logText"), "two words a b again\n");
        m_window.click("show:editor");
        m_window.click("mergeOptions");
        QVERIFY(script().startsWith("#!/bin/bash\n#SBATCH -p gpu\n#SBATCH --job-name=\"two words\"\n"));
        QVERIFY(!m_window.visible("sbatchOptions"));
    }

    void offersATimeLimitThatFitsBeforeMaintenance()
    {
        remote("../as-administrator scontrol create reservation reservationname=works starttime=now+2hours duration=60 "
               "flags=maint,ignore_jobs nodes=ALL users=root");
        open("lab-amd", {"#!/bin/bash\n#SBATCH -t 10:00:00 --gres=gpu:4\ntrue\n"});
        m_window.click("estimate");
        m_window.waitFor("shortenTime");
        QVERIFY(m_window.textOf("submitProblem").contains("40 GPU-hours"));
        m_window.click("shortenTime");
        QVERIFY(valueOf("time").startsWith("01:"));
        EVENTUALLY(m_window.textOf("submitProblem").contains("would start now"));
        remote("../as-administrator scontrol delete reservationname=works");
    }

    void savesOnTheClusterAndNoticesChanges()
    {
        open("lab-amd", {"#!/bin/bash\necho mine\n", "kept.sh"});
        choose("scriptMenu", "save");
        m_window.waitFor("remoteEntries");
        m_window.click("accept");
        EVENTUALLY(tabs()->current()->draft().location.isRemote());
        QCOMPARE(remote("cat kept.sh"), script());

        remote("echo 'echo theirs' >>kept.sh");
        m_window.type("command", "echo newer");
        choose("scriptMenu", "save");
        m_window.click("compareFile");
        QVERIFY(m_window.textOf("diff").contains(QString::fromUtf8("− echo theirs")));
        QVERIFY(remote("cat kept.sh").contains("theirs"));
        m_window.click("accept");
        EVENTUALLY(!tabs()->current()->isModified());
        QCOMPARE(remote("cat kept.sh"), "#!/bin/bash\necho newer\n");

        choose("scriptMenu", "closeTab");
        choose("scriptMenu", "openRemote");
        m_window.waitFor("remoteEntries");
        QVERIFY(clickRow(m_window.visible<QListWidget>("remoteEntries"), "kept.sh"));
        m_window.click("accept");
        EVENTUALLY_EQUAL(script(), "#!/bin/bash\necho newer\n");
    }

    void opensAndSavesHere()
    {
        const QString path = m_files.filePath("job.sh");
        writeFile(path, "#!/bin/bash\necho one\n");
        choose("scriptMenu", "openLocal");
        answerFileDialog(path);
        EVENTUALLY_EQUAL(script(), "#!/bin/bash\necho one\n");
        m_window.type("command", "echo two");
        choose("scriptMenu", "save");
        EVENTUALLY(!tabs()->current()->isModified());
        QCOMPARE(readFile(path), "#!/bin/bash\necho two\n");

        m_window.type("command", "echo unsaved");
        writeFile(path, "#!/bin/bash\necho three\n");
        m_window.click("reloadFile");
        QCOMPARE(script(), "#!/bin/bash\necho three\n");

        for (const auto& [content, reason] :
             {std::pair(QByteArray("#!\0", 3), "binary"), std::pair(QByteArray(5 * MiB, 'x'), "4 MiB")}) {
            writeFile(m_files.filePath("other"), content);
            choose("scriptMenu", "openLocal");
            answerFileDialog(m_files.filePath("other"));
            EVENTUALLY(m_window.textOf("fileProblem").contains(QLatin1String(reason)));
        }
    }

    void followsAFileThatAnotherEditorSaves()
    {
        const QString path = m_files.filePath("followed.sh");
        writeFile(path, saying("first"));
        openFile({}, path);
        writeFile(path, saying("in place"));
        EVENTUALLY_EQUAL(script(), saying("in place"));
        for (const char* word : {"renamed", "renamed again"}) {
            writeFile(path + ".new", saying(word));
            std::filesystem::rename((path + ".new").toStdString(), path.toStdString());
            EVENTUALLY_EQUAL(script(), saying(word));
        }
        QVERIFY(!tabs()->current()->isModified());

        // No event is handled between the change and the click.
        QWidget* submit = m_window.waitFor("submit");
        writeFile(path, saying("last instant"));
        QTest::mouseClick(submit, Qt::LeftButton);
        EVENTUALLY_EQUAL(m_window.textOf("logText"), "last instant\n");

        // The Jobs pane is in front, so no tab sees this change before the restart.
        writeFile(path, saying("while closed"));
        m_window.restart();
        m_window.click("show:editor");
        EVENTUALLY_EQUAL(script(), saying("while closed"));
        EVENTUALLY(m_window.cluster("lab-amd")->connection().isConnected());
        EVENTUALLY(m_window.cluster("lab-nvidia")->connection().isConnected());
    }

    void asksIfBothChangedOrTheFileIsGone()
    {
        const QString path = m_files.filePath("both.sh");
        writeFile(path, saying("first"));
        openFile({}, path);
        const qsizetype before = jobCount();
        m_window.type("command", "echo mine");
        writeFile(path, saying("theirs"));
        m_window.click("submit");
        EVENTUALLY(m_window.textOf("fileProblem").contains("and so has this tab"));
        m_window.waitFor("submit");
        QCOMPARE(jobCount(), before);
        m_window.click("keepTabText");
        m_window.click("submit");
        EVENTUALLY_EQUAL(m_window.textOf("logText"), "mine\n");
        QCOMPARE(readFile(path), saying("theirs"));

        const QString doomed = m_files.filePath("doomed.sh");
        writeFile(doomed, saying("only copy"));
        openFile({}, doomed);
        QVERIFY(QFile::remove(doomed));
        EVENTUALLY(m_window.textOf("fileProblem").contains("moved or deleted"));
        m_window.click("submit");
        m_window.waitFor("submit");
        QCOMPARE(jobCount(), before + 1);
        choose("scriptMenu", "closeTab");
        QVERIFY(decline().contains("without saving"));
        m_window.click("saveAgain");
        EVENTUALLY(!tabs()->current()->isModified());
        QCOMPARE(readFile(doomed), saying("only copy"));
    }

    void submitsWhatAFileOnTheClusterHoldsNow()
    {
        const QString path = m_lab.path("amd/home/there.sh");
        m_lab.run("lab-amd", "cat >there.sh", saying("old"));
        openFile("lab-amd", path);
        m_window.waitFor("submit");
        m_lab.run("lab-amd", "cat >there.sh", saying("changed there"));
        m_window.click("submit");
        EVENTUALLY_EQUAL(m_window.textOf("logText"), "changed there\n");
    }

    void showsTheCostAndAsksAboveTheSetting()
    {
        const qsizetype before = jobCount();
        open("lab-amd", {"#!/bin/bash\n#SBATCH -J dear -a 0-999 --gres=gpu:8 --hold\ntrue\n"});
        const QString hours = "192" + QLocale().groupSeparator() + "000 GPU-hours";
        EVENTUALLY_EQUAL(m_window.textOf("cost"), "Up to " + hours);
        m_window.click("submit");
        QVERIFY(decline().contains(hours));
        m_window.waitFor("submit");
        QCOMPARE(jobCount(), before);
        m_window.click("submit");
        m_window.click("accept");
        EVENTUALLY_EQUAL(jobCount(), before + 1);
        EVENTUALLY(!m_window.visible("submit"));
        remote("scancel -n dear");
    }

    void everyRouteThatSpendsAsks()
    {
        const qsizetype before = jobCount();
        gui::runDialog(new gui::SettingsDialog(m_window.main().context(), &m_window.main()));
        m_window.waitFor<QSpinBox>("askAboveGpuHours")->setValue(0);
        m_window.click("reject");
        const auto restore = qScopeGuard([this] { m_window.main().context().settings().remove("askAboveGpuHours"); });

        open("lab-amd", {"#!/bin/bash\n#SBATCH --time=9-00:00:00 -G 1\ntrue\n"});
        m_window.click("submit");
        m_window.click("submitAnyway");
        m_window.click("accept");
        m_window.click("reviewFix");
        EVENTUALLY_EQUAL(m_window.textOf("cost"), "Up to 24 GPU-hours");
        m_window.click("accept");
        QVERIFY(decline().contains("up to 24 GPU-hours"));
        m_window.waitFor("accept");
        m_window.click("reject");

        m_window.click("show:notebooks");
        EVENTUALLY_EQUAL(m_window.textOf("cost"), "Up to 2 GPU-hours");
        m_window.click("startNotebook");
        QVERIFY(decline().contains("up to 2 GPU-hours"));

        m_window.click("show:terminal");
        m_window.click("interactiveJob");
        EVENTUALLY_EQUAL(m_window.textOf("cost"), "Up to 1 GPU-hour");
        m_window.click("accept");
        QVERIFY(decline().contains("up to 1 GPU-hour"));
        m_window.waitFor("accept");
        m_window.click("reject");
        QCOMPARE(jobCount(), before);
    }

    void asksAboutAnEmptyScriptAndAToken()
    {
        const qsizetype before = jobCount();
        open("lab-amd", {});
        m_window.click("submit");
        QVERIFY(decline().contains("no command"));

        open("lab-amd", {saying("secret")});
        m_window.type("arguments", "--token hf_" + QString(34, u'q'));
        QVERIFY(m_window.textOf("secretWarning").contains("Argument 2 looks like a token"));
        m_window.click("submit");
        const QString question = decline();
        QVERIFY(question.contains("scontrol") && !question.contains("qqq"));
        m_window.type("arguments", "--max-tokens 4096");
        QVERIFY(!m_window.visible("secretWarning"));
        QCOMPARE(jobCount(), before);
    }

    void startsFromTemplatesAndKeepsOwnOnes()
    {
        open("lab-amd", {"#!/bin/bash\necho own\n"});
        choose("scriptMenu", "saveTemplate");
        m_window.type("templateName", "Mine/yours");
        m_window.click("accept");
        m_window.click("templates");
        QVERIFY(clickRow(m_window.waitFor<QListWidget>("templateList"), "HIP", Qt::MatchContains));
        m_window.click("accept");
        EVENTUALLY(script().contains("hipcc") && script().contains("MIOPEN_USER_DB_PATH"));
        QCOMPARE(valueOf("modules"), "rocm");

        m_window.click("templates");
        QVERIFY(clickRow(m_window.waitFor<QListWidget>("templateList"), "Mine/yours"));
        EVENTUALLY_EQUAL(m_window.textOf("templatePreview"), "#!/bin/bash\necho own\n");
        m_window.click("deleteTemplate");
        m_window.waitFor("confirmation");
        m_window.click("accept");
        EVENTUALLY(!clickRow(m_window.waitFor<QListWidget>("templateList"), "Mine/yours"));
        QVERIFY(QDir(m_window.folders().config + "/templates").isEmpty());
        m_window.click("reject");
    }

    void movesToAnotherCluster()
    {
        open("lab-nvidia", {"#!/bin/bash\n#SBATCH -p gpuq\n#SBATCH --gres=gpu:A100.80gb:2\nnvidia-smi\n"});
        pick("gpuType", "1g.10gb");
        choose("moveMenu", "moveTo:lab-amd");
        m_window.waitFor("diff");
        QVERIFY(m_window.textOf("diff").contains("+ #SBATCH -p gpu\n"));
        QVERIFY(m_window.textOf("diff").contains(QString::fromUtf8("nvidia-smi\n     ▲")));
        m_window.click("accept");
        EVENTUALLY_EQUAL(valueOf("clusterChoice"), "lab-amd");
        QCOMPARE(script(), "#!/bin/bash\n#SBATCH -p gpu\n#SBATCH --gres=gpu:2\nnvidia-smi\n");
    }

    void aMoveMentionsTheTimeLimitAndTheFolder()
    {
        open("lab-nvidia", {"#!/bin/bash\n#SBATCH -t 40:00:00 -x gpu002\ntrue\n", "long.sh", "/only/on/nvidia"});
        choose("moveMenu", "moveTo:lab-amd");
        m_window.waitFor("diff");
        const QString said = m_window.textOf("diffDialog");
        for (const char* change : {"cut from 40 h to 24 h", "--exclude=gpu002 is removed",
                                   "The working folder is still /only/on/nvidia, which does not exist on lab-amd"})
            QVERIFY2(said.contains(QLatin1String(change)), qPrintable(said));
        m_window.click("accept");
        EVENTUALLY_EQUAL(valueOf("clusterChoice"), "lab-amd");
        QCOMPARE(m_window.waitFor<QLineEdit>("workDir")->text(), "/only/on/nvidia");
    }

    void draftsSurviveACrash()
    {
        open("lab-nvidia", {"#!/bin/bash\n# \xff\r\n", "draft.sh", "somewhere", {"--hold"}});
        QTest::keyClicks(view(), "typed");
        const editing::Draft typed = tabs()->current()->draft();
        const int count = tabs()->count();

        // A second reader sees what a crash would leave: the window has not closed.
        store::Store witness(m_window.folders().data);
        const auto stored = [&] { return await(editing::DraftKeeper(witness).load()).valueOr({}); };
        const auto isAsTyped = [&](editing::Draft draft) {
            draft.id = typed.id;
            return draft == typed;
        };
        EVENTUALLY(std::ranges::any_of(stored(), isAsTyped));
        m_window.restart();
        m_window.click("show:editor");
        QCOMPARE(script(), typed.text);
        QVERIFY(isAsTyped(tabs()->current()->draft()));
        QCOMPARE(tabs()->count(), count);
        QCOMPARE(valueOf("clusterChoice"), "lab-nvidia");

        choose("scriptMenu", "closeTab");
        m_window.click("reject");
        QCOMPARE(script(), typed.text);
        choose("scriptMenu", "closeTab");
        m_window.click("accept");
        EVENTUALLY_EQUAL(stored().size(), count - 1);
    }

    void anyBytesSurviveTheTextView()
    {
        const QByteArrayList pieces{"a",
                                    "\n",
                                    "\r",
                                    "\t",
                                    "\xff",
                                    "\xc3\xa9",
                                    "\xc2\xa0",
                                    "\xEF\xBB\xBF",
                                    "\xe2\x80\xa8",
                                    "\xe2\x80\xa9",
                                    "\xe2\x90\x8d",
                                    "\xee\xbe\x80",
                                    "\xef\xb7\x90",
                                    "\xf0\x9f\x98\x80",
                                    "\xf0\x9f\x98\x81"};
        QRandomGenerator random(1);
        gui::ScriptView text;
        for (int round = 0; round < 1000; ++round) {
            QByteArray bytes;
            for (int length = random.bounded(8); length > 0; --length)
                bytes += pieces[random.bounded(pieces.size())];
            text.changeBytes(bytes);
            QCOMPARE(text.bytes(), bytes);
            QCOMPARE(text.blockCount(), bytes.count('\n') + 1);
        }
    }

    void offersAndImportsSiteProfiles()
    {
        m_window.click("addCluster");
        auto* site = m_window.waitFor<QComboBox>("site");
        m_window.type("host", "me@setonix.pawsey.org.au");
        QCOMPARE(site->currentData().toString(), "setonix");
        m_window.type("host", {});
        pick("site", site->itemText(site->findData("darwin")));
        QCOMPARE(valueOf("host"), m_window.main().context().clusters().sites().find("darwin")->hosts.first());
        m_window.waitFor("siteValue:workgroup");
        m_window.type("host", "lab-rsa");

        const QString path = m_files.filePath("shared.json");
        const QByteArray profile = "{\"format\": 1, \"id\": \"ours\", \"name\": \"Ours\", \"date\": \"2026-01-31\","
                                   "\"parameters\": [{\"name\": \"team\", \"label\": \"Team\"}],"
                                   "\"login\": {\"setup\": [\"export TEAM={{team}}\"]}}";
        writeFile(path, QByteArray(profile).replace("setup", "setpu"));
        m_window.click("importSite");
        answerFileDialog(path);
        EVENTUALLY(m_window.textOf("clusterProblem").contains("login.setpu"));
        QVERIFY(m_window.textOf("clusterProblem").contains(path));

        writeFile(path, profile);
        for (const QString& answer : QStringList{"reject", "accept"}) {
            QVERIFY(!QFile::exists(m_window.folders().config + "/sites/ours.json"));
            m_window.click("importSite");
            answerFileDialog(path);
            EVENTUALLY(m_window.textOf("profileApproval").contains("export TEAM={{team}}"));
            m_window.click(answer);
            QCoreApplication::processEvents();
        }
        m_window.type("siteValue:team", "blue");
        m_window.click("accept");
        EVENTUALLY_EQUAL(m_window.textOf("step5"), "Ports can be forwarded.");
        m_window.click("accept");
        EVENTUALLY(m_window.cluster("lab-rsa") && m_window.cluster("lab-rsa")->connection().isConnected());
        open("lab-rsa", {"#!/bin/bash\necho \"team $TEAM\"\n"});
        m_window.click("submit");
        EVENTUALLY_EQUAL(m_window.textOf("logText"), "team blue\n");
    }

    void startsNoJobWhileTheProfileIsBroken()
    {
        const QString path = m_window.folders().config + "/sites/team.json";
        const QByteArray profile = "{\"format\": 1, \"id\": \"team\", \"name\": \"Team\", \"date\": \"2026-01-31\","
                                   "\"login\": {\"setup\": [\"export TEAM=red\"]}}";
        QDir().mkpath(m_window.folders().config + "/sites");
        writeFile(path, profile);
        cluster::ClusterList& clusters = m_window.main().context().clusters();
        VERIFY_OK(await(clusters.load()));
        VERIFY_OK(await(clusters.add({.name = "team", .host = "lab-ecdsa", .site = "team"})));
        cluster::Connection& connection = m_window.cluster("team")->connection();
        EVENTUALLY(connection.isConnected());
        const qsizetype before = jobCount();

        writeFile(path, profile.chopped(1));
        open("team", {saying("$TEAM")});
        m_window.click("submit");
        EVENTUALLY(m_window.textOf("submitProblem").contains("team.json"));
        m_window.click("show:terminal");
        m_window.waitFor<QComboBox>("clusterChoice")->setCurrentText("team");
        m_window.click("interactiveJob");
        m_window.click("accept");
        EVENTUALLY(m_window.textOf("newJobNotice").contains("team.json"));
        m_window.click("reject");
        VERIFY_OK(await(m_window.cluster("team")->jobs().refresh()));

        writeFile(path, QByteArray(profile).replace("red", "green"));
        m_window.click("show:editor");
        m_window.click("submit");
        EVENTUALLY(m_window.textOf("submitProblem").contains("log in again"));
        QCOMPARE(jobCount(), before);
        connection.logOut();
        VERIFY_OK(await(connection.logIn(cluster::Connection::Prompts::Never)));
        m_window.click("submit");
        EVENTUALLY_EQUAL(m_window.textOf("logText"), "green\n");
    }

    void writesALaunchAndDrawsIt()
    {
        remote("touch launched.py");
        open("lab-amd", {"#!/bin/bash\n#SBATCH -p gpu -N 2 --gres=gpu:4\npython launched.py\n"});
        const auto picture = [this] { return m_window.waitFor("layoutPicture")->accessibleDescription(); };
        EVENTUALLY_EQUAL(picture(), "1 of 2 nodes × 1 process, which can use 4 of 8 GPUs");
        QVERIFY(eventually([&] { return problems().contains("Without srun, python runs only on the first"); }));
        QTest::keyClick(m_window.waitFor("launch"), Qt::Key_Down);
        EVENTUALLY_EQUAL(picture(), "2 nodes × 4 processes, 8 of 8 GPUs used");
        QCOMPARE(valueOf("tasks"), "4");
        pick("gpuCount", "8");
        QCOMPARE(valueOf("tasks"), "8");
        QTest::keyClick(m_window.waitFor("launch"), Qt::Key_T);
        QVERIFY(script().contains("srun torchrun"));
        QCOMPARE(valueOf("tasks"), "1");
        EVENTUALLY_EQUAL(problems(), "");

        view()->changeBytes(script().replace("launched.py", "absent.py"));
        QVERIFY(eventually([&] { return problems().contains("absent.py does not exist"); }));
    }
};

QTEST_MAIN(TestEditorWindow)
#include "tst_editorwindow.moc"
