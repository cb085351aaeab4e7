#include "gui/widgets/plot.h"

#include "core/text.h"
#include "gui/widgets/basics.h"

#include <QCategoryAxis>
#include <QChartView>
#include <QLineSeries>
#include <QMouseEvent>
#include <QTimer>
#include <QToolTip>

#include <cmath>

namespace outrigger::gui {
namespace {

constexpr int plotTitleHeight = 28;
constexpr qreal plotLabelScale = 0.85;
constexpr qsizetype mostLinesInToolTip = 16;
constexpr qsizetype mostThickLines = 8;
/// Sums and differences of values within this stay finite.
constexpr double largestPlotted = 1e300;

bool isPlottable(const QPointF& point)
{
    return std::abs(point.y()) <= largestPlotted;
}

QString worded(const PlotAxis& axis, double value)
{
    return axis.format ? axis.format(value) : QLocale().toString(value, 'g', 6);
}

struct PlotSpan
{
    void include(std::optional<double> value)
    {
        low = std::min(low, value.value_or(low));
        high = std::max(high, value.value_or(high));
    }

    /// Widens the span if it is empty or holds a single value.
    void widen()
    {
        if (low > high)
            low = high = 0;
        if (high - low <= std::max(std::abs(high) * 1e-9, 1 / largestPlotted))
            high += high == 0 ? 1 : std::abs(high) / 10;
    }

