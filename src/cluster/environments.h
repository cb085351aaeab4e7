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
    explicit EnvironmentList(std::shared_ptr<Cluster> cluster);

    /// Looks again, as after a change.
    Task<> renew();
    /// A form calls this when it is shown, since the user may have made an environment elsewhere.
    void renewIfOld();

    const Environments& current() const { return m_current; }

signals:
    void changed();

private:
    std::shared_ptr<Cluster> m_cluster;
    Environments m_current;
    QDeadlineTimer m_freshUntil;
};

} // namespace outrigger::cluster
