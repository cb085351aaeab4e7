#include "gui/environment/choreforms.h"

#include "core/text.h"
#include "core/tr.h"
#include "environment/making.h"
#include "environment/software.h"
#include "gui/environment/choicefields.h"
#include "gui/environment/choredialog.h"
#include "gui/widgets/choicebox.h"
#include "gui/widgets/dialogs.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace outrigger::gui {
namespace {

/// The first of these that the cluster has.
QByteArray firstPlace(QByteArrayList places)
{
    places.removeAll(QByteArray());
    return places.value(0);
}

} // namespace

void offerFix(Workbench& bench, const environment::Finding& finding, QWidget* parent)
{
    auto* dialog =
        new ChoreDialog(bench, Tr::tr("Fix"), finding.message + u' ' + finding.fix, Tr::tr("Apply the fix"), parent);
    const QLineEdit* value =
        finding.parameter ? dialog->addText(finding.parameter->label, "fixValue", finding.parameter->usual) : nullptr;
    dialog->setMaker([=] { return finding.choreFor(value ? value->text().trimmed().toUtf8() : QByteArray()); });
    runDialog(dialog);
}

void offerNewEnvironment(Workbench& bench, const environment::Choice& base, QWidget* parent)
{
    using environment::Blueprint;
    const sites::Profile profile = bench.cluster()->profile();
    const cluster::Places& places = bench.places();
    auto* dialog = new ChoreDialog(
        bench, Tr::tr("New environment"),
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
    auto* fields = new ChoiceFields(bench, dialog);
    fields->folder->hide();
    fields->setChoice(base);
    form.addRow(Tr::tr("&Modules"), fields->modules);
    form.addRow(Tr::tr("C&ontainer"), fields->image);
    QCheckBox* seesBase = dialog->addOption(Tr::tr("Also use the &packages of the modules or the container"),
                                            "seesBase", !base.image.isEmpty());
    QLineEdit* version = dialog->addText(Tr::tr("Python &version"), "pythonVersion", Blueprint().pythonVersion);
    QLineEdit* channel = dialog->addText(Tr::tr("C&hannel"), "channel", Blueprint().channel);
    const QByteArray usualIndex =
        base.image.isEmpty() ? environment::pytorchIndexFor(bench.gpus()).toUtf8() : QByteArray();
    const QLineEdit* index =
        dialog->addText(Tr::tr("PyTorch &index"), "pytorchIndex", usualIndex, Tr::tr("Empty for no PyTorch"));
    const QLineEdit* requirements =
        dialog->addText(Tr::tr("&Requirements"), "requirements", {}, Tr::tr("Optional: a file on the cluster"));
    const QCheckBox* isKernel = dialog->addOption(Tr::tr("Register it as a &Jupyter kernel"), "isKernel", true);

    QObject::connect(kind, &QComboBox::currentIndexChanged, dialog, &ChoreDialog::remake);
    QObject::connect(fields, &ChoiceFields::changed, dialog, &ChoreDialog::remake);
    dialog->setMaker([=, &bench, &form] {
        Blueprint blueprint{Blueprint::Kind(kind->currentIndex()),
                            fields->choice(),
                            seesBase->isChecked(),
                            version->text().trimmed().toUtf8(),
                            channel->text().trimmed().toUtf8(),
                            index->text().trimmed().toUtf8(),
                            bench.pathOf(requirements->text())};
        blueprint.choice.folder = bench.pathOf(folder->text());
        if (isKernel->isChecked())
            blueprint.kernelName = displayText(baseName(blueprint.choice.folder));
        const bool isConda = blueprint.kind == Blueprint::Kind::Conda;
        form.setRowVisible(fields->image, !isConda);
        form.setRowVisible(seesBase, !isConda);
        form.setRowVisible(version, isConda);
        form.setRowVisible(channel, isConda);
        return environment::makingEnvironment(blueprint, profile, bench.vendor());
    });
    runDialog(dialog);
}

void offerKernel(Workbench& bench, const environment::Choice& choice, QWidget* parent)
{
    auto* dialog = new ChoreDialog(bench, Tr::tr("Jupyter kernel"),
                                   Tr::tr("Any Jupyter of yours on this cluster will offer this environment. ipykernel "
                                          "is installed into it if it is missing."),
                                   Tr::tr("Register"), parent);
    const QLineEdit* name =
        dialog->addText(Tr::tr("&Name"), "kernelName", baseName(firstPlace({choice.folder, choice.image})));
    dialog->setMaker([=, &bench] {
        return environment::registeringKernel(choice, name->text(), bench.cluster()->profile(), bench.vendor());
    });
    runDialog(dialog);
}

void offerNewImage(Workbench& bench, QWidget* parent)
{
    const cluster::Places& places = bench.places();
    auto* dialog =
        new ChoreDialog(bench, Tr::tr("New image"),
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
    auto* fields = new ChoiceFields(bench, dialog);
    fields->folder->hide();
    fields->image->hide();
    dialog->form().addRow(Tr::tr("&Modules"), fields->modules);

    const auto order = [=, &bench] {
        const QString from = source->text().trimmed();
        return environment::ImageOrder{from.contains(u':') ? from.toUtf8() : bench.pathOf(from),
                                       bench.pathOf(file->text()), bench.pathOf(work->text()),
                                       fields->choice().modules};
    };
    QObject::connect(source, &QLineEdit::textChanged, dialog, [=] {
        size->setValue(int(order().likelySize() / GiB));
        if (!file->isModified())
            file->setText(QString::fromUtf8(folder + order().usualName()));
    });
    QObject::connect(size, &QSpinBox::valueChanged, dialog, &ChoreDialog::remake);
    QObject::connect(fields, &ChoiceFields::changed, dialog, &ChoreDialog::remake);
    dialog->setCaution(
        [=, &bench] { return environment::spaceProblem(bench.cluster(), order(), size->value() * GiB); });
    dialog->setMaker([=, &bench] { return environment::makingImage(order(), bench.cluster()->profile()); });
    runDialog(dialog);
}

} // namespace outrigger::gui
