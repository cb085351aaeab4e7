#pragma once

#include "store/store.h"

#include <QTimer>

namespace outrigger::editing {

/// Where a script is saved.
struct ScriptLocation
{
    bool operator==(const ScriptLocation&) const = default;
    bool isRemote() const { return cluster != 0; }
    QByteArray fileName() const { return path.mid(path.lastIndexOf('/') + 1); }
    QByteArray folder() const
    {
        return path.left(std::max<qsizetype>(path.lastIndexOf('/'), path.startsWith('/') ? 1 : 0));
    }

    QByteArray path;    ///< Empty if it never was.
    qint64 cluster = 0; ///< 0 for this computer.
};

/// One tab of the editor, as it is kept across a restart or a crash.
struct Draft
{
    bool operator==(const Draft&) const = default;

    QString id;
    QByteArray fileName = "job.sh";
    QByteArray text;
    QByteArray savedText; ///< The file as last read or written; for a new script, what it started as.
    ScriptLocation location;
    qint64 cluster = 0; ///< Where it is to run.
    QByteArray workDir;
    QString arguments;
    QString options; ///< For sbatch itself.
};

/// Keeps the drafts in the store, and tries again after a failure such as a full disk.
///
/// Each copy of the app writes under ids of its own. It takes over the row that a draft came from only if no other
/// copy has changed that since, so neither overwrites the other's edits.
class DraftKeeper : public QObject
{
    Q_OBJECT

public:
    explicit DraftKeeper(store::Store& store);
    ~DraftKeeper() override;

    /// Leaves out those that it has given or saved before.
    Task<Result<QList<Draft>>> load();
    bool holds(const QString& id) const { return m_kept.contains(id); }
    Task<Result<>> save(Draft draft);
    Task<Result<>> remove(QString id);

private:
    struct Kept
    {
        Draft draft;
        Draft origin;
        bool isStored = true;
    };

    void saveUnstored();

    store::Store& m_store;
    QHash<QString, Kept> m_kept;
    QTimer m_untilRetry;
};

} // namespace outrigger::editing
