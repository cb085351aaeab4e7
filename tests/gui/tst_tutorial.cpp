#include "gui/gpus/mapview.h"
#include "gui/projects/runtable.h"
#include "gui/support/window.h"
#include "support/paths.h"
#include "support/projectfolder.h"

#include <QAction>
#include <QDesktopServices>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>

using namespace outrigger;
using namespace outrigger::test;

/// Follows docs/tutorial.md. Each button is pressed, and each value typed, only if the page names it next.
class TestTutorial : public QObject
{
    Q_OBJECT

    void readOnTo(const QString& words)
    {
        m_place = m_page.indexOf(words, m_place);
        if (m_place < 0)
            qFatal("The tutorial does not go on to say %s", qPrintable(words));
    }

    void press(const QString& name)
    {
        const QString text = m_window.waitFor<QAbstractButton>(name)->text().remove(u'&').remove(u'…');
        readOnTo("**" + text + "**");
        m_window.click(name);
    }

    void enter(const QString& name, const QString& text)
    {
        readOnTo(u'`' + text + u'`');
        m_window.type(name, text);
    }

    void picture(const QString& name)
    {
        readOnTo("images/" + name + ".png");
        m_window.savePicture(name);
    }

    bool comesToShow(const QString& name, const QString& text) const
    {
        return m_window.refreshUntil([&] { return m_window.textOf(name).contains(text); });
    }

    void firstJob()
    {
        press("newJob");
        m_window.waitFor("startDialog");
        picture("new-job");
        press("accept");
        m_window.waitFor("script");
        picture("first-job");
        press("submit");
        QVERIFY(comesToShow("jobDetails", "has GPU"));
    }

    void firstRun()
    {
        m_project.shell("cp -R " + shellQuote(sourcePath("tests/lab/demo/spirals").toUtf8())
                        + " .; cd spirals; commit");
        m_window.main().openFiles({m_project.path("spirals")});
        press("runProject");
        press("accept");
        QVERIFY(comesToShow("runDetails", "accuracy"));
        picture("first-run");
    }

    void aFailureAndItsFix()
    {
        enter("arguments", "--lr 50");
        press("runProject");
        QVERIFY(comesToShow("diagnosis", "model.py"));
        picture("failure");
        enter("arguments", "--lr 0.1");
        press("runProject");
        const auto* runs = m_window.waitFor<gui::RunTable>("runTable");
        QVERIFY(m_window.refreshUntil(
            [&] { return runs->rows().size() == 3 && runs->rows().first().text(gui::RunColumn::State) == "Done"; }));

        m_window.main().findChild<QAction*>("openPalette")->trigger();
        enter("commandQuery", "export-model");
        QTest::keyClick(m_window.visible("commandQuery"), Qt::Key_Return);
        press("reviewFix");
        EVENTUALLY(m_window.textOf("diffExplanation").contains("rocm/5.7.3"));
        picture("review-fix");
        press("accept");
        QVERIFY(comesToShow("jobDetails", "The module is loaded"));
    }

    void aSweep()
    {
        m_window.click("show:projects");
        press("startSweep");
        readOnTo("`lr = 0.003, 0.03, 0.3`");
        m_window.waitFor<QPlainTextEdit>("sweepGrid")->setPlainText("lr = 0.003, 0.03, 0.3");
        enter("sweepArguments", "--lr {lr} --steps 30");
        press("accept");
        const auto* runs = m_window.waitFor<gui::RunTable>("runTable");
        QVERIFY(m_window.refreshUntil([&] {
            const gui::RunRow newest = runs->rows().first();
            return !newest.run.sweep.isEmpty() && newest.group && newest.group->count(slurm::Phase::Done) == 3;
        }));
        picture("first-sweep");
    }

    void aNotebook()
    {
        if (!m_lab.hasJupyterAndApptainer())
            return qInfo("The notebook is left out, since micromamba is not installed");
        m_window.click("show:notebooks");
        press("startNotebook");
        QVERIFY(m_window.refreshUntil([&] { return m_openedPages == 1; }));
        picture("notebooks");
    }

    void aBadNode()
    {
        m_window.click("show:gpus");
        auto* map = m_window.waitFor<gui::MapView>("nodeMap");
        readOnTo("`nid002002`");
        QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, map->rectOf("nid002002").topLeft() + QPoint(12, 8));
        press("checkNode");
        press("accept");
        QVERIFY(comesToShow("nodeDetails", "GPU 5"));
        picture("bad-node");
        EVENTUALLY(m_window.cluster("lab-amd")->avoided().names().contains("nid002002"));
        readOnTo("**" + m_window.waitFor<QPushButton>("avoidNode")->text() + "**");
    }

    Lab m_lab{{"--demo", "--only", "amd"}};
    Window m_window{m_lab, {"lab-amd"}};
    ProjectFolder m_project;
    QString m_page = QString::fromUtf8(readFile(sourcePath("docs/tutorial.md"))).simplified();
    qsizetype m_place = 0;
    int m_openedPages = 0;

public slots:
    void noteOpened(const QUrl&) { ++m_openedPages; }

private slots:
    void initTestCase() { QDesktopServices::setUrlHandler("file", this, "noteOpened"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    void everyStepWorksAsWritten()
    {
        runSteps(this, {&TestTutorial::firstJob, &TestTutorial::firstRun, &TestTutorial::aFailureAndItsFix,
                        &TestTutorial::aSweep, &TestTutorial::aNotebook, &TestTutorial::aBadNode});
    }
};

QTEST_MAIN(TestTutorial)
#include "tst_tutorial.moc"
