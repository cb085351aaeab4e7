#include "gui/jobs/jobspane.h"

#include "core/settingskeys.h"
#include "gui/jobs/clusternotices.h"
#include "gui/jobs/jobactions.h"
#include "gui/jobs/jobdetails.h"
#include "gui/jobs/jobtable.h"
#include "gui/widgets/card.h"
#include "gui/widgets/clusterchoice.h"
#include "gui/widgets/emptystate.h"
#include "gui/widgets/split.h"
#include "services/clusterservices.h"

#include <QLineEdit>
#include <QStackedWidget>

namespace outrigger::gui {
namespace {

enum Users { Mine, Everyone };
constexpr int defaultPeriod = 2;

} // namespace

JobsPane::JobsPane(Context& context, QWidget* parent)
    : Pane(context, Kind::Jobs, parent)
    , m_model(new JobsModel(context, this))
    , m_actions(new JobActions(context, this))
    , m_cluster(new ClusterChoice(context, ClusterChoice::Choices::OneOrAll))
    , m_users(new QComboBox)
    , m_period(new QComboBox)
    , m_filter(new QLineEdit)
    , m_table(new JobTable(m_model, context.settings()))
    , m_emptiness(new EmptyState)
    , m_tablePages(new QStackedWidget)
    , m_split(new Split(Qt::Vertical, m_tablePages, context.settings(), "jobsSplit"))
{
    setObjectName("jobsPane");
    buildHeader();
    buildBody();

    for (const QComboBox* choice : std::initializer_list<QComboBox*>{m_cluster, m_users, m_period})
        connect(choice, &QComboBox::currentIndexChanged, this, &JobsPane::applyFilters);
    connect(m_users, &QComboBox::currentIndexChanged, this,
            [this](int users) { m_table->setColumnHidden(int(JobColumn::User), users == Mine); });
    connect(m_period, &QComboBox::currentIndexChanged, this,
            [this] { this->context().settings().setValue(setting::jobsEndedWithin, m_period->currentData()); });
    connect(m_filter, &QLineEdit::textChanged, this, &JobsPane::applyFilters);
    connect(m_model, &JobsModel::refreshed, this, &JobsPane::onRefreshed);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &JobsPane::showSelection);
    connect(m_table, &QAbstractItemView::pressed, this, [this] { m_awaited.reset(); });
    connect(&context, &Context::jobRequested, this, &JobsPane::showJob);
    connect(&context, &Context::gpuUseRequested, this, [this](const cluster::ClusterPtr& cluster, const QString& id) {
        showJob(cluster, id);
        m_details->showGpuUse();
    });
    applyFilters();
    // The details are created after a second, so that they slow neither the start nor the first click on a job.
    QTimer::singleShot(1s, this, &JobsPane::addDetails);
}

void JobsPane::buildHeader()
{
    m_users->setObjectName("users");
    m_users->setAccessibleName(tr("Whose jobs"));
    m_users->addItems({tr("Mine"), tr("Everyone's")});

    const std::pair<QString, Seconds> periods[] = {{tr("Active only"), 0s},
                                                   {tr("Active and last 24 hours"), 24h},
                                                   {tr("Active and last 7 days"), 7 * 24h},
                                                   {tr("Active and last 30 days"), 30 * 24h},
                                                   {tr("All known jobs"), unlimitedTime}};
    m_period->setObjectName("period");
    m_period->setAccessibleName(tr("Period"));
    for (const auto& [title, length] : periods)
        m_period->addItem(title, qint64(length.count()));
    m_period->setCurrentIndex(std::max(
        m_period->findData(
            context().settings().value(setting::jobsEndedWithin, m_period->itemData(defaultPeriod)).toLongLong()),
        0));

    makeFilterField(m_filter, "jobFilter", tr("Filter"), this);

    QPushButton* columns = button(tr("Columns"), "columns");
    columns->setMenu(m_table->columnMenu());
    QPushButton* newJob = button(tr("New job"), "newJob", ButtonRole::Primary);
    connect(newJob, &QPushButton::clicked, this, [this] { emit context().newJobRequested(m_cluster -> cluster()); });

    for (QWidget* choice : std::initializer_list<QWidget*>{m_cluster, m_users, m_period})
        header()->addWidget(choice);
    header()->addWidget(m_filter, 100);
    header()->addStretch(1);
    header()->addWidget(columns);
    header()->addWidget(newJob);
}

void JobsPane::buildBody()
{
    auto* notices = tightLayout<QVBoxLayout>();
    body()->addLayout(notices);
    context().forEachCluster(this, [this, notices](const cluster::ClusterPtr& cluster) {
        notices->addWidget(new ClusterNotices(context(), cluster));
        askForEveryone(isVisible());
    });

    auto* refusal = new Card(Card::Shape::Strip);
    refusal->setObjectName("actionProblem");
    refusal->addDismissButton();
    connect(m_actions, &JobActions::failed, refusal, [refusal](const Error& error) {
        refusal->present(error);
        refusal->hideAfter(1min);
    });
    connect(m_table, &QAbstractItemView::clicked, refusal, &QWidget::hide);
    auto* refusalRow = tightLayout<QHBoxLayout>();
    refusalRow->setContentsMargins(paneMargin, 0, paneMargin, 0);
    refusalRow->addWidget(refusal);

    m_emptiness->setObjectName("noJobs");
    m_table->addActions(m_actions->all());
    m_tablePages->addWidget(m_emptiness);
    m_tablePages->addWidget(m_table);
    body()->addLayout(refusalRow);
    body()->addWidget(m_split, 1);
}

