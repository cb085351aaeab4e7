#include "gui/projects/cleardialog.h"

#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/texttable.h"
#include "gui/widgets/times.h"
#include "services/clusterservices.h"

#include <QSpinBox>

namespace outrigger::gui {

ClearDialog::ClearDialog(Context& context, QList<projects::Run> runs, Scope scope, QWidget* parent)
    : QDialog(parent)
    , m_context(context)
    , m_table(
          new TextTable("clearedRuns", tr("Runs to clear"), {tr("Name"), tr("Cluster"), tr("Started"), tr("Results")}))
    , m_summary(paragraph())
    , m_problem(new Card(Card::Shape::Strip))
{
    constexpr int usuallyKept = 20;
    setObjectName("clearDialog");
    setWindowTitle(tr("Clear runs"));
    m_summary->setObjectName("clearSummary");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(10);
    if (scope == Scope::Older) {
        auto* kept = new QSpinBox;
        kept->setObjectName("keptRuns");
        kept->setAccessibleName(tr("Keep the newest"));
        kept->setRange(0, 999'999);
        kept->setValue(usuallyKept);
        auto* row = tightLayout<QHBoxLayout>(nullptr, 8);
        row->addWidget(plainLabel(tr("Keep the newest")));
        row->addWidget(kept);
        row->addWidget(mutedLabel(tr("Runs with a name or a note are kept too.")), 1);
        column->addLayout(row);
        connect(kept, &QSpinBox::valueChanged, this,
                [this, runs](int number) { count(projects::olderRuns(runs, number), 500ms); });
    }
    column->addWidget(m_table, 1);
    column->addWidget(m_summary);
    column->addWidget(m_problem);
    m_clear = addDialogButtons(this, tr("Delete for good"), ButtonRole::Danger);
    resize(720, 480);
    count(scope == Scope::Older ? projects::olderRuns(runs, usuallyKept) : runs, 0ms);
}

projects::RunListPtr ClearDialog::listOf(qint64 id) const
{
    const cluster::ClusterPtr cluster = m_context.clusters().byId(id);
    return cluster ? m_context.servicesOf(cluster).runs() : nullptr;
}

Task<> ClearDialog::count(QList<projects::Run> runs, std::chrono::milliseconds pause)
{
    m_replies.renew();
    m_clear->setEnabled(false);
    m_problem->hide();
    m_table->setRows(0, {});
    m_summary->setText(tr("Counting their results…"));
    co_await guard(m_replies.get(), delay(pause));
    QMap<qint64, QList<projects::Run>> byCluster;
    for (const projects::Run& run : std::as_const(runs))
        byCluster[run.cluster].append(run);
    QList<projects::CountedRun> all;
    qsizetype inUse = 0;
    for (const QList<projects::Run>& some : std::as_const(byCluster)) {
        const projects::RunListPtr list = listOf(some.first().cluster);
        if (!list)
            continue;
        const auto counted = co_await guard(m_replies.get(), projects::countForClearing(list, some));
        if (!counted)
            m_problem->present(counted.error());
        all += counted.valueOr({});
        inUse += counted ? some.size() - counted->size() : 0;
    }
    m_counted = all;
    m_table->setRows(all.size(), [this, all](int row, int column) {
        const projects::CountedRun& each = all[row];
        const cluster::ClusterPtr cluster = m_context.clusters().byId(each.run.cluster);
        return QStringList{each.run.title(), cluster ? cluster->name() : QString(), formatMoment(each.run.createdAt),
                           projects::sizeInWords(each.files, each.bytes)}[column];
    });
    QStringList sentences{projects::clearingInWords(all)};
    if (!all.isEmpty())
        sentences.append(tr("Linked data and what you have downloaded stay."));
    if (inUse > 0)
        sentences.append(tr("Runs that stay, since they are waiting or running: %L1").arg(inUse));
    m_summary->setText(sentences.join(u' '));
    m_clear->setEnabled(!all.isEmpty());
}

void ClearDialog::accept()
{
    if (m_clear->isEnabled())
        clear();
}

Task<> ClearDialog::clear()
{
    m_clear->setEnabled(false);
    if (auto* kept = findChild<QSpinBox*>())
        kept->setEnabled(false);
    m_summary->setText(tr("Deleting…"));
    QMap<qint64, QList<projects::CountedRun>> byCluster;
    for (const projects::CountedRun& each : std::as_const(m_counted))
        byCluster[each.run.cluster].append(each);
    QStringList problems;
    qsizetype cleared = 0;
    for (const QList<projects::CountedRun>& some : std::as_const(byCluster)) {
        const projects::RunListPtr list = listOf(some.first().run.cluster);
        if (!list)
            continue;
        const Result<projects::Clearing> clearing = co_await guard(this, projects::clearRuns(list, some));
        problems += clearing ? clearing->problems : QStringList{clearing.error().text()};
        cleared += clearing.valueOr({}).cleared.size();
    }
    if (problems.isEmpty())
        co_return QDialog::accept();
    m_summary->setText(tr("Runs cleared: %L1").arg(cleared));
    m_problem->present(Tone::Warning, {}, {}, problems.join(u'\n'));
}

} // namespace outrigger::gui
