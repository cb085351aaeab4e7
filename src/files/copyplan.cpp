#include "files/copyplan.h"

#include "core/size.h"
#include "core/text.h"
#include "core/tr.h"
#include "files/filenames.h"

#include <QCryptographicHash>
#include <QDir>
#include <QHash>
#include <QRegularExpression>

namespace outrigger::files {
namespace {

using Item = CopyPlan::Item;
using Kind = FileEntry::Kind;

QByteArray ownName(const QByteArray& seed, const QByteArray& suffix)
{
    return ".outrigger-" + QCryptographicHash::hash(seed, QCryptographicHash::Sha256).toHex().left(20) + suffix;
}

bool isOwnName(const QByteArray& name)
{
    static const QRegularExpression shape("\\A\\.outrigger-[0-9a-f]{20}\\.(part|unfinished)\\z");
    return name.startsWith(".outrigger-") && shape.match(QString::fromLatin1(name)).hasMatch();
}

QByteArray markerPath(const QByteArray& source, const QByteArray& copy)
{
    return joinPath(copy, ownName(QDir::cleanPath(QString::fromLatin1(source)).toLatin1(), ".unfinished"));
}

using Entry = Survey::Entry;

bool isMissing(const Entry& entry)
{
    return !entry.isLink && entry.problem && entry.problem->kind == Error::Kind::NotFound;
}

bool isFolder(const Entry& entry)
{
    return !entry.problem && entry.kind == Kind::Folder;
}

/// It reads all folders of one depth at once, so a tree takes as many round trips as it is deep.
class Planner
{
public:
    Planner(Surveyor source, Surveyor target, CopyRequest request)
        : m_source(std::move(source))
        , m_target(std::move(target))
        , m_request(std::move(request))
    {
    }

    Task<Result<CopyPlan>> run();

private:
    struct Unentered
    {
        Item item;
        QByteArray below; ///< Its path from the source that the user named, with a slash at the end unless it is empty.
    };

    Task<Result<>> placeSources();
    Result<bool> isFolderToCopyInto(const Entry& target, const Entry& marker);
    void placeSource(const QByteArray& path, const Entry& source, const Entry& present, bool isInto);
    void place(Item item, Kind kind, const Entry* present, const QByteArray& below);
    void noteNames(const QByteArray& folder, const QList<Entry>& entries);
    bool claimName(const Item& item);
    void noteParts(const QByteArray& folder, const QList<Entry>& entries);
    Task<Result<>> enterNextLevel();
    Result<> enter(const Unentered& folder, const Result<QList<Entry>>& entries, const Result<QList<Entry>>& there);
    void dropEmptyFolders();
    void leaveOut(const QByteArray& path, const QString& reason)
    {
        m_plan.leftOut.append(about(path, Error(reason)).cause);
    }
    void neverCopy(const QByteArray& path, const QString& reason)
    {
        leaveOut(path, reason);
        ++m_plan.neverCopied;
    }

