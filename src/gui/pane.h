#pragma once

#include "gui/context.h"
#include "gui/theme.h"

#include <QBoxLayout>
#include <QWidget>

namespace outrigger::gui {

/// One entry of the sidebar: a title, a row of filters with one primary button, and a body.
class Pane : public QWidget
{
    Q_OBJECT

public:
    enum class Kind { Jobs, Projects, Editor, Gpus, Notebooks, Terminal, Environment, Files, History };
    static constexpr int kindCount = int(Kind::History) + 1;

    struct Badge
    {
        QString text;
        Tone tone = Tone::Neutral;
    };

    static QString titleOf(Kind kind);
    /// Returns the pane's name, which is used for its icon and in the settings.
    static QString nameOf(Kind kind);
    /// An unknown name gives the Jobs pane.
    static Kind kindNamed(const QString& name);

    const Badge& badge() const { return m_badge; }

    /// Returns whether the window may close. A pane that returns false asks the user, and then closes the window
    /// itself.
    virtual bool mayClose() { return true; }

signals:
    void badgeChanged();
    /// Asks the window to show this pane.
    void raiseRequested();

protected:
    Pane(Context& context, Kind kind, QWidget* parent = nullptr);

    Context& context() const { return m_context; }
    /// The header row already holds the title.
    QHBoxLayout* header() const { return m_header; }
    QVBoxLayout* body() const { return m_body; }
    void setBadge(const Badge& badge);

private:
    Context& m_context;
    Badge m_badge;
    QHBoxLayout* m_header;
    QVBoxLayout* m_body;
};

} // namespace outrigger::gui
