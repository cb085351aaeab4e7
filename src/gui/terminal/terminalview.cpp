#include "gui/terminal/terminalview.h"

#include "gui/theme.h"
#include "terminal/keys.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace outrigger::gui {
namespace {

constexpr int terminalMargin = 8;
const Qt::KeyboardModifiers terminalShortcut = terminal::clipboardModifiers(native::thisSystem());

bool comesBefore(QPoint a, QPoint b)
{
    return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x());
}

/// The theme's colours suit only the theme's background. On a background that a program sets, its own colours are used.
std::pair<QColor, QColor> cellColours(const terminal::Cell& cell)
{
    const QColor paper = cell.background.isDefault ? colours().code : QColor(cell.background.rgb);
    QColor ink(cell.foreground.rgb);
    if (cell.background.isDefault && cell.foreground.isDefault)
        ink = colours().text;
    else if (cell.background.isDefault && cell.foreground.name >= 0)
        ink = colours().terminal[cell.foreground.name];
    else if (cell.foreground.isDefault)
        ink = qGray(paper.rgb()) > 120 ? Qt::black : Qt::white;
    return cell.isReversed ? std::pair(paper, ink) : std::pair(ink, paper);
}

} // namespace

TerminalView::TerminalView(terminal::Screen& screen, QWidget* parent)
    : QAbstractScrollArea(parent)
    , m_screen(screen)
{
    setObjectName("terminal");
    setAccessibleName(tr("Terminal"));
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setAttribute(Qt::WA_InputMethodEnabled);
    viewport()->setCursor(Qt::IBeamCursor);
    viewport()->setMouseTracking(true);
    const QFontMetricsF metrics(codeFont());
    m_cell = {metrics.horizontalAdvance(u'M'), std::ceil(metrics.height())};
    connect(&screen, &terminal::Screen::changed, this, &TerminalView::followScreen);
}

void TerminalView::followScreen()
{
    QScrollBar* bar = verticalScrollBar();
    const bool wasAtEnd = bar->value() == bar->maximum();
    bar->setRange(m_screen.isFullScreenProgram() ? m_screen.topLine() : m_screen.firstLine(), m_screen.topLine());
    bar->setPageStep(m_screen.size().height());
    if (wasAtEnd)
        bar->setValue(bar->maximum());
    viewport()->update();
}

void TerminalView::resizeEvent(QResizeEvent*)
{
    const QSizeF room = viewport()->size() - 2 * QSize(terminalMargin, terminalMargin);
    m_screen.resize({int(room.width() / m_cell.width()), int(room.height() / m_cell.height())});
}

QRect TerminalView::cellRect(QPoint cell) const
{
    const auto left = [this](int column) { return terminalMargin + qRound(column * m_cell.width()); };
    return {left(cell.x()), terminalMargin + int((cell.y() - verticalScrollBar()->value()) * m_cell.height()),
            left(cell.x() + 1) - left(cell.x()), int(m_cell.height())};
}

QPoint TerminalView::cellAt(QPointF position) const
{
    return {std::max(int((position.x() - terminalMargin) / m_cell.width()), 0),
            verticalScrollBar()->value() + int(std::floor((position.y() - terminalMargin) / m_cell.height()))};
}

void TerminalView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colours().code);
    painter.setFont(codeFont());
    const QPoint cursor = m_screen.isCursorVisible() ? m_screen.cursor() : QPoint(-1, -1);
    for (int row = 0; row < m_screen.size().height(); ++row) {
        const int number = verticalScrollBar()->value() + row;
        QList<terminal::Cell> cells = m_screen.line(number);
        cells.resize(m_screen.size().width());
        if (number == cursor.y() && hasFocus() && cursor.x() < cells.size())
            cells[cursor.x()].isReversed = !cells[cursor.x()].isReversed;
        // Backgrounds go first, since a glyph can reach into the next cell.
        for (const bool isBackground : {true, false}) {
            for (int column = 0; column < cells.size(); ++column)
                paintCell(painter, {column, number}, cells.at(column), isBackground);
        }
    }
    if (!hasFocus() && cursor.x() >= 0) {
        painter.setPen(colours().muted);
        painter.drawRect(cellRect(cursor).adjusted(0, 0, -1, -1));
    }
}

void TerminalView::paintCell(QPainter& painter, QPoint position, const terminal::Cell& cell, bool isBackground) const
{
    const auto [start, end] = selection();
    const bool isSelected = !comesBefore(position, start) && comesBefore(position, end);
    const auto [ink, paper] = isSelected ? std::pair(colours().window, colours().accent) : cellColours(cell);
    if (isBackground && paper != colours().code)
        painter.fillRect(cellRect(position), paper);
    if (isBackground || cell.characters[0] == 0)
        return;
    QFont font = painter.font();
    font.setBold(cell.isBold);
    font.setItalic(cell.isItalic);
    font.setUnderline(cell.isUnderlined);
    font.setStrikeOut(cell.isStruck);
    if (font != painter.font())
        painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(cellRect(position).topLeft() + QPoint(0, painter.fontMetrics().ascent()), cell.text());
}

