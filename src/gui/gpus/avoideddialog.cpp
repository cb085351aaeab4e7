#include "gui/gpus/avoideddialog.h"
#include "ui_avoideddialog.h"

#include "core/hostlist.h"
#include "core/text.h"
#include "gui/widgets/times.h"
#include "health/hosts.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>

namespace outrigger::gui {

AvoidedDialog::AvoidedDialog(cluster::ClusterPtr cluster, const QList<slurm::Node>& known, QWidget* parent)
    : QDialog(parent)
    , m_cluster(std::move(cluster))
    , m_ui(std::make_unique<Ui::AvoidedDialog>())
{
    m_ui->setupUi(this);
    for (const slurm::Node& node : known)
        m_known.insert(node.name);
    setWindowTitle(tr("Avoided nodes of %1").arg(m_cluster->name()));
    m_ui->avoidedList->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->avoidedList->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    m_ui->days->setValue(cluster::AvoidedNodes::usualDays);

    connect(m_ui->addAvoided, &QPushButton::clicked, this, &AvoidedDialog::add);
    connect(m_ui->stopAvoiding, &QPushButton::clicked, this, &AvoidedDialog::removeSelected);
    connect(m_ui->reject, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->copyExclude, &QPushButton::clicked, this, [this] {
        QStringList names = m_cluster->avoided().names();
        names.removeIf([this](const QString& name) { return !m_known.isEmpty() && !m_known.contains(name); });
        QApplication::clipboard()->setText("--exclude=" + compressHostList(names));
    });
    connect(m_ui->avoidedList, &QTreeWidget::itemSelectionChanged, this,
            [this] { m_ui->stopAvoiding->setEnabled(m_ui->avoidedList->selectionModel()->hasSelection()); });
    connect(&m_cluster->avoided(), &cluster::AvoidedNodes::changed, this, &AvoidedDialog::showEntries);
    showEntries();
}

AvoidedDialog::~AvoidedDialog() = default;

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
    m_ui->avoidedList->clear();
    m_ui->avoidedList->addTopLevelItems(items);
    m_ui->stopAvoiding->setEnabled(false);
    m_ui->copyExclude->setEnabled(!items.isEmpty());
}

Task<> AvoidedDialog::add()
{
    const Result<QStringList> nodes = health::readPastedHosts(m_ui->nodesToAvoid->text());
    if (!nodes) {
        m_ui->avoidProblem->present(nodes.error());
        co_return;
    }
    QStringList known;
    QStringList unknown;
    for (const QString& node : *nodes)
        (m_known.isEmpty() || m_known.contains(node) ? known : unknown).append(node);
    const Result<> added =
        co_await guard(this, m_cluster->avoided().add(known, m_ui->reason->text(), m_ui->days->value()));
    m_ui->avoidProblem->hide();
    if (!added)
        m_ui->avoidProblem->present(added.error());
    else if (!unknown.isEmpty())
        m_ui->avoidProblem->present(Tone::Warning, tr("Not added, as the cluster has no such node:"),
                                    compressHostList(unknown).left(300));
    else
        m_ui->nodesToAvoid->clear();
}

Task<> AvoidedDialog::removeSelected()
{
    QStringList nodes;
    for (const QTreeWidgetItem* item : m_ui->avoidedList->selectedItems())
        nodes.append(item->text(0));
    const Result<> removed = co_await guard(this, m_cluster->avoided().remove(nodes));
    if (!removed)
        m_ui->avoidProblem->present(removed.error());
}

} // namespace outrigger::gui
