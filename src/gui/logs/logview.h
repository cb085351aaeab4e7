#pragma once

#include "logs/logfollower.h"
#include "slurm/logpath.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace outrigger::gui {

class CurveView;
class EmptyState;
class Context;
class LogLocator;
class LogSearch;
class LogText;
class SourceLinks;

/// One job's output or errors, followed live while it is on screen.
class LogView : public QWidget
{
    Q_OBJECT

public:
    explicit LogView(Context& context);

    /// Call it with each new snapshot; the log is reopened only if its file has changed. `waitingReason` is shown in
    /// place of the log of a job that has not started.
    void setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job, const QString& waitingReason);
    const LogLocator& locator() const { return *m_locator; }
    void setStream(slurm::Stream stream);
    /// Shows the line that holds this byte, fetching that part of the file if need be.
    Task<> reveal(qint64 offset);
    /// Switches to the log that has this path, and shows the line that holds this byte.
    void revealIn(const QByteArray& path, qint64 offset);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void syncFollower();
    void openFollower(const QByteArray& path);
    void updateStatus();
    void explainAbsence();

    cluster::ClusterPtr m_cluster;
    slurm::Job m_job;
    QString m_waitingReason;
    std::optional<std::pair<QByteArray, qint64>> m_awaitedPlace; ///< To show once the logs have been found.
    std::unique_ptr<logs::LogFollower> m_follower;

    LogLocator* m_locator;
    LogText* m_text;
    QComboBox* m_stream;
    QLabel* m_path;
    QPushButton* m_earlier;
    QPushButton* m_later;
    QPushButton* m_toEnd;
    LogSearch* m_search;
    EmptyState* m_absence;
    QStackedWidget* m_pages;
    CurveView* m_curves;
    SourceLinks* m_links = nullptr;
};

} // namespace outrigger::gui
