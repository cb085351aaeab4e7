#include "gui/environment/changeforms.h"
#include "ui_fixform.h"
#include "ui_kernelform.h"
#include "ui_newenvironmentform.h"
#include "ui_newimageform.h"

#include "core/text.h"
#include "core/tr.h"
#include "environment/making.h"
#include "environment/software.h"
#include "gui/environment/changedialog.h"
#include "gui/environment/pythonsetupfields.h"
#include "gui/widgets/choicebox.h"
#include "gui/widgets/dialogs.h"

namespace outrigger::gui {
namespace {

/// Returns the first of these places that the cluster has.
QByteArray firstPlace(QByteArrayList places)
{
    places.removeAll(QByteArray());
    return places.value(0);
}

/// Puts a field that is made in code beside its label from a Designer form.
void placeBeside(QLabel* label, QWidget* field, QFormLayout* form)
{
    int row = 0;
    form->getWidgetPosition(label, &row, nullptr);
    form->setWidget(row, QFormLayout::FieldRole, field);
    label->setBuddy(field);
    field->setToolTip(label->toolTip());
}

} // namespace

void offerFix(environment::EnvironmentState& state, const environment::DoctorFinding& finding, QWidget* parent)
{
    auto* dialog = finding.message.isEmpty()
                       ? new ChangeDialog(state, Tr::tr("Install packages"), finding.fix, Tr::tr("Install"), parent)
                       : new ChangeDialog(state, Tr::tr("Fix"), finding.message + u' ' + finding.fix,
                                          Tr::tr("Apply the fix"), parent);
    const QLineEdit* value = nullptr;
    if (finding.parameter) {
        Ui::FixForm ui;
        ui.setupUi(dialog->fields());
        ui.fixValueLabel->setText(finding.parameter->label);
        ui.fixValue->setText(QString::fromUtf8(finding.parameter->usual));
        value = ui.fixValue;
    }
    dialog->setMaker([=] { return finding.changeFor(value ? value->text().trimmed().toUtf8() : QByteArray()); });
    runDialog(dialog);
}

void offerNewEnvironment(environment::EnvironmentState& state, const environment::PythonSetup& base, QWidget* parent,
                         const QByteArray& packages)
{
    using environment::EnvironmentRequest;
    const sites::Profile profile = state.cluster()->profile();
    const cluster::Places& places = state.places();
    auto* dialog =
        new ChangeDialog(state, Tr::tr("New environment"),
                         Tr::tr("This makes a place for your own Python packages on the cluster, which the job and "
                                "notebook forms then offer. You may close Outrigger while it is made."),
                         Tr::tr("Create"), parent);
    Ui::NewEnvironmentForm ui;
    ui.setupUi(dialog->fields());
    const QByteArray lasting = profile.software.purgeDays > 0 ? QByteArray() : places.software;
    // The name is also the kernel's, so it must differ from that of every other environment.
    QByteArray name = "new";
    for (int number = 2; std::ranges::count(state.environments().python, name, &baseName) > 0; ++number)
        name = "new" + QByteArray::number(number);
    ui.folder->setText(QString::fromUtf8(joinPath(firstPlace({lasting, places.home, "~"}), "envs/" + name)));
    auto* fields = new PythonSetupFields(state, dialog);
    fields->folder->hide();
    fields->setChoice(base);
    placeBeside(ui.modulesLabel, fields->modules, ui.form);
    placeBeside(ui.containerLabel, fields->image, ui.form);
    ui.packages->setText(QString::fromUtf8(packages));
    ui.pythonVersion->setText(QString::fromUtf8(EnvironmentRequest().pythonVersion));
    ui.channel->setText(QString::fromUtf8(EnvironmentRequest().channel));

    // A module's PyTorch is built for the cluster's GPUs. If the venv hid it, pip might install a CUDA build instead.
    const auto hasUserTicked = std::make_shared<bool>(false);
    const auto suggest = [=, &state, hasImage = !base.image.isEmpty()] {
        const bool hasFramework = environment::providesFramework(fields->choice().modules);
        if (!*hasUserTicked)
            ui.seesBase->setChecked(hasImage || hasFramework);
        const bool isVenv = EnvironmentRequest::Kind(ui.kind->currentIndex()) == EnvironmentRequest::Kind::Venv;
        const bool keepsFramework = hasFramework && isVenv && ui.seesBase->isChecked();
        if (!ui.pytorchIndex->isModified())
            ui.pytorchIndex->setText(hasImage || keepsFramework ? QString()
                                                                : environment::pytorchIndexFor(state.gpus()));
    };
    QObject::connect(ui.seesBase, &QCheckBox::clicked, dialog, [=] {
        *hasUserTicked = true;
        suggest();
    });
    // The right build of PyTorch depends on the GPUs, which may not have been read yet.
    cluster::FactsKeeper& facts = state.cluster()->facts();
    QObject::connect(&facts, &cluster::FactsKeeper::changed, dialog, suggest);
    if (!facts.current() && !facts.isLoading())
        facts.load();
    QObject::connect(ui.kind, &QComboBox::currentIndexChanged, dialog, suggest);
    QObject::connect(fields->modules, &QComboBox::editTextChanged, dialog, suggest);
    suggest();

    dialog->setMaker([=, &state] {
        EnvironmentRequest request{EnvironmentRequest::Kind(ui.kind->currentIndex()),
                                   fields->choice(),
                                   ui.seesBase->isChecked(),
                                   ui.pythonVersion->text().trimmed().toUtf8(),
                                   ui.channel->text().trimmed().toUtf8(),
                                   ui.pytorchIndex->text().trimmed().toUtf8(),
                                   state.pathOf(ui.requirements->text())};
        request.packages = ui.packages->text().toUtf8();
        request.choice.folder = state.pathOf(ui.folder->text());
        if (ui.isKernel->isChecked())
            request.kernelName = displayText(baseName(request.choice.folder));
        const bool isConda = request.kind == EnvironmentRequest::Kind::Conda;
        ui.form->setRowVisible(fields->image, !isConda);
        ui.form->setRowVisible(ui.seesBase, !isConda);
        ui.form->setRowVisible(ui.pythonVersion, isConda);
        ui.form->setRowVisible(ui.channel, isConda);
        return environment::makingEnvironment(request, profile, state.vendor());
    });
    runDialog(dialog);
}

void offerKernel(environment::EnvironmentState& state, const environment::PythonSetup& choice, QWidget* parent)
{
    auto* dialog =
        new ChangeDialog(state, Tr::tr("Jupyter kernel"),
                         Tr::tr("Any Jupyter of yours on this cluster will offer this environment. ipykernel "
                                "is installed into it if it is missing."),
                         Tr::tr("Register"), parent);
    Ui::KernelForm ui;
    ui.setupUi(dialog->fields());
    ui.kernelName->setText(QString::fromUtf8(baseName(firstPlace({choice.folder, choice.image}))));
    dialog->setMaker([=, &state] {
        return environment::registeringKernel(choice, ui.kernelName->text(), state.cluster()->profile(),
                                              state.vendor());
    });
    runDialog(dialog);
}

void offerNewImage(environment::EnvironmentState& state, QWidget* parent)
{
    const cluster::Places& places = state.places();
    auto* dialog =
        new ChangeDialog(state, Tr::tr("New image"),
                         Tr::tr("A ROCm image can reach 17 GB and take an hour. It goes on if you close Outrigger."),
                         Tr::tr("Create"), parent);
    Ui::NewImageForm ui;
    ui.setupUi(dialog->fields());
    const QByteArray folder = joinPath(firstPlace({places.software, places.scratch, places.home, "~"}), "images/");
    ui.imageFile->setText(QString::fromUtf8(folder));
    ui.workFolder->setText(QString::fromUtf8(places.scratch));
    auto* fields = new PythonSetupFields(state, dialog);
    fields->folder->hide();
    fields->image->hide();
    placeBeside(ui.modulesLabel, fields->modules, ui.form);

    const auto order = [=, &state] {
        const QString from = ui.imageSource->text().trimmed();
        return environment::ImageOrder{from.contains(u':') ? from.toUtf8() : state.pathOf(from),
                                       state.pathOf(ui.imageFile->text()), state.pathOf(ui.workFolder->text()),
                                       fields->choice().modules};
    };
    QObject::connect(ui.imageSource, &QLineEdit::textChanged, dialog, [=] {
        ui.imageSize->setValue(int(order().likelySize() / GiB));
        if (!ui.imageFile->isModified())
            ui.imageFile->setText(QString::fromUtf8(folder + order().usualName()));
    });
    dialog->setCaution(
        [=, &state] { return environment::spaceProblem(state.cluster(), order(), ui.imageSize->value() * GiB); });
    dialog->setMaker([=, &state] { return environment::makingImage(order(), state.cluster()->profile()); });
    runDialog(dialog);
}

} // namespace outrigger::gui
