#pragma once

#include "core/replyscope.h"
#include "gui/context.h"
#include "gui/widgets/card.h"
#include "projects/rerunning.h"
#include "script/schedule.h"

namespace outrigger::gui {

/// Submits a script or starts a run, or asks when it would start, and shows what came of it.
class SubmitCard : public Card
{
    Q_OBJECT

public:
    explicit SubmitCard(Context& context);

    /// Offers "Submit anyway" if it stops at lint's errors. `remark` is shown once the job is submitted.
    Task<> submit(cluster::ClusterPtr cluster, cluster::Submission submission, QString remark);
    /// Before a project's first run, the user sees what will be sent.
    Task<> run(cluster::ClusterPtr cluster, projects::RunRequest request);
    Task<> runPipeline(cluster::ClusterPtr cluster, projects::RunRequest common, QList<projects::Step> steps);
    Task<> resumePipeline(cluster::ClusterPtr cluster, QString from, projects::Resumption how);
    Task<> estimate(cluster::ClusterPtr cluster, cluster::Submission submission);
    void report(const Error& error, Tone tone = Tone::Bad);
    /// Call this when the job has been edited. What the card said was about the job as it was, so it goes.
    void outdate();
    bool isSubmitting() const { return m_isSubmitting; }

signals:
    void submittingChanged();
    void submitAnywayWanted();
    void submitted(const outrigger::cluster::ClusterPtr& cluster, const outrigger::slurm::GroupId& id);
    void runStarted(const outrigger::cluster::ClusterPtr& cluster, const outrigger::projects::Run& run);
    void timeLimitWanted(outrigger::Seconds limit);

private:
    /// Offers a fix only if the submission has a script.
    void reportRefusal(const Error& error, const cluster::ClusterPtr& cluster, const cluster::Submission& submission);
    void reportFailure(const Error& error, const cluster::ClusterPtr& cluster, const cluster::Submission& submission);
    /// Shows the sending of the request's files, and lets the user stop that.
    void watchSending(const cluster::ClusterPtr& cluster, projects::RunRequest& request);
    /// Returns false if the user, who is shown the files before a project's first run, declines.
    Task<bool> mayStart(cluster::ClusterPtr cluster, projects::RunRequest request);
    void presentRuns(const Result<QList<projects::StartedRun>>& runs, const cluster::ClusterPtr& cluster,
                     const std::function<void()>& runAnyway);
    void offerStretches(const cluster::ClusterPtr& cluster, const projects::RunRequest& request);
    Task<> runInStretches(cluster::ClusterPtr cluster, projects::RunRequest request);
    Task<> compareClusters(cluster::ClusterPtr cluster, cluster::Submission submission);
    void setSubmitting(bool isSubmitting);
    void startOver();
    void presentEstimate(const slurm::StartEstimate& estimate, const script::Script& script,
                         const script::Target& target);

    Context& m_context;
    ReplyScope m_replies;
    bool m_isSubmitting = false;
};

} // namespace outrigger::gui
