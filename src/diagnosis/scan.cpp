#include "diagnosis/scan.h"

#include "core/size.h"
#include "core/system.h"
#include "core/text.h"
#include "core/tr.h"
#include "diagnosis/localscan.h"
#include "ssh/plainshell.h"

#include <QFileInfo>

namespace outrigger::diagnosis {
namespace {

/// Names the encoding or archive format of a file that holds no plain text to search.
QString foreignFormat(const QByteArray& start)
{
    if (start.startsWith("\xFF\xFE") || start.startsWith("\xFE\xFF"))
        return u"UTF-16"_s;
    return start.startsWith("\x1F\x8B\x08") ? u"gzip"_s : QString();
}

} // namespace

Scan Scan::ofText(const QByteArray& text)
{
    return {{}, {{0, 1, text}}};
}

QByteArrayList scanArguments(const QByteArray& path, const RuleSet& rules, qint64 largest)
{
    return {path, rules.fragments().join(u'\n').toUtf8(), QByteArray::number(largest)};
}

Result<Scan> readScan(const QByteArray& path, const Output& output)
{
    if (output.exitCode == logIsMissing) {
        return Error(Error::Kind::NotFound, Tr::tr("The log %1 does not exist.").arg(displayText(path)),
                     Tr::tr("Check the path. The file may have been moved or purged."));
    }
    if (output.exitCode == logIsUnreadable) {
        return Error(Error::Kind::Refused, Tr::tr("The log %1 is not a file that you can read.").arg(displayText(path)),
                     Tr::tr("Check its path and permissions."));
    }
    const ScriptReply reply(output.out);
    if (output.exitCode != 0 || reply.rest != "done\n") {
        return Error(Tr::tr("Could not scan the log %1.").arg(displayText(path)), Tr::tr("Try again."),
                     QString::fromUtf8(output.err.right(KiB)));
    }
    Scan scan{path, {}};
    scan.modified = reply.fields.value(0).toLongLong();
    for (const QByteArrayList& part : reply.records(4, 1)) {
        Excerpt excerpt{part[0].toLongLong(), 1, QByteArray::fromBase64(part[3])};
        excerpt.line = part[2].toLongLong() - excerpt.bytes.left(part[1].toLongLong() - excerpt.offset).count('\n');
        scan.excerpts.append(excerpt);
    }
    return scan;
}

Task<Result<Scan>> scanFile(QString path, RuleSet rules)
{
    if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)) {
        if (const QString format = foreignFormat(file.read(4)); !format.isEmpty()) {
            co_return Error(Error::Kind::Refused, Tr::tr("%1 is a %2 file, not a plain log.").arg(path, format),
                            Tr::tr("Unpack it, or save it as UTF-8."));
        }
    }
    const auto scanHere = [path, fragments = rules.fragments()] { return scanWithoutTools(path.toUtf8(), fragments); };
    if (native::thisSystem() != native::System::Linux)
        co_return co_await inBackground(scanHere);
    QStringList arguments{u"-c"_s, QString::fromUtf8(ssh::plainShellLines() + resource("remote/" + scanScript)),
                          u"scan"_s};
    for (const QByteArray& argument : scanArguments(path.toUtf8(), rules))
        arguments.append(QString::fromUtf8(argument));
    const Result<Output> output = co_await runLocal("bash", arguments, {}, scanDeadline);
    if (!output)
        co_return output.error();
    co_return readScan(path.toUtf8(), *output);
}

} // namespace outrigger::diagnosis
