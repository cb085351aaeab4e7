#pragma once

#include "gui/widgets/card.h"
#include "health/faults.h"

namespace outrigger::gui {

/// Says, in a job's details, that it runs or ran on a faulty GPU, or that the guard moved it off one.
class FaultCard : public Card
{
public:
    FaultCard();

    /// The card is hidden if there is neither.
    void setMark(const std::optional<health::FaultMark>& mark, const QList<health::GuardResult>& guarded);
};

} // namespace outrigger::gui
