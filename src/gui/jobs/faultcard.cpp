#include "gui/jobs/faultcard.h"

namespace outrigger::gui {

FaultCard::FaultCard()
    : Card(Shape::Strip)
{
    setObjectName("faultyGpu");
}

void FaultCard::setMark(const std::optional<health::FaultMark>& mark)
{
    if (mark)
        present(mark->isCertain ? Tone::Bad : Tone::Warning, mark->title(),
                mark->explanation() + u' ' + mark->advice());
    else
        hide();
}

} // namespace outrigger::gui
