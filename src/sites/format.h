#pragma once

#include "core/result.h"
#include "sites/profile.h"

namespace outrigger::sites {

inline constexpr int profileFormat = 1;
inline constexpr qint64 largestProfile = 1 << 20;

/// An error names `file` and the field at fault.
Result<Profile> parseProfile(const QByteArray& json, const QString& file);
Result<Profile> readProfile(const QString& file);

/// Puts the user's values in place of each `{{parameter}}`. Fails if one is missing or is not a plain word.
Result<Profile> fillIn(const Profile& profile, const QMap<QString, QString>& values);

} // namespace outrigger::sites
