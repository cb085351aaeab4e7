#include "gui/clusters/activitydialog.h"

#include "core/tr.h"
#include "gui/widgets/clusterchoice.h"
#include "gui/widgets/dialogs.h"

#include <QPlainTextEdit>
#include <QTreeWidget>

namespace outrigger::gui {
namespace {

enum ActivityColumn { StartColumn, LengthColumn, OutcomeColumn, CommandColumn };

} // namespace

ActivityDialog::ActivityDialog(Context& context, const cluster::ClusterPtr& first, QWidget* parent)
    : QDialog(parent)
    , m_cluster(new ClusterChoice(context))
    , m_list(new QTreeWidget)
    , m_command(new QPlainTextEdit)
{
    setObjectName("activity");
    setWindowTitle(tr("Activity"));
    resize(900, 560);
    m_list->setObjectName("commands");
    m_list->setAccessibleName(tr("Commands"));
    m_list->setHeaderLabels({tr("Started"), tr("Took"), tr("Outcome"), tr("Command")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setColumnWidth(OutcomeColumn, 150);
    m_command->setObjectName("wholeCommand");
    m_command->setAccessibleName(tr("Command"));
    m_command->setPlaceholderText(tr("Select a command to see all of it."));
    m_command->setProperty("role", u"code"_s);
    m_command->setFont(codeFont());
    m_command->setReadOnly(true);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_cluster, 0, Qt::AlignLeft);
    column->addWidget(m_list, 4);
    column->addWidget(m_command, 1);
    column->addWidget(paragraph(tr("A name that ends in .sh is one of Outrigger's own scripts. What you type in a "
                                   "terminal, and file copies, are not listed. Nothing here is saved.")));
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
    connect(m_cluster, &QComboBox::currentIndexChanged, this, [this] {
        m_list->clear();
        fill();
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_command->setPlainText(item ? item->text(CommandColumn) : QString());
    });
    if (first)
        m_cluster->setCluster(first);
    fill();
}

/// Rows are added above those that are there, so that the selection stays.
void ActivityDialog::fill()
{
    if (!m_cluster->cluster())
        return;
    const cluster::Activity& activity = m_cluster->cluster()->connection().activity();
    const QList<cluster::Activity::Entry>& entries = activity.entries();
    const qint64 listed = m_list->topLevelItemCount() > 0 ? m_listedCount : 0;
    for (qint64 fresh = std::min<qint64>(activity.count() - listed, entries.size()); fresh > 0; --fresh) {
        const cluster::Activity::Entry& entry = entries[entries.size() - fresh];
        m_list->insertTopLevelItem(
            0, new QTreeWidgetItem({entry.startedAt.toLocalTime().toString("HH:mm:ss"), {}, {}, entry.command}));
    }
    m_listedCount = activity.count();
    while (m_list->topLevelItemCount() > entries.size())
        delete m_list->takeTopLevelItem(m_list->topLevelItemCount() - 1);
    for (int row = 0; row < entries.size(); ++row) {
        const cluster::Activity::Entry& entry = entries[entries.size() - 1 - row];
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        item->setText(LengthColumn, entry.milliseconds ? tr("%L1 ms").arg(*entry.milliseconds) : QString());
        item->setText(OutcomeColumn, entry.outcome());
    }
}

} // namespace outrigger::gui
