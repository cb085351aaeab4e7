#include "gui/logs/logtext.h"

#include "gui/theme.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QTextBlock>

namespace outrigger::gui {
namespace {

constexpr int mostLogLines = 50'000;
constexpr int mostLogCharacters = 8'000'000;
constexpr int mostMarks = 1000;

QColor toQColor(const logs::Colour& colour)
{
    return colour.kind == logs::Colour::Kind::Named ? colours().terminal[colour.value % 8] : QColor(colour.value);
}

QTextCharFormat formatOf(const logs::Style& style)
{
    QTextCharFormat format;
    if (style.foreground.kind != logs::Colour::Kind::Default)
        format.setForeground(toQColor(style.foreground));
    if (style.background.kind != logs::Colour::Kind::Default) {
        // The background is made translucent, so that text stays readable in both themes.
        QColor background = toQColor(style.background);
        background.setAlpha(60);
        format.setBackground(background);
    }
    format.setFontWeight(style.isBold ? QFont::Bold : QFont::Normal);
    format.setFontItalic(style.isItalic);
    format.setFontUnderline(style.isUnderlined);
    return format;
}

void insertLine(QTextCursor& cursor, const logs::Line& line)
{
    // These characters would start a new text block.
    QString text = line.text;
    for (const char16_t separator : {u'\u2029', u'\ufdd0', u'\ufdd1'})
        text.replace(QChar(separator), u' ');
    int written = 0;
    for (const logs::Line::Span& span : line.spans) {
        cursor.insertText(text.sliced(written, span.start - written), {});
        cursor.insertText(text.sliced(span.start, span.length), formatOf(span.style));
        written = span.start + span.length;
    }
    cursor.insertText(text.sliced(written), {});
}

} // namespace

LogText::LogText(QWidget* parent)
    : QPlainTextEdit(parent)
{
    setObjectName("logText");
    setAccessibleName(tr("Log"));
    setProperty("role", QString("code"));
    setFont(codeFont());
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setUndoRedoEnabled(false);
    setLineWrapMode(NoWrap);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &LogText::updateMarks);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
        if (verticalScrollBar()->sliderPosition() == 0 && !verticalScrollBar()->isSliderDown())
            emit scrolledToTop();
    });
}

void LogText::reset()
{
    m_offsets = {0};
    m_revealed.reset();
    clear();
}

void LogText::append(const QList<logs::Line>& lines, const logs::Line& unfinished)
{
    const bool isFollowing = isAtEnd() && !m_revealed;
    QTextCursor cursor(document()->lastBlock());
    cursor.beginEditBlock();
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    m_offsets.pop_back();
    for (const logs::Line& line : lines) {
        insertLine(cursor, line);
        cursor.insertBlock();
        m_offsets.push_back(line.offset);
    }
    insertLine(cursor, unfinished);
    m_offsets.push_back(unfinished.offset);
    cursor.endEditBlock();

    trim();
    if (isFollowing)
        scrollToEnd();
    updateMarks();
}

void LogText::prepend(const QList<logs::Line>& lines)
{
    const int top = verticalScrollBar()->value();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const logs::Line& line : lines) {
        insertLine(cursor, line);
        cursor.insertBlock();
    }
    cursor.endEditBlock();
    for (auto line = lines.rbegin(); line != lines.rend(); ++line)
        m_offsets.push_front(line->offset);
    verticalScrollBar()->setValue(top + int(lines.size()));
}

