#include "cluster/sitedraft.h"

#include "cluster/factskeeper.h"
#include "core/text.h"
#include "core/tr.h"
#include "sites/format.h"
#include "ssh/config.h"

#include <QCollator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace outrigger::cluster {
namespace {

using sites::Vendor;

/// Text that the profile's format would refuse is left out.
QString ifPlain(const QString& text)
{
    static const QRegularExpression plain(R"(\A[\w$/][\w$.+:/@-]*\z)");
    return text.contains(plain) ? text : QString();
}

QJsonObject withoutBlanks(QJsonObject object)
{
    for (const QString& key : object.keys()) {
        if (object[key].isObject())
            object[key] = withoutBlanks(object[key].toObject());
        // In Qt 6.8 an empty QJsonArray equals every value that is no array, so only QJsonValues are compared.
        const QList<QJsonValue> blanks{QString(), false, QJsonArray(), QJsonObject()};
        if (blanks.contains(object.value(key)))
            object.remove(key);
    }
    return object;
}

QString commonest(const QList<PastRequest>& jobs, QString PastRequest::* field)
{
    QMap<QString, int> counts;
    for (const PastRequest& job : jobs)
        ++counts[job.*field];
    return counts.isEmpty() ? QString() : std::max_element(counts.cbegin(), counts.cend()).key();
}

/// The first of these modules that the site has: by its name, or its newest version where there is no default.
QJsonArray moduleAmong(const Survey& survey, const QStringList& names)
{
    QCollator byVersion(QLocale::English);
    byVersion.setNumericMode(true);
    for (const QString& name : names) {
        QStringList versions = survey.facts.modules;
        versions.removeIf([&](const QString& module) {
            return module.section(u'/', 0, 0).toLower() != name || ifPlain(module).isEmpty();
        });
        if (versions.isEmpty())
            continue;
        const QString newest = *std::ranges::max_element(versions, std::cref(byVersion));
        return {survey.found.contains("versions") ? newest : newest.section(u'/', 0, 0)};
    }
    return {};
}

QJsonArray toolchainFor(const Survey& survey, Vendor vendor)
{
    return moduleAmong(survey, vendor == Vendor::Amd ? QStringList{"rocm", "hip"}
                                                     : QStringList{"cuda", "cudatoolkit", "cuda-toolkit", "nvhpc"});
}

Vendor vendorAtSite(const Survey& survey, const QString& type)
{
    if (const Vendor named = sites::vendorOfGpuType(type); named != Vendor::Unknown)
        return named;
    const bool hasAmd = survey.found.contains("amd") || !toolchainFor(survey, Vendor::Amd).isEmpty();
    const bool hasNvidia = survey.found.contains("nvidia") || !toolchainFor(survey, Vendor::Nvidia).isEmpty();
    return hasAmd == hasNvidia ? Vendor::Unknown : hasAmd ? Vendor::Amd : Vendor::Nvidia;
}

/// The partitions with GPUs, the one that the user has used most first.
QList<slurm::Partition> gpuPartitionsOf(const Survey& survey)
{
    const auto rank = [&](const slurm::Partition& each) {
        return std::pair(std::ranges::count(survey.gpuJobs, each.name, &PastRequest::partition), each.isDefault);
    };
    QList<slurm::Partition> partitions = survey.facts.partitions;
    partitions.removeIf([&](const slurm::Partition& each) {
        return each.gpus.isEmpty() || ifPlain(each.name).isEmpty() || (each.isHidden && rank(each).first == 0);
    });
    std::ranges::stable_sort(partitions, std::greater(), rank);
    return partitions;
}

QJsonArray draftGpus(const Survey& survey)
{
    static const QRegularExpression slice("\\d+g\\.\\d+gb");
    QStringList types;
    QMap<QString, QStringList> places;
    for (const slurm::Partition& partition : gpuPartitionsOf(survey)) {
        for (const QString& type : partition.gpus.keys()) {
            if (!types.contains(type) && type == ifPlain(type))
                types.append(type);
            places[type].append(partition.name);
        }
    }
    std::ranges::stable_partition(types, [](const QString& type) { return !type.contains(slice); });

    QJsonArray kinds;
    for (const QString& type : std::as_const(types)) {
        const Vendor vendor = vendorAtSite(survey, type);
        if (vendor == Vendor::Unknown)
            continue;
        const QString vendorId = vendor == Vendor::Amd ? u"amd"_s : u"nvidia"_s;
        QList<PastRequest> jobs = survey.gpuJobs;
        jobs.removeIf([&](const PastRequest& job) { return job.partition != places[type].first(); });
        // Where a partition mixes types, a constraint may stand for another of them.
        const bool isAlone = survey.facts.partition(places[type].first())->gpus.size() == 1;
        kinds.append(
            withoutBlanks({{"vendor", vendorId},
                           {"types", type.isEmpty() ? QJsonArray() : QJsonArray{type}},
                           {"partitions", QJsonArray::fromStringList(places[type])},
                           {"qos", ifPlain(commonest(jobs, &PastRequest::qos))},
                           {"constraint", isAlone ? commonest(jobs, &PastRequest::constraint) : QString()},
                           {"toolchain", QJsonObject{{"modules", toolchainFor(survey, vendor)}}},
                           {"pytorch", QJsonObject{{"modules", moduleAmong(survey, {"pytorch", "py-torch"})}}}}));
    }
    return kinds;
}

QJsonObject draftContainers(const Survey& survey)
{
    if (survey.found.contains("runtime"))
        return {{"runtime", survey.found["runtime"]}};
    for (const QString& runtime : {u"apptainer"_s, u"singularity"_s}) {
        if (const QJsonArray modules = moduleAmong(survey, {runtime, runtime + "ce"}); !modules.isEmpty())
            return {{"runtime", runtime}, {"modules", modules}};
    }
    return {};
}

QString freeIdFor(const QString& name, const QStringList& taken)
{
    static const QRegularExpression odd("[^a-z0-9]+");
    const QString plain = name.toLower().split(odd, Qt::SkipEmptyParts).join(u'-').left(56);
    const QString stem = plain.isEmpty() ? u"site"_s : plain;
    QString id = stem;
    for (int number = 2; taken.contains(id); ++number)
        id = stem + u'-' + QString::number(number);
    return id;
}

/// Each line holds the resources, account, QOS, partition and constraint. Only the last can hold a "|".
QList<PastRequest> gpuRequestsIn(const QByteArray& listing)
{
    QList<PastRequest> requests;
    for (const QString& line : QString::fromUtf8(listing).remove("(null)").split(u'\n')) {
        const QStringList fields = line.split(u'|');
        if (fields.size() >= 5 && fields[0].contains("gpu"))
            requests.append(
                {fields[1].trimmed(), fields[2].trimmed(), fields[3].trimmed(), fields.mid(4).join(u'|').trimmed()});
    }
    return requests;
}

} // namespace

