#pragma once

#include "core/replyscope.h"
#include "gui/context.h"
#include "history/record.h"

#include <QWidget>

class QLabel;

namespace outrigger::gui {

class AttemptTable;
class Card;
class Meter;

/// What a job used against what it asked for, and a smaller request where one would do.
class UsageView : public QWidget
{
    Q_OBJECT

public:
    explicit UsageView(Context& context, QWidget* parent = nullptr);

    /// Call it with each new snapshot too. Accounting is asked only while this is on screen.
    void setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Task<> askAccounting();
    history::Record record() const;
    void showUsage();
    QString whyUnknown() const;

    Context& m_context;
    cluster::ClusterPtr m_cluster;
    slurm::Job m_job;
    ReplyScope m_replies;
    std::optional<Error> m_problem;
    bool m_isAsking = false;

    Meter* m_time = nullptr;
    Meter* m_cpu = nullptr;
    Meter* m_memory = nullptr;
    Meter* m_gpu = nullptr;
    AttemptTable* m_attempts;
    QLabel* m_note;
    Card* m_suggestion;
};

} // namespace outrigger::gui
