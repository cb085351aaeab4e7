#include "gui/terminal/newjobdialog.h"

#include "core/settingskeys.h"
#include "gui/clusters/costlabel.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/resourceform.h"
#include "services/clusterservices.h"

#include <QScrollArea>

namespace outrigger::gui {

NewJobDialog::NewJobDialog(Context& context, cluster::ClusterPtr cluster, QWidget* parent)
    : QDialog(parent)
    , m_context(context)
    , m_cluster(std::move(cluster))
    , m_form(new ResourceForm)
    , m_notice(new Card)
    , m_cost(new CostLabel(script::Launcher::Salloc))
{
    setObjectName("newJobDialog");
    setWindowTitle(tr("Interactive job on %1").arg(m_cluster->name()));
    resize(520, 460);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_form);
    m_notice->setObjectName("newJobNotice");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(scroller, 1);
    layout->addWidget(m_notice);
    layout->addWidget(paragraph(tr("The job ends when you close its terminal or the connection drops.")));
    m_cost->setAlignment(Qt::AlignRight);
    layout->addWidget(m_cost);
    m_start = addDialogButtons(this, tr("Start"));

    const QByteArray fresh = terminal::interactiveJobScript(m_cluster->profile());
    m_form->setTarget(target());
    m_form->setScript(
        script::Script(context.settings().value(setting::interactiveRequest(m_cluster->id()), fresh).toByteArray()));
    connect(m_form, &ResourceForm::edited, this, &NewJobDialog::showFindings);
    showFindings();
    loadChoices();
}

script::Target NewJobDialog::target() const
{
    return {m_cluster->profile(), m_cluster->facts().current()};
}

Task<> NewJobDialog::loadChoices()
{
    std::ignore = co_await guard(this, m_cluster->facts().load());
    m_form->setTarget(target());
    showFindings();
    cluster::EnvironmentList& environments = m_context.servicesOf(m_cluster).environments();
    m_form->setEnvironments(environments.current());
    co_await guard(this, environments.renew());
    m_form->setEnvironments(environments.current());
}

void NewJobDialog::showFindings()
{
    m_cost->setJob(m_cluster, {m_form->script().text()});
    QStringList lines;
    for (const script::LintFinding& finding : script::lint(m_form->script(), target())) {
        if (finding.severity != script::Severity::Hint)
            lines.append(finding.message);
    }
    const QString avoided = m_cluster->avoided().preview({m_form->script().text()}).text();
    if (!lines.isEmpty())
        m_notice->present(Tone::Warning, lines.takeFirst(), (lines.mid(0, 2) << avoided).join(u'\n').trimmed());
    else if (!avoided.isEmpty())
        m_notice->present(Tone::Info, tr("Avoided nodes"), avoided);
    else
        m_notice->hide();
}

Task<Result<terminal::Launch>> NewJobDialog::plan(script::Script request)
{
    const cluster::Submission submission{request.text()};
    const Result<cluster::Preparation> prepared =
        co_await guard(this, cluster::prepare(m_cluster, submission, script::Launcher::Salloc));
    if (!prepared)
        co_return prepared.error();
    co_return terminal::newJob(request, prepared->sent.options,
                               m_cluster->connection().facts().slurmVersion.valueOr({}));
}

Task<> NewJobDialog::planAndAccept()
{
    m_form->finishTyping();
    m_form->renewSoftware();
    const script::Script request = m_form->script();
    m_start->setEnabled(false);
    const Result<terminal::Launch> launch = co_await guard(this, plan(request));
    m_start->setEnabled(true);
    if (!launch && launch.error().kind == Error::Kind::Cancelled)
        co_return;
    if (!launch) {
        m_notice->present(launch.error());
        co_return;
    }
    m_launch = *launch;
    m_context.settings().setValue(setting::interactiveRequest(m_cluster->id()), request.text());
    QDialog::accept();
}

} // namespace outrigger::gui
