#include "gui/diagnosis/resubmitdialog.h"

#include "cluster/submitcommand.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "gui/clusters/costlabel.h"
#include "gui/diagnosis/diagnosiscard.h"
#include "gui/diagnosis/filerepaircard.h"
#include "gui/gpus/guardbox.h"
#include "gui/projects/runagaindialog.h"
#include "gui/widgets/copycommand.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/terms.h"
#include "history/pastsubmission.h"
#include "projects/starting.h"
#include "services/clusterservices.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>

namespace outrigger::gui {
namespace {

/// An unedited field returns its original words, which need not be UTF-8.
Result<QByteArrayList> typedWords(const QLineEdit* field, const QByteArrayList& original)
{
    return field->isModified() ? shellSplit(field->text().toUtf8()) : original;
}

} // namespace

void ResubmitDialog::review(Context& context, const cluster::ClusterPtr& cluster, const QString& title,
                            Task<Result<diagnosis::Proposal>> proposal, QWidget* parent)
{
    auto* dialog = new ResubmitDialog(context, cluster, title, parent->window());
    runDialog(dialog);
    dialog->load(std::move(proposal));
}

void ResubmitDialog::runAgain(Context& context, const cluster::ClusterPtr& cluster, const slurm::Job& job,
                              const slurm::Tasks& tasks, QWidget* parent)
{
    const std::optional<projects::Run> run = context.servicesOf(cluster).runs()->inFolder(job.workDir);
    if (run && projects::Run::idOf(job.purpose) == run->id && tasks.empty()) {
        runDialog(new RunAgainDialog(context, cluster, *run, parent->window()));
        return;
    }
    review(context, cluster, tr("Run %1 again").arg(displayText(job.name)),
           diagnosis::proposeRerun(context.servicesOf(cluster).history(), job, tasks), parent);
}

ResubmitDialog::ResubmitDialog(Context& context, cluster::ClusterPtr cluster, const QString& title, QWidget* parent)
    : DiffDialog(title, tr("Submit to %1").arg(withoutMnemonic(cluster->name())), parent)
    , m_context(context)
    , m_cluster(std::move(cluster))
    , m_folder(new QLineEdit)
    , m_options(new QLineEdit)
    , m_arguments(new QLineEdit)
    , m_caveats(paragraph())
    , m_command(new ElidedLabel)
    , m_copy(button(tr("Copy the command"), "copyCommand", ButtonRole::Link))
    , m_fileRepair(new FileRepairCard)
    , m_overwriting(new Card(Card::Shape::Strip))
    , m_keepLogs(new QCheckBox(tr("Give this run a log of its own")))
    , m_problem(new DiagnosisCard)
    , m_submit(findChild<QPushButton*>("accept"))
    , m_edit(button(tr("Open in the editor"), "openInEditor"))
{
    setObjectName("resubmitDialog");
    setExplanation(tr("Looking up how the job was submitted…"));
    m_overwriting->setObjectName("overwriting");
    m_overwriting->layout()->addWidget(m_keepLogs);
    m_keepLogs->setObjectName("keepLogs");
    m_keepLogs->setChecked(true);
    m_problem->setObjectName("resubmitProblem");
    m_form = buildForm();

    auto* column = static_cast<QBoxLayout*>(layout());
    for (QWidget* part : std::initializer_list<QWidget*>{m_fileRepair, m_form, m_overwriting, m_problem})
        column->insertWidget(column->count() - 1, part);
    findChild<QDialogButtonBox*>()->addButton(m_edit, QDialogButtonBox::ResetRole);
    m_form->hide();
    m_submit->setEnabled(false);
    m_edit->setEnabled(false);
    resize(860, 620);
    foldScript();

    connect(m_keepLogs, &QCheckBox::toggled, this, &ResubmitDialog::showConsequences);
    // The dialog must not close before the outcome of saving has been seen.
    connect(m_fileRepair, &FileRepairCard::savingChanged, this,
            [this] { findChild<QDialogButtonBox*>()->setEnabled(!m_fileRepair->isSaving()); });
    connect(m_edit, &QPushButton::clicked, this, [this] {
        cluster::Submission edited = *submission();
        if (const QByteArray project = m_run ? m_context.projects().folderOf(*m_run) : QByteArray();
            !project.isEmpty()) {
            edited.workDir.clear();
            edited.origin = projects::submissionForEditing(*m_run, project).origin;
        }
        emit m_context.editorRequested(m_cluster, edited);
        reject();
    });
}

QWidget* ResubmitDialog::buildForm()
{
    auto* form = new QWidget;
    auto* grid = tightLayout<QGridLayout>(form, 6);
    const auto addField = [&](const QString& title, QLineEdit* field, const QString& name, int row, int column) {
        field->setObjectName(name);
        field->setAccessibleName(title);
        field->setMaxLength(std::numeric_limits<int>::max());
        grid->addWidget(mutedLabel(title), row, column);
        grid->addWidget(field, row, column + 1, 1, row == 0 ? 3 : 1);
        connect(field, &QLineEdit::textEdited, this, &ResubmitDialog::showConsequences);
    };
    m_folder->setToolTip(explanationOf("folder"));
    m_options->setToolTip(explanationOf("options"));
    m_arguments->setToolTip(explanationOf("arguments"));
    addField(tr("Folder"), m_folder, "workDir", 0, 0);
    addField(tr("Options"), m_options, "options", 1, 0);
    addField(tr("Arguments"), m_arguments, "arguments", 1, 2);
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(3, 2);

    m_command->setObjectName("command");
    m_command->setFont(codeFont());
    m_command->setProperty("role", u"muted"_s);
    m_command->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_copy, &QPushButton::clicked, this, [this] { copySubmitCommand(m_cluster, *submission()); });
    auto* commandRow = tightLayout<QHBoxLayout>();
    commandRow->addWidget(m_command, 1);
    commandRow->addWidget(m_copy);
    grid->addLayout(commandRow, 2, 0, 1, -1);
    m_caveats->setObjectName("caveats");
    grid->addWidget(m_caveats, 3, 0, 1, -1);
    auto* guardBox = new GuardBox;
    connect(guardBox, &QCheckBox::clicked, this, [this](bool isOn) { m_isGuarded = isOn; });
    grid->addWidget(guardBox, 4, 0, 1, 2);
    grid->addWidget(new CostLabel, 4, 2, 1, -1, Qt::AlignRight);
    return form;
}

