#include "script/launch/arithmetic.h"

#include "script/launch/marks.h"
#include "script/span.h"

#include <climits>

namespace outrigger::script {
namespace {

class Calculation
{
public:
    explicit Calculation(QByteArrayList tokens)
        : m_tokens(std::move(tokens))
    {
    }

    std::optional<qint64> result()
    {
        const qint64 value = sum();
        return m_isValid && m_next == m_tokens.size() ? std::optional(value) : std::nullopt;
    }

private:
    bool take(QByteArrayView token)
    {
        const bool isNext = m_next < m_tokens.size() && m_tokens[m_next] == token;
        m_next += isNext ? 1 : 0;
        return isNext;
    }

    qint64 bounded(qint64 value)
    {
        m_isValid = m_isValid && std::abs(value) <= INT_MAX;
        return m_isValid ? value : 0;
    }

    qint64 sum()
    {
        qint64 value = product();
        for (bool adds = false; (adds = take("+")) || take("-");)
            value = bounded(adds ? value + product() : value - product());
        return value;
    }

    qint64 product()
    {
        qint64 value = operand();
        while (take("*") || take("/") || take("%")) {
            const char sign = m_tokens[m_next - 1][0];
            const qint64 other = operand();
            m_isValid = m_isValid && (sign == '*' || other != 0);
            value = !m_isValid ? 0 : bounded(sign == '*' ? value * other : sign == '/' ? value / other : value % other);
        }
        return value;
    }

    qint64 operand()
    {
        if (take("(")) {
            const qint64 value = sum();
            m_isValid = take(")") && m_isValid;
            return value;
        }
        const std::optional<qint64> number = numberIn(m_tokens.value(m_next));
        m_next += number ? 1 : 0;
        m_isValid = m_isValid && number;
        return bounded(number.value_or(0));
    }

    const QByteArrayList m_tokens;
    qsizetype m_next = 0;
    bool m_isValid = true;
};

} // namespace

QByteArray evaluateArithmetic(const QByteArray& text, const std::function<QByteArray(const QByteArray&)>& valueOf)
{
    constexpr qsizetype longest = 400;
    if (text.size() > longest || text.contains('#') || !isKnown(text))
        return derivedFrom(text);
    const auto isOfName = [](char c) { return c == '_' || std::isalnum(uchar(c)); };
    QByteArrayList tokens;
    for (auto at = text.begin(); at != text.end();) {
        const auto end = isOfName(*at) ? std::find_if_not(at, text.end(), isOfName) : at + 1;
        const QByteArray token(at, end - at);
        if (!isBlank(*at))
            tokens.append(isOfName(*at) && !std::isdigit(uchar(*at)) ? valueOf(token) : token);
        at = end;
    }
    const std::optional<qint64> result = Calculation(tokens).result();
    return result ? QByteArray::number(*result) : derivedFrom(tokens.join());
}

} // namespace outrigger::script
