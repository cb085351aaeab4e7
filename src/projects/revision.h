#pragma once

#include "projects/filechoice.h"

namespace outrigger::projects {

inline constexpr qint64 largestComparedFile = 256 * KiB;

/// Only what is sent counts, so the diff never shows a file that is held back. It blocks.
Revision revisionOf(const QByteArray& folder, const FileChoice& choice, const Manifest& files);

/// One file's part of a diff. A null pointer stands for a file that does not exist.
QByteArray diffOfFile(const QByteArray& path, const QByteArray* before, const QByteArray* after);
/// The line that stands for a change which is not shown.
QByteArray mentionOfChange(const QByteArray& path);

} // namespace outrigger::projects
