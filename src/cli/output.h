#pragma once

#include "core/result.h"

#include <QJsonValue>
#include <QStringList>

/// Results go to standard output; progress and errors to standard error.
namespace outrigger::cli {

void printBytes(const QByteArray& bytes);
void printLine(const QString& line);
/// `value` must be an array or an object.
void printJson(const QJsonValue& value);
/// The first row is the heading.
void printTable(const QList<QStringList>& rows);

/// Returns the error once a write to standard output has failed. Nothing is printed after that, so a command that would
/// go on printing should end. The error is `Cancelled` if the reader has closed the pipe, as `head` does.
const std::optional<Error>& outputProblem();
/// Closes standard output, and gives the exit status: `status`, unless output was lost.
int finishOutput(int status);

void printNote(const QString& text);
void printError(const Error& error);

/// These print the error, and give the exit status for it.
int fail(const Error& error);
int failUsage(const QString& problem);

/// Text from a cluster must not be able to steer the user's terminal.
QString withoutControls(QString text);

} // namespace outrigger::cli
