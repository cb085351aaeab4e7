#include "gui/jobs/clusternotices.h"

#include "core/text.h"
#include "gui/widgets/card.h"
#include "gui/widgets/times.h"

namespace outrigger::gui {

using cluster::Connection;

ClusterNotices::ClusterNotices(Context& context, cluster::ClusterPtr cluster)
    : m_context(context)
    , m_cluster(std::move(cluster))
    , m_connection(new Card(Card::Shape::Strip, this))
    , m_retry(m_connection->addButton({}, "retry", ButtonRole::Primary))
    , m_submission(new Card(Card::Shape::Strip, this))
    , m_privacy(new Card(Card::Shape::Strip, this))
{
    m_connection->setObjectName("notice:" + m_cluster->name());
    m_submission->setObjectName("unsettled:" + m_cluster->name());
    auto* column = tightLayout<QVBoxLayout>(this, 6);
    column->setContentsMargins(paneMargin, 8, paneMargin, 0);
    column->addWidget(m_connection);
    column->addWidget(m_submission);
    column->addWidget(m_privacy);

    connect(m_retry, &QPushButton::clicked, this, [this] {
        if (m_cluster->connection().isConnected())
            m_cluster->poller().follow({});
        else
            m_cluster->connection().logIn(Connection::Prompts::Allowed);
    });
    connect(m_connection->addButton(tr("Edit…"), "editCluster"), &QPushButton::clicked, this,
            [this] { emit m_context.editClusterRequested(m_cluster); });
    m_connection->addDismissButton();
    connect(m_connection->findChild<QPushButton*>("dismiss"), &QPushButton::clicked, this, [this] {
        m_dismissed = m_connection->text();
        updateVisibility();
    });

    connect(&m_cluster->connection(), &Connection::stateChanged, this, &ClusterNotices::showConnection);
    connect(&m_cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, &ClusterNotices::showConnection);
    connect(&m_cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, &ClusterNotices::showPrivacy);
    connect(&m_cluster->submitter(), &cluster::Submitter::unsettledChanged, this, &ClusterNotices::showSubmissions);
    connect(&context.clusters(), &cluster::ClusterList::removed, this, [this](const cluster::ClusterPtr& removed) {
        if (removed == m_cluster)
            deleteLater();
    });
    hide();
}

void ClusterNotices::showConnection()
{
    const Connection& connection = m_cluster->connection();
    const Connection::State state = connection.state();
    m_retry->setEnabled(state != Connection::State::Connecting);
    // The card stays during each connection attempt, so that it does not flicker.
    if (state == Connection::State::Connecting)
        return;

    std::optional<Error> problem = m_cluster->jobs().snapshot()->staleBecause;
    if (state == Connection::State::Offline
        || (problem && connection.isConnected() && problem->kind == Error::Kind::Disconnected))
        problem.reset();
    else if (!connection.isConnected())
        problem = connection.problem();

    if (problem) {
        m_connection->present(state == Connection::State::Failed ? Tone::Bad : Tone::Warning,
                              tr("%1: %2").arg(m_cluster->name(), problem->cause), problem->advice,
                              problem->detail.section(u'\n', -3));
        m_retry->setText(state == Connection::State::NeedsLogin ? tr("Log in") : tr("Try now"));
    } else {
        m_dismissed.clear();
    }
    m_connection->setVisible(problem && m_connection->text() != m_dismissed);
    updateVisibility();
}

void ClusterNotices::showSubmissions()
{
    m_submission->clearButtons();
    m_submission->hide();
    const QList<cluster::SubmissionRecord>& records = m_cluster->submitter().unsettled();
    if (!records.isEmpty()) {
        const cluster::SubmissionRecord record = records.first();
        const bool isUnknown = record.state == cluster::SubmissionRecord::State::Unknown;
        const QString title =
            isUnknown ? tr("Unknown whether %1 was submitted to %2 (%3)") : tr("%1 was not submitted to %2 (%3)");
        m_submission->present(Tone::Warning,
                              title.arg(displayText(record.submission.fileName), m_cluster->name(),
                                        formatMoment(record.changedAt / 1000)),
                              isUnknown
                                  ? tr("It will not be sent again. Look in the queue before you submit it yourself.")
                                  : tr("No job was created. Its script is kept until you dismiss this."));
        connect(m_submission->addButton(tr("Open in the editor"), "openUnsettled"), &QPushButton::clicked, this,
                [this, record] { emit m_context.editorRequested(m_cluster, record.submission); });
        connect(m_submission->addButton(tr("Dismiss"), "dismiss"), &QPushButton::clicked, this,
                [this, record] { m_cluster->submitter().dismiss(record.tag); });
    }
    updateVisibility();
}

void ClusterNotices::showPrivacy()
{
    const bool isPrivate = m_cluster->jobs().snapshot()->areOthersHidden;
    if (isPrivate)
        m_privacy->present(Tone::Neutral, tr("%1 hides other users' jobs").arg(m_cluster->name()),
                           tr("The GPUs pane still shows how busy it is."));
    m_privacy->setVisible(isPrivate);
    updateVisibility();
}

void ClusterNotices::updateVisibility()
{
    setVisible(!m_connection->isHidden() || !m_submission->isHidden() || !m_privacy->isHidden());
}

} // namespace outrigger::gui
