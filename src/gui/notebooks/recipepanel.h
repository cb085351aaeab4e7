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

/// The choice for a new notebook: the editor's form, a folder and set-up commands, and each cluster's presets.
class RecipePanel : public QWidget
{
    Q_OBJECT

public:
    explicit RecipePanel(Context& context);

    cluster::ClusterPtr cluster() const;
    /// What is chosen, once the cluster's presets and facts have been read.
    Task<notebooks::Recipe> settledRecipe();
    /// For the pane to place beside its button.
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
    /// What was chosen for the clusters that are not showing.
    QHash<qint64, notebooks::Recipe> m_setAside;
    qint64 m_shownCluster = 0;
    bool m_isUsual = true; ///< The form holds our own suggestion, which newer facts may still improve.
    AsyncMutex m_loading;
};

} // namespace outrigger::gui
