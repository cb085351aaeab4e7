#include "cli/terminalprompter.h"

#include "cli/output.h"
#include "cli/standardstreams.h"
#include "core/process.h"
#include "core/tr.h"

#include <QFile>

namespace outrigger::cli {

Task<std::optional<QString>> askUser(QString question, bool echo)
{
    question = withoutControls(question) + u' ';
    const QString helper = qEnvironmentVariable("SSH_ASKPASS");
    const QString preference = qEnvironmentVariable("SSH_ASKPASS_REQUIRE");

    if (!helper.isEmpty() && preference != "never"
        && (!hasTerminal() || preference == "force" || preference == "prefer")) {
        const Result<Output> output = co_await runLocal(helper, QStringList(question), {}, 15min);
        if (!output)
            printError(output.error());
        if (!output || output->exitCode != 0)
            co_return std::nullopt;
        co_return QString::fromLocal8Bit(output->out).section(u'\n', 0, 0).remove(u'\r');
    }
    if (!hasTerminal()) {
        printNote(question + u'\n'
                  + Tr::tr("There is no terminal to ask on. Set SSH_ASKPASS to a program that answers."));
        co_return std::nullopt;
    }
    co_return readFromTerminal(question, echo);
}

Task<bool> askYesOrNo(QString question)
{
    const auto answer = co_await askUser(Tr::tr("%1 (yes/no)").arg(question), true);
    const QString word = answer.value_or(QString()).trimmed().toLower();
    co_return word == "yes" || word == "y";
}

bool askOnTerminal(const QString& question)
{
    std::fprintf(stderr, "%s ", qPrintable(Tr::tr("%1 (yes/no)").arg(question)));
    QFile input;
    const QByteArray word =
        input.open(stdin, QIODevice::ReadOnly) ? input.readLine().trimmed().toLower() : QByteArray();
    return word == "yes" || word == "y";
}

Task<ssh::Answers> TerminalPrompter::ask(ssh::Prompt prompt, std::stop_token)
{
    if (prompt.kind == ssh::Prompt::Kind::Notice) {
        printNote(prompt.text);
        co_return ssh::Reply();
    }
    QString introduction = prompt.text.isEmpty() ? QString() : prompt.text + u'\n';
    QStringList answers;
    if (prompt.fields.isEmpty()) {
        const QString question = prompt.kind == ssh::Prompt::Kind::HostKey
                                     ? Tr::tr("Trust this key and connect (yes/no)?")
                                     : Tr::tr("Go on (yes/no)?");
        const auto answer = co_await askUser(introduction + question, true);
        co_return answer.value_or(QString()).trimmed().toLower() == "yes" ? ssh::Answers(ssh::Reply()) : std::nullopt;
    }
    for (const ssh::Prompt::Field& field : std::as_const(prompt.fields)) {
        const QString question = std::exchange(introduction, {}) + u'(' + prompt.host + ") " + field.label;
        const auto answer = co_await askUser(question, field.echo);
        if (!answer)
            co_return std::nullopt;
        answers.append(*answer);
    }
    co_return ssh::Reply{answers};
}

} // namespace outrigger::cli
