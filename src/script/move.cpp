#include "script/move.h"

#include "core/tr.h"
#include "script/access.h"
#include "script/edits.h"
#include "script/movenotes.h"
#include "script/setup.h"
#include "script/siterules.h"
#include "script/vendortools.h"
#include "slurm/gres.h"

namespace outrigger::script {
namespace {

/// Fits one part of a job, option by option.
class Fitting
{
public:
    Fitting(const QByteArray& text, const Target& target, const sites::GpuKind* kind, int part)
        : m_text(text)
        , m_target(target)
        , m_profile(target.profile)
        , m_request(Request::of(Script(text), part))
        , m_gpuJob(m_request.gpus.count > 0)
        , m_kind(kind ? kind : m_profile.gpuKindFor({}, QString::fromUtf8(m_request.gpus.type)))
        , m_part(part)
    {
        if (!m_kind && !m_profile.gpus.isEmpty())
            m_kind = &m_profile.gpus.first();
    }

    QByteArray run()
    {
        fitPartition();
        fitAccount();
        fitQos();
        if (m_partition)
            m_text = withAdmittedAccess(m_text, *m_target.facts, m_part);
        fitConstraint();
        fitGpus();
        fitTime();
        fitRules();
        return m_text;
    }

private:
    void set(const QByteArray& option, const QString& value)
    {
        m_text = value.isEmpty() ? withoutOption(m_text, option, m_part)
                                 : withOption(m_text, option, value.toUtf8(), m_part);
    }

    bool demands(QStringView option) const
    {
        return std::ranges::any_of(m_profile.rules, [&](const sites::Rule& rule) {
            return rule.option == option && rule.must == sites::Rule::Must::BeSet && (m_gpuJob || !rule.gpuJobsOnly);
        });
    }

    void fitPartition()
    {
        const QString old = QString::fromUtf8(m_request.partitions.value(0));
        const QStringList usual = m_gpuJob && m_kind ? m_kind->partitions : QStringList();
        if (!m_target.facts || m_target.facts->partitions.isEmpty())
            return set("partition", usual.contains(old) ? old : usual.value(0));

        const auto rank = [&](const slurm::Partition& each) {
            const bool suits = !each.isHidden && each.state == u"UP" && (!m_gpuJob || !each.gpus.isEmpty());
            const qsizetype listed = usual.contains(each.name) ? usual.size() - usual.indexOf(each.name) : 0;
            const std::optional<Access> access = admittedAccess({}, each, *m_target.facts);
            return std::tuple(suits, each.name == old, listed, access.has_value(), m_request.time <= each.maxTime,
                              access == Access(), each.isDefault);
        };
        m_partition = &*std::ranges::max_element(m_target.facts->partitions, {}, rank);
        const bool sitePicks =
            m_target.facts->rewritesJobs && m_kind && m_kind->partitions.isEmpty() && m_partition->name != old;
        set("partition", sitePicks ? QString() : m_partition->name);
        m_partition = sitePicks ? nullptr : m_partition;
    }

    void fitAccount()
    {
        const QStringList own = m_target.facts ? m_target.facts->accounts() : QStringList();
        const QString suffix = m_gpuJob ? m_profile.gpuAccountSuffix : QString();
        const QString old = QString::fromUtf8(m_request.account);
        const QString twin = old.endsWith(suffix) ? old : old + suffix;
        if (own.contains(twin))
            return set("account", twin);
        if (!own.isEmpty())
            return set("account", old.isEmpty() && !demands(u"account") && suffix.isEmpty()
                                          && !own.contains(m_profile.accountExample)
                                      ? QString()
                                      : usualAccount(m_target, m_gpuJob));
        set("account", demands(u"account") ? m_profile.accountExample : QString());
        const Script script(m_text);
        const Directive* sample = script.find("account", m_part);
        if (sample && sample->span.end == script.line(script.lineAt(sample->span.begin)).end)
            m_text.insert(sample->span.end, "  # " + Tr::tr("an example: put your own account here").toUtf8());
    }

    void fitQos()
    {
        QStringList allowed;
        for (const slurm::Association& each :
             m_target.facts ? m_target.facts->associations : QList<slurm::Association>())
            allowed += each.qos;
        if (m_partition && !m_partition->allowedQos.isEmpty())
            allowed.removeIf([&](const QString& qos) { return !m_partition->allowedQos.contains(qos); });
        const QString usual = m_gpuJob && m_kind ? m_kind->qos : QString();
        if (!allowed.contains(QString::fromUtf8(m_request.qos)))
            set("qos", allowed.isEmpty() || allowed.contains(usual) ? usual : QString());
    }

    void fitConstraint()
    {
        if (m_gpuJob && m_kind && !m_kind->constraint.isEmpty() && !Script(m_text).find("constraint", m_part))
            set("constraint", m_kind->constraint);
    }

    QString gpuType() const
    {
        const QString old = QString::fromUtf8(m_request.gpus.type);
        const QStringList usual = m_kind ? m_kind->types : QStringList();
        if (!m_partition)
            return usual.contains(old) ? old : usual.value(0);
        for (const QString& type : QStringList{old} + usual) {
            if (!type.isEmpty() && m_partition->gpus.contains(type))
                return type;
        }
        // Where there are MIG slices, "any GPU" could be one of those.
        QStringList whole = m_partition->gpus.keys();
        const auto isSlice = [](const QString& type) { return slurm::sliceGigabytes(type).has_value(); };
        return whole.removeIf(isSlice) > 0 ? whole.value(0) : QString();
    }

