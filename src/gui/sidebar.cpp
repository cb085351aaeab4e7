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
    explicit PaneButton(Pane* pane)
        : m_pane(pane)
    {
        setObjectName("show:" + pane->iconName());
        setAccessibleName(pane->title());
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setCheckable(true);
        setAutoExclusive(true);
        setFixedHeight(fontMetrics().height() + 17);
        connect(pane, &Pane::badgeChanged, this, qOverload<>(&QWidget::update));
        connect(this, &QAbstractButton::clicked, pane, &Pane::raiseRequested);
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
        tintedIcon(m_pane->iconName(), isChecked() ? accent : colours().muted)
            .paint(&painter, QRect(10, (height() - 18) / 2, 18, 18));
        painter.setFont(uiFont(1, isChecked() ? QFont::DemiBold : QFont::Normal));
        painter.setPen(isChecked() ? accent : colours().text);
        const QRect textArea = rect().adjusted(35, 0, -10, 0);
        painter.drawText(textArea, Qt::AlignVCenter, m_pane->title());

        const Pane::Badge& badge = m_pane->badge();
        if (badge.tone == Tone::Neutral) {
            painter.setPen(colours().muted);
            painter.drawText(textArea, Qt::AlignVCenter | Qt::AlignRight, badge.text);
        } else if (!badge.text.isEmpty()) {
            paintPill(painter, rect().adjusted(width() - pillWidth(badge.text) - 6, 0, 0, 0), badge.text, badge.tone);
        }
    }

private:
    Pane* m_pane;
};

} // namespace

Sidebar::Sidebar(Context& context)
    : m_panes(tightLayout<QVBoxLayout>())
{
    setObjectName("sidebar");
    setFixedWidth(std::max(200, 28 * fontMetrics().averageCharWidth()));

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(10, 12, 10, 10);
    column->setSpacing(0);
    column->addLayout(m_panes);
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
    context.forEachCluster(this, [&context, clusters, add](const cluster::ClusterPtr& cluster) {
        auto* entry = new ClusterButton(context, cluster);
        clusters->addWidget(entry);
        setTabOrder(add->previousInFocusChain(), entry);
        connect(&context.clusters(), &cluster::ClusterList::removed, entry,
                [entry, id = cluster->id()](const cluster::ClusterPtr& removed) {
                    if (removed->id() == id)
                        entry->deleteLater();
                });
    });
}

void Sidebar::addPane(Pane* pane)
{
    m_panes->addWidget(*m_buttons.insert(pane, new PaneButton(pane)));
}

void Sidebar::markCurrent(const Pane* pane)
{
    m_buttons[pane]->setChecked(true);
}

} // namespace outrigger::gui
