#pragma once

#include "script/span.h"

namespace outrigger::script {

/// A simple shell command, without the keywords in front of it.
struct Command
{
    QByteArray word(qsizetype index) const { return words.value(index).text; }
    /// The index of the program's name, after any `NAME=value` words. The word count if it only assigns.
    qsizetype programIndex() const;
    /// Without its folder.
    QByteArray program() const;
    Span span() const { return {words.first().span.begin, words.last().span.end}; }

    QList<Word> words;
    Span statement;       ///< With all that `|`, `&&`, `||` and `;` join to it on its line.
    bool nested = false;  ///< Inside a block, a function or `$( )`.
    bool guarded = false; ///< It may not run, or may fail by design: inside a block, or beside `&&` or `||`.
};

/// An outline of the shell code: enough to tell commands from comments, strings and here-documents.
struct Body
{
    static Body read(const QByteArray& text, qsizetype begin);

    QList<Command> commands;
    QList<Span> comments; ///< Only those that have a line to themselves.
};

} // namespace outrigger::script
