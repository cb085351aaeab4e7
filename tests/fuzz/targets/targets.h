#pragma once

#include <QMap>

#include <source_location>

/// Each target gives any bytes to one family of parsers, and to the code that uses what they return.
namespace outrigger::fuzz {

void words(const QByteArray& input);
void scripts(const QByteArray& input);
void slurmAnswers(const QByteArray& input);
void jobLogs(const QByteArray& input);
void reports(const QByteArray& input);
void streams(const QByteArray& input);

/// By the name of the folder that holds their seeds.
inline const QMap<QString, void (*)(const QByteArray&)> targets{{"words", words},        {"scripts", scripts},
                                                                {"slurm", slurmAnswers}, {"logs", jobLogs},
                                                                {"reports", reports},    {"streams", streams}};

inline void require(bool holds, std::source_location place = std::source_location::current())
{
    if (!holds)
        qFatal("The property at %s:%u does not hold", place.file_name(), place.line());
}

} // namespace outrigger::fuzz
