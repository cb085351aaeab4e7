#include "gui/widgets/resourceform.h"

#include "core/text.h"
#include "core/tr.h"
#include "gui/widgets/basics.h"
#include "gui/widgets/choicebox.h"
#include "gui/widgets/terms.h"
#include "script/choices.h"
#include "script/edits.h"
#include "script/launch/launching.h"
#include "script/move.h"
#include "script/siterules.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace outrigger::gui {

using script::Request;
using script::Suggestion;

namespace {

QList<Suggestion> asChoices(const QByteArrayList& values)
{
    QList<Suggestion> choices;
    for (const QByteArray& value : values)
        choices.append({value, {}});
    return choices;
}

} // namespace

ResourceForm::ResourceForm(QWidget* parent)
    : QWidget(parent)
    , m_partitionNote(new ElidedLabel)
    , m_unfold(button({}, "moreOptions", ButtonRole::Link))
    , m_folded(new QWidget)
    , m_explanation(paragraph(tr("Point at a field to read what it means.")))
{
    setProperty("role", u"form"_s);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    for (QFormLayout*& section : m_sections) {
        section = new QFormLayout;
        section->setSpacing(4);
        section->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    }
    for (const Section section : {Job, Resources, Software})
        column->addLayout(m_sections[section]);
    m_folded->setProperty("role", u"form"_s);
    m_folded->setLayout(m_sections[Folded]);
    m_unfold->setAutoDefault(false);
    m_unfold->setStyleSheet("padding: 4px 0");
    m_explanation->setObjectName("fieldExplanation");
    m_explanation->setProperty("role", u"muted"_s);
    m_explanation->setAlignment(Qt::AlignTop);
    // Its height is fixed, so that no field moves when its text changes.
    m_explanation->setFixedHeight(fontMetrics().lineSpacing() * 3 + 12);
    m_explanation->setContentsMargins(0, 6, 0, 0);
    column->addWidget(m_unfold, 0, Qt::AlignLeft);
    column->addWidget(m_folded);
    column->addWidget(m_explanation);
    column->addStretch();
    setUnfolded(false);
    connect(m_unfold, &QPushButton::clicked, this, [this] {
        setUnfolded(m_folded->isHidden());
        emit foldingChanged(!m_folded->isHidden());
    });
    m_partitionNote->setObjectName("partitionNote");
    m_partitionNote->setProperty("role", u"muted"_s);
    m_partitionNote->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addGpuFields();
    addPlaceFields();
    addSizeFields();
    addSoftwareFields();
    ResourceForm::refresh();
}

ResourceForm::~ResourceForm()
{
    // A field that loses the focus during destruction would otherwise report what was typed in it.
    for (const auto& [field, box] : std::as_const(m_fields))
        box->disconnect(this);
    for (QWidget* part : findChildren<QWidget*>())
        part->removeEventFilter(this);
}

void ResourceForm::setScript(const script::Script& script)
{
    m_script = script;
    refresh();
}

void ResourceForm::setTarget(const script::Target& target)
{
    m_target = target;
    refresh();
}

void ResourceForm::setUnfolded(bool isUnfolded)
{
    m_folded->setVisible(isUnfolded);
    m_unfold->setText(isUnfolded ? tr("Fewer options") : tr("More options"));
}

QList<QWidget*> ResourceForm::fields() const
{
    QList<QWidget*> all;
    for (const QFormLayout* section : m_sections) {
        if (section == m_sections[Folded])
            all.append(m_unfold);
        for (int row = 0; row < section->rowCount(); ++row)
            all.append(section->itemAt(row, QFormLayout::FieldRole)->widget());
    }
    all.removeIf([](const QWidget* field) { return field->focusPolicy() == Qt::NoFocus; });
    return all;
}

bool ResourceForm::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        const auto* label = qobject_cast<QLabel*>(watched);
        m_explanation->setText((label ? label->buddy() : static_cast<QWidget*>(watched))->toolTip());
    }
    return false;
}

void ResourceForm::setPart(int part)
{
    m_part = part;
    refresh();
}

void ResourceForm::setEnvironments(const cluster::Environments& environments)
{
    m_environments = environments;
}

void ResourceForm::renewSoftware()
{
    const sites::Profile& profile = m_target.profile;
    const script::PythonEnvironment python = m_environments.pythonNamed(script::pythonEnvironmentOf(m_script).name);
    const QByteArray text =
        script::withVenvReachingContainer(script::withPythonEnvironment(m_script.text(), python), profile);
    setScript(script::Script(script::withUserPackagesOutOfContainer(text, profile)));
}

void ResourceForm::finishTyping()
{
    for (const auto& [field, box] : std::as_const(m_fields))
        box->finishTyping();
}

void ResourceForm::commit(const QByteArray& text, bool continues)
{
    const bool changed = text != m_script.text();
    setScript(script::Script(text));
    if (changed)
        emit edited(text, continues);
}

