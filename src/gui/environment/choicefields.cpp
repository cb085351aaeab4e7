#include "gui/environment/choicefields.h"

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

QList<script::Suggestion> modulesOn(const Workbench& bench)
{
    const auto facts = bench.cluster()->facts().current();
    return facts && !facts->modules.isEmpty() ? suggestionsOf(facts->modules.join(u'\n').toUtf8().split('\n'))
                                              : QList<script::Suggestion>();
}

} // namespace

ChoiceFields::ChoiceFields(Workbench& bench, QWidget* parent)
    : QObject(parent)
    , folder(new ChoiceBox([&bench] { return suggestionsOf(bench.environments().python); }, parent))
    , modules(new ChoiceBox([&bench] { return modulesOn(bench); }, parent))
    , image(new ChoiceBox([&bench] { return suggestionsOf(bench.environments().images); }, parent))
    , m_bench(bench)
{
    folder->setObjectName("python");
    modules->setObjectName("modules");
    image->setObjectName("container");
    connect(modules, &ChoiceBox::typed, this, [this] { m_modulesBefore = choice().modules; });
    connect(modules, &ChoiceBox::picked, this, [this](const QString& name) {
        if (!m_modulesBefore.contains(name.toUtf8()))
            m_modulesBefore.append(name.toUtf8());
        modules->setEditText(QString::fromUtf8(m_modulesBefore.join(' ')));
    });
    connect(folder, &ChoiceBox::picked, folder, &QComboBox::setEditText);
    connect(image, &ChoiceBox::picked, image, &QComboBox::setEditText);
    connect(folder, &ChoiceBox::picked, this, &ChoiceFields::folderChosen);
    connect(folder, &ChoiceBox::typed, this, &ChoiceFields::folderChosen);
    for (const ChoiceBox* box : {folder, modules, image}) {
        box->lineEdit()->setPlaceholderText(box == folder ? tr("A venv or conda environment") : tr("None"));
        connect(box, &QComboBox::editTextChanged, this, &ChoiceFields::changed);
    }
}

environment::Choice ChoiceFields::choice() const
{
    QByteArrayList names = modules->currentText().simplified().toUtf8().split(' ');
    names.removeAll(QByteArray());
    return {m_bench.pathOf(folder->currentText()), names, m_bench.pathOf(image->currentText())};
}

void ChoiceFields::setChoice(const environment::Choice& choice)
{
    m_modulesBefore = choice.modules;
    folder->setEditText(QString::fromUtf8(choice.folder));
    modules->setEditText(QString::fromUtf8(choice.modules.join(' ')));
    image->setEditText(QString::fromUtf8(choice.image));
}

} // namespace outrigger::gui
