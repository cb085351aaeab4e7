#include "gui/widgets/diffdialog.h"
#include "ui_diffdialog.h"

#include "core/text.h"
#include "gui/widgets/dialogs.h"
#include "script/diff.h"

namespace outrigger::gui {

DiffDialog::DiffDialog(const QString& title, const QString& acceptText, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::DiffDialog>())
{
    m_ui->setupUi(this);
    setWindowTitle(title);
    m_ui->diffExplanation->hide();
    m_ui->showDiff->hide();
    m_ui->diff->setFont(codeFont());
    addDialogButtons(this, acceptText)->setFocus();
}

DiffDialog::~DiffDialog() = default;

void DiffDialog::foldScript()
{
    m_ui->diffExplanation->setFont(uiFont(1.1));
    foldBehind(this, m_ui->showDiff, {m_ui->diff});
}

void DiffDialog::setExplanation(const QString& text)
{
    m_ui->diffExplanation->setText(text);
    m_ui->diffExplanation->setVisible(!text.isEmpty());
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

    m_ui->diff->clear();
    m_ui->diff->setUndoRedoEnabled(false);
    QTextCursor cursor(m_ui->diff->document());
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
    m_ui->diff->moveCursor(QTextCursor::Start);
}

} // namespace outrigger::gui
