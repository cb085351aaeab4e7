#pragma once

#include "gui/history/historymodel.h"

#include <QTreeView>

namespace outrigger::gui {

class HistoryTable : public QTreeView
{
    Q_OBJECT

public:
    explicit HistoryTable(HistoryModel* model);

    /// Returns null if no row is selected. The pointer is valid until the model's next refresh.
    const history::Record* selectedRecord() const;

private:
    HistoryModel* m_model;
};

} // namespace outrigger::gui
