#include "gui/experiments/pipelinegraph.h"

#include "gui/widgets/basics.h"

#include <QAbstractButton>
#include <QPainter>
#include <QPainterPath>

namespace outrigger::gui {

namespace {

constexpr int gapBetweenSteps = 44;
constexpr int gapBetweenBranches = 14;

} // namespace

class PipelineGraph::Box : public QAbstractButton
{
public:
    using QAbstractButton::QAbstractButton;

    QSize sizeHint() const override
    {
        const int nameWidth = QFontMetrics(uiFont(1, QFont::DemiBold)).horizontalAdvance(node.name);
        return {std::max({nameWidth, pillWidth(node.state), 90}) + 24, 2 * fontMetrics().height() + 26};
    }

    Node node;

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(
            QPen(node.isCurrent || hasFocus() ? colours().accent : colours().outline, node.isCurrent ? 2 : 1));
        painter.setBrush(colours().panel);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
        painter.setPen(colours().text);
        painter.setFont(uiFont(1, QFont::DemiBold));
        painter.drawText(QRect(12, 6, width(), height() / 2 - 6), Qt::AlignVCenter, node.name);
        paintPill(painter, QRect(12, height() / 2, width() - 12, height() / 2 - 6), node.state, node.tone);
    }
};

class PipelineGraph::Canvas : public QWidget
{
public:
    QMap<QString, Box*> boxes;

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colours().muted, 1.4));
        for (const Box* box : std::as_const(boxes)) {
            for (const QString& name : box->node.after) {
                const Box* earlier = boxes.value(name);
                if (!earlier)
                    continue;
                const QPointF from(earlier->geometry().right(), earlier->geometry().center().y());
                const QPointF to(box->x() - 1, box->geometry().center().y());
                // An arrow that passes over other steps bends below them.
                const QPointF pull(gapBetweenSteps / 2.0,
                                   to.x() - from.x() > 3 * gapBetweenSteps ? box->height() * 0.9 : 0);
                QPainterPath arrow(from);
                arrow.cubicTo(from + pull, to + QPointF(-pull.x(), pull.y()), to);
                painter.drawPath(arrow);
                painter.drawPolyline(QPolygonF{to + QPointF(-6, -4), to, to + QPointF(-6, 4)});
            }
        }
    }
};

PipelineGraph::PipelineGraph(QWidget* parent)
    : QScrollArea(parent)
    , m_canvas(new Canvas)
{
    setObjectName("pipelineGraph");
    setAccessibleName(tr("Pipeline"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setWidget(m_canvas);
}

void PipelineGraph::setNodes(const QList<Node>& nodes)
{
    if (std::exchange(m_nodes, nodes) == nodes)
        return;
    QMap<QString, Box*> old = std::exchange(m_canvas->boxes, {});
    QHash<QString, qsizetype> depths;
    QList<QList<Box*>> columns;
    for (const Node& node : nodes) {
        Box* box = old.take(node.name);
        if (!box) {
            box = new Box(m_canvas);
            box->setObjectName("step:" + node.name);
            connect(box, &QAbstractButton::clicked, this, [this, name = node.name] { emit stepChosen(name); });
        }
        box->node = node;
        box->setText(node.name + ": " + node.state);
        m_canvas->boxes.insert(node.name, box);
        qsizetype depth = 0;
        for (const QString& name : node.after)
            depth = std::max(depth, depths.value(name, -1) + 1);
        depths.insert(node.name, depth);
        columns.resize(std::max(columns.size(), depth + 1));
        columns[depth].append(box);
    }
    for (Box* box : std::as_const(old)) {
        box->hide();
        box->deleteLater();
    }

    QSize extent(2, 0);
    for (const QList<Box*>& column : std::as_const(columns)) {
        QSize size;
        for (const Box* box : column)
            size = size.expandedTo(box->sizeHint());
        int top = 8;
        for (Box* box : column) {
            box->setGeometry(QRect({extent.width(), top}, size));
            box->show();
            top += size.height() + gapBetweenBranches;
        }
        extent = {extent.width() + size.width() + gapBetweenSteps, std::max(extent.height(), top)};
    }
    m_canvas->setMinimumSize((extent - QSize(gapBetweenSteps, 0)).expandedTo({0, 0}));
    m_canvas->update();
}

} // namespace outrigger::gui
