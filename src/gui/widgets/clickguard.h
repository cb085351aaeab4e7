#pragma once

#include "gui/widgets/clicktargets.h"

#include <QDeadlineTimer>

class QMouseEvent;

namespace outrigger::gui {

/// Drops a click that was aimed at something else: one on a button or a row that has only just appeared, moved, been
/// uncovered or changed its text at that spot. It watches all windows, so no widget has to ask for it.
///
/// It sees clicks as the system hands them to a window. Keys, and events sent straight to a widget, pass.
class ClickGuard : public QObject
{
    Q_OBJECT

public:
    /// A little more than a person needs to notice a change and stop a click that is under way.
    static constexpr std::chrono::milliseconds reactionTime{600};

    /// Installs the guard for the whole application. Further calls do nothing.
    static void install();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Change
    {
        QRegion area;
        QDeadlineTimer untilNoticed{reactionTime};
    };
    struct Picture
    {
        QList<ClickTarget> targets;
        QList<Change> changes;
    };

    using QObject::QObject;

    void compareWithLastPicture(QWidget* window);
    void noteClosing(const QWidget* closed);
    bool hasJustChanged(QWidget* window, QPoint spot);
    bool filterClick(QWidget* window, const QMouseEvent& event);

    QHash<const QWidget*, Picture> m_pictures;
    /// Until these timers expire, changes count as caused by the user.
    QDeadlineTimer m_afterScrolling;
    QDeadlineTimer m_afterInput;
    bool m_hasDroppedPress = false;
};

} // namespace outrigger::gui
