#pragma once

#include "ssh/prompter.h"

#include <QWidget>

namespace outrigger::gui {

/// Asks a login's questions in a dialog, named "loginPrompt".
class DialogPrompter : public ssh::Prompter
{
public:
    explicit DialogPrompter(QWidget* window);

    Task<ssh::Answers> ask(ssh::Prompt prompt, std::stop_token withdrawn) override;

private:
    QPointer<QWidget> m_window;
};

} // namespace outrigger::gui
