#include "gui/gpus/tilestyle.h"

#include "core/tr.h"

#include <QPainter>

namespace outrigger::gui {
namespace {

struct ZoomStep
{
    QSize cell;
    int cellGap;
    int mostColumns;
    int padding;
    int spacing;
};

constexpr std::array<ZoomStep, TileStyle::closestZoom + 1> zoomSteps{{
    {{2, 2}, 0, 4, 0, 2},
    {{4, 5}, 1, 4, 2, 2},
    {{6, 10}, 1, 8, 4, 4},
    {{11, 14}, 2, 8, 8, 6},
}};

constexpr int widestName = 190;

struct TileMark
{
    QString text;
    Tone tone = Tone::Neutral;
};

TileMark markOf(const health::NodeTile& tile)
{
    using enum health::Verdict;
    const health::NodeHealth& health = tile.health;
    if (health.blamesOnlyEnvironment())
        return {"!", Tone::Warning};
    if (tile.hasFinding())
        return health.verdict() == Fault ? TileMark{u"✕"_s, Tone::Bad} : TileMark{"?", Tone::Warning};
    if (!tile.failingEvidence.isEmpty())
        return {"!", Tone::Warning};
    if (tile.isBeingChecked)
        return {u"…"_s, Tone::Info};
    if (!tile.node.acceptsJobs())
        return {tile.node.stateFlags.contains(u'*') ? u"down"_s : tile.node.state.left(5)};
    if (health.answers.isEmpty())
        return {};
    if (health.verdict() == Incomplete)
        return {u"–"_s};
    if (health.gpusChecked() == 0)
        return {Tr::tr("env")};
    return {health.gpusChecked() < tile.cells.size() ? u"%1/%2"_s.arg(health.gpusChecked()).arg(tile.cells.size())
                                                     : u"✓"_s,
            Tone::Good};
}

} // namespace

TileStyle::TileStyle(int zoom, int mostGpus, const QString& longestName)
    : m_zoom(zoom)
    , m_columns(std::clamp(mostGpus, 1, zoomSteps[zoom].mostColumns))
{
    const ZoomStep& step = zoomSteps[zoom];
    const int rows = (mostGpus + m_columns - 1) / m_columns;
    int width = m_columns * (step.cell.width() + step.cellGap) - step.cellGap;
    if (zoom == closestZoom) {
        const QFontMetrics metrics(m_font);
        m_captionHeight = metrics.height() + 1;
        width = std::max(width, std::min(metrics.horizontalAdvance(longestName + " drain"), widestName) + 2);
    }
    m_size = {width + 2 * step.padding,
              m_captionHeight + rows * (step.cell.height() + step.cellGap) - step.cellGap + 2 * step.padding};
}

int TileStyle::spacing() const
{
    return zoomSteps[m_zoom].spacing;
}

QRect TileStyle::cellRect(const QRect& tile, int index) const
{
    const ZoomStep& step = zoomSteps[m_zoom];
    return {tile.topLeft()
                + QPoint(step.padding + index % m_columns * (step.cell.width() + step.cellGap),
                         step.padding + m_captionHeight + index / m_columns * (step.cell.height() + step.cellGap)),
            step.cell};
}

void TileStyle::paint(QPainter& painter, const QRect& area, const health::NodeTile& tile, Colouring colouring,
                      Emphasis emphasis) const
{
    const bool isAlarming = tile.hasFinding() || !tile.failingEvidence.isEmpty();
    const ToneColours& alarm = colours()[isAlarming ? markOf(tile).tone : Tone::Neutral];
    QPen border(isAlarming       ? alarm.solid
                : tile.isAvoided ? colours().muted
                                 : colours().line,
                1, tile.isAvoided ? Qt::DashLine : Qt::SolidLine);
    if (emphasis != Emphasis::None)
        border = QPen(colours().accent, emphasis == Emphasis::Focused ? 2.5 : 1.5);
    if (m_zoom > 0 || isAlarming || emphasis != Emphasis::None) {
        const qreal inset = m_zoom > 0 ? 0.5 : -1;
        painter.setPen(border);
        painter.setBrush(isAlarming ? alarm.wash : emphasis == Emphasis::None ? colours().window : colours().selection);
        if (m_zoom == 0)
            painter.setPen(QPen(border.color(), 2));
        painter.drawRoundedRect(QRectF(area).adjusted(inset, inset, -inset, -inset), 2 * m_zoom, 2 * m_zoom);
    }
    for (int index = 0; index < tile.cells.size(); ++index)
        paintCell(painter, cellRect(area, index), lookOf(tile.cells[index], colouring));
    if (m_captionHeight > 0)
        paintCaption(painter, area, tile);
}

void TileStyle::paintCaption(QPainter& painter, const QRect& area, const health::NodeTile& tile) const
{
    const int padding = zoomSteps[m_zoom].padding;
    const QRect line(area.left() + padding, area.top() + padding - 3, area.width() - 2 * padding, m_captionHeight);
    const TileMark mark = markOf(tile);
    QFont font = m_font;
    font.setBold(mark.text.size() == 1);
    painter.setFont(font);
    painter.setPen(mark.tone == Tone::Neutral ? colours().muted : colours()[mark.tone].text);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, mark.text);
    const int room = line.width() - painter.fontMetrics().horizontalAdvance(mark.text);

    font = m_font;
    font.setStrikeOut(tile.isAvoided);
    painter.setFont(font);
    painter.setPen(colours().text);
    painter.drawText(line, Qt::AlignVCenter, painter.fontMetrics().elidedText(tile.node.name, Qt::ElideLeft, room));
}

QString describeTile(const health::NodeTile& tile)
{
    QStringList lines{tile.node.name, tile.useInWords(), tile.healthInWords()};
    if (tile.isBeingChecked)
        lines << Tr::tr("A check is under way");
    if (!tile.failingEvidence.isEmpty())
        lines << Tr::tr("Your jobs keep failing here");
    if (tile.isAvoided)
        lines << Tr::tr("Avoided");
    return lines.join(u'\n');
}

} // namespace outrigger::gui
