#include "gui/projects/resultsdialog.h"
#include "ui_resultsdialog.h"

#include "core/settingskeys.h"
#include "core/text.h"
#include "gui/widgets/dialogs.h"
#include "services/clusterservices.h"

#include <QDesktopServices>
#include <QFileDialog>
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
    , m_ui(std::make_unique<Ui::ResultsDialog>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setUpWidgets();

    const slurm::Job& job = tasks.first();
    const std::optional<projects::Run> run = context.servicesOf(m_cluster).runs()->inFolder(job.workDir);
    const QByteArray project = run ? context.projects().folderOf(*run) : QByteArray();
    const QDir downloads(
        context.settings()
            .value(setting::localFolder, QStandardPaths::writableLocation(QStandardPaths::DownloadLocation))
            .toString());
    const QString id = tasks.size() > 1 ? job.key.group.text() : job.id;
    m_ui->resultTarget->setText(project.isEmpty() ? downloads.filePath(run ? run->id : "job-" + id)
                                                  : QFile::decodeName(projects::resultsFolderOf(*run, project)));
    setWindowTitle(tr("Results of %1").arg(run ? run->title() : u"%1 (%2)"_s.arg(displayText(job.name), id)));
    m_ui->resultExplanation->setText(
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

void ResultsDialog::setUpWidgets()
{
    makeFilterField(m_ui->resultFilter, m_ui->resultFilter->objectName(), m_ui->resultFilter->placeholderText(), this);
    m_ui->resultFiles->setHeadings({tr("Name"), tr("Size")});
    m_ui->resultStatus->setShape(Card::Shape::Strip);
    connect(m_ui->resultFilter, &QLineEdit::textChanged, this, &ResultsDialog::applyFilter);
    connect(m_ui->resultFiles->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ResultsDialog::showChoice);
    connect(m_ui->chooseResultTarget, &QPushButton::clicked, this, [this] { chooseTarget(); });
    connect(m_ui->reject, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->downloadResults, &QPushButton::clicked, this, [this] { download(); });
    auto* ticker = new QTimer(this);
    ticker->callOnTimeout(this, &ResultsDialog::showProgress);
    ticker->start(500ms);
}

Task<> ResultsDialog::list(Task<Result<projects::Results>> listing)
{
    m_ui->resultStatus->present(Tone::Info, {}, tr("Looking for what the job wrote…"));
    const Result<projects::Results> results = co_await guard(this, std::move(listing));
    if (!results) {
        m_ui->resultStatus->present(results.error());
        co_return;
    }
    if (results->remarks().isEmpty())
        m_ui->resultStatus->hide();
    else
        m_ui->resultStatus->present(results->closedFolders.isEmpty() ? Tone::Info : Tone::Warning, {},
                                    results->remarks().join(u'\n'));
    m_all = *results;
    applyFilter();
}

void ResultsDialog::applyFilter()
{
    m_shown = m_all.files;
    if (const files::Patterns filter = files::Patterns::typed(m_ui->resultFilter->text());
        !m_ui->resultFilter->text().isEmpty())
        m_shown.removeIf([&](const projects::Results::File& file) { return !filter.matches(file.path); });
    m_ui->resultFiles->setRows(m_shown.size(), [files = m_shown](int row, int column) {
        return column == 0 ? displayText(files[row].path) : formatSize(files[row].size);
    });
    showChoice();
}

projects::Results ResultsDialog::chosen() const
{
    projects::Results results{m_all.folder};
    for (const int row : m_ui->resultFiles->selectedRows())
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
    m_ui->resultChoice->setText(tr("To download: %1").arg(projects::sizeInWords(results.files.size(), bytes)));
    m_ui->downloadResults->setEnabled(!results.files.isEmpty() && !m_fetch);
}

Task<> ResultsDialog::chooseTarget()
{
    auto* dialog = new QFileDialog(this, tr("Download to"), QFileInfo(m_ui->resultTarget->text()).path());
    dialog->setFileMode(QFileDialog::Directory);
    if (co_await guard(this, runDialog(dialog)))
        m_ui->resultTarget->setText(dialog->selectedFiles().value(0));
}

Task<> ResultsDialog::download()
{
    QString typed = m_ui->resultTarget->text().trimmed();
    if (typed.isEmpty()) {
        co_await chooseTarget();
        co_return;
    }
    typed.remove(0, typed.startsWith(u"~/") ? 2 : 0);
    m_fetch = std::make_shared<projects::Fetch>(
        m_cluster, chosen(), QFile::encodeName(QDir::cleanPath(QDir::home().absoluteFilePath(typed))));
    m_ui->resultStatus->clearButtons();
    connect(m_ui->resultStatus->addButton(tr("Pause"), "pauseTransfer"), &QPushButton::clicked, &m_fetch->transfer(),
            &files::Transfer::pause);
    m_ui->resultStatus->present(Tone::Info, {}, tr("Counting and comparing the files…"));
    showChoice();
    const Result<> outcome = co_await guard(this, runOwnedFetch(m_fetch));
    showOutcome(outcome, *std::exchange(m_fetch, {}));
    showChoice();
}

void ResultsDialog::showProgress()
{
    if (m_fetch && m_fetch->transfer().state() == files::Transfer::State::Copying)
        m_ui->resultStatus->present(
            Tone::Info, {},
            tr("%1 of %2")
                .arg(formatSize(m_fetch->transfer().bytesDone()), formatSize(m_fetch->transfer().bytesInAll())));
}

void ResultsDialog::showOutcome(const Result<>& outcome, projects::Fetch& fetch)
{
    constexpr qsizetype mostRemarks = 30;
    const files::Transfer& transfer = fetch.transfer();
    m_ui->resultStatus->clearButtons();
    if (transfer.state() == files::Transfer::State::Paused)
        return m_ui->resultStatus->present(Tone::Neutral, tr("Paused"),
                                           tr("Press Download to continue from where it stopped."));
    if (!outcome)
        return m_ui->resultStatus->present(outcome.error());
    QStringList remarks = transfer.leftOut().mid(0, mostRemarks) + transfer.notes().mid(0, mostRemarks);
    for (const QByteArray& path : fetch.kept().mid(0, mostRemarks))
        remarks.append(tr("Your %1 differs from the run's, and was kept.")
                           .arg(displayText(path.mid(transfer.target().size() + 1))));
    const int copied = int(transfer.filesDone());
    QStringList parts{copied == 1 ? tr("Copied 1 file.") : tr("Copied %n files.", nullptr, copied)};
    if (const qint64 equal = transfer.filesUntouched() - transfer.filesSkipped(); equal > 0)
        parts << tr("Already there: %L1.").arg(equal);
    connect(
        m_ui->resultStatus->addButton(tr("Open the folder"), "openResults"), &QPushButton::clicked, this,
        [folder = QFile::decodeName(transfer.target())] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
    m_ui->resultStatus->present(remarks.isEmpty() ? Tone::Good : Tone::Warning, parts.join(u' '),
                                fetch.kept().isEmpty() ? QString() : tr("To get the run's, fetch into another folder."),
                                remarks.join(u'\n'));
}

} // namespace outrigger::gui
