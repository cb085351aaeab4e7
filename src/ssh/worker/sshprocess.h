#pragma once

#include "ssh/worker/asker.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

namespace outrigger::ssh {

/// OpenSSH, or a ProxyCommand that may run it. What ssh wants to know is put to the user, and never answered with
/// nothing.
class SshProcess : public QProcess
{
    Q_OBJECT

public:
    /// `host` is what its questions are said to come from, unless they name an account.
    static Result<std::shared_ptr<SshProcess>> prepare(const QString& host, const Asker& asker);
    ~SshProcess() override;

    /// A path in a private folder that lasts as long as the process.
    QString privatePath(const QString& name) const { return m_folder.filePath(name); }
    const QString& complaint() const { return m_complaint; }
    /// Set if a question was declined, or there was nobody to ask.
    const std::optional<Error>& unanswered() const { return m_unanswered; }
    bool wasAnswered() const { return m_wasAnswered; }
    bool wasRefused() const;
    /// Takes back a notice such as "Touch your key".
    void withdrawNotices() { m_notices.request_stop(); }
    /// A login that was refused or declined is never `Disconnected`, which would be tried again.
    Error explainEndOfProxy(Error usual);

signals:
    void answered();

private:
    SshProcess(QString host, Asker asker);

    bool prepareQuestions();
    void answerQuestions();

    QString m_host;
    Asker m_asker;
    QTemporaryDir m_folder;
    QFile m_questions;
    QFile m_answers;
    QByteArray m_question;
    QString m_complaint;
    qsizetype m_complaintShown = 0;
    bool m_wasAnswered = false;
    std::optional<Error> m_unanswered;
    std::stop_source m_notices;
};

} // namespace outrigger::ssh
