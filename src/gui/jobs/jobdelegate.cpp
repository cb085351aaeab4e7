#include "gui/jobs/jobdelegate.h"

#include "core/tr.h"
#include "gui/jobs/jobsmodel.h"
#include "gui/widgets/basics.h"
#include "gui/widgets/phases.h"

#include <QPainter>

namespace outrigger::gui {
namespace {

constexpr int cellPadding = 9;
constexpr int barWidth = 64;
constexpr double nearlyOutOfTime = 0.9;

void paintBar(QPainter& painter, const QRect& area, double share, Tone tone)
{
    const QRectF track(area.left(), area.center().y() - 2, barWidth, 6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours()[Tone::Neutral].border);
    painter.drawRoundedRect(track, 3, 3);
    painter.setBrush(colours()[tone].solid);
    painter.drawRoundedRect(QRectF(track.topLeft(), QSizeF(std::max(6.0, barWidth * share), 6)), 3, 3);
}

/// Returns the width of the painted text.
int paintCellText(QPainter& painter, const QRect& area, const QString& text, const QColor& colour)
{
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width());
    painter.setPen(colour);
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine, shown);
    return painter.fontMetrics().horizontalAdvance(shown);
}

QString partsNote(const cluster::JobGroup& group)
{
    if (group.total() == 1)
        return {};
    return " · "
           + (group.isArray() ? Tr::tr("%n tasks", nullptr, group.total())
                              : Tr::tr("%n parts", nullptr, group.total()));
}

} // namespace

void JobDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const JobRow row = static_cast<const JobsModel*>(index.model())->rowAt(index);
    const auto column = JobColumn(index.column());
    painter->save();
    if (option.state & QStyle::State_Selected)
        painter->fillRect(option.rect, colours().selection);
    painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), colours().line);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(option.font);

    QRect area = option.rect.adjusted(column == JobColumn::Name ? 3 : cellPadding, 0, -4, -1);
    if (const std::optional<double> share = column == JobColumn::Time ? row.progress() : std::nullopt) {
        const bool isUrgent = *share > nearlyOutOfTime && !(row.isFolded() && row.group->isArray());
        paintBar(*painter, area, *share, row.isStale() ? Tone::Neutral : isUrgent ? Tone::Warning : Tone::Info);
        area.adjust(barWidth + cellPadding, 0, 0, 0);
    }
    const bool isAside =
        column == JobColumn::Arguments
        || (column == JobColumn::Time && row.job().phase() == slurm::Phase::Waiting && !row.job().startTime);
    if (column == JobColumn::State)
        paintPill(*painter, area, row.symbol() + u' ' + row.text(column), row.tone());
    else if (column == JobColumn::Details && row.isStale())
        paintCellText(*painter, area, outOfDate(row.text(column)), colours().muted);
    else
        area.adjust(paintCellText(*painter, area, row.text(column),
                                  row.isStale() || isAside ? colours().muted : colours().text),
                    0, 0, 0);
    if (column == JobColumn::Name && row.isFolded())
        paintCellText(*painter, area, partsNote(*row.group), colours().muted);
    painter->restore();
}

QSize JobDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int extra = JobColumn(index.column()) == JobColumn::Time ? barWidth : 0;
    return {option.fontMetrics.horizontalAdvance(index.data().toString()) + extra + 5 * cellPadding,
            option.fontMetrics.height() + 15};
}

} // namespace outrigger::gui
