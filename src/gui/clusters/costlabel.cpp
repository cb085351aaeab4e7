#include "gui/clusters/costlabel.h"

#include "core/text.h"
#include "editing/scriptchecker.h"

namespace outrigger::gui {

CostLabel::CostLabel(script::Launcher launcher)
    : m_launcher(launcher)
{
    setObjectName("cost");
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, [this] { recount(); });
}

void CostLabel::setJob(const cluster::ClusterPtr& cluster, const cluster::Submission& job)
{
    if (cluster != m_cluster.lock()) {
        m_cluster = cluster;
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
    const auto count = [job = m_job, variables = m_variables.value_or(QByteArrayList()), launcher = m_launcher,
                        target = editing::targetOf(cluster)] {
        return script::gpuHoursOf(script::withOverrides(job.script, job.options, variables, launcher), target);
    };
    const Result<script::GpuHours> cost = co_await guard(m_replies.get(), inBackground(count));
    setText(script::costInBrief(cost));
    setToolTip(plainToolTip(script::costInWords(cost)));
}

} // namespace outrigger::gui
