#include "gui/clusters/reviewquestion.h"

#include "core/tr.h"
#include "gui/widgets/dialogs.h"

#include <QApplication>

namespace outrigger::gui {
namespace {

Task<bool> askAboutReview(QPointer<Context> context, QPointer<QWidget> window, qint64 id, cluster::Review review)
{
    const cluster::ClusterPtr cluster = context && window ? context->clusters().byId(id) : nullptr;
    if (!cluster)
        co_return false;
    const int threshold = cluster::costThreshold(context->settings());
    if (!review.needsConsent(threshold))
        co_return true;
    QStringList paragraphs = review.warnings + QStringList{script::costInWords(review.cost)};
    if (review.cost && review.isCostly(threshold))
        paragraphs.last() +=
            u' ' + Tr::tr("That is above the GPU-hours at which your settings say to ask (%L1).").arg(threshold);
    const Question question{Tr::tr("Submit this job to %1?").arg(cluster->name()), paragraphs.join("\n\n"),
                            Tr::tr("Submit anyway"), Tr::tr("Do not submit")};
    QWidget* parent = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window.data();
    co_return co_await confirm(parent, question);
}

} // namespace

void askBeforeSubmitting(Context& context, QWidget* window)
{
    context.forEachCluster(window, [&context, window](const cluster::ClusterPtr& cluster) {
        cluster->setReviewer(
            std::bind_front(&askAboutReview, QPointer<Context>(&context), QPointer<QWidget>(window), cluster->id()));
    });
}

} // namespace outrigger::gui
