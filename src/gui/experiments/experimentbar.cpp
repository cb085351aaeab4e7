#include "gui/experiments/experimentbar.h"

#include "core/tr.h"
#include "editing/scriptchecker.h"
#include "gui/clusters/costlabel.h"
#include "gui/editor/submitcard.h"
#include "gui/experiments/pipelinedialog.h"
#include "gui/experiments/stretchdialog.h"
#include "gui/experiments/sweepdialog.h"
#include "gui/experiments/wheredialog.h"
#include "gui/widgets/dialogs.h"
#include "projects/newfiles.h"
#include "script/secrets.h"

namespace outrigger::gui {

namespace {

cluster::Submission jobOfNextRun(const ExperimentBar::NextRun& next)
{
    return {.script = next.script, .fileName = baseName(next.request.scriptPath), .arguments = next.request.arguments};
}

} // namespace

ExperimentBar::ExperimentBar(Context& context, std::function<NextRun()> next, SubmitCard* card)
    : m_context(context)
    , m_next(std::move(next))
    , m_card(card)
    , m_cost(new CostLabel)
    , m_stretches(button({}, "chooseStretches", ButtonRole::Link))
    , m_offer(new Card(Card::Shape::Strip))
    , m_offerStretches(m_offer->addButton(tr("Continue in stretches…"), "offerStretches", ButtonRole::Primary))
    , m_offerAdapting(m_offer->addButton(tr("Adapt the script…"), "offerAdapting"))
{
    QPushButton* sweep = button(tr("Sweep…"), "startSweep", ButtonRole::Link);
    QPushButton* pipeline = button(tr("Pipeline…"), "startPipeline", ButtonRole::Link);
    QPushButton* where = button(tr("Compare start times"), "askWhere", ButtonRole::Link);
    m_cost->setProperty("role", u"muted"_s);
    auto* row = tightLayout<QHBoxLayout>(this, 4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_cost, sweep, m_stretches, pipeline, where})
        row->addWidget(part);
    m_offer->setObjectName("stretchOffer");
    for (const QPushButton* each : {m_stretches, m_offerStretches})
        connect(each, &QPushButton::clicked, this, [this] { askForStretches(); });
    connect(sweep, &QPushButton::clicked, this, [this] { askForSweep(); });
    connect(pipeline, &QPushButton::clicked, this, [this] { askForPipeline(); });
    for (const QPushButton* each : {where, m_offerAdapting})
        connect(each, &QPushButton::clicked, this, [this] { askWhere(); });
    context.forEachCluster(this, [this](const cluster::ClusterPtr& cluster) {
        connect(&cluster->facts(), &cluster::FactsKeeper::changed, this, &ExperimentBar::refresh);
    });
}

void ExperimentBar::setTree(const projects::WorkingTree& tree)
{
    m_scripts = tree.scripts;
    m_sharedSteps = tree.config.steps;
}

void ExperimentBar::refresh()
{
    m_replies.renew();
    const NextRun next = m_next();
    const projects::Stretches& stretches = next.request.stretches;
    const bool hasJob = next.cluster && !next.script.isEmpty();
    setEnabled(hasJob && !m_card->isSubmitting());
    m_stretches->setText(stretches.more > 0 ? tr("In up to %n stretches…", nullptr, stretches.more + 1)
                                            : tr("Stretches…"));
    m_cost->setVisible(hasJob);
    if (!hasJob)
        return m_offer->hide();
    m_cost->setJob(next.cluster, jobInStretches(next.cluster, jobOfNextRun(next), stretches));
    examine(next);
}

