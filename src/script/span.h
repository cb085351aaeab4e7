#pragma once

#include <QByteArray>
#include <QList>

namespace outrigger::script {

/// A range of a script's bytes.
struct Span
{
    qsizetype size() const { return end - begin; }
    bool overlaps(Span other) const { return begin < other.end && other.begin < end; }
    bool operator==(const Span&) const = default;

    qsizetype begin = 0;
    qsizetype end = 0;
};

struct Word
{
    Span span;
    QByteArray text; ///< The word without its quotes and escapes.
};

/// Puts `text` in place of `span`.
struct Edit
{
    Span span;
    QByteArray text;
};

using Edits = QList<Edit>;

/// The edits may come in any order. If two overlap, the one that starts later in the text is skipped.
QByteArray applyEdits(const QByteArray& text, Edits edits);

inline bool isBlank(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

} // namespace outrigger::script