    double low = largestPlotted;
    double high = -largestPlotted;
};

/// The smallest round step that cuts the span into at most `parts`.
double roundStep(const PlotSpan& span, int parts, const PlotAxis& axis)
{
    const double least = (span.high - span.low) / std::max(parts, 1);
    if (axis.isWhole && least < 1 && span.high - span.low > 1)
        return 1;
    if (axis.isTime) {
        for (const int step : {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21600, 43200, 86400}) {
            if (step >= least)
                return step;
        }
    }
    const double unit = axis.isTime ? 86400 : std::pow(10, std::floor(std::log10(least)));
    for (const int factor : {1, 2, 5, 10}) {
        if (unit * factor >= least)
            return unit * factor;
    }
    return std::ceil(least / unit) * unit;
}

/// Returns the width of the widest label.
int setTicks(QCategoryAxis& ticks, const PlotAxis& axis, const PlotSpan& span, double step)
{
    for (const QString& label : ticks.categoriesLabels())
        ticks.remove(label);
    ticks.setRange(span.low, span.high);
    ticks.setStartValue(span.low - step);
    ticks.setLabelsFont(uiFont(plotLabelScale));
    ticks.setLabelsColor(colours().muted);
    ticks.setGridLineColor(colours().line);
    int widest = 0;
    for (auto index = qint64(std::ceil(span.low / step - 1e-6)); double(index) <= span.high / step + 1e-6; ++index) {
        const QString label = worded(axis, double(index) * step);
        // Qt Charts reads labels as markup.
        ticks.append(label.toHtmlEscaped(), std::clamp(double(index) * step, span.low, span.high));
        widest = std::max(widest, QFontMetrics(ticks.labelsFont()).horizontalAdvance(label));
    }
    return widest;
}

/// Splits the points into unbroken runs of known values.
QList<QList<QPointF>> unbrokenRuns(const QList<QPointF>& points)
{
    QList<QList<QPointF>> runs;
    for (auto start = points.begin(); (start = std::find_if(start, points.end(), isPlottable)) != points.end();) {
        const auto end = std::find_if_not(start, points.end(), isPlottable);
        runs.append(QList<QPointF>(start, end));
        start = end;
    }
    return runs;
}

} // namespace

QPen plotPen(int style)
{
    // Blue comes first. Red comes last, since it suggests a fault.
    static constexpr std::array<size_t, 8> hues{4, 3, 2, 5, 6, 0, 7, 1};
    static constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    const auto index = size_t(style);
    const QColor colour = colours().terminal[hues[index % hues.size()]];
    return {colour, 1.8, dashes[index / hues.size() % dashes.size()], Qt::RoundCap, Qt::RoundJoin};
}

QIcon plotSwatch(int style)
{
    QPixmap pixmap(QSize(16, 16) * 2);
    pixmap.setDevicePixelRatio(2);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QPen pen = plotPen(style);
    pen.setWidthF(pen.style() == Qt::SolidLine ? 3 : 2);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.drawLine(2, 8, 14, 8);
    painter.end();
    return pixmap;
}

/// Adds what Qt Charts lacks: a plain-text title, marks, and the values under the pointer.
class Plot::View : public QChartView
{
public:
    explicit View(Plot& plot)
        : QChartView(plot.m_chart)
        , m_plot(plot)
    {
        setRenderHint(QPainter::Antialiasing);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setViewportUpdateMode(FullViewportUpdate);
        setMouseTracking(true);
    }

protected:
    void drawForeground(QPainter* painter, const QRectF&) override
    {
        const QRectF area = chart()->plotArea();
        QRect titleRow(2, 0, width() - 12, plotTitleHeight - 8);
        painter->setFont(font());
        painter->setPen(colours().muted);
        if (!m_plot.m_hasValues)
            painter->drawText(rect().adjusted(8, plotTitleHeight, -8, -8), Qt::AlignCenter | Qt::TextWordWrap,
                              m_plot.m_emptyText);
        const QFontMetrics bold(uiFont(1, QFont::DemiBold));
        const QString title = bold.elidedText(m_plot.m_title, Qt::ElideRight, titleRow.width());
        const int room = titleRow.width() - bold.horizontalAdvance(title) - 8;
        painter->drawText(titleRow, Qt::AlignRight | Qt::AlignVCenter,
                          fontMetrics().elidedText(m_plot.m_note, Qt::ElideRight, room));
        painter->setFont(uiFont(1, QFont::DemiBold));
        painter->setPen(colours().text);
        painter->drawText(titleRow, Qt::AlignLeft | Qt::AlignVCenter, title);
        if (!m_plot.m_hasValues)
            return;

        const QCategoryAxis& ticks = *m_plot.m_xTicks;
        painter->setFont(uiFont(plotLabelScale));
        painter->setPen(QPen(colours()[Tone::Bad].text, 1, Qt::DashLine));
        for (const PlotMark& mark : std::as_const(m_plot.m_marks)) {
            const qreal x = area.left() + (mark.x - ticks.min()) / (ticks.max() - ticks.min()) * area.width();
            const bool labelAtLeft = x > area.center().x();
            painter->drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
            painter->drawText(QRectF(labelAtLeft ? x - 4 - area.width() : x + 4, area.top() + 2, area.width(), 20),
                              labelAtLeft ? Qt::AlignRight : Qt::AlignLeft, mark.label);
        }
        if (m_pointer) {
            painter->setPen(colours().muted);
            painter->drawLine(QPointF(*m_pointer, area.top()), QPointF(*m_pointer, area.bottom()));
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        const QRectF area = chart()->plotArea();
        const QCategoryAxis& ticks = *m_plot.m_xTicks;
        m_pointer.reset();
        QString values;
        if (m_plot.m_hasValues && area.contains(event->position())) {
            m_pointer = event->position().x();
            const double share = (*m_pointer - area.left()) / area.width();
            values = plainToolTip(m_plot.valuesAt(std::lerp(ticks.min(), ticks.max(), share)));
        }
        QToolTip::showText(event->globalPosition().toPoint(), values, this);
        viewport()->update();
    }

    void leaveEvent(QEvent*) override
    {
        m_pointer.reset();
        viewport()->update();
    }

private:
    Plot& m_plot;
    std::optional<qreal> m_pointer;
};

Plot::Plot(QWidget* parent)
    : QWidget(parent)
    , m_emptyText(tr("No values yet"))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&Theme::instance(), &Theme::changed, this, &Plot::redrawSoon);
}

/// This is slow, and many plots are never shown.
void Plot::makeChart()
{
    m_chart = new QChart;
    m_xTicks = new QCategoryAxis;
    m_yTicks = new QCategoryAxis;
    m_view = new View(*this);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->addAxis(m_xTicks, Qt::AlignBottom);
    m_chart->addAxis(m_yTicks, Qt::AlignLeft);
    for (QCategoryAxis* ticks : {m_xTicks, m_yTicks}) {
        ticks->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        ticks->setTruncateLabels(false);
        ticks->setLineVisible(false);
    }
    m_xTicks->setGridLineVisible(false);
    m_view->setParent(this);
    m_view->setGeometry(rect());
    m_view->show();
}

void Plot::setTitle(const QString& title, const QString& note)
{
    m_title = title;
    m_note = note;
    setAccessibleName(title);
    setAccessibleDescription(note);
    if (m_view)
        m_view->viewport()->update();
}

void Plot::setEmptyText(const QString& text)
{
    m_emptyText = text;
    if (m_view)
        m_view->viewport()->update();
}

void Plot::setAxes(PlotAxis x, PlotAxis y)
{
    m_x = std::move(x);
    m_y = std::move(y);
    redrawSoon();
}

void Plot::setLines(QList<PlotLine> lines)
{
    m_lines = std::move(lines);
    redrawSoon();
}

