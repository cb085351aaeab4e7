#pragma once

#include "gui/history/historymodel.h"

#include <QTreeView>

namespace outrigger::gui {

class HistoryTable : public QTreeView
{
    Q_OBJECT

public:
    explicit HistoryTable(HistoryModel* model);

    /// Null if none is selected. It is good until the model's next refresh.
    const history::Record* selectedRecord() const;

private:
    HistoryModel* m_model;
};

} // namespace outrigger::gui