bool TerminalView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride
        && !terminal::belongsToWindow(static_cast<QKeyEvent*>(event)->keyCombination(), native::thisSystem())) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void TerminalView::keyPressEvent(QKeyEvent* event)
{
    const QKeyCombination keys = event->keyCombination();
    if (keys == (terminalShortcut | Qt::Key_C)) {
        copy();
    } else if (keys == (terminalShortcut | Qt::Key_V) || keys == (Qt::ShiftModifier | Qt::Key_Insert)) {
        paste(QApplication::clipboard()->text());
    } else if (keys == (Qt::ShiftModifier | Qt::Key_PageUp)) {
        verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepSub);
    } else if (keys == (Qt::ShiftModifier | Qt::Key_PageDown)) {
        verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd);
    } else {
        m_screen.pressKey(event->key(), terminal::modifiersForProgram(event->modifiers(), native::thisSystem()),
                          event->text());
        if (!event->text().isEmpty()) {
            m_anchor = m_head;
            verticalScrollBar()->setValue(verticalScrollBar()->maximum());
            viewport()->update();
        }
    }
}

void TerminalView::inputMethodEvent(QInputMethodEvent* event)
{
    m_screen.pressKey(Qt::Key_unknown, {}, event->commitString());
}

QVariant TerminalView::inputMethodQuery(Qt::InputMethodQuery query) const
{
    return query == Qt::ImCursorRectangle ? cellRect(m_screen.cursor()) : QAbstractScrollArea::inputMethodQuery(query);
}

bool TerminalView::reportMouse(const QMouseEvent& event)
{
    if (!m_screen.wantsMouse() || (event.modifiers() & Qt::ShiftModifier))
        return false;
    m_screen.moveMouse(cellAt(event.position()) - QPoint(0, m_screen.topLine()), event.modifiers());
    if (const qsizetype button = QList{Qt::LeftButton, Qt::MiddleButton, Qt::RightButton}.indexOf(event.button());
        button >= 0)
        m_screen.pressMouse(int(button) + 1, event.type() != QEvent::MouseButtonRelease, event.modifiers());
    return true;
}

void TerminalView::mousePressEvent(QMouseEvent* event)
{
    if (reportMouse(*event))
        return;
    if (event->button() == Qt::LeftButton)
        m_anchor = m_head = cellAt(event->position() + QPointF(m_cell.width() / 2, 0));
    else if (event->button() == Qt::MiddleButton)
        paste(QApplication::clipboard()->text(QClipboard::Selection));
    viewport()->update();
}

void TerminalView::mouseMoveEvent(QMouseEvent* event)
{
    if (reportMouse(*event) || !(event->buttons() & Qt::LeftButton))
        return;
    m_head = cellAt(event->position() + QPointF(m_cell.width() / 2, 0));
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(std::clamp(bar->value(), m_head.y() - m_screen.size().height() + 1, m_head.y()));
    viewport()->update();
}

void TerminalView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!reportMouse(*event) && m_anchor != m_head && QApplication::clipboard()->supportsSelection())
        QApplication::clipboard()->setText(selectedText(), QClipboard::Selection);
}

void TerminalView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (reportMouse(*event) || event->button() != Qt::LeftButton)
        return;
    m_anchor = m_head = cellAt(event->position());
    const QList<terminal::Cell> cells = m_screen.line(m_anchor.y());
    const auto isInWord = [&](int column) {
        return column >= 0 && column < cells.size()
               && (cells[column].width == 0 || !QString(" \"'`()[]<>,;").contains(cells[column].text()));
    };
    while (isInWord(m_anchor.x() - 1))
        --m_anchor.rx();
    while (isInWord(m_head.x()))
        ++m_head.rx();
    viewport()->update();
}

void TerminalView::wheelEvent(QWheelEvent* event)
{
    if (!m_screen.isFullScreenProgram() && !m_screen.wantsMouse()) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const int perStep = QWheelEvent::DefaultDeltasPerStep / (m_screen.wantsMouse() ? 1 : 3);
    m_wheelRest += event->angleDelta().y();
    for (; std::abs(m_wheelRest) >= perStep; m_wheelRest -= m_wheelRest > 0 ? perStep : -perStep) {
        if (m_screen.wantsMouse())
            m_screen.pressMouse(m_wheelRest > 0 ? 4 : 5, true, event->modifiers());
        else
            m_screen.pressKey(m_wheelRest > 0 ? Qt::Key_Up : Qt::Key_Down, {}, {});
    }
}

void TerminalView::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_screen.wantsMouse() && !(event->modifiers() & Qt::ShiftModifier))
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy"), terminalShortcut | Qt::Key_C, this, &TerminalView::copy)
        ->setEnabled(m_anchor != m_head);
    menu->addAction(tr("&Paste"), terminalShortcut | Qt::Key_V, this,
                    [this] { paste(QApplication::clipboard()->text()); });
    menu->addAction(tr("Copy &all"), this,
                    [this] { QApplication::clipboard()->setText(m_screen.allText().trimmed()); });
    menu->popup(event->globalPos());
}

std::pair<QPoint, QPoint> TerminalView::selection() const
{
    return std::minmax(m_anchor, m_head, comesBefore);
}

QString TerminalView::selectedText() const
{
    return m_screen.text(selection().first, selection().second);
}

void TerminalView::copy() const
{
    if (m_anchor != m_head)
        QApplication::clipboard()->setText(selectedText());
}

void TerminalView::paste(const QString& text)
{
    m_screen.paste(text);
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace outrigger::gui
