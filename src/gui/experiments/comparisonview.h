#pragma once

#include "core/replyscope.h"
#include "experiments/comparison.h"
#include "gui/context.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace outrigger::gui {

class ComparisonTable;
class CurveOverlay;
class TaskActions;

/// A sweep's tasks, or several runs, as a table beside their curves. It reads their files only while it is visible.
class ComparisonView : public QWidget
{
    Q_OBJECT

public:
    explicit ComparisonView(Context& context);

    /// Call it with each refresh too.
    void setRuns(QList<projects::Run> runs);
    /// Set while exactly one row is selected.
    std::optional<experiments::Comparison::Row> chosenRow() const;

signals:
    void choiceChanged();
    void rowActivated();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void rebuildSoon();
    Task<> rebuild();
    void readFiles();
    Task<> readFilesOn(cluster::ClusterPtr cluster, QStringList runs);
    void showRows();
    void showStatus();
    void refinePlotted();
    Task<> exportCsv();

    Context& m_context;
    QList<projects::Run> m_runs;
    QSet<QString> m_reversed;
    QList<int> m_plotted;
    QSet<qint64> m_reading; ///< The clusters whose files are being read.
    QHash<qint64, QString> m_problems;
    QString m_activity; ///< Stands for which tasks are active, so that a change makes it read again.
    bool m_isBuilding = false;
    ReplyScope m_replies;
    QTimer m_untilRebuild;
    QTimer m_untilReading;
    QTimer m_untilRefining;
    ComparisonTable* m_table;
    CurveOverlay* m_curves;
    TaskActions* m_actions;
    QLabel* m_status;
    QPushButton* m_alarming;
};

} // namespace outrigger::gui
