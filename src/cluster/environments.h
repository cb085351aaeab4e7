#pragma once

#include "core/task.h"
#include "script/setup.h"

#include <QByteArrayList>
#include <QDeadlineTimer>

namespace outrigger::cluster {

class Cluster;

/// The environments that a job could run in, as absolute paths.
struct Environments
{
    /// Tells whether the folder `text`, which may start with `~` or `$HOME`, is a venv or a conda environment. If the
    /// folder is not known here, the job has to find that out.
    script::PythonEnvironment pythonNamed(const QByteArray& text) const;

    QByteArrayList python; ///< Folders of venvs and conda environments.
    QByteArrayList images;
    QByteArrayList conda; ///< The entries of `python` that are conda environments.
    QByteArray home;
};

/// Finds the environments that Outrigger made, and those near the top of the home folder and the site's folders. They
/// are only suggestions, so a failure returns none.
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
