#include "gui/widgets/texttable.h"

#include "core/text.h"

#include <QHeaderView>

namespace outrigger::gui {

class TextTable::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setHeadings(QStringList headings)
    {
        beginResetModel();
        m_headings = std::move(headings);
        endResetModel();
    }

    void setRows(int count, Cell cell)
    {
        beginResetModel();
        m_count = count;
        m_cell = std::move(cell);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
    int columnCount(const QModelIndex&) const override { return int(m_headings.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::ToolTipRole)
            return plainToolTip(m_cell(index.row(), index.column()));
        return role == Qt::DisplayRole ? m_cell(index.row(), index.column()) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        return role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
    }

private:
    QStringList m_headings;
    int m_count = 0;
    Cell m_cell;
};

TextTable::TextTable(const QString& objectName, const QString& accessibleName, const QStringList& headings)
    : TextTable(nullptr)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setHeadings(headings);
}

TextTable::TextTable(QWidget* parent)
    : QTreeView(parent)
    , m_model(new Model(this))
{
    setModel(m_model);
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(NoSelection);
    header()->setStretchLastSection(false);
    header()->setDefaultSectionSize(22 * fontMetrics().horizontalAdvance(u'0'));
}

void TextTable::setHeadings(const QStringList& headings)
{
    m_model->setHeadings(headings);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void TextTable::setRows(qsizetype count, Cell cell)
{
    m_model->setRows(int(count), std::move(cell));
}

QList<int> TextTable::selectedRows() const
{
    QSet<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
    }
    return rows.values();
}

} // namespace outrigger::gui
