#include "gui/history/historypane.h"

#include "core/settingskeys.h"
#include "core/tr.h"
#include "core/wholefile.h"
#include "gui/history/historytable.h"
#include "gui/history/pastjobdetails.h"
#include "gui/history/standingview.h"
#include "gui/history/trendsview.h"
#include "gui/widgets/clusterchoice.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/emptystate.h"
#include "gui/widgets/filedialogs.h"
#include "gui/widgets/split.h"
#include "gui/widgets/terms.h"
#include "history/pastsubmission.h"
#include "services/clusterservices.h"

#include <QDateEdit>
#include <QFileDialog>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTabBar>

namespace outrigger::gui {

using Asked = HistoryNotices::Asked;

namespace {

constexpr int usualHistoryDays = 30;
constexpr int chosenDates = 0;
constexpr int longestHistoryYears = 10;
/// Finding the log of a job that was never seen in the queue takes Slurm up to two queries.
constexpr qsizetype mostDiagnosedAtOnce = 25;

} // namespace

HistoryPane::HistoryPane(Context& context)
    : Pane(context, Kind::History)
    , m_model(new HistoryModel(context, this))
    , m_cluster(new ClusterChoice(context, ClusterChoice::Choices::OneOrAll))
    , m_state(new QComboBox)
    , m_period(new QComboBox)
    , m_from(new QDateEdit(QDate::currentDate().addDays(-usualHistoryDays)))
    , m_to(new QDateEdit(QDate::currentDate()))
    , m_search(new QLineEdit)
    , m_export(button(tr("Export CSV…"), "exportCsv", ButtonRole::Primary))
    , m_tabs(new QTabBar)
    , m_summary(new ElidedLabel)
    , m_diagnose(button({}, "diagnoseFailures", ButtonRole::Link))
    , m_pages(new QStackedWidget)
    , m_emptiness(new EmptyState)
    , m_table(new HistoryTable(m_model))
    , m_details(new PastJobDetails(context))
    , m_trends(new TrendsView)
    , m_standing(new StandingView(context))
{
    setObjectName("historyPane");
    buildHeader();
    buildToolRow();
    buildPages();

    const auto reload = [this] {
        applyFilter();
        refresh(Asked::InBackground);
    };
    connect(m_cluster, &QComboBox::currentIndexChanged, this, reload);
    connect(m_period, &QComboBox::currentIndexChanged, this, reload);
    connect(m_from, &QDateEdit::dateChanged, this, reload);
    connect(m_to, &QDateEdit::dateChanged, this, &HistoryPane::applyFilter);
    connect(m_state, &QComboBox::currentIndexChanged, this, &HistoryPane::applyFilter);
    connect(m_search, &QLineEdit::textChanged, this, &HistoryPane::applyFilter);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] { refresh(Asked::InBackground); });
    // Removing a cluster abandons the diagnosis that is under way on it.
    connect(&context.clusters(), &cluster::ClusterList::removed, this, [this] { m_isDiagnosing = false; });
    connect(m_model, &HistoryModel::refreshed, this, &HistoryPane::showListing);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_details->setRecord(m_table->selectedRecord()); });
    connect(m_details, &PastJobDetails::taskChosen, this, &HistoryPane::selectJob);
    connect(&context, &Context::historyRequested, this,
            [this](const cluster::ClusterPtr& cluster, const QString& words) {
                m_cluster->setCluster(cluster);
                m_state->setCurrentIndex(0);
                m_search->setText(words);
                m_tabs->setCurrentIndex(0);
                emit raiseRequested();
            });
    connect(m_diagnose, &QPushButton::clicked, this, [this] { diagnoseFailures(); });
    connect(m_export, &QPushButton::clicked, this, [this] { exportCsv(); });
    applyFilter();
}

void HistoryPane::buildHeader()
{
    m_state->setObjectName("historyState");
    m_state->setAccessibleName(tr("State"));
    const std::pair<QString, QString> states[] = {{tr("Any state"), {}},
                                                  {tr("Done"), "COMPLETED"},
                                                  {tr("Any failure"), "failed"},
                                                  {tr("Timed out"), "TIMEOUT"},
                                                  {tr("Out of memory"), "OUT_OF_MEMORY"},
                                                  {tr("Node failed"), "NODE_FAIL"},
                                                  {tr("Cancelled"), "CANCELLED"}};
    for (const auto& [title, state] : states)
        m_state->addItem(title, state);

    m_period->setObjectName("historyPeriod");
    m_period->setAccessibleName(tr("Period"));
    for (const int days : {7, usualHistoryDays, 90, 365})
        m_period->addItem(tr("Last %n days", nullptr, days), days);
    m_period->addItem(tr("Dates"), chosenDates);
    m_period->setCurrentIndex(m_period->findData(usualHistoryDays));
    m_from->setObjectName("historyFrom");
    m_from->setAccessibleName(tr("From"));
    m_to->setObjectName("historyTo");
    m_to->setAccessibleName(tr("To"));
    for (QDateEdit* date : {m_from, m_to}) {
        date->setDisplayFormat("yyyy-MM-dd");
        date->setMinimumDate(QDate::currentDate().addYears(-longestHistoryYears));
        date->setKeyboardTracking(false);
    }

    makeFilterField(m_search, "historySearch", tr("Name, job, node or cause"), this);

    for (QWidget* choice : std::initializer_list<QWidget*>{m_cluster, m_state, m_period, m_from, m_to})
        header()->addWidget(choice);
    header()->addWidget(m_search, 100);
    header()->addStretch(1);
    header()->addWidget(m_export);
}

