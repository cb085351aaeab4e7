#include "gui/experiments/sweepdialog.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "gui/clusters/costlabel.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/texttable.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>

namespace outrigger::gui {

SweepDialog::SweepDialog(cluster::ClusterPtr cluster, cluster::Submission job, projects::Sweep existing,
                         const QString& grid, QWidget* parent)
    : QDialog(parent)
    , m_cluster(std::move(cluster))
    , m_job(std::move(job))
    , m_existing(std::move(existing))
    , m_kinds(new QTabBar)
    , m_grid(new QPlainTextEdit(grid))
    , m_rows(new QPlainTextEdit)
    , m_arguments(new QLineEdit(QString::fromUtf8(shellJoin(m_job.arguments))))
    , m_atOnce(new QSpinBox)
    , m_table(new TextTable("sweepTasks", tr("Tasks"), {tr("Task"), tr("Variables"), tr("Arguments")}))
    , m_summary(paragraph())
    , m_cost(new CostLabel)
{
    setObjectName("sweepDialog");
    setWindowTitle(m_existing.isEmpty() ? tr("A sweep of %1").arg(displayText(m_job.fileName))
                                        : tr("Add points to the sweep"));
    layOut();
    const auto showKind = [this] {
        m_grid->setVisible(m_kinds->currentIndex() == 0);
        m_rows->setVisible(m_kinds->currentIndex() == 1);
        (m_kinds->currentIndex() == 0 ? m_grid : m_rows)->setFocus();
        readPoints();
    };
    connect(m_kinds, &QTabBar::currentChanged, this, showKind);
    for (const QPlainTextEdit* field : {m_grid, m_rows})
        connect(field, &QPlainTextEdit::textChanged, this, [this] { readPoints(); });
    connect(m_arguments, &QLineEdit::textChanged, this, [this] { readPoints(); });
    showKind();
}

void SweepDialog::layOut()
{
    m_kinds->setObjectName("sweepKinds");
    m_kinds->setDrawBase(false);
    m_kinds->setExpanding(false);
    for (const auto& [field, name, title] : {std::tuple(m_grid, u"sweepGrid"_s, tr("Lists and ranges")),
                                             std::tuple(m_rows, u"sweepRows"_s, tr("Rows from a spreadsheet"))}) {
        m_kinds->addTab(title);
        field->setObjectName(name);
        field->setAccessibleName(title);
        field->setFont(codeFont());
        field->setTabChangesFocus(true);
        field->setLineWrapMode(QPlainTextEdit::NoWrap);
    }
    m_grid->setPlaceholderText(tr("One parameter on each line. Every combination becomes a task.")
                               + "\nlr = 0.1, 0.01\nseed = 1..5");
    m_rows->setPlaceholderText(tr("Paste rows here. The first names the parameters, and each further row is a task."));
    m_arguments->setObjectName("sweepArguments");
    m_arguments->setAccessibleName(tr("Arguments"));
    m_arguments->setPlaceholderText(tr("Such as --lr {lr}. The script also gets each value as a variable."));
    m_arguments->setMaxLength(1 << 20);
    m_arguments->setReadOnly(!m_existing.isEmpty());
    m_atOnce->setObjectName("sweepAtOnce");
    m_atOnce->setAccessibleName(tr("At a time"));
    m_atOnce->setRange(0, projects::Sweep::mostPoints);
    m_atOnce->setSpecialValueText(tr("Any number"));
    m_atOnce->setValue(m_existing.atOnce);
    m_atOnce->setEnabled(m_existing.isEmpty());
    m_summary->setObjectName("sweepSummary");
    // The fields above must not move while the user types.
    m_summary->setFixedHeight(3 * fontMetrics().lineSpacing());
    m_summary->setAlignment(Qt::AlignTop);
    QSizePolicy keepsRoom = m_cost->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_cost->setSizePolicy(keepsRoom);
    m_table->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Fixed);
    m_table->setColumnWidth(0, 9 * fontMetrics().horizontalAdvance(u'0'));

    auto* settings = tightLayout<QHBoxLayout>(nullptr, 8);
    settings->addWidget(mutedLabel(tr("Arguments")));
    settings->addWidget(m_arguments, 1);
    settings->addWidget(mutedLabel(tr("At a time")));
    settings->addWidget(m_atOnce);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 14, 20, 16);
    column->setSpacing(10);
    column->addWidget(m_kinds);
    column->addWidget(m_grid, 2);
    column->addWidget(m_rows, 2);
    column->addLayout(settings);
    column->addWidget(m_table, 3);
    column->addWidget(m_summary);
    column->addWidget(m_cost);
    m_accept = addDialogButtons(this, tr("Run on %1").arg(withoutMnemonic(m_cluster->name())));
    resize(820, 600);
}

projects::Sweep SweepDialog::sweep() const
{
    projects::Sweep chosen = m_points;
    chosen.atOnce = m_atOnce->value();
    return chosen;
}

QString SweepDialog::grid() const
{
    return m_grid->toPlainText();
}

Task<> SweepDialog::readPoints()
{
    m_replies.renew();
    m_accept->setEnabled(false);
    const bool isGrid = m_kinds->currentIndex() == 0;
    const auto read = [isGrid, text = (isGrid ? m_grid : m_rows)->toPlainText().toUtf8(),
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
        m_arguments->isModified() ? shellSplit(m_arguments->text().toUtf8()) : m_job.arguments;
    m_points = typed ? points.valueOr({}) : projects::Sweep();
    m_job.arguments = typed.valueOr(m_job.arguments);
    showPoints();
    if (!points || !typed)
        m_summary->setText((points ? typed.error() : points.error()).text().simplified());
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
    m_table->setRows(count, cell);
    m_accept->setEnabled(count > 0);
    m_cost->setVisible(count > 0);
    cluster::Submission whole = m_job;
    whole.repeats *= count;
    m_cost->setJob(m_cluster, whole);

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
    m_summary->setText(count > 0 ? sentences.join(u' ') : QString());
}

} // namespace outrigger::gui
