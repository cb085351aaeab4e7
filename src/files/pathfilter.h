#pragma once

#include <QByteArrayList>
#include <QRegularExpression>

namespace outrigger::files {

/// Shell patterns for paths inside a folder. One without a slash matches a name at any depth, and one with a slash
/// matches from the top. `**` stands for any number of folders. A pattern that matches a folder matches all in it.
class Patterns
{
public:
    Patterns(const QByteArrayList& patterns = {});

    bool isEmpty() const { return m_isEmpty; }
    bool matches(const QByteArray& path) const;

    /// For a filter field, where plain text matches any path that holds it, and case does not matter.
    static Patterns typed(const QString& text);

private:
    QRegularExpression m_expression;
    bool m_isEmpty = true;
};

/// Which of the files in a folder are meant.
struct PathFilter
{
    bool takesFile(const QByteArray& path) const;
    bool entersFolder(const QByteArray& path) const;
    /// Returns true if only certain files are wanted, so that a folder without any is not wanted either.
    bool isSelective() const { return !include.isEmpty() || only.has_value(); }
    /// Limits it to these files.
    void restrictTo(const QByteArrayList& paths);

    Patterns include; ///< Empty for all files.
    Patterns exclude;
    std::optional<QSet<QByteArray>> only; ///< Files, and the folders above them with a slash at the end.
};

} // namespace outrigger::files
