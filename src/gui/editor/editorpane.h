#pragma once

#include "gui/pane.h"

class QLineEdit;
class QPushButton;

namespace outrigger::gui {

class Card;
class ClusterChoice;
class ScriptText;

/// Writes a job script and submits it. It answers Context::editorRequested.
class EditorPane : public Pane
{
    Q_OBJECT

public:
    explicit EditorPane(Context& context);

private:
    void open(const cluster::ClusterPtr& cluster, const cluster::Submission& submission);
    Task<> submit();

    ClusterChoice* m_cluster;
    QLineEdit* m_folder;
    QLineEdit* m_arguments;
    QPushButton* m_submit;
    ScriptText* m_script;
    Card* m_problem;
};

} // namespace outrigger::gui
