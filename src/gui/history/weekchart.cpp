#include "gui/history/weekchart.h"

#include "core/text.h"
#include "gui/theme.h"
#include "gui/widgets/plot.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace outrigger::gui {
namespace {

constexpr qsizetype fewestSlots = 4;
constexpr qsizetype mostWeekLabels = 6;

/// Returns a step of 1, 2 or 5 times a power of ten that gives about four ticks.
double barStep(double highest, double least)
{
    const double rough = std::max(highest / 4, least);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

} // namespace

WeekChart::WeekChart(const QString& objectName)
{
    setObjectName(objectName);
    setMouseTracking(true);
}

void WeekChart::present(const QString& title, const QList<QDate>& mondays, const QList<Layer>& layers, double leastStep)
{
    setAccessibleName(title);
    m_mondays = mondays;
    m_layers = layers;
    QList<qreal> totals(mondays.size() + 1);
    for (const Layer& layer : layers)
        std::ranges::transform(layer.values, totals, totals.begin(), std::plus());
    const double highest = std::ranges::max(totals);
    m_step = barStep(highest, leastStep);
    m_steps = std::max(int(std::ceil(highest / m_step)), 1);
    update();
}

int WeekChart::paintLegend(QPainter& painter) const
{
    const int rowHeight = fontMetrics().height() + 4;
    QPoint at(8, height() - rowHeight);
    painter.setPen(colours().text);
    for (const Layer& layer : m_layers) {
        const QString name = fontMetrics().elidedText(layer.name, Qt::ElideMiddle, 200);
        const int needed = fontMetrics().horizontalAdvance(name) + 30;
        if (at.x() > 8 && at.x() + needed > width())
            at = {8, at.y() - rowHeight};
        painter.fillRect(at.x(), at.y() + rowHeight / 2 - 5, 10, 10, layer.colour);
        painter.drawText(QRect(at.x() + 15, at.y(), needed, rowHeight), Qt::AlignVCenter, name);
        at.rx() += needed;
    }
    return height() - at.y();
}

void WeekChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const int line = fontMetrics().height();
    const int legendHeight = paintLegend(painter);
    painter.setFont(uiFont(1, QFont::Bold));
    painter.drawText(QRect(0, 4, width(), line), Qt::AlignHCenter, accessibleName());

    painter.setFont(uiFont(0.92));
    const auto amount = [this](int tick) { return QLocale().toString(tick * m_step, 'f', m_step < 1 ? 2 : 0); };
    const QRectF area = QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(amount(m_steps)) + 12, 2 * line, -line,
                                                -(legendHeight + line + 12));
    for (int tick = 0; tick <= m_steps; ++tick)
        paintGridLine(painter, area, area.bottom() - area.height() * tick / m_steps, amount(tick));

    m_bars.clear();
    const qsizetype weeks = m_mondays.size();
    const qreal slot = area.width() / qreal(std::max(weeks, fewestSlots));
    for (qsizetype week = 0; week < weeks; ++week) {
        const qreal x = area.right() - (qreal(weeks - week) - 0.5) * slot;
        if (week % ((weeks + mostWeekLabels - 1) / mostWeekLabels) == 0)
            paintLabelBelow(painter, area, x, QLocale().toString(m_mondays[week], weeks > 52 ? u"MMM yyyy" : u"d MMM"));
        qreal top = area.bottom();
        for (const Layer& layer : std::as_const(m_layers)) {
            const qreal value = layer.values.value(week);
            const qreal length = area.height() * value / (m_step * m_steps);
            top -= length;
            const QRectF bar(x - 0.35 * slot, top, 0.7 * slot, length);
            painter.fillRect(bar, layer.colour);
            m_bars.append({bar, tr("%1, week of %2: %3")
                                    .arg(layer.name, QLocale().toString(m_mondays[week], QLocale::ShortFormat),
                                         QLocale().toString(std::round(value * 100) / 100))});
        }
    }
}

void WeekChart::mouseMoveEvent(QMouseEvent* event)
{
    const auto bar =
        std::ranges::find_if(m_bars, [&](const auto& each) { return each.first.contains(event->position()); });
    QToolTip::showText(event->globalPosition().toPoint(), bar == m_bars.end() ? QString() : plainToolTip(bar->second),
                       this);
}

} // namespace outrigger::gui
