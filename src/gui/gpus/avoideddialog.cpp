#include "gui/gpus/avoideddialog.h"

#include "core/hostlist.h"
#include "core/text.h"
#include "gui/widgets/card.h"
#include "gui/widgets/times.h"
#include "health/hosts.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QSpinBox>
#include <QTreeWidget>

namespace outrigger::gui {

AvoidedDialog::AvoidedDialog(cluster::ClusterPtr cluster, const QList<slurm::Node>& known, QWidget* parent)
    : QDialog(parent)
    , m_cluster(std::move(cluster))
    , m_list(new QTreeWidget)
    , m_remove(button(tr("Stop avoiding"), "stopAvoiding"))
    , m_copy(button(tr("Copy as --exclude"), "copyExclude"))
    , m_nodes(new QLineEdit)
    , m_reason(new QLineEdit)
    , m_days(new QSpinBox)
    , m_problem(new Card)
{
    for (const slurm::Node& node : known)
        m_known.insert(node.name);
    setObjectName("avoidedDialog");
    setWindowTitle(tr("Avoided nodes of %1").arg(m_cluster->name()));
    resize(720, 460);
    m_list->setObjectName("avoidedList");
    m_list->setAccessibleName(tr("Avoided nodes"));
    m_list->setHeaderLabels({tr("Node"), tr("Until"), tr("Reason")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    m_problem->setObjectName("avoidProblem");

    const auto describe = [](QLineEdit* field, const char* name, const QString& text) {
        field->setObjectName(name);
        field->setPlaceholderText(text);
        field->setAccessibleName(text);
    };
    describe(m_nodes, "nodesToAvoid", tr("Nodes, such as nid[001-004]"));
    describe(m_reason, "reason", tr("Reason"));
    m_nodes->setMaxLength(1 << 22);
    m_days->setObjectName("days");
    m_days->setAccessibleName(tr("Days"));
    m_days->setRange(0, 3650);
    m_days->setValue(cluster::AvoidedNodes::usualDays);
    m_days->setSuffix(tr(" days"));
    m_days->setSpecialValueText(tr("Until removed"));
    QPushButton* addButton = button(tr("Avoid"), "addAvoided", ButtonRole::Primary);
    QPushButton* done = button(tr("Close"), "reject");
    addButton->setDefault(true);

    auto* adding = new QHBoxLayout;
    adding->addWidget(m_nodes, 1);
    adding->addWidget(m_reason, 1);
    adding->addWidget(m_days);
    adding->addWidget(addButton);
    auto* actions = new QHBoxLayout;
    actions->addWidget(m_remove);
    actions->addWidget(m_copy);
    actions->addStretch();
    actions->addWidget(done);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(10);
    column->addWidget(paragraph(
        tr("Jobs that you submit from Outrigger stay off these nodes, unless their --nodelist asks for one.")));
    column->addLayout(adding);
    column->addWidget(m_problem);
    column->addWidget(m_list, 1);
    column->addLayout(actions);

    connect(addButton, &QPushButton::clicked, this, &AvoidedDialog::add);
    connect(m_remove, &QPushButton::clicked, this, &AvoidedDialog::removeSelected);
    connect(done, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QStringList names = m_cluster->avoided().names();
        names.removeIf([this](const QString& name) { return !m_known.isEmpty() && !m_known.contains(name); });
        QApplication::clipboard()->setText("--exclude=" + compressHostList(names));
    });
    connect(m_list, &QTreeWidget::itemSelectionChanged, this,
            [this] { m_remove->setEnabled(m_list->selectionModel()->hasSelection()); });
    connect(&m_cluster->avoided(), &cluster::AvoidedNodes::changed, this, &AvoidedDialog::showEntries);
    showEntries();
}

void AvoidedDialog::showEntries()
{
    QList<QTreeWidgetItem*> items;
    for (const cluster::AvoidedNodes::Entry& entry : m_cluster->avoided().entries()) {
        const bool isGone = !m_known.isEmpty() && !m_known.contains(entry.node);
        QStringList reasons{isGone ? tr("The cluster does not list it") : QString(), entry.fault, entry.reason};
        reasons.removeAll(QString());
        const QString reason = reasons.join(". ");
        const QString never = entry.fault.isEmpty() ? tr("No expiry") : tr("When the GPU passes a check");
        items.append(new QTreeWidgetItem(
            {entry.node, entry.expiresAt ? formatFullMoment(entry.expiresAt) : never, reason.simplified()}));
        items.last()->setToolTip(2, plainToolTip(reason));
    }
    m_list->clear();
    m_list->addTopLevelItems(items);
    m_remove->setEnabled(false);
    m_copy->setEnabled(!items.isEmpty());
}

Task<> AvoidedDialog::add()
{
    const Result<QStringList> nodes = health::readPastedHosts(m_nodes->text());
    if (!nodes) {
        m_problem->present(nodes.error());
        co_return;
    }
    QStringList known;
    QStringList unknown;
    for (const QString& node : *nodes)
        (m_known.isEmpty() || m_known.contains(node) ? known : unknown).append(node);
    const Result<> added = co_await guard(this, m_cluster->avoided().add(known, m_reason->text(), m_days->value()));
    m_problem->hide();
    if (!added)
        m_problem->present(added.error());
    else if (!unknown.isEmpty())
        m_problem->present(Tone::Warning, tr("Not added, as the cluster has no such node:"),
                           compressHostList(unknown).left(300));
    else
        m_nodes->clear();
}

Task<> AvoidedDialog::removeSelected()
{
    QStringList nodes;
    for (const QTreeWidgetItem* item : m_list->selectedItems())
        nodes.append(item->text(0));
    const Result<> removed = co_await guard(this, m_cluster->avoided().remove(nodes));
    if (!removed)
        m_problem->present(removed.error());
}

} // namespace outrigger::gui
