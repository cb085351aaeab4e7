#pragma once

#include "core/result.h"
#include "core/size.h"
#include "script/body.h"
#include "script/header.h"

namespace outrigger::script {

/// This is sbatch's default limit on a script's size.
inline constexpr qint64 largestScript = 4 * MiB;

/// Refuses what is too large, or is not text.
Result<> checkIsScript(const QByteArray& bytes);
/// Reads a file on this computer, but no more of it than `checkIsScript` needs to refuse it.
Result<QByteArray> readScriptFile(const QString& path);
Result<> writeScriptFile(const QString& path, const QByteArray& text);

/// A batch script, read as sbatch reads it. Any bytes are accepted.
class Script
{
public:
    explicit Script(QByteArray text = {});

    const QByteArray& text() const { return m_text; }
    QByteArray text(Span span) const { return m_text.sliced(span.begin, span.size()); }
    const Header& header() const { return m_header; }
    const Body& body() const { return m_body; }

    /// Returns 1 unless the job is heterogeneous.
    int partCount() const { return int(m_header.separators.size()) + 1; }
    QList<const Directive*> findAll(QByteArrayView name, int part = 0) const;
    /// Returns the directive that sbatch would use for an option, given by its long name without dashes. Null if it is
    /// not set.
    const Directive* find(QByteArrayView name, int part = 0) const;
    /// Empty if the option is not set.
    QByteArray value(QByteArrayView name, int part = 0) const;

    /// The program that the first line names: "bash" for `#!/usr/bin/env bash`. Empty without such a line.
    QByteArray interpreter() const;
    /// The first line's program and its one argument, as the kernel reads them. Without such a line, bash.
    QByteArrayList interpreterCommand() const;
    /// Returns true for sh, bash and similar shells, and when no interpreter is named and the text is not Python.
    bool isShell() const;
    /// Returns true if one of the first commands is an import.
    bool looksLikePython() const;
    /// Returns true if the script submits other jobs and asks for nothing itself.
    bool isWrapper() const;

    /// Returns a bash script with the same directives, and with `commands` as its body.
    QByteArray withBashBody(const QByteArray& commands) const;

    /// Lines count from 1.
    int lineAt(qsizetype offset) const;
    /// The span excludes the line ending.
    Span line(int number) const;
    /// The lines that `span` touches, with their line ends.
    Span wholeLines(Span span) const;
    QByteArray lineEnd() const;

private:
    QByteArray m_text;
    QList<qsizetype> m_lineStarts;
    Header m_header;
    Body m_body;
};

} // namespace outrigger::script
