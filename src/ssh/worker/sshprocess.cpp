#include "ssh/worker/sshprocess.h"

#include "core/text.h"
#include "core/tr.h"
#include "ssh/worker/native.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSocketNotifier>

namespace outrigger::ssh {
namespace {

constexpr int longestEnding = 1000;

Prompt promptFor(const QString& host, const QByteArray& kind, const QString& question)
{
    static const QRegularExpression account(R"(([\w.-]+@[\w.:-]+)(?:'s password|\)))");
    const QString named = account.match(question).captured(1);
    const qsizetype lastLine = question.lastIndexOf(u'\n') + 1;
    const QString asking = named.isEmpty() ? host : named;
    if (question.contains(u"(yes/no"))
        return {Prompt::Kind::HostKey, asking, question.first(lastLine).trimmed()};
    if (kind == "none")
        return {Prompt::Kind::Notice, asking, question};
    if (kind == "confirm")
        return {Prompt::Kind::Interactive, asking, question};
    return {
        Prompt::Kind::Interactive, asking, question.first(lastLine).trimmed(), {{question.sliced(lastLine), false}}};
}

} // namespace

SshProcess::SshProcess(QString host, Asker asker)
    : m_host(std::move(host))
    , m_asker(std::move(asker))
    , m_folder(outrigger::native::runtimeFolder() + "/outrigger-XXXXXX")
    , m_questions(m_folder.filePath("questions"))
    , m_answers(m_folder.filePath("answers"))
{
    connect(this, &QProcess::readyReadStandardError, this, [this] {
        const QString whole = m_complaint + QString::fromLocal8Bit(readAllStandardError());
        m_complaint = whole.right(2000);
        m_complaintShown = std::max<qsizetype>(m_complaintShown - (whole.size() - m_complaint.size()), 0);
    });
    connect(this, &QProcess::readyReadStandardOutput, this, &SshProcess::withdrawNotices);
}

SshProcess::~SshProcess()
{
    withdrawNotices();
    disconnect();
    kill();
    waitForFinished(longestEnding);
}

Result<std::shared_ptr<SshProcess>> SshProcess::prepare(const QString& host, const Asker& asker)
{
    const std::shared_ptr<SshProcess> process(new SshProcess(host, asker));
    if (native::canDriveOpenSsh() && (outrigger::native::runtimeFolder().isEmpty() || !process->prepareQuestions()))
        return Error(Error::Kind::Refused, Tr::tr("OpenSSH's questions could not be passed on, so it was not started."),
                     Tr::tr("Set XDG_RUNTIME_DIR to a folder of yours in which programs may run."),
                     process->m_folder.errorString());
    return process;
}

bool SshProcess::prepareQuestions()
{
    QFile script(m_folder.filePath("askpass"));
    if (!m_folder.isValid() || !script.open(WriteOnly, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)
        || script.write(resource("remote/ssh/askpass.sh")) < 0 || !script.flush())
        return false;
    script.close();
    if (!QFileInfo(script).isExecutable() || !native::openPipe(m_questions) || !native::openPipe(m_answers))
        return false;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("SSH_ASKPASS", script.fileName());
    environment.insert("SSH_ASKPASS_REQUIRE", "force");
    // Before 8.4, OpenSSH asks a program only where it believes in a display.
    environment.insert("DISPLAY", environment.value("DISPLAY", "none:0"));
    setProcessEnvironment(environment);
    auto* notifier = new QSocketNotifier(m_questions.handle(), QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, &SshProcess::answerQuestions);
    return true;
}

void SshProcess::answerQuestions()
{
    m_question += native::readPipe(m_questions);
    while (m_question.count('\0') >= 2) {
        const QByteArrayList fields = m_question.split('\0');
        m_question.remove(0, fields[0].size() + fields[1].size() + 2);
        std::exchange(m_notices, {}).request_stop();
        Prompt prompt = promptFor(m_host, fields[0], QString::fromLocal8Bit(fields[1]).trimmed());
        // ssh prints the server's banner and instructions by itself.
        prompt.text = (m_complaint.mid(std::exchange(m_complaintShown, m_complaint.size())) + prompt.text).trimmed();
        if (prompt.kind == Prompt::Kind::Notice) {
            m_asker.tell(prompt, m_notices.get_token());
            continue;
        }
        const Result<Reply> reply = m_asker.ask(prompt);
        if (!reply)
            m_unanswered = reply.error();
        m_wasAnswered = m_wasAnswered || reply;
        m_answers.write((reply ? '=' + reply->texts.value(0, "yes").section(u'\n', 0, 0).toUtf8() : QByteArray())
                        + '\n');
        emit answered();
    }
}

bool SshProcess::wasRefused() const
{
    static const QRegularExpression refusal("Permission denied|[Aa]uthentication fail|Host key verification failed");
    return m_complaint.contains(refusal);
}

Error SshProcess::explainEndOfProxy(Error usual)
{
    waitForFinished(longestEnding);
    if (m_unanswered)
        return *m_unanswered;
    if (wasRefused())
        usual = Error(
            Error::Kind::Refused, Tr::tr("The ProxyCommand did not let you log in."),
            Tr::tr("Run its ProxyCommand with plain ssh to see why. Too many wrong tries can lock your account."));
    usual.detail = m_complaint;
    return usual;
}

} // namespace outrigger::ssh
