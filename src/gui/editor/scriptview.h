#pragma once

#include "gui/widgets/scripttext.h"
#include "script/assist.h"

class QCompleter;
class QStandardItemModel;

namespace outrigger::gui {

/// A script's text, with line numbers, highlighting, underlined findings, completion and hover help.
class ScriptView : public ScriptText
{
    Q_OBJECT

public:
    using Completer = std::function<script::Completion(const script::Script&, qsizetype offset)>;

    explicit ScriptView(QWidget* parent = nullptr);

    QByteArray bytes() const;
    /// Replaces the text, and clears the undo history.
    void loadBytes(const QByteArray& bytes);
    /// Changes only what differs, as one undo step, or as part of the last step.
    void changeBytes(const QByteArray& bytes, bool joinsLastStep = false);

    /// `script` must hold the present text.
    void showFindings(const script::Script& script, const QList<script::LintFinding>& findings);
    void select(script::Span span);
    void setCompleter(Completer completer) { m_complete = std::move(completer); }
    QString helpAt(int position) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Mark
    {
        QTextCursor range;
        script::Severity severity;
        QString message;
    };

    void placeGutter();
    void paintGutter();
    void offerCompletions();
    void acceptCompletion(const QString& text);
    void toggleComment();

    QWidget* m_gutter;
    QCompleter* m_popup;
    QStandardItemModel* m_suggestions;
    Completer m_complete;
    int m_typedLength = 0;
    QList<Mark> m_marks;
};

QColor colorOf(script::Severity severity);
QString symbolOf(script::Severity severity);

} // namespace outrigger::gui
