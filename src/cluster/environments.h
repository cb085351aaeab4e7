#pragma once

#include "core/task.h"
#include "script/setup.h"

#include <QByteArrayList>
#include <QDeadlineTimer>

namespace outrigger::cluster {

class Cluster;

/// What a job could run in, as absolute paths.
struct Environments
{
    /// What was seen in this folder, which may start with `~` or `$HOME`. For any other text the job has to look.
    script::PythonEnvironment pythonNamed(const QByteArray& text) const;

    QByteArrayList python; ///< Folders of venvs and conda environments.
    QByteArrayList images;
    QByteArrayList conda; ///< Those of `python` that are no venvs.
    QByteArray home;
};

/// Those made here, and what a shallow look in the home folder and the site's folders finds. It is for suggestions,
/// so a failure finds nothing.
Task<Environments> findEnvironments(std::shared_ptr<Cluster> cluster);

/// One cluster's environments, shared by all forms.
class EnvironmentList : public QObject
{
    Q_OBJECT

public:
    /// It lives as long as the cluster.
    static EnvironmentList& of(Cluster& cluster);
    /// Looks again, as after a change.
    static Task<> renew(std::shared_ptr<Cluster> cluster);
    /// For a form that is shown: the user may have made one elsewhere.
    static void renewIfOld(const std::shared_ptr<Cluster>& cluster);

    const Environments& current() const { return m_current; }

signals:
    void changed();

private:
    explicit EnvironmentList(QObject* parent)
        : QObject(parent)
    {
    }

    Environments m_current;
    QDeadlineTimer m_freshUntil;
};

} // namespace outrigger::cluster
