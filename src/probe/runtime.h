// Picks the runtime. All three give kernels the same primitives, and the host the same functions.
#pragma once

#include "findings.h"

#include <chrono>

#if defined(__HIP__) || defined(__CUDACC__)
#include "runtime_gpu.h"
#else
#include "runtime_emulated.h"
#endif

namespace probe {

class Stopwatch
{
public:
    [[nodiscard]] double seconds() const
    {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
    }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

template <typename Item>
class DeviceArray
{
public:
    explicit DeviceArray(size_t size)
        : m_data(static_cast<Item*>(allocate(size * sizeof(Item))))
        , m_size(size)
    {
    }
    explicit DeviceArray(const std::vector<Item>& items)
        : DeviceArray(items.size())
    {
        copyBytes(m_data, items.data(), bytes());
    }
    DeviceArray(const DeviceArray&) = delete;
    DeviceArray(DeviceArray&&) = delete;
    DeviceArray& operator=(const DeviceArray&) = delete;
    DeviceArray& operator=(DeviceArray&&) = delete;
    ~DeviceArray() { release(m_data); }

    [[nodiscard]] Item* data() const { return m_data; }
    [[nodiscard]] size_t size() const { return m_size; }
    [[nodiscard]] size_t bytes() const { return m_size * sizeof(Item); }

private:
    Item* m_data;
    size_t m_size;
};

} // namespace probe
