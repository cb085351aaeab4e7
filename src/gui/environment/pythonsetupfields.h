#pragma once

#include "environment/environmentstate.h"
#include "environment/pythonsetup.h"

namespace outrigger::gui {

class ChoiceBox;

/// The three fields that make an `environment::PythonSetup`. The caller lays out those that it needs.
class PythonSetupFields : public QObject
{
    Q_OBJECT

public:
    PythonSetupFields(environment::EnvironmentState& state, QWidget* parent);

    environment::PythonSetup choice() const;
    void setChoice(const environment::PythonSetup& choice);

    ChoiceBox* const folder;
    ChoiceBox* const modules;
    ChoiceBox* const image;

signals:
    void changed();
    void folderChosen();

private:
    environment::EnvironmentState& m_state;
    QByteArrayList m_modulesBefore;
};

} // namespace outrigger::gui
