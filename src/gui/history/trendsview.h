#pragma once

#include "history/summary.h"

#include <QWidget>

namespace outrigger::gui {

class WeekChart;

/// GPU-hours by week and cluster, and outcomes by week.
class TrendsView : public QWidget
{
    Q_OBJECT

public:
    explicit TrendsView(QWidget* parent = nullptr);

    void setWeeks(const QList<history::Week>& weeks);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void draw();

    QList<history::Week> m_weeks;
    WeekChart* m_hours = nullptr;
    WeekChart* m_outcomes = nullptr;
};

} // namespace outrigger::gui
