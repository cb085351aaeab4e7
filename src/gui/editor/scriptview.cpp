#include "gui/editor/scriptview.h"

#include "core/text.h"
#include "gui/editor/scriptbytes.h"
#include "gui/theme.h"
#include "gui/widgets/choicebox.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QPainter>
#include <QStandardItemModel>
#include <QTextBlock>
#include <QToolTip>

namespace outrigger::gui {

QColor colorOf(script::Severity severity)
{
    const std::array tones{Tone::Info, Tone::Warning, Tone::Bad};
    return colours()[tones[size_t(severity)]].solid;
}

QString symbolOf(script::Severity severity)
{
    return QChar(severity == script::Severity::Error ? u'✕' : severity == script::Severity::Warning ? u'▲' : u'●');
}

ScriptView::ScriptView(QWidget* parent)
    : ScriptText(parent)
    , m_gutter(new QWidget(this))
    , m_popup(new QCompleter(this))
    , m_suggestions(new QStandardItemModel(this))
{
    setObjectName("script");
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &ScriptView::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));

    m_popup->setModel(m_suggestions);
    m_popup->setWidget(this);
    m_popup->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_popup->popup()->setObjectName("completions");
    m_popup->setMaxVisibleItems(10);
    m_popup->popup()->setItemDelegate(new DetailDelegate(m_popup));
    connect(m_popup, qOverload<const QString&>(&QCompleter::activated), this, &ScriptView::acceptCompletion);
}

QByteArray ScriptView::bytes() const
{
    // toPlainText() would turn a non-breaking space into an ordinary one.
    return fromEditorText(document()->toRawText());
}

void ScriptView::loadBytes(const QByteArray& bytes)
{
    setPlainText(toEditorText(bytes));
}

void ScriptView::changeBytes(const QByteArray& bytes, bool joinsLastStep)
{
    const QString before = document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    const QString after = toEditorText(bytes);
    if (before == after)
        return;
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    head -= head > 0 && before[head - 1].isHighSurrogate();
    qsizetype tail = std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first
                     - before.rbegin();
    tail -= tail > 0 && before[before.size() - tail].isLowSurrogate();

    QTextCursor cursor(document());
    joinsLastStep ? cursor.joinPreviousEditBlock() : cursor.beginEditBlock();
    cursor.setPosition(int(head));
    cursor.setPosition(int(before.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(after.sliced(head, after.size() - head - tail));
    cursor.endEditBlock();
}

void ScriptView::showFindings(const script::Script& script, const QList<script::LintFinding>& findings)
{
    m_marks.clear();
    QList<QTextEdit::ExtraSelection> underlines;
    for (const script::LintFinding& finding : findings) {
        QTextCursor range(document());
        range.setPosition(positionOf(script, finding.span.begin, *document()));
        range.setPosition(positionOf(script, finding.span.end, *document()), QTextCursor::KeepAnchor);
        m_marks.append({range, finding.severity, finding.message});
        QTextCharFormat format;
        format.setUnderlineStyle(finding.severity == script::Severity::Hint ? QTextCharFormat::DotLine
                                                                            : QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colorOf(finding.severity));
        underlines.prepend({range, format});
    }
    setExtraSelections(underlines);
    m_gutter->update();
}

void ScriptView::select(script::Span span)
{
    const script::Script script(bytes());
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(script, std::min(span.begin, script.text().size()), *document()));
    cursor.setPosition(positionOf(script, std::min(span.end, script.text().size()), *document()),
                       QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    setFocus();
}

QString ScriptView::helpAt(int position) const
{
    QStringList parts;
    for (const Mark& mark : m_marks) {
        if (mark.range.selectionStart() <= position && position <= mark.range.selectionEnd())
            parts.append(mark.message);
    }
    if (document()->characterCount() <= mostAssisted)
        parts.append(script::helpAt(script::Script(bytes()), offsetOf(position, *document())));
    return parts.join("\n\n").trimmed();
}

bool ScriptView::event(QEvent* event)
{
    // Here F1 explains the text, and does not open the manual.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_F1) {
        event->accept();
        return true;
    }
    return QPlainTextEdit::event(event);
}

bool ScriptView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* hover = static_cast<QHelpEvent*>(event);
    const QTextCursor cursor = cursorForPosition(hover->pos());
    const bool onText = cursorRect(cursor).adjusted(-12, 0, 12, 0).contains(hover->pos());
    QToolTip::showText(hover->globalPos(), onText ? plainToolTip(helpAt(cursor.position())) : QString(), this);
    return true;
}

void ScriptView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void ScriptView::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 99))) + 30;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

