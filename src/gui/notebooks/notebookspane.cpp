#include "gui/notebooks/notebookspane.h"

#include "core/tr.h"
#include "experiments/tensorboard.h"
#include "gui/clusters/costlabel.h"
#include "gui/diagnosis/diagnosiscard.h"
#include "gui/notebooks/forwardcard.h"
#include "gui/notebooks/notebookcard.h"
#include "gui/notebooks/quitdialog.h"
#include "gui/notebooks/recipepanel.h"
#include "gui/notebooks/runningjobdialog.h"
#include "gui/widgets/clusterchoice.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/emptystate.h"
#include "notebooks/redirectfile.h"
#include "tunnels/locators.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QScrollArea>
#include <QSpinBox>

namespace outrigger::gui {
namespace {

constexpr int recipePanelCharacters = 56;
constexpr int tensorBoardPort = 6006;

QScrollArea* scrollingNotebookPart(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

QSpinBox* portField(const QString& objectName, int least, int value)
{
    auto* field = new QSpinBox;
    field->setObjectName(objectName);
    field->setRange(least, std::numeric_limits<quint16>::max());
    field->setValue(value);
    return field;
}

} // namespace

NotebooksPane::NotebooksPane(Context& context)
    : Pane(context, Kind::Notebooks)
    , m_recipe(new RecipePanel(context))
    , m_start(button({}, "startNotebook", ButtonRole::Primary))
    , m_problem(new DiagnosisCard)
    , m_empty(new EmptyState)
    , m_notebookCards(tightLayout<QVBoxLayout>(nullptr, 12))
    , m_forwardCards(tightLayout<QVBoxLayout>(nullptr, 12))
{
    QPushButton* adoptButton = button(tr("Connect to a notebook…"), "adoptNotebook");
    QPushButton* forwardButton = button(tr("Forward a port…"), "forwardPort");
    header()->addWidget(adoptButton);
    header()->addWidget(forwardButton);
    header()->addStretch();
    header()->addWidget(m_recipe->costLabel());
    header()->addWidget(m_start);
    buildBody();

    connect(adoptButton, &QPushButton::clicked, this, &NotebooksPane::askToAdopt);
    connect(forwardButton, &QPushButton::clicked, this, &NotebooksPane::askToForward);
    connect(m_start, &QPushButton::clicked, this, [this] { start(); });
    connect(m_recipe, &RecipePanel::clusterChanged, this, &NotebooksPane::refresh);
    connect(m_recipe, &RecipePanel::clusterChanged, m_problem, &QWidget::hide);
    connect(&context, &Context::notebookRequested, this, [this](const cluster::ClusterPtr& cluster) {
        m_recipe->findChild<ClusterChoice*>()->setCluster(cluster);
        emit raiseRequested();
        m_start->setFocus();
    });
    connect(&context, &Context::tensorBoardRequested, this,
            [this](const cluster::ClusterPtr& cluster, const QString& run) { startTensorBoard(cluster, run); });
    connect(&context.clusters(), &cluster::ClusterList::removed, this, &NotebooksPane::refresh);
    context.forEachCluster(this, [this](const cluster::ClusterPtr& cluster) { addCluster(cluster); });
    notebooks::clearRedirectFiles(context.clusters().folders().data);
    refresh();
}

NotebooksPane::~NotebooksPane()
{
    qDeleteAll(findChildren<TunnelCard*>());
}

void NotebooksPane::buildBody()
{
    m_problem->setObjectName("startProblem");
    m_problem->addDismissButton();
    auto* cards = new QWidget;
    auto* column = tightLayout<QVBoxLayout>(cards, 12);
    column->setContentsMargins(paneMargin, paneMargin, paneMargin, paneMargin);
    column->addWidget(m_problem);
    column->addLayout(m_notebookCards);
    column->addLayout(m_forwardCards);
    column->addWidget(m_empty, 1000);
    column->addStretch(1);

    auto* rule = new QFrame;
    rule->setProperty("role", u"rule"_s);
    rule->setFixedWidth(1);
    QScrollArea* side = scrollingNotebookPart(m_recipe);
    side->setFixedWidth(fontMetrics().averageCharWidth() * recipePanelCharacters);
    auto* row = tightLayout<QHBoxLayout>();
    row->addWidget(scrollingNotebookPart(cards), 1);
    row->addWidget(rule);
    row->addWidget(side);
    body()->addLayout(row, 1);
}

void NotebooksPane::addCluster(const cluster::ClusterPtr& cluster)
{
    services::ClusterServices& services = context().servicesOf(cluster);
    connect(&services.notebooks(), &notebooks::NotebookList::added, this,
            [this, list = &services.notebooks()](notebooks::Notebook* notebook) { addNotebook(list, notebook); });
    connect(&services.forwards(), &tunnels::ForwardList::added, this,
            [this, list = &services.forwards()](tunnels::Forward* forward) { addForward(list, forward); });
}

void NotebooksPane::addNotebook(notebooks::NotebookList* list, notebooks::Notebook* notebook)
{
    auto* card = new NotebookCard(context(), *notebook);
    connect(card, &TunnelCard::otherPortRequested, list, [=] { list->moveToFreePort(notebook); });
    connect(card, &TunnelCard::removeRequested, list, [=] { list->remove(notebook); });
    connect(notebook, &notebooks::Notebook::changed, this, &NotebooksPane::refresh);
    placeCard(card, notebook, m_notebookCards);
}

void NotebooksPane::addForward(tunnels::ForwardList* list, tunnels::Forward* forward)
{
    auto* card = new ForwardCard(*forward);
    connect(card, &TunnelCard::otherPortRequested, list, [=] { list->moveToFreePort(forward); });
    connect(card, &TunnelCard::removeRequested, list, [=] { list->remove(forward); });
    placeCard(card, forward, m_forwardCards);
}

void NotebooksPane::placeCard(TunnelCard* card, QObject* subject, QVBoxLayout* section)
{
    section->insertWidget(0, card);
    connect(subject, &QObject::destroyed, card, [this, card] {
        delete card;
        QMetaObject::invokeMethod(this, &NotebooksPane::refresh, Qt::QueuedConnection);
    });
    refresh();
}

QList<notebooks::Notebook*> NotebooksPane::activeNotebooks() const
{
    QList<notebooks::Notebook*> active;
    for (services::ClusterServices* services : context().allServices())
        active += services->notebooks().all();
    active.removeIf([](const notebooks::Notebook* notebook) {
        return notebook->isOver() || notebook->stage() == notebooks::Notebook::Stage::Stopping;
    });
    return active;
}

void NotebooksPane::refresh()
{
    const bool hasCluster = m_recipe->cluster() != nullptr;
    m_start->setEnabled(hasCluster && !m_isStarting);
    m_start->setText(m_isStarting ? tr("Submitting…") : tr("Start notebook"));
    m_recipe->setEnabled(hasCluster && !m_isStarting);
    m_empty->setVisible(m_notebookCards->count() + m_forwardCards->count() == 0);
    if (hasCluster)
        m_empty->present(
            tr("No notebook is running"),
            tr("“Start notebook” runs Jupyter in a job with the settings at the right, and opens it in your "
               "browser when it is ready."));
    else
        m_empty->present(tr("No cluster yet"), tr("Add the cluster on which notebooks are to run."), tr("Add cluster"),
                         [this] { emit context().addClusterRequested(); });
    putEndedLast();
    const qsizetype active = activeNotebooks().size();
    setBadge({active > 0 ? QString::number(active) : QString()});
}

void NotebooksPane::putEndedLast()
{
    int place = 0;
    for (int index = 0; index < m_notebookCards->count(); ++index) {
        if (static_cast<NotebookCard*>(m_notebookCards->itemAt(index)->widget())->notebook().isOver())
            continue;
        if (index != place)
            m_notebookCards->insertItem(place, m_notebookCards->takeAt(index));
        ++place;
    }
}

void NotebooksPane::openWhenReady(const notebooks::Notebook* notebook)
{
    for (NotebookCard* card : findChildren<NotebookCard*>()) {
        if (&card->notebook() == notebook)
            card->openWhenReady();
    }
}

Task<> NotebooksPane::start()
{
    const cluster::ClusterPtr cluster = m_recipe->cluster();
    m_problem->hide();
    m_isStarting = true;
    refresh();
    const Result<notebooks::Notebook*> started = co_await guard(this, logInAndStart(cluster));
    m_isStarting = false;
    refresh();
    if (started)
        openWhenReady(*started);
    else
        m_problem->presentRefusal(started.error(), context().servicesOf(cluster).diagnoses().rules());
}

Task<> NotebooksPane::startTensorBoard(cluster::ClusterPtr cluster, QString id)
{
    emit raiseRequested();
    m_problem->hide();
    const projects::Run run = context().servicesOf(cluster).runs()->all().value(id);
    const QPointer<notebooks::Notebook> earlier = m_tensorBoards.value(id);
    if (earlier && !earlier->isOver())
        co_return openWhenReady(earlier);
    const Result<notebooks::Recipe> recipe = co_await guard(this, experiments::tensorBoardFor(cluster, run));
    if (!context().clusters().all().contains(cluster))
        co_return;
    Result<notebooks::Notebook*> started = recipe ? Error() : recipe.error();
    if (recipe)
        started = co_await guard(this, context().servicesOf(cluster).notebooks().start(*recipe));
    if (!started) {
        m_problem->presentRefusal(started.error(), context().servicesOf(cluster).diagnoses().rules());
        co_return;
    }
    m_tensorBoards.insert(id, *started);
    openWhenReady(*started);
}

Task<Result<notebooks::Notebook*>> NotebooksPane::logInAndStart(cluster::ClusterPtr cluster)
{
    if (!cluster->connection().isConnected()) {
        const Result<> loggedIn =
            co_await guard(this, cluster->connection().logIn(cluster::Connection::Prompts::Allowed));
        if (!loggedIn)
            co_return loggedIn.error();
    }
    const notebooks::Recipe recipe = co_await guard(this, m_recipe->settledRecipe());
    const Error removed(tr("%1 was removed.").arg(cluster->name()));
    if (!context().clusters().all().contains(cluster))
        co_return removed;
    // Removing the cluster abandons its list's work, but must not leave this pane waiting.
    try {
        co_return co_await context().servicesOf(cluster).notebooks().start(recipe);
    } catch (const Abandoned&) {
        co_return removed;
    }
}

void NotebooksPane::askToAdopt()
{
    auto* dialog = new RunningJobDialog(
        context(), tr("Connect to a running notebook"),
        tr("For a job in which you started Jupyter yourself. Its port and token are read from the job's log."),
        tr("Connect"), [](const slurm::Job& job) { return job.isBatch && !job.isNotebook(); }, window());
    dialog->setApply(std::bind_front(&NotebooksPane::adopt, this));
    runDialog(dialog);
}

Task<Result<>> NotebooksPane::adopt(cluster::ClusterPtr cluster, slurm::Job job)
{
    const Result<notebooks::Notebook*> adopted =
        co_await guard(this, context().servicesOf(cluster).notebooks().adopt(job));
    if (!adopted)
        co_return adopted.error();
    openWhenReady(*adopted);
    co_return success();
}

void NotebooksPane::askToForward()
{
    auto* dialog = new RunningJobDialog(
        context(), tr("Forward a port"),
        tr("Reach a service in one of your jobs, such as a dashboard, from this computer.") + u' '
            + tunnels::openServiceWarning(),
        tr("Forward"), [](const slurm::Job&) { return true; }, window());
    QSpinBox* remote = portField("remotePort", 1, tensorBoardPort);
    QSpinBox* local = portField("localPort", 0, 0);
    local->setSpecialValueText(tr("Automatic"));
    auto* onLoopback = new QCheckBox(tr("It listens on the node's &127.0.0.1 only, so log in to the node"));
    onLoopback->setObjectName("onLoopback");
    dialog->form()->addRow(tr("&Port in the job"), remote);
    dialog->form()->addRow(tr("Port on this &computer"), local);
    dialog->form()->addRow(onLoopback);
    remote->setToolTip(
        tr("The port number that your program in the job listens on, which it usually prints at its start."));
    local->setToolTip(tr("The number after localhost: in the address at which you reach it from this computer."));
    onLoopback->setToolTip(tr("Tick this if the program takes connections only from the computer that it runs on."));
    for (QWidget* port : {remote, local})
        dialog->form()->labelForField(port)->setToolTip(port->toolTip());
    dialog->setApply([=, this](const cluster::ClusterPtr& cluster, const slurm::Job& job) {
        return forward(cluster, {job.id, quint16(remote->value()), onLoopback->isChecked(), quint16(local->value())});
    });
    runDialog(dialog);
}

Task<Result<>> NotebooksPane::forward(cluster::ClusterPtr cluster, tunnels::SavedTunnel wanted)
{
    const Result<> allowed = co_await guard(this, tunnels::checkForwardingAllowed(cluster));
    if (!allowed)
        co_return allowed;
    const Result<tunnels::Forward*> added = context().servicesOf(cluster).forwards().add(wanted);
    co_return added ? success() : added.error();
}

bool NotebooksPane::mayClose()
{
    if (m_mayQuit || activeNotebooks().isEmpty())
        return true;
    if (!window()->findChild<QuitDialog*>())
        askBeforeQuitting();
    return false;
}

Task<> NotebooksPane::askBeforeQuitting()
{
    const bool isAccepted = co_await guard(this, runDialog(new QuitDialog(activeNotebooks(), window())));
    if (!isAccepted)
        co_return;
    // Another pane may also ask before closing, so this answer is remembered for a minute.
    m_mayQuit = true;
    QTimer::singleShot(1min, this, [this] { m_mayQuit = false; });
    window()->close();
}

} // namespace outrigger::gui
