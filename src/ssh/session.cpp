#include "ssh/session.h"

#include "ssh/worker/worker.h"

#include <QThread>
#include <QTimer>

namespace outrigger::ssh {
namespace {

QSet<QThread*>& runningThreads()
{
    static QSet<QThread*> threads;
    return threads;
}

/// Nothing waits for a session's thread while the app runs, but none may outlive the app.
void joinThreads()
{
    const QDeadlineTimer deadline(3s);
    for (QThread* thread : std::exchange(runningThreads(), {})) {
        if (thread->wait(deadline))
            delete thread;
    }
}

QThread* startThread()
{
    if (runningThreads().isEmpty()) {
        qRemovePostRoutine(joinThreads);
        qAddPostRoutine(joinThreads);
    }
    auto* thread = new QThread;
    thread->setObjectName("ssh");
    runningThreads().insert(thread);
    QObject::connect(thread, &QThread::finished, thread, [thread] {
        runningThreads().remove(thread);
        thread->deleteLater();
    });
    thread->start();
    return thread;
}

template <typename T>
Task<> runAndReport(std::shared_ptr<Worker> worker, std::function<Task<Result<T>>(Worker&)> work,
                    Pending<Result<T>> result)
{
    result.resolve(co_await work(*worker));
}

} // namespace

struct Session::Thread
{
    std::stop_source closing;
    QObject* inbox = new QObject;
    /// Only the session's thread uses the worker. The thread ends when the last task has released it.
    std::shared_ptr<Worker> worker;
};

Session::Session(const LoginOptions& options, QObject* parent)
    : QObject(parent)
    , m_thread(std::make_shared<Thread>())
{
    const auto home = Mailbox::ofThisThread();
    const QPointer<Session> self(this);
    Worker::Listener listener;
    listener.reached = [=] {
        home->post([self] {
            if (self)
                emit self->reached();
        });
    };
    listener.lost = [=](const Error& error) {
        home->post([self, error] {
            if (self)
                emit self->lost(error);
        });
    };

    QThread* thread = startThread();
    m_thread->inbox->moveToThread(thread);
    connect(thread, &QThread::finished, m_thread->inbox, &QObject::deleteLater);
    QMetaObject::invokeMethod(m_thread->inbox, [state = m_thread, options, listener, home] {
        const Asker asker(options.prompter, home, state->closing.get_token());
        state->worker.reset(new Worker(options, asker, listener), [](Worker* worker) {
            delete worker;
            // Work that the worker's destruction started gets a moment to finish before the thread quits.
            QTimer::singleShot(20ms, [] { QThread::currentThread()->quit(); });
        });
    });
}

Session::~Session()
{
    m_thread->closing.request_stop();
    QMetaObject::invokeMethod(m_thread->inbox, [state = m_thread] { std::exchange(state->worker, {})->close(); });
}

template <typename T>
Task<Result<T>> Session::onWorker(std::function<Task<Result<T>>(Worker&)> work)
{
    const Pending<Result<T>> result;
    QMetaObject::invokeMethod(m_thread->inbox,
                              [state = m_thread, work, result] { runAndReport(state->worker, work, result); });
    co_return co_await result;
}

Task<Result<>> Session::login()
{
    return onWorker<void>([](Worker& worker) { return worker.login(); });
}

Task<Result<QString>> Session::describeTransport()
{
    return onWorker<QString>([](Worker& worker) -> Task<Result<QString>> { co_return worker.transportInWords(); });
}

Task<Result<>> Session::endSharedLogin()
{
    return onWorker<void>([](Worker& worker) { return worker.endSharedLogin(); });
}

Task<Result<>> Session::join(std::shared_ptr<LocalSocket> socket, QByteArray script, std::shared_ptr<Traffic> traffic)
{
    return onWorker<void>([=](Worker& worker) { return worker.join(socket, script, traffic); });
}

Task<Result<Output>> Session::run(Command command)
{
    if (command.onOutput) {
        command.onOutput = [home = Mailbox::ofThisThread(), take = command.onOutput](const QByteArray& bytes) {
            home->post([take, bytes] { take(bytes); });
        };
    }
    return onWorker<Output>([command](Worker& worker) { return worker.run(command); });
}

Task<Result<>> Session::runTerminal(std::shared_ptr<Terminal> terminal)
{
    return onWorker<void>([terminal](Worker& worker) { return worker.runTerminal(terminal); });
}

Task<Result<Output>> Session::setupOutput()
{
    return onWorker<Output>([](Worker& worker) { return worker.setupOutput(); });
}

void Session::renewShells()
{
    QMetaObject::invokeMethod(m_thread->inbox, [state = m_thread] { state->worker->renewShells(); });
}

Task<Result<>> Session::withFiles(FileWork work)
{
    return onWorker<void>([work](Worker& worker) { return worker.withFiles(work); });
}

Task<Result<>> Session::testSftp()
{
    return withFiles([](std::shared_ptr<FileSystem>) -> Task<Result<>> { co_return success(); });
}

Task<Result<>> Session::testForwarding(QString host, quint16 port)
{
    return onWorker<void>([host, port](Worker& worker) { return worker.testForwarding(host, port); });
}

Task<Result<>> Session::forward(std::shared_ptr<LocalSocket> socket, Destination destination,
                                std::shared_ptr<Traffic> traffic, std::stop_token stop)
{
    return onWorker<void>([=](Worker& worker) { return worker.forward(socket, destination, traffic, stop); });
}

} // namespace outrigger::ssh
