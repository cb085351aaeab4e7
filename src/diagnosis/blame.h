#pragma once

#include "diagnosis/rules.h"

#include <QMap>

namespace outrigger::diagnosis {

/// The outcome of one finished job, as used to judge its nodes.
struct Run
{
    QByteArray name; ///< Jobs of one name count as alike.
    QStringList nodes;
    qint64 endTime = 0;
    bool succeeded = false;
    NodeBlame blame = NodeBlame::Never; ///< Whether a node can cause the job's root failure.
    QString category;
    QString title;
    QString namedNode; ///< The node that the log names, if any.
};

/// Nodes on which failures of one kind are concentrated.
struct Suspects
{
    QString describe() const;
    bool operator==(const Suspects&) const = default;

    QString category;
    QString title;
    QMap<QString, int> failuresByNode;
    int failures = 0;
    int runsThere = 0;
    int successesElsewhere = 0;
    int runsElsewhere = 0;
};

/// The suspects with the most failures come first. Failures that a node cannot cause never count.
QList<Suspects> findSuspects(const QList<Run>& runs);

} // namespace outrigger::diagnosis
