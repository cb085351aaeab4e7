#include "gui/gpus/cells.h"

#include "core/tr.h"

#include <QPainter>

namespace outrigger::gui {
namespace {

constexpr QSize legendCell(11, 14);
constexpr int legendGap = 12;

QColor colourOfCell(CellLook look)
{
    const Colours& theme = colours();
    switch (look) {
    case CellLook::Free:
        return theme[Tone::Good].border;
    case CellLook::InUse:
        return theme[Tone::Neutral].solid;
    case CellLook::Mine:
        return theme[Tone::Info].solid;
    case CellLook::Passed:
        return theme[Tone::Good].solid;
    case CellLook::Suspect:
        return theme[Tone::Warning].solid;
    case CellLook::Fault:
        return theme[Tone::Bad].solid;
    case CellLook::Unavailable:
    case CellLook::Unchecked:
        break;
    }
    return theme[Tone::Neutral].fill;
}

void paintCellSymbol(QPainter& painter, const QPointF& middle, CellLook look)
{
    const auto line = [&](QPointF from, QPointF to) { painter.drawLine(middle + from, middle + to); };
    painter.setPen(QPen(Qt::white, 1.4, Qt::SolidLine, Qt::RoundCap));
    if (look == CellLook::Fault) {
        line({-2.2, -2.2}, {2.2, 2.2});
        line({-2.2, 2.2}, {2.2, -2.2});
    } else if (look == CellLook::Passed) {
        line({-2.5, 0.3}, {-0.7, 2.2});
        line({-0.7, 2.2}, {2.5, -2.2});
    } else if (look == CellLook::Suspect) {
        line({0, -3.5}, {0, 0.7});
        line({0, 3.2}, {0, 3.5});
    } else if (look == CellLook::Mine) {
        painter.setBrush(Qt::white);
        painter.drawEllipse(middle, 1, 1);
    } else if (look == CellLook::InUse) {
        line({-2, 0}, {2, 0});
    }
}

} // namespace

CellLook lookOf(const health::GpuCell& cell, Colouring colouring)
{
    if (cell.verdict >= health::Verdict::Suspect)
        return cell.verdict == health::Verdict::Fault ? CellLook::Fault : CellLook::Suspect;
    if (colouring == Colouring::ByCheck)
        return cell.verdict == health::Verdict::NoFaultFound ? CellLook::Passed : CellLook::Unchecked;
    return std::array{CellLook::Free, CellLook::InUse, CellLook::Mine, CellLook::Unavailable}[size_t(cell.use)];
}

QString lookInWords(CellLook look)
{
    return QStringList{Tr::tr("Free"),           Tr::tr("In use"),  Tr::tr("Mine"),  Tr::tr("Unavailable"),
                       Tr::tr("No fault found"), Tr::tr("Suspect"), Tr::tr("Fault"), Tr::tr("Not checked")}[int(look)];
}

void paintCell(QPainter& painter, const QRect& area, CellLook look)
{
    if (area.width() < 9) {
        painter.fillRect(area, colourOfCell(look));
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOfCell(look));
    painter.drawRoundedRect(area, 2.5, 2.5);
    if (look == CellLook::Unavailable) {
        painter.setBrush(QBrush(colours()[Tone::Neutral].solid, Qt::BDiagPattern));
        painter.drawRoundedRect(area, 2.5, 2.5);
    }
    paintCellSymbol(painter, QRectF(area).center(), look);
}

Tone toneOf(health::Outcome outcome)
{
    using enum health::Outcome;
    if (outcome == Pass || outcome == Fail)
        return outcome == Pass ? Tone::Good : Tone::Bad;
    return outcome == Skipped || outcome == Quirk || outcome == CouldNotRun ? Tone::Neutral : Tone::Warning;
}

Tone toneOf(health::Verdict verdict)
{
    return std::array{Tone::Good, Tone::Neutral, Tone::Warning, Tone::Bad}[size_t(verdict)];
}

MapLegend::MapLegend()
{
    setAccessibleName(Tr::tr("Legend"));
    setColouring(Colouring::ByUse);
}

void MapLegend::setColouring(Colouring colouring)
{
    using enum CellLook;
    m_looks = colouring == Colouring::ByUse ? QList{Free, InUse, Mine, Fault, Unavailable}
                                            : QList{Passed, Suspect, Fault, Unchecked};
    updateGeometry();
    update();
}

QSize MapLegend::sizeHint() const
{
    int width = 0;
    for (const CellLook look : m_looks)
        width += legendCell.width() + 5 + fontMetrics().horizontalAdvance(lookInWords(look)) + legendGap;
    return {width, fontMetrics().height() + 6};
}

void MapLegend::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int x = 0;
    for (const CellLook look : std::as_const(m_looks)) {
        paintCell(painter, QRect(QPoint(x, (height() - legendCell.height()) / 2), legendCell), look);
        x += legendCell.width() + 5;
        painter.setPen(colours().muted);
        painter.drawText(rect().adjusted(x, 0, 0, 0), Qt::AlignVCenter, lookInWords(look));
        x += fontMetrics().horizontalAdvance(lookInWords(look)) + legendGap;
    }
}

} // namespace outrigger::gui
