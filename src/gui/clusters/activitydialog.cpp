#include "gui/clusters/activitydialog.h"
#include "ui_activitydialog.h"

#include "core/tr.h"
#include "gui/widgets/dialogs.h"

namespace outrigger::gui {
namespace {

enum ActivityColumn { StartColumn, LengthColumn, OutcomeColumn, CommandColumn };

} // namespace

ActivityDialog::ActivityDialog(Context& context, const cluster::ClusterPtr& first, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ActivityDialog>())
{
    m_ui->setupUi(this);
    m_ui->clusterChoice->follow(context);
    m_ui->commands->setColumnWidth(OutcomeColumn, 150);
    m_ui->wholeCommand->setFont(codeFont());
    addCloseButton(this);

    m_untilFill.setSingleShot(true);
    m_untilFill.setInterval(300ms);
    m_untilFill.callOnTimeout(this, &ActivityDialog::fill);
    context.forEachCluster(this, [this](const cluster::ClusterPtr& cluster) {
        connect(&cluster->connection().activity(), &cluster::Activity::changed, this, [this] {
            if (!m_untilFill.isActive())
                m_untilFill.start();
        });
    });
    connect(m_ui->clusterChoice, &QComboBox::currentIndexChanged, this, [this] {
        m_ui->commands->clear();
        fill();
    });
    connect(m_ui->commands, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_ui->wholeCommand->setPlainText(item ? item->text(CommandColumn) : QString());
    });
    if (first)
        m_ui->clusterChoice->setCluster(first);
    fill();
}

ActivityDialog::~ActivityDialog() = default;

/// Rows are added above those that are there, so that the selection stays.
void ActivityDialog::fill()
{
    if (!m_ui->clusterChoice->cluster())
        return;
    const cluster::Activity& activity = m_ui->clusterChoice->cluster()->connection().activity();
    const QList<cluster::Activity::Entry>& entries = activity.entries();
    const qint64 listed = m_ui->commands->topLevelItemCount() > 0 ? m_listedCount : 0;
    for (qint64 fresh = std::min<qint64>(activity.count() - listed, entries.size()); fresh > 0; --fresh) {
        const cluster::Activity::Entry& entry = entries[entries.size() - fresh];
        m_ui->commands->insertTopLevelItem(
            0, new QTreeWidgetItem({entry.startedAt.toLocalTime().toString("HH:mm:ss"), {}, {}, entry.command}));
    }
    m_listedCount = activity.count();
    while (m_ui->commands->topLevelItemCount() > entries.size())
        delete m_ui->commands->takeTopLevelItem(m_ui->commands->topLevelItemCount() - 1);
    for (int row = 0; row < entries.size(); ++row) {
        const cluster::Activity::Entry& entry = entries[entries.size() - 1 - row];
        QTreeWidgetItem* item = m_ui->commands->topLevelItem(row);
        item->setText(LengthColumn, entry.milliseconds ? tr("%L1 ms").arg(*entry.milliseconds) : QString());
        item->setText(OutcomeColumn, entry.outcome());
    }
}

} // namespace outrigger::gui
