#pragma once

#include "core/process.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "support/await.h"
#include "support/paths.h"

#include <QDir>
#include <QTemporaryDir>

namespace outrigger::test {

/// A project on this computer, with a name that no other test's has.
class ProjectFolder
{
public:
    /// `setup` is bash that runs in the new folder.
    explicit ProjectFolder(const QByteArray& setup = {})
    {
        QDir().mkpath(path());
        shell(setup);
    }

    QString path(const QString& inner = {}) const
    {
        return QDir::cleanPath(QDir(m_parent.path()).canonicalPath() + u'/' + m_name + u'/' + inner);
    }
    QByteArray folder() const { return QFile::encodeName(path()); }
    const QString& name() const { return m_name; }

    /// `commit` stands for making a repository if there is none, and committing all that is in it.
    QByteArray shell(const QByteArray& script) const
    {
        const QByteArray start =
            "set -e; export GIT_{AUTHOR,COMMITTER}_NAME=Test GIT_{AUTHOR,COMMITTER}_EMAIL=test@localhost\n"
            "commit() { [ -e .git ] || git init -qb main; git add -A; git commit -qm change; }\n";
        const Output output =
            await(runLocal("bash", {"-s"}, start + "cd " + shellQuote(folder()) + '\n' + script, 2min)).valueOr({-1});
        if (output.exitCode != 0)
            QTest::qFail(qPrintable(QString::fromUtf8(script + ": " + output.err)), __FILE__, __LINE__);
        return output.out.trimmed();
    }

    void write(const QString& inner, const QByteArray& content) const
    {
        QDir().mkpath(QFileInfo(path(inner)).path());
        writeFile(path(inner), content);
    }

    void writeJob(const QByteArray& options, const QByteArray& body) const
    {
        write("job.sh", "#!/bin/bash\n#SBATCH --time=10 " + options + '\n' + body + '\n');
    }

private:
    QTemporaryDir m_parent;
    QString m_name = "project-" + QString::fromLatin1(randomWord(6));
};

} // namespace outrigger::test
