#include "gui/editor/filefollower.h"

#include <QFile>
#include <QFileSystemWatcher>

namespace outrigger::gui {
namespace {

bool isSameReading(const Result<QByteArray>& one, const Result<QByteArray>& other)
{
    return one && other ? *one == *other : !one && !other && one.error().kind == other.error().kind;
}

} // namespace

FileFollower::FileFollower(const cluster::ClusterList& clusters, const editing::Draft& draft,
                           std::function<bool()> isSaving, QObject* parent)
    : QObject(parent)
    , m_clusters(clusters)
    , m_draft(draft)
    , m_isSaving(std::move(isSaving))
{
    // The file is read after a pause, since other editors save in several steps.
    m_pause.setSingleShot(true);
    m_pause.setInterval(200ms);
    m_pause.callOnTimeout(this, [this] {
        renewWatch();
        compare(Trigger::InBackground);
    });
}

void FileFollower::setWatching(bool isOn)
{
    delete std::exchange(m_watcher, nullptr);
    if (!isOn)
        return;
    m_watcher = new QFileSystemWatcher(this);
    connect(m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_pause.start(); });
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
    renewWatch();
    compare(Trigger::InBackground);
}

void FileFollower::renewWatch()
{
    m_watched = m_draft.location;
    if (!m_watcher || m_draft.location.path.isEmpty() || m_draft.location.isRemote())
        return;
    // The watch is renewed, since saving by rename makes a new file. The folder is watched to notice when a deleted
    // file returns.
    if (const QStringList old = m_watcher->files() + m_watcher->directories(); !old.isEmpty())
        m_watcher->removePaths(old);
    m_watcher->addPaths({QFile::decodeName(m_draft.location.path), QFile::decodeName(m_draft.location.folder())});
}

void FileFollower::startAfresh()
{
    if (m_watcher && m_watched != m_draft.location)
        m_pause.start();
    if (std::exchange(m_conflict, std::nullopt))
        emit conflictEnded();
}

Task<FileFollower::Outcome> FileFollower::compare(Trigger occasion)
{
    const AsyncMutex::Turn turn = co_await guard(this, m_turn.enter());
    while (!m_draft.location.path.isEmpty()) {
        const editing::Draft before = m_draft;
        const Result<QByteArray> file = co_await guard(this, editing::readScript(&m_clusters, before.location));
        // A reading that overlapped the tab's own save is unreliable, and is not used.
        if (!m_isSaving() && before.location == m_draft.location && before.savedText == m_draft.savedText)
            co_return judge(file, occasion);
        co_await guard(this, delay(100ms));
    }
    co_return Outcome::Settled;
}

FileFollower::Outcome FileFollower::judge(const Result<QByteArray>& file, Trigger occasion)
{
    if (file && *file == m_draft.savedText) {
        startAfresh();
        return Outcome::Settled;
    }
    if (!file && file.error().kind != Error::Kind::NotFound && occasion == Trigger::InBackground)
        return Outcome::NeedsChoice;
    const bool isKnown = m_conflict && isSameReading(*m_conflict, file);
    if (isKnown && m_isOverruled)
        return Outcome::Settled;
    if (!isKnown)
        emit differenceFound();
    if (file && (m_draft.text == m_draft.savedText || m_draft.text == *file)) {
        const bool isNews = m_draft.text != *file;
        emit reloadWanted(*file);
        return isNews ? Outcome::Reloaded : Outcome::Settled;
    }
    m_conflict = file;
    m_isOverruled = false;
    if (!isKnown || occasion == Trigger::BeforeUse)
        emit conflictFound(file);
    return Outcome::NeedsChoice;
}

} // namespace outrigger::gui
