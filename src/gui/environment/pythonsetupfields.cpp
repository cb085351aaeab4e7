#include "gui/environment/pythonsetupfields.h"

#include "gui/widgets/choicebox.h"

#include <QLineEdit>

namespace outrigger::gui {
namespace {

QList<script::Suggestion> suggestionsOf(const QByteArrayList& texts)
{
    QList<script::Suggestion> suggestions;
    for (const QByteArray& text : texts)
        suggestions.append({text});
    return suggestions;
}

QList<script::Suggestion> modulesOn(const environment::EnvironmentState& state)
{
    const auto facts = state.cluster()->facts().current();
    return facts && !facts->modules.isEmpty() ? suggestionsOf(facts->modules.join(u'\n').toUtf8().split('\n'))
                                              : QList<script::Suggestion>();
}

} // namespace

PythonSetupFields::PythonSetupFields(environment::EnvironmentState& state, QWidget* parent)
    : QObject(parent)
    , folder(new ChoiceBox([&state] { return suggestionsOf(state.environments().python); }, parent))
    , modules(new ChoiceBox([&state] { return modulesOn(state); }, parent))
    , image(new ChoiceBox([&state] { return suggestionsOf(state.environments().images); }, parent))
    , m_state(state)
{
    folder->setObjectName("python");
    modules->setObjectName("modules");
    image->setObjectName("container");
    folder->setToolTip(tr("The folder on the cluster that holds your Python and its packages."));
    modules->setToolTip(tr("Software that the cluster has installed and loads by name, such as a Python or a PyTorch, "
                           "with spaces between the names."));
    image->setToolTip(tr("An image file on the cluster with a whole system in it, inside which your Python runs."));
    connect(modules, &ChoiceBox::typed, this, [this] { m_modulesBefore = choice().modules; });
    connect(modules, &ChoiceBox::picked, this, [this](const QString& name) {
        if (!m_modulesBefore.contains(name.toUtf8()))
            m_modulesBefore.append(name.toUtf8());
        modules->setEditText(QString::fromUtf8(m_modulesBefore.join(' ')));
    });
    connect(folder, &ChoiceBox::picked, folder, &QComboBox::setEditText);
    connect(image, &ChoiceBox::picked, image, &QComboBox::setEditText);
    connect(folder, &ChoiceBox::picked, this, &PythonSetupFields::folderChosen);
    connect(folder, &ChoiceBox::typed, this, &PythonSetupFields::folderChosen);
    for (const ChoiceBox* box : {folder, modules, image}) {
        box->lineEdit()->setPlaceholderText(box == folder ? tr("A venv or conda environment") : tr("None"));
        connect(box, &QComboBox::editTextChanged, this, &PythonSetupFields::changed);
    }
}

environment::PythonSetup PythonSetupFields::choice() const
{
    QByteArrayList names = modules->currentText().simplified().toUtf8().split(' ');
    names.removeAll(QByteArray());
    return {m_state.pathOf(folder->currentText()), names, m_state.pathOf(image->currentText())};
}

void PythonSetupFields::setChoice(const environment::PythonSetup& choice)
{
    m_modulesBefore = choice.modules;
    folder->setEditText(QString::fromUtf8(choice.folder));
    modules->setEditText(QString::fromUtf8(choice.modules.join(' ')));
    image->setEditText(QString::fromUtf8(choice.image));
}

} // namespace outrigger::gui
