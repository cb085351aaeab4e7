#include "gui/experiments/comparisonview.h"

#include "core/settingskeys.h"
#include "core/tr.h"
#include "core/wholefile.h"
#include "gui/experiments/comparisontable.h"
#include "gui/experiments/curveoverlay.h"
#include "gui/experiments/taskactions.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/filedialogs.h"
#include "gui/widgets/split.h"
#include "services/clusterservices.h"

#include <QFileDialog>

namespace outrigger::gui {

namespace {

/// There are as many colours.
constexpr int usualLineCount = 8;
constexpr qsizetype mostLines = 24;
constexpr auto shortestPauseInReading = 10s;

} // namespace

ComparisonView::ComparisonView(Context& context)
    : m_context(context)
    , m_table(new ComparisonTable)
    , m_curves(new CurveOverlay)
    , m_actions(new TaskActions(context, this))
    , m_status(new ElidedLabel)
    , m_alarming(button({}, "selectAlarming", ButtonRole::Link))
{
    setObjectName("comparison");
    m_status->setObjectName("comparisonStatus");
    m_status->setProperty("role", u"muted"_s);
    QPushButton* csv = button(tr("Export CSV…"), "exportComparison", ButtonRole::Link);
    auto* split = new Split(Qt::Horizontal, m_table, context.settings(), "comparisonSplit");
    split->addDetails(m_curves, 36);
    auto* tools = tightLayout<QHBoxLayout>(nullptr, 6);
    for (QAction* action : m_actions->all())
        tools->addWidget(buttonFor(action));
    tools->addWidget(m_alarming);
    tools->addWidget(m_status, 1);
    m_alarming->hide();
    m_alarming->setToolTip(tr("Select these tasks"));
    connect(m_alarming, &QPushButton::clicked, m_table, &ComparisonTable::selectAlarming);
    tools->addWidget(csv);
    m_table->addActions(m_actions->all());
    auto* column = tightLayout<QVBoxLayout>(this, 6);
    column->addWidget(split, 1);
    column->addWidget(m_actions->outcome());
    column->addLayout(tools);

    for (QTimer* timer : {&m_untilRebuild, &m_untilReading, &m_untilRefining})
        timer->setSingleShot(true);
    m_untilRebuild.callOnTimeout(this, [this] { rebuild(); });
    m_untilReading.callOnTimeout(this, &ComparisonView::readFiles);
    m_untilRefining.callOnTimeout(this, &ComparisonView::refinePlotted);
    connect(m_table, &ComparisonTable::rowsChanged, this, &ComparisonView::showRows);
    connect(m_table, &QTreeView::activated, this, &ComparisonView::rowActivated);
    connect(m_table, &ComparisonTable::reversalWanted, this, [this](const QString& metric) {
        if (!m_reversed.remove(metric))
            m_reversed.insert(metric);
        rebuildSoon();
    });
    connect(csv, &QPushButton::clicked, this, [this] { exportCsv(); });
    context.forEachCluster(this, [this](const cluster::ClusterPtr& cluster) {
        connect(&m_context.servicesOf(cluster).metrics(), &experiments::MetricsKeeper::changed, this,
                &ComparisonView::rebuildSoon);
        connect(&cluster->connection(), &cluster::Connection::stateChanged, this, [this] { m_untilReading.start(0); });
    });
}

void ComparisonView::setRuns(QList<projects::Run> runs)
{
    const bool isOther = !std::ranges::equal(runs, m_runs, {}, &projects::Run::id, &projects::Run::id);
    m_runs = std::move(runs);
    if (isOther) {
        m_replies.renew();
        m_isBuilding = false;
        m_reading.clear();
        m_problems.clear();
        m_activity.clear();
        m_table->setComparison({});
        m_actions->outcome()->hide();
    }
    rebuildSoon();
}

std::optional<experiments::Comparison::Row> ComparisonView::chosenRow() const
{
    const QList<int> rows = m_table->selectedRows();
    return rows.size() == 1 ? std::optional(m_table->comparison().rows[rows.first()]) : std::nullopt;
}

void ComparisonView::showEvent(QShowEvent*)
{
    m_activity.clear();
    rebuildSoon();
}

void ComparisonView::rebuildSoon()
{
    if (isVisible() && !m_untilRebuild.isActive())
        m_untilRebuild.start(m_isBuilding ? 50ms : 0ms);
}

Task<> ComparisonView::rebuild()
{
    if (m_isBuilding)
        co_return rebuildSoon();
    QList<experiments::RunState> states;
    QHash<QString, health::KnownFaults> faults;
    for (const projects::Run& run : std::as_const(m_runs)) {
        if (const cluster::ClusterPtr cluster = m_context.clusters().byId(run.cluster)) {
            states.append(experiments::RunState::of(run, *cluster, m_context.servicesOf(cluster).metrics()));
            faults.insert(run.id, m_context.servicesOf(cluster).faults().known());
        }
    }
    m_isBuilding = true;
    const auto build = [states, faults, reversed = m_reversed] {
        experiments::Comparison built = experiments::Comparison::of(states, reversed);
        for (experiments::Comparison::Row& row : built.rows) {
            const health::KnownFaults known = faults.value(row.run);
            row.remark = known.marked(row.task.job, row.remark);
            row.isAlarming = row.isAlarming || known.markOf(row.task.job);
        }
        return built;
    };
    experiments::Comparison comparison = co_await guard(m_replies.get(), inBackground(build));
    m_isBuilding = false;
    QString activity = u"tasks "_s;
    for (const experiments::Comparison::Row& row : std::as_const(comparison.rows))
        activity += QString::number(int(row.task.job.phase()) + 10 * row.task.notes.logs.size());
    m_table->setComparison(std::move(comparison));
    if (std::exchange(m_activity, activity) != activity)
        m_untilReading.start(0);
}

void ComparisonView::readFiles()
{
    if (!isVisible())
        return;
    QHash<qint64, QStringList> byCluster;
    for (const projects::Run& run : std::as_const(m_runs))
        byCluster[run.cluster].append(run.id);
    for (const auto& [id, runs] : byCluster.asKeyValueRange()) {
        if (m_reading.contains(id))
            m_untilReading.start(1s);
        else if (const cluster::ClusterPtr cluster = m_context.clusters().byId(id))
            readFilesOn(cluster, runs);
    }
    showStatus();
}

Task<> ComparisonView::readFilesOn(cluster::ClusterPtr cluster, QStringList runs)
{
    QElapsedTimer clock;
    clock.start();
    m_reading.insert(cluster->id());
    experiments::MetricsKeeper& metrics = m_context.servicesOf(cluster).metrics();
    const bool isConnected = cluster->connection().isConnected();
    auto reading = isConnected ? metrics.update(runs) : metrics.load(runs);
    const Result<> read = co_await guard(m_replies.get(), std::move(reading));
    m_reading.remove(cluster->id());
    m_problems.remove(cluster->id());
    if (!read || !isConnected)
        m_problems.insert(cluster->id(), tr("The runs on %1 are shown as they were last seen.").arg(cluster->name())
                                             + u' ' + (read ? QString() : read.error().text().simplified()));
    const auto isRunning = [](const experiments::Comparison::Row& row) {
        return row.task.job.phase() == slurm::Phase::Running;
    };
    // Reading takes at most a tenth of the time, so that a large sweep does not keep the login node busy.
    if (!m_untilReading.isActive() && std::ranges::any_of(m_table->comparison().rows, isRunning))
        m_untilReading.start(std::max<std::chrono::milliseconds>(shortestPauseInReading, 10ms * clock.elapsed()));
    showStatus();
    m_untilRefining.start(300ms);
}

void ComparisonView::showRows()
{
    const experiments::Comparison& comparison = m_table->comparison();
    const QList<int> selected = m_table->selectedRows();
    m_plotted = selected.mid(0, mostLines);
    for (int row = 0; selected.isEmpty() && row < comparison.rows.size() && m_plotted.size() < usualLineCount; ++row) {
        if (!comparison.rows[row].metrics.isEmpty())
            m_plotted.append(row);
    }
    const auto rowsAt = [&](const QList<int>& indices) {
        QList<experiments::Comparison::Row> rows;
        for (const int index : indices)
            rows.append(comparison.rows[index]);
        return rows;
    };
    QString note;
    if (selected.isEmpty() ? comparison.rows.size() > usualLineCount : selected.size() > mostLines)
        note = selected.isEmpty() ? tr("Showing the first %1 rows. Select rows to plot others.").arg(m_plotted.size())
                                  : tr("Showing the first %1 selected rows").arg(mostLines);
    m_table->setPlottedRows(m_plotted);
    m_curves->setRows(rowsAt(m_plotted), comparison.metrics, note);
    m_actions->setRows(m_runs, comparison.rows, rowsAt(selected));
    m_untilRefining.start(300ms);
    showStatus();
    emit choiceChanged();
}

void ComparisonView::showStatus()
{
    const int alarming =
        int(std::ranges::count(m_table->comparison().rows, true, &experiments::Comparison::Row::isAlarming));
    QStringList parts = m_problems.values();
    m_alarming->setVisible(alarming > 0);
    m_alarming->setText(u"⚠ "_s + tr("Turned NaN or started over: %L1").arg(alarming));
    if (!m_reading.isEmpty())
        parts.append(tr("Reading the logs…"));
    m_status->setText(parts.join(u" · "_s));
}

void ComparisonView::refinePlotted()
{
    if (!isVisible() || !m_reading.isEmpty())
        return;
    QMap<std::pair<qint64, QString>, QList<int>> tasks;
    for (const int index : std::as_const(m_plotted)) {
        const experiments::Comparison::Row& row = m_table->comparison().rows[index];
        tasks[{row.cluster, row.run}].append(row.task.number);
    }
    for (const auto& [run, numbers] : tasks.asKeyValueRange()) {
        if (const cluster::ClusterPtr cluster = m_context.clusters().byId(run.first);
            cluster && cluster->connection().isConnected())
            m_context.servicesOf(cluster).metrics().refine(run.second, numbers);
    }
}

Task<> ComparisonView::exportCsv()
{
    auto* dialog = rememberingFileDialog(this, tr("Export the table"), m_context.settings(), setting::exportFolder,
                                         tr("CSV files (*.csv)"));
    dialog->setObjectName("exportDialog");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile("comparison.csv");
    if (!co_await guard(this, runDialog(dialog)))
        co_return;
    const auto save = [path = dialog->selectedFiles().value(0), table = m_table->comparison()] {
        return writeWholeFile(path, table.toCsv());
    };
    const Result<> saved = co_await guard(this, inBackground(save));
    if (!saved)
        emit m_context.problemReported(saved.error());
}

} // namespace outrigger::gui
