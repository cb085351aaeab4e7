#include "gui/projects/runagaindialog.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "editing/scriptchecker.h"
#include "gui/editor/submitcard.h"
#include "gui/widgets/clusterchoice.h"
#include "history/rerun.h"
#include "projects/filekinds.h"
#include "script/edits.h"
#include "script/move.h"

#include <QLineEdit>

namespace outrigger::gui {

RunAgainDialog::RunAgainDialog(Context& context, const cluster::ClusterPtr& origin, projects::Run run, QWidget* parent)
    : DiffDialog(tr("Run %1 again").arg(run.title()), tr("Run"), parent)
    , m_context(context)
    , m_origin(origin)
    , m_run(std::move(run))
    , m_project(context.projects().folderOf(m_run))
    , m_code(new QComboBox)
    , m_cluster(new ClusterChoice(context))
    , m_arguments(new QLineEdit(QString::fromUtf8(shellJoin(m_run.arguments))))
    , m_card(new SubmitCard(context))
    , m_submit(findChild<QPushButton*>("accept"))
{
    setObjectName("runAgainDialog");
    m_code->setObjectName("whichCode");
    m_code->setAccessibleName(tr("Code"));
    m_code->addItem(tr("The same code"));
    if (!m_project.isEmpty())
        m_code->addItem(tr("Today's code"));
    m_cluster->setCluster(origin);
    m_arguments->setObjectName("arguments");
    m_arguments->setAccessibleName(tr("Arguments"));
    m_arguments->setPlaceholderText(tr("None"));
    m_arguments->setMaxLength(std::numeric_limits<int>::max());

    auto* row = tightLayout<QHBoxLayout>(nullptr, 8);
    for (QWidget* part : std::initializer_list<QWidget*>{m_code, m_cluster, mutedLabel(tr("Arguments"))})
        row->addWidget(part);
    row->addWidget(m_arguments, 1);
    auto* column = static_cast<QBoxLayout*>(layout());
    column->insertLayout(0, row);
    column->insertWidget(column->count() - 1, m_card);

    for (const QComboBox* choice : std::initializer_list<QComboBox*>{m_code, m_cluster})
        connect(choice, &QComboBox::currentIndexChanged, this, [this] { showScript(); });
    connect(m_card, &SubmitCard::submitAnywayWanted, this, [this] { start(false); });
    connect(m_card, &SubmitCard::submittingChanged, this, [this] {
        for (QWidget* part : std::initializer_list<QWidget*>{m_code, m_cluster, m_arguments, m_submit})
            part->setEnabled(!m_card->isSubmitting());
    });
    connect(m_card, &SubmitCard::runStarted, this,
            [this](const cluster::ClusterPtr& cluster, const projects::Run& started) {
                DiffDialog::accept();
                emit m_context.runRequested(cluster, started.id);
            });
    showScript();
}

bool RunAgainDialog::takesTodaysCode() const
{
    return m_code->currentIndex() == 1;
}

Task<> RunAgainDialog::showScript()
{
    m_replies.renew();
    m_submit->setEnabled(false);
    m_movedScript.reset();
    const cluster::ClusterPtr cluster = m_cluster->cluster();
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
    m_submit->setEnabled(true);
}

void RunAgainDialog::start(bool stopsAtErrors)
{
    const Result<QByteArrayList> arguments = m_arguments->text() == QString::fromUtf8(shellJoin(m_run.arguments))
                                                 ? m_run.arguments
                                                 : shellSplit(m_arguments->text().toUtf8());
    if (!arguments)
        return m_card->report(Error(tr("The arguments cannot be read."), arguments.error().text()));
    history::Rerun rerun{.options = m_movedScript ? QByteArrayList() : history::normaliseOptions(m_run.options)};
    rerun.dropSpentOptions();
    const projects::RunRequest request{.projectFolder = m_project,
                                       .scriptPath = m_run.scriptPath,
                                       .scriptText = m_movedScript,
                                       .arguments = *arguments,
                                       .options = rerun.options,
                                       .stopsAtLintErrors = stopsAtErrors};
    if (takesTodaysCode())
        m_card->run(m_cluster->cluster(), request);
    else
        m_card->repeat(m_cluster->cluster(), m_origin, m_run.id, request);
}

void RunAgainDialog::accept()
{
    if (m_submit->isEnabled())
        start(true);
}

void RunAgainDialog::reject()
{
    // A submission cannot be withdrawn, and the user must see its outcome.
    if (!m_card->isSubmitting())
        DiffDialog::reject();
}

} // namespace outrigger::gui
