#include "slurm/dependency.h"

namespace outrigger::slurm {

Dependency::Condition::Status Dependency::Condition::statusIn(const QList<Job>& queue) const
{
    const std::optional<JobId> key = JobId::parse(id);
    if (!key)
        return Status::Open;
    QList<Phase> phases;
    for (const Job& job : queue) {
        const bool isMeant =
            key->isArray()
                ? job.key.group.number == key->group.number && std::ranges::binary_search(tasksOf(job.id), key->index)
                : job.key.group.number == key->group.number || job.rawId == key->group.number;
        if (isMeant)
            phases.append(job.phase());
    }
    const bool hasFailure = phases.contains(Phase::Failed) || phases.contains(Phase::Cancelled);
    if (phases.isEmpty() || (type == "afterok" && hasFailure))
        return Status::Failed;
    if (phases.contains(Phase::Waiting) || phases.contains(Phase::Running))
        return Status::Open;
    const bool isMet = type == "afternotok" ? hasFailure : type != "aftercorr" || !hasFailure;
    return isMet ? Status::Met : Status::Failed;
}

Dependency Dependency::parse(const QByteArray& value)
{
    Dependency dependency;
    dependency.needsOnlyOne = value.contains('?');
    for (const QByteArray& term : value.split(dependency.needsOnlyOne ? '?' : ',')) {
        QByteArrayList words = term.split(':');
        // A bare id is an old spelling of "afterany".
        if (words.size() == 1 && JobId::parse(QString::fromLatin1(term)))
            words.prepend("afterany");
        const QByteArray type = words.takeFirst();
        if (words.isEmpty() && !term.isEmpty())
            dependency.conditions.append({term, type, {}});
        for (const QByteArray& word : std::as_const(words)) {
            // What follows a "+" is a delay in minutes.
            const QString id = QString::fromLatin1(word).section(u'+', 0, 0).remove("_*");
            dependency.conditions.append({type + ':' + word, type.toLower(), JobId::parse(id) ? id : QString()});
        }
    }
    return dependency;
}

QByteArray Dependency::text() const
{
    QByteArrayList terms;
    for (const Condition& condition : conditions)
        terms.append(condition.text);
    return terms.join(needsOnlyOne ? '?' : ',');
}

} // namespace outrigger::slurm
