#include "gui/experiments/wheredialog.h"
#include "ui_wheredialog.h"

#include "gui/widgets/dialogs.h"
#include "script/edits.h"

#include <QDialogButtonBox>
#include <QHeaderView>

namespace outrigger::gui {

WhereDialog::WhereDialog(Context& context, experiments::PlacementQuestion question, const QString& acceptText,
                         QWidget* parent)
    : QDialog(parent)
    , m_context(context)
    , m_question(std::move(question))
    , m_ui(std::make_unique<Ui::WhereDialog>())
    , m_again(button(tr("Refresh"), "askAgain"))
{
    m_ui->setupUi(this);
    m_ui->placements->setHeadings({tr("Cluster"), tr("Partition"), tr("Start"), tr("Cost"), tr("Details")});
    m_ui->placements->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->placements->header()->setSectionResizeMode(4, QHeaderView::Stretch);
    m_accept = addDialogButtons(this, acceptText);
    findChild<QDialogButtonBox*>()->addButton(m_again, QDialogButtonBox::ResetRole);
    connect(m_again, &QPushButton::clicked, this, &WhereDialog::askAll);
    connect(m_ui->placements->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        m_hasUserChosen = true;
        showChoice();
    });
    askAll();
}

WhereDialog::~WhereDialog() = default;

experiments::Placement WhereDialog::chosen() const
{
    experiments::Placement placement = m_placements.value(m_ui->placements->selectedRows().value(0, -1));
    if (placement.shorter && m_ui->useShorterLimit->isChecked())
        placement.script = script::withOption(placement.script, "time", toSlurmDuration(placement.shorter->limit));
    return placement;
}

void WhereDialog::askAll()
{
    m_replies.renew();
    m_placements.clear();
    m_unanswered.clear();
    m_hasUserChosen = false;
    for (const cluster::ClusterPtr& cluster : m_context.clusters().all()) {
        if (cluster->connection().isConnected())
            ask(cluster);
        else
            m_placements.append({.cluster = cluster, .refusal = tr("Not connected")});
    }
    showRows();
}

Task<> WhereDialog::ask(cluster::ClusterPtr cluster)
{
    m_unanswered.append(cluster->name());
    const QList<experiments::Placement> there =
        co_await guard(m_replies.get(), experiments::placementsOn(cluster, m_question));
    m_unanswered.removeOne(cluster->name());
    m_placements += there;
    showRows();
}

void WhereDialog::showRows()
{
    // An answer that arrives late must not move the selection to another row.
    const experiments::Placement before = chosen();
    const bool keepsChoice = m_hasUserChosen;
    experiments::sortPlacements(m_placements);
    m_ui->placements->setRows(m_placements.size(), [placements = m_placements](int row, int column) {
        const experiments::Placement& each = placements[row];
        return QStringList{each.cluster->name(), each.partition, experiments::startInWords(each.start),
                           each.start.isValid() ? script::costInBrief(each.cost) : QString(),
                           experiments::remarkOn(each)}[column];
    });
    for (int row = 0; row < m_placements.size(); ++row) {
        const bool isSame =
            m_placements[row].cluster == before.cluster && m_placements[row].partition == before.partition;
        if (keepsChoice ? isSame : row == 0 && m_unanswered.isEmpty())
            m_ui->placements->setCurrentIndex(m_ui->placements->model()->index(row, 0));
    }
    m_hasUserChosen = keepsChoice;
    m_again->setEnabled(m_unanswered.isEmpty());
    m_ui->whereStatus->setText(
        m_unanswered.isEmpty()
            ? tr("These are Slurm's estimates, and they move as other jobs come and go. Nothing was submitted.")
            : tr("Asking %1…").arg(m_unanswered.join(", ")));
    showChoice();
}

void WhereDialog::showChoice()
{
    const experiments::Placement placement = chosen();
    m_accept->setEnabled(placement.start.isValid());
    m_ui->useShorterLimit->setVisible(placement.shorter.has_value());
    m_ui->useShorterLimit->setChecked(false);
    if (placement.shorter)
        m_ui->useShorterLimit->setText(tr("Limit it to %1").arg(formatDuration(placement.shorter->limit)));
    if (!placement.start.isValid())
        m_ui->whereChanges->setText(placement.refusal);
    else if (placement.changes.isEmpty())
        m_ui->whereChanges->setText(tr("The script stays as it was."));
    else
        m_ui->whereChanges->setText(tr("Your file does not change. Changes for this job only:") + u' '
                                    + placement.changes.join(u' '));
}

} // namespace outrigger::gui
