#include "script/lint.h"

#include "script/rules/lintcontext.h"

namespace outrigger::script {

sites::Vendor Target::vendorFor(const QString& partition, const QString& gpuType) const
{
    using sites::Vendor;
    if (const Vendor named = sites::vendorOfGpuType(gpuType); named != Vendor::Unknown)
        return named;
    const slurm::Partition* live = facts ? facts->partition(partition) : nullptr;
    QSet<Vendor> vendors;
    for (const QString& type : live ? live->gpus.keys() : QStringList())
        vendors.insert(sites::vendorOfGpuType(type));
    vendors.remove(Vendor::Unknown);
    if (vendors.isEmpty())
        return profile.vendorFor(partition, gpuType);
    return vendors.size() == 1 ? *vendors.begin() : Vendor::Unknown;
}

void sortFindings(QList<LintFinding>& findings)
{
    std::ranges::stable_sort(findings, {},
                             [](const LintFinding& each) { return std::pair(each.line, -int(each.severity)); });
}

QList<LintFinding> lintText(const QByteArray& text, const Target& target)
{
    const Result<> usable = checkIsScript(text);
    if (usable)
        return lint(Script(text), target);
    const QString rule = text.size() > largestScript ? u"too-large"_s : u"binary"_s;
    return {{Severity::Error, rule, {}, 1, usable.error().cause + u' ' + usable.error().advice}};
}

QList<LintFinding> lint(const Script& script, const Target& target)
{
    LintContext report(script, target);
    checkValues(report);
    checkUnreadableWords(report);
    checkCombinations(report);
    checkGpuOptions(report);
    checkLogs(report);
    checkSite(report);
    checkCluster(report);
    // These come after the rules above, whose findings they replace with the mistake behind them.
    checkTypos(report);
    checkFile(report);
    checkIgnoredLines(report);
    checkCommands(report);
    if (report.trace.isComplete) {
        checkLaunchSizes(report);
        checkRendezvous(report);
        checkGpuUse(report);
        checkBatchShell(report);
        checkContinuations(report);
        checkVariables(report);
        checkNeededFiles(report);
    }
    return report.takeFindings();
}

QByteArray fixAll(const QByteArray& text, const Target& target)
{
    constexpr int mostRounds = 30;
    QByteArray fixed = text;
    for (int round = 0; round < mostRounds && checkIsScript(fixed); ++round) {
        const Script script(fixed);
        Edits edits;
        QSet<int> touched;
        for (const LintFinding& finding : lint(script, target)) {
            if (finding.fixes.isEmpty() || !finding.fixes.first().certain)
                continue;
            // Two fixes on one line may depend on each other, so the second waits for the next round.
            QSet<int> lines{finding.line};
            for (const Edit& edit : finding.fixes.first().edits) {
                if (edit.span.size() > 0)
                    lines.insert(script.lineAt(edit.span.begin));
            }
            if (!touched.intersects(lines))
                edits += finding.fixes.first().edits;
            touched += lines;
        }
        if (edits.isEmpty())
            break;
        fixed = applyEdits(fixed, edits);
    }
    return fixed;
}

QList<LintFinding> carryOver(const QList<LintFinding>& findings, const QByteArray& before, const Script& after)
{
    const QByteArray& text = after.text();
    if (before == text)
        return findings;
    const qsizetype head = std::ranges::mismatch(before, text).in1 - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, text.rbegin(), text.rend() - head).first - before.rbegin();
    const qsizetype growth = text.size() - before.size();
    const qsizetype changeBegin = head == 0 ? 0 : before.lastIndexOf('\n', head - 1) + 1;
    const qsizetype changeEnd = before.size() - tail;
    const auto follow = [&](Span& span) {
        if (span.begin < changeEnd)
            return span.end < changeBegin;
        span = {span.begin + growth, span.end + growth};
        return true;
    };

    QList<LintFinding> kept;
    for (LintFinding finding : findings) {
        bool survives = follow(finding.span);
        for (Fix& fix : finding.fixes) {
            for (Edit& edit : fix.edits)
                survives = follow(edit.span) && survives;
        }
        finding.line = after.lineAt(finding.span.begin);
        if (survives)
            kept.append(finding);
    }
    return kept;
}

QString severityName(Severity severity)
{
    return severity == Severity::Error ? u"error"_s : severity == Severity::Warning ? u"warning"_s : u"hint"_s;
}

} // namespace outrigger::script
