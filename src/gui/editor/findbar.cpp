#include "gui/editor/findbar.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace outrigger::gui {

FindBar::FindBar(QPlainTextEdit* editor)
    : m_editor(editor)
    , m_wanted(new QLineEdit(this))
    , m_replacement(new QLineEdit(this))
    , m_matchCase(new QCheckBox(tr("Match case"), this))
    , m_outcome(new QLabel(this))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 8);
    const auto addButton = [&](int row, int column, const QString& text, const char* name,
                               const std::function<void()>& action) {
        auto* button = new QPushButton(text, this);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, action);
        grid->addWidget(button, row, column);
    };
    m_wanted->setObjectName("findText");
    m_wanted->setPlaceholderText(tr("Find"));
    m_wanted->setAccessibleName(tr("Find"));
    m_replacement->setAccessibleName(tr("Replace with"));
    m_outcome->setObjectName("findOutcome");
    m_replacement->setObjectName("replaceText");
    m_replacement->setPlaceholderText(tr("Replace with"));
    grid->addWidget(m_wanted, 0, 0);
    grid->addWidget(m_replacement, 1, 0);
    addButton(0, 1, tr("Next"), "findNext", [this] { findNext(); });
    addButton(0, 2, tr("Previous"), "findPrevious", [this] { findNext(true); });
    addButton(1, 1, tr("Replace"), "replaceOne", [this] { replaceOne(); });
    addButton(1, 2, tr("Replace all"), "replaceAll", [this] { replaceAll(); });
    addButton(0, 4, tr("Close"), "closeFind", [this] { hide(); });
    grid->addWidget(m_matchCase, 0, 3);
    grid->addWidget(m_outcome, 1, 3, 1, 2);

    connect(m_wanted, &QLineEdit::textEdited, this, [this] {
        QTextCursor cursor = m_editor->textCursor();
        cursor.setPosition(cursor.selectionStart());
        m_editor->setTextCursor(cursor);
        findNext();
    });
    connect(m_wanted, &QLineEdit::returnPressed, this, [this] { findNext(); });
    connect(m_replacement, &QLineEdit::returnPressed, this, &FindBar::replaceOne);
    hide();
}

void FindBar::open()
{
    const QString selected = m_editor->textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_wanted->setText(selected);
    show();
    m_wanted->selectAll();
    m_wanted->setFocus();
}

QTextDocument::FindFlags FindBar::flags() const
{
    return m_matchCase->isChecked() ? QTextDocument::FindCaseSensitively : QTextDocument::FindFlags();
}

void FindBar::findNext(bool backwards)
{
    const QTextDocument* document = m_editor->document();
    const QTextDocument::FindFlags how = flags().setFlag(QTextDocument::FindBackward, backwards);
    QTextCursor found = document->find(m_wanted->text(), m_editor->textCursor(), how);
    if (found.isNull())
        found = document->find(m_wanted->text(), backwards ? document->characterCount() - 1 : 0, how);
    if (!found.isNull())
        m_editor->setTextCursor(found);
    m_outcome->setText(found.isNull() && !m_wanted->text().isEmpty() ? tr("Not found") : QString());
}

void FindBar::replaceOne()
{
    QTextCursor cursor = m_editor->textCursor();
    if (cursor.hasSelection()
        && m_editor->document()->find(m_wanted->text(), cursor.selectionStart(), flags()) == cursor)
        cursor.insertText(m_replacement->text());
    findNext();
}

void FindBar::replaceAll()
{
    QTextCursor step(m_editor->document());
    int count = 0;
    step.beginEditBlock();
    for (QTextCursor found = step; !(found = m_editor->document()->find(m_wanted->text(), found, flags())).isNull();
         ++count)
        found.insertText(m_replacement->text());
    step.endEditBlock();
    m_outcome->setText(tr("%n replaced", nullptr, count));
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape)
        return QWidget::keyPressEvent(event);
    hide();
    m_editor->setFocus();
}

} // namespace outrigger::gui
