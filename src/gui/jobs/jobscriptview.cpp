#include "gui/jobs/jobscriptview.h"

#include "gui/widgets/emptystate.h"
#include "gui/widgets/scripttext.h"

namespace outrigger::gui {

JobScriptView::JobScriptView(QWidget* parent)
    : QStackedWidget(parent)
    , m_absence(new EmptyState)
    , m_text(new ScriptText)
{
    m_text->setObjectName("jobScript");
    m_text->setReadOnly(true);
    addWidget(m_absence);
    addWidget(m_text);
}

void JobScriptView::setJob(const cluster::ClusterPtr& cluster, const slurm::Identity& job)
{
    if (cluster == m_cluster && job == m_job)
        return;
    m_cluster = cluster;
    m_job = job;
    m_isRequested = false;
    m_replies.renew();
    if (isVisible())
        load();
}

void JobScriptView::showEvent(QShowEvent*)
{
    if (!m_isRequested)
        load();
}

Task<> JobScriptView::load()
{
    m_text->clear();
    if (!m_cluster)
        co_return;
    m_isRequested = true;
    m_absence->present({}, tr("Fetching the script…"));
    setCurrentWidget(m_absence);

    const Result<QByteArray> script = co_await guard(m_replies.get(), m_cluster->jobs().script(m_job));
    if (script) {
        m_text->setPlainText(QString::fromUtf8(*script));
        setCurrentWidget(m_text);
    } else if (script.error().kind == Error::Kind::NotFound) {
        m_absence->present(script.error().cause, script.error().advice);
    } else {
        m_absence->present(script.error().cause, script.error().advice, tr("Try again"), [this] { load(); });
    }
}

} // namespace outrigger::gui
