// Builds one line of JSON.
#pragma once

#include "numbers.h"
#include "plain_data.h"

#include <bitset>
#include <cstdio>
#include <sstream>
#include <stdexcept>

namespace probe {

class Json
{
public:
    Json& raw(const char* key, const std::string& json)
    {
        m_fields += (m_fields.empty() ? "\"" : ",\"") + std::string(key) + "\":" + json;
        return *this;
    }

    // Empty text is unknown, and left out.
    Json& text(const char* key, const std::string& value)
    {
        std::string quoted = "\"";
        for (const char character : value) {
            if (character == '"' || character == '\\')
                quoted += '\\';
            quoted += character >= ' ' && character <= '~' ? character : '?';
        }
        return value.empty() ? *this : raw(key, quoted + '"');
    }

    template <typename Number>
    Json& number(const char* key, Number value)
    {
        std::ostringstream stream;
        stream.precision(4);
        stream << value;
        return raw(key, stream.str());
    }

    // An unknown number is left out.
    Json& known(const char* key, const Maybe<u64>& value) { return value ? number(key, *value) : *this; }
    Json& flag(const char* key, bool value) { return raw(key, value ? "true" : "false"); }
    Json& hex(const char* key, u64 value) { return text(key, toHex(value)); }

    template <size_t size>
    Json& members(const char* key, const std::bitset<size>& set)
    {
        return raw(key, '[' + listOf(set) + ']');
    }

    [[nodiscard]] std::string str() const { return '{' + m_fields + '}'; }

    void print() const
    {
        const std::string line = str() + '\n';
        if (std::fputs(line.c_str(), stdout) < 0 || std::fflush(stdout) != 0)
            throw std::runtime_error("the output cannot be written");
    }

    static std::string toHex(u64 value)
    {
        std::ostringstream stream;
        stream << "0x" << std::hex << value;
        return stream.str();
    }

    template <size_t size>
    static std::string listOf(const std::bitset<size>& set)
    {
        std::string list;
        for (size_t member = 0; member < size; ++member) {
            if (set[member])
                list += (list.empty() ? "" : ",") + std::to_string(member);
        }
        return list;
    }

private:
    std::string m_fields;
};

} // namespace probe
