#pragma once

#include "core/filesystem.h"

#include <QDataStream>
#include <QIODevice>

/// The numbers and fields of SFTP version 3, as in draft-ietf-secsh-filexfer-02.
namespace outrigger::ssh::fxp {

// clang-format off
enum Packet : quint8 { Init = 1, Version, Open, Close, Read, Write, LinkStat, SetStat = 9, OpenFolder = 11, ReadFolder,
                       Remove, MakeFolder, Stat = 17, Rename, Status = 101, Handle, Data, Name, Attributes,
                       Extended = 200, ExtendedReply };
// clang-format on
enum Code : quint32 { Ok, End, NoSuchFile, PermissionDenied };
enum Attribute : quint32 { HasSize = 1, HasOwner = 2, HasMode = 4, HasTimes = 8, HasMore = 0x80000000 };
enum OpenFlag : quint32 { ForReading = 1, ForWriting = 2, Creating = 8 };

/// QDataStream writes numbers and byte strings as SSH does, except for a null string.
template <typename... Fields>
QByteArray pack(const Fields&... fields)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    const auto put = [&]<typename T>(const T& field) {
        if constexpr (std::is_same_v<T, QByteArray>)
            stream.writeBytes(field.constData(), uint(field.size()));
        else
            stream << field;
    };
    (put(fields), ...);
    return bytes;
}

template <typename T>
T take(QDataStream& stream)
{
    T value{};
    stream >> value;
    return value;
}

FileEntry takeAttributes(QDataStream& stream);

/// Appends a listing's entries. False if it is cut short.
bool takeNames(const QByteArray& body, QList<FileEntry>& entries);

} // namespace outrigger::ssh::fxp