Task<Result<Survey>> surveySite(Connection* connection, QString name)
{
    auto command = ssh::Command::script("cluster/survey.sh", {}, ssh::Command::Lane::Slow);
    command.deadline = 2min;
    const Result<Output> output = co_await guard(connection, connection->run(command));
    if (!output)
        co_return output.error();
    Survey survey{name};
    for (const QByteArrayList& pair : ScriptReply(output->out).records(2))
        survey.found.insert(QString::fromUtf8(pair[0]), QString::fromUtf8(pair[1]));

    // It is a child, so that it never outlives the connection that it refers to.
    const QPointer<FactsKeeper> keeper = new FactsKeeper(*connection);
    keeper->setParent(connection);
    const Result<> read = co_await guard(connection, keeper->load());
    keeper->deleteLater();
    if (!read)
        co_return read.error();
    survey.facts = *keeper->current();

    const QByteArrayList past{
        "sacct",       "--allocations",          "--noheader",
        "--parsable2", "--starttime=now-28days", "--format=ReqTRES,Account,QOS,Partition,Constraints"};
    const QByteArrayList present{"squeue", "--me", "--noheader", "--states=all",
                                 "--Format=tres-alloc:200|,Account:200|,QOS:200|,Partition:200|,Feature:400"};
    Result<QByteArray> jobs = co_await guard(connection, connection->slurm(past, ssh::Command::Lane::Slow));
    if (!jobs)
        jobs = co_await guard(connection, connection->slurm(present));
    survey.gpuJobs = gpuRequestsIn(jobs.valueOr({}));

    const ssh::LoginOptions login = connection->loginOptions();
    const Result<ssh::HostConfig> host = co_await ssh::resolveHost(login.host, login.configFile);
    survey.host = host ? host->hostName : QString();
    co_return survey;
}

