#pragma once

#include "script/script.h"
#include "sites/profile.h"

// Changes to a script's directives. Each touches only its own line, and keeps comments and spelling.
// Options go by their long name without dashes. For the commands below the directives, see setup.h.

namespace outrigger::script {

/// Replaces the value that sbatch would use, or adds a line. An empty value sets a flag.
QByteArray withOption(const QByteArray& text, const QByteArray& name, const QByteArray& value, int part = 0);
/// Removes every use of the option, and any line that this empties.
QByteArray withoutOption(const QByteArray& text, const QByteArray& name, int part = 0);

/// Changes the type and count in whichever option asks for GPUs, or adds `preferred`. A count of 0 asks for none.
QByteArray withGpus(const QByteArray& text, const QByteArray& type, int count, sites::GpuOption preferred,
                    int part = 0);

/// Writes sbatch's command-line options into the script, in place of those that they override. Returns nothing if an
/// option is unknown, or has no effect in a script.
std::optional<QByteArray> withCommandLine(const QByteArray& text, const QByteArrayList& options);

/// The edits that set an option, for fixes that are applied together.
Edits setOption(const Script& script, const QByteArray& name, const QByteArray& value, int part = 0);
Edits removeOption(const Script& script, const QByteArray& name, int part = 0);
Edit setValue(const Script& script, const Directive& directive, const QByteArray& value);
Edit removeDirective(const Script& script, const Directive& directive);
/// Adds a whole line after the part's last directive.
Edit addHeaderLine(const Script& script, const QByteArray& line, int part = 0);
/// Adds lines at `offset`, which is the start of a line or the end of the text.
Edit insertLines(const Script& script, qsizetype offset, const QByteArrayList& lines);

/// Quotes a value as one word for an #SBATCH line. Line breaks, which that line cannot hold, become spaces.
QByteArray quoteValue(const QByteArray& value);

QByteArray gpuOptionName(sites::GpuOption option);

} // namespace outrigger::script
