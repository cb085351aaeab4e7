#pragma once

#include "core/result.h"

#include <QObject>
#include <QUrl>

namespace outrigger::notebooks {

/// Writes an owner-only page that sends a browser on to `target`, and gives its file URL. A URL handed to a browser
/// shows in its command line, where other users could read the token.
/// The page is removed after a minute, or with `owner`.
Result<QUrl> writeRedirectFile(const QString& folder, const QUrl& target, QObject* owner);

/// Removes the redirect pages that a crash left behind.
void clearRedirectFiles(const QString& folder);

} // namespace outrigger::notebooks
