#include "gui/environment/changeforms.h"

#include "core/text.h"
#include "core/tr.h"
#include "environment/making.h"
#include "environment/software.h"
#include "gui/environment/changedialog.h"
#include "gui/environment/pythonsetupfields.h"
#include "gui/widgets/choicebox.h"
#include "gui/widgets/dialogs.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace outrigger::gui {
namespace {

/// Returns the first of these places that the cluster has.
QByteArray firstPlace(QByteArrayList places)
{
    places.removeAll(QByteArray());
    return places.value(0);
}

} // namespace

void offerFix(environment::EnvironmentState& state, const environment::DoctorFinding& finding, QWidget* parent)
{
    auto* dialog =
        new ChangeDialog(state, Tr::tr("Fix"), finding.message + u' ' + finding.fix, Tr::tr("Apply the fix"), parent);
    const QLineEdit* value =
        finding.parameter ? dialog->addText(finding.parameter->label, "fixValue", finding.parameter->usual) : nullptr;
    dialog->setMaker([=] { return finding.changeFor(value ? value->text().trimmed().toUtf8() : QByteArray()); });
    runDialog(dialog);
}

void offerNewEnvironment(environment::EnvironmentState& state, const environment::PythonSetup& base, QWidget* parent)
{
    using environment::EnvironmentRequest;
    const sites::Profile profile = state.cluster()->profile();
    const cluster::Places& places = state.places();
    auto* dialog = new ChangeDialog(
        state, Tr::tr("New environment"),
        Tr::tr("It goes on if you close Outrigger, and then appears in the editor's and the notebook's forms."),
        Tr::tr("Make it"), parent);
    auto* kind = new QComboBox;
    kind->setObjectName("kind");
    kind->addItems({Tr::tr("A venv, on modules or in a container"), Tr::tr("A conda environment")});
    QFormLayout& form = dialog->form();
    form.addRow(Tr::tr("&Kind"), kind);
    const QByteArray lasting = profile.software.purgeDays > 0 ? QByteArray() : places.software;
    const QLineEdit* folder =
        dialog->addText(Tr::tr("&Folder"), "folder", joinPath(firstPlace({lasting, places.home, "~"}), "envs/new"));
    auto* fields = new PythonSetupFields(state, dialog);
    fields->folder->hide();
    fields->setChoice(base);
    form.addRow(Tr::tr("&Modules"), fields->modules);
    form.addRow(Tr::tr("C&ontainer"), fields->image);
    QCheckBox* seesBase = dialog->addOption(Tr::tr("Also use the &packages of the modules or the container"),
                                            "seesBase", !base.image.isEmpty());
    QLineEdit* version =
        dialog->addText(Tr::tr("Python &version"), "pythonVersion", EnvironmentRequest().pythonVersion);
    QLineEdit* channel = dialog->addText(Tr::tr("C&hannel"), "channel", EnvironmentRequest().channel);
    const QByteArray usualIndex =
        base.image.isEmpty() ? environment::pytorchIndexFor(state.gpus()).toUtf8() : QByteArray();
    const QLineEdit* index =
        dialog->addText(Tr::tr("PyTorch &index"), "pytorchIndex", usualIndex, Tr::tr("Empty for no PyTorch"));
    const QLineEdit* requirements =
        dialog->addText(Tr::tr("&Requirements"), "requirements", {}, Tr::tr("Optional: a file on the cluster"));
    const QCheckBox* isKernel = dialog->addOption(Tr::tr("Register it as a &Jupyter kernel"), "isKernel", true);

    QObject::connect(kind, &QComboBox::currentIndexChanged, dialog, &ChangeDialog::remake);
    QObject::connect(fields, &PythonSetupFields::changed, dialog, &ChangeDialog::remake);
    dialog->setMaker([=, &state, &form] {
        EnvironmentRequest request{EnvironmentRequest::Kind(kind->currentIndex()),
                                   fields->choice(),
                                   seesBase->isChecked(),
                                   version->text().trimmed().toUtf8(),
                                   channel->text().trimmed().toUtf8(),
                                   index->text().trimmed().toUtf8(),
                                   state.pathOf(requirements->text())};
        request.choice.folder = state.pathOf(folder->text());
        if (isKernel->isChecked())
            request.kernelName = displayText(baseName(request.choice.folder));
        const bool isConda = request.kind == EnvironmentRequest::Kind::Conda;
        form.setRowVisible(fields->image, !isConda);
        form.setRowVisible(seesBase, !isConda);
        form.setRowVisible(version, isConda);
        form.setRowVisible(channel, isConda);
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
    const QLineEdit* name =
        dialog->addText(Tr::tr("&Name"), "kernelName", baseName(firstPlace({choice.folder, choice.image})));
    dialog->setMaker([=, &state] {
        return environment::registeringKernel(choice, name->text(), state.cluster()->profile(), state.vendor());
    });
    runDialog(dialog);
}

void offerNewImage(environment::EnvironmentState& state, QWidget* parent)
{
    const cluster::Places& places = state.places();
    auto* dialog =
        new ChangeDialog(state, Tr::tr("New image"),
                         Tr::tr("A ROCm image can reach 17 GB and take an hour. It goes on if you close Outrigger."),
                         Tr::tr("Make it"), parent);
    QLineEdit* source =
        dialog->addText(Tr::tr("&From"), "imageSource", {},
                        Tr::tr("docker://rocm/pytorch:latest, or a definition file, archive or folder"));
    const QByteArray folder = joinPath(firstPlace({places.software, places.scratch, places.home, "~"}), "images/");
    QLineEdit* file = dialog->addText(Tr::tr("&Save as"), "imageFile", folder);
    const QLineEdit* work =
        dialog->addText(Tr::tr("&Work in"), "workFolder", places.scratch, Tr::tr("A folder on scratch, for the cache"));
    auto* size = new QSpinBox;
    size->setObjectName("imageSize");
    size->setRange(0, 500);
    size->setSpecialValueText(Tr::tr("Unknown"));
    size->setSuffix(Tr::tr(" GiB"));
    dialog->form().addRow(Tr::tr("&Expected size"), size);
    auto* fields = new PythonSetupFields(state, dialog);
    fields->folder->hide();
    fields->image->hide();
    dialog->form().addRow(Tr::tr("&Modules"), fields->modules);

    const auto order = [=, &state] {
        const QString from = source->text().trimmed();
        return environment::ImageOrder{from.contains(u':') ? from.toUtf8() : state.pathOf(from),
                                       state.pathOf(file->text()), state.pathOf(work->text()),
                                       fields->choice().modules};
    };
    QObject::connect(source, &QLineEdit::textChanged, dialog, [=] {
        size->setValue(int(order().likelySize() / GiB));
        if (!file->isModified())
            file->setText(QString::fromUtf8(folder + order().usualName()));
    });
    QObject::connect(size, &QSpinBox::valueChanged, dialog, &ChangeDialog::remake);
    QObject::connect(fields, &PythonSetupFields::changed, dialog, &ChangeDialog::remake);
    dialog->setCaution(
        [=, &state] { return environment::spaceProblem(state.cluster(), order(), size->value() * GiB); });
    dialog->setMaker([=, &state] { return environment::makingImage(order(), state.cluster()->profile()); });
    runDialog(dialog);
}

} // namespace outrigger::gui
