#pragma once

#include <QWidget>

namespace outrigger::gui {

class Card;

/// Shows cards in the lower right corner of a widget. One that hides by itself lies over the widget, so that nothing
/// moves when it comes and goes. The widget makes room for one that waits for an answer.
class NoticeOverlay : public QWidget
{
public:
    /// The overlay becomes a sibling of `covered`, which must already have its parent.
    NoticeOverlay(QWidget* covered, const QList<Card*>& cards);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QWidget* m_covered;
    QList<Card*> m_cards;
};

} // namespace outrigger::gui
