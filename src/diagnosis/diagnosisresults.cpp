#include "diagnosis/diagnosisresults.h"

#include "core/hostlist.h"

namespace outrigger::diagnosis {

const DiagnosisResult* DiagnosisResults::find(const slurm::Job& job) const
{
    const auto entry = byAttempt.constFind(keyOf(job));
    const bool fits = entry != byAttempt.cend() && entry->hasEnded != job.isActive();
    return fits ? &entry->report : nullptr;
}

QString DiagnosisResults::causeOf(const slurm::Job& job) const
{
    const DiagnosisResult* report = find(job);
    return report && !report->findings.isEmpty() ? report->findings.first().title : QString();
}

QList<Suspects> DiagnosisResults::suspects(const history::Records& records) const
{
    QList<Run> runs;
    for (const history::Record& record : records) {
        for (const slurm::Attempt& attempt : record.job.earlierAttempts) {
            if (attempt.state == u"NODE_FAIL") {
                runs.append({record.job.name, expandHostList(attempt.nodeList).valueOr({}),
                             attempt.endTime.value_or(record.date()), false, nodeFailure.node, nodeFailure.category,
                             nodeFailure.title});
            }
        }
        const DiagnosisResult* report = find(record.job);
        const JobFinding cause = report ? report->findings.value(0) : JobFinding();
        const bool succeeded = record.job.phase() == slurm::Phase::Done && cause.node == NodeBlame::Never;
        if (succeeded || cause.node != NodeBlame::Never) {
            runs.append({record.job.name, expandHostList(record.job.nodeList).valueOr({}), record.date(), succeeded,
                         cause.node, cause.category, cause.title, cause.values.value("node")});
        }
    }
    return findSuspects(runs);
}

} // namespace outrigger::diagnosis
