#pragma once

#include <QChartView>
#include <QDate>

namespace outrigger::gui {

/// Stacked bars, one for each week.
class WeekChart : public QChartView
{
    Q_OBJECT

public:
    struct Layer
    {
        QString name;
        QColor colour;
        QList<qreal> values; ///< One for each week.
    };

    explicit WeekChart(const QString& objectName);

    /// `leastStep` keeps the ticks of counts on whole numbers.
    void present(const QString& title, const QList<QDate>& mondays, const QList<Layer>& layers, double leastStep);
};

} // namespace outrigger::gui
