#pragma once

#include "terminal/outputguard.h"

#include <QList>
#include <QObject>
#include <QPoint>
#include <QSize>

#include <deque>

struct VTerm;
struct VTermScreen;

namespace outrigger::terminal {

struct Colour
{
    bool operator==(const Colour&) const = default;

    bool isDefault = true;
    qint8 name = -1; ///< 0 to 7 for black, red, … white, which a theme may adapt.
    quint32 rgb = 0;
};

struct Cell
{
    QString text() const;

    std::array<char32_t, 3> characters{}; ///< The character and its accents.
    Colour foreground;
    Colour background;
    quint8 width = 1; ///< 0 for the right half of a wide character.
    bool isBold = false;
    bool isItalic = false;
    bool isUnderlined = false;
    bool isStruck = false;
    bool isReversed = false;
};

/// A terminal's screen and scrollback, on libvterm. A point is a column and a line; lines count from the first one
/// ever shown, so that they keep their numbers while the screen scrolls.
class Screen : public QObject
{
    Q_OBJECT

public:
    static constexpr int mostScrollback = 10'000;

    explicit Screen(QObject* parent = nullptr);
    ~Screen() override;

    void feed(const QByteArray& output);
    void resize(QSize size);
    /// Turns off the modes that an interrupted program left on, and keeps the text.
    void resetModes();

    QSize size() const { return m_size; }
    int firstLine() const { return m_linesDropped; }
    /// The screen's top row.
    int topLine() const { return m_linesDropped + int(m_scrollback.size()); }
    /// The line may be shorter than the screen is wide or, in the scrollback, longer.
    QList<Cell> line(int number) const;
    /// Returns the text from `start` up to, but not including, `end`. A line that fills the screen's width is joined to
    /// the next.
    QString text(QPoint start, QPoint end) const;
    QString allText() const;
    QPoint cursor() const;
    bool isCursorVisible() const { return m_isCursorVisible; }
    bool isFullScreenProgram() const { return m_isAlternate; }
    bool wantsMouse() const { return m_wantsMouse; }

    void pressKey(int key, Qt::KeyboardModifiers modifiers, const QString& text);
    void paste(QString text);
    /// `cell` counts from the screen's top left. Buttons are 1 to 3, and 4 and 5 for the wheel.
    void moveMouse(QPoint cell, Qt::KeyboardModifiers modifiers);
    void pressMouse(int button, bool isPressed, Qt::KeyboardModifiers modifiers);

signals:
    void changed();
    void resized();
    void inputReady(const QByteArray& input);

private:
    struct Callbacks;
    void flushInput();

    QSize m_size{80, 24};
    VTerm* m_terminal;
    VTermScreen* m_screen;
    std::deque<QList<Cell>> m_scrollback;
    int m_linesDropped = 0;
    OutputGuard m_guard;
    QByteArray m_input;
    bool m_isCursorVisible = true;
    bool m_isAlternate = false;
    bool m_wantsMouse = false;
};

} // namespace outrigger::terminal
