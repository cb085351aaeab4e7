#include "gui/widgets/scripttext.h"

#include "gui/theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>

namespace outrigger::gui {
namespace {

KSyntaxHighlighting::Repository& syntaxRepository()
{
    static KSyntaxHighlighting::Repository repository;
    if (repository.customSearchPaths().isEmpty())
        repository.addCustomSearchPath(":");
    return repository;
}

class BoundedHighlighter : public KSyntaxHighlighting::SyntaxHighlighter
{
public:
    using SyntaxHighlighter::SyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override
    {
        if (document()->characterCount() <= ScriptText::mostAssisted)
            SyntaxHighlighter::highlightBlock(text);
    }
};

} // namespace

ScriptText::ScriptText(QWidget* parent)
    : QPlainTextEdit(parent)
{
    setProperty("role", QString("code"));
    setAccessibleName(tr("Job script"));
    setFont(codeFont());
    setLineWrapMode(NoWrap);
    setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(u' '));
}

void ScriptText::showEvent(QShowEvent* event)
{
    // The highlighter is created on first use, since loading its definitions would slow the app's start.
    if (!m_highlighter) {
        m_highlighter = new BoundedHighlighter(document());
        m_highlighter->setDefinition(syntaxRepository().definitionForName("Slurm batch script"));
        applyTheme();
        connect(&Theme::instance(), &Theme::changed, this, &ScriptText::applyTheme);
    }
    QPlainTextEdit::showEvent(event);
}

void ScriptText::applyTheme()
{
    m_highlighter->setTheme(
        syntaxRepository().theme(colours().isDark ? QString("Outrigger Dark") : QString("Outrigger Light")));
    m_highlighter->rehighlight();
}

} // namespace outrigger::gui