void HistoryPane::buildToolRow()
{
    m_tabs->setObjectName("historyTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    for (const QString& title : {tr("Jobs"), tr("Trends"), tr("Allocation and priority")})
        m_tabs->addTab(title);
    m_summary->setObjectName("historySummary");
    m_summary->setToolTip(explanationOf("accounting"));
    m_summary->setProperty("role", u"muted"_s);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* again = button(tr("Refresh"), "refreshHistory", ButtonRole::Link);
    connect(again, &QPushButton::clicked, this, [this] { refresh(Asked::ByUser); });

    QHBoxLayout* row = addHeaderRow(body());
    row->setContentsMargins(paneMargin - 9, 0, paneMargin - 12, 0);
    row->addWidget(m_tabs);
    row->addSpacing(10);
    row->addWidget(m_summary, 1);
    row->addWidget(m_diagnose);
    row->addWidget(again);
}

void HistoryPane::buildPages()
{
    auto* notices = tightLayout<QVBoxLayout>();
    body()->addLayout(notices);
    context().forEachCluster(this, [this, notices](const cluster::ClusterPtr& cluster) {
        auto* added = new HistoryNotices(context(), cluster);
        notices->addWidget(added);
        connect(added, &HistoryNotices::loadingChanged, this, &HistoryPane::showListing);
        refresh(Asked::InBackground);
    });

    auto* splitter = new Split(Qt::Vertical, m_table, context().settings(), "historySplit");
    splitter->addDetails(m_details, 58);
    m_emptiness->setObjectName("noHistory");
    // The pages are added in the order of the tabs.
    for (QWidget* page : std::initializer_list<QWidget*>{splitter, m_trends, m_standing, m_emptiness})
        m_pages->addWidget(page);
    body()->addWidget(m_pages, 1);
}

QList<cluster::ClusterPtr> HistoryPane::shownClusters() const
{
    return m_cluster->cluster() ? QList{m_cluster->cluster()} : context().clusters().all();
}

history::Filter HistoryPane::filter() const
{
    const int days = m_period->currentData().toInt();
    const QDate first = days == chosenDates ? m_from->date() : QDate::currentDate().addDays(-days);
    history::Filter filter{.text = m_search->text().simplified(),
                           .state = m_state->currentData().toString(),
                           .since = first.startOfDay().toSecsSinceEpoch()};
    if (days == chosenDates)
        filter.until = m_to->date().addDays(1).startOfDay().toSecsSinceEpoch();
    return filter;
}

void HistoryPane::applyFilter()
{
    m_from->setVisible(m_period->currentData() == chosenDates);
    m_to->setVisible(m_period->currentData() == chosenDates);
    m_model->setFilter(m_cluster->currentData().toLongLong(), filter());
}

void HistoryPane::refresh(Asked asked)
{
    const qint64 days = QDateTime::fromSecsSinceEpoch(*filter().since).daysTo(QDateTime::currentDateTime()) + 1;
    for (HistoryNotices* notices : findChildren<HistoryNotices*>()) {
        const bool isWanted = isVisible() && shownClusters().contains(notices->cluster());
        notices->setWanted(isWanted);
        if (isWanted)
            notices->refresh(int(std::max<qint64>(days, 1)), asked);
    }
    if (!isVisible())
        return;
    if (m_tabs->currentIndex() == m_pages->indexOf(m_standing))
        m_standing->load(shownClusters());
    showListing();
}

void HistoryPane::showEvent(QShowEvent*)
{
    m_model->setWatched(true);
    refresh(Asked::InBackground);
}

void HistoryPane::hideEvent(QHideEvent*)
{
    m_model->setWatched(false);
    for (HistoryNotices* notices : findChildren<HistoryNotices*>())
        notices->setWanted(false);
}

void HistoryPane::showListing()
{
    const history::Records& records = m_model->records();
    const bool isLoading = std::ranges::any_of(findChildren<HistoryNotices*>(), &HistoryNotices::isLoading);
    const bool isStanding = m_tabs->currentIndex() == m_pages->indexOf(m_standing) && !shownClusters().isEmpty();
    m_trends->setWeeks(m_model->weeks());
    m_pages->setCurrentIndex(records.isEmpty() && !isStanding ? m_pages->indexOf(m_emptiness) : m_tabs->currentIndex());
    if (records.isEmpty())
        explainEmptiness(isLoading);
    m_export->setEnabled(!records.isEmpty());
    m_details->setRecord(m_table->selectedRecord());

    double hours = 0;
    for (const history::Week& week : m_model->weeks())
        hours = std::accumulate(week.gpuHoursByCluster.begin(), week.gpuHoursByCluster.end(), hours);
    QStringList parts{records.size() == 1 ? tr("1 job") : tr("%n jobs", nullptr, int(records.size())),
                      tr("%1 GPU-hours").arg(QLocale().toString(hours, 'f', 1))};
    if (isLoading)
        parts.append(tr("Reading Slurm's job history…"));
    for (const cluster::ClusterPtr& cluster : shownClusters()) {
        if (context().servicesOf(cluster).history()->lacksAccounting())
            parts.append(tr("%1 keeps no job history: only jobs that Outrigger saw").arg(cluster->name()));
    }
    m_summary->setText(parts.join(" · "));

    const int undiagnosed = int(undiagnosedFailures().size());
    m_diagnose->setVisible(undiagnosed > 0 || m_isDiagnosing);
    m_diagnose->setText(m_isDiagnosing     ? tr("Stop diagnosing")
                        : undiagnosed == 1 ? tr("Diagnose 1 failure")
                                           : tr("Diagnose %n failures", nullptr, undiagnosed));
}

void HistoryPane::explainEmptiness(bool isLoading)
{
    if (shownClusters().isEmpty()) {
        m_emptiness->present(tr("Add your first cluster"), tr("Its finished jobs will be listed here."),
                             tr("Add cluster"), [this] { emit context().addClusterRequested(); });
    } else if (isLoading) {
        m_emptiness->present({}, tr("Reading Slurm's job history…"));
    } else if (!m_search->text().isEmpty() || m_state->currentIndex() > 0) {
        m_emptiness->present(tr("No finished job matches"), {}, tr("Clear the search"), [this] {
            m_search->clear();
            m_state->setCurrentIndex(0);
        });
    } else {
        m_emptiness->present(tr("No finished job is known in this period"), tr("Jobs are listed here once they end."));
    }
}

void HistoryPane::selectJob(const cluster::ClusterPtr& cluster, const QString& id)
{
    const history::Record* sibling = m_table->selectedRecord();
    const slurm::Job task = sibling ? sibling->job : slurm::Job();
    if (const QModelIndex index = m_model->indexOf(cluster->id(), id, task.firstSubmitTime); index.isValid())
        m_table->setCurrentIndex(index);
    else if (const slurm::Job* listed = cluster->jobs().snapshot()->find(id);
             listed && listed->identity() == task.identity())
        emit context().jobRequested(cluster, id);
}

history::Records HistoryPane::undiagnosedFailures() const
{
    history::Records failures;
    for (const history::Record& record : m_model->records()) {
        if (record.job.phase() != slurm::Phase::Failed)
            continue;
        const cluster::ClusterPtr cluster = context().clusters().byId(record.clusterId);
        if (cluster && cluster->connection().isConnected()
            && context().servicesOf(cluster).diagnoses().reports().causeOf(record.job).isEmpty())
            failures.append(record);
        if (failures.size() == mostDiagnosedAtOnce)
            break;
    }
    return failures;
}

Task<> HistoryPane::diagnoseFailures()
{
    m_isDiagnosing = !m_isDiagnosing;
    showListing();
    const history::Records failures = undiagnosedFailures();
    for (const history::Record& record : failures) {
        const cluster::ClusterPtr cluster = context().clusters().byId(record.clusterId);
        if (!m_isDiagnosing || !cluster)
            break;
        const slurm::Job job =
            co_await guard(this, history::withLogPaths(context().servicesOf(cluster).history(), record.job));
        co_await guard(this, context().servicesOf(cluster).diagnoses().examineOnce(job));
    }
    m_isDiagnosing = false;
    showListing();
}

Task<> HistoryPane::exportCsv()
{
    auto* dialog = rememberingFileDialog(this, tr("Export the listed jobs"), context().settings(),
                                         setting::exportFolder, tr("CSV files (*.csv)"));
    dialog->setObjectName("exportDialog");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // No default suffix is set, since Qt would add it after the system's dialog had asked about replacing a different
    // name.
    dialog->selectFile("jobs.csv");
    const bool isChosen = co_await guard(this, runDialog(dialog));
    if (!isChosen)
        co_return;
    const auto save = [path = dialog->selectedFiles().value(0), records = m_model->records()] {
        return writeWholeFile(path, history::toCsv(records));
    };
    const Result<> saved = co_await guard(this, inBackground(save));
    if (!saved)
        emit context().problemReported(saved.error());
}

} // namespace outrigger::gui
