#include "gui/gpus/avoidancenotice.h"

#include "core/hostlist.h"
#include "core/text.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/times.h"

namespace outrigger::gui {
namespace {

using Update = cluster::AvoidedNodes::Update;

QString fitForNotice(const QString& text)
{
    constexpr qsizetype longest = 400;
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace

AvoidanceNotice::AvoidanceNotice(Context& context)
    : Card(Shape::Strip)
    , m_context(context)
{
    setObjectName("avoidanceNotice");
    connect(&context, &Context::avoidNodesRequested, this, &AvoidanceNotice::avoid);
    context.forEachCluster(this, [this](const cluster::ClusterPtr& cluster) { watch(cluster); });
}

void AvoidanceNotice::watch(const cluster::ClusterPtr& cluster)
{
    connect(&cluster->avoided(), &cluster::AvoidedNodes::changed, this, [this, id = cluster->id()] {
        if (const cluster::ClusterPtr listed = m_context.clusters().byId(id))
            announceAdded(listed);
    });
    connect(&cluster->submitter(), &cluster::Submitter::avoidanceApplied, this,
            [this](const slurm::GroupId& job, const cluster::Avoidance& avoidance) {
                // The user has just agreed to use the avoided node, and a notice would cover the job's own warning.
                if (!avoidance.requested.isEmpty())
                    return;
                // A question that is still open matters more than this news.
                if (const auto* question = findChild<QPushButton*>("updateWaiting"); question && question->isVisible())
                    return;
                say(avoidance.hasWarning() ? Tone::Warning : Tone::Info, tr("Job %1").arg(job.text()),
                    avoidance.text());
                addDismissButton();
                // The notice hides itself, since it covers a corner of the pane and needs no decision.
                hideAfter(8s);
            });
    cluster->submitter().setAsker([self = QPointer(this)](const QString& problem) {
        return confirm(self ? self->window() : nullptr, {tr("Let this job use the avoided nodes?"),
                                                         fitForNotice(problem), tr("Use them"), tr("Do not submit")});
    });
}

void AvoidanceNotice::say(Tone tone, const QString& title, const QString& text)
{
    m_replies.renew();
    clearButtons();
    present(tone, fitForNotice(title), fitForNotice(text));
    if (tone == Tone::Info)
        hideAfter(20s);
}

Task<> AvoidanceNotice::avoid(cluster::ClusterPtr cluster, QStringList nodes, QString reason)
{
    // Adding a node again would replace the expiry that the user chose.
    const QStringList names = cluster->avoided().names();
    const QSet<QString> avoided(names.begin(), names.end());
    QStringList added = nodes;
    if (added.removeIf([&](const QString& node) { return avoided.contains(node); }) == nodes.size()) {
        say(Tone::Info, tr("Your jobs already stay off %1.").arg(compressHostList(nodes)));
        addDismissButton();
        co_return;
    }
    const Result<> saved = co_await guard(this, cluster->avoided().add(added, reason));
    if (!saved)
        emit m_context.problemReported(saved.error());
}

Task<> AvoidanceNotice::announceAdded(cluster::ClusterPtr cluster)
{
    const QSet<QString> before = std::exchange(m_announced[cluster->id()], {});
    QStringList added;
    std::optional<qint64> expiry;
    QString fault;
    for (const cluster::AvoidedNodes::Entry& entry : cluster->avoided().entries()) {
        m_announced[cluster->id()].insert(entry.node);
        if (entry.addedAt >= m_openedAt && !before.contains(entry.node)) {
            added.append(entry.node);
            expiry = entry.expiresAt;
            fault = entry.fault;
        }
    }
    if (added.isEmpty()) {
        m_replies.renew();
        hide();
        co_return;
    }
    const QString title = expiry
                              ? tr("New jobs stay off %1 until %2.").arg(compressHostList(added), formatMoment(*expiry))
                              : tr("New jobs stay off %1.").arg(compressHostList(added));
    say(Tone::Info, title, added.size() == 1 ? fault : QString());
    addDismissButton();
    const Result<QList<Update>> updates = co_await guard(m_replies.get(), cluster->avoided().updatesForWaitingJobs());
    if (updates && updates->isEmpty())
        co_return;

    QStringList text{updates ? QString() : tr("Your waiting jobs could not be read. %1").arg(updates.error().cause)};
    QByteArrayList commands;
    QStringList stranded;
    for (const Update& update : updates.valueOr({})) {
        if (update.leavesTooFew)
            stranded.append(update.job);
        else
            commands.append(update.command().join(' '));
    }
    if (!commands.isEmpty())
        text << (commands.size() == 1 ? tr("1 waiting job could still start there.")
                                      : tr("%n waiting jobs could still start there.", nullptr, int(commands.size())));
    if (!stranded.isEmpty())
        text << tr("Waiting, and with too few other nodes to move to: %1.").arg(stranded.join(", "));
    say(Tone::Warning, title, text.join(u' ').trimmed());
    if (!commands.isEmpty()) {
        QPushButton* update = addButton(tr("Update waiting jobs"), "updateWaiting", ButtonRole::Primary);
        update->setToolTip(plainToolTip(QString::fromUtf8(commands.mid(0, 10).join('\n'))));
        connect(update, &QPushButton::clicked, this, [this, cluster, updates] { updateJobs(cluster, *updates); });
    }
    addDismissButton();
}

Task<> AvoidanceNotice::updateJobs(cluster::ClusterPtr cluster, QList<Update> updates)
{
    say(Tone::Neutral, tr("Updating your waiting jobs…"));
    const Result<> applied = co_await guard(this, cluster->avoided().apply(updates));
    const auto count = int(std::ranges::count(updates, false, &Update::leavesTooFew));
    if (!applied)
        say(Tone::Bad, applied.error().cause, applied.error().advice + u'\n' + applied.error().detail);
    else
        say(Tone::Info, count == 1 ? tr("1 waiting job now stays off the avoided nodes.")
                                   : tr("%n waiting jobs now stay off the avoided nodes.", nullptr, count));
    addDismissButton();
}

} // namespace outrigger::gui
