#include "gui/projects/projectspane.h"

#include "core/settingskeys.h"
#include "core/text.h"
#include "core/tr.h"
#include "gui/gpus/guardbox.h"
#include "gui/projects/cleardialog.h"
#include "gui/projects/launchbar.h"
#include "gui/projects/rundetails.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/emptystate.h"
#include "gui/widgets/split.h"
#include "services/jobnotes.h"

#include <QApplication>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QStackedWidget>

namespace outrigger::gui {
namespace {

bool runMatchesWords(const RunRow& row, const QStringList& words)
{
    QString text = row.run.id + u' ' + row.run.note + u' ' + displayText(row.run.project);
    for (const RunColumn column :
         {RunColumn::State, RunColumn::Name, RunColumn::Command, RunColumn::Code, RunColumn::Cluster, RunColumn::Job})
        text += u' ' + row.text(column);
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

ProjectsPane::ProjectsPane(Context& context)
    : Pane(context, Kind::Projects)
    , m_projects(new QComboBox)
    , m_filter(new QLineEdit)
    , m_menu(button(tr("Project") + u" ▾"_s, "projectMenu"))
    , m_run(button(tr("Run"), "runProject", ButtonRole::Primary))
    , m_bar(new LaunchBar(context))
    , m_notice(new Card(Card::Shape::Strip))
    , m_table(new RunTable)
    , m_emptiness(new EmptyState)
    , m_tablePages(new QStackedWidget)
    , m_split(new Split(Qt::Vertical, m_tablePages, context.settings(), "projectsSplit"))
{
    setObjectName("projectsPane");
    buildHeader();
    buildBody();

    m_untilListing.setSingleShot(true);
    m_untilListing.callOnTimeout(this, &ProjectsPane::listRuns);
    connect(&context.projects(), &projects::ProjectList::changed, this, &ProjectsPane::listProjects);
    connect(&context.clusters(), &cluster::ClusterList::removed, this, &ProjectsPane::listRuns);
    connect(&context, &Context::projectRequested, this,
            [this](const QByteArray& folder) { folder.isEmpty() ? askForFolder() : openFolder(folder); });
    connect(&context, &Context::runRequested, this, &ProjectsPane::showRun);
    connect(&context, &Context::nextRunRequested, this, [this] {
        emit raiseRequested();
        m_bar->run();
    });
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state != Qt::ApplicationActive)
            return;
        // The command line may have made runs meanwhile.
        this->context().projects().load();
        for (const cluster::ClusterPtr& cluster :
             isVisible() ? this->context().clusters().all() : QList<cluster::ClusterPtr>())
            this->context().servicesOf(cluster).runs()->load();
    });
    context.forEachCluster(this, [this](const cluster::ClusterPtr& cluster) { watchCluster(cluster); });
    listProjects();
    context.projects().load();
}

void ProjectsPane::buildHeader()
{
    m_projects->setObjectName("projects");
    m_projects->setAccessibleName(tr("Project"));
    m_projects->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_projects->setMaximumWidth(280);
    makeFilterField(m_filter, "runFilter", tr("Filter"), this);
    QPushButton* open = button(tr("Open a folder…"), "openProject");
    m_menu->setMenu(new QMenu(m_menu));
    m_run->setShortcut(Qt::CTRL | Qt::Key_Return);
    m_run->setToolTip(tr("Check the script, send what has changed and submit it. F6 does this from any pane."));

    header()->addWidget(m_projects);
    header()->addWidget(open);
    header()->addWidget(m_menu);
    header()->addWidget(m_filter, 100);
    header()->addStretch(1);
    header()->addWidget(m_bar->guardBox());
    header()->addWidget(m_run);

    connect(m_projects, &QComboBox::activated, this, [this] {
        context().settings().setValue(setting::shownProject, QFile::decodeName(folder()));
        showProject();
    });
    connect(m_filter, &QLineEdit::textChanged, this, &ProjectsPane::listRuns);
    connect(open, &QPushButton::clicked, this, [this] { askForFolder(); });
    connect(m_menu->menu(), &QMenu::aboutToShow, this, [this] { fillMenu(m_menu->menu()); });
    connect(m_run, &QPushButton::clicked, this, [this] { m_bar->run(); });
    connect(m_bar, &LaunchBar::changed, this, [this] { m_run->setEnabled(m_bar->canRun()); });
    m_run->setEnabled(false);
}

void ProjectsPane::buildBody()
{
    m_notice->setObjectName("projectNotice");
    auto* noticeRow = tightLayout<QHBoxLayout>();
    noticeRow->setContentsMargins(paneMargin, 0, paneMargin, 0);
    noticeRow->addWidget(m_notice);
    m_emptiness->setObjectName("noRuns");
    m_tablePages->addWidget(m_emptiness);
    m_tablePages->addWidget(m_table);
    body()->addWidget(m_bar);
    body()->addWidget(m_split, 1);
    // It is below the table, so that no row moves when it appears by itself.
    body()->addLayout(noticeRow);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ProjectsPane::showSelection);
    setFocusProxy(m_bar);
}

