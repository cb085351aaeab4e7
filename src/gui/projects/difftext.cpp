#include "gui/projects/difftext.h"

#include "core/size.h"
#include "core/tr.h"
#include "gui/theme.h"

#include <QScrollBar>
#include <QTextBlock>

namespace outrigger::gui {

DiffText::DiffText(const QString& objectName)
{
    setObjectName(objectName);
    setAccessibleName(Tr::tr("Changes"));
    setProperty("role", u"code"_s);
    setFont(codeFont());
    setReadOnly(true);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setLineWrapMode(NoWrap);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &DiffText::colourVisibleLines);
    connect(&Theme::instance(), &Theme::changed, this, &DiffText::colourVisibleLines);
}

void DiffText::setDiff(const QByteArray& diff)
{
    // More than this would make the window pause.
    constexpr qsizetype longestText = 512 * KiB;
    constexpr qsizetype longestLine = 2000;
    QStringList lines;
    for (const QByteArray& line : diff.left(longestText).split('\n'))
        lines.append(QString::fromUtf8(line.left(longestLine)));
    if (diff.size() > longestText)
        lines.append("# " + Tr::tr("The rest is not shown here. outrigger-cli compare prints all of it."));
    setPlainText(lines.join(u'\n'));
    colourVisibleLines();
}

void DiffText::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    colourVisibleLines();
}

void DiffText::colourVisibleLines()
{
    QList<QTextEdit::ExtraSelection> marks;
    QTextBlock block = firstVisibleBlock();
    for (int rows = height() / fontMetrics().lineSpacing() + 2; rows > 0 && block.isValid();
         --rows, block = block.next()) {
        const QString text = block.text();
        const bool namesFile = (text.startsWith(u"--- ") && block.next().text().startsWith(u"+++ "))
                               || (text.startsWith(u"+++ ") && block.previous().text().startsWith(u"--- "))
                               || text.startsWith(u"Files ");
        if (!namesFile && !text.startsWith(u'+') && !text.startsWith(u'-'))
            continue;
        auto& mark = marks.emplaceBack();
        mark.cursor = QTextCursor(block);
        mark.format.setBackground(colours()[namesFile               ? Tone::Info
                                            : text.startsWith(u'+') ? Tone::Good
                                                                    : Tone::Bad]
                                      .fill);
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    setExtraSelections(marks);
}

} // namespace outrigger::gui
