#pragma once

#include "script/span.h"

namespace outrigger::script {

/// Returns true for `NAME=value`, `NAME+=value` and `NAME[index]=value`.
bool isAssignment(const QByteArray& word);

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
    Span statement;           ///< The command and all that `|`, `&&`, `||` and `;` join to it on its line.
    bool nested = false;      ///< Inside a block, a function or `$( )`.
    bool guarded = false;     ///< It may not run, or may fail by design: inside a block, or beside `&&` or `||`.
    bool substituted = false; ///< Inside `$( )`.
    bool isClause = false;    ///< Not a command, but what follows `for` or `case`, or a pattern of a `case`.
    int block = -1;           ///< The index of the innermost block around it.
};

struct Block
{
    enum class Kind { Branch, Loop, Group, Subshell, Function };

    Kind kind;
    Span span;
    int parent = -1;
    QByteArray name; ///< A function's.
};

/// An outline of the shell code: enough to tell commands from comments, strings and here-documents.
struct Body
{
    static Body read(const QByteArray& text, qsizetype begin);

    /// The innermost block of this kind around a command. Null if there is none.
    const Block* around(const Command& command, Block::Kind kind) const;

    QList<Command> commands;
    QList<Block> blocks;
    QList<Span> backgrounds; ///< What each `&` puts in the background.
    QList<Span> comments;    ///< Only comments that have a line to themselves are listed.
};

} // namespace outrigger::script
