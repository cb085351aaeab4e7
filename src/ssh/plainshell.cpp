#include "ssh/plainshell.h"

#include "core/text.h"

namespace outrigger::ssh {

QByteArray plainShellLines()
{
    return resource("remote/ssh/plain.sh") + "outrigger_plain_shell\n";
}

} // namespace outrigger::ssh
