#pragma once

#include "script/launch/marks.h"
#include "script/span.h"

#include <QHash>
#include <QSet>

namespace outrigger::script {

/// A word after the shell has expanded it. Its span is the script's word that it came from.
using Argument = Word;

struct Variable
{
    QByteArrayList values; ///< One, unless it is an array.
    bool isExported = false;
    bool isSizeKnown = true;
    bool isFromSlurm = false;
};

struct ArrayOverrun
{
    QByteArray name;
    qsizetype size = 0;
    qint64 index = 0;
};

/// One shell's variables, and its expansion of words. It runs nothing. See marks.h for what it cannot know.
class Shell
{
public:
    /// What expanding has come across since it was last taken.
    struct Notes
    {
        QByteArrayList unset;
        QByteArrayList read;
        std::optional<ArrayOverrun> overrun;
        bool usesScriptFolder = false;
    };

    /// `raw` is a word as it is written.
    QList<Argument> expand(const QByteArray& raw, Span span);
    /// Expands without splitting, as on the right of an assignment.
    QByteArray expandWhole(const QByteArray& raw);
    /// Carries out `NAME=value`, `NAME+=value` or `NAME=(…)`, as it is written. Returns the name.
    QByteArray assign(const QByteArray& raw);
    void set(const QByteArray& name, const QByteArray& value);
    void makeUnknown(const QByteArray& name);
    /// The shell that this one would start, which has only the exported variables.
    Shell child() const;
    Notes takeNotes() { return std::exchange(m_notes, {}); }

    QHash<QByteArray, Variable> variables;
    QList<Argument> parameters;
    bool areParametersKnown = false;
    QSet<QByteArray> expected;   ///< The script allows for these to come from outside.
    QSet<QByteArray> counters;   ///< These change in ways that are not followed.
    QSet<QByteArray> unexported; ///< The shell that started this one has these.
    bool isInTask = false;
    bool mayHaveAnyVariable = false; ///< It has read a file that is not known.
    bool exportsAll = false;

private:
    struct Expansion
    {
        QByteArrayList values;
        bool isSizeKnown = true;
    };

    QByteArrayList expandText(const QByteArray& raw, bool splits, bool isQuoted);
    /// `at` is at a `$` or a backquote, and is moved past what starts there.
    Expansion expandDollar(const QByteArray& raw, qsizetype& at);
    Expansion expandParameter(const QByteArray& text);
    Expansion expandElement(const QByteArray& name, const QByteArray& index, bool hasDefault);
    QByteArray expandCommand(const QByteArray& text);
    QByteArray calculate(const QByteArray& text);
    Expansion valuesOf(const QByteArray& name, bool hasDefault = false);
    void assignList(Variable& variable, const QByteArray& text);

    Notes m_notes;
    bool m_countMayVary = false;
    int m_depth = 0;
};

} // namespace outrigger::script
