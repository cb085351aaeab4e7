#pragma once

#include "ssh/config.h"
#include "ssh/session.h"
#include "support/await.h"
#include "support/lab.h"
#include "support/paths.h"
#include "support/prompter.h"

namespace outrigger::test {

/// What the tests of logging in share.
class Logins : public QObject
{
protected:
    /// `settings` are ssh config lines, which win over the lab's own.
    ssh::LoginOptions options(const QString& host, const QStringList& answers = {}, const QByteArray& settings = {})
    {
        const QString config = m_folder.filePath("config");
        writeFile(config, settings + "\nHost *\n" + readFile(m_lab.sshConfig()));
        m_prompter = std::make_shared<ScriptedPrompter>(answers);
        return {host, config, m_prompter};
    }

    /// Logs in and runs a command, so that only a usable login counts.
    static Result<> logIn(const ssh::LoginOptions& options)
    {
        ssh::Session session(options);
        if (Result<> loggedIn = await(session.login()); !loggedIn)
            return loggedIn;
        const Result<Output> output = await(session.run(ssh::Command::program({"whoami"})));
        if (!output)
            return output.error();
        return output->out == "researcher\n" ? success() : Error(output->complaint());
    }

    QByteArray portOf(const QString& host) const
    {
        return QByteArray::number(await(ssh::resolveHost(host, m_lab.sshConfig()))->port);
    }

    QString knownHosts() const { return m_folder.filePath("known hosts"); }
    QByteArray withKnownHosts(const QByteArray& content) const
    {
        writeFile(knownHosts(), content);
        return "UserKnownHostsFile \"" + knownHosts().toUtf8() + "\"\n";
    }
    QByteArray entryFor(const QString& keyFile) const
    {
        return "[127.0.0.1]:" + portOf("lab-amd") + ' ' + readFile(m_lab.path("secrets/" + keyFile));
    }

    qsizetype timesLogged(const QByteArray& text) const
    {
        return readFile(m_lab.path("logs/sshd-amd.log")).count(text);
    }

    Lab m_lab{{"--only", "amd"}};
    QTemporaryDir m_folder;
    std::shared_ptr<ScriptedPrompter> m_prompter;
};

} // namespace outrigger::test
