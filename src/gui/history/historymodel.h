#pragma once

#include "gui/context.h"
#include "gui/history/historyrow.h"
#include "history/summary.h"

#include <QAbstractItemModel>

namespace outrigger::gui {

/// The finished jobs of all clusters that pass a filter, with an array's tasks as children. It is merged and sorted off
/// the window's thread.
class HistoryModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    explicit HistoryModel(Context& context, QObject* parent = nullptr);

    /// A `clusterId` of 0 means all clusters.
    void setFilter(qint64 clusterId, const history::Filter& filter);
    /// The model does no work while it is not watched.
    void setWatched(bool isWatched);

    const history::Records& records() const { return m_listing.records; }
    const QList<history::Week>& weeks() const { return m_listing.weeks; }
    /// Returns an invalid index if the job is not listed. Without a submit time, it finds the latest job with this id.
    QModelIndex indexOf(qint64 clusterId, const QString& id, std::optional<qint64> firstSubmitTime = {}) const;

    /// For an array as a whole, its leading task.
    const history::Record& recordAt(const QModelIndex& index) const;
    bool isUnknown(HistoryColumn column) const { return m_listing.unknownColumns[size_t(column)]; }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    void refreshed();

private:
    struct Listing
    {
        history::Records records;
        QList<HistoryRow> rows;
        std::bitset<historyColumnCount> unknownColumns;
        QList<history::Week> weeks;
    };

    bool isWholeArray(const QModelIndex& index) const;
    Task<> rebuild();
    Task<Listing> gather() const;
    void adopt(Listing listing);

    Context& m_context;
    qint64 m_clusterId = 0;
    history::Filter m_filter;
    HistoryColumn m_sortColumn = HistoryColumn::Ended;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
    Listing m_listing;
    bool m_isWatched = false;
    bool m_isRebuilding = false;
    bool m_isOutdated = true;
};

} // namespace outrigger::gui
