#pragma once

#include <QPlainTextEdit>

namespace KSyntaxHighlighting {
class SyntaxHighlighter;
}

namespace outrigger::gui {

/// A job script, highlighted to suit the theme.
class ScriptText : public QPlainTextEdit
{
    Q_OBJECT

public:
    /// Beyond this many characters, highlighting and completing would make typing slow.
    static constexpr int mostAssisted = 300'000;

    explicit ScriptText(QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void applyTheme();

    KSyntaxHighlighting::SyntaxHighlighter* m_highlighter = nullptr;
};

} // namespace outrigger::gui
