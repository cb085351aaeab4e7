#include "gui/gpus/checkprogresscard.h"

#include "core/hostlist.h"
#include "health/nodefindings.h"

#include <QPainter>

namespace outrigger::gui {

CheckProgressCard::CheckProgressCard(Context& context, services::ClusterServices* source)
    : Card(Shape::Strip)
    , m_context(context)
    , m_source(source)
{
    setObjectName("checks:" + source->cluster()->name());
    connect(&source->checks(), &health::CheckRunner::changed, this, &CheckProgressCard::showProgress);
    connect(&source->checks(), &health::CheckRunner::finished, this, &CheckProgressCard::showOutcome);
    connect(source, &QObject::destroyed, this, &QObject::deleteLater);
}

void CheckProgressCard::showProgress()
{
    const health::CheckRunner::Progress& progress = m_source->checks().progress();
    const bool wasShowing = std::exchange(m_showsProgress, progress.isRunning());
    if (!progress.isRunning())
        return;
    if (!wasShowing) {
        clearButtons();
        connect(addButton(tr("Cancel the checks"), "cancelChecks"), &QPushButton::clicked, this,
                &CheckProgressCard::cancel);
    }
    const QString usual =
        progress.finished + progress.queued < progress.total
            ? tr("%1 in the queue. If you close Outrigger, the rest are submitted when you open it again.")
            : tr("%1 in the queue. You may close Outrigger meanwhile.");
    present(progress.holdUp.isEmpty() ? Tone::Info : Tone::Warning,
            tr("Checking %1: %2 of %3 done")
                .arg(m_source->cluster()->name(), QString::number(progress.finished), QString::number(progress.total)),
            progress.holdUp.isEmpty() ? usual.arg(progress.queued) : progress.holdUp);
}

Task<> CheckProgressCard::showOutcome(QString series)
{
    const auto checks =
        co_await guard(this, m_source->checks().ledger().ofSeries(series, health::CheckLedger::Depth::Brief));
    if (!m_source || !checks)
        co_return;
    QMap<health::Verdict, QStringList> byVerdict;
    QStringList cancelled;
    QStringList stillFaulty;
    const health::KnownFaults faults = m_source->faults().known();
    QString problem;
    bool isEmulated = false;
    for (const health::NodeCheck& check : *checks) {
        if (check.state != health::NodeCheck::State::Done)
            cancelled.append(check.job.node);
        else if (check.report.verdict == health::Verdict::NoFaultFound && !faults.standingOn(check.job.node).isEmpty())
            stillFaulty.append(check.job.node);
        else
            byVerdict[check.report.verdict].append(check.job.node);
        problem = check.problem.isEmpty() ? problem : check.problem;
        isEmulated |= m_source->checks().health().value(check.job.node).isEmulated();
    }
    const auto inBrief = [](const QStringList& nodes) {
        const QString list = compressHostList(nodes);
        return list.size() <= 50 ? list : tr("%n nodes", nullptr, int(nodes.size()));
    };
    QStringList parts;
    for (const auto& [verdict, nodes] : byVerdict.asKeyValueRange())
        parts.prepend(tr("%1: %2.").arg(health::verdictInWords(verdict), inBrief(nodes)));
    if (!stillFaulty.isEmpty())
        parts.prepend(
            tr("Still marked faulty, since that GPU was not tested this time: %1.").arg(inBrief(stillFaulty)));
    if (!cancelled.isEmpty())
        parts << tr("Not checked: %1.").arg(inBrief(cancelled));
    const QString title =
        (isEmulated ? tr("The check of %1 has ended (emulated GPUs)") : tr("The check of %1 has ended"))
            .arg(m_source->cluster()->name());
    if (cancelled.isEmpty())
        m_context.notifyAboutJob(title, parts.join(u'\n'));
    if (m_showsProgress)
        co_return;

    const QStringList bad =
        byVerdict.value(health::Verdict::Fault) + byVerdict.value(health::Verdict::Suspect) + stillFaulty;
    const bool isClean =
        byVerdict.keys() == QList{health::Verdict::NoFaultFound} && cancelled.isEmpty() && bad.isEmpty();
    clearButtons();
    present(isClean         ? Tone::Good
            : bad.isEmpty() ? Tone::Neutral
                            : Tone::Bad,
            title, (parts.join(u' ') + u'\n' + problem.section(u'\n', 0, 2)).trimmed());
    if (!bad.isEmpty())
        connect(addButton(tr("Show"), "showFindings"), &QPushButton::clicked, this,
                [this, bad] { emit nodesWanted({bad.first()}); });
    // Nodes with a faulty GPU are already avoided.
    const QStringList avoided = m_source->cluster()->avoided().names();
    QStringList open = bad;
    open.removeIf([&](const QString& node) { return avoided.contains(node); });
    if (!open.isEmpty()) {
        const QString text = tr("Avoid %1").arg(inBrief(open));
        connect(addButton(text, "avoidFound", ButtonRole::Primary), &QPushButton::clicked, this, [this, open] {
            emit m_context.avoidNodesRequested(m_source->cluster(), open, tr("Failed a GPU check"));
            hide();
        });
    }
    addDismissButton();
}

Task<> CheckProgressCard::cancel()
{
    setEnabled(false);
    const Result<> cancelled = co_await guard(this, m_source->checks().cancel());
    setEnabled(true);
    if (!cancelled)
        emit m_context.problemReported(
            Error(tr("No more jobs will be sent, but those in the queue could not be cancelled."),
                  tr("Cancel again once the cluster answers."), cancelled.error().cause));
}

void CheckProgressCard::paintEvent(QPaintEvent* event)
{
    Card::paintEvent(event);
    if (!m_showsProgress || !m_source)
        return;
    const health::CheckRunner::Progress& progress = m_source->checks().progress();
    QPainter painter(this);
    painter.fillRect(8, height() - 4, (width() - 16) * progress.finished / std::max(progress.total, 1), 3,
                     colours()[Tone::Info].solid);
}

} // namespace outrigger::gui