void ResourceForm::addRow(Section section, const QString& text, QWidget* widget)
{
    auto* label = plainLabel(text);
    label->setBuddy(widget);
    label->setMinimumWidth(fontMetrics().averageCharWidth() * 16);
    widget->setAccessibleName(text);
    m_sections[section]->setContentsMargins(0, 4, 0, 4);
    m_sections[section]->addRow(label, widget);

    if (widget->focusPolicy() == Qt::NoFocus)
        return;
    if (widget->toolTip().isEmpty())
        widget->setToolTip(explanationOf(widget->objectName()));
    label->setToolTip(widget->toolTip());
    label->installEventFilter(this);
    widget->installEventFilter(this);
}

void ResourceForm::showEvent(QShowEvent*)
{
    // Rows are not added in the order in which they stand.
    const QList<QWidget*> stops = fields();
    for (qsizetype at = 1; at < stops.size(); ++at)
        setTabOrder(stops[at - 1], stops[at]);
}

void ResourceForm::setLabel(QWidget* field, const QString& text)
{
    for (const QFormLayout* section : m_sections) {
        if (auto* label = static_cast<QLabel*>(section->labelForField(field)))
            label->setText(text);
    }
    field->setAccessibleName(text);
}

void ResourceForm::setRowVisible(QWidget* field, bool visible)
{
    for (QFormLayout* section : m_sections) {
        if (section->indexOf(field) >= 0)
            section->setRowVisible(field, visible);
    }
}

ChoiceBox* ResourceForm::addField(Section section, const Field& field)
{
    const std::function<QList<Suggestion>()> choices = [field] {
        const Suggestion none{{}, field.whenEmpty};
        return field.picksAdd ? field.choices() : QList{none} + field.choices();
    };
    auto* box = new ChoiceBox(field.choices ? choices : nullptr, this);
    box->setObjectName(field.name);
    const auto take = [this, field](const QByteArray& value) {
        // The displayed text may differ from the script's bytes, so an unedited value is not written back.
        const bool isSame = value == displayText(field.read()).toUtf8();
        // Choosing the same Python or container again rewrites the lines that enter it.
        const bool isEntered = field.name == u"python" || field.name == u"container";
        commit(!isSame ? field.write(value) : isEntered ? field.write(field.read()) : m_script.text());
    };
    connect(box, &ChoiceBox::typed, this, [take](const QString& value) { take(value.toUtf8()); });
    connect(box, &ChoiceBox::picked, this, [take, field](const QString& value) {
        const QByteArray old = field.read();
        take(!field.picksAdd                           ? value.toUtf8()
             : old.split(' ').contains(value.toUtf8()) ? old
                                                       : (old + ' ' + value.toUtf8()).trimmed());
    });
    addRow(section, field.label, box);
    m_fields.append({field, box});
    return box;
}

ResourceForm::Field ResourceForm::optionField(const QByteArray& option, const QString& label, const QString& whenEmpty,
                                              const QByteArrayList& usual)
{
    return {QString::fromLatin1(option),
            label,
            whenEmpty,
            [this, option] { return m_script.value(option, part()); },
            [this, option](const QByteArray& value) {
                const script::Option& known = *script::findOption(option);
                const QByteArray repaired =
                    script::isValidValue(known, value) ? value : script::repairValue(known, value);
                return value.isEmpty()
                           ? script::withoutOption(m_script.text(), option, part())
                           : script::withOption(m_script.text(), option, repaired.isEmpty() ? value : repaired, part());
            },
            [this, option, usual] {
                return usual.isEmpty() ? script::valuesFor(*script::findOption(option), m_script, m_target, part())
                                       : asChoices(usual);
            }};
}

QString ResourceForm::partitionName() const
{
    return QString::fromUtf8(m_script.value("partition", part()).split(',').first());
}

QByteArray ResourceForm::memoryOption() const
{
    return m_script.find("mem-per-cpu", part())       ? "mem-per-cpu"
           : m_script.find("mem-per-gpu", part())     ? "mem-per-gpu"
           : script::forbids(m_target.profile, "mem") ? "mem-per-cpu"
                                                      : "mem";
}

bool ResourceForm::comesWithGpus() const
{
    return m_target.profile.gpuPack && Request::of(m_script, part()).gpus.count > 0;
}

void ResourceForm::addPlaceFields()
{
    addField(Resources, optionField("partition", tr("Partition"), tr("The cluster's default")));
    m_sections[Resources]->addRow(QString(), m_partitionNote);
    addField(Folded, optionField("account", tr("Account"), tr("Your default")));
    addField(Folded, optionField("qos", tr("QOS"), tr("Your default")));
    Field time = optionField("time", tr("Time limit"), tr("The partition's default"));
    time.choices = [this] { return script::timeChoices(partitionName(), m_target); };
    addField(Resources, time);
}

QByteArray ResourceForm::withGpuRequest(const QByteArray& type, int count) const
{
    const QByteArray text = script::withGpus(m_script.text(), type, count, m_target.profile.gpuOption, part());
    const bool isFirstGpu = count > 0 && Request::of(m_script, part()).gpus.count == 0;
    return script::withTasksFollowingGpus(m_script, isFirstGpu ? script::withUsualPlace(text, m_target) : text);
}

