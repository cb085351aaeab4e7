#include "cli/output.h"

#include "cli/command.h"

#include <QJsonDocument>

#include <cerrno>
#include <cstdio>

namespace outrigger::cli {
namespace {

struct StandardOutput
{
    void noteFailure(int code)
    {
        problem = Error(code == EPIPE ? Error::Kind::Cancelled : Error::Kind::Failed,
                        Tr::tr("The output could not be written: %1.").arg(qt_error_string(code)),
                        Tr::tr("What was written is incomplete. Free some space, or send it elsewhere."));
    }

    bool isUsed = false;
    std::optional<Error> problem;
};

StandardOutput& standardOutput()
{
    static StandardOutput output;
    return output;
}

} // namespace

void printBytes(const QByteArray& bytes)
{
    if (outputProblem() || bytes.isEmpty())
        return;
    standardOutput().isUsed = true;
    if (std::fwrite(bytes.constData(), bytes.size(), 1, stdout) != 1 || std::fflush(stdout) != 0)
        standardOutput().noteFailure(errno);
}

const std::optional<Error>& outputProblem()
{
    return standardOutput().problem;
}

int finishOutput(int status)
{
    StandardOutput& output = standardOutput();
    // A network file system may report a full quota only now.
    if (output.isUsed && !output.problem && std::fclose(stdout) != 0)
        output.noteFailure(errno);
    return output.problem && output.problem->kind != Error::Kind::Cancelled ? fail(*output.problem) : status;
}

void printLine(const QString& line)
{
    printBytes(withoutControls(line).toLocal8Bit() + '\n');
}

void printJson(const QJsonValue& value)
{
    printBytes((value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject())).toJson());
}

void printTable(const QList<QStringList>& rows)
{
    // One very long cell, such as the id of a scattered array, must not widen every line.
    constexpr qsizetype widestColumn = 60;
    QList<qsizetype> widths(rows.value(0).size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column + 1 < widths.size(); ++column) {
            if (const qsizetype width = row.value(column).size(); width <= widestColumn)
                widths[column] = std::max(widths[column], width);
        }
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString& line = lines.emplaceBack();
        for (qsizetype column = 0; column < widths.size(); ++column)
            line += row.value(column).leftJustified(widths[column]) + "  ";
        while (line.endsWith(u' '))
            line.chop(1);
    }
    printLine(lines.join(u'\n'));
}

void printNote(const QString& text)
{
    std::fprintf(stderr, "%s\n", qPrintable(withoutControls(text)));
}

void printError(const Error& error)
{
    printNote("outrigger-cli: " + error.text());
}

int fail(const Error& error)
{
    printError(error);
    return CouldNotDo;
}

int failUsage(const QString& problem)
{
    printError(Error(problem, Tr::tr("See outrigger-cli --help.")));
    return WrongUsage;
}

QString withoutControls(QString text)
{
    for (QChar& c : text) {
        if (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t')
            c = u' ';
    }
    return text;
}

} // namespace outrigger::cli
