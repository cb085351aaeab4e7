#include "gui/projects/resultsdialog.h"

#include "core/settingskeys.h"
#include "core/text.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/texttable.h"
#include "services/clusterservices.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>
#include <QStandardPaths>

namespace outrigger::gui {
namespace {

/// The fetch must outlive its work, also if the dialog does not.
Task<Result<>> runOwnedFetch(std::shared_ptr<projects::Fetch> fetch)
{
    co_return co_await fetch->run();
}

} // namespace

ResultsDialog::ResultsDialog(Context& context, cluster::ClusterPtr cluster, const QList<slurm::Job>& tasks,
                             QWidget* parent)
    : QDialog(parent)
    , m_cluster(std::move(cluster))
    , m_explanation(paragraph())
    , m_filter(new QLineEdit)
    , m_table(new TextTable("resultFiles", tr("Results"), {tr("Name"), tr("Size")}))
    , m_choice(mutedLabel())
    , m_target(new QLineEdit)
    , m_status(new Card(Card::Shape::Strip))
    , m_download(button(tr("Download"), "downloadResults", ButtonRole::Primary))
{
    setObjectName("resultsDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    layOut();

    const slurm::Job& job = tasks.first();
    const std::optional<projects::Run> run = context.servicesOf(m_cluster).runs()->inFolder(job.workDir);
    const QByteArray project = run ? context.projects().folderOf(*run) : QByteArray();
    const QDir downloads(
        context.settings()
            .value(setting::localFolder, QStandardPaths::writableLocation(QStandardPaths::DownloadLocation))
            .toString());
    const QString id = tasks.size() > 1 ? job.key.group.text() : job.id;
    m_target->setText(project.isEmpty() ? downloads.filePath(run ? run->id : "job-" + id)
                                        : QFile::decodeName(projects::resultsFolderOf(*run, project)));
    setWindowTitle(tr("Results of %1").arg(run ? run->title() : u"%1 (%2)"_s.arg(displayText(job.name), id)));
    m_explanation->setText(
        (run ? tr("These are the files that the run made or changed in %1.")
             : tr("These files in %1 were last written while the job ran. Other jobs may have written some of them."))
            .arg(displayText(job.workDir)));
    list(run ? projects::resultsOfRun(m_cluster, *run) : projects::resultsOfJob(m_cluster, tasks));
}

ResultsDialog::~ResultsDialog()
{
    if (m_fetch)
        m_fetch->transfer().pause();
}

void ResultsDialog::layOut()
{
    makeFilterField(m_filter, "resultFilter", tr("Filter, such as *.json"), this);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_choice->setObjectName("resultChoice");
    m_status->setObjectName("resultStatus");
    m_target->setObjectName("resultTarget");
    m_target->setAccessibleName(tr("Download to"));
    QPushButton* choose = button(tr("Choose…"), "chooseResultTarget");
    QPushButton* close = button(tr("Close"), "reject");
    m_download->setDefault(true);
    m_download->setEnabled(false);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(10);
    column->addWidget(m_explanation);
    auto* top = tightLayout<QHBoxLayout>(nullptr, 10);
    top->addWidget(m_filter, 1);
    top->addStretch();
    top->addWidget(m_choice);
    column->addLayout(top);
    column->addWidget(m_table, 1);
    column->addWidget(m_status);
    auto* bottom = tightLayout<QHBoxLayout>(nullptr, 8);
    bottom->addWidget(mutedLabel(tr("Download to")));
    bottom->addWidget(m_target, 1);
    for (QPushButton* each : {choose, close, m_download})
        bottom->addWidget(each);
    column->addLayout(bottom);
    resize(820, 540);

    connect(m_filter, &QLineEdit::textChanged, this, &ResultsDialog::applyFilter);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ResultsDialog::showChoice);
    connect(choose, &QPushButton::clicked, this, [this] { chooseTarget(); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_download, &QPushButton::clicked, this, [this] { download(); });
    auto* ticker = new QTimer(this);
    ticker->callOnTimeout(this, &ResultsDialog::showProgress);
    ticker->start(500ms);
}

Task<> ResultsDialog::list(Task<Result<projects::Results>> listing)
{
    m_status->present(Tone::Info, {}, tr("Looking for what the job wrote…"));
    const Result<projects::Results> results = co_await guard(this, std::move(listing));
    if (!results) {
        m_status->present(results.error());
        co_return;
    }
    if (results->remarks().isEmpty())
        m_status->hide();
    else
        m_status->present(results->closedFolders.isEmpty() ? Tone::Info : Tone::Warning, {},
                          results->remarks().join(u'\n'));
    m_all = *results;
    applyFilter();
}

void ResultsDialog::applyFilter()
{
    m_shown = m_all.files;
    if (const files::Patterns filter = files::Patterns::typed(m_filter->text()); !m_filter->text().isEmpty())
        m_shown.removeIf([&](const projects::Results::File& file) { return !filter.matches(file.path); });
    m_table->setRows(m_shown.size(), [files = m_shown](int row, int column) {
        return column == 0 ? displayText(files[row].path) : formatSize(files[row].size);
    });
    showChoice();
}

projects::Results ResultsDialog::chosen() const
{
    projects::Results results{m_all.folder};
    for (const int row : m_table->selectedRows())
        results.files.append(m_shown[row]);
    if (results.files.isEmpty())
        results.files = m_shown;
    return results;
}

void ResultsDialog::showChoice()
{
    const projects::Results results = chosen();
    qint64 bytes = 0;
    for (const projects::Results::File& file : results.files)
        bytes += file.size;
    m_choice->setText(tr("To download: %1").arg(projects::sizeInWords(results.files.size(), bytes)));
    m_download->setEnabled(!results.files.isEmpty() && !m_fetch);
}

Task<> ResultsDialog::chooseTarget()
{
    auto* dialog = new QFileDialog(this, tr("Download to"), QFileInfo(m_target->text()).path());
    dialog->setFileMode(QFileDialog::Directory);
    if (co_await guard(this, runDialog(dialog)))
        m_target->setText(dialog->selectedFiles().value(0));
}

Task<> ResultsDialog::download()
{
    QString typed = m_target->text().trimmed();
    if (typed.isEmpty()) {
        co_await chooseTarget();
        co_return;
    }
    typed.remove(0, typed.startsWith(u"~/") ? 2 : 0);
    m_fetch = std::make_shared<projects::Fetch>(
        m_cluster, chosen(), QFile::encodeName(QDir::cleanPath(QDir::home().absoluteFilePath(typed))));
    m_status->clearButtons();
    connect(m_status->addButton(tr("Pause"), "pauseTransfer"), &QPushButton::clicked, &m_fetch->transfer(),
            &files::Transfer::pause);
    m_status->present(Tone::Info, {}, tr("Counting and comparing the files…"));
    showChoice();
    const Result<> outcome = co_await guard(this, runOwnedFetch(m_fetch));
    showOutcome(outcome, *std::exchange(m_fetch, {}));
    showChoice();
}

void ResultsDialog::showProgress()
{
    if (m_fetch && m_fetch->transfer().state() == files::Transfer::State::Copying)
        m_status->present(
            Tone::Info, {},
            tr("%1 of %2")
                .arg(formatSize(m_fetch->transfer().bytesDone()), formatSize(m_fetch->transfer().bytesInAll())));
}

void ResultsDialog::showOutcome(const Result<>& outcome, projects::Fetch& fetch)
{
    constexpr qsizetype mostRemarks = 30;
    const files::Transfer& transfer = fetch.transfer();
    m_status->clearButtons();
    if (transfer.state() == files::Transfer::State::Paused)
        return m_status->present(Tone::Neutral, tr("Paused"), tr("Download goes on from where it stopped."));
    if (!outcome)
        return m_status->present(outcome.error());
    QStringList remarks = transfer.leftOut().mid(0, mostRemarks) + transfer.notes().mid(0, mostRemarks);
    for (const QByteArray& path : fetch.kept().mid(0, mostRemarks))
        remarks.append(tr("Your %1 differs from the run's, and was kept.")
                           .arg(displayText(path.mid(transfer.target().size() + 1))));
    const int copied = int(transfer.filesDone());
    QStringList parts{copied == 1 ? tr("Copied 1 file.") : tr("Copied %n files.", nullptr, copied)};
    if (const qint64 equal = transfer.filesUntouched() - transfer.filesSkipped(); equal > 0)
        parts << tr("Already there: %L1.").arg(equal);
    connect(
        m_status->addButton(tr("Open the folder"), "openResults"), &QPushButton::clicked, this,
        [folder = QFile::decodeName(transfer.target())] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
    m_status->present(remarks.isEmpty() ? Tone::Good : Tone::Warning, parts.join(u' '),
                      fetch.kept().isEmpty() ? QString() : tr("To get the run's, fetch into another folder."),
                      remarks.join(u'\n'));
}

} // namespace outrigger::gui
