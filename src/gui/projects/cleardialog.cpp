#include "gui/projects/cleardialog.h"
#include "ui_cleardialog.h"

#include "gui/widgets/dialogs.h"
#include "gui/widgets/times.h"
#include "services/clusterservices.h"

namespace outrigger::gui {

ClearDialog::ClearDialog(Context& context, QList<projects::Run> runs, Scope scope, QWidget* parent)
    : QDialog(parent)
    , m_context(context)
    , m_ui(std::make_unique<Ui::ClearDialog>())
{
    m_ui->setupUi(this);
    m_ui->clearedRuns->setHeadings({tr("Name"), tr("Cluster"), tr("Started"), tr("Results")});
    m_ui->clearProblem->setShape(Card::Shape::Strip);
    m_ui->keptRow->setVisible(scope == Scope::Older);
    m_clear = addDialogButtons(this, tr("Delete permanently"), ButtonRole::Danger);
    connect(m_ui->keptRuns, &QSpinBox::valueChanged, this,
            [this, runs](int number) { count(projects::olderRuns(runs, number), 500ms); });
    count(scope == Scope::Older ? projects::olderRuns(runs, m_ui->keptRuns->value()) : runs, 0ms);
}

ClearDialog::~ClearDialog() = default;

projects::RunListPtr ClearDialog::listOf(qint64 id) const
{
    const cluster::ClusterPtr cluster = m_context.clusters().byId(id);
    return cluster ? m_context.servicesOf(cluster).runs() : nullptr;
}

Task<> ClearDialog::count(QList<projects::Run> runs, std::chrono::milliseconds pause)
{
    m_replies.renew();
    m_clear->setEnabled(false);
    m_ui->clearProblem->hide();
    m_ui->clearedRuns->setRows(0, {});
    m_ui->clearSummary->setText(tr("Counting their results…"));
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
            m_ui->clearProblem->present(counted.error());
        all += counted.valueOr({});
        inUse += counted ? some.size() - counted->size() : 0;
    }
    m_counted = all;
    m_ui->clearedRuns->setRows(all.size(), [this, all](int row, int column) {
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
    m_ui->clearSummary->setText(sentences.join(u' '));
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
    m_ui->keptRuns->setEnabled(false);
    m_ui->clearSummary->setText(tr("Deleting…"));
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
    m_ui->clearSummary->setText(tr("Runs deleted: %L1").arg(cleared));
    m_ui->clearProblem->present(Tone::Warning, {}, {}, problems.join(u'\n'));
}

} // namespace outrigger::gui
