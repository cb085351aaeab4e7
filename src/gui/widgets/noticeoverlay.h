#pragma once

#include <QWidget>

namespace outrigger::gui {

/// Shows cards over the lower right corner of a widget, so that nothing in it moves when they come and go.
class NoticeOverlay : public QWidget
{
public:
    /// It becomes a sibling of `covered`, which must have its parent already.
    NoticeOverlay(QWidget* covered, const QList<QWidget*>& cards);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QWidget* m_covered;
};

} // namespace outrigger::gui