void Plot::setMarks(QList<PlotMark> marks)
{
    m_marks = std::move(marks);
    redrawSoon();
}

QString Plot::valuesAt(double x) const
{
    QStringList rows;
    std::optional<double> nearestX;
    for (const PlotLine& line : m_lines.mid(0, mostLinesInToolTip)) {
        const auto distance = [x](const QPointF& point) { return std::abs(point.x() - x); };
        const auto nearest = std::ranges::min_element(line.points, {}, distance);
        if (nearest == line.points.end())
            continue;
        if (!nearestX || distance(*nearest) < std::abs(*nearestX - x))
            nearestX = nearest->x();
        rows.append(tr("%1: %2").arg(line.name, isPlottable(*nearest) ? worded(m_y, nearest->y()) : tr("unknown")));
    }
    rows.prepend(worded(m_x, nearestX.value_or(x)));
    return rows.join(u'\n');
}

QSize Plot::minimumSizeHint() const
{
    return {150, 100};
}

QSize Plot::sizeHint() const
{
    return {260, 160};
}

void Plot::resizeEvent(QResizeEvent*)
{
    if (m_view)
        m_view->setGeometry(rect());
    redrawSoon();
}

void Plot::showEvent(QShowEvent*)
{
    m_view ? redraw() : redrawSoon();
}

void Plot::redrawSoon()
{
    if (isVisible() && !std::exchange(m_isRedrawDue, true))
        QTimer::singleShot(0, this, &Plot::redraw);
}

void Plot::redraw()
{
    m_isRedrawDue = false;
    if (!m_view)
        makeChart();
    PlotSpan x;
    PlotSpan y;
    for (const PlotLine& line : std::as_const(m_lines)) {
        for (const QPointF& point : line.points) {
            x.include(point.x());
            if (isPlottable(point))
                y.include(point.y());
        }
    }
    m_hasValues = y.low <= y.high;
    for (const PlotMark& mark : std::as_const(m_marks))
        x.include(mark.x);
    for (const auto& [span, axis] : {std::pair(&x, &m_x), std::pair(&y, &m_y)}) {
        span->include(axis->from);
        span->include(axis->to);
        span->widen();
    }

    const int labelHeight = QFontMetrics(uiFont(plotLabelScale)).height();
    const int areaHeight = std::max(height() - plotTitleHeight - labelHeight - 12, 1);
    const double yStep = roundStep(y, std::clamp(areaHeight / (2 * labelHeight), 2, 5), m_y);
    y = {std::floor(y.low / yStep + 1e-6) * yStep, std::ceil(y.high / yStep - 1e-6) * yStep};
    const int left = setTicks(*m_yTicks, m_y, y, yStep) + 14;
    const int xLabelWidth = QFontMetrics(uiFont(plotLabelScale)).horizontalAdvance(worded(m_x, std::round(x.high)));
    const int areaWidth = std::max(width() - left - std::max(xLabelWidth / 2, 10), 1);
    setTicks(*m_xTicks, m_x, x, roundStep(x, std::max(areaWidth / (xLabelWidth + 20), 2), m_x));
    m_xTicks->setVisible(m_hasValues);
    m_yTicks->setVisible(m_hasValues);
    m_chart->setPlotArea(QRectF(left, plotTitleHeight, areaWidth, areaHeight));
    m_view->setBackgroundBrush(colours().window);
    drawSeries();
    m_xTicks->setRange(x.low, x.high);
    m_yTicks->setRange(y.low, y.high);
}

void Plot::drawSeries()
{
    // Qt Charts cannot draw gaps, so each unbroken run is a series. Creating series is slow, so they are reused.
    QList<QAbstractSeries*> spare = m_chart->series();
    for (const PlotLine& line : std::as_const(m_lines)) {
        for (const QList<QPointF>& run : unbrokenRuns(line.points)) {
            auto* series = spare.isEmpty() ? new QLineSeries : static_cast<QLineSeries*>(spare.takeFirst());
            if (!series->chart()) {
                m_chart->addSeries(series);
                series->attachAxis(m_xTicks);
                series->attachAxis(m_yTicks);
            }
            QPen pen = plotPen(line.style);
            // Thin lines are drawn many times faster, above all dashed ones.
            if (m_lines.size() > mostThickLines)
                pen.setWidthF(1);
            series->setPen(pen);
            series->setPointsVisible(run.size() == 1);
            series->setMarkerSize(2);
            series->replace(run);
        }
    }
    for (QAbstractSeries* series : std::as_const(spare)) {
        m_chart->removeSeries(series);
        delete series;
    }
}

} // namespace outrigger::gui