Task<> ExperimentBar::examine(NextRun next)
{
    struct Needs
    {
        bool isForeign = false;
        std::optional<projects::Stretches> stretches;
        Seconds length{0};
    };
    const auto find = [text = next.script, target = editing::targetOf(next.cluster)] {
        const script::Script script(text);
        return Needs{experiments::isWrittenForAnother(text, target), projects::Stretches::neededBy(script, target),
                     projects::Stretches::lengthFor(script, target).value_or(0s)};
    };
    const Needs needs = co_await guard(m_replies.get(), inBackground(find));
    m_offerAdapting->setVisible(needs.isForeign);
    m_offerStretches->setVisible(!needs.isForeign);
    if (needs.isForeign)
        m_offer->present(
            Tone::Warning, {},
            tr("The script names a partition, account or GPU that you do not have on %1.").arg(next.cluster->name()));
    else if (needs.stretches && next.request.stretches.more == 0)
        m_offer->present(Tone::Warning, tr("The script asks for more time than %1 allows").arg(next.cluster->name()),
                         tr("If the program resumes from a checkpoint, it can run in %1 stretches of %2.")
                             .arg(needs.stretches->more + 1)
                             .arg(formatDuration(needs.length)));
    else
        m_offer->hide();
}

Task<> ExperimentBar::askForSweep()
{
    NextRun next = m_next();
    const QByteArray folder = next.request.projectFolder;
    const projects::Project project = m_context.projects().at(folder);
    cluster::Submission job = jobInStretches(next.cluster, jobOfNextRun(next), next.request.stretches);
    if (project.sweep.script == next.request.scriptPath)
        job.arguments = project.sweep.arguments;
    auto* dialog = new SweepDialog(next.cluster, job, {}, project.sweep.grid, window());
    if (!co_await guard(this, runDialog(dialog)))
        co_return;
    next.request.sweep = dialog->sweep();
    next.request.arguments = dialog->arguments();
    projects::Project::SweepChoice choice{next.request.scriptPath, dialog->grid(), dialog->arguments()};
    if (!script::warningAboutSecrets(choice.arguments + choice.grid.toUtf8().replace(" ", "").split('\n'), {})
             .isEmpty())
        choice = {};
    m_context.projects().change(folder, [choice](projects::Project& stored) { stored.sweep = choice; });
    m_card->run(next.cluster, next.request);
}

Task<> ExperimentBar::askForStretches()
{
    const NextRun next = m_next();
    auto* dialog = new StretchDialog(next.cluster, jobOfNextRun(next), next.request.stretches,
                                     tr("Use for this script"), window());
    if (co_await guard(this, runDialog(dialog)))
        emit stretchesChosen(dialog->stretches());
}

Task<> ExperimentBar::askForPipeline()
{
    const NextRun next = m_next();
    const QByteArray folder = next.request.projectFolder;
    const QList<projects::Step> own = projects::Config::parse(m_context.projects().at(folder).steps).valueOr({}).steps;
    auto* dialog = new PipelineDialog(m_scripts, m_sharedSteps.isEmpty() ? own : m_sharedSteps, m_sharedSteps.isEmpty(),
                                      next.cluster, folder, window());
    if (!co_await guard(this, runDialog(dialog)))
        co_return;
    const QList<projects::Step> steps = dialog->steps().valueOr({});
    const auto holdsSecret = [](const projects::Step& step) {
        return !script::warningAboutSecrets(step.arguments, {}).isEmpty();
    };
    const bool canBeKept = std::ranges::none_of(steps, holdsSecret);
    Result<> saved;
    if (dialog->wantsSaving())
        saved = canBeKept ? projects::addStepsToConfig(folder, steps)
                          : Error(tr("An argument looks like a token or password, so outrigger.toml was not changed."));
    if (!saved)
        emit m_context.problemReported(saved.error());
    if (canBeKept)
        m_context.projects().change(
            folder, [text = projects::stepsAsToml(steps)](projects::Project& stored) { stored.steps = text; });
    m_card->runPipeline(next.cluster, {.projectFolder = folder}, steps);
}

Task<> ExperimentBar::askWhere()
{
    NextRun next = m_next();
    auto* dialog = new WhereDialog(m_context, {next.script, next.cluster, next.request.stretches.more + 1},
                                   tr("Run there"), window());
    if (!co_await guard(this, runDialog(dialog)))
        co_return;
    const experiments::Placement chosen = dialog->chosen();
    next.request.scriptText = chosen.script;
    next.request.isOneOff = true;
    m_card->run(chosen.cluster, next.request);
}

} // namespace outrigger::gui
