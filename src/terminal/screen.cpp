#include "terminal/screen.h"

#include <QHash>
#include <QRegularExpression>

#include <span>
#include <vterm.h>

namespace outrigger::terminal {
namespace {

/// libvterm decodes each write on the stack.
constexpr qsizetype largestWrite = 4096;

Colour toColour(VTermColor colour, const VTermScreen* screen)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour))
        return {};
    const int name = VTERM_COLOR_IS_INDEXED(&colour) && colour.indexed.idx < 16 ? colour.indexed.idx % 8 : -1;
    vterm_screen_convert_color_to_rgb(screen, &colour);
    return {false, qint8(name), quint32(colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue)};
}

QList<Cell> toCells(const VTermScreenCell* cells, int count, const VTermScreen* screen)
{
    while (count > 0 && cells[count - 1].chars[0] == 0 && VTERM_COLOR_IS_DEFAULT_BG(&cells[count - 1].bg)
           && !cells[count - 1].attrs.reverse)
        --count;
    QList<Cell> line;
    line.reserve(count);
    for (const VTermScreenCell& from : std::span(cells, count)) {
        const bool isRightHalf = from.chars[0] == uint32_t(-1);
        Cell& cell = line.emplaceBack(Cell{{},
                                           toColour(from.fg, screen),
                                           toColour(from.bg, screen),
                                           quint8(isRightHalf ? 0 : from.width),
                                           bool(from.attrs.bold),
                                           bool(from.attrs.italic),
                                           bool(from.attrs.underline),
                                           bool(from.attrs.strike),
                                           bool(from.attrs.reverse)});
        for (size_t i = 0; i < cell.characters.size() && from.chars[i] && !isRightHalf; ++i)
            cell.characters[i] = from.chars[i] > 0x10ffff ? U'\ufffd' : from.chars[i];
    }
    return line;
}

VTermModifier toModifier(Qt::KeyboardModifiers modifiers)
{
    return VTermModifier((modifiers & Qt::ShiftModifier ? VTERM_MOD_SHIFT : 0)
                         | (modifiers & Qt::AltModifier ? VTERM_MOD_ALT : 0)
                         | (modifiers & Qt::ControlModifier ? VTERM_MOD_CTRL : 0));
}

VTermKey toKey(int key)
{
    static const QHash<int, VTermKey> keys{{Qt::Key_Return, VTERM_KEY_ENTER},
                                           {Qt::Key_Enter, VTERM_KEY_ENTER},
                                           {Qt::Key_Tab, VTERM_KEY_TAB},
                                           {Qt::Key_Backtab, VTERM_KEY_TAB},
                                           {Qt::Key_Backspace, VTERM_KEY_BACKSPACE},
                                           {Qt::Key_Escape, VTERM_KEY_ESCAPE},
                                           {Qt::Key_Up, VTERM_KEY_UP},
                                           {Qt::Key_Down, VTERM_KEY_DOWN},
                                           {Qt::Key_Left, VTERM_KEY_LEFT},
                                           {Qt::Key_Right, VTERM_KEY_RIGHT},
                                           {Qt::Key_Insert, VTERM_KEY_INS},
                                           {Qt::Key_Delete, VTERM_KEY_DEL},
                                           {Qt::Key_Home, VTERM_KEY_HOME},
                                           {Qt::Key_End, VTERM_KEY_END},
                                           {Qt::Key_PageUp, VTERM_KEY_PAGEUP},
                                           {Qt::Key_PageDown, VTERM_KEY_PAGEDOWN}};
    if (key >= Qt::Key_F1 && key <= Qt::Key_F12)
        return VTermKey(VTERM_KEY_FUNCTION(key - Qt::Key_F1 + 1));
    return keys.value(key, VTERM_KEY_NONE);
}

} // namespace

QString Cell::text() const
{
    if (characters[0] == 0)
        return width == 0 ? QString() : QString(u' ');
    return QString::fromUcs4(characters.data(), std::ranges::find(characters, U'\0') - characters.begin());
}

struct Screen::Callbacks
{
    static int keepLine(int columns, const VTermScreenCell* cells, void* screen)
    {
        auto* self = static_cast<Screen*>(screen);
        self->m_scrollback.push_back(toCells(cells, columns, self->m_screen));
        if (self->m_scrollback.size() > mostScrollback) {
            self->m_scrollback.pop_front();
            ++self->m_linesDropped;
        }
        return 1;
    }

    static int setProperty(VTermProp property, VTermValue* value, void* screen)
    {
        auto* self = static_cast<Screen*>(screen);
        if (property == VTERM_PROP_CURSORVISIBLE)
            self->m_isCursorVisible = value->boolean;
        else if (property == VTERM_PROP_ALTSCREEN)
            self->m_isAlternate = value->boolean;
        else if (property == VTERM_PROP_MOUSE)
            self->m_wantsMouse = value->number != VTERM_PROP_MOUSE_NONE;
        return 1;
    }

    static void takeInput(const char* bytes, size_t size, void* screen)
    {
        static_cast<Screen*>(screen)->m_input.append(bytes, qsizetype(size));
    }
};