    Surveyor m_source;
    Surveyor m_target;
    CopyRequest m_request;
    CopyPlan m_plan;
    QList<Unentered> m_unentered;
    QByteArrayList m_searchedForParts;
    QHash<QByteArray, QByteArray> m_sourceOf;
    QHash<QByteArray, QByteArray> m_spellings; ///< The paths at the target by their keys, where case does not count.
    QSet<QByteArray> m_folders;
    std::optional<Error> m_refusal;
};

void Planner::place(Item item, Kind kind, const Entry* present, const QByteArray& below)
{
    if (!claimName(item))
        return;
    item.isLink = present && present->isLink;
    if (present && present->problem)
        return leaveOut(item.to, Tr::tr("It is a broken link."));
    if (item.isLink && present->kind == Kind::Folder && kind == Kind::Folder && !m_request.isSourceTrusted
        && !below.isEmpty())
        return leaveOut(item.to,
                        Tr::tr("It is a link that may lead out of the folder. Download this folder by itself."));
    if (present)
        item.present = present->state;

    // The names in one folder differ, so only several sources can clash.
    const QByteArray rival =
        m_request.sources.size() > 1 ? std::exchange(m_sourceOf[item.to], item.from) : QByteArray();
    if (rival == item.from)
        return;
    // Two folders of one name merge.
    const bool merges = kind == Kind::Folder && m_folders.contains(item.to);
    if (!rival.isEmpty() && !merges && !m_refusal)
        m_refusal = Error(Error::Kind::Refused,
                          Tr::tr("Nothing was copied, since %1 and %2 would both become %3.")
                              .arg(displayText(rival), displayText(item.from), displayText(item.to)),
                          Tr::tr("Copy them one at a time, to different names or folders."));

    if (kind == Kind::Folder && present && present->kind != Kind::Folder) {
        leaveOut(item.to, Tr::tr("A file has this folder's name."));
    } else if (kind == Kind::Folder) {
        m_unentered.append({item, below.isEmpty() ? below : below + '/'});
        m_folders.insert(item.to);
        if (!present && !merges)
            m_plan.folders.append(item);
    } else if (kind != Kind::File) {
        neverCopy(item.from, Tr::tr("It is not a regular file."));
    } else if (present && present->kind == Kind::Folder) {
        leaveOut(item.to, Tr::tr("A folder has this file's name."));
    } else if (present && present->kind != Kind::File) {
        leaveOut(item.to, Tr::tr("It is not a regular file."));
    } else {
        m_plan.files.append(std::move(item));
    }
}

void Planner::noteNames(const QByteArray& folder, const QList<Entry>& entries)
{
    if (m_request.targetSystem == native::System::Linux)
        return;
    for (const Entry& entry : entries)
        m_spellings.insert(nameKey(joinPath(folder, entry.name), m_request.targetSystem), joinPath(folder, entry.name));
}

/// Leaves the item out if the target's system forbids its name, or would take it for another file's.
bool Planner::claimName(const Item& item)
{
    if (m_request.targetSystem == native::System::Linux || item.to == m_request.target)
        return true;
    QString problem = whyNameIsUnusable(baseName(item.to), m_request.targetSystem);
    QByteArray& spelling = m_spellings[nameKey(item.to, m_request.targetSystem)];
    if (problem.isEmpty() && !spelling.isEmpty() && spelling != item.to)
        problem = Tr::tr("This computer takes it for %1. Download it by itself, under another name.")
                      .arg(displayText(baseName(spelling)));
    if (problem.isEmpty())
        spelling = item.to;
    else
        neverCopy(item.from, problem);
    return problem.isEmpty();
}

void Planner::noteParts(const QByteArray& folder, const QList<Entry>& entries)
{
    for (const Entry& entry : entries) {
        if (!entry.isLink && entry.name.endsWith(".part") && isOwnName(entry.name))
            m_plan.partsSeen.append(joinPath(folder, entry.name));
    }
}

Result<> Planner::enter(const Unentered& unentered, const Result<QList<Entry>>& entries,
                        const Result<QList<Entry>>& there)
{
    const Item& folder = unentered.item;
    if (!entries || !there)
        return entries ? about(folder.to, there.error()) : about(folder.from, entries.error());
    QHash<QByteArray, const Entry*> present;
    for (const Entry& entry : *there)
        present.insert(entry.name, &entry);
    noteParts(folder.to, *there);
    noteNames(folder.to, *there);

    for (const Entry& entry : *entries) {
        Item item{joinPath(folder.from, entry.name), joinPath(folder.to, entry.name), entry.state};
        item.root = folder.root.isEmpty() ? folder.to : folder.root;
        item.isSourceLink = entry.isLink;
        item.isBehindLink = folder.isBehindLink || (folder.isLink && !folder.root.isEmpty());
        const QByteArray below = unentered.below + entry.name;
        const bool isWanted =
            isFolder(entry) && !entry.isLink ? m_request.filter.entersFolder(below) : m_request.filter.takesFile(below);
        if (!isPlainName(entry.name))
            neverCopy(item.from, Tr::tr("Its name would lead out of the folder."));
        else if (!isWanted || isOwnName(entry.name))
            continue;
        else if (entry.problem && !concernsOneFile(*entry.problem))
            return about(item.from, *entry.problem);
        else if (entry.problem && entry.problem->kind == Error::Kind::Refused)
            leaveOut(item.from, entry.problem->cause);
        else if (entry.problem)
            neverCopy(item.from, Tr::tr("It is a broken link."));
        else if (entry.isLink && entry.kind == Kind::Folder)
            neverCopy(item.from, Tr::tr("It is a link to a folder."));
        else
            place(std::move(item), entry.kind, present.value(entry.name), below);
    }
    return success();
}

Task<Result<>> Planner::enterNextLevel()
{
    constexpr qsizetype mostFoldersAtOnce = 2000;
    const QList<Unentered> level = m_unentered.mid(0, mostFoldersAtOnce);
    m_unentered.remove(0, level.size());
    const QByteArrayList none;
    QByteArrayList sources;
    QByteArrayList targets;
    for (const Unentered& folder : level) {
        sources.append(folder.item.from);
        if (folder.item.present)
            targets.append(folder.item.to);
    }
    targets += std::exchange(m_searchedForParts, {});
    const qsizetype asked = targets.size();
    std::optional<Task<Result<Survey>>> reading;
    if (!sources.isEmpty())
        reading = m_source(none, sources);
    Result<Survey> there = Survey();
    if (asked > 0)
        there = co_await m_target(none, targets);
    Result<Survey> here = Survey();
    if (reading)
        here = co_await *reading;
    if (!here || !there)
        co_return here ? there.error() : here.error();

    const auto enterAll = [&]() -> Result<> {
        const Result<QList<Entry>> empty = QList<Entry>();
        qsizetype next = 0;
        for (qsizetype at = 0; at < level.size() && !m_refusal; ++at) {
            const Result<> entered =
                enter(level[at], here->folders.at(at), level[at].item.present ? there->folders.at(next++) : empty);
            if (!entered && !concernsOneFile(entered.error()))
                return entered;
            if (!entered)
                m_plan.leftOut.append(entered.error().cause);
        }
        for (; next < asked; ++next)
            noteParts(targets[next], there->folders.at(next).valueOr({}));
        return success();
    };
    co_return co_await inBackground(enterAll);
}

Result<bool> Planner::isFolderToCopyInto(const Entry& target, const Entry& marker)
{
    const QByteArray& path = m_request.target;
    if (target.problem && target.problem->kind != Error::Kind::NotFound)
        return about(path, *target.problem);
    const bool areSeveral = m_request.sources.size() > 1;
    if ((areSeveral || path.endsWith('/')) && !isFolder(target))
        return about(path, Error(Error::Kind::NotFound, Tr::tr("There is no such folder.")));
    if (areSeveral || !isFolder(target) || marker.problem)
        return isFolder(target);
    m_plan.marker = markerPath(m_request.sources.first(), path);
    return false;
}

void Planner::placeSource(const QByteArray& path, const Entry& source, const Entry& present, bool isInto)
{
    const QByteArray& target = m_request.target;
    const QByteArray name = baseName(path);
    if (source.kind != Kind::Folder && !m_request.filter.takesFile(name))
        return;
    // The shell makes several sources of a pattern such as *, and an exclusion is meant for those too.
    if (m_request.sources.size() > 1 && m_request.filter.exclude.matches(name))
        return;
    Item item{path, isInto && isPlainName(name) ? joinPath(target, name) : target, source.state};
    // Another copy may have made the folder just now.
    if ((isMissing(present) || (isFolder(present) && !present.isLink)) && !isInto && source.kind == Kind::Folder)
        m_plan.marker = markerPath(path, target);
    item.isSourceLink = source.isLink;
    // A pattern such as ck/* matches links as well as files, so they are treated as if their folder had been named.
    if (present.isLink && source.isLink && m_request.sources.size() > 1 && source.kind == Kind::File)
        item.root = target;
    place(item, source.kind, isMissing(present) ? nullptr : &present, {});
}

Task<Result<>> Planner::placeSources()
{
    const QByteArrayList& sources = m_request.sources;
    const QByteArray& target = m_request.target;
    const QByteArrayList none;
    QByteArrayList targets{target, markerPath(sources.first(), target), parentFolder(target)};
    for (const QByteArray& source : sources)
        targets.append(isPlainName(baseName(source)) ? joinPath(target, baseName(source)) : target);
    auto reading = m_source(sources, none);
    // Only a listing shows how a name is spelt where case does not count.
    const QByteArrayList listed = m_request.targetSystem == native::System::Linux ? none : QByteArrayList{target};
    const Result<Survey> there = co_await m_target(targets, listed);
    const Result<Survey> here = co_await reading;
    if (!here || !there)
        co_return here ? there.error() : here.error();
    if (!listed.isEmpty())
        noteNames(target, there->folders.first().valueOr({}));
    m_plan.umask = there->umask;
    m_plan.targetTime = there->now;

    const Result<bool> isInto = isFolderToCopyInto(there->paths[0], there->paths[1]);
    if (!isInto)
        co_return isInto.error();
    // A huge folder is not listed only to look for partial files.
    if (const qsizetype written = *isInto ? 0 : 2; there->paths[written].state.size <= 256 * KiB)
        m_searchedForParts.append(targets[written]);
    for (qsizetype at = 0; at < sources.size(); ++at) {
        const qsizetype position = *isInto ? 3 + at : 0;
        const Entry& present = there->paths[position];
        if (here->paths[at].problem)
            co_return about(sources[at], *here->paths[at].problem);
        if (present.problem && !present.isLink && !isMissing(present))
            co_return about(targets[position], *present.problem);
        placeSource(sources[at], here->paths[at], present, *isInto);
    }
    co_return success();
}

void Planner::dropEmptyFolders()
{
    QSet<QByteArray> needed{parentFolder(m_plan.marker)};
    for (const Item& file : std::as_const(m_plan.files)) {
        for (QByteArray folder = parentFolder(file.to); !needed.contains(folder); folder = parentFolder(folder))
            needed.insert(folder);
    }
    m_plan.folders.removeIf([&](const Item& folder) { return !needed.contains(folder.to); });
}

Task<Result<CopyPlan>> Planner::run()
{
    if (isForbiddenPath(m_request.target, m_request.targetSystem))
        co_return Error(Error::Kind::Refused,
                        Tr::tr("Windows does not allow the name “%1”.").arg(displayText(m_request.target)),
                        Tr::tr("Choose another name."));
    Result<> outcome = co_await placeSources();
    while (outcome && !m_refusal && !(m_unentered.isEmpty() && m_searchedForParts.isEmpty())) {
        outcome = co_await enterNextLevel();
        if (m_request.stop.stop_requested())
            co_return stoppedByUser();
        if (m_plan.files.size() + m_plan.folders.size() > CopyPlan::mostItems)
            co_return Error(Error::Kind::Refused, Tr::tr("There are more than %L1 files.").arg(CopyPlan::mostItems),
                            Tr::tr("Pack them with tar first."));
    }
    if (!outcome || m_refusal)
        co_return outcome ? *m_refusal : outcome.error();
    if (m_request.filter.isSelective())
        dropEmptyFolders();
    co_return std::move(m_plan);
}

} // namespace

Task<Result<CopyPlan>> planCopy(Surveyor source, Surveyor target, CopyRequest request)
{
    Planner planner(source, target, request);
    co_return co_await planner.run();
}

QByteArray newPartPath(const QByteArray& target)
{
    return joinPath(parentFolder(target), ownName(randomWord(24), ".part"));
}

bool concernsOneFile(const Error& error)
{
    return error.kind == Error::Kind::NotFound || error.kind == Error::Kind::Refused;
}

Error about(const QByteArray& path, Error error)
{
    if (error.kind != Error::Kind::Disconnected && error.kind != Error::Kind::Cancelled)
        error.cause = Tr::tr("%1: %2").arg(displayText(path), error.cause);
    return error;
}

Error stoppedByUser()
{
    return Error(Error::Kind::Cancelled, Tr::tr("Cancelled."));
}

} // namespace outrigger::files
