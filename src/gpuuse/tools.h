#pragma once

#include "core/result.h"

#include <QList>

namespace outrigger::gpuuse {

/// One GPU at one moment. What the tool gave as N/A, or not at all, is empty.
struct Reading
{
    bool operator==(const Reading&) const = default;

    int index = 0;
    QString model;
    bool isSlice = false;              ///< A MIG slice. Its temperature and power are the whole card's.
    std::optional<double> utilisation; ///< Per cent.
    std::optional<double> memoryUsed;  ///< Bytes.
    std::optional<double> memoryTotal;
    std::optional<double> memoryShare; ///< Per cent. Some outputs give only this.
    std::optional<double> temperature; ///< °C.
    std::optional<double> power;       ///< Watts.
    std::optional<double> powerLimit;
};

/// Parses what `tool` printed into at least one reading, sorted by index. It reads nvidia-smi's CSV and XML, rocm-smi's
/// JSON and table, and amd-smi's JSON, with any warnings around them.
Result<QList<Reading>> readToolOutput(const QByteArray& tool, const QByteArray& output);

} // namespace outrigger::gpuuse
