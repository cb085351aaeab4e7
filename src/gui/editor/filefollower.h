#pragma once

#include "gui/editor/scriptfiles.h"

class QFileSystemWatcher;

namespace outrigger::gui {

/// Keeps a tab in step with its file, which other programs may change, replace or delete.
class FileFollower : public QObject
{
    Q_OBJECT

public:
    enum class Outcome { Settled, Reloaded, NeedsChoice };
    enum class Occasion { InPassing, BeforeUse };

    /// `draft` is the tab's own, which it keeps up to date.
    FileFollower(const cluster::ClusterList& clusters, const Draft& draft, std::function<bool()> isSaving,
                 QObject* parent);

    /// While it is on, a file on this computer is compared whenever it changes.
    void setWatching(bool isOn);
    /// Reads the file now. In passing, a conflict is announced once, and a file that cannot be read is none.
    Task<Outcome> compare(Occasion occasion);
    /// The tab's text stands until the file changes again.
    void keepTabText() { m_isOverruled = true; }
    /// The tab has read or written its file.
    void startAfresh();
    bool isFileGone() const { return m_conflict && !*m_conflict && m_conflict->error().kind == Error::Kind::NotFound; }

signals:
    /// What is still being typed must now go into the draft.
    void differenceFound();
    /// The tab has no changes of its own to lose, and should take this text.
    void reloadWanted(const QByteArray& text);
    void conflictFound(const outrigger::Result<QByteArray>& file);
    void conflictEnded();

private:
    /// Changes that have not been reported yet are lost, so the file must be read afterwards.
    void renewWatch();
    Outcome judge(const Result<QByteArray>& file, Occasion occasion);

    const cluster::ClusterList& m_clusters;
    const Draft& m_draft;
    std::function<bool()> m_isSaving;
    QFileSystemWatcher* m_watcher = nullptr;
    ScriptLocation m_watched;
    QTimer m_pause;
    AsyncMutex m_turn;
    std::optional<Result<QByteArray>> m_conflict; ///< The file as last seen, while the tab cannot simply take it.
    bool m_isOverruled = false;
};

} // namespace outrigger::gui
