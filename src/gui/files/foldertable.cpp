#include "gui/files/foldertable.h"

#include "gui/files/dragging.h"

#include <QDrag>
#include <QHeaderView>
#include <QScrollBar>

namespace outrigger::gui {

FolderTable::FolderTable()
    : m_model(new FolderModel(this))
{
    setObjectName("folderTable");
    setAccessibleName(tr("Files on the cluster"));
    setModel(m_model);
    setSelectionBehavior(SelectRows);
    setDragEnabled(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setTextElideMode(Qt::ElideMiddle);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 11);
    QHeaderView* header = horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setSectionResizeMode(FolderModel::Name, QHeaderView::Stretch);
    const int digit = fontMetrics().horizontalAdvance(u'0');
    setColumnWidth(FolderModel::Size, 12 * digit);
    setColumnWidth(FolderModel::Modified, 21 * digit);
    setColumnWidth(FolderModel::Mode, 14 * digit);
    sortByColumn(FolderModel::Name, Qt::AscendingOrder);
    setSortingEnabled(true);

    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this, &FolderTable::rememberView);
    connect(m_model, &QAbstractItemModel::modelReset, this, &FolderTable::restoreView);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &FolderTable::selectionEdited);
}

QList<int> FolderTable::selectedRows(qsizetype most) const
{
    QList<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && rows.size() < most; ++row)
            rows.append(row);
    }
    return rows;
}

QByteArrayList FolderTable::selectedPaths() const
{
    QByteArrayList paths;
    for (const int row : selectedRows(m_model->rowCount()))
        paths.append(m_model->path(row));
    return paths;
}

int FolderTable::singleRow() const
{
    const QList<int> rows = selectedRows(2);
    return rows.size() == 1 ? rows.first() : -1;
}

void FolderTable::selectName(const QByteArray& name)
{
    if (const int row = m_model->rowOf(name); row >= 0)
        setCurrentIndex(m_model->index(row, 0));
}

void FolderTable::startDrag(Qt::DropActions)
{
    auto* drag = new QDrag(this);
    drag->setMimeData(remoteFilesData(selectedPaths()));
    drag->setPixmap(currentIndex().siblingAtColumn(0).data(Qt::DecorationRole).value<QIcon>().pixmap(24));
    drag->exec(Qt::CopyAction);
}

void FolderTable::rememberView()
{
    constexpr qsizetype mostRemembered = 50;
    m_rememberedFolder = m_model->folder();
    m_rememberedScroll = verticalScrollBar()->value();
    m_rememberedNames.clear();
    const QList<int> rows = selectedRows(mostRemembered + 1);
    for (const int row : rows.size() > mostRemembered ? QList<int>() : rows)
        m_rememberedNames.append(m_model->entry(row).name);
}

void FolderTable::restoreView()
{
    const bool isSameFolder = m_rememberedFolder == m_model->folder();
    QItemSelection selection;
    for (const QByteArray& name : isSameFolder ? m_rememberedNames : QByteArrayList()) {
        if (const int row = m_model->rowOf(name); row >= 0)
            selection.select(m_model->index(row, 0), m_model->index(row, FolderModel::ColumnCount - 1));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    verticalScrollBar()->setValue(isSameFolder ? m_rememberedScroll : 0);
    emit selectionEdited();
}

} // namespace outrigger::gui
