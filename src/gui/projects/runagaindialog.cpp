#include "gui/projects/runagaindialog.h"
#include "ui_runagainform.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "editing/scriptchecker.h"
#include "gui/editor/submitcard.h"
#include "projects/filekinds.h"
#include "projects/pipeline.h"
#include "script/edits.h"
#include "script/move.h"

namespace outrigger::gui {

RunAgainDialog::RunAgainDialog(Context& context, const cluster::ClusterPtr& origin, projects::Run run, QWidget* parent)
    : DiffDialog((run.pipeline.isEmpty() ? tr("Run %1 again") : tr("Run again from %1")).arg(run.title()), tr("Run"),
                 parent)
    , m_context(context)
    , m_origin(origin)
    , m_run(std::move(run))
    , m_project(context.projects().folderOf(m_run))
    , m_ui(std::make_unique<Ui::RunAgainForm>())
    , m_card(new SubmitCard(context))
    , m_submit(findChild<QPushButton*>("accept"))
{
    setObjectName("runAgainDialog");
    auto* form = new QWidget;
    m_ui->setupUi(form);
    if (m_project.isEmpty())
        m_ui->whichCode->removeItem(1);
    m_ui->clusterChoice->follow(context);
    m_ui->clusterChoice->setCluster(origin);
    m_ui->arguments->setText(QString::fromUtf8(shellJoin(m_run.arguments)));
    connect(m_ui->guard, &QCheckBox::clicked, this, [this](bool isOn) { m_isGuarded = isOn; });
    if (!m_run.pipeline.isEmpty())
        m_ui->clusterChoice->hide();
    auto* column = static_cast<QBoxLayout*>(layout());
    column->insertWidget(0, form);
    column->insertWidget(column->count() - 1, m_card);

    for (const QComboBox* choice : std::initializer_list<QComboBox*>{m_ui->whichCode, m_ui->clusterChoice})
        connect(choice, &QComboBox::currentIndexChanged, this, [this] { showScript(); });
    connect(m_card, &SubmitCard::submittingChanged, this, [this] {
        for (QWidget* part :
             std::initializer_list<QWidget*>{m_ui->whichCode, m_ui->clusterChoice, m_ui->arguments, m_submit})
            part->setEnabled(!m_card->isSubmitting());
    });
    connect(m_card, &SubmitCard::runStarted, this,
            [this](const cluster::ClusterPtr& cluster, const projects::Run& started) {
                DiffDialog::accept();
                emit m_context.runRequested(cluster, started.id);
            });
    showScript();
}

RunAgainDialog::~RunAgainDialog() = default;

bool RunAgainDialog::takesTodaysCode() const
{
    return m_ui->whichCode->currentIndex() == 1;
}

QString RunAgainDialog::stepsInWords() const
{
    QStringList names;
    for (const projects::Run& step :
         projects::stepsToRunAgain(m_run, m_context.servicesOf(m_origin).runs()->all(), *m_origin->jobs().snapshot()))
        names.append(step.step);
    const QString steps = tr("These steps run again, and their waiting jobs are cancelled: %1. The others are kept.")
                              .arg(names.join(", "));
    const bool keepsTasks =
        !m_run.sweep.isEmpty() && !takesTodaysCode() && projects::cannotSucceed(m_run, *m_origin->jobs().snapshot());
    return keepsTasks ? QString(steps + u' ' + tr("The sweep's tasks that succeeded are kept too.")) : steps;
}

Task<> RunAgainDialog::showScript()
{
    m_replies.renew();
    m_submit->setEnabled(false);
    m_movedScript.reset();
    const cluster::ClusterPtr cluster = m_ui->clusterChoice->cluster();
    if (!cluster)
        co_return;
    const auto read = [file = QFile::decodeName(joinPath(m_project, m_run.scriptPath))] {
        return script::readScriptFile(file);
    };
    Result<QByteArray> text = m_run.script;
    if (takesTodaysCode())
        text = co_await guard(m_replies.get(), inBackground(read));
    if (!text) {
        m_card->report(text.error());
        co_return;
    }
    m_card->hide();
    script::Move moved{projects::withUnixLineEnds(*text)};
    QStringList sentences{
        takesTodaysCode()
            ? tr("The new run gets the project's files as they are now, and a folder of its own.")
            : tr("The new run gets exactly the files that this one was sent (%1), and a folder of its own.")
                  .arg(m_run.revisionInWords())};
    if (!m_run.pipeline.isEmpty())
        sentences.prepend(stepsInWords());
    else if (!m_run.sweep.isEmpty())
        sentences.append(tr("It is a new sweep, with all of its tasks (%L1).").arg(m_run.sweep.points.size()));
    if (m_run.stretches.more > 0 && m_run.pipeline.isEmpty())
        sentences.append(tr("It starts from the beginning, in up to %n stretches.", nullptr, m_run.stretches.more + 1));
    if (cluster != m_origin) {
        setExplanation(tr("Asking %1…").arg(cluster->name()));
        if (!cluster->facts().current())
            std::ignore = co_await guard(m_replies.get(), cluster->facts().load());
        const auto move = [text = script::withCommandLine(moved.text, m_run.options).value_or(moved.text),
                           from = editing::targetOf(m_origin),
                           to = editing::targetOf(cluster)] { return script::moveScript(text, from, to); };
        moved = co_await guard(m_replies.get(), inBackground(move));
        m_movedScript = moved.text;
        if (!moved.changes.isEmpty())
            sentences.append(tr("The script is changed as shown, for this run only, to fit %1.").arg(cluster->name()));
    }
    QMultiMap<int, QString> notes;
    for (const script::LintFinding& finding : std::as_const(moved.remaining))
        notes.insert(finding.line, finding.message);
    setExplanation(sentences.join(u' '));
    setTexts(m_run.script, moved.text, notes);
    if (m_run.pipeline.isEmpty())
        m_ui->guard->setJob(cluster, {.script = moved.text, .options = m_run.options, .isGuarded = m_isGuarded});
    m_submit->setEnabled(true);
}

void RunAgainDialog::start()
{
    const Result<QByteArrayList> arguments = m_ui->arguments->text() == QString::fromUtf8(shellJoin(m_run.arguments))
                                                 ? m_run.arguments
                                                 : shellSplit(m_ui->arguments->text().toUtf8());
    if (!arguments)
        return m_card->report(Error(tr("The arguments cannot be read."), arguments.error().text()));
    const cluster::ClusterPtr cluster = m_ui->clusterChoice->cluster();
    projects::RunRequest request = projects::requestToRepeat(m_run, m_context.servicesOf(m_origin).runs());
    if (!m_run.pipeline.isEmpty()) {
        projects::Resumption how{takesTodaysCode() ? m_project : QByteArray()};
        if (*arguments != m_run.arguments)
            how.repair = {m_run.script, *arguments, request.options};
        m_card->resumePipeline(cluster, m_run.id, how);
        return;
    }
    request.projectFolder = m_project;
    request.scriptText = m_movedScript;
    request.arguments = *arguments;
    request.isGuarded = m_isGuarded;
    if (cluster != m_origin) {
        request.options.clear();
        request.after.clear();
    }
    if (takesTodaysCode())
        request.repeats.clear();
    m_card->run(cluster, request);
}

void RunAgainDialog::accept()
{
    if (m_submit->isEnabled())
        start();
}

void RunAgainDialog::reject()
{
    // A submission cannot be withdrawn, and the user must see its outcome.
    if (!m_card->isSubmitting())
        DiffDialog::reject();
}

} // namespace outrigger::gui
