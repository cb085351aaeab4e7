#include "projects/steps.h"

#include "core/tr.h"
#include "projects/config.h"
#include "projects/sweep.h"

#include <QRegularExpression>

namespace outrigger::projects {

namespace {

Result<> checkStep(const Step& step, const QStringList& names)
{
    static const QRegularExpression shape(R"(\A[A-Za-z0-9][A-Za-z0-9_-]{0,39}\z)");
    if (!step.name.contains(shape) || names.count(step.name) > 1)
        return Error(Tr::tr("“%1” cannot be a step's name.").arg(step.name),
                     Tr::tr("Give each step a name of its own, of letters, digits, - and _."));
    if (!isInnerPath(step.script))
        return Error(Tr::tr("The step %1 needs a script inside the project.").arg(step.name));
    for (const QString& awaited : step.after) {
        if (!names.contains(awaited))
            return Error(Tr::tr("The step %1 waits for %2, but there is no such step.").arg(step.name, awaited),
                         Tr::tr("Choose from: %1.").arg(names.join(", ")));
    }
    const Result<Sweep> sweep = Sweep::ofGrid(step.grid);
    const Result<> checked = sweep ? step.stretches.check() : sweep.error();
    if (!checked)
        return Error(Tr::tr("%1: %2").arg(step.name, checked.error().cause), checked.error().advice);
    return success();
}

} // namespace

Result<QList<Step>> inRunningOrder(QList<Step> steps)
{
    if (steps.size() > Step::most)
        return Error(Tr::tr("A pipeline can have at most %1 steps.").arg(Step::most),
                     Tr::tr("Make some of them a sweep."));
    QStringList waiting;
    for (const Step& step : std::as_const(steps))
        waiting.append(step.name);
    for (const Step& step : std::as_const(steps)) {
        if (const Result<> checked = checkStep(step, waiting); !checked)
            return checked.error();
    }
    QList<Step> ordered;
    while (!steps.isEmpty()) {
        const auto ready = std::ranges::find_if(steps, [&](const Step& step) {
            return std::ranges::none_of(step.after, [&](const QString& name) { return waiting.contains(name); });
        });
        if (ready == steps.end())
            return Error(
                Tr::tr("These steps wait for each other, so they could never start: %1.").arg(waiting.join(", ")));
        waiting.removeOne(ready->name);
        ordered.append(*ready);
        steps.erase(ready);
    }
    return ordered;
}

} // namespace outrigger::projects
