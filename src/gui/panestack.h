#pragma once

#include "gui/pane.h"

#include <QStackedWidget>
#include <QTimer>

namespace outrigger::gui {

/// Holds the panes, and shows one of them. So that the window opens quickly, all but Jobs are created after it is on
/// screen: one at a time, or at once if the user opens one first.
class PaneStack : public QStackedWidget
{
    Q_OBJECT

public:
    PaneStack(Context& context, QWidget* parent);

    Pane::Kind current() const { return Pane::Kind(currentIndex()); }
    void open(Pane::Kind kind);
    Pane::Badge badgeOf(Pane::Kind kind) const;
    bool mayClose() const;

    /// Returns true once all panes exist. Until then, a request to a pane may have no receiver.
    bool isComplete() const { return count() == Pane::kindCount; }
    void complete();

signals:
    void badgeChanged();
    void completed();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addNext();

    Context& m_context;
    QTimer m_untilNext;
};

} // namespace outrigger::gui
