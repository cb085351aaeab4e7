#include "gui/widgets/copycommand.h"

#include "cluster/submitcommand.h"

#include <QClipboard>
#include <QGuiApplication>

namespace outrigger::gui {

Task<> copySubmitCommand(cluster::ClusterPtr cluster, cluster::Submission submission)
{
    QClipboard* clipboard = QGuiApplication::clipboard();
    if (!cluster) {
        clipboard->setText(QString::fromUtf8(cluster::commandLineOf(submission)));
        co_return;
    }
    const ssh::ShellSetup setup = cluster->connection().shellSetup();
    const auto commandFor = [setup](const cluster::Avoidance& avoidance) {
        return QString::fromUtf8(cluster::commandLineOf(avoidance.sent, setup));
    };
    // At once, or a quick paste would run what was copied before. Only the cluster knows which avoided nodes it has.
    const QString first = commandFor(cluster->avoided().preview(submission));
    clipboard->setText(first);
    const Result<cluster::Avoidance> plan = co_await guard(clipboard, cluster->avoided().planFor(submission));
    if (plan && commandFor(*plan) != first && clipboard->text() == first)
        clipboard->setText(commandFor(*plan));
}

} // namespace outrigger::gui
