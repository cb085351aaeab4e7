// These rules check that the program gets to see the GPUs that it is meant to use.

#include "script/launch/layout.h"
#include "script/rules/lintcontext.h"

namespace outrigger::script {
namespace {

using enum Severity;

void checkContainerFlags(LintContext& report)
{
    static const QRegularExpression forAmd(R"(rocm|rccl|miopen|\bhip|\bamd|\bmi\d{2,3}|gfx\d|lumi|-g\b)",
                                           QRegularExpression::CaseInsensitiveOption);
    const Script& script = report.script;
    const Step* lacking = nullptr;
    bool isFlagged = false;
    for (const Step& step : report.trace.steps) {
        if (!step.container)
            continue;
        const auto flag = std::ranges::find_if(
            step.program, [](const Argument& word) { return word.text == "--nv" || word.text == "--rocm"; });
        if (flag != step.program.end() && !step.container->has("gpuFlag") && !step.container->mayHaveMore) {
            const qsizetype image = step.container->operands.value(0).span.begin;
            const bool isWritten = script.text(flag->span) == flag->text && image < flag->span.begin;
            report.add(
                Warning, "container-gpu-flag", flag->span,
                Tr::tr("After the image, %1 goes to the program and not to the container, which then has no GPU.")
                    .arg(shown(flag->text)),
                isWritten
                    ? QList{Fix{Tr::tr("Move it before the image"),
                                {{{image, image}, flag->text + ' '}, {{flag->span.begin - 1, flag->span.end}, {}}},
                                script.text()[flag->span.begin - 1] == ' '}}
                    : QList<Fix>());
        }
        isFlagged =
            isFlagged || step.container->has("gpuFlag") || step.container->mayHaveMore || flag != step.program.end();
        lacking = step.works() ? &step : lacking;
    }
    if (!lacking || isFlagged || !report.trace.job.asksForGpus || !report.target.profile.containerWrapper.isEmpty())
        return;
    // AMD's devices reach a container without a flag, and images bring their own ROCm.
    const Request& request = report.requests.first();
    const sites::Vendor vendor =
        report.target.vendorFor(QString::fromUtf8(request.partitions.value(0)), QString::fromUtf8(request.gpus.type));
    if (vendor == sites::Vendor::Amd
        || (vendor == sites::Vendor::Unknown && matchBytes(forAmd, script.text()).hasMatch()))
        return;
    const Span image = lacking->container->operands.value(0).span;
    report.add(Warning, "container-gpu-flag", placeOf(script, *lacking),
               Tr::tr("Without --nv, the container cannot use NVIDIA GPUs. The program will fail, or run on the CPU."),
               image.begin > lacking->container->span.begin
                   ? QList{Fix{Tr::tr("Add --nv"), {{{image.begin, image.begin}, "--nv "}}, false}}
                   : QList<Fix>());
}

void checkSlices(LintContext& report)
{
    static const QRegularExpression slice(R"(\dg[._]\d+gb|(?:^|[_-])mig)", QRegularExpression::CaseInsensitiveOption);
    const GpuRequest& gpus = report.requests.first().gpus;
    const Step* step = mainStep(report.trace);
    const qint64 slices = report.trace.job.gpusPerNode.value_or(0);
    if (slices < 2 || !matchBytes(slice, gpus.type).hasMatch() || !step || step->isInBackground || step->isRemote
        || step->name().endsWith("sh") || (!step->launcher && step->spread.perNode().value_or(slices) >= slices)
        || !step->variables.value("CUDA_VISIBLE_DEVICES").isFromSlurm)
        return;
    report.add(Warning, "mig-slices", report.spanOf({gpus.option}, 0),
               Tr::tr("A process can use only one MIG slice, and NCCL does not join slices. Of these %1, the others "
                      "stay idle or the program fails. Ask for one larger slice, or for whole GPUs.")
                   .arg(slices),
               {{Tr::tr("Ask for one slice"),
                 {{{0, report.script.text().size()},
                   withGpus(report.script.text(), gpus.type, 1, report.target.profile.gpuOption)}},
                 false}});
}

} // namespace

void checkGpuUse(LintContext& report)
{
    if (report.script.partCount() > 1)
        return;
    checkContainerFlags(report);
    checkSlices(report);
}

} // namespace outrigger::script
