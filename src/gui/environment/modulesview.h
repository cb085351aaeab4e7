#pragma once

#include "environment/environmentstate.h"

#include <QWidget>

class QListView;
class QPlainTextEdit;
class QStringListModel;

namespace outrigger::gui {

/// The cluster's modules, to search and read about.
class ModulesView : public QWidget
{
    Q_OBJECT

public:
    explicit ModulesView(environment::EnvironmentState& state);

signals:
    void moduleChosen(const QByteArray& name);

private:
    void showModules();
    Task<> describeCurrent();
    QByteArray current() const;

    environment::EnvironmentState& m_state;
    QStringListModel* m_names;
    QListView* m_list;
    QPlainTextEdit* m_description;
};

} // namespace outrigger::gui
