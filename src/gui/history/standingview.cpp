#include "gui/history/standingview.h"

#include "core/tr.h"
#include "gui/widgets/basics.h"
#include "gui/widgets/meter.h"
#include "services/clusterservices.h"

#include <QGridLayout>

namespace outrigger::gui {
namespace {

QLabel* addStandingNote(QVBoxLayout* section, const QString& text)
{
    QLabel* note = paragraph(text);
    note->setProperty("role", u"muted"_s);
    section->addWidget(note);
    return note;
}

} // namespace

StandingView::StandingView(Context& context)
    : m_context(context)
{
    setObjectName("standing");
    setAccessibleName(tr("Allocation and priority"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
}

void StandingView::load(const QList<cluster::ClusterPtr>& clusters)
{
    auto* page = new QWidget;
    auto* column = tightLayout<QVBoxLayout>(page, 8);
    column->setContentsMargins(paneMargin, 12, paneMargin, 12);
    setWidget(page);
    for (const cluster::ClusterPtr& cluster : clusters) {
        QLabel* title = plainLabel(cluster->name());
        title->setFont(uiFont(1.15, QFont::Bold));
        column->addWidget(title);
        for (const auto add : {&addFairShares, &addAllocation}) {
            auto* section = tightLayout<QVBoxLayout>(nullptr, 6);
            column->addLayout(section);
            add(m_context.servicesOf(cluster).history(), section);
        }
        column->addSpacing(16);
    }
    column->addStretch(1);
}

Task<> StandingView::addFairShares(history::JobHistoryPtr jobHistory, QVBoxLayout* section)
{
    QLabel* note = addStandingNote(section, tr("Asking for your fair-share…"));
    const auto shares = co_await guard(section, jobHistory->fairShares());
    if (!shares) {
        note->setText(tr("Fair-share is unknown. %1").arg(shares.error().text().simplified()));
        co_return;
    }
    note->setText(shares->isEmpty() ? tr("Slurm lists no fair-share for you.")
                                    : tr("Your fair-share in each account, from 0 to 1. The higher it is, the sooner "
                                         "your jobs start. It falls when you have used the cluster a lot recently."));
    auto* grid = tightLayout<QGridLayout>(nullptr, 8);
    section->addLayout(grid);
    for (const history::FairShare& share : *shares) {
        (new Meter(grid, share.account))
            ->present(share.factor, share.factor ? QLocale().toString(*share.factor, 'f', 2) : tr("Unknown"));
    }
}

Task<> StandingView::addAllowances(cluster::ClusterPtr cluster, QVBoxLayout* section)
{
    QLabel* note = addStandingNote(section, tr("Asking %1…").arg(cluster->name()));
    const Result<> read = co_await guard(section, cluster->facts().loadAllowances(10s));
    const QList<slurm::Allowance> allowances = cluster->facts().allowances();
    if (!read || allowances.isEmpty()) {
        note->setText(
            tr("The remaining allocation is unknown. %1")
                .arg(read ? tr("Slurm sets no limit on your hours here. The site may count them in another way.")
                          : read.error().text().simplified()));
        co_return;
    }
    note->setText(tr("The allocation, by Slurm's limits:"));
    for (const slurm::Allowance& each : allowances) {
        auto* grid = tightLayout<QGridLayout>(nullptr, 8);
        section->addLayout(grid);
        const double share = each.limitHours > 0 ? each.hoursLeft() / each.limitHours : 0;
        (new Meter(grid, each.name))
            ->present(share, tr("%1 left").arg(each.amountInWords(each.hoursLeft())),
                      share < 0.1 ? Tone::Warning : Tone::Info);
        addStandingNote(section, each.inWords(QDate::currentDate()));
    }
}

Task<> StandingView::addAllocation(history::JobHistoryPtr jobHistory, QVBoxLayout* section)
{
    const QString command = jobHistory->cluster()->profile().allocationCommand;
    if (command.isEmpty())
        co_return co_await addAllowances(jobHistory->cluster(), section);
    QLabel* note = addStandingNote(section, tr("Running %1…").arg(command));
    const Result<QString> answer = co_await guard(section, jobHistory->allocation());
    if (!answer) {
        note->setText(tr("The remaining allocation is unknown. %1").arg(answer.error().text().simplified()));
        co_return;
    }
    note->setText(tr("The allocation, as %1 reports it:").arg(command));
    QLabel* output = plainLabel(*answer);
    output->setFont(codeFont());
    output->setTextInteractionFlags(Qt::TextSelectableByMouse);
    section->addWidget(output);
}

} // namespace outrigger::gui
