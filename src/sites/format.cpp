#include "sites/format.h"

#include "core/size.h"
#include "core/tr.h"
#include "sites/fields.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

namespace outrigger::sites {
namespace {

using enum Fields::Text;

Software readSoftware(Fields&& fields)
{
    return {fields.texts("modules", Word), fields.text("image", Path)};
}

Folder readFolder(Fields&& fields)
{
    return {fields.text("path", Path), fields.count("purgeDays")};
}

void readIdentity(Fields& fields, Profile& profile)
{
    static const QRegularExpression id("\\A[a-z0-9][a-z0-9-]{0,63}\\z");
    fields.require({"format", "id", "name", "date"});
    if (fields.count("format") != profileFormat)
        fields.complain("format", Tr::tr("must be %1. A higher one needs a newer Outrigger").arg(profileFormat));
    profile.id = fields.text("id", Any);
    if (!profile.id.contains(id))
        fields.complain("id", Tr::tr("must be lower-case letters, digits and dashes"));
    profile.name = fields.text("name", Line);
    profile.date = QDate::fromString(fields.text("date", Any), Qt::ISODate);
    if (!profile.date.isValid())
        fields.complain("date", Tr::tr("must be a date such as 2026-04-30"));
    profile.notes = fields.text("notes", Any);
    fields.eachObject("parameters", [&](Fields& each) {
        each.require({"name", "label"});
        profile.parameters.append({each.text("name", Variable), each.text("label", Line), each.text("example", Line)});
    });
}

void readLogin(Fields&& fields, Profile& profile)
{
    profile.hosts = fields.texts("hosts", Word);
    profile.setup = fields.texts("setup", Line);
    profile.wrapper = fields.text("wrapper", Line);
    profile.sshToNodes = fields.flag("sshToNodes");
    profile.onlyLoginNodesReachInternet = fields.flag("onlyLoginNodesReachInternet");
    profile.internetModules = fields.texts("internetModules", Word);
}

GpuKind readGpuKind(Fields& fields)
{
    fields.require({"vendor"});
    return {.vendor = fields.choice("vendor", {"amd", "nvidia"}) == 0 ? Vendor::Amd : Vendor::Nvidia,
            .model = fields.text("model", Line),
            .architecture = fields.text("architecture", Word),
            .types = fields.texts("types", Word),
            .partitions = fields.texts("partitions", Word),
            .qos = fields.text("qos", Word),
            .constraint = fields.text("constraint", Line),
            .singleNode = fields.flag("singleNode"),
            .toolchain = readSoftware(fields.object("toolchain")),
            .pytorch = readSoftware(fields.object("pytorch")),
            .tensorflow = readSoftware(fields.object("tensorflow"))};
}

Rule readRule(Fields& fields)
{
    fields.require({"option", "must"});
    Rule rule{.option = fields.text("option", Word),
              .must = Rule::Must(fields.choice("must", {"be-set", "be-absent", "match"})),
              .pattern = fields.text("pattern", Pattern),
              .gpuJobsOnly = fields.flag("gpuJobsOnly"),
              .reason = fields.text("reason", Line)};
    if (rule.must == Rule::Must::Match)
        fields.require({"pattern"});
    return rule;
}

void readRequests(Fields&& fields, Profile& profile)
{
    profile.gpuOption = GpuOption(fields.choice("gpuOption", {"gres", "gpus", "gpus-per-node"}));
    Fields pack = fields.object("gpuPack");
    const GpuPack perGpu{pack.count("cpus"), pack.count("memoryMiB") * MiB};
    if (fields.has("gpuPack")) {
        pack.require({"cpus", "memoryMiB"});
        if (perGpu.cpus == 0 || perGpu.memory == 0)
            fields.complain("gpuPack", Tr::tr("must give at least one CPU and some memory"));
        profile.gpuPack = perGpu;
    }
    profile.srunRestatesRequest = fields.flag("srunRestatesRequest");
    profile.wholeNodePartitions = fields.texts("wholeNodePartitions", Word);
    profile.gpuAccountSuffix = fields.text("gpuAccountSuffix", Line);
    profile.accountExample = fields.text("accountExample", Line);
    fields.eachObject("rules", [&](Fields& each) { profile.rules.append(readRule(each)); });
}

void readModules(Fields&& fields, Profile& profile)
{
    profile.moduleSystem = ModuleSystem(fields.choice("system", {"lmod", "environment-modules", "valet", "none"}));
    profile.moduleVersionsRequired = fields.flag("versionsRequired");
    Fields prerequisites = fields.object("prerequisites");
    for (const QString& module : prerequisites.keys())
        profile.modulePrerequisites.insert(module, prerequisites.text(module, Word));
}

void readContainers(Fields&& fields, Profile& profile)
{
    const QStringList runtimes{"apptainer", "singularity"};
    profile.containerRuntime = runtimes[fields.choice("runtime", runtimes)];
    profile.containerModules = fields.texts("modules", Word);
    profile.containerWrapper = fields.text("wrapper", Line);
    profile.containerImageVariable = fields.text("imageVariable", Variable);
    profile.containerWrapperIsSrun = fields.flag("wrapperIsSrun");
    profile.imageFolders = fields.texts("imageFolders", Path);
}

void readStorage(Fields&& fields, Profile& profile)
{
    profile.scratch = readFolder(fields.object("scratch"));
    profile.software = readFolder(fields.object("software"));
    profile.stateFolder = fields.text("stateFolder", Path);
    profile.quotaCommand = fields.text("quotaCommand", Line);
}

QList<Requirement> readRequirements(Fields& fields, const QString& key, Fields::Text kind)
{
    QList<Requirement> requirements;
    fields.eachObject(key, [&](Fields& each) {
        each.require({"name"});
        requirements.append({each.text("name", kind), each.text("fix", Line)});
    });
    return requirements;
}

void readAll(Fields&& fields, Profile& profile)
{
    readIdentity(fields, profile);
    readLogin(fields.object("login"), profile);
    fields.eachObject("gpus", [&](Fields& each) { profile.gpus.append(readGpuKind(each)); });
    readRequests(fields.object("requests"), profile);
    readModules(fields.object("modules"), profile);
    readContainers(fields.object("containers"), profile);
    readStorage(fields.object("storage"), profile);
    profile.allocationCommand = fields.text("allocationCommand", Line);
    profile.requiredGroups = readRequirements(fields, "requiredGroups", Word);
    profile.requiredVariables = readRequirements(fields, "requiredVariables", Variable);

    static const QRegularExpression reference("\\{\\{(\\w+)\\}\\}");
    for (const QRegularExpressionMatch& use : reference.globalMatch(QString::fromUtf8(profile.source))) {
        if (std::ranges::count(profile.parameters, use.captured(1), &Parameter::name) == 0)
            fields.complain("parameters", Tr::tr("does not list %1, which the profile uses").arg(use.captured()));
    }
}

Error brokenProfile(const QString& file, const QString& problem)
{
    return Error(Tr::tr("%1: %2.", "a file, and what is wrong").arg(file, problem),
                 Tr::tr("Correct the profile. Its format is described in docs/site-profiles.md."));
}

} // namespace

Result<Profile> parseProfile(const QByteArray& json, const QString& file)
{
    if (json.size() > largestProfile)
        return brokenProfile(file, Tr::tr("a profile may be at most %1").arg(formatSize(largestProfile)));
    if (json.contains('\0'))
        return brokenProfile(file, Tr::tr("a profile must be text in UTF-8, not UTF-16 or binary"));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        const qsizetype line = json.left(error.offset).count('\n') + 1;
        return brokenProfile(file, Tr::tr("line %1 is not valid JSON: %2").arg(line).arg(error.errorString()));
    }
    if (!document.isObject())
        return brokenProfile(file, Tr::tr("a profile must be one object in { }"));

