#include "cli/output.h"

#include "cli/command.h"

#include <QJsonDocument>

#include <cstdio>

namespace outrigger::cli {

void printBytes(const QByteArray& bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
    std::fflush(stdout);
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
    QList<qsizetype> widths(rows.value(0).size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column + 1 < widths.size(); ++column)
            widths[column] = std::max(widths[column], row.value(column).size() + 2);
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString& line = lines.emplaceBack();
        for (qsizetype column = 0; column < widths.size(); ++column)
            line += row.value(column).leftJustified(widths[column]);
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