void LogText::trim()
{
    const int excessCharacters = document()->characterCount() - mostLogCharacters;
    const int excess = std::max(blockCount() - mostLogLines,
                                excessCharacters > 0 ? document()->findBlock(excessCharacters).blockNumber() : 0);
    if (excess <= 0)
        return;
    const int top = verticalScrollBar()->value();
    QTextCursor cursor(document());
    cursor.setPosition(document()->findBlockByNumber(excess).position(), QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    m_offsets.erase(m_offsets.begin(), m_offsets.begin() + excess);
    verticalScrollBar()->setValue(top - excess);
    emit trimmed(m_offsets.front());
}

void LogText::setSearchText(const QString& text)
{
    m_searchText = text;
    m_revealed.reset();
    updateMarks();
}

int LogText::lineAt(qint64 offset) const
{
    return int(std::ranges::upper_bound(m_offsets, offset) - m_offsets.begin()) - 1;
}

void LogText::reveal(qint64 offset)
{
    m_revealed = offset;
    QTextCursor cursor(document()->findBlockByNumber(std::max(lineAt(offset), 0)));
    const qsizetype column = cursor.block().text().indexOf(m_searchText, 0, Qt::CaseInsensitive);
    cursor.setPosition(cursor.position() + int(std::max<qsizetype>(column, 0)));
    setTextCursor(cursor);
    centerCursor();
    updateMarks();
}

void LogText::updateMarks()
{
    QList<QTextEdit::ExtraSelection> marks;
    if (m_revealed) {
        auto& mark = marks.emplaceBack();
        mark.cursor = QTextCursor(document()->findBlockByNumber(std::max(lineAt(*m_revealed), 0)));
        mark.format.setBackground(colours()[m_searchText.isEmpty() ? Tone::Bad : Tone::Info].fill);
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    QTextBlock block = firstVisibleBlock();
    for (int rows = height() / fontMetrics().lineSpacing() + 1; rows > 0 && block.isValid();
         --rows, block = block.next()) {
        for (const Link& link : linksIn(block)) {
            auto& mark = marks.emplaceBack();
            mark.cursor = QTextCursor(block);
            mark.cursor.setPosition(block.position() + int(link.start));
            mark.cursor.setPosition(block.position() + int(link.start + link.length), QTextCursor::KeepAnchor);
            mark.format.setForeground(colours().accent);
            mark.format.setFontUnderline(true);
        }
        if (m_searchText.isEmpty())
            continue;
        const QString text = block.text();
        for (qsizetype at = 0;
             marks.size() < mostMarks && (at = text.indexOf(m_searchText, at, Qt::CaseInsensitive)) >= 0;
             at += m_searchText.size()) {
            auto& mark = marks.emplaceBack();
            mark.cursor = QTextCursor(block);
            mark.cursor.setPosition(block.position() + int(at));
            mark.cursor.setPosition(block.position() + int(at + m_searchText.size()), QTextCursor::KeepAnchor);
            mark.format.setBackground(colours()[Tone::Warning].border);
            mark.format.setForeground(colours().text);
        }
    }
    setExtraSelections(marks);
}

void LogText::setLinkFinder(LinkFinder finder)
{
    m_findLinks = std::move(finder);
    viewport()->setMouseTracking(true);
    updateMarks();
}

QList<LogText::Link> LogText::linksIn(const QTextBlock& block) const
{
    return m_findLinks ? m_findLinks(block.text()) : QList<Link>();
}

std::optional<LogText::Link> LogText::linkAt(QPoint spot) const
{
    const QTextCursor cursor = cursorForPosition(spot);
    // The cursor goes to the nearest text, also from far beside it.
    if (!cursorRect(cursor).adjusted(-8, 0, 8, 0).contains(spot))
        return std::nullopt;
    for (const Link& link : linksIn(cursor.block())) {
        if (cursor.positionInBlock() >= link.start && cursor.positionInBlock() <= link.start + link.length)
            return link;
    }
    return std::nullopt;
}

void LogText::mouseMoveEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    viewport()->setCursor(linkAt(event->pos()) ? Qt::PointingHandCursor : Qt::IBeamCursor);
}

void LogText::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (const std::optional<Link> link = linkAt(event->pos());
        link && event->button() == Qt::LeftButton && !textCursor().hasSelection())
        link->open();
}

void LogText::keyPressEvent(QKeyEvent* event)
{
    const QList<Link> links = event->key() == Qt::Key_Return ? linksIn(textCursor().block()) : QList<Link>();
    if (links.isEmpty())
        QPlainTextEdit::keyPressEvent(event);
    else
        links.first().open();
}

bool LogText::isAtEnd() const
{
    return verticalScrollBar()->value() >= verticalScrollBar()->maximum();
}

void LogText::scrollToEnd()
{
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void LogText::resizeEvent(QResizeEvent* event)
{
    const bool wasAtEnd = isAtEnd() && !m_revealed;
    QPlainTextEdit::resizeEvent(event);
    if (wasAtEnd)
        scrollToEnd();
    else if (m_revealed)
        ensureCursorVisible();
    updateMarks();
}

} // namespace outrigger::gui
