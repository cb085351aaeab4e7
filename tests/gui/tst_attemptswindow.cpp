#include "gui/history/historytable.h"
#include "gui/support/window.h"

#include <QTabBar>
#include <QTreeWidget>

using namespace outrigger;
using namespace outrigger::test;

/// A job that is requeued on real Slurm, in Jobs and in History.
class TestAttemptsWindow : public QObject
{
    Q_OBJECT

    QStringList outcomes() const
    {
        QStringList texts;
        const auto* table = m_window.visible<QTreeWidget>("attempts");
        for (int row = 0; table && row < table->topLevelItemCount(); ++row)
            texts.append(table->topLevelItem(row)->text(1));
        return texts;
    }

    Lab m_lab{{"--only", "amd"}};
    Window m_window{m_lab, {"lab-amd"}};

private slots:
    void showsEachAttempt()
    {
        const QString id =
            m_lab.sbatch("lab-amd", {"--gpus=2", "--requeue"}, "((SLURM_RESTART_COUNT)) && sleep 1 || sleep 600");
        QVERIFY(
            m_window.refreshUntil([&] { return m_window.jobCell("lab-amd", id, gui::JobColumn::State) == "Running"; }));
        m_window.selectJob("lab-amd", id);
        auto* tabs = m_window.waitFor<QTabBar>("jobTabs");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == "Usage")
                tabs->setCurrentIndex(tab);
        }
        QCOMPARE(outcomes(), QStringList());
        m_lab.run("lab-amd", "scontrol requeue " + id.toUtf8());
        QVERIFY(m_window.refreshUntil([&] { return outcomes() == QStringList({"Requeued", "Done"}); }));

        m_window.click("show:history");
        auto* table = m_window.waitFor<gui::HistoryTable>("historyTable");
        EVENTUALLY_EQUAL(table->model()->rowCount(), 1);
        EVENTUALLY(table->model()->index(0, int(gui::HistoryColumn::Time)).data().toString().endsWith("in 2 attempts"));
        table->setCurrentIndex(table->model()->index(0, 0));
        EVENTUALLY_EQUAL(outcomes(), QStringList({"Requeued", "Done"}));
    }
};

QTEST_MAIN(TestAttemptsWindow)
#include "tst_attemptswindow.moc"
