#include "gui/files/conflicttable.h"

#include "core/text.h"
#include "gui/theme.h"
#include "gui/widgets/times.h"

#include <QHeaderView>

namespace outrigger::gui {
namespace {

class ConflictModel : public QAbstractTableModel
{
public:
    enum Column { File, Newer, Here, There, ColumnCount };

    ConflictModel(const files::Transfer& transfer, QObject* parent)
        : QAbstractTableModel(parent)
        , m_conflicts(transfer.conflicts())
        , m_direction(transfer.direction())
        , m_clusterName(transfer.cluster()->name())
        , m_folder(displayText(joinPath(transfer.target(), {})))
    {
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_conflicts.size()); }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        return QStringList{ConflictTable::tr("File"), ConflictTable::tr("Which is newer"),
                           ConflictTable::tr("This computer"), m_clusterName}
            .value(section);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const files::FileCopy& file = m_conflicts.at(index.row());
        if (role == Qt::ToolTipRole)
            return plainToolTip(file.shownTarget());
        if (role == Qt::FontRole && index.column() == Newer && file.newer() == files::FileCopy::Newer::Target)
            return uiFont(1, QFont::Bold);
        if (role != Qt::DisplayRole)
            return {};
        if (const QString path = file.shownTarget(); index.column() == File)
            return path.startsWith(m_folder) ? path.mid(m_folder.size()) : path;
        if (index.column() == Newer)
            return files::describeNewer(file, m_direction, m_clusterName);
        const bool isSource = (index.column() == Here) == (m_direction == files::Direction::Upload);
        const files::FileState shown = isSource ? file.source : file.present.value_or(files::FileState());
        return QStringList{formatFullMoment(qint64(shown.modified)), formatSize(shown.size)}.join(" · ");
    }

private:
    QList<files::FileCopy> m_conflicts;
    files::Direction m_direction;
    QString m_clusterName;
    QString m_folder;
};

} // namespace

ConflictTable::ConflictTable(const files::Transfer& transfer)
{
    constexpr int mostRowsShown = 5;
    setObjectName("conflicts");
    setAccessibleName(tr("Files that exist already"));
    setModel(new ConflictModel(transfer, this));
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setTextElideMode(Qt::ElideMiddle);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView* header = horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(ConflictModel::File, QHeaderView::Stretch);
    header->setMinimumSectionSize(16 * fontMetrics().horizontalAdvance(u'0'));
    header->setResizeContentsPrecision(50);
    header->ensurePolished();
    setFixedHeight(header->sizeHint().height()
                   + std::min(model()->rowCount(), mostRowsShown) * verticalHeader()->defaultSectionSize() + 2);
}

} // namespace outrigger::gui
