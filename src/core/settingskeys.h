#pragma once

#include <QString>

/// Every key of the settings file. Users have these stored, so a key's text never changes.
namespace outrigger::setting {

inline constexpr QLatin1StringView theme("theme");
inline constexpr QLatin1StringView language("language");
inline constexpr QLatin1StringView notifications("notifications");
inline constexpr QLatin1StringView costThreshold("askAboveGpuHours");
inline constexpr QLatin1StringView windowGeometry("window/geometry");
inline constexpr QLatin1StringView shownPane("window/pane");
inline constexpr QLatin1StringView jobColumns("jobs/columns");
inline constexpr QLatin1StringView jobsEndedWithin("jobs/endedWithin");
inline constexpr QLatin1StringView scriptFolder("editor/folder");
inline constexpr QLatin1StringView showsAllFields("editor/showsAllFields");
inline constexpr QLatin1StringView exportFolder("exportFolder");
inline constexpr QLatin1StringView profileFolder("profileFolder");
inline constexpr QLatin1StringView localFolder("files/local");
inline constexpr QLatin1StringView shownProject("projects/shown");
inline constexpr QLatin1StringView codeEditor("codeEditor");

inline QString splitPosition(const QString& split)
{
    return "window/" + split;
}

inline QString remoteScriptFolder(qint64 cluster)
{
    return "editor/folder-" + QString::number(cluster);
}

inline QString interactiveRequest(qint64 cluster)
{
    return "terminal/request-" + QString::number(cluster);
}

inline QString editorJobRequest(qint64 cluster)
{
    return "terminal/editor-request-" + QString::number(cluster);
}

inline QString checkField(qint64 cluster, const QString& field)
{
    return "gpus/" + QString::number(cluster) + u'/' + field;
}

/// The set-up that was last examined with this environment, or without a folder, with any.
inline QString pythonSetup(qint64 cluster, const QByteArray& folder = {})
{
    return "environment/" + QString::number(cluster) + "/choice" + QString::fromLatin1(folder.toPercentEncoding());
}

} // namespace outrigger::setting
