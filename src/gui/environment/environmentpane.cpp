#include "gui/environment/environmentpane.h"

#include "gui/clusters/clusterstatus.h"
#include "gui/environment/changeforms.h"
#include "gui/environment/changesview.h"
#include "gui/environment/doctorview.h"
#include "gui/environment/imagesview.h"
#include "gui/environment/modulesview.h"
#include "gui/widgets/clusterchoice.h"
#include "gui/widgets/emptystate.h"
#include "services/clusterservices.h"

#include <QShowEvent>
#include <QStackedWidget>
#include <QTabWidget>

namespace outrigger::gui {

EnvironmentPane::EnvironmentPane(Context& context)
    : Pane(context, Kind::Environment)
    , m_cluster(new ClusterChoice(context))
    , m_new(button(tr("New environment…"), "newEnvironment"))
    , m_examine(button(tr("Examine"), "examine", ButtonRole::Primary))
    , m_stack(new QStackedWidget)
    , m_message(new EmptyState)
{
    header()->addWidget(m_cluster);
    header()->addStretch(1);
    header()->addWidget(m_new);
    header()->addWidget(m_examine);
    m_stack->addWidget(m_message);
    body()->addWidget(m_stack, 1);

    connect(m_new, &QPushButton::clicked, this, [this] {
        const Page page = currentPage();
        offerNewEnvironment(*page.state, page.doctor->choice(), page.tabs);
    });
    connect(m_examine, &QPushButton::clicked, this, [this] {
        const Page page = currentPage();
        page.tabs->setCurrentWidget(page.doctor);
        page.doctor->examine();
    });
    connect(&context, &Context::doctorRequested, this,
            [this](const cluster::ClusterPtr& cluster, const environment::PythonSetup& setup,
                   const QByteArray& wantedModule) {
                m_cluster->setCluster(cluster);
                emit raiseRequested();
                if (const Page page = currentPage(); page.doctor) {
                    page.doctor->setChoice(setup);
                    page.doctor->lookFor(wantedModule);
                    m_examine->click();
                }
            });
    connect(m_cluster, &QComboBox::currentIndexChanged, this, &EnvironmentPane::followCluster);
    connect(&context.clusters(), &cluster::ClusterList::removed, this, [this](const cluster::ClusterPtr& cluster) {
        delete m_pages.take(cluster->id()).tabs;
        updateBadge();
    });
    context.forEachCluster(this, [this](const cluster::ClusterPtr& cluster) { addCluster(cluster); });
}

void EnvironmentPane::addCluster(const cluster::ClusterPtr& cluster)
{
    connect(&cluster->connection(), &cluster::Connection::stateChanged, this, [this, changed = cluster.get()] {
        if (m_cluster->cluster().get() == changed)
            followCluster();
    });
    const environment::EnvironmentState* state = &context().servicesOf(cluster).environmentState();
    connect(state, &environment::EnvironmentState::changesChanged, this, &EnvironmentPane::updateBadge);
    connect(state, &environment::EnvironmentState::changeEnded, this, [this](const environment::ChangeRecord& record) {
        if (!isVisible() || !isActiveWindow())
            emit context().notificationRequested(
                record.stage == environment::ChangeRecord::Stage::Succeeded ? tr("Done") : tr("Did not succeed"),
                record.change.title);
    });
}

EnvironmentPane::Page EnvironmentPane::makePage(const cluster::ClusterPtr& cluster)
{
    environment::EnvironmentState* state = &context().servicesOf(cluster).environmentState();
    auto* tabs = new QTabWidget;
    auto* doctor = new DoctorView(context(), *state);
    auto* modules = new ModulesView(*state);
    auto* images = new ImagesView(*state);
    auto* changes = new ChangesView(*state);
    tabs->setObjectName("environmentTabs");
    tabs->addTab(doctor, tr("Doctor"));
    tabs->addTab(modules, tr("Modules"));
    tabs->addTab(images, tr("Images"));
    tabs->addTab(changes, tr("Changes"));
    m_stack->addWidget(tabs);

    connect(modules, &ModulesView::moduleChosen, doctor, [=](const QByteArray& name) {
        environment::PythonSetup choice = doctor->choice();
        if (!choice.modules.contains(name))
            choice.modules.append(name);
        doctor->setChoice(choice);
        tabs->setCurrentWidget(doctor);
    });
    connect(images, &ImagesView::imageChosen, doctor, [=](const QByteArray& path) {
        doctor->setChoice({{}, doctor->choice().modules, path});
        tabs->setCurrentWidget(doctor);
        doctor->examine();
    });
    connect(state, &environment::EnvironmentState::changeStarted, tabs, [=] {
        if (tabs->currentWidget() != doctor)
            tabs->setCurrentWidget(changes);
    });
    return {state, tabs, doctor};
}

EnvironmentPane::Page EnvironmentPane::currentPage() const
{
    return m_cluster->cluster() ? m_pages.value(m_cluster->cluster()->id()) : Page();
}

void EnvironmentPane::showEvent(QShowEvent* event)
{
    Pane::showEvent(event);
    if (!event->spontaneous())
        followCluster();
}

void EnvironmentPane::hideEvent(QHideEvent* event)
{
    Pane::hideEvent(event);
    if (const Page page = currentPage(); page.state && !event->spontaneous())
        page.state->setWatched(false);
}

void EnvironmentPane::followCluster()
{
    if (!isVisible())
        return;
    const cluster::ClusterPtr cluster = m_cluster->cluster();
    const bool isConnected = presentConnection(m_message, context(), cluster);
    if (isConnected && !m_pages.contains(cluster->id()))
        m_pages.insert(cluster->id(), makePage(cluster));
    const Page shown = currentPage();
    m_stack->setCurrentWidget(isConnected ? static_cast<QWidget*>(shown.tabs) : m_message);
    m_new->setEnabled(isConnected);
    m_examine->setEnabled(isConnected);
    for (const Page& page : std::as_const(m_pages))
        page.state->setWatched(page.state == shown.state);
    if (isConnected)
        shown.state->load();
}

void EnvironmentPane::updateBadge()
{
    int busy = 0;
    for (services::ClusterServices* services : context().allServices())
        busy += services->environmentState().busyCount();
    setBadge({busy > 0 ? QString::number(busy) : QString(), Tone::Info});
}

} // namespace outrigger::gui
