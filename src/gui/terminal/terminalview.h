#pragma once

#include "terminal/screen.h"

#include <QAbstractScrollArea>

namespace outrigger::gui {

/// Shows a terminal's screen, and passes keys and the mouse to it.
class TerminalView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit TerminalView(terminal::Screen& screen, QWidget* parent = nullptr);

    terminal::Screen& screen() const { return m_screen; }
    /// Where a column and line are drawn.
    QRect cellRect(QPoint cell) const;

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool) override { return false; }
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void followScreen();
    void paintCell(QPainter& painter, QPoint position, const terminal::Cell& cell, bool isBackground) const;
    QPoint cellAt(QPointF position) const;
    /// Returns true if the terminal's program took the event. With Shift held, the event selects text instead.
    bool reportMouse(const QMouseEvent& event);
    std::pair<QPoint, QPoint> selection() const;
    QString selectedText() const;
    void copy() const;
    void paste(const QString& text);

    terminal::Screen& m_screen;
    QSizeF m_cell;
    QPoint m_anchor;
    QPoint m_head;
    int m_wheelRest = 0;
};

} // namespace outrigger::gui
