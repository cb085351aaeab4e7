#include "projects/project.h"

#include "core/nativefile.h"
#include "core/shellwords.h"
#include "projects/config.h"
#include "projects/git.h"
#include "projects/jsonbytes.h"
#include "script/secrets.h"

#include <QDir>
#include <QJsonDocument>

namespace outrigger::projects {
namespace {

Project projectOfRow(const QSqlQuery& row)
{
    const QJsonObject choices = QJsonDocument::fromJson(row.value(2).toByteArray()).object();
    Project project{row.value(0).toByteArray(), row.value(1).toBool(), bytesOf(choices["script"])};
    for (const QJsonValue script : choices["scripts"].toArray())
        project.scripts.insert(bytesOf(script[u"path"]),
                               {script[u"cluster"].toInteger(), script[u"arguments"].toString(),
                                Stretches::fromJson(script[u"stretches"].toObject())});
    project.alsoSent = listOf(choices["alsoSent"]);
    project.hasRun = choices["hasRun"].toBool();
    const QJsonValue sweep = choices["sweep"];
    project.sweep = {bytesOf(sweep[u"script"]), sweep[u"grid"].toString(), listOf(sweep[u"arguments"])};
    project.steps = bytesOf(choices["steps"]);
    for (const QJsonValue choice : choices["environments"].toArray())
        project.buildsEnvironment.insert(choice[u"cluster"].toInteger(), choice[u"isBuilt"].toBool());
    return project;
}

QString choicesOf(const Project& project)
{
    QJsonArray scripts;
    for (const auto& [path, choice] : project.scripts.asKeyValueRange())
        scripts.append(QJsonObject{{"path", toJson(path)},
                                   {"cluster", choice.cluster},
                                   {"arguments", choice.arguments},
                                   {"stretches", choice.stretches.toJson()}});
    QJsonArray environments;
    for (const auto& [cluster, isBuilt] : project.buildsEnvironment.asKeyValueRange())
        environments.append(QJsonObject{{"cluster", cluster}, {"isBuilt", isBuilt}});
    const QJsonObject choices{{"script", toJson(project.script)},
                              {"scripts", scripts},
                              {"alsoSent", toJson(project.alsoSent)},
                              {"hasRun", project.hasRun},
                              {"sweep", QJsonObject{{"script", toJson(project.sweep.script)},
                                                    {"grid", project.sweep.grid},
                                                    {"arguments", toJson(project.sweep.arguments)}}},
                              {"steps", toJson(project.steps)},
                              {"environments", environments}};
    return QString::fromUtf8(QJsonDocument(choices).toJson(QJsonDocument::Compact));
}

Project selectProject(store::Database& database, const QByteArray& folder)
{
    QSqlQuery row = database.run("SELECT folder, is_listed, choices FROM projects WHERE folder = ?", {folder});
    return row.next() ? projectOfRow(row) : Project{folder};
}

} // namespace

void Project::choose(const QByteArray& path, const ScriptChoice& choice)
{
    script = path;
    scripts.insert(path, choice);
    const QByteArray typed = choice.arguments.toUtf8();
    if (!script::warningAboutSecrets(shellSplit(typed).valueOr(typed.split(' ')), {}).isEmpty())
        scripts[path].arguments.clear();
}

QByteArray markedProjectOf(const QByteArray& folder)
{
    const QByteArray repository = repositoryOf(folder);
    const QByteArray home = resolvedFolder(QDir::homePath());
    for (QByteArray above = folder; !isWithin(home, above) && above != parentFolder(above);
         above = parentFolder(above)) {
        if (above == repository || native::statusOf(joinPath(above, configFileName), FileSystem::Links::Follow))
            return above;
    }
    return {};
}

QByteArray projectNameOf(const QByteArray& folder)
{
    // The name ends up in PYTHONPATH, in Slurm's patterns for logs and in unquoted lines of users' scripts.
    static const QRegularExpression awkward(R"([^\w.-]|\A[.-])", QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromUtf8(baseName(folder)).left(48).replace(awkward, "_").toUtf8();
}

QByteArray resolvedFolder(const QString& folder)
{
    const QFileInfo found(folder);
    return found.isDir() ? QFile::encodeName(found.canonicalFilePath()) : QByteArray();
}

Task<Result<QList<Project>>> loadProjects(store::Store& store)
{
    return store.read([](store::Database& database) {
        QList<Project> projects;
        for (QSqlQuery row =
                 database.run("SELECT folder, is_listed, choices FROM projects WHERE is_listed ORDER BY folder");
             row.next();)
            projects.append(projectOfRow(row));
        return projects;
    });
}

Task<Result<Project>> loadProject(store::Store& store, const QByteArray& folder)
{
    return store.read([folder](store::Database& database) { return selectProject(database, folder); });
}

Task<Result<Project>> changeProject(store::Store& store, const QByteArray& folder, std::function<void(Project&)> change)
{
    return store.write([folder, change = std::move(change)](store::Database& database) {
        Project project = selectProject(database, folder);
        change(project);
        database.run("INSERT OR REPLACE INTO projects VALUES (?, ?, ?)",
                     {folder, project.isListed, choicesOf(project)});
        return project;
    });
}

} // namespace outrigger::projects
