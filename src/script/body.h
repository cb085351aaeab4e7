#pragma once

#include "script/span.h"

namespace outrigger::script {

/// A simple shell command, without the keywords in front of it.
struct Command
{
    QByteArray word(qsizetype index) const { return words.value(index).text; }
    /// Returns the index of the program's name, after any `NAME=value` words. If the command only assigns, it returns
    /// the word count.
    qsizetype programIndex() const;
    /// Returns the program's name without its folder.
    QByteArray program() const;
    Span span() const { return {words.first().span.begin, words.last().span.end}; }

    QList<Word> words;
    Span statement;       ///< The command and all that `|`, `&&`, `||` and `;` join to it on its line.
    bool nested = false;  ///< Inside a block, a function or `$( )`.
    bool guarded = false; ///< It may not run, or may fail by design: inside a block, or beside `&&` or `||`.
};

/// An outline of the shell code: enough to tell commands from comments, strings and here-documents.
struct Body
{
    static Body read(const QByteArray& text, qsizetype begin);

    QList<Command> commands;
    QList<Span> comments; ///< Only comments that have a line to themselves are listed.
};

} // namespace outrigger::script
