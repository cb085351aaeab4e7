#include "logs/linerenderer.h"

#include <QRegularExpression>

#include <vterm.h>

namespace outrigger::logs {
namespace {

constexpr int namedColours = 16;
constexpr qsizetype longestEscape = 512;

/// Keeps only the escape sequences that style text or move within a line, so that stray bytes in a log can neither
/// switch modes nor open a sequence that hides the rest.
QByteArray withinLineOnly(const QByteArray& bytes)
{
    static const QRegularExpression others(
        R"(\e\[(?:\d{0,3}(?:[;:]\d{0,3}){0,14}m|\d{0,3}[KGCD])(*SKIP)(*FAIL))"
        R"(|\e\[[0-?]*[ -/]*[@-~]|\e\][^\a\e]{0,500}(?:\a|\e\\)|\e[ -/]*[0-~]?|[\x00-\x07\x0b\x0c\x0e-\x1f\x7f])");
    const bool isPlain = std::ranges::all_of(bytes, [](char c) { return uchar(c) >= ' ' || c == '\r' || c == '\t'; });
    return isPlain ? bytes : QString::fromLatin1(bytes).remove(others).toLatin1();
}

/// How many bytes at the end begin an escape sequence or a character that the next chunk completes.
qsizetype incompleteTail(const QByteArray& bytes)
{
    static const QRegularExpression tail(
        R"((?:\e(?:\[[0-?]*[ -/]*|\][^\a\e\n]*\e?|[ -/]*)|[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})\z)");
    return tail.match(QString::fromLatin1(bytes.right(longestEscape))).capturedLength();
}

} // namespace

/// A libvterm terminal of one row. Scrolling it completes a line.
class LineRenderer::Terminal
{
public:
    explicit Terminal(qint64 offset)
        : m_lineStart(offset)
        , m_terminal(vterm_new(1, widestLine))
    {
        static const VTermStateCallbacks callbacks = [] {
            VTermStateCallbacks made{};
            made.putglyph = &Terminal::onGlyph;
            made.scrollrect = &Terminal::onScroll;
            made.erase = &Terminal::onErase;
            made.setpenattr = &Terminal::onStyle;
            return made;
        }();
        vterm_set_utf8(m_terminal, 1);
        m_state = vterm_obtain_state(m_terminal);
        vterm_state_reset(m_state, 1);
        vterm_state_set_callbacks(m_state, &callbacks, this);
    }
    ~Terminal() { vterm_free(m_terminal); }
    Q_DISABLE_COPY_MOVE(Terminal)

    void write(QByteArray bytes)
    {
        // libvterm would carry a broken character over to the next line.
        if (!bytes.isValidUtf8())
            bytes = QString::fromUtf8(bytes).toUtf8();
        // libvterm decodes each write on the stack.
        constexpr qsizetype step = 1024;
        for (qsizetype at = 0, length = 0; at < bytes.size(); at += length) {
            length = std::min(step, bytes.size() - at);
            while (at + length < bytes.size() && length < step + 3 && (uchar(bytes[at + length]) & 0xc0) == 0x80)
                ++length;
            vterm_input_write(m_terminal, bytes.constData() + at, length);
        }
    }

    void endLine(qint64 nextStart)
    {
        write("\r\n");
        m_lineStart = nextStart;
    }

    QList<Line> takeLines() { return std::exchange(m_lines, {}); }

    Line currentLine() const
    {
        Line line{m_lineStart};
        line.text.reserve(qsizetype(m_cells.size()));
        for (const Cell& cell : m_cells) {
            const int start = int(line.text.size());
            for (const char32_t character : cell.characters) {
                if (character)
                    line.text += QChar::fromUcs4(character > 0x10ffff ? U'\ufffd' : character);
            }
            const int length = int(line.text.size()) - start;
            Line::Span* last = line.spans.isEmpty() ? nullptr : &line.spans.last();
            if (last && last->style == cell.style && last->start + last->length == start)
                last->length += length;
            else if (cell.style != Style())
                line.spans.append({start, length, cell.style});
        }
        return line;
    }

private:
    struct Cell
    {
        /// A character and its accents. The right half of a wide character has none.
        std::array<char32_t, 3> characters{U' '};
        Style style;
    };

