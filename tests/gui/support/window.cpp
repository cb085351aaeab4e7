#include "gui/support/window.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>

namespace outrigger::test {

Window::Window(QString sshConfig, const QStringList& hosts)
    : m_sshConfig(std::move(sshConfig))
{
    // Notifications must not reach the desktop of whoever runs the tests.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    reset(hosts);
}

void Window::reset(const QStringList& hosts)
{
    m_window.reset();
    m_data = QTemporaryDir();
    {
        cluster::ClusterList list(folders(), {});
        for (const QString& host : hosts) {
            if (!await(list.add({host, host})))
                qFatal("Could not save the cluster %s", qPrintable(host));
        }
    }
    restart();
    for (const QString& host : hosts)
        waitForCluster(host);
}

void Window::waitForCluster(const QString& name) const
{
    const auto isReady = [&] {
        const cluster::ClusterPtr named = cluster(name);
        return named && named->connection().isConnected() && named->jobs().snapshot()->updatedAt.isValid();
    };
    require(isReady, "connecting " + name);
}

void Window::restart()
{
    m_window.reset();
    m_window = std::make_unique<gui::MainWindow>(folders(), m_sshConfig);
    m_window->show();
    require([this] { return QTest::qWaitForWindowExposed(m_window.get()) && m_window->panes().isComplete(); },
            "opening the window");
}

cluster::ClusterPtr Window::cluster(const QString& name) const
{
    return m_window->context().clusters().byName(name);
}

void Window::savePicture(const QString& name) const
{
    if (!qEnvironmentVariableIsSet("PICTURES"))
        return;
    QTest::qWait(2500);
    QWidget* shown = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_window.get();
    shown->grab().save(qEnvironmentVariable("PICTURES") + u'/' + name + ".png");
}

void Window::require(const std::function<bool()>& condition, const QString& step)
{
    if (!QTest::qWaitFor(condition, patience))
        qFatal("Timed out %s", qPrintable(step));
}

QWidget* Window::findVisible(const QString& name) const
{
    QWidget* scope = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_window.get();
    if (scope->objectName() == name)
        return scope;
    const QList<QWidget*> named = scope->findChildren<QWidget*>(name);
    const auto found = std::ranges::find_if(named, &QWidget::isVisible);
    return found == named.end() ? nullptr : *found;
}

void Window::click(const QString& name) const
{
    // A button that has just appeared would move between the press and the release.
    waitFor(name);
    QTest::qWait(20);
    QTest::mouseClick(waitFor(name), Qt::LeftButton);
}

void Window::openTab(const QString& title) const
{
    auto* tabs = waitFor<QTabBar>("jobTabs");
    for (int index = 0; index < tabs->count(); ++index) {
        if (tabs->tabText(index).startsWith(title))
            tabs->setCurrentIndex(index);
    }
}

void Window::type(const QString& name, const QString& text) const
{
    QWidget* field = waitFor(name);
    if (auto* inner = field->findChild<QLineEdit*>(QString(), Qt::FindDirectChildrenOnly))
        field = inner;
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Delete);
    for (const QChar character : text) {
        if (character == u'\n')
            QTest::keyClick(field, Qt::Key_Return);
        else
            QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, QString(character), Qt::NoModifier);
    }
}

QString Window::textOf(const QString& name) const
{
    QWidget* root = visible(name);
    if (!root)
        return {};
    QStringList texts;
    for (const QWidget* widget : QList{root} + root->findChildren<QWidget*>()) {
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->isVisible())
            texts.append(label->text());
        else if (const auto* edit = qobject_cast<const QPlainTextEdit*>(widget); edit && edit->isVisible())
            texts.append(edit->toPlainText());
    }
    return texts.join(u'\n');
}

gui::JobTable* Window::jobTable() const
{
    return m_window->findChild<gui::JobTable*>();
}

QModelIndex Window::jobIndex(const QString& clusterName, const QString& id) const
{
    const cluster::ClusterPtr named = cluster(clusterName);
    return named ? static_cast<gui::JobsModel*>(jobTable()->model())->indexOf(named->id(), id) : QModelIndex();
}

QString Window::jobCell(const QString& clusterName, const QString& id, gui::JobColumn column) const
{
    return jobIndex(clusterName, id).siblingAtColumn(int(column)).data().toString();
}

void Window::selectJob(const QString& clusterName, const QString& id, Qt::KeyboardModifiers modifiers) const
{
    click("show:jobs");
    if (!refreshUntil([&] { return jobIndex(clusterName, id).isValid(); }))
        qFatal("Job %s was never listed", qPrintable(id));
    const QModelIndex cell = jobIndex(clusterName, id).siblingAtColumn(int(gui::JobColumn::Id));
    jobTable()->scrollTo(cell);
    QTest::mouseClick(jobTable()->viewport(), Qt::LeftButton, modifiers, jobTable()->visualRect(cell).center());
}

bool Window::refreshUntil(const std::function<bool()>& condition) const
{
    for (const QDeadlineTimer deadline(patience); !condition() && !deadline.hasExpired();) {
        m_window->findChild<QAction*>("refresh")->trigger();
        std::ignore = QTest::qWaitFor(condition, 700);
    }
    return condition();
}

} // namespace outrigger::test
