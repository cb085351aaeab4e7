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
    // A first version is copied at once, or a quick paste would run the old clipboard. It is corrected once the cluster
    // has said which avoided nodes exist.
    const QString first = commandFor(cluster->avoided().preview(submission));
    clipboard->setText(first);
    const Result<cluster::Avoidance> plan = co_await guard(clipboard, cluster->avoided().planFor(submission));
    if (plan && commandFor(*plan) != first && clipboard->text() == first)
        clipboard->setText(commandFor(*plan));
}

} // namespace outrigger::gui