    static int onGlyph(VTermGlyphInfo* glyph, VTermPos position, void* terminal)
    {
        auto* self = static_cast<Terminal*>(terminal);
        const auto column = size_t(std::max(position.col, 0));
        const auto width = size_t(std::clamp(glyph->width, 1, 2));
        self->m_cells.resize(std::max(self->m_cells.size(), column + width));
        std::fill_n(&self->m_cells[column], width, Cell{{}, self->m_style});
        auto& characters = self->m_cells[column].characters;
        for (size_t i = 0; i < characters.size() && glyph->chars[i]; ++i)
            characters[i] = glyph->chars[i];
        return 1;
    }

    static int onScroll(VTermRect, int, int, void* terminal)
    {
        auto* self = static_cast<Terminal*>(terminal);
        self->m_lines.append(self->currentLine());
        self->m_cells.clear();
        return 1;
    }

    static int onErase(VTermRect area, int, void* terminal)
    {
        std::vector<Cell>& cells = static_cast<Terminal*>(terminal)->m_cells;
        const auto first = std::min(size_t(area.start_col), cells.size());
        if (size_t(area.end_col) >= cells.size())
            cells.resize(first);
        else
            std::fill(cells.begin() + qsizetype(first), cells.begin() + area.end_col, Cell());
        return 1;
    }

    static int onStyle(VTermAttr attribute, VTermValue* value, void* terminal)
    {
        auto* self = static_cast<Terminal*>(terminal);
        if (attribute == VTERM_ATTR_BOLD)
            self->m_style.isBold = value->boolean;
        else if (attribute == VTERM_ATTR_ITALIC)
            self->m_style.isItalic = value->boolean;
        else if (attribute == VTERM_ATTR_UNDERLINE)
            self->m_style.isUnderlined = value->number != 0;
        else if (attribute == VTERM_ATTR_FOREGROUND)
            self->m_style.foreground = self->toColour(value->color);
        else if (attribute == VTERM_ATTR_BACKGROUND)
            self->m_style.background = self->toColour(value->color);
        return 1;
    }

    Colour toColour(VTermColor colour) const
    {
        if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour))
            return {};
        if (VTERM_COLOR_IS_INDEXED(&colour) && colour.indexed.idx < namedColours)
            return {Colour::Kind::Named, colour.indexed.idx};
        vterm_state_convert_color_to_rgb(m_state, &colour);
        return {Colour::Kind::Rgb, quint32(colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue)};
    }

    qint64 m_lineStart;
    VTerm* m_terminal;
    VTermState* m_state = nullptr;
    Style m_style;
    std::vector<Cell> m_cells;
    QList<Line> m_lines;
};

LineRenderer::LineRenderer(qint64 offset)
    : m_terminal(std::make_unique<Terminal>(offset))
    , m_offset(offset)
{
}

LineRenderer::~LineRenderer() = default;

QList<Line> LineRenderer::feed(const QByteArray& bytes)
{
    QByteArray ready = m_heldBack + bytes;
    m_heldBack = ready.right(incompleteTail(ready));
    ready.chop(m_heldBack.size());

    qsizetype start = 0;
    for (qsizetype end = 0; (end = ready.indexOf('\n', start)) >= 0; start = end + 1) {
        m_terminal->write(withinLineOnly(ready.sliced(start, end - start)));
        m_terminal->endLine(m_offset + end + 1);
    }
    m_terminal->write(withinLineOnly(ready.sliced(start)));
    m_offset += ready.size();
    return m_terminal->takeLines();
}

Line LineRenderer::unfinishedLine() const
{
    return m_terminal->currentLine();
}

} // namespace outrigger::logs