    void fitGpus()
    {
        if (!m_gpuJob)
            return;
        const QString type = gpuType();
        qint64 count = m_request.gpus.count;
        const bool keepsOption =
            m_profile.id == u"generic" || m_request.gpus.option == gpuOptionName(m_profile.gpuOption);
        if (!keepsOption) {
            count = m_profile.gpuOption == sites::GpuOption::Gpus ? m_request.totalGpus()
                                                                  : m_request.gpusOnNode(m_request.leastNodes());
            replaceGpuOption();
        }
        m_text = withGpus(m_text, type.toUtf8(), int(std::min<qint64>(count, INT_MAX)), m_profile.gpuOption, m_part);
    }

    /// Replaces the GPU option in place, unless it also asks for other resources or the new option is already there.
    void replaceGpuOption()
    {
        const Script script(m_text);
        const Directive& old = *script.find(m_request.gpus.option, m_part);
        const QByteArray name = gpuOptionName(m_profile.gpuOption);
        if (old.value->contains(',') || script.find(name, m_part))
            m_text = withGpus(m_text, {}, 0, m_profile.gpuOption, m_part);
        else
            m_text = applyEdits(m_text, {{old.span, "--" + name + (name == "gres" ? "=gpu:1" : "=1")}});
    }

    void fitTime()
    {
        if (m_partition && m_request.time > m_partition->maxTime)
            set("time", QString::fromLatin1(toSlurmDuration(m_partition->maxTime)));
    }

    void fitRules()
    {
        for (const sites::Rule& rule : rulesOf(m_profile)) {
            const Script script(m_text);
            if (!breaks(script, m_part, rule, m_gpuJob))
                continue;
            if (rule.must == sites::Rule::Must::BeSet && rule.option == u"nodes")
                set("nodes", u"1"_s);
            if (rule.must != sites::Rule::Must::BeAbsent)
                continue;
            set(rule.option.toUtf8(), {});
            if (rule.option == u"mem" && m_request.memoryPerNode > 0 && !m_profile.gpuPack) {
                const qint64 cpus = std::max<qint64>(m_request.cpusOnNode(m_request.leastNodes()), 1);
                set("mem-per-cpu", QString::fromLatin1(toSizeValue(*m_request.memoryPerNode / cpus)));
            }
        }
    }

    QByteArray m_text;
    const Target& m_target;
    const sites::Profile& m_profile;
    Request m_request;
    bool m_gpuJob;
    const sites::GpuKind* m_kind;
    int m_part;
    const slurm::Partition* m_partition = nullptr;
};

} // namespace

QString usualAccount(const Target& target, bool gpuJob)
{
    const QStringList own = target.facts ? target.facts->accounts() : QStringList();
    const QString suffix = gpuJob ? target.profile.gpuAccountSuffix : QString();
    if (const QString& named = target.profile.accountExample; own.contains(named) && named.endsWith(suffix))
        return named;
    if (own.contains(own.value(0) + suffix))
        return own.first() + suffix;
    const auto found = std::ranges::find_if(own, [&](const QString& account) { return account.endsWith(suffix); });
    return found == own.end() ? own.value(0) : *found;
}

QByteArray withUsualPlace(const QByteArray& text, const Target& target)
{
    const Script script(text);
    const bool isPlaced =
        script.partCount() > 1 || script.find("partition") || script.find("account") || script.find("qos");
    return isPlaced || (target.profile.gpus.isEmpty() && !target.facts) ? text : fitToTarget(text, target);
}

QByteArray fitToTarget(const QByteArray& text, const Target& target, const sites::GpuKind* kind)
{
    constexpr int mostParts = 128;
    QByteArray fitted = text;
    for (int part = std::min(Script(text).partCount(), mostParts) - 1; part >= 0; --part)
        fitted = Fitting(fitted, target, kind, part).run();
    return fitted;
}

Move moveScript(const QByteArray& text, const Target& from, const Target& to)
{
    QByteArray moved = text;
    const Script original(text);
    for (const Directive& directive : original.header().directives.mid(0, 1000)) {
        for (const char* option :
             {"nodelist", "exclude", "reservation", "constraint", "prefer", "dependency", "clusters"}) {
            if (directive.is(option) && directive.value != "singleton")
                moved = withoutOption(moved, option, directive.part);
        }
    }
    moved = fitToTarget(moved, to);

    // The old site gave CPUs and memory with each GPU, which must now be asked for.
    const Request request = Request::of(Script(moved));
    const qint64 gpus = std::min<qint64>(request.gpusOnNode(request.leastNodes()), 64);
    if (from.profile.gpuPack && !to.profile.gpuPack && gpus > 0 && request.cpusOnNode(request.leastNodes()) == 1
        && request.memoryOnNode(request.leastNodes()) == 0) {
        moved = withOption(moved, "cpus-per-task", QByteArray::number(from.profile.gpuPack->cpus * gpus));
        moved =
            withOption(moved, "mem-per-cpu", toSizeValue(from.profile.gpuPack->memory / from.profile.gpuPack->cpus));
    }

    const sites::Vendor vendor =
        to.vendorFor(QString::fromUtf8(request.partitions.value(0)), QString::fromUtf8(request.gpus.type));
    QStringList changes = describeChanges(original, from, Script(moved), to);
    Edits flags;
    for (const VendorWord& use : vendorWords(Script(moved))) {
        if (vendor != sites::Vendor::Unknown && use.vendor != vendor && use.word.text.startsWith("--")) {
            flags.append({use.word.span, use.counterpart});
            changes.append(
                Tr::tr("%1 becomes %2.").arg(QString::fromUtf8(use.word.text), QString::fromUtf8(use.counterpart)));
        }
    }
    changes.removeDuplicates();
    moved = applyEdits(moved, flags);

    QList<LintFinding> remaining = lint(Script(moved), to);
    remaining.removeIf([](const LintFinding& finding) { return finding.severity == Severity::Hint; });
    return {moved, changes, remaining};
}

} // namespace outrigger::script
