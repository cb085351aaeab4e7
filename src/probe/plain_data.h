// Stand-ins for std::string and std::optional that can be copied through a pipe.
#pragma once

#include <array>
#include <string>

namespace probe {

// A string that holds no pointer. Longer text is cut.
template <size_t capacity>
class BoundedText
{
public:
    BoundedText() = default;
    explicit BoundedText(const std::string& text) { text.copy(m_characters.data(), m_characters.size() - 1); }
    [[nodiscard]] std::string str() const { return m_characters.data(); }

private:
    std::array<char, capacity> m_characters{};
};

using Text = BoundedText<160>;

// In GCC 7's library, which hipcc takes on SLES 15, std::optional is not trivially copyable.
template <typename Value>
class Maybe
{
public:
    Maybe() = default;
    Maybe(const Value& value) // NOLINT(google-explicit-constructor)
        : m_value(value)
        , m_isKnown(true)
    {
    }

    explicit operator bool() const { return m_isKnown; }
    const Value& operator*() const { return m_value; }
    const Value* operator->() const { return &m_value; }
    [[nodiscard]] Value valueOr(const Value& other) const { return m_isKnown ? m_value : other; }

private:
    Value m_value{};
    bool m_isKnown = false;
};

} // namespace probe