void ProjectsPane::fillMenu(QMenu* menu)
{
    menu->clear();
    const auto add = [&](const QString& text, const QString& name, const std::function<void()>& work) {
        QAction* action = menu->addAction(withoutMnemonic(text), this, work);
        action->setObjectName(name);
        action->setEnabled(!folder().isEmpty());
        return action;
    };
    add(tr("New job script…"), "addProjectScript", [this] { m_bar->addScript(); });
    add(tr("Edit outrigger.toml"), "editProjectConfig", [this] { m_bar->editConfig(); });
    if (const cluster::ClusterPtr cluster = m_bar->cluster(); cluster && !m_bar->recipeFile().isEmpty()) {
        const bool builds = context().projects().at(folder()).buildsEnvironment.value(cluster->id());
        QAction* action =
            add(tr("Build an environment from %1 on %2").arg(displayText(m_bar->recipeFile()), cluster->name()),
                "buildsEnvironment", [this, builds] { m_bar->setBuildsEnvironment(!builds); });
        action->setCheckable(true);
        action->setChecked(builds);
    }
    add(tr("Open the folder"), "openProjectFolder",
        [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(QFile::decodeName(folder()))); });
    menu->addSeparator();
    add(tr("Delete old runs…"), "clearOldRuns", [this] {
        runDialog(new ClearDialog(context(), runsOfProject(), ClearDialog::Scope::Older, window()));
    })->setEnabled(true);
    add(tr("Remove from this list"), "removeProject", [this] {
        context().projects().change(folder(), [](projects::Project& project) { project.isListed = false; });
    });
}

void ProjectsPane::watchCluster(const cluster::ClusterPtr& cluster)
{
    services::ClusterServices& services = context().servicesOf(cluster);
    const auto relist = [this] { m_untilListing.start(); };
    const auto catchUp = [this, id = cluster->id()] {
        if (const cluster::ClusterPtr known = context().clusters().byId(id); known && isVisible())
            synchronise(known);
    };
    connect(services.runs().get(), &projects::RunList::changed, this, relist);
    connect(&services, &services::ClusterServices::jobNotesChanged, this, relist);
    connect(&cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, relist);
    connect(&cluster->connection(), &cluster::Connection::stateChanged, this, relist);
    connect(&cluster->connection(), &cluster::Connection::stateChanged, this, catchUp);
    connect(services.runs().get(), &projects::RunList::resultsFetched, this,
            [this](const projects::Run& run, const QByteArray& target, const Result<qint64>& outcome) {
                m_notice->clearButtons();
                if (outcome)
                    connect(m_notice->addButton(tr("Open the folder"), "openFetched"), &QPushButton::clicked, this,
                            [target] { QDesktopServices::openUrl(QUrl::fromLocalFile(QFile::decodeName(target))); });
                m_notice->addDismissButton();
                if (!outcome)
                    return m_notice->present(Tone::Warning, tr("Not all results of %1 were fetched").arg(run.title()),
                                             outcome.error().text().simplified());
                m_notice->present(Tone::Good, {},
                                  Tr::tr("Results of %1 were fetched into %2").arg(run.title(), displayText(target)));
                m_notice->hideAfter(20s);
            });
}

void ProjectsPane::showEvent(QShowEvent* event)
{
    Pane::showEvent(event);
    listRuns();
    for (const cluster::ClusterPtr& cluster : context().clusters().all())
        synchronise(cluster);
}

Task<> ProjectsPane::synchronise(cluster::ClusterPtr cluster)
{
    if (!cluster->connection().isConnected())
        co_return;
    const projects::RunListPtr list = context().servicesOf(cluster).runs();
    const Result<> done = co_await guard(this, list->synchronise());
    if (done || done.error().kind == Error::Kind::Disconnected)
        co_return;
    m_notice->clearButtons();
    m_notice->addDismissButton();
    m_notice->present(Tone::Warning, tr("The runs on %1 are shown as they were last seen.").arg(cluster->name()),
                      done.error().text());
}

bool ProjectsPane::mayClose()
{
    if (m_details)
        m_details->finishTyping();
    return true;
}

QByteArray ProjectsPane::folder() const
{
    return m_projects->currentData().toByteArray();
}

Task<> ProjectsPane::askForFolder()
{
    auto* dialog = new QFileDialog(window(), tr("Open a project's folder"),
                                   folder().isEmpty() ? QDir::homePath() : QFile::decodeName(parentFolder(folder())));
    dialog->setFileMode(QFileDialog::Directory);
    if (co_await guard(this, runDialog(dialog)))
        openFolder(QFile::encodeName(dialog->selectedFiles().value(0)));
}

Task<> ProjectsPane::openFolder(QByteArray given)
{
    emit raiseRequested();
    const QByteArray resolved = projects::resolvedFolder(QFile::decodeName(given));
    if (resolved.isEmpty()) {
        emit context().problemReported(Error(Tr::tr("There is no folder %1.").arg(displayText(given))));
        co_return;
    }
    context().settings().setValue(setting::shownProject, QFile::decodeName(resolved));
    const auto list = [](projects::Project& project) { project.isListed = true; };
    const Result<> saved = co_await guard(this, context().projects().change(resolved, list));
    if (!saved)
        emit context().problemReported(saved.error());
    m_bar->setFocus();
}

