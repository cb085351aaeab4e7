#include "gui/gpus/gpuspane.h"

#include "core/text.h"
#include "core/tr.h"
#include "gui/gpus/avoideddialog.h"
#include "gui/gpus/checkdialog.h"
#include "gui/gpus/checkprogresscard.h"
#include "gui/gpus/mapview.h"
#include "gui/gpus/nodedetails.h"
#include "gui/widgets/clusterchoice.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/emptystate.h"
#include "gui/widgets/split.h"
#include "gui/widgets/times.h"

#include <QLineEdit>
#include <QStackedWidget>

namespace outrigger::gui {

GpusPane::GpusPane(Context& context)
    : Pane(context, Kind::Gpus)
    , m_cluster(new ClusterChoice(context))
    , m_filter(new QLineEdit)
    , m_avoided(button({}, "avoidedNodes"))
    , m_check(button(tr("Check GPUs…"), "checkGpus", ButtonRole::Primary))
    , m_notices(tightLayout<QVBoxLayout>(nullptr, 6))
    , m_problem(new Card(Card::Shape::Strip))
    , m_legend(new MapLegend)
    , m_emulated(plainLabel(tr("GPU results are emulated")))
    , m_free(new ElidedLabel)
    , m_map(new MapView)
    , m_emptiness(new EmptyState)
    , m_pages(new QStackedWidget)
    , m_details(new NodeDetails(context))
{
    setObjectName("gpusPane");
    buildHeader();
    buildBody();

    connect(m_cluster, &QComboBox::currentIndexChanged, this, &GpusPane::onClusterChosen);
    connect(m_filter, &QLineEdit::textChanged, this, &GpusPane::rebuildMap);
    connect(m_map, &MapView::selectionChanged, this, &GpusPane::showSelection);
    connect(m_details, &NodeDetails::checkWanted, this, &GpusPane::openCheckDialog);

    connect(m_check, &QPushButton::clicked, this,
            [this] { openCheckDialog(m_map->selection(), health::Level::Quick); });
    connect(m_avoided, &QPushButton::clicked, this,
            [this] { runDialog(new AvoidedDialog(shown()->cluster(), shown()->nodes().nodes(), this)); });
    connect(&context, &Context::nodesRequested, this, &GpusPane::showNodes);
    connect(&context, &Context::checkNodesRequested, this,
            [this](const cluster::ClusterPtr& cluster, const QStringList& nodes) {
                showNodes(cluster, nodes);
                openCheckDialog(nodes, health::Level::Quick);
            });
    connect(&context, &Context::precisionCheckRequested, this,
            [this](const cluster::ClusterPtr& cluster, const QStringList& nodes, const QByteArray& python) {
                showNodes(cluster, nodes);
                auto* dialog = new CheckDialog(this->context(), shown(), nodes, health::Level::Quick, this);
                dialog->includePython(python);
                runDialog(dialog);
            });
    connect(&context, &Context::pythonCheckRequested, this,
            [this](const cluster::ClusterPtr& cluster, const QByteArray& python) {
                showNodes(cluster, {});
                auto* dialog = new CheckDialog(this->context(), shown(), {}, health::Level::Quick, this);
                dialog->checkPython(python);
                runDialog(dialog);
            });
    connect(&context.clusters(), &cluster::ClusterList::removed, this, &GpusPane::onChanged);
    context.forEachCluster(this, [this](const cluster::ClusterPtr& cluster) { addCluster(cluster); });
    showStatus();
}

void GpusPane::buildHeader()
{
    auto* colouring = new QComboBox;
    colouring->setObjectName("colouring");
    colouring->setAccessibleName(tr("Colouring"));
    colouring->addItems({tr("Colour by use"), tr("Colour by last check")});
    connect(colouring, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_map->setColouring(Colouring(index));
        m_legend->setColouring(Colouring(index));
    });
    makeFilterField(m_filter, "nodeFilter", tr("Filter nodes"), this);
    m_filter->setToolTip(
        tr("A host list, or words: part of a name, partition, GPU type, feature, state or drain reason;\n"
           "or free, mine, fault, avoided, unchecked."));
    QPushButton* again = button(tr("Refresh"), "refreshNodes");
    connect(again, &QPushButton::clicked, this, &GpusPane::refresh);

    header()->addWidget(m_cluster);
    header()->addWidget(colouring);
    header()->addWidget(m_filter, 100);
    header()->addStretch(1);
    for (QPushButton* each : {again, m_avoided, m_check})
        header()->addWidget(each);
}

