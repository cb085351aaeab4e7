#pragma once

#include <QString>

namespace outrigger {

/// A name or path from a cluster as one line of text. Control characters show as their symbols, such as ␊.
QString displayText(const QByteArray& bytes);

/// Drops a terminal's escape sequences: colours, cursor movements, titles and links. It never drops a line's end.
QString withoutEscapes(QString text);

/// Markup that shows `text` as it is, for tooltips, which guess whether their text is markup.
QString plainToolTip(const QString& text);

/// Random letters, for markers and tags.
QByteArray randomWord(int length);

/// A file embedded from resources/, such as "remote/ssh/shell.sh".
QByteArray resource(const QString& name);

} // namespace outrigger
