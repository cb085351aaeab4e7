#pragma once

#include "core/replyscope.h"
#include "gui/context.h"
#include "projects/starting.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace outrigger::gui {

class Card;
class ClusterChoice;
class ExperimentBar;
class GuardBox;
class SubmitCard;

/// One project's next run: its script, cluster and arguments, and what it would be sent. It follows the files on disk.
class LaunchBar : public QWidget
{
    Q_OBJECT

public:
    explicit LaunchBar(Context& context);

    /// An empty folder stands for no project.
    void setProject(const QByteArray& folder);
    cluster::ClusterPtr cluster() const;
    /// The pane puts it beside its Run button.
    GuardBox* guardBox() const { return m_guard; }
    bool canRun() const;
    void run();

    Task<> addScript();
    Task<> showSentFiles();
    void editConfig();
    /// Empty if the project has no file to build an environment from.
    QByteArray recipeFile() const { return m_recipe.file; }
    Task<> setBuildsEnvironment(bool builds);

signals:
    void changed();

protected:
    bool event(QEvent* event) override;

private:
    void layOut();
    QByteArray script() const;
    Result<projects::RunRequest> request() const;
    Task<> readTree();
    Task<> readScript();
    void listScripts();
    void showChoicesOfScript();
    void showTree();
    void offerEnvironment();
    Task<> remember();

    Context& m_context;
    QByteArray m_folder;
    std::optional<Result<projects::WorkingTree>> m_tree;
    projects::EnvironmentRecipe m_recipe;
    QSet<QByteArray> m_scriptsLackingEnvironment;
    QString m_ownRun; ///< The last that was started from here.
    QByteArray m_scriptText;
    projects::Stretches m_stretches;
    std::optional<bool> m_isGuarded;
    GuardBox* m_guard;
    ReplyScope m_replies;
    bool m_isReading = false;
    QTimer m_untilReading;

    QComboBox* m_script;
    ClusterChoice* m_cluster;
    QLineEdit* m_arguments;
    QPushButton* m_edit;
    QLabel* m_status;
    Card* m_problem;
    Card* m_offer;
    SubmitCard* m_card;
    ExperimentBar* m_experiments;
};

} // namespace outrigger::gui
