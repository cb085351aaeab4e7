#include "slurm/jobdetails.h"

#include <QRegularExpression>

namespace outrigger::slurm {

QHash<qint64, JobDetails> parseJobDetails(const QByteArray& output)
{
    static const QRegularExpression id(R"(^JobId=(\d+) )");
    static const QRegularExpression start(R"(^ +StartTime=(\d+) )");
    static const QRegularExpression share(R"(^ +Nodes=(\S+) CPU_IDs=\S* Mem=\d+ GRES=(\S+)\s*$)");
    QHash<qint64, JobDetails> byId;
    qint64 job = -1;
    for (const QString& line : QString::fromUtf8(output).split(u'\n')) {
        if (const QRegularExpressionMatch first = id.match(line); first.hasMatch())
            job = first.captured(1).toLongLong();
        else if (const QRegularExpressionMatch time = start.match(line); time.hasMatch())
            byId[job].startTime = time.captured(1).toLongLong();
        else if (const QRegularExpressionMatch nodes = share.match(line); nodes.hasMatch())
            byId[job].shares.append({nodes.captured(1), nodes.captured(2)});
    }
    return byId;
}

} // namespace outrigger::slurm
