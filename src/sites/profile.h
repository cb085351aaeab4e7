#pragma once

#include <QDate>
#include <QMap>
#include <QStringList>

#include <optional>

namespace outrigger::sites {

enum class Vendor { Unknown, Amd, Nvidia };
enum class ModuleSystem { Lmod, EnvironmentModules, Valet, None };
/// The sbatch option that asks for GPUs.
enum class GpuOption { Gres, Gpus, GpusPerNode };

/// Where a piece of software comes from. Both parts may be empty.
struct Software
{
    QStringList modules;
    QString image;
};

/// One kind of GPU at a site.
struct GpuKind
{
    Vendor vendor = Vendor::Unknown;
    QString model;          ///< The name to display, such as "MI250X".
    QString architecture;   ///< For example "gfx90a" or "sm_80".
    QStringList types;      ///< Names for `gpu:TYPE:N`, the usual one first. Empty where requests name no type.
    QStringList partitions; ///< The usual one first. Empty where the site picks the partition.
    QString qos;
    QString constraint;
    bool singleNode = false; ///< The site has only one such node.
    Software toolchain;      ///< The software that provides hipcc or nvcc.
    Software pytorch;
    Software tensorflow;
};

/// The CPUs and memory that come with each GPU, at sites where a GPU job may not ask for them.
struct GpuPack
{
    int cpus = 0;
    qint64 memory = 0; ///< In bytes.
};

/// What a site demands of one sbatch option.
struct Rule
{
    enum class Must { BeSet, BeAbsent, Match };

    QString option; ///< The long name, without dashes.
    Must must = Must::BeSet;
    /// With `Match`, the whole value must match. With `BeAbsent`, only values that match are ruled out.
    QString pattern;
    bool gpuJobsOnly = false;
    QString reason;
};

struct Folder
{
    QString path;      ///< May hold `$VARIABLES`, and is safe between a shell's double quotes. Empty if unknown.
    int purgeDays = 0; ///< Files older than this are deleted. 0 if they are kept.
};

/// A value that only the user knows, written `{{name}}` in the profile.
struct Parameter
{
    QString name;
    QString label;
    QString example;
};

/// A group or variable that the site needs, with the command that provides it.
struct Requirement
{
    QString name;
    QString fix;
};

/// What Slurm cannot report about a site. See docs/site-profiles.md.
struct Profile
{
    /// The kind that a request means, by its GPU type or else its partition. Null if that is not clear.
    const GpuKind* gpuKindFor(const QString& partition, const QString& gpuType = {}) const;
    Vendor vendorFor(const QString& partition, const QString& gpuType = {}) const;
    /// Returns the command that precedes an image and a program, to run it with the GPUs. It starts no job step.
    QString containerCommand(Vendor vendor) const;
    bool billsWholeNodes(const QString& partition) const;

    /// Every command that using this profile may run on a cluster or put in a script, for the user to approve.
    QStringList commands() const;

    QString id = QStringLiteral("generic");
    QString name;
    QDate date; ///< When the profile's facts were last known to be true.
    QString notes;
    QList<Parameter> parameters;

    QStringList hosts; ///< The login hosts, with the usual one first.
    QStringList setup; ///< Shell lines that run once after login.
    QString wrapper;   ///< Opens a shell that reads commands from its input; jobs are submitted through it.
    bool sshToNodes = false;
    bool onlyLoginNodesReachInternet = false;
    QStringList internetModules;

    QList<GpuKind> gpus;
    GpuOption gpuOption = GpuOption::Gres;
    std::optional<GpuPack> gpuPack;
    bool srunRestatesRequest = false;
    QStringList wholeNodePartitions; ///< "*" stands for all.
    QString gpuAccountSuffix;
    QString accountExample;
    QList<Rule> rules;

    ModuleSystem moduleSystem = ModuleSystem::Lmod;
    bool moduleVersionsRequired = false;
    QMap<QString, QString> modulePrerequisites; ///< Maps a module to the one that must be loaded before it.

    QString containerRuntime = QStringLiteral("apptainer");
    QStringList containerModules;
    QString containerWrapper;            ///< Replaces `RUNTIME exec --rocm`, and takes the image as its first word.
    QString containerImageVariable;      ///< If set, the wrapper takes the image from this variable instead.
    bool containerWrapperIsSrun = false; ///< The wrapper starts the job step itself.
    QStringList imageFolders;

    Folder scratch;
    Folder software;
    QString stateFolder; ///< The folder for Outrigger's own files. Empty for the default, in the home folder.
    QString quotaCommand;
    QString allocationCommand;
    QList<Requirement> requiredGroups;
    QList<Requirement> requiredVariables;

    QString file; ///< Where it was read from. Built-in profiles start with ":/".
    QByteArray source;
};

/// Tells the vendor from a GPU type or a model's name, such as "amd_mi100" or "A100.80gb".
Vendor vendorOfGpuType(const QString& type);

QString vendorName(Vendor vendor);

} // namespace outrigger::sites
