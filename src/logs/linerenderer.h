#pragma once

#include <QList>
#include <QString>

#include <memory>

namespace outrigger::logs {

struct Colour
{
    enum class Kind : quint8 { Default, Named, Rgb };
    bool operator==(const Colour&) const = default;

    Kind kind = Kind::Default;
    quint32 value = 0; ///< One of the 16 named colours, which the theme chooses, or 0xRRGGBB.
};

struct Style
{
    bool operator==(const Style&) const = default;

    Colour foreground;
    Colour background;
    bool isBold = false;
    bool isItalic = false;
    bool isUnderlined = false;
};

/// A line as a terminal would have left it.
struct Line
{
    struct Span
    {
        int start = 0;
        int length = 0;
        Style style;
    };

    qint64 offset = 0; ///< The position of the line's first byte in the file.
    QString text;
    QList<Span> spans; ///< Only text that is not in the plain style has a span.
};

/// Turns a log's bytes into lines, with colours applied and progress bars overwritten in place.
class LineRenderer
{
public:
    /// Longer lines are broken, which also bounds memory.
    static constexpr int widestLine = 2000;

    explicit LineRenderer(qint64 offset);
    ~LineRenderer();
    Q_DISABLE_COPY_MOVE(LineRenderer)

    /// Returns the lines that these bytes complete.
    QList<Line> feed(const QByteArray& bytes);
    Line unfinishedLine() const;

private:
    class Terminal;
    std::unique_ptr<Terminal> m_terminal;
    QByteArray m_heldBack;
    qint64 m_offset;
};

} // namespace outrigger::logs
