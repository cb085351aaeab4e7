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
    command.text = "set -- " + shellJoin(arguments) + '\n' + resource("remote/" + name);
    command.lane = lane;
    return command;
}

} // namespace outrigger::ssh
