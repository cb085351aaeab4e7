#pragma once

#include "script/script.h"

class QTextDocument;

// Converts a script's bytes to a text document's characters and back, without loss. A carriage return shows as ␍. In a
// line that is not UTF-8, each byte beyond ASCII is a character of its own.

namespace outrigger::gui {

QString toEditorText(const QByteArray& bytes);
QByteArray fromEditorText(const QString& text);

/// `script` must hold the document's bytes.
int positionOf(const script::Script& script, qsizetype offset, const QTextDocument& document);
qsizetype offsetOf(int position, const QTextDocument& document);

} // namespace outrigger::gui
