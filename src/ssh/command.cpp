#include "ssh/command.h"

#include "core/shellwords.h"
#include "core/text.h"

namespace outrigger::ssh {

Command Command::program(const QByteArrayList& words, Lane lane)
{
    Command command;
    command.text = shellJoin(words);
    command.lane = lane;
    return command;
}

Command Command::script(const QString& name, const QByteArrayList& arguments, Lane lane)
{
    Command command;
    command.text = "set -- " + shellJoin(arguments) + '\n';
    command.append(name, arguments);
    command.lane = lane;
    return command;
}

void Command::append(const QString& name, const QByteArrayList& shownArguments)
{
    text += resource("remote/" + name);
    summary = name.toUtf8() + ' ' + shellJoin(shownArguments);
}

} // namespace outrigger::ssh