    Profile profile;
    profile.file = file;
    profile.source = json;
    QString complaint;
    readAll(Fields(document.object(), {}, &complaint), profile);
    if (!complaint.isEmpty())
        return brokenProfile(file, complaint);
    return profile;
}

Result<Profile> readProfile(const QString& file)
{
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly))
        return Error(Tr::tr("Cannot read %1: %2.").arg(file, input.errorString()));
    return parseProfile(input.read(largestProfile + 1), file);
}

Result<Profile> fillIn(const Profile& profile, const QMap<QString, QString>& values)
{
    // Such a word means the same in JSON, in a path and anywhere in a shell command.
    static const QRegularExpression plainWord("\\A\\w[\\w.-]*\\z");
    if (profile.parameters.isEmpty())
        return profile;
    QByteArray json = profile.source;
    for (const Parameter& parameter : profile.parameters) {
        const QString value = values.value(parameter.name);
        if (!value.contains(plainWord)) {
            return Error(Tr::tr("%1 needs a value for “%2”.").arg(profile.name, translateData(parameter.label)),
                         Tr::tr("Enter one word of letters, digits, dots and dashes."));
        }
        json.replace(QByteArray("{{" + parameter.name.toUtf8() + "}}"), value.toUtf8());
    }
    return parseProfile(json, profile.file);
}

} // namespace outrigger::sites
