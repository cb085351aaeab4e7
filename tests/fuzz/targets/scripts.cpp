#include "fuzz/targets/targets.h"
#include "script/assist.h"
#include "script/edits.h"
#include "script/lint.h"
#include "script/move.h"
#include "sites/catalogue.h"

namespace outrigger::fuzz {
namespace {

std::shared_ptr<const slurm::Facts> someFacts()
{
    slurm::Facts facts{.resourceNames = {"gpu"}, .maxArraySize = 1001, .enforcesLimits = true, .modules = {"rocm/6"}};
    facts.partitions = {{.name = "gpu",
                         .isDefault = true,
                         .maxTime = 4h,
                         .nodes = {"g1", "g2"},
                         .nodeKinds = {{64, 230 * GiB, {{"a100", 4}}, 2}},
                         .gpus = {{"a100", 8}}}};
    facts.associations = {{.account = "lab", .isDefault = true, .qos = {"short"}}};
    facts.qos = {{"short", {.time = 1h, .gpus = 2}, true}};
    return std::make_shared<slurm::Facts>(facts);
}

} // namespace

void scripts(const QByteArray& input)
{
    static const sites::Catalogue catalogue;
    const QList<sites::Profile>& profiles = catalogue.profiles();
    // The input's size chooses among the sites, so that every input is a plain script.
    const script::Target target{profiles[input.size() % profiles.size()], input.size() % 2 ? someFacts() : nullptr};
    const auto isInside = [&](script::Span span) {
        return 0 <= span.begin && span.begin <= span.end && span.end <= input.size();
    };

    const script::Script parsed(input);
    for (const script::LintFinding& finding : script::lint(parsed, target)) {
        require(isInside(finding.span) && !finding.message.isEmpty());
        for (const script::Fix& fix : finding.fixes)
            require(std::ranges::all_of(fix.edits, isInside, &script::Edit::span));
    }
    script::fixAll(input, target);
    script::moveScript(input, target, {profiles.last()});
    script::withGpus(script::withoutOption(input, "time"), "a100", 2, {});
    for (const qsizetype offset : {input.size() / 2, input.size()}) {
        require(isInside(script::complete(parsed, offset, target).replaces));
        script::helpAt(parsed, offset);
    }
}

} // namespace outrigger::fuzz
