#include "cluster/purposes.h"

#include <QRegularExpression>

namespace outrigger::cluster {

slurm::Purpose purposeWithoutRecord(const slurm::Job& job)
{
    using Kind = slurm::Purpose::Kind;
    static const QList<std::tuple<Kind, QByteArray, QRegularExpression>> signs{
        {Kind::Notebook, "outrigger-jupyter", QRegularExpression(R"(/notebooks/(?:outrigger-)?(?:%j|\d+)\.log$)")},
        {Kind::Notebook, "outrigger-tensorboard", QRegularExpression(R"(/notebooks/outrigger-(?:%j|\d+)\.log$)")},
        {Kind::Editor, "outrigger-editor", QRegularExpression("^/dev/null$")},
        {Kind::GpuCheck, "outrigger-check-", QRegularExpression(R"(/checks/([a-z]{10}-\d+)\.out$)")},
        {Kind::EnvironmentChange, "outrigger-setup", QRegularExpression(R"(/chores/(\d{8}-\d{6}-\d{3}-\w+)/log$)")}};
    for (const auto& [kind, name, log] : signs) {
        if (!job.name.startsWith(name))
            continue;
        if (const QRegularExpressionMatch match = log.match(QString::fromLatin1(job.stdOut)); match.hasMatch())
            return {kind, match.captured(1)};
    }
    return {};
}

void assignPurposes(QList<slurm::Job>& jobs, const QList<slurm::Job>& known, Purposes recorded)
{
    for (const slurm::Job& job : known) {
        if (!recorded.contains(job.identity()))
            recorded.insert(job.identity(), job.purpose);
    }
    for (slurm::Job& job : jobs) {
        const auto found = recorded.constFind(job.identity());
        job.purpose = found == recorded.cend() ? purposeWithoutRecord(job) : *found;
    }
}

} // namespace outrigger::cluster
