#include "gui/widgets/diffdialog.h"

#include "core/text.h"
#include "gui/widgets/dialogs.h"
#include "script/diff.h"

#include <QPlainTextEdit>

namespace outrigger::gui {

DiffDialog::DiffDialog(const QString& title, const QString& acceptText, QWidget* parent)
    : QDialog(parent)
    , m_explanation(paragraph())
    , m_view(new QPlainTextEdit(this))
{
    setObjectName("diffDialog");
    setWindowTitle(title);
    m_explanation->hide();
    m_view->setObjectName("diff");
    m_view->setAccessibleName(tr("Changes"));
    m_view->setReadOnly(true);
    m_view->setFont(codeFont());
    m_view->setTabChangesFocus(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(12);
    column->addWidget(m_explanation);
    column->addWidget(m_view, 1);
    addDialogButtons(this, acceptText)->setFocus();
    resize(860, 540);
}

void DiffDialog::setExplanation(const QString& text)
{
    m_explanation->setText(text);
    m_explanation->setVisible(!text.isEmpty());
}

void DiffDialog::setTexts(const QByteArray& before, const QByteArray& after, const QMultiMap<int, QString>& notes)
{
    using Kind = script::DiffLine::Kind;
    constexpr qsizetype context = 8;
    const QList<script::DiffLine> lines = script::diffLines(before, after);
    QList<bool> shown(lines.size(), lines.size() <= 4 * context || (before == after && notes.isEmpty()));
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (lines[i].kind != Kind::Same || notes.contains(lines[i].after))
            std::fill(shown.begin() + std::max<qsizetype>(i - context, 0),
                      shown.begin() + std::min(i + context + 1, lines.size()), true);
    }

    m_view->clear();
    m_view->setUndoRedoEnabled(false);
    QTextCursor cursor(m_view->document());
    const auto add = [&](const QString& text, const QBrush& fill = {}) {
        QTextBlockFormat format;
        format.setBackground(fill);
        cursor.atStart() ? cursor.setBlockFormat(format) : cursor.insertBlock(format);
        cursor.insertText(text);
    };
    cursor.beginEditBlock();
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const script::DiffLine& line = lines[i];
        if (!shown[i]) {
            if (i == 0 || shown[i - 1])
                add("   ⋯");
            continue;
        }
        const QString number = (line.after > 0 ? QString::number(line.after) : QString()).rightJustified(4);
        const QString text = displayText(QByteArray(line.text).replace('\t', "    "));
        if (line.kind == Kind::Same)
            add(number + "   " + text);
        else
            add(number + QString::fromUtf8(line.kind == Kind::Added ? " + " : " − ") + text,
                colours()[line.kind == Kind::Added ? Tone::Good : Tone::Bad].fill);
        for (const QString& note : notes.values(line.after))
            add("     ▲ " + note, colours()[Tone::Warning].fill);
    }
    cursor.endEditBlock();
    m_view->moveCursor(QTextCursor::Start);
}

} // namespace outrigger::gui
