#pragma once

#include <QDate>
#include <QWidget>

namespace outrigger::gui {

/// Stacked bars, one for each week.
class WeekChart : public QWidget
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
    const QList<Layer>& layers() const { return m_layers; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// Returns the height that it takes, at the bottom.
    int paintLegend(QPainter& painter) const;

    QList<QDate> m_mondays;
    QList<Layer> m_layers;
    double m_step = 1;
    int m_steps = 1;
    QList<std::pair<QRectF, QString>> m_bars; ///< As last painted, with their tooltips.
};

} // namespace outrigger::gui
