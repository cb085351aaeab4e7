#pragma once

#include "environment/choice.h"
#include "gui/environment/workbench.h"

namespace outrigger::gui {

class ChoiceBox;

/// The three fields that make an `environment::Choice`. The caller lays out those that it needs.
class ChoiceFields : public QObject
{
    Q_OBJECT

public:
    ChoiceFields(Workbench& bench, QWidget* parent);

    environment::Choice choice() const;
    void setChoice(const environment::Choice& choice);

    ChoiceBox* const folder;
    ChoiceBox* const modules;
    ChoiceBox* const image;

signals:
    void changed();
    void folderChosen();

private:
    Workbench& m_bench;
    QByteArrayList m_modulesBefore;
};

} // namespace outrigger::gui
