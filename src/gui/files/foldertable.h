#pragma once

#include "gui/files/foldermodel.h"

#include <QTableView>

namespace outrigger::gui {

/// Shows a `FolderModel`, and keeps the selection by name when the rows change.
class FolderTable : public QTableView
{
    Q_OBJECT

public:
    FolderTable();

    FolderModel& entries() const { return *m_model; }
    QByteArrayList selectedPaths() const;
    /// Returns -1 unless exactly one row is selected.
    int singleRow() const;
    void selectName(const QByteArray& name);

signals:
    void selectionEdited();

protected:
    void startDrag(Qt::DropActions) override;

private:
    QList<int> selectedRows(qsizetype most) const;
    void rememberView();
    void restoreView();

    FolderModel* m_model;
    QByteArray m_rememberedFolder;
    QByteArrayList m_rememberedNames;
    int m_rememberedScroll = 0;
};

} // namespace outrigger::gui
