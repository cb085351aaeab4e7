#include "gui/editor/layoutpicture.h"

#include "core/text.h"
#include "core/tr.h"
#include "gui/widgets/basics.h"

#include <QPainter>

namespace outrigger::gui {
namespace {

constexpr int nodeHeight = 18;
constexpr int gapBelowNodes = 4;

} // namespace

LayoutPicture::LayoutPicture(QWidget* parent)
    : QWidget(parent)
{
    setObjectName("layoutPicture");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void LayoutPicture::present(const script::Layout& layout)
{
    m_layout = layout;
    setAccessibleDescription(layout.inWords());
    setToolTip(plainToolTip(layout.inWords()));
    update();
}

QSize LayoutPicture::sizeHint() const
{
    return {0, nodeHeight + gapBelowNodes + 2 * fontMetrics().height() + 2};
}

void LayoutPicture::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int mostCells = 8;
    constexpr int cell = 8;
    constexpr int gap = 3;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor idle = colours()[Tone::Warning].text;
    // A job without GPUs shows its processes in their place.
    const int cells = std::min(m_layout.gpusPerNode > 0 ? m_layout.gpusPerNode : m_layout.processesPerNode, mostCells);
    const int nodeWidth = cells * (cell + gap) + gap + 2;
    const QString ellipsis = u"…"_s;
    for (int node = 0, left = 1; node < m_layout.nodes; ++node, left += nodeWidth + 2 * gap) {
        const int needed =
            nodeWidth + (node + 1 < m_layout.nodes ? 2 * gap + fontMetrics().horizontalAdvance(ellipsis) : 0);
        painter.setPen(colours().muted);
        if (node > 0 && left + needed > width()) {
            painter.drawText(QRect(left, 0, width() - left, nodeHeight), Qt::AlignVCenter, ellipsis);
            break;
        }
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(left + 0.5, 2.5, nodeWidth - 1, nodeHeight - 3), 3, 3);
        const std::optional<int> used = node >= m_layout.nodesUsed ? 0
                                        : m_layout.gpusPerNode > 0 ? m_layout.gpusUsedPerNode
                                                                   : cells;
        const int all = std::max(m_layout.gpusPerNode, cells);
        for (int index = 0; index < cells; ++index) {
            // A GPU that a process may or may not drive is drawn neither as used nor as idle.
            const bool isUsed = index * all < used.value_or(m_layout.processesPerNode) * cells;
            painter.setPen(isUsed ? colours().accent : used ? idle : colours().muted);
            painter.setBrush(isUsed ? QBrush(colours().accent) : QBrush());
            painter.drawRect(QRectF(left + gap + 1.5 + index * (cell + gap), 6.5, cell - 1, cell - 1));
        }
    }
    painter.setPen(m_layout.isWasteful() ? idle : colours().muted);
    painter.drawText(rect().adjusted(0, nodeHeight + gapBelowNodes, 0, 0), Qt::AlignTop | Qt::TextWordWrap,
                     m_layout.inWords());
}

} // namespace outrigger::gui
