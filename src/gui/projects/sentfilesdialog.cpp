#include "gui/projects/sentfilesdialog.h"

#include "core/text.h"
#include "files/pathfilter.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/texttable.h"
#include "projects/starting.h"

#include <QLineEdit>
#include <QListWidget>

namespace outrigger::gui {

SentFilesDialog::SentFilesDialog(Context& context, QByteArray folder, cluster::ClusterPtr cluster, bool isBeforeRun,
                                 QWidget* parent)
    : QDialog(parent)
    , m_context(context)
    , m_folder(std::move(folder))
    , m_cluster(std::move(cluster))
    , m_summary(paragraph(tr("Reading the project's files…")))
    , m_filter(new QLineEdit)
    , m_files(new TextTable("sentFiles", tr("Files that are sent"), {tr("Name"), tr("Size")}))
    , m_heldBackTitle(paragraph(tr("These stay behind. Tick a file to send it from now on.")))
    , m_heldBack(new QListWidget)
    , m_problem(new Card)
{
    setObjectName("sentFilesDialog");
    const QString name = displayText(baseName(m_folder));
    setWindowTitle(isBeforeRun ? tr("The first run of %1").arg(name) : tr("What a run of %1 gets").arg(name));
    m_summary->setObjectName("sentSummary");
    makeFilterField(m_filter, "sentFilter", tr("Filter, such as *.py"), this);
    m_heldBack->setObjectName("heldBack");
    m_heldBack->setAccessibleName(tr("Files that stay behind"));
    m_heldBack->setWordWrap(true);
    m_heldBackTitle->hide();
    m_heldBack->hide();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{m_summary, m_problem, m_filter})
        column->addWidget(part);
    column->addWidget(m_files, 3);
    column->addWidget(m_heldBackTitle);
    column->addWidget(m_heldBack, 1);
    if (isBeforeRun)
        m_run = addDialogButtons(this, tr("Send and run"));
    else
        addCloseButton(this);
    resize(720, 580);

    connect(m_filter, &QLineEdit::textChanged, this, &SentFilesDialog::showFiles);
    connect(m_heldBack, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        setSent(item->data(Qt::UserRole).toByteArray(), item->checkState() == Qt::Checked);
    });
    readTree();
}

Task<> SentFilesDialog::readTree()
{
    m_replies.renew();
    if (m_run)
        m_run->setEnabled(false);
    const projects::TreeRequest request{m_folder, m_cluster ? projects::namesInConfig(*m_cluster) : QStringList(),
                                        m_context.projects().at(m_folder).alsoSent};
    const Result<projects::WorkingTree> tree =
        co_await guard(m_replies.get(), projects::readWorkingTree(m_context.clusters().sharedStore(), request));
    m_summary->setVisible(tree.ok());
    m_problem->setHidden(tree.ok());
    if (!tree) {
        m_problem->present(tree.error());
        co_return;
    }
    m_tree = *tree;
    const QString size = projects::sizeInWords(tree->files.size(), tree->bytes);
    m_summary->setText((tree->revision.isRepository
                            ? tr("A run gets %1: the working tree without what git ignores.")
                            : tr("A run gets %1: the folder without its environments and caches."))
                           .arg(size)
                       + u' ' + tr("Later runs send only what has changed."));
    showFiles();
    if (m_heldBack->count() == 0)
        showHeldBack();
    if (m_run)
        m_run->setEnabled(true);
}

void SentFilesDialog::showFiles()
{
    constexpr qsizetype mostListedSingly = 200;
    QList<projects::TopEntry> rows;
    if (m_filter->text().isEmpty() && m_tree.files.size() > mostListedSingly) {
        rows = projects::topEntriesOf(m_tree.files);
    } else {
        const files::Patterns filter = files::Patterns::typed(m_filter->text());
        for (const auto& [path, entry] : std::as_const(m_tree.files).asKeyValueRange()) {
            if (filter.matches(path))
                rows.append({path, 1, entry.size});
        }
    }
    m_files->setRows(rows.size(), [rows](int row, int column) {
        const projects::TopEntry& entry = rows[row];
        if (column == 0)
            return displayText(entry.name);
        return entry.name.endsWith('/') ? projects::sizeInWords(entry.files, entry.bytes) : formatSize(entry.bytes);
    });
}

void SentFilesDialog::showHeldBack()
{
    constexpr qsizetype mostListed = 1000;
    for (const projects::HeldBack& each : m_tree.heldBack.mid(0, mostListed)) {
        const QString name =
            each.canBeSent() ? u"%1 (%2)"_s.arg(displayText(each.path), formatSize(each.size)) : displayText(each.path);
        auto* item = new QListWidgetItem(tr("%1: %2").arg(name, each.reasonInWords()));
        item->setData(Qt::UserRole, each.path);
        if (each.canBeSent())
            item->setCheckState(each.isSent ? Qt::Checked : Qt::Unchecked);
        m_heldBack->addItem(item);
    }
    m_heldBackTitle->setVisible(m_heldBack->count() > 0);
    m_heldBack->setVisible(m_heldBack->count() > 0);
}

Task<> SentFilesDialog::setSent(QByteArray path, bool isSent)
{
    const auto change = [path, isSent](projects::Project& project) {
        project.alsoSent.removeAll(path);
        if (isSent)
            project.alsoSent.append(path);
    };
    const Result<> saved = co_await guard(this, m_context.projects().change(m_folder, change));
    if (saved)
        co_await readTree();
    else
        m_problem->present(saved.error());
}

} // namespace outrigger::gui
