#pragma once

#include "script/script.h"
#include "sites/profile.h"
#include "slurm/facts.h"

#include <memory>

namespace outrigger::script {

enum class Severity {
    Hint,    ///< Advice.
    Warning, ///< The script will not do what it says, or may be refused.
    Error,   ///< The script will be refused.
};

struct Fix
{
    QString title;
    Edits edits;
    bool certain = true;       ///< The intent is clear, so `fixAll` applies it unasked.
    QByteArray folderToCreate; ///< If set, the fix creates this folder on the cluster instead of editing.
};

struct LintFinding
{
    Severity severity;
    QString rule; ///< The rule's id, as in docs/lint-rules.md.
    Span span;
    int line = 1;
    QString message;
    QList<Fix> fixes;
};

/// Where a script is meant to run.
struct Target
{
    /// Returns the vendor of the GPUs that a request would get, from the cluster's GPU types or else from the profile.
    sites::Vendor vendorFor(const QString& partition, const QString& gpuType) const;

    sites::Profile profile;
    std::shared_ptr<const slurm::Facts> facts; ///< Null when offline.
    QSet<QByteArray> missingPaths;             ///< Those of `logFolders()` and `neededFiles()` that are not there.
    QByteArrayList failedDependencies;         ///< Conditions, such as "afterok:12", that can no longer be met.
};

/// Returns all findings except ShellCheck's, in the order of the text.
QList<LintFinding> lint(const Script& script, const Target& target = {});
/// Like `lint`, but a binary or oversized text is refused before it is parsed.
QList<LintFinding> lintText(const QByteArray& text, const Target& target = {});

/// Applies every certain fix, and then those that this uncovers.
QByteArray fixAll(const QByteArray& text, const Target& target = {});

/// The folders that the logs go to, absolute or relative to where the script is submitted.
QByteArrayList logFolders(const Script& script);

/// The programs and inputs that must exist before the job starts. They may also start with `~/`.
QByteArrayList neededFiles(const Script& script);

/// The findings of an earlier text that an edit has not touched, moved to their places in `after`.
QList<LintFinding> carryOver(const QList<LintFinding>& findings, const QByteArray& before, const Script& after);

void sortFindings(QList<LintFinding>& findings);

/// Returns "error", "warning" or "hint", untranslated.
QString severityName(Severity severity);

} // namespace outrigger::script
