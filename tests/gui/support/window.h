#pragma once

#include "gui/jobs/jobtable.h"
#include "gui/mainwindow.h"
#include "support/await.h"
#include "support/lab.h"

#include <QAbstractButton>

namespace outrigger::test {

/// The real window on a data folder of its own, driven by object name with mouse and keyboard events.
/// A step that cannot be taken in time ends the test program, naming the step.
class Window
{
public:
    /// `hosts` are saved as clusters before the window first opens, and waited for.
    explicit Window(const Lab& lab, const QStringList& hosts = {})
        : Window(lab.sshConfig(), hosts)
    {
    }
    Window(QString sshConfig, const QStringList& hosts);

    /// Closes the window and opens a new one on the same data.
    void restart();
    /// Opens a new window on a new data folder, as the constructor does.
    void reset(const QStringList& hosts);
    /// Waits until the cluster is logged in and its queue has been read.
    void waitForCluster(const QString& name) const;

    gui::MainWindow& main() const { return *m_window; }
    cluster::ClusterPtr cluster(const QString& name) const;
    Folders folders() const { return Folders::from(m_data.path()); }

    /// The visible widget of this name, in the modal dialog if one is open; null if there is none.
    template <typename T = QWidget>
    T* visible(const QString& name) const
    {
        return dynamic_cast<T*>(findVisible(name));
    }

    /// Waits until it is visible and enabled.
    template <typename T = QWidget>
    T* waitFor(const QString& name) const
    {
        require([&] { return visible<T>(name) && visible<T>(name)->isEnabled(); }, "waiting for " + name);
        return visible<T>(name);
    }

    void click(const QString& name) const;
    /// Shows the tab of a job's or a run's details whose title starts so.
    void openTab(const QString& title) const;
    /// Replaces a field's text by typing.
    void type(const QString& name, const QString& text) const;
    /// All the text in and below a visible widget; empty if it is not there.
    QString textOf(const QString& name) const;

    gui::JobTable* jobTable() const;
    /// Invalid if the table does not list it.
    QModelIndex jobIndex(const QString& clusterName, const QString& id) const;
    QString jobCell(const QString& clusterName, const QString& id, gui::JobColumn column) const;
    /// Waits for the job's row, refreshing as needed, and clicks it.
    void selectJob(const QString& clusterName, const QString& id, Qt::KeyboardModifiers modifiers = {}) const;
    /// Presses Refresh now and then until the condition holds, so that a test need not wait for the poller.
    bool refreshUntil(const std::function<bool()>& condition) const;

    /// Saves a picture for the manual, if PICTURES names a folder.
    void savePicture(const QString& name) const;

    static void require(const std::function<bool()>& condition, const QString& step);

private:
    QWidget* findVisible(const QString& name) const;

    QString m_sshConfig;
    QTemporaryDir m_data;
    std::unique_ptr<gui::MainWindow> m_window;
};

} // namespace outrigger::test
