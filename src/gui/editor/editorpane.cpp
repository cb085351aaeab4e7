#include "gui/editor/editorpane.h"

#include "core/shellwords.h"
#include "gui/widgets/card.h"
#include "gui/widgets/clusterchoice.h"
#include "gui/widgets/scripttext.h"

#include <QLineEdit>

namespace outrigger::gui {

EditorPane::EditorPane(Context& context)
    : Pane(context, tr("Editor"), "editor")
    , m_cluster(new ClusterChoice(context))
    , m_folder(new QLineEdit)
    , m_arguments(new QLineEdit)
    , m_submit(button(tr("Submit"), "submit", ButtonRole::Primary))
    , m_script(new ScriptText)
    , m_problem(new Card)
{
    m_folder->setObjectName("workDir");
    m_folder->setPlaceholderText(tr("Working folder (your home)"));
    m_folder->setAccessibleName(tr("Working folder"));
    m_arguments->setObjectName("arguments");
    m_arguments->setPlaceholderText(tr("Script arguments"));
    m_arguments->setAccessibleName(tr("Script arguments"));
    m_submit->setShortcut(Qt::CTRL | Qt::Key_Return);
    header()->addWidget(m_cluster);
    header()->addWidget(m_folder, 1);
    header()->addWidget(m_arguments, 1);
    header()->addWidget(m_submit);

    m_script->setObjectName("script");
    m_script->setPlainText("#!/bin/bash\n#SBATCH --job-name=hello\n#SBATCH --time=00:05:00\n\nhostname\n");
    m_problem->setObjectName("submitProblem");
    m_problem->setFixedWidth(320);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(paneMargin, paneMargin, paneMargin, paneMargin);
    row->setSpacing(12);
    row->addWidget(m_script, 1);
    row->addWidget(m_problem, 0, Qt::AlignTop);
    body()->addLayout(row, 1);

    connect(m_submit, &QPushButton::clicked, this, [this] { submit(); });
    connect(&context, &Context::editorRequested, this, &EditorPane::open);
}

void EditorPane::open(const cluster::ClusterPtr& cluster, const cluster::Submission& submission)
{
    if (cluster)
        m_cluster->setCluster(cluster);
    if (!submission.script.isEmpty()) {
        m_script->selectAll();
        m_script->insertPlainText(QString::fromUtf8(submission.script));
        m_folder->setText(QString::fromUtf8(submission.workDir));
        m_arguments->setText(QString::fromUtf8(shellJoin(submission.arguments)));
    }
    emit raiseRequested();
    m_script->setFocus();
}

Task<> EditorPane::submit()
{
    const cluster::ClusterPtr cluster = m_cluster->cluster();
    if (!cluster) {
        emit context().addClusterRequested();
        co_return;
    }
    const Result<QByteArrayList> arguments = shellSplit(m_arguments->text().toUtf8());
    if (!arguments) {
        m_problem->present(arguments.error());
        co_return;
    }
    cluster::Submission submission;
    submission.script = m_script->toPlainText().toUtf8();
    submission.workDir = m_folder->text().toUtf8();
    submission.arguments = *arguments;

    m_problem->hide();
    m_submit->setEnabled(false);
    const Result<qint64> id = co_await guard(this, cluster->submitter().submit(submission));
    m_submit->setEnabled(true);
    if (id)
        emit context().jobRequested(cluster, QString::number(*id));
    else
        m_problem->present(id.error(), id.error().kind == Error::Kind::TimedOut ? Tone::Warning : Tone::Bad);
}

} // namespace outrigger::gui
