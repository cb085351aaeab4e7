#include "gui/experiments/curveoverlay.h"

#include "gui/widgets/basics.h"
#include "gui/widgets/plot.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSlider>

namespace outrigger::gui {

namespace {

/// Drawing more than this takes long enough to be felt.
constexpr qsizetype mostPointsDrawn = 2400;

QList<QPointF> pointsToDraw(const QList<QPointF>& points, qsizetype most, bool isLogarithmic)
{
    const qsizetype stride = points.size() / most + 1;
    QList<QPointF> drawn;
    for (qsizetype at = 0; at < points.size(); ++at) {
        const QPointF& point = points[at];
        const bool isGap = std::isnan(point.y());
        if (isGap || ((at % stride == 0 || at == points.size() - 1) && (!isLogarithmic || point.y() > 0)))
            drawn.append({point.x(), isLogarithmic ? std::log10(point.y()) : point.y()});
    }
    return drawn;
}

} // namespace

CurveOverlay::CurveOverlay()
    : m_metric(new QComboBox)
    , m_logarithmic(new QCheckBox(tr("Log scale")))
    , m_smoothing(new QSlider(Qt::Horizontal))
    , m_plot(new Plot)
{
    m_metric->setObjectName("plottedMetric");
    m_metric->setAccessibleName(tr("Curve"));
    m_metric->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_metric->setMaximumWidth(170);
    m_logarithmic->setObjectName("logScale");
    m_smoothing->setObjectName("smoothing");
    m_smoothing->setAccessibleName(tr("Smoothing"));
    m_smoothing->setRange(0, 99);
    m_smoothing->setMinimumWidth(40);
    m_plot->setObjectName("comparisonPlot");
    auto* tools = tightLayout<QHBoxLayout>(nullptr, 8);
    tools->addWidget(m_metric);
    tools->addWidget(m_logarithmic);
    tools->addWidget(mutedLabel(tr("Smoothing")));
    tools->addWidget(m_smoothing, 1);
    auto* column = tightLayout<QVBoxLayout>(this, 4);
    column->setContentsMargins(10, 0, 0, 0);
    column->addLayout(tools);
    column->addWidget(m_plot, 1);
    connect(m_metric, &QComboBox::currentIndexChanged, this, &CurveOverlay::draw);
    connect(m_logarithmic, &QCheckBox::toggled, this, &CurveOverlay::draw);
    connect(m_smoothing, &QSlider::valueChanged, this, &CurveOverlay::draw);
}

void CurveOverlay::setRows(QList<experiments::Comparison::Row> rows, const QStringList& metrics, const QString& note)
{
    m_rows = std::move(rows);
    m_note = note;
    QStringList listed;
    for (int index = 0; index < m_metric->count(); ++index)
        listed.append(m_metric->itemText(index));
    if (listed != metrics) {
        const QSignalBlocker quiet(m_metric);
        const QString chosen = m_metric->currentText();
        m_metric->clear();
        m_metric->addItems(metrics);
        m_metric->setCurrentIndex(std::max(int(metrics.indexOf(chosen)), 0));
    }
    m_metric->setVisible(!metrics.isEmpty());
    draw();
}

void CurveOverlay::draw()
{
    const QString name = m_metric->currentText();
    const bool isLogarithmic = m_logarithmic->isChecked();
    std::optional<diagnosis::Trace::Axis> axis;
    QList<PlotLine> lines;
    QList<PlotMark> marks;
    QString note = m_note;
    for (int style = 0; style < m_rows.size(); ++style) {
        const auto metric = m_rows[style].metrics.constFind(name);
        if (metric == m_rows[style].metrics.cend())
            continue;
        const diagnosis::Trace trace = metric->curve.trace(metric->stretches);
        if (trace.axis != axis.value_or(trace.axis)) {
            note = tr("Curves with another axis are left out");
            continue;
        }
        axis = trace.axis;
        lines.append(
            {m_rows[style].title,
             pointsToDraw(trace.smoothed(m_smoothing->value() / 100.0), mostPointsDrawn / m_rows.size(), isLogarithmic),
             style});
        if (trace.nanAt)
            marks.append({*trace.nanAt, marks.isEmpty() ? tr("NaN") : QString()});
    }
    PlotAxis values{.isWhole = isLogarithmic};
    if (isLogarithmic)
        values.format = [](double exponent) { return QLocale().toString(std::pow(10, exponent), 'g', 3); };
    m_plot->setEmptyText(
        name.isEmpty()
            ? tr("Numbers such as loss=0.41 in the log appear here, and those in a metrics.jsonl or metrics.csv.")
            : tr("No values yet"));
    m_plot->setTitle(axis ? QString(name + u' ' + diagnosis::axisInWords(*axis)) : name,
                     name.isEmpty() ? QString() : note);
    m_plot->setAxes({.isWhole = true}, values);
    m_plot->setLines(lines);
    m_plot->setMarks(marks);
}

} // namespace outrigger::gui
