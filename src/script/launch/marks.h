#pragma once

#include <QByteArrayList>

#include <optional>

// A value that only the running job will know is written as one control character, so that it passes through
// variables, quotes and `bash -c` like any text.

namespace outrigger::script {

namespace mark {
inline constexpr char unknown = '\x01';
inline constexpr char batchRank = '\x02'; ///< A rank that the batch shell expanded, which is always 0.
inline constexpr char taskRank = '\x03';  ///< The rank of each task, or of its node.
inline constexpr char localRank = '\x04';
inline constexpr char firstHost = '\x05';
inline constexpr char ownHost = '\x06';  ///< The name of each task's own node.
inline constexpr char nodeList = '\x07'; ///< Slurm's short form, such as n[1-4].
inline constexpr char allHosts = '\x08'; ///< The nodes' names, one for each line.
inline constexpr char random = '\x10';   ///< Drawn by each task for itself.
inline constexpr char scriptPath = '\x11';
inline constexpr char unsetBegin = '\x12'; ///< The name of a variable that nothing has set follows.
inline constexpr char unsetEnd = '\x13';
} // namespace mark

bool isKnown(const QByteArray& value);
/// Nothing unless the value is a whole number.
std::optional<qint64> numberIn(const QByteArray& value);
/// The result of computing with these values in a way that is not followed. It keeps what went wrong in them.
QByteArray derivedFrom(const QByteArray& values);
QByteArrayList unsetNamesIn(const QByteArray& value);

} // namespace outrigger::script
