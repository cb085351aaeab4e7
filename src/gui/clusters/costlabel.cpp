#include "gui/clusters/costlabel.h"

#include "core/text.h"
#include "editing/scriptchecker.h"
#include "script/limits.h"

namespace outrigger::gui {

CostLabel::CostLabel(script::Launcher launcher)
    : m_launcher(launcher)
{
    setObjectName("cost");
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, [this] { recount(); });
}

CostLabel::CostLabel(QWidget* parent)
    : CostLabel()
{
    setParent(parent);
}

void CostLabel::setJob(const cluster::ClusterPtr& cluster, const cluster::Submission& job)
{
    if (cluster != m_cluster.lock()) {
        m_cluster = cluster;
        m_hasAskedForAllowance = false;
        m_variables.reset();
        disconnect(m_onFacts);
        disconnect(m_onLogin);
        if (cluster) {
            m_onFacts = connect(&cluster->facts(), &cluster::FactsKeeper::changed, this, &CostLabel::outdate);
            m_onLogin = connect(&cluster->connection(), &cluster::Connection::stateChanged, this, [this] {
                m_variables.reset();
                outdate();
            });
        }
    }
    m_job = job;
    outdate();
}

void CostLabel::showEvent(QShowEvent* event)
{
    ElidedLabel::showEvent(event);
    m_hasAskedForAllowance = false;
    outdate();
}

void CostLabel::outdate()
{
    m_replies.renew();
    m_pause.start(100ms);
}

Task<> CostLabel::recount()
{
    if (!isVisible())
        co_return;
    const cluster::ClusterPtr cluster = m_cluster.lock();
    if (cluster && cluster->connection().isConnected() && !m_variables) {
        const Result<QByteArrayList> variables =
            co_await guard(m_replies.get(), cluster::readRequestVariables(cluster));
        if (variables)
            m_variables = *variables;
        if (!cluster->facts().current() && !cluster->facts().isLoading() && !cluster->facts().problem())
            cluster->facts().load();
    }
    // The site's own command knows better than Slurm's limits, and History shows its answer.
    const bool showsAllowance = cluster && cluster->facts().current() && cluster->profile().allocationCommand.isEmpty();
    if (showsAllowance && cluster->connection().isConnected() && !std::exchange(m_hasAskedForAllowance, true))
        cluster->facts().loadAllowances();
    const auto count = [job = m_job, variables = m_variables.value_or(QByteArrayList()), launcher = m_launcher,
                        target = editing::targetOf(cluster),
                        all = showsAllowance ? cluster->facts().allowances() : QList<slurm::Allowance>()] {
        const script::Script request = script::withOverrides(job.script, job.options, variables, launcher);
        Result<script::GpuHours> cost = script::gpuHoursOf(request, target);
        if (cost)
            cost->hours *= job.repeats;
        return std::pair(cost,
                         all.isEmpty() ? all : script::allowancesFor(script::Request::of(request), *target.facts, all));
    };
    const auto counted = co_await guard(m_replies.get(), inBackground(count));
    QString text = script::costInBrief(counted.first);
    QStringList sentences{script::costInWords(counted.first)};
    if (!counted.second.isEmpty())
        text += u" · "_s + tr("%1 left").arg(counted.second.first().amountInWords(counted.second.first().hoursLeft()));
    for (const slurm::Allowance& allowance : counted.second)
        sentences.append(allowance.inWords(QDate::currentDate()));
    setText(text);
    setToolTip(plainToolTip(sentences.join(u'\n')));
}

} // namespace outrigger::gui
