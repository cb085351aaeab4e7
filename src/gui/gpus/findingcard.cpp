#include "gui/gpus/findingcard.h"

#include "core/text.h"
#include "gui/gpus/cells.h"
#include "script/miopen.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace outrigger::gui {

FindingCard::FindingCard(Context& context, cluster::ClusterPtr cluster, const health::NodeFinding& finding)
    : m_context(context)
    , m_cluster(std::move(cluster))
    , m_lines(finding.scriptLines)
{
    using enum health::NodeFinding::Remedy;
    setObjectName("finding");
    const bool isOwn = finding.subject == health::subjects::environment;
    // A zero-width space after each slash lets a long path wrap.
    const QString evidence = QString(finding.evidence).replace(u'/', QStringLiteral("/\u200b"));
    present(isOwn ? Tone::Warning : toneOf(finding.outcome), finding.title, evidence + u'\n' + finding.text);
    if (finding.remedy == ChangeScript) {
        QPushButton* fix = addButton(tr("Fix a script…"), "fixScript", ButtonRole::Primary);
        auto* menu = new QMenu(fix);
        fix->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerScripts(menu); });
        QPushButton* copy = addButton(tr("Copy the fix"), "copyFix");
        const QString lines = QString::fromUtf8(m_lines.join('\n')) + u'\n';
        copy->setToolTip(plainToolTip(lines.trimmed()));
        connect(copy, &QPushButton::clicked, this, [lines] { QApplication::clipboard()->setText(lines); });
    } else if (finding.remedy != AvoidNode) {
        const bool soaks = finding.remedy == Soak;
        connect(addButton(soaks ? tr("Run a stress test…") : tr("Check again…"), "checkAgain"), &QPushButton::clicked,
                this, [this, soaks] { emit checkWanted(soaks ? health::Level::Soak : health::Level::Quick); });
    }
}

void FindingCard::offerScripts(QMenu* menu)
{
    constexpr int mostScripts = 10;
    menu->clear();
    QSet<QByteArray> names;
    const cluster::SnapshotPtr snapshot = m_cluster->jobs().snapshot();
    for (auto group = snapshot->mine.crbegin(); group != snapshot->mine.crend() && names.size() < mostScripts;
         ++group) {
        const slurm::Job& job = group->first();
        if (!job.isBatch || job.isGpuCheck() || names.contains(job.name))
            continue;
        names.insert(job.name);
        menu->addAction(withoutMnemonic(tr("%1 (job %2)").arg(displayText(job.name).left(60), group->id.text())), this,
                        [this, job] { openFixedScript(job); });
    }
    menu->addSeparator();
    menu->addAction(tr("A new script"), this, [this] {
        const cluster::Submission blank{"#!/bin/bash\n\n" + m_lines.join('\n') + "\n\n"};
        emit m_context.editorRequested(m_cluster, blank);
    });
}

Task<> FindingCard::openFixedScript(slurm::Job job)
{
    const auto known = co_await guard(this, m_cluster->submitter().ledger().find(job.identity()));
    cluster::Submission submission{{}, job.name, job.workDir};
    if (known && *known) {
        submission = **known;
    } else {
        const Result<QByteArray> text = co_await guard(this, m_cluster->jobs().script(job.identity()));
        if (!text) {
            emit m_context.problemReported(text.error());
            co_return;
        }
        submission.script = *text;
    }
    const QByteArray fixed = script::withRemedyLines(submission.script, job.nodes.value_or(1), m_lines);
    if (std::exchange(submission.script, fixed) == fixed && !fixed.contains(m_lines.last()))
        emit m_context.problemReported(Error(tr("This is no shell script, so the fix could not be added."),
                                             tr("Copy the fix, and set the same variables your own way.")));
    emit m_context.editorRequested(m_cluster, submission);
}

} // namespace outrigger::gui
