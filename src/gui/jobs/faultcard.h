#pragma once

#include "gui/widgets/card.h"
#include "health/faults.h"

namespace outrigger::gui {

/// Says, in a job's details, that it runs or ran on a faulty GPU.
class FaultCard : public Card
{
public:
    FaultCard();

    /// The card is hidden if there is no mark.
    void setMark(const std::optional<health::FaultMark>& mark);
};

} // namespace outrigger::gui
