#include "gui/history/weekchart.h"

#include "core/text.h"
#include "gui/theme.h"

#include <QBarSet>
#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QStackedBarSeries>
#include <QToolTip>

#include <cmath>

namespace outrigger::gui {
namespace {

constexpr qsizetype fewestSlots = 4;
constexpr qsizetype mostWeekLabels = 6;

QCategoryAxis* weekAxis(const QList<QDate>& mondays)
{
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setStartValue(-1);
    const bool spansYears = mondays.size() > 52;
    for (qsizetype week = 0; week < mondays.size(); week += (mondays.size() + mostWeekLabels - 1) / mostWeekLabels)
        axis->append(QLocale().toString(mondays[week], spansYears ? u"MMM yyyy" : u"d MMM"), qreal(week));
    axis->setGridLineVisible(false);
    return axis;
}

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
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    chart()->setBackgroundVisible(false);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({4, 8, 8, 0});
    chart()->legend()->setAlignment(Qt::AlignBottom);
    chart()->setLocalizeNumbers(true);
}

void WeekChart::present(const QString& title, const QList<QDate>& mondays, const QList<Layer>& layers, double leastStep)
{
    chart()->removeAllSeries();
    for (QAbstractAxis* axis : chart()->axes()) {
        chart()->removeAxis(axis);
        delete axis;
    }
    setAccessibleName(title);
    chart()->setTitle(title);
    chart()->setTitleFont(uiFont(1, QFont::Bold));
    chart()->setTitleBrush(colours().text);
    chart()->legend()->setLabelColor(colours().text);
    chart()->legend()->setFont(font());

    auto* series = new QStackedBarSeries;
    series->setBarWidth(0.7);
    QList<qreal> totals(mondays.size() + 1);
    for (const Layer& layer : layers) {
        // A chart's labels are markup.
        auto* bars = new QBarSet(layer.name.toHtmlEscaped());
        bars->append(layer.values);
        bars->setColor(layer.colour);
        bars->setBorderColor(colours().window);
        series->append(bars);
        std::ranges::transform(layer.values, totals, totals.begin(), std::plus());
        connect(bars, &QBarSet::hovered, this, [layer, mondays](bool isOver, int week) {
            const QString text = tr("%1, week of %2: %3")
                                     .arg(layer.name, QLocale().toString(mondays.value(week), QLocale::ShortFormat),
                                          QLocale().toString(std::round(layer.values.value(week) * 100) / 100));
            QToolTip::showText(QCursor::pos(), isOver ? plainToolTip(text) : QString());
        });
    }
    chart()->addSeries(series);

    QCategoryAxis* weeks = weekAxis(mondays);
    auto* amounts = new QValueAxis;
    chart()->addAxis(weeks, Qt::AlignBottom);
    chart()->addAxis(amounts, Qt::AlignLeft);
    for (QValueAxis* axis : std::initializer_list<QValueAxis*>{weeks, amounts}) {
        series->attachAxis(axis);
        axis->setLabelsColor(colours().muted);
        axis->setLabelsFont(uiFont(0.92));
        axis->setTruncateLabels(false);
        axis->setGridLineColor(colours().line);
        axis->setLineVisible(false);
    }
    weeks->setRange(qreal(std::min<qsizetype>(mondays.size() - fewestSlots, 0)) - 0.5, qreal(mondays.size()) - 0.5);
    const double highest = std::ranges::max(totals);
    const double step = barStep(highest, leastStep);
    const int steps = std::max(int(std::ceil(highest / step)), 1);
    amounts->setRange(0, steps * step);
    amounts->setTickCount(steps + 1);
    amounts->setLabelFormat(step < 1 ? "%.2f" : "%.0f");
}

} // namespace outrigger::gui