void ResourceForm::addGpuFields()
{
    const auto gpus = [this] { return Request::of(m_script, part()).gpus; };
    addField(Resources, {"gpuCount", tr("GPUs"), tr("None"),
                         [gpus] { return gpus().count > 0 ? QByteArray::number(gpus().count) : QByteArray(); },
                         [this, gpus](const QByteArray& value) {
                             const std::optional<int> count = value.isEmpty() ? 0 : script::countValue(value);
                             return count ? withGpuRequest(gpus().type, *count) : m_script.text();
                         },
                         [this, gpus] {
                             return script::gpuCountChoices(partitionName(), QString::fromUtf8(gpus().type), m_target);
                         }});
    addField(Resources,
             {"gpuType", tr("GPU type"), tr("Any"), [gpus] { return gpus().type; },
              [this, gpus](const QByteArray& type) { return withGpuRequest(type, std::max(gpus().count, 1)); },
              [this] { return script::gpuTypesFor(partitionName(), m_target); }});
}

void ResourceForm::addSizeFields()
{
    const auto cpuField = [this] {
        return optionField(m_script.find("cpus-per-gpu", part()) ? "cpus-per-gpu" : "cpus-per-task", {}, {});
    };
    addField(Folded, {"cpus", tr("CPUs per task"), tr("1"), [cpuField] { return cpuField().read(); },
                      [cpuField](const QByteArray& value) { return cpuField().write(value); },
                      [this] { return script::cpuChoices(partitionName(), m_target); }});
    addField(Folded,
             {"memory", tr("Memory"), tr("The default"), [this] { return m_script.value(memoryOption(), part()); },
              [this](const QByteArray& value) { return optionField(memoryOption(), {}, {}).write(value); },
              [this] { return script::memoryChoices(partitionName(), m_target); }});
}

void ResourceForm::addSoftwareFields()
{
    addField(Software, {"modules", tr("Modules"), tr("None"), [this] { return script::modulesOf(m_script).join(' '); },
                        [this](const QByteArray& value) {
                            return script::withModules(
                                m_script.text(), value.isEmpty() ? QByteArrayList() : value.simplified().split(' '),
                                m_target.profile.moduleSystem);
                        },
                        [this] { return script::moduleChoices(m_target); }, true});
    addField(Software, {"python", tr("Python"), tr("A venv or conda environment"),
                        [this] { return script::pythonEnvironmentOf(m_script).name; },
                        [this](const QByteArray& value) {
                            const QByteArray text =
                                script::withPythonEnvironment(m_script.text(), m_environments.pythonNamed(value));
                            return script::withVenvReachingContainer(text, m_target.profile);
                        },
                        [this] { return asChoices(m_environments.python); }});
    addField(Software, {"container", tr("Container"), tr("None"),
                        [this] { return script::containerOf(m_script, m_target.profile); },
                        [this](const QByteArray& image) {
                            const QString type = QString::fromUtf8(Request::of(m_script, part()).gpus.type);
                            const QByteArray text = script::withContainer(m_script.text(), image, m_target.profile,
                                                                          m_target.vendorFor(partitionName(), type));
                            return script::withVenvReachingContainer(
                                script::withUserPackagesOutOfContainer(text, m_target.profile), m_target.profile);
                        },
                        [this] { return asChoices(m_environments.images) + script::imageChoices(m_target); }});
}

void ResourceForm::refresh()
{
    const script::GpuRequest gpus = Request::of(m_script, part()).gpus;
    const QByteArray gpuOption = gpus.count > 0 ? gpus.option : script::gpuOptionName(m_target.profile.gpuOption);
    const QMap<QString, QString> labels{
        {"gpuCount", gpuOption == "gpus"              ? tr("Total GPUs")
                     : gpuOption == "gpus-per-task"   ? tr("GPUs per task")
                     : gpuOption == "gpus-per-socket" ? tr("GPUs per socket")
                                                      : tr("GPUs per node")},
        {"cpus", m_script.find("cpus-per-gpu", part()) ? tr("CPUs per GPU") : tr("CPUs per task")},
        {"memory", memoryOption() == "mem"           ? tr("Memory")
                   : memoryOption() == "mem-per-cpu" ? tr("Memory per CPU")
                                                     : tr("Memory per GPU")}};
    for (const auto& [field, box] : std::as_const(m_fields)) {
        const QByteArray value = field.read();
        const bool isPacked = (field.name == u"cpus" || field.name == u"memory") && value.isEmpty() && comesWithGpus();
        const bool isSoftware = m_sections[Software]->indexOf(box) >= 0;
        box->showValue(displayText(value));
        box->setEnabled(!isPacked && (!isSoftware || m_script.isShell()));
        box->lineEdit()->setPlaceholderText(isPacked ? tr("Comes with each GPU") : field.whenEmpty);
        if (labels.contains(field.name))
            setLabel(box, labels[field.name]);
    }
    const slurm::Partition* partition = m_target.facts ? m_target.facts->partition(partitionName()) : nullptr;
    m_partitionNote->setText(partition ? script::describePartition(*partition) : QString());
    setRowVisible(m_partitionNote, !m_partitionNote->text().isEmpty());
}

} // namespace outrigger::gui
