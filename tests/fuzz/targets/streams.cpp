#include "fuzz/targets/targets.h"
#include "ssh/worker/frame.h"
#include "ssh/worker/sftpwire.h"
#include "terminal/screen.h"

namespace outrigger::fuzz {

/// What arrives on a channel: a command's frame, SFTP's listings, and a terminal's output.
void streams(const QByteArray& input)
{
    ssh::Frame whole("M");
    whole.feed(input);
    ssh::Frame bytewise("M");
    for (const char byte : input)
        bytewise.feed(QByteArray(1, byte));
    require(whole.exitCode() == bytewise.exitCode());
    require(!whole.isComplete() || whole.takeContent() == bytewise.takeContent());

    QList<FileEntry> entries;
    ssh::fxp::takeNames(input, entries);
    require(entries.size() <= input.size());

    terminal::Screen screen;
    screen.feed(input.first(input.size() / 2));
    screen.resize({20 + int(input.size() % 100), 5 + int(input.size() % 30)});
    screen.feed(input.sliced(input.size() / 2));
    screen.allText();
}

} // namespace outrigger::fuzz