Result<sites::Profile> draftProfile(const Survey& survey, const QStringList& taken, QDate today)
{
    const auto folder = [&](const QString& name) { return QJsonObject{{"path", ifPlain(survey.found.value(name))}}; };
    const QString id = freeIdFor(survey.name, taken);
    const QJsonObject draft{
        {"format", sites::profileFormat},
        {"id", id},
        {"name", survey.name.simplified()},
        {"date", today.toString(Qt::ISODate)},
        {"login", QJsonObject{{"hosts", ifPlain(survey.host).isEmpty() ? QJsonArray() : QJsonArray{survey.host}}}},
        {"gpus", draftGpus(survey)},
        {"requests", QJsonObject{{"accountExample", commonest(survey.gpuJobs, &PastRequest::account)}}},
        {"modules", QJsonObject{{"system", survey.found.value("modules")},
                                {"versionsRequired", survey.found.contains("versions")}}},
        {"containers", draftContainers(survey)},
        {"storage", QJsonObject{{"scratch", folder("scratch")},
                                {"software", folder("project")},
                                {"quotaCommand", survey.found.value("quota")}}},
        {"allocationCommand", survey.found.value("allocation")}};
    return sites::parseProfile(QJsonDocument(withoutBlanks(draft)).toJson(), id + ".json");
}

QList<std::pair<QString, QString>> profileInWords(const sites::Profile& profile)
{
    QStringList gpus;
    QStringList toolchain;
    for (const sites::GpuKind& kind : profile.gpus) {
        QString line = Tr::tr("%1 in %2", "a GPU, and its partitions")
                           .arg(kind.types.value(0, sites::vendorName(kind.vendor)), kind.partitions.join(", "));
        if (!kind.qos.isEmpty())
            line += " --qos=" + kind.qos;
        if (!kind.constraint.isEmpty())
            line += " --constraint=" + kind.constraint;
        gpus.append(line);
        toolchain += kind.toolchain.modules;
    }
    toolchain.removeDuplicates();
    const QStringList systems{"Lmod", "Environment Modules", "VALET", Tr::tr("None", "module system")};
    const QJsonObject named = QJsonDocument::fromJson(profile.source).object();
    QList<std::pair<QString, QString>> rows{
        {Tr::tr("GPUs"), gpus.join(u'\n')},
        {Tr::tr("Your usual account"), profile.accountExample},
        {Tr::tr("Scratch folder"), profile.scratch.path},
        {Tr::tr("Project folder"), profile.software.path},
        {Tr::tr("Module system"), systems[int(profile.moduleSystem)]},
        {Tr::tr("GPU compiler's module"), toolchain.join(", ")},
        {Tr::tr("Containers"), named.contains("containers") ? profile.containerRuntime : QString()},
        {Tr::tr("Quota command"), profile.quotaCommand},
        {Tr::tr("Allocation command"), profile.allocationCommand}};
    for (auto& [heading, text] : rows)
        text = text.isEmpty() ? Tr::tr("Not found") : text;
    return rows;
}

} // namespace outrigger::cluster
