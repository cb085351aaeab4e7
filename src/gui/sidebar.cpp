#include "gui/sidebar.h"

#include "gui/clusters/clusterbutton.h"
#include "gui/widgets/basics.h"

#include <QPainter>
#include <QScrollArea>

namespace outrigger::gui {
namespace {

class PaneButton : public QAbstractButton
{
public:
    PaneButton(PaneStack& panes, Pane::Kind kind)
        : m_panes(panes)
        , m_kind(kind)
    {
        setObjectName("show:" + Pane::nameOf(kind));
        setAccessibleName(Pane::titleOf(kind));
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setCheckable(true);
        setAutoExclusive(true);
        setFixedHeight(fontMetrics().height() + 17);
        setChecked(panes.current() == kind);
        connect(&panes, &PaneStack::currentChanged, this, [this] { setChecked(m_panes.current() == m_kind); });
        connect(&panes, &PaneStack::badgeChanged, this, qOverload<>(&QWidget::update));
        connect(this, &QAbstractButton::clicked, this, [this] { m_panes.open(m_kind); });
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(colours().accent) : Qt::NoPen);
        painter.setBrush(isChecked() ? colours()[Tone::Info].fill : underMouse() ? colours().line : Qt::transparent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

        const QColor accent = colours()[Tone::Info].text;
        tintedIcon(Pane::nameOf(m_kind), isChecked() ? accent : colours().muted)
            .paint(&painter, QRect(10, (height() - 18) / 2, 18, 18));
        painter.setFont(uiFont(1, isChecked() ? QFont::DemiBold : QFont::Normal));
        painter.setPen(isChecked() ? accent : colours().text);
        const QRect textArea = rect().adjusted(35, 0, -10, 0);
        painter.drawText(textArea, Qt::AlignVCenter, Pane::titleOf(m_kind));

        const Pane::Badge badge = m_panes.badgeOf(m_kind);
        if (badge.tone == Tone::Neutral) {
            painter.setPen(colours().muted);
            painter.drawText(textArea, Qt::AlignVCenter | Qt::AlignRight, badge.text);
        } else if (!badge.text.isEmpty()) {
            paintPill(painter, rect().adjusted(width() - pillWidth(badge.text) - 6, 0, 0, 0), badge.text, badge.tone);
        }
    }

private:
    PaneStack& m_panes;
    Pane::Kind m_kind;
};

} // namespace

Sidebar::Sidebar(Context& context, PaneStack& panes)
{
    setObjectName("sidebar");
    setFixedWidth(std::max(200, 28 * fontMetrics().averageCharWidth()));

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(10, 12, 10, 10);
    column->setSpacing(0);
    for (int kind = 0; kind < Pane::kindCount; ++kind)
        column->addWidget(new PaneButton(panes, Pane::Kind(kind)));
    QLabel* heading = mutedLabel(tr("CLUSTERS"));
    heading->setFont(uiFont(0.85, QFont::DemiBold));
    heading->setContentsMargins(11, 22, 0, 6);
    column->addWidget(heading);
    auto* clusters = tightLayout<QVBoxLayout>();
    column->addLayout(clusters);
    QPushButton* add = button(tr("+ Add cluster"), "addCluster", ButtonRole::Link);
    add->setFocusPolicy(Qt::TabFocus);
    column->addWidget(add);
    column->addStretch();

    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    tightLayout<QVBoxLayout>(this)->addWidget(area);

    connect(add, &QPushButton::clicked, &context, &Context::addClusterRequested);
    context.forEachCluster(this, [&context, clusters](const cluster::ClusterPtr& cluster) {
        auto* entry = new ClusterButton(context, cluster);
        clusters->addWidget(entry);
        connect(&context.clusters(), &cluster::ClusterList::removed, entry,
                [entry, id = cluster->id()](const cluster::ClusterPtr& removed) {
                    if (removed->id() == id)
                        entry->deleteLater();
                });
    });
}

} // namespace outrigger::gui
