#pragma once

#include <QString>

#include <optional>
#include <variant>

namespace outrigger {

/// A failure, in words for the user.
struct Error
{
    enum class Kind {
        Failed,
        Disconnected, ///< No connection, or it dropped. A command may or may not have run.
        TimedOut,     ///< A command may or may not have run.
        Cancelled,
        NeedsUser, ///< The work cannot go on until the user answers a prompt.
        Refused,   ///< The other side said no, and would again.
        NotFound,
    };

    Error() = default;
    explicit Error(QString cause, QString advice = {}, QString detail = {})
        : Error(Kind::Failed, std::move(cause), std::move(advice), std::move(detail))
    {
    }
    Error(Kind kind, QString cause, QString advice = {}, QString detail = {})
        : kind(kind)
        , cause(std::move(cause))
        , advice(std::move(advice))
        , detail(std::move(detail))
    {
    }

    /// Returns the cause, the detail and the advice, each on its own line.
    QString text() const;

    Kind kind = Kind::Failed;
    QString cause;
    QString advice; ///< The next step.
    QString detail; ///< What the failing program said.
};

/// A value or the reason that there is none.
template <typename T = void>
class [[nodiscard]] Result
{
public:
    template <typename U = T>
        requires(std::is_convertible_v<U, T> && !std::is_same_v<std::decay_t<U>, Result>)
    Result(U&& value)
        : m_state(std::in_place_index<0>, std::forward<U>(value))
    {
    }
    Result(Error error)
        : m_state(std::in_place_index<1>, std::move(error))
    {
    }

    bool ok() const { return m_state.index() == 0; }
    explicit operator bool() const { return ok(); }
    T& operator*() & { return std::get<0>(m_state); }
    const T& operator*() const& { return std::get<0>(m_state); }
    T operator*() && { return std::get<0>(std::move(m_state)); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    T valueOr(T fallback) const { return ok() ? **this : fallback; }
    const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

template <>
class [[nodiscard]] Result<void>
{
public:
    Result() = default;
    Result(Error error)
        : m_error(std::move(error))
    {
    }

    bool ok() const { return !m_error; }
    explicit operator bool() const { return ok(); }
    const Error& error() const { return m_error.value(); }

private:
    std::optional<Error> m_error;
};

inline Result<> success()
{
    return {};
}

} // namespace outrigger
