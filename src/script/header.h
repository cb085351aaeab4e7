#pragma once

#include "script/options.h"
#include "script/span.h"

#include <optional>

namespace outrigger::script {

inline constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

/// One option on an #SBATCH line.
struct Directive
{
    bool is(QByteArrayView name) const { return option && option->canonical == name; }

    const Option* option = nullptr; ///< Null if it is unknown or ambiguous.
    QByteArray spelling;            ///< The name as written, such as "--part" or "-p".
    std::optional<QByteArray> value;
    Span span;      ///< The option with its value, which may be on a later line.
    Span word;      ///< The word that names the option. Short options can share a word.
    Span valueSpan; ///< The value as written, including quotes.
    int part = 0;   ///< The index of its part in a heterogeneous job.
};

/// Something on an #SBATCH line that is not a well-formed option.
struct SyntaxError
{
    enum class Kind {
        UnclosedQuote,
        LeadingColon,
        StrayWords,
        UnknownOption,
        UnknownLetter,
        Ambiguous,
        MissingValue,
        UnwantedValue,
        CutByHash,    ///< A `#` in the middle of a word.
        IgnoredRest,  ///< What follows `""` or `hetjob`.
        EscapedSpace, ///< Slurm before 24.05 splits the word there.
        Continuation,
    };

    Kind kind;
    Span span;
    qsizetype directive = -1; ///< The index of the directive concerned, or of the one before stray words.
};

/// What sbatch reads of a script. Where sbatch would give up, this notes a syntax error and reads on.
struct Header
{
    static Header read(const QByteArray& text);

    QList<Directive> directives;
    QList<SyntaxError> syntaxErrors;
    QList<Span> lines;      ///< The #SBATCH lines, without their line ends.
    QList<Span> separators; ///< The lines that say `hetjob`.
    qsizetype end = 0;      ///< The start of the first line that is a command.
};

} // namespace outrigger::script
