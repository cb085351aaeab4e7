#include "gui/jobs/faultcard.h"
#include "core/tr.h"

namespace outrigger::gui {

FaultCard::FaultCard()
    : Card(Shape::Strip)
{
    setObjectName("faultyGpu");
}

void FaultCard::setMark(const std::optional<health::FaultMark>& mark, const QList<health::GuardResult>& guarded)
{
    using health::GuardResult;
    if (mark)
        return present(mark->isCertain ? Tone::Bad : Tone::Warning, mark->title(),
                       mark->explanation() + u' ' + mark->advice());
    const auto move =
        std::ranges::find(guarded.rbegin(), guarded.rend(), GuardResult::Action::Moved, &GuardResult::action);
    if (move == guarded.rend())
        return hide();
    const QString then = move == guarded.rbegin() ? Tr::tr("It now waits for another node.")
                                                  : Tr::tr("Then: %1").arg(move.base()->inWords().simplified());
    present(Tone::Info, move->inWords(), Tr::tr("Your script had not started there.") + u' ' + then);
}

} // namespace outrigger::gui
