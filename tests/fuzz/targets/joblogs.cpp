#include "diagnosis/curvefile.h"
#include "diagnosis/diagnose.h"
#include "fuzz/targets/targets.h"
#include "logs/linerenderer.h"
#include "notebooks/server.h"

namespace outrigger::fuzz {

void jobLogs(const QByteArray& input)
{
    const qsizetype half = input.size() / 2;
    logs::LineRenderer renderer(0);
    QList<logs::Line> lines = renderer.feed(input.first(half));
    lines += renderer.feed(input.sliced(half));
    lines += renderer.unfinishedLine();
    for (const logs::Line& line : std::as_const(lines)) {
        require(line.offset <= input.size());
        for (const logs::Line::Span& span : line.spans)
            require(span.start >= 0 && span.start + span.length <= line.text.size());
    }

    static const diagnosis::RuleSet rules;
    const diagnosis::JobFindings findings =
        diagnosis::diagnose({diagnosis::Scan::ofText(input)}, {"FAILED", 1, 0}, rules);
    require(!findings.isEmpty() && findings.first().evidence.offset <= input.size());
    std::ignore = diagnosis::readScan("log", {0, input + '\0' + "done\n", {}});
    const QByteArray piece = "piece 0\ncurve 9 0 1 loss\n" + input + "\nend 1 0 none\ndone\n";
    const diagnosis::CurveFile file = diagnosis::withPieces({{.size = 1}}, {0, piece, {}}).valueOr({}).value(0);
    for (const diagnosis::Curve& curve : diagnosis::CurveFile::fromCbor(file.toCbor()).measurements())
        require(curve.trace(file.stretches).points.size() <= 2 * curve.samples.size());

    const slurm::Job job{.nodeList = "n[1-2]", .batchHost = "n1"};
    for (const Result<notebooks::Server>& server :
         {notebooks::readAnnouncement(input, job), notebooks::readRuntime(input, job)})
        require(!server || (server->port != 0 && !server->token.contains('\n')));
}

} // namespace outrigger::fuzz
