#include "gui/notebooks/recipepanel.h"
#include "ui_notebookscriptdialog.h"
#include "ui_presetdialog.h"

#include "cluster/submitcommand.h"
#include "core/tr.h"
#include "gui/clusters/costlabel.h"
#include "gui/widgets/clusterchoice.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/resourceform.h"
#include "services/clusterservices.h"

#include <QLineEdit>

namespace outrigger::gui {

class RecipePanel::Form : public ResourceForm
{
public:
    void addFirst(const QString& label, QWidget* widget) { addRow(Job, label, widget); }
    void addLast(const QString& label, QWidget* widget) { addRow(Software, label, widget); }
};

RecipePanel::RecipePanel(Context& context)
    : m_context(context)
    , m_cluster(new ClusterChoice(context))
    , m_preset(new QComboBox)
    , m_deletePreset(button(tr("Delete preset"), "deletePreset", ButtonRole::Link))
    , m_form(new Form)
    , m_folder(new QLineEdit)
    , m_interface(new QComboBox)
    , m_setup(new QPlainTextEdit)
    , m_cost(new CostLabel)
{
    buildRows();
    QPushButton* save = button(tr("Save as preset…"), "savePreset", ButtonRole::Link);
    QPushButton* script = button(tr("Show script"), "showScript", ButtonRole::Link);
    auto* links = tightLayout<QHBoxLayout>();
    for (QPushButton* link : {save, script})
        links->addWidget(link);
    links->addStretch();
    auto* column = tightLayout<QVBoxLayout>(this, 2);
    column->setContentsMargins(paneMargin, 8, paneMargin, 4);
    column->addWidget(m_form);
    column->addLayout(links);
    // The panel is too narrow for three links in a row.
    column->addWidget(m_deletePreset, 0, Qt::AlignLeft);
    column->addStretch(1);

    connect(m_cluster, &QComboBox::currentIndexChanged, this, &RecipePanel::switchCluster);
    connect(m_preset, &QComboBox::activated, this, &RecipePanel::applyPreset);
    connect(m_form, &ResourceForm::edited, this, [this] {
        m_isUsual = false;
        m_cost->setJob(cluster(), {m_form->script().text()});
    });
    connect(save, &QPushButton::clicked, this, [this] { saveAsPreset(); });
    connect(script, &QPushButton::clicked, this, &RecipePanel::showScript);
    connect(m_deletePreset, &QPushButton::clicked, this, [this] { deletePreset(); });
    context.forEachCluster(this, [this](const cluster::ClusterPtr& each) {
        connect(&each->facts(), &cluster::FactsKeeper::changed, this, &RecipePanel::applyFacts);
        connect(each.get(), &cluster::Cluster::settingsChanged, this, &RecipePanel::applyFacts);
        connect(&m_context.servicesOf(each).environments(), &cluster::EnvironmentList::changed, this,
                &RecipePanel::applyFacts);
        connect(&each->connection(), &cluster::Connection::stateChanged, this, [this, id = each->id()] {
            if (id == m_shownCluster && isVisible())
                loadFacts(cluster());
        });
    });
    switchCluster();
}

void RecipePanel::buildRows()
{
    m_cluster->setMaximumWidth(QWIDGETSIZE_MAX);
    m_preset->setObjectName("preset");
    for (QComboBox* box : {static_cast<QComboBox*>(m_cluster), m_preset})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_folder->setObjectName("folder");
    m_folder->setPlaceholderText(tr("Your home folder"));
    m_interface->setObjectName("interface");
    m_interface->addItems({tr("Whichever is installed"), tr("JupyterLab"), tr("Classic Notebook")});
    m_setup->setObjectName("setup");
    m_setup->setPlaceholderText(tr("Commands to run before Jupyter"));
    m_setup->setFont(codeFont());
    m_setup->setTabChangesFocus(true);
    m_setup->setFixedHeight(m_setup->fontMetrics().lineSpacing() * 3 + 10);
    m_cluster->setToolTip(tr("The cluster on which the notebook runs."));
    m_preset->setToolTip(tr("Fills in this form with values that you saved earlier for this cluster."));
    m_setup->setToolTip(tr("Shell commands that run on the cluster just before Jupyter starts, such as export lines."));
    m_folder->setToolTip(tr("The folder on the cluster in which Jupyter starts, and whose files it shows."));
    m_interface->setToolTip(tr("Which of Jupyter's two looks opens in your browser."));
    m_form->addFirst(tr("Cluster"), m_cluster);
    m_form->addFirst(tr("Preset"), m_preset);
    m_form->addLast(tr("Set-up"), m_setup);
    m_form->addLast(tr("Folder"), m_folder);
    m_form->addLast(tr("Interface"), m_interface);
}

cluster::ClusterPtr RecipePanel::cluster() const
{
    return m_cluster->cluster();
}

notebooks::Recipe RecipePanel::recipe()
{
    m_form->finishTyping();
    return {m_form->script().text(), m_folder->text().trimmed().toUtf8(), m_setup->toPlainText().toUtf8(),
            notebooks::Interface(m_interface->currentIndex())};
}

Task<notebooks::Recipe> RecipePanel::settledRecipe()
{
    m_form->finishTyping();
    co_await guard(this, m_loading.enter());
    if (m_isUsual)
        co_await guard(this, loadFacts(cluster()));
    m_form->renewSoftware();
    co_return recipe();
}

void RecipePanel::showRecipe(const notebooks::Recipe& recipe)
{
    m_isUsual = recipe.script.isEmpty();
    m_form->setScript(script::Script(recipe.script));
    m_folder->setText(QString::fromUtf8(recipe.folder));
    m_setup->setPlainText(QString::fromUtf8(recipe.setup));
    m_interface->setCurrentIndex(int(recipe.interface));
    applyFacts();
}

void RecipePanel::showEvent(QShowEvent*)
{
    loadFacts(cluster());
}

void RecipePanel::switchCluster()
{
    const cluster::ClusterPtr chosen = cluster();
    if (m_shownCluster != 0) {
        notebooks::Recipe& left = m_setAside[m_shownCluster] = recipe();
        if (m_isUsual)
            left.script.clear();
    }
    m_shownCluster = chosen ? chosen->id() : 0;
    m_presets.clear();
    listPresets({});
    showRecipe(m_setAside.value(m_shownCluster));
    if (chosen)
        loadChoice(chosen);
    if (isVisible())
        loadFacts(chosen);
    emit clusterChanged();
}

Task<> RecipePanel::loadChoice(cluster::ClusterPtr cluster)
{
    const auto turn = co_await guard(this, m_loading.enter());
    const Result<notebooks::Presets> presets = co_await guard(this, notebooks::loadPresets(*cluster));
    if (!presets)
        emit m_context.problemReported(presets.error());
    if (!presets || cluster->id() != m_shownCluster)
        co_return;
    m_presets = *presets;
    const notebooks::Recipe last = m_presets.take({});
    if (!m_setAside.contains(m_shownCluster) && m_isUsual && !last.script.isEmpty())
        showRecipe(last);
    listPresets(m_presets.key(recipe()));
}

Task<> RecipePanel::loadFacts(cluster::ClusterPtr cluster)
{
    if (!cluster || !cluster->connection().isConnected())
        co_return;
    m_context.servicesOf(cluster).environments().renewIfOld();
    // If the facts cannot be read, the form offers fewer choices, and sbatch still checks the request.
    std::ignore = co_await guard(this, cluster->facts().load());
}

void RecipePanel::applyFacts()
{
    const cluster::ClusterPtr chosen = cluster();
    const script::Target target =
        chosen ? script::Target{chosen->profile(), chosen->facts().current()} : script::Target();
    m_form->setTarget(target);
    m_form->setEnvironments(chosen ? m_context.servicesOf(chosen).environments().current() : cluster::Environments());
    if (m_isUsual)
        m_form->setScript(script::Script(notebooks::usualRecipe(target).script));
    m_cost->setJob(chosen, {m_form->script().text()});
}

void RecipePanel::listPresets(const QString& current)
{
    m_preset->clear();
    m_preset->addItem(tr("None"));
    for (const QString& name : m_presets.keys())
        m_preset->addItem(name, name);
    m_preset->setCurrentIndex(std::max(m_preset->findData(current), 0));
    m_deletePreset->setVisible(m_preset->currentIndex() > 0);
}

void RecipePanel::applyPreset()
{
    showRecipe(m_presets.value(m_preset->currentData().toString()));
    m_deletePreset->setVisible(m_preset->currentIndex() > 0);
}

Task<> RecipePanel::saveAsPreset()
{
    const cluster::ClusterPtr chosen = cluster();
    auto* dialog = new QDialog(window());
    Ui::PresetDialog ui;
    ui.setupUi(dialog);
    QLineEdit* field = ui.presetName;
    field->setText(m_preset->currentData().toString());
    QPushButton* accept = addDialogButtons(dialog, {});
    const auto check = [this, accept, field] {
        accept->setEnabled(!field->text().trimmed().isEmpty());
        accept->setText(m_presets.contains(field->text().trimmed()) ? tr("Replace") : tr("Save"));
    };
    connect(field, &QLineEdit::textChanged, this, check);
    check();
    const bool isAccepted = co_await guard(this, runDialog(dialog));
    if (!isAccepted || !chosen)
        co_return;

    const QString name = field->text().trimmed();
    const notebooks::Recipe saved = recipe();
    const Result<> written = co_await guard(this, notebooks::savePreset(*chosen, name, saved));
    if (!written) {
        emit m_context.problemReported(written.error());
    } else if (chosen->id() == m_shownCluster) {
        m_presets.insert(name, saved);
        listPresets(name);
    }
}

Task<> RecipePanel::deletePreset()
{
    const cluster::ClusterPtr chosen = cluster();
    const QString name = m_preset->currentData().toString();
    // The form keeps its values, so saving again undoes this.
    m_presets.remove(name);
    listPresets({});
    const Result<> removed = co_await guard(this, notebooks::removePreset(*chosen, name));
    if (!removed)
        emit m_context.problemReported(removed.error());
}

void RecipePanel::showScript()
{
    const cluster::ClusterPtr chosen = cluster();
    if (!chosen)
        return;
    const auto submission = notebooks::submissionFor(recipe(), {chosen->profile(), chosen->facts().current()},
                                                     chosen->connection().facts().stateFolder);
    auto* dialog = new QDialog(window());
    Ui::NotebookScriptDialog ui;
    ui.setupUi(dialog);
    ui.commandOutline->setText(submission ? QString::fromUtf8(cluster::commandOutlineOf(*submission)) : QString());
    ui.notebookScript->setPlainText(submission ? QString::fromUtf8(submission->script) : submission.error().text());
    connect(ui.reject, &QPushButton::clicked, dialog, &QDialog::reject);
    runDialog(dialog);
}

} // namespace outrigger::gui
