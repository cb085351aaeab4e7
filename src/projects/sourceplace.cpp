#include "projects/sourceplace.h"

#include "cluster/textfiles.h"
#include "core/nativefile.h"
#include "projects/filekinds.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace outrigger::projects {
namespace {

QString installedEditorCommand()
{
    static const QList<std::pair<QString, QString>> known{
        {"code", "--goto {file}:{line}"},    {"cursor", "--goto {file}:{line}"},
        {"codium", "--goto {file}:{line}"},  {"zed", "{file}:{line}"},
        {"subl", "{file}:{line}"},           {"pycharm", "--line {line} {file}"},
        {"kate", "--line {line} {file}"},    {"gvim", "+{line} {file}"},
        {"emacs", "+{line} {file}"},         {"gnome-text-editor", "{file} +{line}"},
        {"gedit", "{file} +{line}"},         {"geany", "--line {line} {file}"},
        {"mousepad", "--line {line} {file}"}};
    // The user's own choice comes first, unless it is an editor that needs a terminal.
    const QString preferred =
        QFileInfo(QProcess::splitCommand(qEnvironmentVariable("VISUAL", qEnvironmentVariable("EDITOR"))).value(0))
            .fileName();
    for (const bool mustBePreferred : {true, false}) {
        for (const auto& [program, arguments] : known) {
            if ((!mustBePreferred || program == preferred) && !QStandardPaths::findExecutable(program).isEmpty())
                return program + u' ' + arguments;
        }
    }
    return {};
}

} // namespace

QList<SourcePlace> sourcePlacesIn(const QString& line)
{
    constexpr qsizetype longest = 2000;
    static const QRegularExpression place(
        R"re("([^"]+)", line (\d{1,8})|(?<![^\s"'(\[=,])([^\s:"'(\[=,]+\.[A-Za-z]\w{0,5})(?::|: line )(\d{1,8})(?![\d.]\d))re");
    QList<SourcePlace> places;
    for (const QRegularExpressionMatch& match : place.globalMatch(line.left(longest))) {
        const int first = match.hasCaptured(1) ? 1 : 3;
        places.append(
            {match.captured(first), match.captured(first + 1).toInt(), match.capturedStart(), match.capturedLength()});
    }
    return places;
}

QByteArray pathInProject(const Run& run, const QString& path)
{
    QByteArray clean = QDir::cleanPath(path).toUtf8();
    // A node or a container may reach the folder by another path.
    const QByteArray mark = '/' + run.id.toLatin1() + '/';
    if (const qsizetype at = clean.indexOf(mark); at >= 0)
        clean = run.withoutTaskFolder(clean.mid(at + mark.size()));
    return isInnerPath(clean) ? clean : QByteArray();
}

Task<SourceState> compareWithRun(cluster::ClusterPtr cluster, Run run, QByteArray projectFolder, QByteArray path)
{
    const auto read = [file = joinPath(projectFolder, path)] { return native::readStart(file, largestExaminedFile); };
    const Result<QByteArray> local = co_await inBackground(read);
    Result<QByteArray> sent = run.script;
    if (path != run.scriptPath)
        sent = co_await cluster::readTextFile(cluster, joinPath(run.snapshotFolder(), path), largestExaminedFile);
    if (!local || !sent)
        co_return SourceState::Unknown;
    co_return withUnixLineEnds(*local) == withUnixLineEnds(*sent) ? SourceState::Same : SourceState::Changed;
}

QStringList editorCommand(const QString& setting, const QString& file, int line)
{
    const QString pattern = setting.trimmed().isEmpty() ? installedEditorCommand() : setting;
    QStringList words = QProcess::splitCommand(pattern);
    if (!words.isEmpty() && !pattern.contains("{file}"))
        words.append("{file}");
    for (QString& word : words)
        word.replace("{line}", QString::number(line)).replace("{file}", file);
    return words;
}

} // namespace outrigger::projects
