#pragma once

#include "files/filetools.h"

/// What filetools.h does with scripts, for a computer that lacks bash and GNU's tools. These block.
namespace outrigger::files::local {

Examination examine(const QByteArrayList& paths);
QByteArray realPath(const QByteArray& path);
/// Hashes the whole file, or its first `bytes`.
Result<QByteArray> digest(const QByteArray& path, std::optional<qint64> bytes, const std::stop_token& stop);
Result<> remove(const QByteArrayList& paths, bool withContents);
/// Returns a report as resources/remote/files/replace.sh prints one.
QByteArray replace(const Replacement& replacement);

} // namespace outrigger::files::local