QLayout* GpusPane::makeMapTools()
{
    m_emulated->setObjectName("emulated");
    m_emulated->setFont(uiFont(1, QFont::DemiBold));
    m_emulated->setToolTip(tr("The GPU checks ran on the CPU. They say nothing about any hardware."));
    auto* row = tightLayout<QHBoxLayout>(nullptr, 6);
    row->addWidget(m_legend);
    row->addStretch(1);
    row->addWidget(m_emulated);
    for (const int step : {-1, 1}) {
        QPushButton* zoom = button(step < 0 ? u"−"_s : u"+"_s, step < 0 ? u"zoomOut"_s : u"zoomIn"_s);
        zoom->setAccessibleName(step < 0 ? tr("Zoom out") : tr("Zoom in"));
        zoom->setToolTip(zoom->accessibleName());
        zoom->setStyleSheet("padding: 1px 0");
        zoom->setFixedWidth(26);
        zoom->setEnabled(step < 0);
        connect(zoom, &QPushButton::clicked, this, [this, step] { m_map->setZoom(m_map->zoom() + step); });
        connect(m_map, &MapView::zoomChanged, zoom,
                [this, zoom, step] { zoom->setEnabled(m_map->zoom() != (step < 0 ? 0 : TileStyle::closestZoom)); });
        row->addWidget(zoom);
    }
    return row;
}

void GpusPane::buildBody()
{
    m_problem->setObjectName("nodesProblem");
    connect(m_problem->addButton(tr("Try now"), "retry"), &QPushButton::clicked, this, &GpusPane::refresh);
    m_notices->addWidget(m_problem);
    m_free->setObjectName("freeGpus");
    m_free->setProperty("role", u"muted"_s);
    m_emptiness->setObjectName("noNodes");
    m_pages->addWidget(m_emptiness);
    m_pages->addWidget(m_map);

    auto* above = tightLayout<QVBoxLayout>(nullptr, 6);
    above->setContentsMargins(paneMargin, 10, paneMargin, 0);
    above->addLayout(m_notices);
    above->addLayout(makeMapTools());
    above->addWidget(m_free);
    auto* left = new QWidget;
    auto* column = tightLayout<QVBoxLayout>(left);
    column->addLayout(above);
    column->addWidget(m_pages, 1);
    auto* split = new Split(Qt::Horizontal, left, context().settings(), "gpusSplit");
    split->addDetails(m_details, 36);
    m_details->hide();
    body()->addWidget(split, 1);
}

void GpusPane::addCluster(const cluster::ClusterPtr& cluster)
{
    services::ClusterServices* source = &context().servicesOf(cluster);
    auto* card = new CheckProgressCard(context(), source);
    m_notices->addWidget(card);
    connect(card, &CheckProgressCard::nodesWanted, source,
            [this, source](const QStringList& nodes) { showNodes(source->cluster(), nodes); });
    const auto update = [this] { onChanged(); };
    connect(&source->nodes(), &health::NodeWatcher::changed, this, update);
    connect(&source->checks(), &health::CheckRunner::changed, this, update);
    connect(&cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, update);
    connect(&cluster->avoided(), &cluster::AvoidedNodes::changed, this, update);
    connect(&cluster->facts(), &cluster::FactsKeeper::changed, this, update);
    connect(&source->failures(), &diagnosis::FailureMonitor::suspectsChanged, this, update);
    source->nodes().setWatching(isVisible());
    onChanged();
}

services::ClusterServices* GpusPane::shown() const
{
    const cluster::ClusterPtr cluster = m_cluster->cluster();
    return cluster ? &context().servicesOf(cluster) : nullptr;
}

void GpusPane::showEvent(QShowEvent*)
{
    for (services::ClusterServices* source : context().allServices()) {
        source->nodes().setWatching(true);
        // The command line may have changed the checks or the avoided nodes.
        source->checks().resume();
        source->cluster()->avoided().load();
    }
    onChanged();
}

void GpusPane::hideEvent(QHideEvent*)
{
    for (services::ClusterServices* source : context().allServices())
        source->nodes().setWatching(false);
}

void GpusPane::onClusterChosen()
{
    m_map->setMap(std::make_shared<health::NodeMap>());
    m_map->select({});
    onChanged();
}

void GpusPane::onChanged()
{
    qsizetype findings = 0;
    for (services::ClusterServices* source : context().allServices()) {
        findings += std::ranges::count_if(source->checks().health(), [](const health::NodeHealth& node) {
            return node.verdict() >= health::Verdict::Suspect;
        });
    }
    setBadge({findings > 0 ? QString::number(findings) : QString(), Tone::Bad});
    if (!isVisible())
        return;
    // The facts give the partitions' time limits. They are read once, and not again after a failure.
    if (services::ClusterServices* source = shown(); source && source->cluster()->connection().isConnected()) {
        cluster::FactsKeeper& facts = source->cluster()->facts();
        if (!facts.current() && !facts.problem() && !facts.isLoading())
            facts.load();
    }
    showStatus();
    rebuildMap();
}

void GpusPane::refresh()
{
    services::ClusterServices* source = shown();
    if (!source)
        return;
    if (!source->cluster()->connection().isConnected()) {
        source->cluster()->connection().logIn(cluster::Connection::Prompts::Allowed);
        return;
    }
    source->nodes().refresh();
    source->cluster()->poller().follow({});
    m_details->readJobs();
}

