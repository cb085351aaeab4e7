#include "gui/files/dragging.h"
#include "gui/files/foldertable.h"
#include "gui/support/window.h"
#include "support/paths.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabWidget>

using namespace outrigger;
using namespace outrigger::test;

/// The Files and Environment panes.
class TestFilesWindow : public QObject
{
    Q_OBJECT

    QByteArray shell(const QByteArray& script) const { return m_lab.run("lab-amd", script).out.trimmed(); }
    gui::FolderTable* table() const { return m_window.waitFor<gui::FolderTable>("folderTable"); }

    void select(const QByteArray& name) const
    {
        Window::require([&] { return table()->entries().rowOf(name) >= 0; }, "listing " + QString::fromUtf8(name));
        table()->scrollTo(table()->entries().index(table()->entries().rowOf(name), 0));
        const QRect cell = table()->visualRect(table()->entries().index(table()->entries().rowOf(name), 0));
        QTest::mouseClick(table()->viewport(), Qt::LeftButton, {}, cell.center());
    }

    static void drop(const QAbstractItemView* view, const QMimeData& data)
    {
        const QPoint onNothing = view->viewport()->rect().bottomLeft() + QPoint(5, -5);
        QDragEnterEvent entering(onNothing, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent dropping(onNothing, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(view->viewport(), &entering);
        QCoreApplication::sendEvent(view->viewport(), &dropping);
    }

    void showScratch() const
    {
        m_window.click("show:files");
        m_window.click("scratchFolder");
        const auto isShown = [this] {
            return m_window.waitFor<QLineEdit>("folderPath")->text() == m_lab.path("amd/scratch")
                   && table()->entries().rowOf("note") >= 0;
        };
        Window::require(isShown, "listing scratch");
    }

    void openTab(const QString& tabs, int index) const { m_window.waitFor<QTabWidget>(tabs)->setCurrentIndex(index); }

    Lab m_lab{{"--only", "amd"}};
    Window m_window{m_lab};
    QTemporaryDir m_local;

private slots:
    void initTestCase() { shell("touch $SCRATCH/note; python3 -m venv --without-pip envs/first"); }

    void init()
    {
        // The list of changes is kept on the cluster.
        shell("rm -rf .outrigger/chores/*");
        m_window.reset({"lab-amd"});
    }

    void browsesPreviewsAndTidies()
    {
        shell(R"(printf '#!/bin/bash\necho "<b>hi</b>"\n' >job.sh; touch run-{9,10})");
        QImage picture(40, 30, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(m_lab.path("amd/home/plot.png")));
        m_window.click("show:files");
        new QAbstractItemModelTester(&table()->entries(), this);
        select("plot.png");
        m_window.waitFor("previewImage");
        QVERIFY(table()->entries().rowOf("run-9") < table()->entries().rowOf("run-10")
                && table()->entries().rowOf(".profile") < 0);
        select("job.sh");
        EVENTUALLY(m_window.textOf("preview").contains("<b>hi</b>"));

        m_window.click("renameFile");
        m_window.type("text", "run-9\n");
        EVENTUALLY(m_window.textOf("filesNotice").contains("is taken"));
        m_window.click("newFolder");
        m_window.type("text", "-a b\n");
        select("-a b");
        m_window.click("deleteFiles");
        EVENTUALLY(m_window.textOf("confirmation").contains("/home/-a b"));
        m_window.click("accept");
        EVENTUALLY(table()->entries().rowOf("-a b") < 0);

        select("job.sh");
        m_window.click("editFile");
        EVENTUALLY(m_window.textOf("script").contains("<b>hi</b>"));
        m_window.click("show:files");
        m_window.click("scratchFolder");
        EVENTUALLY_EQUAL(m_window.waitFor<QLineEdit>("folderPath")->text(), m_lab.path("amd/scratch"));
    }

    void copiesByDragAndDropAndAsksBeforeReplacing()
    {
        showScratch();
        writeFile(m_local.filePath("data.txt"), "first");
        QMimeData local;
        local.setUrls({QUrl::fromLocalFile(m_local.filePath("data.txt"))});
        drop(table(), local);
        select("data.txt");
        m_window.click("dismissTransfer");

        shell("echo -n changed >$SCRATCH/data.txt");
        openTab("sideTabs", 1);
        m_window.type("localPath", m_local.path() + '\n');
        const std::unique_ptr<QMimeData> remote(gui::remoteFilesData(table()->selectedPaths()));
        drop(m_window.waitFor<QListView>("localFiles"), *remote);
        m_window.waitFor("replaceFiles");
        QCOMPARE(readFile(m_local.filePath("data.txt")), "first");
        m_window.click("replaceFiles");
        EVENTUALLY_EQUAL(readFile(m_local.filePath("data.txt")), "changed");
    }

    void listsEveryConflictWithTheNewerSide()
    {
        showScratch();
        shell("cd $SCRATCH; mkdir d; for n in {1..12}; do echo theirs >d/$n; done; touch -d 2020-01-01 d/*;"
              "touch -d tomorrow d/7");
        QVERIFY(QDir(m_local.path()).mkdir("d"));
        for (int name = 1; name <= 12; ++name)
            writeFile(m_local.filePath("d/" + QString::number(name)), "mine");
        QMimeData local;
        local.setUrls({QUrl::fromLocalFile(m_local.filePath("d"))});
        drop(table(), local);
        const QAbstractItemModel* conflicts = m_window.waitFor<QTableView>("conflicts")->model();
        QCOMPARE(conflicts->rowCount(), 12);
        QCOMPARE(conflicts->index(0, 0).data(), "d/7");
        QCOMPARE(conflicts->index(0, 1).data(), "Newer on lab-amd");
        QCOMPARE(conflicts->index(11, 0).data(), "d/9");
        QCOMPARE(conflicts->index(11, 1).data(), "Newer on this computer");
        const QString card = m_window.waitFor("conflicts")->parentWidget()->accessibleDescription();
        QVERIFY2(card.contains("12 files") && card.contains("overwrite 1 newer file"), qPrintable(card));

        shell("echo later >$SCRATCH/d/3");
        m_window.click("replaceFiles");
        conflicts = m_window.waitFor<QTableView>("conflicts")->model();
        QCOMPARE(conflicts->rowCount(), 1);
        QCOMPARE(conflicts->index(0, 0).data(), "d/3");
        m_window.click("skipFiles");
        EVENTUALLY_EQUAL(shell("cd $SCRATCH/d; cat 3 7 12"), "later\nminemine");
        const auto saysSo = [](const QWidget* each) {
            return each->accessibleDescription().contains("Skipped, and different: 1.");
        };
        EVENTUALLY(std::ranges::any_of(m_window.main().findChildren<QWidget*>("transfer"), saysSo));
    }

    void showsWhatUsesTheSpace()
    {
        showScratch();
        shell("cd $SCRATCH; mkdir heavy many; head -c 2M /dev/urandom >heavy/one; touch many/{1..30}");
        m_window.click("showSpace");
        const auto* list = m_window.waitFor<QListWidget>("spaceList");
        QCOMPARE(list->item(0)->text(), "heavy");
        m_window.waitFor<QComboBox>("spaceMeasure")->setCurrentIndex(1);
        QCOMPARE(list->item(0)->text(), "many");
    }

    void theDoctorFixesChecksAndUndoes()
    {
        shell("python3 -m venv --without-pip v");
        const QString job = m_lab.sbatch("lab-amd", {}, "sleep 600");
        const auto cancel = qScopeGuard([this] { m_lab.cancelJobs("lab-amd"); });
        QVERIFY(m_window.refreshUntil(
            [&] { return m_window.jobCell("lab-amd", job, gui::JobColumn::State) == "Running"; }));
        m_window.click("show:environment");
        m_window.type("python", "~/v\n");
        m_window.click("examine");
        m_window.click("fix:venv-pip");
        m_window.click("showCommands");
        EVENTUALLY(m_window.textOf("commands").contains("python -m ensurepip"));
        QVERIFY(m_window.textOf("changeNotice").contains("You have a job running"));
        QCOMPARE(shell("ls v/bin/pip"), "");
        m_window.click("accept");
        EVENTUALLY(m_window.textOf("chore").contains("no longer finds the problem"));
        QVERIFY(shell("v/bin/pip --version").startsWith("pip "));

        m_window.restart();
        m_window.click("show:environment");
        openTab("environmentTabs", 3);
        m_window.click("undoChange");
        m_window.click("accept");
        EVENTUALLY(m_window.textOf("changes").contains("Undone."));
        QCOMPARE(shell("ls v/bin/pip"), "");
    }

    void aHarmfulFixIsNotShownAsFixed()
    {
        shell("python3 -m venv --without-pip --system-site-packages leaky; p=$(python3 -m site --user-site); "
              "mkdir -p $p/{leak,leak-1.dist-info}; touch $p/leak/__init__.py");
        m_window.click("show:environment");
        openTab("environmentTabs", 0);
        m_window.type("python", "~/leaky\n");
        m_window.click("examine");
        m_window.click("fix:user-packages");
        QCOMPARE(m_window.waitFor<QComboBox>("place")->currentText(), "Run as a job, with options");
        m_window.click("accept");
        EVENTUALLY(m_window.textOf("chore").contains("Not fixed."));
        QVERIFY(m_window.textOf("chore").contains("could not be imported: leak"));
        QCOMPARE(shell("grep -c NOUSERSITE leaky/bin/activate; rm -r .local/lib"), "0");
    }

    void makesAnEnvironmentOnAModuleAndOffersToTestIt()
    {
        m_window.click("show:environment");
        openTab("environmentTabs", 1);
        m_window.type("moduleSearch", "ROCM/");
        auto* modules = m_window.waitFor<QListView>("moduleList");
        EVENTUALLY_EQUAL(modules->model()->rowCount(), 1);
        modules->setCurrentIndex(modules->model()->index(0, 0));
        EVENTUALLY(m_window.textOf("moduleDescription").contains("stand-in"));
        m_window.click("useModule");
        m_window.click("newEnvironment");
        QVERIFY(m_window.waitFor<QLineEdit>("pytorchIndex")->text().contains("rocm"));
        m_window.type("pytorchIndex", "");
        m_window.waitFor<QAbstractButton>("isKernel")->click();
        m_window.click("accept");
        EVENTUALLY(m_window.textOf("chore").contains("Done."));
        QVERIFY(shell("source envs/new/bin/activate; module list 2>&1").contains("rocm"));

        m_window.type("python", "envs/new\n");
        m_window.click("testOnGpu");
        EVENTUALLY(m_window.textOf("checkCost").contains("1 of 8"));
        QCOMPARE(m_window.waitFor<QLineEdit>("python")->text(),
                 "module load rocm/5.7.3 && " + m_lab.path("amd/home/envs/new/bin/python3"));
        m_window.click("reject");
    }

    void aNewEnvironmentKeepsThePyTorchOfItsModule()
    {
        m_window.click("show:environment");
        m_window.click("newEnvironment");
        const QWidget* dialog = m_window.waitFor("changeDialog");
        auto* modules = dialog->findChild<QComboBox*>("modules");
        auto* seesBase = dialog->findChild<QAbstractButton*>("seesBase");
        const auto* index = dialog->findChild<QLineEdit*>("pytorchIndex");
        m_window.click("showCommands");
        const auto keepsPackages = [&] { return m_window.textOf("commands").contains("--system-site-packages"); };
        modules->setEditText("rocm/5.7.3");
        QVERIFY(!keepsPackages());

        modules->setEditText("rocm/5.7.3 pytorch/2.2.0-rocm5.7.3");
        QVERIFY(seesBase->isChecked());
        QVERIFY(keepsPackages());
        QVERIFY(index->text().isEmpty());

        seesBase->click();
        modules->setEditText("pytorch/2.2.0-rocm5.7.3");
        QVERIFY(!keepsPackages());
        EVENTUALLY(index->text().contains("rocm"));
        m_window.click("reject");
    }

    void aNewEnvironmentAppearsInEachForm()
    {
        const auto offers = [&](const QString& folder) {
            auto* box = m_window.waitFor<QComboBox>("python");
            box->showPopup();
            box->hidePopup();
            return box->findText(m_lab.path("amd/home/" + folder)) >= 0;
        };
        const QStringList panes{"show:notebooks", "show:editor"};
        for (const QString& pane : panes) {
            m_window.click(pane);
            EVENTUALLY(offers("envs/first"));
        }
        m_window.click("show:environment");
        m_window.click("newEnvironment");
        m_window.type("folder", "envs/second");
        m_window.type("pytorchIndex", "");
        m_window.waitFor<QAbstractButton>("isKernel")->click();
        m_window.click("accept");
        EVENTUALLY(m_window.textOf("chore").contains("envs/second") && m_window.textOf("chore").contains("Done."));
        for (const QString& pane : panes) {
            m_window.click(pane);
            EVENTUALLY(offers("envs/second"));
        }
        m_window.type("python", "~/envs/second\n");
        QVERIFY(m_window.waitFor<QPlainTextEdit>("script")->toPlainText().contains(
            "\nsource ~/envs/second/bin/activate\n"));
    }
};

QTEST_MAIN(TestFilesWindow)
#include "tst_fileswindow.moc"
