#include "gui/files/foldermodel.h"

#include "core/text.h"
#include "files/pathfilter.h"
#include "gui/theme.h"
#include "gui/widgets/times.h"

namespace outrigger::gui {
namespace {

using FolderEntry = files::Listing::Entry;

QString modeLetters(uint mode)
{
    QString letters = "rwxrwxrwx";
    for (int bit = 0; bit < letters.size(); ++bit) {
        if (!(mode & (0400 >> bit)))
            letters[bit] = u'-';
    }
    return letters;
}

/// Sorts "epoch-9" before "epoch-10", and ignores case.
QByteArray naturalKey(const QByteArray& name)
{
    QByteArray key;
    for (qsizetype at = 0, end = 0; at < name.size(); at = std::max(end, at + 1)) {
        for (end = at; end < name.size() && std::isdigit(uchar(name[end]));)
            ++end;
        key += end > at ? name.sliced(at, end - at).rightJustified(20, '0') : name.sliced(at, 1).toLower();
    }
    return key;
}

} // namespace

FolderModel::FolderModel(QObject* parent)
    : QAbstractTableModel(parent)
{
    const auto tint = [this] {
        m_folderIcon = tintedIcon("files", colours().accent);
        m_fileIcon = tintedIcon("file", colours().muted);
    };
    connect(&Theme::instance(), &Theme::changed, this, tint);
    tint();
}

Task<> FolderModel::setListing(files::Listing listing)
{
    m_all = std::move(listing);
    return arrange();
}

void FolderModel::setFilter(const QString& text, bool showsHidden)
{
    m_arrangement.filter = text;
    m_arrangement.showsHidden = showsHidden;
    arrange();
}

void FolderModel::sort(int column, Qt::SortOrder order)
{
    m_arrangement.column = column;
    m_arrangement.order = order;
    arrange();
}

files::Listing FolderModel::arranged(const files::Listing& all, const Arrangement& arrangement)
{
    using Key = std::pair<std::optional<qint64>, QByteArray>;
    const files::Patterns filter = files::Patterns::typed(arrangement.filter);
    std::vector<std::pair<Key, const FolderEntry*>> rows;
    for (const FolderEntry& entry : all.entries) {
        if ((entry.name.startsWith('.') && !arrangement.showsHidden)
            || (!arrangement.filter.isEmpty() && !filter.matches(entry.name)))
            continue;
        const std::array<std::optional<qint64>, ColumnCount> numbers{0, entry.opensAsFolder ? std::nullopt : entry.size,
                                                                     entry.modified, entry.mode};
        rows.emplace_back(Key(numbers[size_t(std::max(arrangement.column, 0))], naturalKey(entry.name)), &entry);
    }
    std::ranges::sort(rows, [&](const auto& one, const auto& other) {
        if (one.second->opensAsFolder != other.second->opensAsFolder)
            return one.second->opensAsFolder;
        return arrangement.order == Qt::AscendingOrder ? one.first < other.first : other.first < one.first;
    });
    files::Listing listing{all.folder};
    for (const auto& row : rows)
        listing.entries.append(*row.second);
    return listing;
}

Task<> FolderModel::arrange()
{
    m_replies.renew();
    // Whoever awaits this must go on even if a later arrangement has replaced it.
    const QPointer isLatest(m_replies.get());
    const auto work = std::bind_front(&FolderModel::arranged, m_all, m_arrangement);
    files::Listing shown = co_await guard(this, inBackground(work));
    if (!isLatest)
        co_return;
    beginResetModel();
    m_shown = std::move(shown);
    endResetModel();
}

int FolderModel::rowOf(const QByteArray& name) const
{
    const auto found = std::ranges::find(m_shown.entries, name, &FolderEntry::name);
    return found == m_shown.entries.end() ? -1 : int(found - m_shown.entries.begin());
}

int FolderModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_shown.entries.size());
}

QVariant FolderModel::data(const QModelIndex& index, int role) const
{
    const FolderEntry& shown = entry(index.row());
    const bool isLink = shown.kind == FileEntry::Kind::Link;
    if (role == Qt::DecorationRole && index.column() == Name)
        return shown.opensAsFolder ? m_folderIcon : m_fileIcon;
    if (role == Qt::ForegroundRole && index.column() != Name)
        return colours().muted;
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case Name:
        return displayText(shown.name);
    case Size:
        if (isLink || shown.opensAsFolder)
            return isLink ? tr("Link") : tr("Folder");
        return shown.size ? formatSize(*shown.size) : tr("Unknown");
    case Modified:
        return formatFullMoment(shown.modified);
    default:
        return shown.mode ? modeLetters(*shown.mode) : tr("Unknown");
    }
}

QVariant FolderModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Size"), tr("Modified"), tr("Permissions")}.value(section);
}

Qt::ItemFlags FolderModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsDragEnabled, index.isValid());
}

} // namespace outrigger::gui
