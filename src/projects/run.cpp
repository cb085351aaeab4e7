#include "projects/run.h"

#include "core/text.h"
#include "core/tr.h"
#include "projects/jsonbytes.h"

#include <QJsonDocument>

namespace outrigger::projects {
namespace {

constexpr int runFormat = 1;

qsizetype lettersOfPart(const QString& part)
{
    return std::ranges::find_if(part, [](QChar each) { return each.isDigit(); }) - part.begin();
}

int placeOfPart(const QString& part)
{
    return std::max(part.mid(lettersOfPart(part)).toInt(), 1);
}

QByteArray jsonLine(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QJsonArray pointsToJson(const QList<QByteArrayList>& points)
{
    QJsonArray array;
    for (const QByteArrayList& point : points)
        array.append(toJson(point));
    return array;
}

void appendPoints(Sweep& sweep, const QJsonValue& points)
{
    for (const QJsonValue point : points.toArray()) {
        if (!sweep.names.isEmpty() && sweep.points.size() < Sweep::mostPoints)
            sweep.points.emplaceBack(listOf(point)).resize(sweep.names.size());
    }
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
    if (!key || words.size() < 3)
        return;
    if (words.first() == "start") {
        run.tasks[id] = {.startTime = words[2].toLongLong(),
                         .nodeList = QString::fromLatin1(words.value(3)),
                         .stretch = std::max(words.value(4).toInt(), 1)};
        const QString part = QString::fromLatin1(words.value(5));
        if (const Batch* batch = run.batchOf(part); batch && !batch->jobs.contains(placeOfPart(part)))
            run.setJob(part, {key->group, run.createdAt});
    } else if (words.first() == "log") {
        run.tasks[id].logs.append(words.mid(2).join(' '));
    } else if (words.first() == "stretch") {
        run.tasks[id].verdict = words[2];
    } else if (words.first() == "end") {
        bool isNumber = false;
        const int status = words.value(3).toInt(&isNumber);
        run.tasks[id].endTime = words[2].toLongLong();
        run.tasks[id].exitCode = isNumber ? std::optional(status) : std::nullopt;
    }
}

/// A line may have been added twice, so reading it again must change nothing.
void readBatchLine(const QJsonObject& line, Run& run)
{
    constexpr qint64 secondsToBeSubmitted = 120;
    const QString key = line["batch"].toString();
    if (Batch* known = run.batchOf(key); known && line["isAbandoned"].toBool())
        known->mayHaveJob = false;
    const bool isFirst = key.isEmpty() && run.batches.size() == 1 && run.batches.first().tasks.empty();
    const bool isNext = !run.batchOf(key) && line["follows"] == run.batches.last().key
                        && std::ranges::all_of(key, [](QChar each) { return each.isLetter(); });
    if (!line.contains("tasks") || (!isFirst && !isNext))
        return;
    Batch& batch = isFirst ? run.batches.first() : run.batches.emplaceBack(Batch{key});
    batch.mayHaveJob = std::abs(QDateTime::currentSecsSinceEpoch() - line["at"].toInteger()) < secondsToBeSubmitted;
    batch.resumedJob = line["resumes"].toInteger();
    appendPoints(run.sweep, line["points"]);
    batch.tasks = slurm::tasksOf(QString("1_" + line["tasks"].toString()));
    batch.offset = std::clamp(line["offset"].toInt(), 0, int(Sweep::mostPoints));
    if (line.contains("script"))
        batch.repair = {bytesOf(line["script"]), listOf(line["arguments"]), listOf(line["options"])};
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
    run.sweep = {listOf(first["parameters"]), {}, first["atOnce"].toInt()};
    appendPoints(run.sweep, first["points"]);
    run.stretches = Stretches::fromJson(first["stretches"].toObject());
    run.after = first["after"].toVariant().toStringList();
    run.pipeline = first["pipeline"].toString();
    run.step = first["step"].toString();

    qint64 describedAt = 0;
    for (const QByteArray& line : lines.mid(1, lines.size() - 2)) {
        if (!line.startsWith('{')) {
            readJobsLine(line.split(' '), run);
            continue;
        }
        const QJsonObject added = QJsonDocument::fromJson(line).object();
        if (const std::optional<slurm::JobId> key = slurm::JobId::parse(added["job"].toString())) {
            run.setJob(added["part"].toString(), {key->group, added["at"].toInteger()});
        } else if (added.contains("batch")) {
            readBatchLine(added, run);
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
                     {"name", name},
                     {"parameters", toJson(sweep.names)},
                     {"points", pointsToJson(sweep.points)},
                     {"atOnce", sweep.atOnce},
                     {"stretches", stretches.toJson()},
                     {"after", QJsonArray::fromStringList(after)},
                     {"pipeline", pipeline},
                     {"step", step}});
}

QByteArray Run::lineForJob(const QString& part, const Batch::Job& job)
{
    return jsonLine({{"job", job.id.text()}, {"at", job.sentAt}, {"part", part}});
}

QByteArray Run::lineForBatch(const Batch& batch, const QString& follows, const QList<QByteArrayList>& newPoints)
{
    QJsonObject line{{"batch", batch.key},
                     {"tasks", slurm::JobId::ofTasks(1, batch.tasks).section(u'_', 1)},
                     {"offset", batch.offset},
                     {"follows", follows},
                     {"resumes", batch.resumedJob},
                     {"points", pointsToJson(newPoints)},
                     {"at", QDateTime::currentSecsSinceEpoch()}};
    if (batch.repair) {
        line["script"] = toJson(batch.repair->script);
        line["arguments"] = toJson(batch.repair->arguments);
        line["options"] = toJson(batch.repair->options);
    }
    return jsonLine(line);
}

QByteArray Run::lineForAbandoning(const Batch& batch)
{
    return jsonLine({{"batch", batch.key}, {"isAbandoned", true}});
}

std::optional<QString> Run::partOf(const slurm::GroupId& group) const
{
    for (const Batch& batch : batches) {
        for (const auto& [place, sent] : batch.jobs.asKeyValueRange()) {
            if (sent.id == group)
                return batch.partFor(place);
        }
    }
    return std::nullopt;
}

QString Run::idOf(const slurm::Purpose& purpose)
{
    return purpose.kind == slurm::Purpose::Kind::Run ? purpose.owner.section(u'/', 0, 0) : QString();
}

slurm::Purpose Run::purpose(const QString& part) const
{
    return {slurm::Purpose::Kind::Run, part.isEmpty() ? id : QString(id + u'/' + part)};
}

QList<slurm::Purpose> Run::purposes() const
{
    QList<slurm::Purpose> all;
    for (const Batch& batch : batches) {
        // Later stretches come first, so that cancelling one does not start the next.
        for (int place = batch.jobs.isEmpty() ? 1 : batch.jobs.lastKey(); place > 0; --place)
            all.append(purpose(batch.partFor(place)));
    }
    return all;
}

Batch* Run::batchOf(const QString& part)
{
    const auto found = std::ranges::find(batches, part.left(lettersOfPart(part)), &Batch::key);
    return found == batches.end() || placeOfPart(part) > Stretches::mostMore + 1 ? nullptr : &*found;
}

void Run::setJob(const QString& part, const Batch::Job& sent)
{
    Batch* batch = batchOf(part);
    if (!batch)
        return;
    batch->jobs.insert(placeOfPart(part), sent);
    if (part.isEmpty() || !job) {
        job = sent.id;
        sentAt = sent.sentAt;
    }
}

QByteArray Run::folderOfTask(int number) const
{
    return sweep.isEmpty() ? folder : joinPath(folder, "task-" + QByteArray::number(number));
}

QByteArray Run::withoutTaskFolder(const QByteArray& path) const
{
    return !sweep.isEmpty() && path.startsWith("task-") ? path.mid(path.indexOf('/') + 1) : path;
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

QString Run::title() const
{
    if (!name.isEmpty())
        return name;
    return step.isEmpty() ? id : QString(step + u' ' + id.right(4));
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

} // namespace outrigger::projects
