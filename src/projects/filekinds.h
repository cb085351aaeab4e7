#pragma once

#include <QByteArray>

// Telling what a project's file is. Paths start at the project's folder.

namespace outrigger::projects {

bool isNamedLikeSecret(const QByteArray& path);
/// Code never counts, since a run would fail without it.
bool holdsSecret(const QByteArray& path, const QByteArray& content);
/// Masks the lines of a text from the first token on.
QByteArray withoutTokens(const QByteArray& text);

/// Returns true for the name of a cache, or of a version control system's own folder.
bool isNamedLikeCache(const QByteArray& name);
bool isJobScript(const QByteArray& path, const QByteArray& content);
/// A script loses a byte order mark and Windows line ends, with which it would not run. Other files stay as they are.
QByteArray asSent(const QByteArray& path, QByteArray content);
QByteArray withUnixLineEnds(QByteArray script);

} // namespace outrigger::projects
