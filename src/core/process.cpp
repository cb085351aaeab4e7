#include "core/process.h"

#include "core/tr.h"

#include <QProcess>
#include <QTimer>

namespace outrigger {

QString Output::complaint() const
{
    constexpr qsizetype longest = 4000;
    return QString::fromUtf8((err.trimmed().isEmpty() ? out : err).trimmed().right(longest));
}

Task<Result<Output>> runLocal(QString program, QStringList arguments, QByteArray input,
                              std::chrono::milliseconds deadline)
{
    const Pending<Result<Output>> result;
    auto* process = new QProcess;
    QObject::connect(process, &QProcess::errorOccurred, process, [=](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        result.resolve(Error(Error::Kind::NotFound, Tr::tr("Could not start %1 on this computer.").arg(program),
                             Tr::tr("Install it, or add its folder to PATH."), process->errorString()));
        process->deleteLater();
    });
    QObject::connect(process, &QProcess::finished, process, [=](int exitCode, QProcess::ExitStatus status) {
        if (status == QProcess::CrashExit)
            result.resolve(Error(Tr::tr("%1 crashed.").arg(program)));
        result.resolve(Output{exitCode, process->readAllStandardOutput(), process->readAllStandardError()});
        process->deleteLater();
    });
    QTimer::singleShot(deadline, process, [=] {
        result.resolve(Error(Error::Kind::TimedOut, Tr::tr("%1 did not finish in time.").arg(program)));
        process->kill();
    });
    process->start(program, arguments);
    if (process->state() != QProcess::NotRunning) {
        process->write(input);
        process->closeWriteChannel();
    }
    co_return co_await result;
}

} // namespace outrigger
