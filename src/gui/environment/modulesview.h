#pragma once

#include "gui/environment/workbench.h"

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
    explicit ModulesView(Workbench& bench);

signals:
    void moduleChosen(const QByteArray& name);

private:
    void showModules();
    Task<> describeCurrent();
    QByteArray current() const;

    Workbench& m_bench;
    QStringListModel* m_names;
    QListView* m_list;
    QPlainTextEdit* m_description;
};

} // namespace outrigger::gui
