#pragma once

#include "core/result.h"

#include <QRegularExpression>
#include <QStringList>

namespace outrigger::diagnosis {

inline constexpr int ruleFormat = 1;

enum class Role {
    Cause,
    Consequence, ///< Often follows from something else, and is the answer only when nothing better is found.
    Minor,       ///< Scripts often carry on after it.
    Echo,        ///< Says only that something else failed.
    Warning,     ///< The job goes on, but not as meant.
    Generic,     ///< The program's own report of a failure. It counts like an exception that no rule knows.
};

/// Whether the node, rather than the job, can be at fault.
enum class NodeBlame { Never, Possible, Likely };

/// A change to the script that cures a failure. See repair.h.
struct Remedy
{
    enum class Kind {
        None,
        Lines,
        MiopenCache,
        MoreTime,
        AllowedTime,
        MoreMemory,
        Gpu,
        OtherNode,
        Requeue,
        OwnPort,
        SiteRules,
        LoadModule,
        ModuleVersion,
        LoginShell,
        CondaHook,
        PythonPackage,
        NoUserSite,
        ContainerGpuFlag,
        ContainerOwnRocm,
        CachesToScratch,
        TmpToScratch,
        NoMixedPrecision,
        RocmAsCuda,
    };

    Kind kind = Kind::None;
    QStringList lines;
    QString module;
};

/// One known failure. See docs/diagnosis.md for the fields.
struct Rule
{
    QString id;
    QString category;
    Role role = Role::Cause;
    QStringList fragments;
    QRegularExpression pattern;
    QRegularExpression nextLine;
    QRegularExpression unless;
    QStringList clearedBy;
    QStringList states;
    bool inWarnings = false;
    NodeBlame node = NodeBlame::Never;
    QString title;
    QString explanation;
    QString fix;
    Remedy remedy;
};

const QStringList& categories();

/// The user's rules, then the built-in ones. Copies are cheap, and any thread may read one.
class RuleSet
{
public:
    /// Reads `configFolder`/rules/*.json. With no folder, only the built-in rules.
    explicit RuleSet(const QString& configFolder = {});

    const QList<Rule>& rules() const { return m_rules; }
    /// Returns one error for each rule file that could not be used.
    const QList<Error>& errors() const { return m_errors; }
    const Rule* forState(const QString& state) const;

    /// Every text that a scan must look for, in lower case.
    const QStringList& fragments() const { return m_fragments; }
    /// A quick test, so that most lines need not be matched against every rule.
    bool holdsFragment(const QString& line) const { return line.contains(m_anyFragment); }
    bool isNoise(const QString& line) const;
    /// Returns true if a message after this text is only mentioned, rather than reported as an error.
    bool leadsToMention(const QString& before) const;

private:
    QList<Rule> m_rules;
    QList<QRegularExpression> m_noise;
    QList<QRegularExpression> m_mentions;
    QStringList m_fragments;
    QRegularExpression m_anyFragment;
    QList<Error> m_errors;
};

} // namespace outrigger::diagnosis