Task<> GpusPane::rebuildMap()
{
    m_isMapOld = true;
    if (std::exchange(m_isBuilding, true))
        co_return;
    while (std::exchange(m_isMapOld, false)) {
        const QPointer<services::ClusterServices> source = shown();
        health::NodeMap::Sources sources;
        if (source) {
            cluster::Cluster& cluster = *source->cluster();
            sources = {source->nodes().nodes(),
                       cluster.facts().current(),
                       cluster.jobs().snapshot()->mine,
                       source->checks().health(),
                       cluster.avoided().names(),
                       source->checks().progress().waiting,
                       source->failures().evidenceByNode(),
                       m_filter->text()};
        }
        const auto build = [sources] {
            return std::make_shared<const health::NodeMap>(health::NodeMap::build(sources));
        };
        const auto map = co_await guard(this, inBackground(build));
        if (source != shown())
            continue;
        m_map->setMap(map);
        showStatus();
        showSelection();
    }
    m_isBuilding = false;
}

void GpusPane::showStatus()
{
    services::ClusterServices* source = shown();
    const qsizetype avoided = source ? source->cluster()->avoided().entries().size() : 0;
    m_avoided->setText(avoided > 0 ? tr("Avoided nodes (%1)").arg(avoided) : tr("Avoided nodes"));
    m_avoided->setEnabled(source);
    m_check->setEnabled(source && source->cluster()->connection().isConnected());
    m_emulated->setVisible(m_map->map().hasEmulatedResults);

    QStringList free;
    for (services::ClusterServices* each : context().allServices()) {
        const bool isKnown = each->nodes().updatedAt().isValid() && !each->nodes().problem()
                             && each->cluster()->connection().isConnected();
        const bool isOnMap = each == source && !m_map->map().tiles.isEmpty();
        const QString count = isOnMap ? health::freeGpusInWords(m_map->map().tally) : each->nodes().freeGpus();
        free.insert(each == source ? 0 : free.size(),
                    tr("%1: %2").arg(each->cluster()->name(), isKnown ? count : tr("unknown")));
    }
    m_free->setText(free.isEmpty() ? QString() : tr("Free on %1").arg(free.join(u"  ·  ")));
    m_free->setToolTip(plainToolTip(free.join(u'\n')));

    std::optional<Error> problem = source ? source->nodes().problem() : std::nullopt;
    if (source && !source->cluster()->connection().isConnected())
        problem = Error(tr("%1 is not connected.").arg(source->cluster()->name()),
                        source->cluster()->connection().problem().cause);
    const bool isStale = problem && source->nodes().updatedAt().isValid();
    if (isStale)
        m_problem->present(Tone::Warning, problem->cause,
                           tr("The map shows the nodes as they were at %1.")
                               .arg(formatMoment(source->nodes().updatedAt().toSecsSinceEpoch())));
    m_problem->setVisible(isStale);

    m_pages->setCurrentIndex(m_map->map().sections.isEmpty() ? 0 : 1);
    if (problem && !isStale)
        m_emptiness->present(problem->cause, problem->advice, tr("Try now"), [this] { refresh(); });
    else
        explainEmptiness(source);
}

void GpusPane::explainEmptiness(services::ClusterServices* source)
{
    const auto hasGpus = [](const slurm::Node& node) { return node.gpuCount() > 0; };
    if (!source)
        m_emptiness->present(tr("Add your first cluster"), tr("Its GPUs appear here, node by node."), tr("Add cluster"),
                             [this] { emit context().addClusterRequested(); });
    else if (source->nodes().updatedAt().isValid() && std::ranges::none_of(source->nodes().nodes(), hasGpus))
        m_emptiness->present(tr("Slurm lists no GPUs on this cluster"), tr("You can still check nodes by name."));
    else if (!m_map->map().tiles.isEmpty())
        m_emptiness->present(tr("No node matches the filter"), {}, tr("Clear the filter"),
                             [this] { m_filter->clear(); });
    else
        m_emptiness->present({}, tr("Reading the nodes…"));
}

void GpusPane::showSelection()
{
    const QStringList nodes = m_map->selection();
    m_details->setSelection(shown(), m_map->map(), nodes, m_map->selectedGpu());
    m_details->setVisible(shown() && !nodes.isEmpty());
}

void GpusPane::showNodes(const cluster::ClusterPtr& cluster, const QStringList& nodes)
{
    m_cluster->setCluster(cluster);
    m_filter->clear();
    emit raiseRequested();
    m_map->select(nodes);
}

void GpusPane::openCheckDialog(const QStringList& nodes, health::Level level)
{
    if (services::ClusterServices* source = shown())
        runDialog(new CheckDialog(context(), source, nodes, level, this));
}

} // namespace outrigger::gui
