#include "ssh/worker/sftpwire.h"

namespace outrigger::ssh::fxp {

FileEntry takeAttributes(QDataStream& stream)
{
    FileEntry entry;
    const auto flags = take<quint32>(stream);
    if (flags & HasSize)
        entry.size = std::max<qint64>(take<qint64>(stream), 0);
    if (flags & HasOwner)
        stream.skipRawData(8);
    if (flags & HasMode) {
        using enum FileEntry::Kind;
        const auto mode = take<quint32>(stream);
        const quint32 type = mode >> 12;
        entry.mode = mode & 0777;
        entry.kind = type == 010 ? File : type == 004 ? Folder : type == 012 ? Link : Other;
    }
    if (flags & HasTimes) {
        stream.skipRawData(4);
        entry.modified = take<quint32>(stream);
    }
    quint64 strings = flags & HasMore ? 2 * quint64(take<quint32>(stream)) : 0;
    for (; strings > 0 && stream.status() == QDataStream::Ok; --strings)
        take<QByteArray>(stream);
    return entry;
}

bool takeNames(const QByteArray& body, QList<FileEntry>& entries)
{
    QDataStream stream(body);
    for (auto count = take<quint32>(stream); count > 0 && stream.status() == QDataStream::Ok; --count) {
        const auto name = take<QByteArray>(stream);
        take<QByteArray>(stream); // The line that `ls -l` would print.
        FileEntry entry = takeAttributes(stream);
        entry.name = name;
        if (name != "." && name != "..")
            entries.append(std::move(entry));
    }
    return stream.status() == QDataStream::Ok;
}

} // namespace outrigger::ssh::fxp
