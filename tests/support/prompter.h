#pragma once

#include "ssh/prompter.h"

namespace outrigger::test {

/// Gives prepared answers in order, declines once they run out, and keeps the questions.
class ScriptedPrompter : public ssh::Prompter
{
public:
    explicit ScriptedPrompter(QStringList answers = {})
        : m_answers(std::move(answers))
    {
    }

    Task<ssh::Answers> ask(ssh::Prompt prompt, std::stop_token) override
    {
        asked.append(prompt);
        if (m_answers.isEmpty())
            co_return std::nullopt;
        const QString answer = m_answers.takeFirst();
        co_return ssh::Reply{QStringList(prompt.fields.size(), answer), prompt.mayBeSaved && savesPasswords};
    }

    QList<ssh::Prompt> asked;
    bool savesPasswords = false;

private:
    QStringList m_answers;
};

} // namespace outrigger::test
