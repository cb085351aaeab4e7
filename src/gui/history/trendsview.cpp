#include "gui/history/trendsview.h"

#include "gui/history/weekchart.h"
#include "gui/widgets/basics.h"
#include "gui/widgets/phases.h"
#include "gui/widgets/plot.h"
#include "slurm/plainwords.h"

#include <QPen>

namespace outrigger::gui {
namespace {

QList<WeekChart::Layer> hourLayers(const QList<history::Week>& weeks)
{
    QMap<QString, QList<qreal>> byCluster;
    for (qsizetype i = 0; i < weeks.size(); ++i) {
        for (const auto& [cluster, hours] : weeks[i].gpuHoursByCluster.asKeyValueRange()) {
            byCluster[cluster].resize(weeks.size());
            byCluster[cluster][i] = hours;
        }
    }
    QList<WeekChart::Layer> layers;
    for (const auto& [cluster, hours] : byCluster.asKeyValueRange())
        layers.append({cluster, plotPen(int(layers.size())).color(), hours});
    return layers;
}

QList<WeekChart::Layer> outcomeLayers(const QList<history::Week>& weeks)
{
    using enum slurm::Phase;
    const std::pair<slurm::Phase, Tone> phases[] = {
        {Done, Tone::Good}, {Failed, Tone::Bad}, {Cancelled, Tone::Neutral}, {Unknown, Tone::Warning}};
    QList<WeekChart::Layer> layers;
    for (const auto& [phase, tone] : phases) {
        WeekChart::Layer layer{symbolOf(phase) + u' ' + slurm::phaseInWords(phase), colours()[tone].solid};
        for (const history::Week& week : weeks)
            layer.values.append(week.outcomes.value(phase));
        if (layer.values.count(0) < layer.values.size())
            layers.append(layer);
    }
    return layers;
}

} // namespace

TrendsView::TrendsView(QWidget* parent)
    : QWidget(parent)
{
    setObjectName("trends");
    tightLayout<QHBoxLayout>(this, 12)->setContentsMargins(paneMargin, 8, paneMargin, 8);
    connect(&Theme::instance(), &Theme::changed, this, &TrendsView::draw);
}

void TrendsView::setWeeks(const QList<history::Week>& weeks)
{
    m_weeks = weeks;
    draw();
}

void TrendsView::showEvent(QShowEvent*)
{
    if (!m_hours) {
        m_hours = new WeekChart("gpuHoursChart");
        m_outcomes = new WeekChart("outcomesChart");
        for (QWidget* chart : {m_hours, m_outcomes}) {
            chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
            static_cast<QBoxLayout*>(layout())->addWidget(chart, 1);
        }
    }
    draw();
}

void TrendsView::draw()
{
    if (!isVisible() || !m_hours)
        return;
    QList<QDate> mondays;
    for (const history::Week& week : std::as_const(m_weeks))
        mondays.append(week.monday);
    m_hours->present(tr("GPU-hours by week"), mondays, hourLayers(m_weeks), 0.01);
    m_outcomes->present(tr("Outcomes by week"), mondays, outcomeLayers(m_weeks), 1);
}

} // namespace outrigger::gui
