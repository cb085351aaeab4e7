#pragma once

#include "editing/scriptfiles.h"

class QFileSystemWatcher;

namespace outrigger::gui {

/// Keeps a tab in step with its file, which other programs may change, replace or delete.
class FileFollower : public QObject
{
    Q_OBJECT

public:
    enum class Outcome { Settled, Reloaded, NeedsChoice };
    enum class Trigger { InBackground, BeforeUse };

    /// `draft` belongs to the tab, which keeps it up to date.
    FileFollower(const cluster::ClusterList& clusters, const editing::Draft& draft, std::function<bool()> isSaving,
                 QObject* parent);

    /// While watching is on, a file on this computer is compared whenever it changes.
    void setWatching(bool isOn);
    /// Reads the file and compares it with the tab. With `InBackground`, a conflict is announced only once, and an
    /// unreadable file is not announced.
    Task<Outcome> compare(Trigger occasion);
    /// Keeps the tab's text until the file changes again.
    void keepTabText() { m_isOverruled = true; }
    /// Call this after the tab has read or written its file.
    void startAfresh();
    bool isFileGone() const { return m_conflict && !*m_conflict && m_conflict->error().kind == Error::Kind::NotFound; }

signals:
    /// The file has changed, so the tab must now put any unfinished typing into the draft.
    void differenceFound();
    /// The tab has no changes of its own to lose, and should take this text.
    void reloadWanted(const QByteArray& text);
    void conflictFound(const outrigger::Result<QByteArray>& file);
    void conflictEnded();

private:
    /// This loses changes that have not been reported yet, so the file must be read afterwards.
    void renewWatch();
    Outcome judge(const Result<QByteArray>& file, Trigger occasion);

    const cluster::ClusterList& m_clusters;
    const editing::Draft& m_draft;
    std::function<bool()> m_isSaving;
    QFileSystemWatcher* m_watcher = nullptr;
    editing::ScriptLocation m_watched;
    QTimer m_pause;
    AsyncMutex m_turn;
    std::optional<Result<QByteArray>> m_conflict; ///< The file as last read, while it conflicts with the tab.
    bool m_isOverruled = false;
};

} // namespace outrigger::gui
