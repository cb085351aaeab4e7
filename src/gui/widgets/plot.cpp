#include "gui/widgets/plot.h"

#include "core/text.h"
#include "gui/widgets/basics.h"

#include <QMouseEvent>
#include <QPainter>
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

    double shareOf(double value) const { return (value - low) / (high - low); }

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

QList<PlotMark> ticksOf(const PlotAxis& axis, const PlotSpan& span, double step)
{
    QList<PlotMark> ticks;
    for (auto index = qint64(std::ceil(span.low / step - 1e-6)); double(index) <= span.high / step + 1e-6; ++index)
        ticks.append({double(index) * step, worded(axis, double(index) * step)});
    return ticks;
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

void paintGridLine(QPainter& painter, const QRectF& area, qreal y, const QString& label)
{
    painter.setPen(colours().line);
    painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
    painter.setPen(colours().muted);
    painter.drawText(QRectF(area.left() - 6, y, 0, 0), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, label);
}

void paintLabelBelow(QPainter& painter, const QRectF& area, qreal x, const QString& label)
{
    painter.setPen(colours().muted);
    painter.drawText(QRectF(x, area.bottom() + 6, 0, 0), Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, label);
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

/// Where the values go at the widget's present size.
struct Plot::Scale
{
    qreal xAt(double value) const { return area.left() + x.shareOf(value) * area.width(); }
    qreal yAt(double value) const { return area.bottom() - y.shareOf(value) * area.height(); }

    PlotSpan x;
    PlotSpan y;
    QRectF area;
    QList<PlotMark> xTicks;
    QList<PlotMark> yTicks;
};

Plot::Plot(QWidget* parent)
    : QWidget(parent)
    , m_emptyText(tr("No values yet"))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    connect(&Theme::instance(), &Theme::changed, this, &Plot::redraw);
}

void Plot::setTitle(const QString& title, const QString& note)
{
    m_title = title;
    m_note = note;
    setAccessibleName(title);
    setAccessibleDescription(note);
    redraw();
}

void Plot::setEmptyText(const QString& text)
{
    m_emptyText = text;
    redraw();
}

void Plot::setAxes(PlotAxis x, PlotAxis y)
{
    m_x = std::move(x);
    m_y = std::move(y);
    redraw();
}

void Plot::setLines(QList<PlotLine> lines)
{
    m_lines = std::move(lines);
    redraw();
}

void Plot::setMarks(QList<PlotMark> marks)
{
    m_marks = std::move(marks);
    redraw();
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

void Plot::redraw()
{
    m_picture = {};
    update();
}

void Plot::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer.reset();
    QString values;
    if (m_scale && m_scale->area.contains(event->position())) {
        m_pointer = event->position().x();
        const double share = (*m_pointer - m_scale->area.left()) / m_scale->area.width();
        values = plainToolTip(valuesAt(std::lerp(m_scale->x.low, m_scale->x.high, share)));
    }
    QToolTip::showText(event->globalPosition().toPoint(), values, this);
    update();
}

void Plot::leaveEvent(QEvent*)
{
    m_pointer.reset();
    update();
}

void Plot::paintEvent(QPaintEvent*)
{
    // The picture is kept, so that moving the pointer does not draw every line again.
    if (const QSize pixels = size() * devicePixelRatio(); m_picture.size() != pixels) {
        m_scale = fitScale();
        m_picture = QPixmap(pixels);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(colours().window);
        QPainter painter(&m_picture);
        drawTitle(painter);
        if (m_scale) {
            drawAxes(painter);
            drawLines(painter);
        }
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    painter.setPen(colours().muted);
    if (m_pointer && m_scale)
        painter.drawLine(QPointF(*m_pointer, m_scale->area.top()), QPointF(*m_pointer, m_scale->area.bottom()));
}

std::shared_ptr<const Plot::Scale> Plot::fitScale() const
{
    PlotSpan x;
    PlotSpan y;
    for (const PlotLine& line : m_lines) {
        for (const QPointF& point : line.points) {
            x.include(point.x());
            if (isPlottable(point))
                y.include(point.y());
        }
    }
    if (y.low > y.high)
        return {};
    for (const PlotMark& mark : m_marks)
        x.include(mark.x);
    for (const auto& [span, axis] : {std::pair(&x, &m_x), std::pair(&y, &m_y)}) {
        span->include(axis->from);
        span->include(axis->to);
        span->widen();
    }

    const QFontMetrics labels(uiFont(plotLabelScale));
    const int areaHeight = std::max(height() - plotTitleHeight - labels.height() - 12, 1);
    const double yStep = roundStep(y, std::clamp(areaHeight / (2 * labels.height()), 2, 5), m_y);
    y = {std::floor(y.low / yStep + 1e-6) * yStep, std::ceil(y.high / yStep - 1e-6) * yStep};
    const QList<PlotMark> yTicks = ticksOf(m_y, y, yStep);
    int left = 0;
    for (const PlotMark& tick : yTicks)
        left = std::max(left, labels.horizontalAdvance(tick.label) + 14);

    const int xLabelWidth = labels.horizontalAdvance(worded(m_x, std::round(x.high)));
    const int areaWidth = std::max(width() - left - std::max(xLabelWidth / 2, 10), 1);
    const double xStep = roundStep(x, std::max(areaWidth / (xLabelWidth + 20), 2), m_x);
    return std::make_shared<Scale>(
        Scale{x, y, QRectF(left, plotTitleHeight, areaWidth, areaHeight), ticksOf(m_x, x, xStep), yTicks});
}

void Plot::drawTitle(QPainter& painter) const
{
    const QRect row(2, 0, width() - 12, plotTitleHeight - 8);
    const QFontMetrics bold(uiFont(1, QFont::DemiBold));
    const QString title = bold.elidedText(m_title, Qt::ElideRight, row.width());
    const int room = row.width() - bold.horizontalAdvance(title) - 8;
    painter.setFont(font());
    painter.setPen(colours().muted);
    painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, fontMetrics().elidedText(m_note, Qt::ElideRight, room));
    if (!m_scale)
        painter.drawText(rect().adjusted(8, plotTitleHeight, -8, -8), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    painter.setFont(uiFont(1, QFont::DemiBold));
    painter.setPen(colours().text);
    painter.drawText(row, Qt::AlignLeft | Qt::AlignVCenter, title);
}

void Plot::drawAxes(QPainter& painter) const
{
    const QRectF& area = m_scale->area;
    painter.setFont(uiFont(plotLabelScale));
    for (const PlotMark& tick : m_scale->yTicks)
        paintGridLine(painter, area, m_scale->yAt(tick.x), tick.label);
    for (const PlotMark& tick : m_scale->xTicks)
        paintLabelBelow(painter, area, m_scale->xAt(tick.x), tick.label);
    painter.setPen(QPen(colours()[Tone::Bad].text, 1, Qt::DashLine));
    for (const PlotMark& mark : m_marks) {
        const qreal x = m_scale->xAt(mark.x);
        const bool labelAtLeft = x > area.center().x();
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        painter.drawText(QRectF(labelAtLeft ? x - 4 - area.width() : x + 4, area.top() + 2, area.width(), 20),
                         labelAtLeft ? Qt::AlignRight : Qt::AlignLeft, mark.label);
    }
}

void Plot::drawLines(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const PlotLine& line : m_lines) {
        QPen pen = plotPen(line.style);
        // Thin lines are drawn many times faster, above all dashed ones.
        if (m_lines.size() > mostThickLines)
            pen.setWidthF(1);
        for (QList<QPointF>& run : unbrokenRuns(line.points)) {
            for (QPointF& point : run)
                point = {m_scale->xAt(point.x()), m_scale->yAt(point.y())};
            painter.setPen(run.size() == 1 ? QPen(pen.color(), 4, Qt::SolidLine, Qt::RoundCap) : pen);
            if (run.size() == 1)
                painter.drawPoint(run.first());
            else if (pen.style() != Qt::SolidLine)
                painter.drawPolyline(run);
            // One wide outline that keeps crossing itself is far slower to fill than its pieces.
            for (qsizetype at = 1; at < run.size() && pen.style() == Qt::SolidLine; ++at)
                painter.drawLine(run[at - 1], run[at]);
        }
    }
}

} // namespace outrigger::gui
