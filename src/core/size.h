#pragma once

#include <QString>

#include <optional>

namespace outrigger {

inline constexpr qint64 KiB = 1024;
inline constexpr qint64 MiB = 1024 * KiB;
inline constexpr qint64 GiB = 1024 * MiB;

/// Reads a size as Slurm prints it ("4G", "1.50M", "2048"), in bytes. A bare number counts in `defaultUnit`.
std::optional<qint64> parseSlurmSize(QByteArrayView text, qint64 defaultUnit = MiB);

/// Formats a size for display: "512 MiB", "29.4 GiB".
QString formatSize(qint64 bytes);

} // namespace outrigger
