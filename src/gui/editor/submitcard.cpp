#include "gui/editor/submitcard.h"

#include "core/tr.h"
#include "diagnosis/diagnose.h"
#include "editing/scriptchecker.h"
#include "gui/diagnosis/resubmitdialog.h"
#include "gui/experiments/stretchdialog.h"
#include "gui/experiments/wheredialog.h"
#include "gui/projects/sentfilesdialog.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/times.h"
#include "script/edits.h"
#include "services/clusterservices.h"

namespace outrigger::gui {

SubmitCard::SubmitCard(Context& context)
    : Card(Shape::Strip)
    , m_context(context)
{
    setObjectName("submitProblem");
}

void SubmitCard::startOver()
{
    m_replies.renew();
    clearButtons();
    hide();
}

void SubmitCard::outdate()
{
    if (!m_isSubmitting)
        startOver();
}

void SubmitCard::report(const Error& error, Tone tone)
{
    startOver();
    addDismissButton();
    present(error, tone);
}

void SubmitCard::reportRefusal(const Error& error, const cluster::ClusterPtr& cluster,
                               const cluster::Submission& submission)
{
    const std::optional<diagnosis::JobFinding> finding =
        error.kind == Error::Kind::Refused
            ? diagnosis::diagnoseRefusal(error.detail, m_context.servicesOf(cluster).diagnoses().rules())
            : std::nullopt;
    if (!finding) {
        report(error, error.kind == Error::Kind::TimedOut ? Tone::Warning : Tone::Bad);
        return;
    }
    startOver();
    if (finding->remedy.kind != diagnosis::Remedy::Kind::None && !submission.script.isEmpty()) {
        const QPushButton* review = addButton(tr("Review fix and resubmit"), "reviewFix", ButtonRole::Primary);
        connect(review, &QPushButton::clicked, this, [this, review, cluster, submission, cause = *finding] {
            ResubmitDialog::review(m_context, cluster, cause.title,
                                   diagnosis::proposeCorrection(cluster, submission, cause), this);
            // The dialog shows the job once the corrected script has been accepted.
            connect(&m_context, &Context::jobRequested, review, [this] { outdate(); });
        });
    }
    addDismissButton();
    present(Tone::Bad, finding->title, (finding->explanation + u' ' + finding->fix).trimmed(), error.detail);
}

void SubmitCard::setSubmitting(bool isSubmitting)
{
    m_isSubmitting = isSubmitting;
    emit submittingChanged();
}

Task<> SubmitCard::submit(cluster::ClusterPtr cluster, cluster::Submission submission, QString remark)
{
    startOver();
    setSubmitting(true);
    const Result<slurm::GroupId> id = co_await guard(this, cluster->submitter().submit(submission));
    setSubmitting(false);
    if (!id)
        co_return reportFailure(id.error(), cluster, submission);
    startOver();
    addDismissButton();
    present(Tone::Good, tr("Submitted to %1 as job %2").arg(cluster->name(), id->text()), remark);
    emit submitted(cluster, *id);
}

void SubmitCard::reportFailure(const Error& error, const cluster::ClusterPtr& cluster,
                               const cluster::Submission& submission)
{
    startOver();
    if (error.kind == Error::Kind::NeedsUser && submission.stopsAtLintErrors) {
        connect(addButton(tr("Submit anyway"), "submitAnyway"), &QPushButton::clicked, this,
                &SubmitCard::submitAnywayWanted);
        addDismissButton();
        const bool isTooLong =
            projects::Stretches::neededBy(script::withOverrides(submission.script, submission.options),
                                          editing::targetOf(cluster))
                .has_value();
        present(Tone::Bad, error.cause,
                isTooLong ? QString(error.advice + u' '
                                    + tr("From a project on this computer, it could continue in stretches."))
                          : error.advice);
    } else if (error.kind != Error::Kind::Cancelled) {
        reportRefusal(error, cluster, submission);
    }
}

void SubmitCard::watchSending(const cluster::ClusterPtr& cluster, projects::RunRequest& request)
{
    startOver();
    present(Tone::Info, {}, tr("Sending the project to %1…").arg(cluster->name()));
    std::stop_source stop;
    request.stop = stop.get_token();
    connect(addButton(tr("Cancel"), "cancelSending"), &QPushButton::clicked, this,
            [stop]() mutable { stop.request_stop(); });
    request.progress = [card = QPointer(this), name = cluster->name()](qint64 done, qint64 all) {
        if (card && done > 0)
            card->present(Tone::Info, {},
                          tr("Sending the project to %1…").arg(name) + u' '
                              + tr("%1 of %2").arg(formatSize(done), formatSize(all)));
    };
}

Task<bool> SubmitCard::mayStart(cluster::ClusterPtr cluster, projects::RunRequest request)
{
    setSubmitting(true);
    const Result<projects::Project> project =
        co_await guard(this, projects::loadProject(cluster->store(), request.projectFolder));
    // Whoever submits in spite of errors has just seen the files.
    if (!project || project->hasRun || !request.stopsAtLintErrors || !request.repeats.isEmpty())
        co_return true;
    const bool isAgreed =
        co_await guard(this, runDialog(new SentFilesDialog(m_context, request.projectFolder, cluster, true, window())));
    setSubmitting(isAgreed);
    co_return isAgreed;
}

Task<> SubmitCard::run(cluster::ClusterPtr cluster, projects::RunRequest request)
{
    if (!co_await mayStart(cluster, request))
        co_return;
    watchSending(cluster, request);
    const QList<projects::RunRequest> requests{request};
    const auto started = co_await guard(this, projects::startRuns(m_context.servicesOf(cluster).runs(), requests));
    presentRuns(started, cluster, [this, cluster, request]() mutable {
        request.stopsAtLintErrors = false;
        run(cluster, request);
    });
    if (!started && (started.error().kind == Error::Kind::NeedsUser || started.error().kind == Error::Kind::Refused))
        offerStretches(cluster, request);
}

Task<> SubmitCard::runPipeline(cluster::ClusterPtr cluster, projects::RunRequest common, QList<projects::Step> steps)
{
    if (!co_await mayStart(cluster, common))
        co_return;
    watchSending(cluster, common);
    const auto started =
        co_await guard(this, projects::startPipeline(m_context.servicesOf(cluster).runs(), common, steps));
    presentRuns(started, cluster, [this, cluster, common, steps]() mutable {
        common.stopsAtLintErrors = false;
        runPipeline(cluster, common, steps);
    });
}

Task<> SubmitCard::resumePipeline(cluster::ClusterPtr cluster, QString from, projects::Resumption how)
{
    startOver();
    setSubmitting(true);
    present(Tone::Info, {}, tr("Submitting…"));
    const auto started =
        co_await guard(this, projects::resumePipeline(m_context.servicesOf(cluster).runs(), from, how));
    presentRuns(started, cluster, [this, cluster, from, how]() mutable {
        how.stopsAtLintErrors = false;
        resumePipeline(cluster, from, how);
    });
}

void SubmitCard::offerStretches(const cluster::ClusterPtr& cluster, const projects::RunRequest& request)
{
    const script::Script script = script::withOverrides(request.scriptText.value_or(QByteArray()), request.options);
    if (request.stretches.more == 0 && projects::Stretches::neededBy(script, editing::targetOf(cluster)))
        connect(addButton(tr("Continue in stretches…"), "runInStretches", ButtonRole::Primary), &QPushButton::clicked,
                this, [this, cluster, request] { runInStretches(cluster, request); });
}

Task<> SubmitCard::runInStretches(cluster::ClusterPtr cluster, projects::RunRequest request)
{
    auto* dialog =
        new StretchDialog(cluster, {.script = request.scriptText.value_or(QByteArray()), .options = request.options},
                          {}, tr("Run on %1").arg(withoutMnemonic(cluster->name())), window());
    if (!co_await guard(this, runDialog(dialog)))
        co_return;
    request.stretches = dialog->stretches();
    co_await run(cluster, request);
}

void SubmitCard::presentRuns(const Result<QList<projects::StartedRun>>& runs, const cluster::ClusterPtr& cluster,
                             const std::function<void()>& runAnyway)
{
    constexpr qsizetype mostRemarks = 2;
    setSubmitting(false);
    if (!runs && runs.error().kind == Error::Kind::NeedsUser) {
        startOver();
        connect(addButton(tr("Submit anyway"), "submitAnyway"), &QPushButton::clicked, this, runAnyway);
        addDismissButton();
        return present(Tone::Bad, runs.error().cause, runs.error().advice);
    }
    if (!runs)
        return reportFailure(runs.error(), cluster, {});
    const projects::StartedRun* started = &runs->first();
    QStringList jobs;
    for (const projects::StartedRun& each : *runs) {
        for (const slurm::GroupId& job : each.jobs)
            jobs.append(job.text());
    }
    const projects::Run& run = started->run;
    QStringList sentences{(jobs.size() == 1
                               ? tr("Submitted to %1 as job %2").arg(cluster->name(), jobs.first())
                               : tr("Submitted to %1 as jobs %2 to %3").arg(cluster->name(), jobs.first(), jobs.last()))
                              + u'.',
                          started->costInWords()};
    if (started->environmentJob)
        sentences.append(tr("It waits for job %1, which builds the environment.").arg(started->environmentJob->text()));
    sentences +=
        started->warnings + run.remarks.mid(0, std::min(mostRemarks, run.remarks.size() - started->warnings.size()));
    if (run.remarks.size() - started->warnings.size() > mostRemarks)
        sentences.append(tr("The run's Overview lists all files that were not sent."));
    startOver();
    addDismissButton();
    present(started->warnings.isEmpty() ? Tone::Good : Tone::Warning, {}, sentences.join(u' '));
    m_context.projects().load();
    emit runStarted(cluster, run);
}

Task<> SubmitCard::estimate(cluster::ClusterPtr cluster, cluster::Submission submission)
{
    startOver();
    connect(addButton(tr("Cancel"), "cancelEstimate"), &QPushButton::clicked, this, &SubmitCard::startOver);
    present(Tone::Neutral, tr("Asking %1…").arg(cluster->name()),
            tr("This runs sbatch --test-only, which submits nothing."));
    const Result<slurm::StartEstimate> answer =
        co_await guard(m_replies.get(), cluster::estimateStart(cluster, submission));
    if (answer) {
        // If this fails, the estimate is still shown, but without a note on maintenance.
        std::ignore = co_await guard(m_replies.get(), cluster->facts().refreshMaintenance());
    }
    const Result<QByteArrayList> variables = co_await guard(m_replies.get(), cluster::readRequestVariables(cluster));
    if (answer && variables)
        presentEstimate(*answer, script::withOverrides(submission.script, submission.options, *variables),
                        editing::targetOf(cluster));
    else
        reportRefusal(answer ? variables.error() : answer.error(), cluster, submission);
    connect(addButton(tr("Compare start times"), "compareClusters"), &QPushButton::clicked, this,
            [this, cluster, submission] { compareClusters(cluster, submission); });
}

Task<> SubmitCard::compareClusters(cluster::ClusterPtr cluster, cluster::Submission submission)
{
    const QByteArray text = script::withCommandLine(submission.script, submission.options).value_or(submission.script);
    auto* dialog = new WhereDialog(m_context, {text, cluster}, tr("Open in the editor"), window());
    if (!co_await guard(this, runDialog(dialog)))
        co_return;
    const experiments::Placement chosen = dialog->chosen();
    emit m_context.editorRequested(chosen.cluster, {chosen.script,
                                                    submission.fileName,
                                                    chosen.cluster == cluster ? submission.workDir : QByteArray(),
                                                    {},
                                                    submission.arguments});
}

void SubmitCard::presentEstimate(const slurm::StartEstimate& estimate, const script::Script& script,
                                 const script::Target& target)
{
    startOver();
    const QDateTime now = QDateTime::currentDateTime();
    const Seconds wait(now.secsTo(estimate.start));
    const QString title = wait < 1min ? tr("It would start now")
                                      : tr("It would start about %1, in %2")
                                            .arg(formatMoment(estimate.start.toSecsSinceEpoch()), formatDuration(wait));
    QStringList sentences{script::costInWords(script::gpuHoursOf(script, target))};
    const std::optional<script::MaintenanceClash> clash = script::maintenanceClash(script, target, now);
    if (clash) {
        sentences.append(tr("Maintenance from %1 until %2 holds it back.")
                             .arg(formatMoment(clash->maintenance.start.toSecsSinceEpoch()),
                                  formatMoment(clash->maintenance.end.toSecsSinceEpoch())));
    } else {
        sentences.append(
            tr("Slurm expects it in the partition %1; other jobs can change its start.").arg(estimate.partition));
    }
    if (clash && clash->limitThatFits) {
        const Seconds limit = *clash->limitThatFits;
        sentences.append(tr("With a time limit of %1 it could run before that.").arg(formatDuration(limit)));
        connect(addButton(tr("Limit it to %1").arg(formatDuration(limit)), "shortenTime", ButtonRole::Primary),
                &QPushButton::clicked, this, [this, limit] { emit timeLimitWanted(limit); });
    }
    addDismissButton();
    present(clash ? Tone::Warning : Tone::Info, title, sentences.join(u' '));
}

} // namespace outrigger::gui
