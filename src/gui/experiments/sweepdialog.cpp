#include "gui/experiments/sweepdialog.h"
#include "ui_sweepdialog.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "gui/widgets/dialogs.h"

#include <QHeaderView>

namespace outrigger::gui {

SweepDialog::SweepDialog(cluster::ClusterPtr cluster, cluster::Submission job, projects::Sweep existing,
                         const QString& grid, QWidget* parent)
    : QDialog(parent)
    , m_cluster(std::move(cluster))
    , m_job(std::move(job))
    , m_existing(std::move(existing))
    , m_ui(std::make_unique<Ui::SweepDialog>())
{
    m_ui->setupUi(this);
    setWindowTitle(m_existing.isEmpty() ? tr("A sweep of %1").arg(displayText(m_job.fileName))
                                        : tr("Add tasks to the sweep"));
    m_ui->sweepGrid->setPlainText(grid);
    setUpWidgets();
    const auto showKind = [this] {
        m_ui->sweepGrid->setVisible(m_ui->sweepKinds->currentIndex() == 0);
        m_ui->sweepRows->setVisible(m_ui->sweepKinds->currentIndex() == 1);
        (m_ui->sweepKinds->currentIndex() == 0 ? m_ui->sweepGrid : m_ui->sweepRows)->setFocus();
        readPoints();
    };
    connect(m_ui->sweepKinds, &QTabBar::currentChanged, this, showKind);
    for (const QPlainTextEdit* field : {m_ui->sweepGrid, m_ui->sweepRows})
        connect(field, &QPlainTextEdit::textChanged, this, [this] { readPoints(); });
    connect(m_ui->sweepArguments, &QLineEdit::textChanged, this, [this] { readPoints(); });
    showKind();
}

SweepDialog::~SweepDialog() = default;

void SweepDialog::setUpWidgets()
{
    m_ui->sweepKinds->setDrawBase(false);
    m_ui->sweepKinds->setExpanding(false);
    for (QPlainTextEdit* field : {m_ui->sweepGrid, m_ui->sweepRows}) {
        m_ui->sweepKinds->addTab(field->accessibleName());
        field->setFont(codeFont());
    }
    m_ui->sweepGrid->setPlaceholderText(m_ui->sweepGrid->placeholderText() + "\nlr = 0.1, 0.01\nseed = 1..5");
    m_ui->sweepArguments->setText(QString::fromUtf8(shellJoin(m_job.arguments)));
    m_ui->sweepArguments->setReadOnly(!m_existing.isEmpty());
    m_ui->sweepAtOnce->setMaximum(projects::Sweep::mostPoints);
    m_ui->sweepAtOnce->setValue(m_existing.atOnce);
    m_ui->sweepAtOnce->setEnabled(m_existing.isEmpty());
    // The fields above must not move while the user types.
    m_ui->sweepSummary->setFixedHeight(3 * fontMetrics().lineSpacing());
    QSizePolicy keepsRoom = m_ui->cost->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_ui->cost->setSizePolicy(keepsRoom);
    m_ui->sweepTasks->setHeadings({tr("Task"), tr("Variables"), tr("Arguments")});
    m_ui->sweepTasks->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_ui->sweepTasks->header()->setSectionResizeMode(0, QHeaderView::Fixed);
    m_ui->sweepTasks->setColumnWidth(0, 9 * fontMetrics().horizontalAdvance(u'0'));
    m_accept = addDialogButtons(this, tr("Run on %1").arg(withoutMnemonic(m_cluster->name())));
}

projects::Sweep SweepDialog::sweep() const
{
    projects::Sweep chosen = m_points;
    chosen.atOnce = m_ui->sweepAtOnce->value();
    return chosen;
}

QString SweepDialog::grid() const
{
    return m_ui->sweepGrid->toPlainText();
}

Task<> SweepDialog::readPoints()
{
    m_replies.renew();
    m_accept->setEnabled(false);
    const bool isGrid = m_ui->sweepKinds->currentIndex() == 0;
    const auto read = [isGrid, text = (isGrid ? m_ui->sweepGrid : m_ui->sweepRows)->toPlainText().toUtf8(),
                       existing = m_existing]() -> Result<projects::Sweep> {
        if (text.trimmed().isEmpty())
            return projects::Sweep();
        Result<projects::Sweep> points =
            isGrid ? projects::Sweep::ofGrid(text.split('\n')) : projects::Sweep::ofRows(text);
        if (points && !existing.isEmpty())
            points = existing.extendedBy(*points);
        if (points)
            points->points.remove(0, existing.points.size());
        return points;
    };
    const Result<projects::Sweep> points = co_await guard(m_replies.get(), inBackground(read));
    const Result<QByteArrayList> typed =
        m_ui->sweepArguments->isModified() ? shellSplit(m_ui->sweepArguments->text().toUtf8()) : m_job.arguments;
    m_points = typed ? points.valueOr({}) : projects::Sweep();
    m_job.arguments = typed.valueOr(m_job.arguments);
    showPoints();
    if (!points || !typed)
        m_ui->sweepSummary->setText((points ? typed.error() : points.error()).text().simplified());
}

void SweepDialog::showPoints()
{
    const auto cell = [points = m_points, arguments = m_job.arguments, first = m_existing.points.size()](int row,
                                                                                                         int column) {
        if (column == 0)
            return QString::number(first + row);
        QByteArrayList settings;
        for (qsizetype at = 0; at < points.names.size(); ++at)
            settings.append(points.names[at] + '=' + shellQuote(points.points[row][at]));
        return displayText(column == 1 ? settings.join(' ') : shellJoin(points.argumentsFor(row, arguments)));
    };
    const int count = int(m_points.points.size());
    m_ui->sweepTasks->setRows(count, cell);
    m_accept->setEnabled(count > 0);
    m_ui->cost->setVisible(count > 0);
    cluster::Submission whole = m_job;
    whole.repeats *= count;
    m_ui->cost->setJob(m_cluster, whole);

    QStringList sentences{count == 1 ? tr("1 task, with a folder of its own.")
                                     : tr("%Ln tasks, each with a folder of its own.", nullptr, count)};
    QStringList unused;
    for (const QByteArray& name : std::as_const(m_points.names)) {
        if (!m_job.script.contains('$' + name) && !m_job.script.contains("${" + name)
            && !m_job.arguments.join().contains('{' + name + '}'))
            unused.append(displayText(name));
    }
    if (!unused.isEmpty())
        sentences.append(tr("Neither the script nor the arguments use %1. Put {%2} in the arguments, unless the "
                            "program reads that variable.")
                             .arg(unused.join(", "), unused.first()));
    sentences += m_points.warningsFor(script::Script(m_job.script));
    m_ui->sweepSummary->setText(count > 0 ? sentences.join(u' ') : QString());
}

} // namespace outrigger::gui
