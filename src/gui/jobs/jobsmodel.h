#pragma once

#include "gui/context.h"
#include "gui/jobs/joblisting.h"

#include <QAbstractItemModel>

namespace outrigger::gui {

/// The jobs of all clusters, with an array's tasks and a heterogeneous job's parts as children.
/// Rows keep their identity across refreshes, and with it selection and expansion.
class JobsModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    explicit JobsModel(Context& context, QObject* parent = nullptr);

    const JobQuery& query() const { return m_query; }
    void setQuery(const JobQuery& query);

    JobRow rowAt(const QModelIndex& index) const;
    /// A group's number finds its top-level row. The index is invalid if the job is not listed.
    QModelIndex indexOf(qint64 clusterId, const QString& id) const;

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
    Task<> rebuild();
    void adopt(JobListing listing);

    Context& m_context;
    JobQuery m_query;
    JobListing m_listing;
    bool m_isRebuilding = false;
    bool m_isOutdated = false;
};

} // namespace outrigger::gui
