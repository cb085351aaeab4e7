#pragma once

#include "core/result.h"

#include <QStringList>

namespace outrigger {

inline constexpr qsizetype mostHostsInList = 200'000;

/// Expands "nid[001-003,007],login1", keeping the order and each name once. White space separates names too.
Result<QStringList> expandHostList(const QString& list);

/// Returns the sorted hosts as a short host list, which `--exclude` accepts.
QString compressHostList(const QStringList& hosts);

} // namespace outrigger