Task<> ResubmitDialog::load(Task<Result<diagnosis::Proposal>> proposal)
{
    const Result<diagnosis::Proposal> loaded = co_await guard(this, std::move(proposal));
    if (!loaded) {
        setExplanation({});
        m_problem->present(loaded.error());
        co_return;
    }
    m_proposal = *loaded;
    const history::Rerun& rerun = loaded->rerun;
    setExplanation(loaded->summary.isEmpty() ? tr("The script stays as it was.") : loaded->summary);
    setTexts(loaded->originalScript, rerun.script);
    m_folder->setText(QString::fromUtf8(rerun.workDir));
    m_options->setText(QString::fromUtf8(shellJoin(rerun.options)));
    m_arguments->setText(QString::fromUtf8(shellJoin(rerun.arguments)));
    m_caveats->setText("• " + rerun.caveats.join("\n• "));
    m_caveats->setHidden(rerun.caveats.isEmpty());
    if (rerun.purpose.kind == slurm::Purpose::Kind::Run)
        m_run = m_context.servicesOf(m_cluster).runs()->inFolder(rerun.workDir);
    if (m_run) {
        if (!m_run->pipeline.isEmpty())
            m_folder->setText(tr("The pipeline runs again from this step, with the same code"));
        else if (!m_run->sweep.isEmpty())
            m_folder->setText(tr("They stay part of the sweep, and each starts in a fresh folder"));
        else
            m_folder->setText(tr("A new run with the same code, in a folder of its own"));
        m_folder->setEnabled(false);
        m_copy->hide();
        m_command->hide();
    }
    m_form->show();
    showConsequences();
    m_fileRepair->offer(&m_context.clusters(), *loaded);
}

