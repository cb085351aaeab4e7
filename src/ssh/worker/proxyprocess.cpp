#include "ssh/worker/proxyprocess.h"

#include "core/text.h"
#include "core/tr.h"
#include "ssh/worker/native.h"

#include <QDir>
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
    const QString proxy = named.isEmpty() ? Tr::tr("the proxy for %1").arg(host) : named;
    if (question.contains(u"(yes/no"))
        return {Prompt::Kind::HostKey, proxy, question.first(lastLine).trimmed()};
    if (kind == "confirm")
        return {Prompt::Kind::Interactive, proxy, question};
    return {Prompt::Kind::Interactive, proxy, question.first(lastLine).trimmed(), {{question.sliced(lastLine), false}}};
}

} // namespace

ProxyProcess::ProxyProcess(QString host, Asker asker)
    : m_host(std::move(host))
    , m_asker(std::move(asker))
    // Many systems run no programs from their temporary folder.
    , m_folder(qEnvironmentVariable("XDG_RUNTIME_DIR", QDir::tempPath()) + "/outrigger-XXXXXX")
    , m_questions(m_folder.filePath("questions"))
    , m_answers(m_folder.filePath("answers"))
{
    connect(this, &QProcess::readyReadStandardError, this,
            [this] { m_complaint = (m_complaint + QString::fromLocal8Bit(readAllStandardError())).right(2000); });
}

ProxyProcess::~ProxyProcess()
{
    disconnect();
    kill();
    waitForFinished(longestEnding);
}

Result<std::shared_ptr<QIODevice>> ProxyProcess::launch(const HostConfig& config, const Asker& asker)
{
    const std::shared_ptr<ProxyProcess> process(new ProxyProcess(config.hostName, asker));
    if (!process->prepareQuestions())
        return Error(Error::Kind::Refused,
                     Tr::tr("The ProxyCommand for %1 could not be prepared.").arg(config.hostName),
                     Tr::tr("Set XDG_RUNTIME_DIR to a folder of yours in which programs may run."),
                     process->m_folder.errorString());
    const QStringList words = native::shellCommand(config.proxyCommand);
    process->start(words.first(), words.mid(1));
    return std::shared_ptr<QIODevice>(process);
}

bool ProxyProcess::prepareQuestions()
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
    connect(notifier, &QSocketNotifier::activated, this, &ProxyProcess::answerQuestions);
    return true;
}

void ProxyProcess::answerQuestions()
{
    m_question += native::readPipe(m_questions);
    const QByteArrayList fields = m_question.split('\0');
    if (fields.size() < 3)
        return;
    m_question.clear();
    const Result<Reply> reply = m_asker.ask(promptFor(m_host, fields[0], QString::fromLocal8Bit(fields[1]).trimmed()));
    if (!reply)
        m_unanswered = reply.error();
    m_answers.write((reply ? '=' + reply->texts.value(0, "yes").section(u'\n', 0, 0).toUtf8() : QByteArray()) + '\n');
    emit answered();
}

Error ProxyProcess::explainEnd(Error usual)
{
    static const QRegularExpression refusal("Permission denied|[Aa]uthentication fail|Host key verification failed");
    waitForFinished(longestEnding);
    if (m_unanswered)
        return *m_unanswered;
    if (m_complaint.contains(refusal))
        usual = Error(
            Error::Kind::Refused, Tr::tr("The proxy for %1 did not let you log in.").arg(m_host),
            Tr::tr("Run its ProxyCommand with plain ssh to see why. Too many wrong tries can lock your account."));
    usual.detail = m_complaint;
    return usual;
}

} // namespace outrigger::ssh
