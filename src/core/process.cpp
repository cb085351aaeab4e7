#include "core/process.h"

#include "core/logging.h"
#include "core/tr.h"

#include <QProcess>
#include <QTimer>

namespace outrigger {

QString Output::complaint() const
{
    constexpr qsizetype longest = 4000;
    return QString::fromUtf8((err.trimmed().isEmpty() ? out : err).trimmed().right(longest));
}

ScriptReply::ScriptReply(const QByteArray& output, qsizetype mostFields)
{
    qsizetype start = 0;
    for (qsizetype end = 0; fields.size() < mostFields && (end = output.indexOf('\0', start)) >= 0; start = end + 1)
        fields.append(output.sliced(start, end - start));
    rest = output.sliced(start);
}

QList<QByteArrayList> ScriptReply::records(qsizetype width, qsizetype first) const
{
    QList<QByteArrayList> whole;
    for (qsizetype at = first; at + width <= fields.size(); at += width)
        whole.append(fields.sliced(at, width));
    return whole;
}

Task<Result<Output>> runLocal(QString program, QStringList arguments, QByteArray input,
                              std::chrono::milliseconds deadline)
{
    auto process = std::make_unique<QProcess>();
    qCDebug(commandsLog).noquote() << "This computer runs" << program;
    process->start(program, arguments);
    // This returns as soon as the program has been found.
    if (!process->waitForStarted())
        co_return Error(Error::Kind::NotFound, Tr::tr("Could not start %1 on this computer.").arg(program),
                        Tr::tr("Install it, or add its folder to PATH."), process->errorString());
    process->write(input);
    process->closeWriteChannel();
    // QCoro's own wait is a coroutine in its library, which crashes when GCC built that and Clang built this.
    const Pending<bool> ended;
    const auto end = [ended] { ended.resolve(true); };
    QObject::connect(process.get(), &QProcess::finished, process.get(), end);
    QTimer::singleShot(deadline, Qt::PreciseTimer, process.get(), end);
    if (process->state() != QProcess::NotRunning)
        co_await ended;
    if (process->state() != QProcess::NotRunning) {
        // Destroying it now would block for as long as the program is stuck on a file system.
        QObject::connect(process.get(), &QProcess::finished, process.get(), &QObject::deleteLater);
        process.release()->kill();
        co_return Error(Error::Kind::TimedOut, Tr::tr("%1 did not finish in time.").arg(program));
    }
    qCDebug(commandsLog).noquote() << program << "ended with exit code" << process->exitCode();
    if (process->exitStatus() == QProcess::CrashExit)
        co_return Error(Tr::tr("%1 crashed.").arg(program));
    co_return Output{process->exitCode(), process->readAllStandardOutput(), process->readAllStandardError()};
}

} // namespace outrigger