Screen::Screen(QObject* parent)
    : QObject(parent)
    , m_terminal(vterm_new(m_size.height(), m_size.width()))
    , m_screen(vterm_obtain_screen(m_terminal))
{
    static const VTermScreenCallbacks callbacks = [] {
        VTermScreenCallbacks made{};
        made.sb_pushline = &Callbacks::keepLine;
        made.settermprop = &Callbacks::setProperty;
        return made;
    }();
    vterm_set_utf8(m_terminal, 1);
    vterm_output_set_callback(m_terminal, &Callbacks::takeInput, this);
    vterm_screen_set_callbacks(m_screen, &callbacks, this);
    vterm_screen_enable_altscreen(m_screen, 1);
    vterm_screen_reset(m_screen, 1);
}

Screen::~Screen()
{
    vterm_free(m_terminal);
}

void Screen::feed(const QByteArray& output)
{
    const QByteArray bytes = m_guard.pass(output);
    for (qsizetype at = 0; at < bytes.size(); at += largestWrite)
        vterm_input_write(m_terminal, bytes.constData() + at, std::min(largestWrite, bytes.size() - at));
    flushInput();
    emit changed();
}

void Screen::resize(QSize size)
{
    size = size.expandedTo({8, 2});
    const QSize before = std::exchange(m_size, size);
    if (before == size)
        return;
    if (before.boundedTo(size) != before) {
        // libvterm would keep scrolling margins that start past the new edge, and then write outside its screen.
        VTermPos position{};
        vterm_state_get_cursorpos(vterm_obtain_state(m_terminal), &position);
        const QByteArray reset = m_guard.pass("\x18\033[r\033[s\033[" + QByteArray::number(position.row + 1) + ';'
                                              + QByteArray::number(position.col + 1) + 'H');
        vterm_input_write(m_terminal, reset.constData(), reset.size());
    }
    vterm_set_size(m_terminal, size.height(), size.width());
    emit resized();
    emit changed();
}

void Screen::resetModes()
{
    if (m_isAlternate)
        feed("\033[?1049l");
    feed("\033[0m\033[?25h\033[?1l\033[?1000l\033[?2004l\0337\033[r\0338\r\n");
}

QList<Cell> Screen::line(int number) const
{
    if (number < firstLine() || number >= topLine() + m_size.height())
        return {};
    if (number < topLine())
        return m_scrollback[number - firstLine()];
    std::vector<VTermScreenCell> cells(m_size.width());
    for (int column = 0; column < m_size.width(); ++column)
        vterm_screen_get_cell(m_screen, {number - topLine(), column}, &cells[column]);
    return toCells(cells.data(), m_size.width(), m_screen);
}

QString Screen::text(QPoint start, QPoint end) const
{
    QString text;
    for (int number = std::max(start.y(), firstLine()); number <= end.y(); ++number) {
        const QList<Cell> cells = line(number);
        const qsizetype last = number == end.y() ? std::min<qsizetype>(end.x(), cells.size()) : cells.size();
        for (qsizetype column = number == start.y() ? start.x() : 0; column < last; ++column)
            text += cells[column].text();
        if (number < end.y() && (m_isAlternate || cells.size() != m_size.width()))
            text += u'\n';
    }
    return text;
}

QString Screen::allText() const
{
    return text({0, firstLine()}, {m_size.width(), topLine() + m_size.height() - 1});
}

QPoint Screen::cursor() const
{
    VTermPos position{};
    vterm_state_get_cursorpos(vterm_obtain_state(m_terminal), &position);
    return {position.col, topLine() + position.row};
}

void Screen::pressKey(int key, Qt::KeyboardModifiers modifiers, const QString& text)
{
    if (const VTermKey special = toKey(key); special != VTERM_KEY_NONE) {
        // With a modifier, libvterm encodes these in a way that shells print as junk.
        const bool isPlain =
            special == VTERM_KEY_ENTER || special == VTERM_KEY_BACKSPACE || special == VTERM_KEY_ESCAPE;
        vterm_keyboard_key(m_terminal, special, toModifier(isPlain ? modifiers & Qt::AltModifier : modifiers));
    } else {
        const bool isControl = (modifiers & Qt::ControlModifier) && !(modifiers & Qt::AltModifier)
                               && (key == Qt::Key_Space || (key >= Qt::Key_At && key <= Qt::Key_Underscore));
        const QByteArray bytes = isControl ? QByteArray(1, char(key & 0x1f)) : text.toUtf8();
        const bool isMeta = (modifiers & Qt::AltModifier) && !(modifiers & Qt::ControlModifier) && !bytes.isEmpty();
        m_input += (isMeta ? "\033" : "") + bytes;
    }
    flushInput();
}

void Screen::paste(QString text)
{
    // A control character could end the paste early, and have the rest run as typed.
    static const QRegularExpression controls(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f])");
    vterm_keyboard_start_paste(m_terminal);
    m_input += text.remove(controls).replace("\r\n", "\r").replace(u'\n', u'\r').toUtf8();
    vterm_keyboard_end_paste(m_terminal);
    flushInput();
}

void Screen::moveMouse(QPoint cell, Qt::KeyboardModifiers modifiers)
{
    vterm_mouse_move(m_terminal, std::clamp(cell.y(), 0, m_size.height() - 1),
                     std::clamp(cell.x(), 0, m_size.width() - 1), toModifier(modifiers));
    flushInput();
}

void Screen::pressMouse(int button, bool isPressed, Qt::KeyboardModifiers modifiers)
{
    vterm_mouse_button(m_terminal, button, isPressed, toModifier(modifiers));
    flushInput();
}

void Screen::flushInput()
{
    if (!m_input.isEmpty())
        emit inputReady(std::exchange(m_input, {}));
}

} // namespace outrigger::terminal
