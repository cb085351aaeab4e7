#pragma once

#include "ssh/config.h"
#include "ssh/worker/asker.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

namespace outrigger::ssh {

/// A running ProxyCommand. What an ssh inside it wants to know is put to the user, and never answered with nothing.
class ProxyProcess : public QProcess
{
    Q_OBJECT

public:
    static Result<std::shared_ptr<QIODevice>> launch(const HostConfig& config, const Asker& asker);
    ~ProxyProcess() override;

    /// Says why it has ended. A login that was refused or declined is never `Disconnected`, which would be tried again.
    Error explainEnd(Error usual);

signals:
    void answered();

private:
    ProxyProcess(QString host, Asker asker);

    bool prepareQuestions();
    void answerQuestions();

    QString m_host;
    Asker m_asker;
    QTemporaryDir m_folder;
    QFile m_questions;
    QFile m_answers;
    QByteArray m_question;
    QString m_complaint;
    std::optional<Error> m_unanswered;
};

} // namespace outrigger::ssh
