#include "health/hosts.h"

#include "core/hostlist.h"
#include "core/size.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace outrigger::health {

Result<QStringList> readPastedHosts(QString text)
{
    if (text.size() > 4 * MiB)
        return Error(Error::Kind::Refused, Tr::tr("The host list is longer than %1.").arg(formatSize(4 * MiB)));

    // Word processors and web pages change dashes, quotes and spaces, and add characters that do not show.
    static const QRegularExpression invisible(R"(\p{Cf})");
    static const QRegularExpression dash(R"([\p{Pd}\x{2212}])");
    static const QRegularExpression quote(R"(["'`\p{Pi}\p{Pf}])");
    text = text.normalized(QString::NormalizationForm_KC);
    text.remove(invisible).replace(dash, "-").replace(quote, " ").replace(u';', u',');

    static const QRegularExpression option(
        R"((?:^|\s)(?:--?(?:exclude|nodelist)[=\s]|-[xw]=?|(?:Exc|Req)?NodeList=)\s*((?:[^\s\[]++|\[[^\]]*+\]?)++))");
    QStringList values;
    for (const QRegularExpressionMatch& match : option.globalMatch(text))
        values.append(match.captured(1));
    static const QRegularExpression comment("#[^\r\n]*");
    return expandHostList(values.isEmpty() ? text.remove(comment) : values.join(u','));
}

QStringList gpuNodesOf(const QList<slurm::Node>& nodes, const QString& partition, bool onlyIdle)
{
    QStringList names;
    for (const slurm::Node& node : nodes) {
        const bool isIdle = node.acceptsJobs() && node.state == u"idle";
        if (node.gpuCount() > 0 && (partition.isEmpty() || node.partitions.contains(partition))
            && (isIdle || !onlyIdle))
            names.append(node.name);
    }
    return names;
}

QString nodeWithFreeGpu(const QList<slurm::Node>& nodes)
{
    const auto fitness = [](const slurm::Node& node) {
        return std::tuple(node.gpuCount() > 0, node.acceptsJobs(), node.gpuCount() > node.gpusUsedCount());
    };
    const auto best = std::ranges::max_element(nodes, {}, fitness);
    return best != nodes.end() && best->gpuCount() > 0 ? best->name : QString();
}

} // namespace outrigger::health
