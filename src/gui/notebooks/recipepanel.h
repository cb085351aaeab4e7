#pragma once

#include "gui/context.h"
#include "notebooks/presets.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace outrigger::gui {

class ClusterChoice;
class CostLabel;

/// The form for a new notebook: the editor's fields, a folder, set-up commands, and each cluster's presets.
class RecipePanel : public QWidget
{
    Q_OBJECT

public:
    explicit RecipePanel(Context& context);

    cluster::ClusterPtr cluster() const;
    /// Returns the chosen recipe, after waiting for the cluster's presets and facts.
    Task<notebooks::Recipe> settledRecipe();
    /// The pane places this label beside its button.
    CostLabel* costLabel() const { return m_cost; }

signals:
    void clusterChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Form;

    void buildRows();
    notebooks::Recipe recipe();
    void showRecipe(const notebooks::Recipe& recipe);
    void switchCluster();
    Task<> loadChoice(cluster::ClusterPtr cluster);
    Task<> loadFacts(cluster::ClusterPtr cluster);
    void applyFacts();
    void listPresets(const QString& current);
    void applyPreset();
    Task<> saveAsPreset();
    Task<> deletePreset();
    void showScript();

    Context& m_context;
    ClusterChoice* m_cluster;
    QComboBox* m_preset;
    QPushButton* m_deletePreset;
    Form* m_form;
    QLineEdit* m_folder;
    QComboBox* m_interface;
    QPlainTextEdit* m_setup;
    CostLabel* m_cost;

    notebooks::Presets m_presets;
    /// The recipes chosen for the clusters that are not shown.
    QHash<qint64, notebooks::Recipe> m_setAside;
    qint64 m_shownCluster = 0;
    bool m_isUsual = true; ///< True while the form holds the default recipe, which newer facts may still change.
    AsyncMutex m_loading;
};

} // namespace outrigger::gui
