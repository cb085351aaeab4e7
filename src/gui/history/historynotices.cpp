#include "gui/history/historynotices.h"

#include "gui/widgets/card.h"
#include "services/clusterservices.h"

namespace outrigger::gui {

HistoryNotices::HistoryNotices(Context& context, cluster::ClusterPtr cluster)
    : m_context(context)
    , m_cluster(std::move(cluster))
    , m_problem(new Card(Card::Shape::Strip, this))
    , m_suspects(new Card(Card::Shape::Strip, this))
{
    m_problem->setObjectName("historyProblem:" + m_cluster->name());
    m_suspects->setObjectName("suspects:" + m_cluster->name());
    auto* column = tightLayout<QVBoxLayout>(this, 6);
    column->setContentsMargins(paneMargin, 8, paneMargin, 0);
    column->addWidget(m_suspects);
    column->addWidget(m_problem);
    connect(m_problem->addButton(tr("Dismiss"), "dismiss"), &QPushButton::clicked, this, [this] {
        m_problem->hide();
        updateVisibility();
    });

    connect(&context.servicesOf(m_cluster).failures(), &diagnosis::FailureMonitor::suspectsChanged, this,
            &HistoryNotices::showSuspects);
    connect(&m_cluster->connection(), &cluster::Connection::stateChanged, this, [this] {
        if (m_isWanted && m_cluster->connection().isConnected())
            refresh(m_daysWanted, Asked::InBackground);
    });
    connect(&context.clusters(), &cluster::ClusterList::removed, this, [this](const cluster::ClusterPtr& removed) {
        if (removed == m_cluster)
            deleteLater();
    });
    hide();
}

void HistoryNotices::setWanted(bool isWanted)
{
    m_isWanted = isWanted;
    updateVisibility();
}

Task<> HistoryNotices::refresh(int days, Asked asked)
{
    constexpr std::chrono::minutes freshFor(5);
    m_daysWanted = days;
    const history::JobHistoryPtr jobHistory = m_context.servicesOf(m_cluster).history();
    const bool isFresh = days <= m_days && (!m_untilStale.hasExpired() || jobHistory->lacksAccounting());
    if ((isFresh && asked == Asked::InBackground) || std::exchange(m_isLoading, true))
        co_return;
    emit loadingChanged();
    const Result<> done = co_await guard(this, jobHistory->refresh(days));
    m_isLoading = false;
    if (done || jobHistory->lacksAccounting()) {
        m_days = days;
        m_untilStale.setRemainingTime(freshFor);
    }
    // A cluster without accounting is not an error, and the pane mentions it in one line.
    if (done || jobHistory->lacksAccounting()) {
        m_problem->hide();
    } else {
        m_problem->present(Tone::Warning, tr("%1: showing the jobs that Outrigger remembers").arg(m_cluster->name()),
                           done.error().cause + u' ' + done.error().advice, done.error().detail.section(u'\n', -2));
    }
    updateVisibility();
    emit loadingChanged();
    if (m_daysWanted > days)
        co_await refresh(m_daysWanted, Asked::InBackground);
}

void HistoryNotices::showSuspects()
{
    QStringList nodes;
    QStringList evidence;
    for (const auto& suspects : m_context.servicesOf(m_cluster).failures().suspects()) {
        nodes += suspects.failuresByNode.keys();
        evidence.append(suspects.describe());
    }
    nodes.removeDuplicates();
    const bool isOne = nodes.size() == 1;
    m_suspects->clearButtons();
    m_suspects->present(Tone::Warning,
                        (isOne ? tr("Jobs keep failing on a node of %1") : tr("Jobs keep failing on some nodes of %1"))
                            .arg(m_cluster->name()),
                        evidence.join(u'\n'));
    connect(m_suspects->addButton(isOne ? tr("Check this node") : tr("Check these nodes"), "checkNodes"),
            &QPushButton::clicked, this, [this, nodes] { emit m_context.checkNodesRequested(m_cluster, nodes); });
    connect(m_suspects->addButton(isOne ? tr("Avoid this node") : tr("Avoid these nodes"), "avoidNodes"),
            &QPushButton::clicked, this,
            [this, nodes, evidence] { emit m_context.avoidNodesRequested(m_cluster, nodes, evidence.join(u' ')); });
    connect(m_suspects->addButton(tr("Dismiss"), "dismiss"), &QPushButton::clicked, this, [this] {
        m_suspects->hide();
        updateVisibility();
    });
    m_suspects->setHidden(nodes.isEmpty());
    updateVisibility();
}

void HistoryNotices::updateVisibility()
{
    setVisible(m_isWanted && !(m_problem->isHidden() && m_suspects->isHidden()));
}

} // namespace outrigger::gui
