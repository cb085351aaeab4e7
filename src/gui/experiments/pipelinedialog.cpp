#include "gui/experiments/pipelinedialog.h"
#include "ui_pipelinedialog.h"

#include "core/filesystem.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "editing/scriptchecker.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/taborder.h"
#include "projects/filekinds.h"
#include "projects/pipeline.h"
#include "script/cost.h"
#include "script/edits.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace outrigger::gui {

struct PipelineDialog::Fields
{
    QList<QWidget*> all() const { return {name, script, arguments, after, grid, stretches, remove}; }

    projects::Stretches given;
    QString knownAs; ///< The name by which the other steps wait for it.
    QLineEdit* name = new QLineEdit;
    QComboBox* script = new QComboBox;
    QLineEdit* arguments = new QLineEdit;
    QLineEdit* after = new QLineEdit;
    QLineEdit* grid = new QLineEdit;
    QSpinBox* stretches = new QSpinBox;
    QPushButton* remove = button(Tr::tr("Remove"), {}, ButtonRole::Link);
};

namespace {

QString stepNameFor(const QByteArray& script)
{
    return QString::fromUtf8(baseName(script)).section(u'.', 0, 0);
}

QStringList namesIn(const QLineEdit* field)
{
    static const QRegularExpression separator("[,\\s]+");
    return field->text().split(separator, Qt::SkipEmptyParts);
}

} // namespace

PipelineDialog::PipelineDialog(QByteArrayList scripts, const QList<projects::Step>& steps, bool canSave,
                               cluster::ClusterPtr cluster, QByteArray folder, QWidget* parent)
    : QDialog(parent)
    , m_scripts(std::move(scripts))
    , m_cluster(std::move(cluster))
    , m_folder(std::move(folder))
    , m_ui(std::make_unique<Ui::PipelineDialog>())
{
    m_ui->setupUi(this);
    m_ui->pipelineExplanation->setText(
        m_ui->pipelineExplanation->text().arg(QLatin1StringView(projects::earlierStepsFolder)));
    m_ui->saveSteps->setVisible(canSave);
    m_accept = addDialogButtons(this, tr("Run on %1").arg(withoutMnemonic(m_cluster->name())));

    const auto addNext = [this] {
        const QByteArray script = m_scripts.value(qsizetype(m_fields.size()), m_scripts.value(0));
        QString name = stepNameFor(script);
        if (std::ranges::any_of(m_fields, [&](const auto& fields) { return fields->name->text() == name; }))
            name += QString::number(m_fields.size() + 1);
        addStep({name, script, {}, m_fields.empty() ? QStringList() : QStringList{m_fields.back()->name->text()}});
    };
    connect(m_ui->addStep, &QPushButton::clicked, this, addNext);
    for (const projects::Step& step : steps)
        addStep(step);
    if (steps.isEmpty())
        addNext();
}

PipelineDialog::~PipelineDialog() = default;

bool PipelineDialog::focusNextPrevChild(bool isForward)
{
    orderTabStops(this);
    return QDialog::focusNextPrevChild(isForward);
}

void PipelineDialog::addStep(const projects::Step& step)
{
    const auto fields = m_fields.emplace_back(std::make_shared<Fields>(Fields{step.stretches, step.name}));
    fields->name->setText(step.name);
    for (const QByteArray& path : m_scripts.contains(step.script) ? m_scripts : QByteArrayList{step.script} + m_scripts)
        fields->script->addItem(displayText(path), path);
    fields->script->setCurrentIndex(fields->script->findData(step.script));
    fields->script->setMaximumWidth(200);
    fields->arguments->setText(QString::fromUtf8(shellJoin(step.arguments)));
    fields->after->setText(step.after.join(", "));
    fields->after->setPlaceholderText(tr("Nothing"));
    fields->grid->setText(QString::fromUtf8(shellJoin(step.grid)));
    fields->grid->setPlaceholderText(tr("Such as lr=0.1,0.01"));
    fields->stretches->setRange(1, projects::Stretches::mostMore + 1);
    fields->stretches->setValue(step.stretches.more + 1);

    const int row = m_ui->stepsGrid->rowCount();
    const QStringList names{"stepName", "stepScript",    "stepArguments", "stepAfter",
                            "stepGrid", "stepStretches", "removeStep"};
    for (int column = 0; column < names.size(); ++column) {
        QWidget* field = fields->all()[column];
        field->setObjectName(names[column] + QString::number(row));
        if (QLayoutItem* item = m_ui->stepsGrid->itemAtPosition(0, column)) {
            const auto* heading = static_cast<QLabel*>(item->widget());
            field->setAccessibleName(heading->text());
            field->setToolTip(heading->toolTip());
        }
        m_ui->stepsGrid->addWidget(field, row, column);
    }
    for (QLineEdit* field : {fields->name, fields->arguments, fields->after, fields->grid}) {
        field->setCursorPosition(0);
        connect(field, &QLineEdit::textChanged, this, &PipelineDialog::showGraph);
    }
    connect(fields->name, &QLineEdit::textChanged, this,
            [this, fields](const QString& name) { rename(*fields, name.trimmed()); });
    connect(fields->stretches, &QSpinBox::valueChanged, this, &PipelineDialog::showGraph);
    connect(fields->script, &QComboBox::currentIndexChanged, this, [this, fields, script = step.script]() mutable {
        // A name that the user has not chosen follows the script.
        if (fields->name->text().startsWith(
                stepNameFor(std::exchange(script, fields->script->currentData().toByteArray())))
            && !fields->name->isModified())
            fields->name->setText(stepNameFor(script));
        showGraph();
    });
    connect(fields->remove, &QPushButton::clicked, this, [this, fields] {
        std::erase(m_fields, fields);
        for (QWidget* field : fields->all())
            field->deleteLater();
        showGraph();
    });
    showGraph();
}