bool ScriptView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void ScriptView::paintGutter()
{
    QHash<int, script::Severity> worst;
    for (const Mark& mark : std::as_const(m_marks)) {
        script::Severity& severity = worst[document()->findBlock(mark.range.selectionStart()).blockNumber()];
        severity = std::max(severity, mark.severity);
    }
    QPainter painter(m_gutter);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF row(0, blockBoundingGeometry(block).translated(contentOffset()).top(), m_gutter->width() - 8,
                         fontMetrics().height());
        if (row.top() > m_gutter->height())
            break;
        painter.setPen(block == textCursor().block() ? colours().text : colours().muted);
        painter.drawText(row, Qt::AlignRight, QString::number(block.blockNumber() + 1));
        if (const auto severity = worst.constFind(block.blockNumber()); severity != worst.cend()) {
            painter.setPen(colorOf(*severity));
            painter.drawText(row.adjusted(6, 0, 0, 0), Qt::AlignLeft, symbolOf(*severity));
        }
    }
}

void ScriptView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool control = event->modifiers().testFlag(Qt::ControlModifier);
    const bool isReturn = key == Qt::Key_Return || key == Qt::Key_Enter;
    QAbstractItemView* popup = m_popup->popup();
    // Return takes only a suggestion that was chosen, so that typing a whole line never completes by accident.
    if (popup->isVisible() && (key == Qt::Key_Tab || (isReturn && popup->currentIndex().isValid()))) {
        const QString chosen = m_suggestions->item(std::max(popup->currentIndex().row(), 0))->text();
        popup->hide();
        return acceptCompletion(chosen);
    }
    if (popup->isVisible() && key == Qt::Key_Escape)
        return popup->hide();
    if (control && key == Qt::Key_Space)
        return offerCompletions();
    if (control && key == Qt::Key_Slash)
        return toggleComment();
    if (key == Qt::Key_F1)
        return QToolTip::showText(viewport()->mapToGlobal(cursorRect().bottomLeft()),
                                  plainToolTip(helpAt(textCursor().position())), this);
    // Tab indents, so Escape is how the keyboard leaves the editor.
    if (key == Qt::Key_Escape) {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the editor's own keeps the focus, for Tab to indent.
        QWidget::focusNextPrevChild(true);
        return;
    }

    // Shift+Return would otherwise break the line without starting a new block.
    if (isReturn && !control)
        insertPlainText("\n");
    else
        QPlainTextEdit::keyPressEvent(event);
    const bool typed = !control && !event->text().isEmpty() && event->text().front().isPrint();
    if (typed || (popup->isVisible() && key == Qt::Key_Backspace))
        offerCompletions();
    else if (key != Qt::Key_Shift)
        popup->hide();
}

void ScriptView::offerCompletions()
{
    script::Completion completion;
    if (m_complete && document()->characterCount() <= mostAssisted) {
        const script::Script script(bytes());
        completion = m_complete(script, offsetOf(textCursor().position(), *document()));
        m_typedLength = int(toEditorText(script.text(completion.replaces)).size());
    }
    fillChoices(*m_suggestions, completion.suggestions.mid(0, 500));
    if (completion.suggestions.isEmpty())
        return m_popup->popup()->hide();
    QRect place = cursorRect().translated(viewport()->pos());
    place.setWidth(std::clamp(m_popup->popup()->sizeHintForColumn(0) + 24, 160, 620));
    m_popup->complete(place);
    m_popup->popup()->setCurrentIndex({});
}

void ScriptView::acceptCompletion(const QString& text)
{
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::max(cursor.position() - m_typedLength, 0), QTextCursor::KeepAnchor);
    cursor.insertText(text);
    setTextCursor(cursor);
    if (text.endsWith(u'=') || text.endsWith(u':') || text.endsWith(u' '))
        QMetaObject::invokeMethod(this, &ScriptView::offerCompletions, Qt::QueuedConnection);
}

void ScriptView::toggleComment()
{
    const QTextCursor selection = textCursor();
    const QTextBlock first = document()->findBlock(selection.selectionStart());
    const int end = std::max(selection.selectionStart(), selection.selectionEnd() - 1);
    const auto isOff = [](const QTextBlock& block) {
        return block.text().startsWith(u'#') && !block.text().startsWith(u"#SBATCH");
    };
    const bool switchesOn = isOff(first);
    const int last = document()->findBlock(end).blockNumber();
    QTextCursor cursor(first);
    cursor.beginEditBlock();
    for (QTextBlock block = first; block.isValid() && block.blockNumber() <= last; block = block.next()) {
        cursor.setPosition(block.position());
        if (!switchesOn)
            cursor.insertText("#");
        else if (isOff(block))
            cursor.deleteChar();
    }
    cursor.endEditBlock();
}

} // namespace outrigger::gui
