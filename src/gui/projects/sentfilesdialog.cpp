#include "gui/projects/sentfilesdialog.h"
#include "ui_sentfilesdialog.h"

#include "core/text.h"
#include "files/pathfilter.h"
#include "gui/widgets/dialogs.h"
#include "projects/starting.h"

namespace outrigger::gui {

SentFilesDialog::SentFilesDialog(Context& context, QByteArray folder, cluster::ClusterPtr cluster, bool isBeforeRun,
                                 QWidget* parent)
    : QDialog(parent)
    , m_context(context)
    , m_folder(std::move(folder))
    , m_cluster(std::move(cluster))
    , m_ui(std::make_unique<Ui::SentFilesDialog>())
{
    m_ui->setupUi(this);
    const QString name = displayText(baseName(m_folder));
    setWindowTitle(isBeforeRun ? tr("The first run of %1").arg(name) : tr("What a run of %1 gets").arg(name));
    makeFilterField(m_ui->sentFilter, m_ui->sentFilter->objectName(), m_ui->sentFilter->placeholderText(), this);
    m_ui->sentFiles->setHeadings({tr("Name"), tr("Size")});
    m_ui->heldBackTitle->hide();
    m_ui->heldBack->hide();
    if (isBeforeRun)
        m_run = addDialogButtons(this, tr("Send and run"));
    else
        addCloseButton(this);

    connect(m_ui->sentFilter, &QLineEdit::textChanged, this, &SentFilesDialog::showFiles);
    connect(m_ui->heldBack, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        setSent(item->data(Qt::UserRole).toByteArray(), item->checkState() == Qt::Checked);
    });
    readTree();
}

SentFilesDialog::~SentFilesDialog() = default;

Task<> SentFilesDialog::readTree()
{
    m_replies.renew();
    if (m_run)
        m_run->setEnabled(false);
    const projects::TreeRequest request{m_folder, m_cluster ? projects::namesInConfig(*m_cluster) : QStringList(),
                                        m_context.projects().at(m_folder).alsoSent};
    const Result<projects::WorkingTree> tree =
        co_await guard(m_replies.get(), projects::readWorkingTree(m_context.clusters().sharedStore(), request));
    m_ui->sentSummary->setVisible(tree.ok());
    m_ui->sentProblem->setHidden(tree.ok());
    if (!tree) {
        m_ui->sentProblem->present(tree.error());
        co_return;
    }
    m_tree = *tree;
    const QString size = projects::sizeInWords(tree->files.size(), tree->bytes);
    m_ui->sentSummary->setText((tree->revision.isRepository
                                    ? tr("A run gets %1: the project's folder without the files that git ignores.")
                                    : tr("A run gets %1: the folder without its environments and caches."))
                                   .arg(size)
                               + u' ' + tr("Later runs send only what has changed."));
    showFiles();
    if (m_ui->heldBack->count() == 0)
        showHeldBack();
    if (m_run)
        m_run->setEnabled(true);
}

void SentFilesDialog::showFiles()
{
    constexpr qsizetype mostListedSingly = 200;
    QList<projects::TopEntry> rows;
    if (m_ui->sentFilter->text().isEmpty() && m_tree.files.size() > mostListedSingly) {
        rows = projects::topEntriesOf(m_tree.files);
    } else {
        const files::Patterns filter = files::Patterns::typed(m_ui->sentFilter->text());
        for (const auto& [path, entry] : std::as_const(m_tree.files).asKeyValueRange()) {
            if (filter.matches(path))
                rows.append({path, 1, entry.size});
        }
    }
    m_ui->sentFiles->setRows(rows.size(), [rows](int row, int column) {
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
        m_ui->heldBack->addItem(item);
    }
    m_ui->heldBackTitle->setVisible(m_ui->heldBack->count() > 0);
    m_ui->heldBack->setVisible(m_ui->heldBack->count() > 0);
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
        m_ui->sentProblem->present(saved.error());
}

} // namespace outrigger::gui