Result<history::Rerun> ResubmitDialog::typedRerun() const
{
    history::Rerun rerun = m_proposal->rerun;
    const Result<QByteArrayList> options = typedWords(m_options, rerun.options);
    const Result<QByteArrayList> arguments = typedWords(m_arguments, rerun.arguments);
    if (!options || !arguments)
        return (options ? arguments : options).error();
    rerun.options = history::normaliseOptions(*options);
    rerun.arguments = *arguments;
    if (m_folder->isModified())
        rerun.workDir = m_folder->text().toUtf8();
    return rerun;
}

Result<cluster::Submission> ResubmitDialog::submission() const
{
    Result<history::Rerun> rerun = typedRerun();
    if (!rerun)
        return rerun.error();
    if (m_keepLogs->isChecked() && !m_run)
        rerun->keepOldLogs();
    cluster::Submission job = history::toSubmission(*rerun);
    job.isGuarded = m_isGuarded;
    return job;
}

void ResubmitDialog::showConsequences()
{
    const Result<history::Rerun> rerun = typedRerun();
    m_submit->setEnabled(rerun.ok());
    m_edit->setEnabled(rerun.ok());
    m_copy->setEnabled(rerun.ok());
    m_problem->setHidden(rerun.ok());
    if (!rerun) {
        m_problem->present(rerun.error());
        return;
    }
    const cluster::Submission sent = m_cluster->avoided().preview(*submission()).sent;
    m_command->setText(QString::fromUtf8(cluster::commandOutlineOf(sent)));
    m_command->setToolTip(plainToolTip(m_command->text()));
    findChild<CostLabel*>()->setJob(m_cluster, sent);
    findChild<GuardBox*>()->setJob(m_cluster, *submission());
    const QString logs = displayText(rerun->logsOverwritten().join(", "));
    if (logs.isEmpty() || m_run)
        m_overwriting->hide();
    else if (m_keepLogs->isChecked())
        m_overwriting->present(Tone::Warning, tr("As it was, the job would overwrite its old log, %1.").arg(logs));
    else
        m_overwriting->present(Tone::Bad, tr("This will overwrite the old log, %1.").arg(logs));
}

void ResubmitDialog::accept()
{
    if (m_submit->isEnabled())
        submit();
}

void ResubmitDialog::reject()
{
    // The dialog stays open meanwhile, since a submission cannot be withdrawn and the user must see its outcome.
    if (!m_isSubmitting && !m_fileRepair->isSaving())
        DiffDialog::reject();
}

Task<> ResubmitDialog::submit()
{
    const cluster::Submission sent = *submission();
    const QString label = m_submit->text();
    m_isSubmitting = true;
    m_problem->hide();
    m_fileRepair->setEnabled(false);
    m_submit->setText(tr("Submitting…"));
    for (QWidget* part : std::initializer_list<QWidget*>{m_form, m_overwriting, m_submit, m_edit})
        part->setEnabled(false);
    const Result<slurm::GroupId> id = co_await guard(this, m_context.servicesOf(m_cluster).resubmit(sent));
    m_isSubmitting = false;
    if (id) {
        DiffDialog::accept();
        if (m_run && !m_run->sweep.isEmpty())
            emit m_context.runRequested(m_cluster, m_run->id);
        else
            emit m_context.jobRequested(m_cluster, id->text());
        co_return;
    }
    m_submit->setText(label);
    m_fileRepair->setEnabled(true);
    const auto& diagnosisStore = m_context.servicesOf(m_cluster).diagnoses();
    if (id.error().kind != Error::Kind::Cancelled)
        m_problem->presentRefusal(id.error(), diagnosisStore.rules());
    // While the outcome is unknown, a second click could make a second job.
    for (QWidget* part : std::initializer_list<QWidget*>{m_form, m_overwriting, m_submit, m_edit})
        part->setEnabled(id.error().kind != Error::Kind::TimedOut);
}

} // namespace outrigger::gui
