#pragma once

#include "logs/logfollower.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace outrigger::gui {

class LogText;

/// The log's search box. It marks what is on screen as you type; Enter searches the whole file, on the cluster.
class LogSearch : public QWidget
{
    Q_OBJECT

public:
    explicit LogSearch(LogText* text);
    ~LogSearch() override;

    void setFollower(logs::LogFollower* follower);

signals:
    void found(qint64 offset);

private:
    void forgetMatches();
    Task<> step(int direction);

    LogText* m_text;
    QLineEdit* m_query;
    QLabel* m_status;
    QPointer<logs::LogFollower> m_follower;
    std::stop_source m_search;
    bool m_isSearching = false;
    QList<qint64> m_matches;
    qsizetype m_current = 0;
};

} // namespace outrigger::gui
