#pragma once

#include "gui/widgets/card.h"
#include "health/faults.h"

namespace outrigger::gui {

/// Says, in a job's details, that it runs or ran on a faulty GPU.
class FaultCard : public Card
{
public:
    FaultCard();

    /// Hides without one.
    void setMark(const std::optional<health::FaultMark>& mark);
};

} // namespace outrigger::gui