void ProjectsPane::listProjects()
{
    const QList<projects::Project>& all = context().projects().all();
    const QSettings& settings = context().settings();
    QList<std::pair<QString, QByteArray>> items;
    for (const projects::Project& project : all) {
        const auto hasSameName = [&](const projects::Project& other) {
            return baseName(other.folder) == baseName(project.folder);
        };
        items.append(
            {displayText(std::ranges::count_if(all, hasSameName) > 1 ? project.folder : baseName(project.folder)),
             project.folder});
    }
    items.append({tr("All runs"), {}});
    m_projects->clear();
    for (const auto& [title, path] : std::as_const(items)) {
        m_projects->addItem(title, path);
        m_projects->setItemData(m_projects->count() - 1, plainToolTip(displayText(path)), Qt::ToolTipRole);
    }
    const QByteArray shown = QFile::encodeName(settings.value(setting::shownProject).toString());
    m_projects->setCurrentIndex(settings.contains(setting::shownProject) && shown.isEmpty()
                                    ? m_projects->count() - 1
                                    : std::max(m_projects->findData(shown), 0));
    showProject();
}

void ProjectsPane::showProject()
{
    m_bar->setVisible(!folder().isEmpty());
    m_bar->setProject(folder());
    listRuns();
}

void ProjectsPane::showRun(const cluster::ClusterPtr& cluster, const QString& id, bool isAwaited)
{
    m_awaitedRun = id;
    const projects::Run run = context().servicesOf(cluster).runs()->all().value(id);
    if (!folder().isEmpty() && !projects::RunList::belongsTo(run, folder())) {
        context().settings().setValue(setting::shownProject, QFile::decodeName(context().projects().folderOf(run)));
        listProjects();
    }
    m_filter->clear();
    if (isAwaited)
        emit raiseRequested();
    listRuns();
}

QList<projects::Run> ProjectsPane::runsOfProject() const
{
    const QByteArray project = folder();
    QList<projects::Run> runs;
    for (const cluster::ClusterPtr& cluster : context().clusters().all()) {
        for (const projects::Run& run : context().servicesOf(cluster).runs()->all()) {
            if (project.isEmpty() || projects::RunList::belongsTo(run, project))
                runs.append(run);
        }
    }
    projects::keepEachRunOnce(runs, std::identity());
    return runs;
}

void ProjectsPane::listRuns()
{
    if (!isVisible())
        return;
    QHash<qint64, std::function<QString(const slurm::Job&)>> notes;
    for (const cluster::ClusterPtr& cluster : context().clusters().all())
        notes.insert(cluster->id(), services::jobNotesOf(context().servicesOf(cluster)));
    const QStringList words = m_filter->text().split(u' ', Qt::SkipEmptyParts);
    QList<RunRow> rows;
    for (const projects::Run& run : runsOfProject()) {
        const cluster::ClusterPtr cluster = context().clusters().byId(run.cluster);
        RunRow row(cluster, run, context().servicesOf(cluster).runs()->all(), notes[run.cluster]);
        row.faults = context().servicesOf(cluster).faults().known();
        if (words.isEmpty() || runMatchesWords(row, words))
            rows.append(std::move(row));
    }
    std::ranges::sort(rows, std::greater(), [](const RunRow& row) { return row.run.order(); });
    m_tablePages->setCurrentIndex(rows.isEmpty() ? 0 : 1);
    if (rows.isEmpty())
        explainEmptiness();
    m_table->setRows(std::move(rows));
    if (!m_awaitedRun.isEmpty() && m_table->selectRun(m_awaitedRun))
        m_awaitedRun.clear();
    showSelection();
}

void ProjectsPane::showSelection()
{
    const QList<RunRow> rows = m_table->selectedRuns();
    if (!m_details && !rows.isEmpty()) {
        m_details = new RunDetails(context());
        m_split->addDetails(m_details, 68);
        m_table->addActions(m_details->runActions());
    }
    if (!m_details)
        return;
    m_details->setSelection(rows);
    m_details->setVisible(!rows.isEmpty());
}

void ProjectsPane::explainEmptiness()
{
    if (!m_filter->text().isEmpty())
        m_emptiness->present(tr("No run matches the filter"), {}, tr("Clear the filter"),
                             [this] { m_filter->clear(); });
    else if (folder().isEmpty())
        m_emptiness->present(tr("Edit here, run there"),
                             tr("Open the folder with your code, or drop it on this window. One key then sends what "
                                "has changed and submits your script."),
                             tr("Open a folder…"), [this] { askForFolder(); });
    else
        m_emptiness->present(tr("No runs yet"), tr("Press Run, or F6. Each run gets the project's files as they are at "
                                                   "that moment, and a folder of its own on the cluster."));
}

} // namespace outrigger::gui