void JobsPane::addDetails()
{
    if (m_details)
        return;
    m_details = new JobDetails(context(), *m_actions);
    m_split->addDetails(m_details, 58);
    m_details->hide();
}

void JobsPane::applyFilters()
{
    JobQuery query = m_model->query();
    query.clusterId = m_cluster->currentData().toLongLong();
    query.isEveryone = m_users->currentIndex() == Everyone;
    query.endedWithin = Seconds(m_period->currentData().toLongLong());
    query.filter = m_filter->text();
    m_model->setQuery(query);
    askForEveryone(isVisible());
}

void JobsPane::askForEveryone(bool isOnScreen)
{
    const JobQuery& query = m_model->query();
    for (const cluster::ClusterPtr& cluster : context().clusters().all())
        cluster->jobs().setEveryoneWanted(isOnScreen && query.isEveryone
                                          && (query.clusterId == 0 || query.clusterId == cluster->id()));
}

void JobsPane::showEvent(QShowEvent*)
{
    askForEveryone(true);
}

void JobsPane::hideEvent(QHideEvent*)
{
    askForEveryone(false);
}

void JobsPane::showJob(const cluster::ClusterPtr& cluster, const QString& id)
{
    m_awaited = {cluster->id(), id};
    if (!m_model->indexOf(cluster->id(), id).isValid()) {
        m_table->clearSelection();
        m_filter->clear();
        if (m_cluster->cluster() && m_cluster->cluster() != cluster)
            m_cluster->setCluster({});
        if (m_model->query().endedWithin == 0s)
            m_period->setCurrentIndex(defaultPeriod);
    }
    addDetails();
    m_details->showLog();
    emit raiseRequested();
    onRefreshed();
}

void JobsPane::onRefreshed()
{
    m_tablePages->setCurrentIndex(m_model->rowCount() > 0 ? 1 : 0);
    if (m_model->rowCount() == 0)
        explainEmptiness();
    else
        emit jobsListed();
    if (const QModelIndex index = m_awaited ? m_model->indexOf(m_awaited->first, m_awaited->second) : QModelIndex();
        index.isValid()) {
        m_awaited.reset();
        m_table->selectionModel()->setCurrentIndex(index,
                                                   QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        m_table->scrollTo(index);
        m_table->setFocus();
    }
    showSelection();

    for (services::ClusterServices* services :
         isVisible() ? context().allServices() : QList<services::ClusterServices*>())
        services->arguments().askAccounting();

    qsizetype active = 0;
    for (const cluster::ClusterPtr& cluster : context().clusters().all())
        active += std::ranges::count_if(cluster->jobs().snapshot()->mine, &cluster::JobGroup::isActive);
    setBadge({active > 0 ? QString::number(active) : QString()});
}

void JobsPane::showSelection()
{
    const QList<JobRow> rows = m_table->selectedJobs();
    m_actions->setSelection(rows);
    if (!rows.isEmpty())
        addDetails();
    if (!m_details)
        return;
    m_details->setSelection(rows);
    m_details->setVisible(!rows.isEmpty());
}

void JobsPane::explainEmptiness()
{
    const QList<cluster::ClusterPtr> shown =
        m_cluster->cluster() ? QList{m_cluster->cluster()} : context().clusters().all();
    const auto isRead = [](const cluster::ClusterPtr& cluster) {
        return cluster->jobs().snapshot()->updatedAt.isValid();
    };
    const auto isLoading = [&](const cluster::ClusterPtr& cluster) {
        return !isRead(cluster) && !cluster->jobs().snapshot()->staleBecause
               && cluster->connection().state() != cluster::Connection::State::Offline;
    };
    if (shown.isEmpty())
        m_emptiness->present(tr("Add your first cluster"),
                             tr("Outrigger needs only your own SSH login, and installs nothing there."),
                             tr("Add cluster"), [this] { emit context().addClusterRequested(); });
    else if (std::ranges::any_of(shown, isLoading))
        m_emptiness->present({}, tr("Reading the queue…"));
    else if (!m_filter->text().isEmpty())
        m_emptiness->present(tr("No job matches the filter"),
                             tr("History also has jobs that ended before Outrigger saw them."), tr("Clear the filter"),
                             [this] { m_filter->clear(); });
    else if (!std::ranges::all_of(shown, isRead))
        m_emptiness->present(tr("The jobs are not known yet"), tr("They appear once the cluster's queue can be read."));
    else
        m_emptiness->present(tr("No jobs here"),
                             tr("Jobs that you submit, from here or from a terminal, appear in this table."),
                             tr("New job"), [this] { emit context().newJobRequested(m_cluster -> cluster()); });
}

} // namespace outrigger::gui
