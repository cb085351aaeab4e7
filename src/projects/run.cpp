#include "projects/run.h"

#include "core/text.h"
#include "core/tr.h"
#include "projects/jsonbytes.h"

#include <QJsonDocument>

namespace outrigger::projects {
namespace {

constexpr int runFormat = 1;

QByteArray jsonLine(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

void readJobsLine(const QByteArrayList& words, Run& run)
{
    if (words.first() == "modules") {
        run.modules = words.value(1).split(':');
        run.modules.removeAll(QByteArray());
        return;
    }
    const QString id = QString::fromLatin1(words.value(1));
    const std::optional<slurm::JobId> key = slurm::JobId::parse(id);
    if (!key || words.size() < 4)
        return;
    if (words.first() == "start") {
        run.tasks[id] = {words[2].toLongLong(), QString::fromLatin1(words[3])};
        if (!run.job) {
            run.job = key->group;
            run.sentAt = run.createdAt;
        }
    } else if (words.first() == "end") {
        bool isNumber = false;
        const int status = words[3].toInt(&isNumber);
        run.tasks[id].endTime = words[2].toLongLong();
        run.tasks[id].exitCode = isNumber ? std::optional(status) : std::nullopt;
    }
}

void applyOwnNotes(slurm::Job& job, const Run::TaskNotes& task)
{
    job.startTime = task.startTime;
    job.nodeList = task.nodeList;
    job.endTime = task.endTime;
    job.timeUsed = task.endTime ? std::optional(Seconds(*task.endTime - task.startTime)) : std::nullopt;
    job.exitCode = task.exitCode;
    if (task.exitCode)
        job.state = task.exitCode == 0 ? u"COMPLETED"_s : u"FAILED"_s;
}

} // namespace

QString Run::newId()
{
    return QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-") + QString::fromLatin1(randomWord(4));
}

bool Run::isId(const QString& text)
{
    static const QRegularExpression shape(R"(\A[0-9]{8}-[0-9]{6}-[a-z]{4}\z)");
    return text.contains(shape);
}

std::optional<Run> Run::parse(const QByteArray& record)
{
    const QByteArrayList lines = record.split('\n');
    const QJsonObject first = QJsonDocument::fromJson(lines.first()).object();
    Run run{first["run"].toString(), first["created"].toInteger(), bytesOf(first["project"]),
            bytesOf(first["snapshot"])};
    run.scriptPath = bytesOf(first["scriptPath"]);
    if (first["format"].toInt() != runFormat || !isId(run.id) || !isPlainName(run.snapshot)
        || !isInnerPath(run.scriptPath))
        return std::nullopt;
    run.revision = {first["commit"].toString(), first["branch"].toString(), first["isRepository"].toBool(),
                    first["changes"].toInt(), bytesOf(first["diff"])};
    run.script = bytesOf(first["script"]);
    run.arguments = listOf(first["arguments"]);
    run.options = listOf(first["options"]);
    run.modules = listOf(first["modules"]);
    run.configText = bytesOf(first["config"]);
    run.importPaths = listOf(first["importPaths"]);
    run.recipe = {bytesOf(first["recipe"]), bytesOf(first["recipeDigest"])};
    run.usesBuiltEnvironment = first["usesBuiltEnvironment"].toBool();
    run.remarks = first["remarks"].toVariant().toStringList();
    run.name = first["name"].toString();

    qint64 describedAt = 0;
    for (const QByteArray& line : lines.mid(1, lines.size() - 2)) {
        if (!line.startsWith('{')) {
            readJobsLine(line.split(' '), run);
            continue;
        }
        const QJsonObject added = QJsonDocument::fromJson(line).object();
        if (const std::optional<slurm::JobId> key = slurm::JobId::parse(added["job"].toString())) {
            run.job = key->group;
            run.sentAt = added["at"].toInteger();
        } else if (added.contains("name") && added["at"].toInteger() >= describedAt) {
            describedAt = added["at"].toInteger();
            run.name = added["name"].toString();
            run.note = added["note"].toString();
        }
    }
    return run;
}

QByteArray Run::record() const
{
    return jsonLine({{"format", runFormat},
                     {"run", id},
                     {"created", createdAt},
                     {"project", toJson(project)},
                     {"snapshot", toJson(snapshot)},
                     {"commit", revision.commit},
                     {"branch", revision.branch},
                     {"isRepository", revision.isRepository},
                     {"changes", revision.changeCount},
                     {"diff", toJson(revision.diff)},
                     {"scriptPath", toJson(scriptPath)},
                     {"script", toJson(script)},
                     {"arguments", toJson(arguments)},
                     {"options", toJson(options)},
                     {"modules", toJson(modules)},
                     {"config", toJson(configText)},
                     {"importPaths", toJson(importPaths)},
                     {"recipe", toJson(recipe.file)},
                     {"recipeDigest", toJson(recipe.digest)},
                     {"usesBuiltEnvironment", usesBuiltEnvironment},
                     {"remarks", QJsonArray::fromStringList(remarks)},
                     {"name", name}});
}

QByteArray Run::lineForJob(const slurm::GroupId& job, qint64 sentAt)
{
    return jsonLine({{"job", job.text()}, {"at", sentAt}});
}

QByteArray Run::lineForDescription(const QString& name, const QString& note)
{
    return jsonLine({{"name", name}, {"note", note}, {"at", QDateTime::currentSecsSinceEpoch()}});
}

QByteArray Run::recordPath() const
{
    return parentFolder(folder) + "/.outrigger/runs/" + id.toLatin1();
}

QByteArray Run::snapshotFolder() const
{
    return parentFolder(folder) + "/.outrigger/snapshots/" + snapshot;
}

QString Run::revisionInWords() const
{
    if (!revision.isRepository)
        return Tr::tr("Not in git");
    const QString commit =
        revision.commit.isEmpty() ? Tr::tr("No commit") : (revision.branch + u' ' + revision.commit.left(7)).trimmed();
    if (revision.changeCount == 0)
        return commit;
    return commit + " + "
           + (revision.changeCount == 1 ? Tr::tr("1 change") : Tr::tr("%n changes", nullptr, revision.changeCount));
}

QList<slurm::Job> Run::jobsIn(const cluster::QueueSnapshot& queue) const
{
    QList<slurm::Job> jobs;
    if (!job)
        return jobs;
    const auto isOurs = [this](const slurm::Job& each) {
        return each.key.group == *job && (each.purpose == purpose() || each.workDir == folder);
    };
    if (const cluster::JobGroup* group = cluster::findGroup(queue.mine, *job); group && isOurs(group->first()))
        jobs = group->members;
    else
        std::ranges::copy_if(queue.earlier, std::back_inserter(jobs), isOurs);

    // Slurm has forgotten the job, perhaps before it was ever seen to be an array.
    if (jobs.isEmpty()
        || (jobs.size() == 1 && jobs.first().state == slurm::forgottenState && !jobs.first().key.isArray())) {
        slurm::Job forgotten = jobs.value(0, {.firstSubmitTime = sentAt,
                                              .state = slurm::forgottenState.toString(),
                                              .name = baseName(scriptPath),
                                              .submitTime = sentAt,
                                              .workDir = folder,
                                              .purpose = purpose()});
        jobs.clear();
        for (const QString& task : tasks.isEmpty() ? QStringList{job->text()} : tasks.keys()) {
            forgotten.setId(slurm::idOn(job->cluster, task));
            jobs.append(forgotten);
        }
        std::ranges::sort(jobs, {}, [](const slurm::Job& each) { return each.key.index; });
    }
    for (qsizetype at = 0; at < jobs.size() && !tasks.isEmpty(); ++at) {
        if (jobs.at(at).state != slurm::forgottenState)
            continue;
        if (const auto task = tasks.constFind(slurm::idOn({}, jobs.at(at).id)); task != tasks.cend())
            applyOwnNotes(jobs[at], *task);
    }
    return jobs;
}

} // namespace outrigger::projects
