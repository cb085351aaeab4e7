#include "script/templates.h"

#include "core/text.h"
#include "core/tr.h"
#include "script/edits.h"
#include "script/miopen.h"
#include "script/move.h"
#include "script/setup.h"
#include "script/siterules.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

namespace outrigger::script {
namespace {

using sites::Vendor;

sites::Software softwareOf(const sites::GpuKind& kind, const QString& name)
{
    return name == u"pytorch"      ? kind.pytorch
           : name == u"tensorflow" ? kind.tensorflow
           : name == u"toolchain"  ? kind.toolchain
                                   : sites::Software();
}

/// Where the profile names no modules, the cluster may have one of the obvious name.
QStringList obviousModules(const Target& target, const QString& software)
{
    const QString name = software == u"toolchain" ? u"rocm"_s : software;
    const bool listed = target.facts && std::ranges::any_of(target.facts->modules, [&](const QString& each) {
                            return each.section(u'/', 0, 0) == name;
                        });
    return listed ? QStringList{name} : QStringList();
}

/// Fits a template to the partition, whose nodes may have fewer than its 4 GPUs. Empty if there are too few nodes.
QByteArray withinPartition(const QByteArray& text, const Target& target)
{
    const Request request = Request::of(Script(text));
    const slurm::Partition* partition =
        target.facts ? target.facts->partition(QString::fromUtf8(request.partitions.value(0))) : nullptr;
    if (!partition || partition->gpus.isEmpty())
        return text;
    int nodes = 0;
    qint64 perNode = request.gpusOnNode(request.leastNodes());
    for (const slurm::NodeKind& kind : partition->nodeKinds) {
        if (const int gpus = slurm::countGpus(kind.gpus, QString::fromUtf8(request.gpus.type)); gpus > 0) {
            nodes += kind.count;
            perNode = std::min<qint64>(perNode, gpus);
        }
    }
    const int count = int(perNode) * (request.gpus.per == GpuRequest::Per::Job ? request.leastNodes() : 1);
    return nodes < request.leastNodes() ? QByteArray()
                                        : withGpus(text, request.gpus.type, count, target.profile.gpuOption);
}

/// "python3 src/train.py --lr 0.1" gives "train".
QByteArray jobNameFor(const QByteArray& command)
{
    static const QRegularExpression file(R"((?:\A|/)(\w[\w-]*)\.(?:py|sh|jl|R)\z)");
    static const QRegularExpression lastName(R"((?:\A|[/.](?!\d))(\w[\w-]*)[\d.]*\z)");
    // Everyone sees a job's name, so it never comes from a value, which may be a secret.
    const Script script("#!/bin/bash\n" + command + '\n');
    QByteArray program;
    for (const Command& each : script.body().commands) {
        if (each.program().isEmpty() || each.program() == "export" || each.program() == "source"
            || each.program() == ".")
            continue;
        program = each.program();
        for (qsizetype at = each.programIndex(); at < each.words.size(); ++at) {
            const QByteArray before = each.word(at - 1);
            if (const auto match = file.match(QString::fromLatin1(each.word(at)));
                match.hasMatch() && !each.word(at).contains('='))
                return match.captured(1).toLatin1();
            if (before == "-m" && (each.word(at - 2).contains("python") || each.word(at - 2) == "launch"))
                program = each.word(at);
        }
    }
    const QString name = lastName.match(QString::fromLatin1(program)).captured(1);
    return name.isEmpty() ? "job"_ba : name.toLatin1();
}

/// Empty if the template does not suit the target.
QByteArray instantiate(const QJsonValue& entry, const Target& target)
{
    const sites::Profile& profile = target.profile;
    QByteArray text = resource("templates/" + entry[u"id"].toString() + ".sh");
    const bool onlyAmd = entry[u"vendor"].toString() == u"amd";
    const bool severalNodes = Request::of(Script(text)).leastNodes() > 1;
    const auto kind = std::ranges::find_if(profile.gpus, [&](const sites::GpuKind& each) {
        return (!onlyAmd || each.vendor == Vendor::Amd) && !(severalNodes && each.singleNode);
    });
    const bool hasKind = kind != profile.gpus.end();
    if (!hasKind && !profile.gpus.isEmpty())
        return {};
    text = withinPartition(fitToTarget(text, target, hasKind ? &*kind : nullptr), target);
    const Request request = Request::of(Script(text));
    const Vendor found =
        target.vendorFor(QString::fromUtf8(request.partitions.value(0)), QString::fromUtf8(request.gpus.type));
    if (text.isEmpty() || (onlyAmd && found == Vendor::Nvidia))
        return {};
    const Vendor vendor = onlyAmd ? Vendor::Amd : found;

    const QString name = entry[u"software"].toString();
    sites::Software software = hasKind ? softwareOf(*kind, name) : sites::Software();
    if (software.image.isEmpty())
        software.image = entry[u"image"].toString();
    if (software.modules.isEmpty() && software.image.isEmpty())
        software.modules = obviousModules(target, name);
    for (const QString& module : std::as_const(software.modules))
        text = withModule(text, module.toUtf8(), profile.moduleSystem);
    if (profile.srunRestatesRequest)
        text.replace("\nsrun ", QByteArray("\nsrun " + restatedRequest(request, profile) + ' '));
    text = withContainer(text, software.image.toUtf8(), profile, vendor);
    if (vendor == Vendor::Amd)
        text = withMiopenCache(text, request.leastNodes(), MiopenFiles::Cache);
    return text;
}

} // namespace

QList<Template> builtInTemplates(const Target& target)
{
    QList<Template> templates;
    for (const QJsonValue entry : QJsonDocument::fromJson(resource("templates/index.json")).array()) {
        if (const QByteArray text = instantiate(entry, target); !text.isEmpty())
            templates.append({entry[u"id"].toString(), translateData(entry[u"name"].toString()),
                              translateData(entry[u"description"].toString()), text});
    }
    return templates;
}

QByteArray oneGpuScript(const QByteArray& command, const Target& target, const QByteArray& name)
{
    const QList<Template> templates = builtInTemplates(target);
    const auto simplest = std::ranges::find(templates, u"one-gpu"_s, &Template::id);
    QByteArray text = simplest == templates.end() ? resource("templates/one-gpu.sh") : simplest->text;
    if (command.isEmpty())
        return text;
    text.replace("# Put your own command here.\n", "");
    return withCommand(withOption(text, "job-name", name.isEmpty() ? jobNameFor(command) : name), command,
                       target.profile);
}

QList<Template> ownTemplates(const QString& configFolder)
{
    QList<Template> templates;
    for (const QFileInfo& file : QDir(configFolder + "/templates").entryInfoList({"*.sh"}, QDir::Files, QDir::Name)) {
        const Result<QByteArray> text = readScriptFile(file.filePath());
        if (text && checkIsScript(*text))
            templates.append(
                {file.filePath(), QUrl::fromPercentEncoding(file.completeBaseName().toUtf8()), {}, *text, true});
    }
    return templates;
}

QString ownTemplatePath(const QString& configFolder, const QString& name)
{
    return configFolder + "/templates/" + QString::fromLatin1(QUrl::toPercentEncoding(name, " ()+,", ".")) + ".sh";
}

Result<> saveTemplate(const QString& configFolder, const QString& name, const QByteArray& text)
{
    if (name.trimmed().isEmpty())
        return Error(Tr::tr("A template needs a name."));
    QDir().mkpath(configFolder + "/templates");
    return writeScriptFile(ownTemplatePath(configFolder, name), text);
}

} // namespace outrigger::script
