#pragma once

#include "core/replyscope.h"
#include "files/browsing.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace outrigger::gui {

/// A folder's entries, folders first. Sorting and filtering happen off the window's thread.
class FolderModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Name, Size, Modified, Mode, ColumnCount };

    explicit FolderModel(QObject* parent);

    Task<> setListing(files::Listing listing);
    void setFilter(const QString& text, bool showsHidden);
    void sort(int column, Qt::SortOrder order) override;

    const QByteArray& folder() const { return m_shown.folder; }
    const files::Listing::Entry& entry(int row) const { return m_shown.entries[row]; }
    QByteArray path(int row) const { return joinPath(folder(), entry(row).name); }
    /// Returns -1 if the entry is not shown.
    int rowOf(const QByteArray& name) const;
    qsizetype hiddenCount() const { return m_all.entries.size() - m_shown.entries.size(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Arrangement
    {
        int column = Name;
        Qt::SortOrder order = Qt::AscendingOrder;
        QString filter;
        bool showsHidden = false;
    };

    static files::Listing arranged(const files::Listing& all, const Arrangement& arrangement);
    Task<> arrange();

    files::Listing m_all;
    files::Listing m_shown;
    Arrangement m_arrangement;
    ReplyScope m_replies;
    QIcon m_folderIcon;
    QIcon m_fileIcon;
};

} // namespace outrigger::gui