void PipelineDialog::rename(Fields& fields, const QString& name)
{
    const auto isTaken = [&](const std::shared_ptr<Fields>& other) { return other->knownAs == name; };
    if (name.isEmpty() || namesIn(fields.name).size() > 1 || std::ranges::any_of(m_fields, isTaken))
        return;
    const QString before = std::exchange(fields.knownAs, name);
    for (const std::shared_ptr<Fields>& other : m_fields) {
        if (QStringList awaited = namesIn(other->after); awaited.contains(before)) {
            awaited[awaited.indexOf(before)] = name;
            other->after->setText(awaited.join(", "));
        }
    }
}

Task<> PipelineDialog::showCost(QList<projects::Step> ordered)
{
    const auto count = [ordered, folder = m_folder, target = editing::targetOf(m_cluster)] {
        Result<script::GpuHours> whole = script::GpuHours();
        QStringList tooLong;
        for (const projects::Step& step : ordered) {
            QByteArray text = projects::withUnixLineEnds(
                script::readScriptFile(QFile::decodeName(joinPath(folder, step.script))).valueOr({}));
            if (projects::Stretches::neededBy(script::Script(text), target) && step.stretches.more == 0)
                tooLong.append(step.name);
            if (const auto length = projects::Stretches::lengthFor(script::Script(text), target))
                text = script::withOption(text, "time", toSlurmDuration(*length));
            const Result<script::GpuHours> cost = script::gpuHoursOf(script::Script(text), target);
            const qsizetype tasks =
                std::max<qsizetype>(projects::Sweep::ofGrid(step.grid).valueOr({}).points.size(), 1);
            if (whole && cost)
                whole->hours += cost->hours * double(tasks * (step.stretches.more + 1));
            else if (whole)
                whole = cost;
        }
        return tooLong.isEmpty()
                   ? script::costInWords(whole)
                   : u"⚠ "_s
                         + Tr::tr("These steps ask for more time than is allowed, and need more stretches: %1")
                               .arg(tooLong.join(", "));
    };
    m_ui->pipelineSummary->setText(co_await guard(m_replies.get(), inBackground(count)));
}

Result<QList<projects::Step>> PipelineDialog::steps() const
{
    QList<projects::Step> all;
    for (const std::shared_ptr<Fields>& fields : m_fields) {
        const Result<QByteArrayList> arguments = shellSplit(fields->arguments->text().toUtf8());
        const Result<QByteArrayList> grid = shellSplit(fields->grid->text().replace(", ", ",").toUtf8());
        if (!arguments || !grid)
            return (arguments ? grid : arguments).error();
        all.append({fields->name->text().trimmed(), fields->script->currentData().toByteArray(), *arguments,
                    namesIn(fields->after), *grid, fields->given});
        all.last().stretches.more = fields->stretches->value() - 1;
    }
    return projects::inRunningOrder(all);
}

bool PipelineDialog::wantsSaving() const
{
    return m_ui->saveSteps->isChecked();
}

void PipelineDialog::showGraph()
{
    const Result<QList<projects::Step>> ordered = steps();
    m_accept->setEnabled(ordered && !ordered->isEmpty());
    m_replies.renew();
    if (!ordered)
        return m_ui->pipelineSummary->setText(u"⚠ "_s + ordered.error().text().simplified());
    showCost(*ordered);
    QList<PipelineGraph::Node> nodes;
    for (const projects::Step& step : *ordered) {
        const int tasks = std::max(int(projects::Sweep::ofGrid(step.grid).valueOr({}).points.size()), 1);
        nodes.append({step.name, step.after, tasks == 1 ? tr("1 task") : tr("%n tasks", nullptr, tasks)});
    }
    m_ui->pipelineGraph->setNodes(nodes);
}

} // namespace outrigger::gui
