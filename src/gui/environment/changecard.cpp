#include "gui/environment/changecard.h"

#include "gui/widgets/dialogs.h"
#include "gui/widgets/times.h"

namespace outrigger::gui {

using environment::ChangeRecord;

ChangeCard::ChangeCard(environment::EnvironmentState& state, QByteArray id)
    : Card(Shape::Strip)
    , m_state(state)
    , m_record{std::move(id)}
    , m_cancel(addButton(tr("Cancel"), "cancelChange"))
    , m_finish(addButton(tr("Delete the original…"), "finishChange"))
    , m_undo(addButton(tr("Undo…"), "undoChange"))
    , m_forget(addButton(tr("Forget"), "forgetChange"))
{
    setObjectName("chore");
    connect(m_cancel, &QPushButton::clicked, this,
            [this] { request(environment::cancelChange(m_state.cluster(), m_record)); });
    connect(m_finish, &QPushButton::clicked, this, [this] { proceed(ChangeRecord::Phase::Finish); });
    connect(m_undo, &QPushButton::clicked, this, [this] { proceed(ChangeRecord::Phase::Undo); });
    connect(m_forget, &QPushButton::clicked, this, &ChangeCard::forget);
    connect(&state, &environment::EnvironmentState::changesChanged, this, &ChangeCard::refresh);
    // The refresh is queued, since the card must be in its layout before it is shown.
    QMetaObject::invokeMethod(this, &ChangeCard::refresh, Qt::QueuedConnection);
}

void ChangeCard::setCured(std::optional<bool> isFixed)
{
    m_isCured = isFixed;
    refresh();
}

void ChangeCard::refresh()
{
    if (!m_state.changes())
        return;
    const Result<QList<ChangeRecord>>& records = *m_state.changes();
    if (!records) {
        if (isVisible() && m_record.isBusy())
            present(Tone::Neutral, m_record.change.title, tr("Its state is unknown: %1").arg(records.error().cause));
        return;
    }
    const auto found = std::ranges::find(*records, m_record.id, &ChangeRecord::id);
    if (found == records->end())
        return hide();
    m_record = *found;
    const auto [tone, text] = status();
    const bool hasSucceeded = m_record.stage == ChangeRecord::Stage::Succeeded;
    present(m_problem ? Tone::Bad : tone, m_record.change.title, m_problem ? m_problem->text() : text,
            hasSucceeded ? QString() : m_record.log.section(u'\n', m_record.isBusy() ? -2 : 0));
    m_cancel->setVisible(m_record.isBusy() && m_record.phase == ChangeRecord::Phase::Apply);
    m_finish->setVisible(m_record.canFinish());
    m_undo->setVisible(m_record.canUndo());
    m_forget->setVisible(!m_record.isBusy());
}

std::pair<Tone, QString> ChangeCard::status() const
{
    using enum ChangeRecord::Stage;
    const bool isUndoing = m_record.phase == ChangeRecord::Phase::Undo;
    switch (m_record.stage) {
    case Waiting:
        return {Tone::Info, m_record.job.isEmpty() ? tr("Starting…") : tr("Waiting, as job %1").arg(m_record.job)};
    case Running: {
        QStringList parts{m_record.job.isEmpty() ? tr("Running on the login node")
                                                 : tr("Running, as job %1").arg(m_record.job)};
        if (m_record.written)
            parts << tr("%1 written").arg(formatSize(*m_record.written));
        return {Tone::Info, isUndoing ? tr("Undoing…") : parts.join(" · ")};
    }
    case Failed:
        return {Tone::Bad, isUndoing ? tr("Undoing it failed.") : tr("It failed.")};
    case Cancelled:
        return {Tone::Neutral, tr("Cancelled. Undo removes what it had done so far.")};
    case RolledBack:
        return {Tone::Bad, tr("Not fixed. It failed or did harm, so everything was put back as it was.")};
    case Stopped:
        return {Tone::Warning, isUndoing ? tr("It was not undone, so that nothing is lost.")
                                         : tr("The original was not deleted, so that nothing is lost.")};
    case BrokenOff:
        return {Tone::Warning, tr("It has given no sign of life for minutes, so it was probably killed.")};
    case Succeeded:
        break;
    }
    if (isUndoing)
        return {Tone::Neutral, tr("Undone.")};
    if (m_isCured == false)
        return {Tone::Warning, tr("It ran, but a new examination still finds a problem.")};
    const QString done = m_isCured ? tr("Fixed. A new examination no longer finds the problem.")
                                   : tr("Done. Started %1.").arg(formatMoment(m_record.startedAt));
    return {Tone::Good, m_record.canFinish() ? tr("%1 Still kept: %2").arg(done, m_record.change.finishing) : done};
}

Task<> ChangeCard::proceed(ChangeRecord::Phase phase)
{
    const environment::EnvironmentChange change = m_record.change;
    Question question{tr("Undo “%1”?").arg(change.title), change.undoing, tr("Undo")};
    if (phase == ChangeRecord::Phase::Finish)
        question = {tr("Delete the original?"),
                    change.finishing + u' ' + tr("The change can then no longer be undone."), tr("Delete")};
    if (change.disturbsJobs && m_state.runningJobCount() > 0)
        question.text += "\n\n" + tr("You have jobs running. One that uses these files can fail.");
    if (!co_await guard(this, confirm(window(), question)))
        co_return;
    m_isCured.reset();
    request(environment::continueChange(m_state.cluster(), m_record.id, phase));
}

Task<> ChangeCard::forget()
{
    Question question{tr("Forget “%1”?").arg(m_record.change.title),
                      tr("The change stays as it is, and can no longer be undone."), tr("Forget")};
    if (m_record.canFinish())
        question.text += u' ' + tr("You will have to delete this yourself: %1").arg(m_record.change.finishing);
    if (m_record.canUndo()) {
        if (!co_await guard(this, confirm(window(), question)))
            co_return;
    }
    request(environment::forgetChange(m_state.cluster(), m_record.id));
}

Task<> ChangeCard::request(Task<Result<>> asking)
{
    const Result<> done = co_await guard(this, m_state.follow(m_record.id, std::move(asking)));
    m_problem = done ? std::nullopt : std::optional(done.error());
    refresh();
}

} // namespace outrigger::gui
