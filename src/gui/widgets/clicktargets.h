#pragma once

#include <QPointer>
#include <QRegion>
#include <QWidget>

namespace outrigger::gui {

/// A button, or a row of a list, as the user sees it.
struct ClickTarget
{
    /// A button that is recreated in the same card with the same text is the same button to the user.
    bool meansSameAs(const ClickTarget& other) const { return owner == other.owner && words == other.words; }

    QPointer<const QWidget> owner; ///< A button's parent, or a row's list.
    QString words;
    QRegion area; ///< The part that a click would reach, in the window's coordinates.
    bool isRow = false;
};

QList<ClickTarget> clickTargetsIn(const QWidget& window);

} // namespace outrigger::gui
