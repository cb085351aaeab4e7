#pragma once

#include "core/size.h"
#include "core/text.h"
#include "core/tr.h"
#include "support/await.h"
#include "support/lab.h"
#include "support/paths.h"
#include "support/peers.h"
#include "support/relay.h"

#include <QDir>
#include <QProcess>

#include <csignal>
#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace outrigger::test {

/// Unlike `eventually`, it never sleeps, since the relay runs on this thread.
inline bool waitUntil(const std::function<bool()>& condition, std::chrono::milliseconds longest)
{
    const QDeadlineTimer deadline(longest);
    QEventLoop loop;
    QTimer ticks;
    ticks.callOnTimeout([&] {
        if (condition() || deadline.hasExpired())
            loop.quit();
    });
    ticks.start(longest < 2s ? 1ms : 20ms);
    loop.exec();
    return condition();
}

inline void passTime(std::chrono::milliseconds duration)
{
    waitUntil([] { return false; }, duration);
}

/// A small file system that only this process and its children see. Make it before any thread starts.
class SmallDisk
{
public:
    SmallDisk()
    {
        const QByteArray user = QByteArray::number(geteuid());
        const QByteArray group = QByteArray::number(getegid());
        if (unshare(CLONE_NEWNS | (user == "0" ? 0 : CLONE_NEWUSER)) != 0)
            return;
        if (user != "0") {
            writeFile("/proc/self/setgroups", "deny");
            writeFile("/proc/self/uid_map", user + ' ' + user + " 1");
            writeFile("/proc/self/gid_map", group + ' ' + group + " 1");
        }
        m_isMounted = mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0
                      && mount("small", qPrintable(path()), "tmpfs", 0, "size=128m") == 0;
    }
    ~SmallDisk()
    {
        if (m_isMounted)
            umount2(qPrintable(path()), MNT_DETACH);
    }
    Q_DISABLE_COPY_MOVE(SmallDisk)

    /// Otherwise it is a plain folder, which must not be filled.
    bool isMounted() const { return m_isMounted; }
    QString path(const QString& name = {}) const { return m_folder.filePath(name); }

    void fill() const
    {
        QFile ballast(path("ballast"));
        struct statvfs room{};
        if (!m_isMounted || !ballast.open(QIODevice::Append))
            qFatal("The small disk cannot be filled");
        while (statvfs(qPrintable(path()), &room) == 0 && room.f_bavail > 0)
            std::ignore = fallocate(ballast.handle(), 0, ballast.size(), off_t(room.f_bavail * room.f_frsize));
    }
    void free() const { QFile::remove(path("ballast")); }

private:
    QTemporaryDir m_folder;
    bool m_isMounted = false;
};

/// The app in a process of its own, with a lab, a network and a disk that can each be broken.
class Rig
{
public:
    struct Answer
    {
        QByteArray word;
        QByteArray activity;
        int number = 0;
    };

    explicit Rig(const SmallDisk& disk)
        : m_disk(disk)
    {
        // Slurm must remember every job, or one that was sent twice could go unnoticed.
        lab.run("lab-amd", "echo MinJobAge=60000 >>$SLURM_CONF; ../as-administrator scontrol reconfigure");
        lab.run("lab-amd", R"sh(head -c 40M /dev/urandom >dataset; mkdir hanging
            for tool in squeue sbatch mkdir cat mv sha256sum tar; do
                printf '#!/bin/sh\ntrap "" TERM\nwhile [ -e ~/hung ]; do sleep 0.2; done\ntrap - TERM\nexec %s "$@"\n' \
                    "$(type -P $tool)" >hanging/$tool
            done; chmod -R +x hanging)sh");
        // The state folder is set to one that holds the user's own files, under the names that Outrigger uses too.
        lab.run("lab-amd", R"sh(mkdir -m 2775 project; cd project
            for folder in submissions/neurips notebooks/2024 checks probe/source-code chores; do
                mkdir -p $folder; echo $folder >$folder/notes.out
            done
            ln -s ../dataset data; ln checks/notes.out linked; chmod 600 linked; find . -exec touch -hd '1 year ago' {} +
            cd; touch saved.sh; chmod 640 saved.sh)sh");
        m_steadyJob = lab.sbatch("lab-amd", {"--job-name=steady", "--output=/dev/null"}, "sleep infinity");
        writeFile(config(), "Port " + QByteArray::number(network.serverPort())
                                + "\nHostKeyAlias [127.0.0.1]:" + sshPort() + '\n' + readFile(lab.sshConfig()));
        QDir().mkpath(disk.path("config/sites"));
        writeFile(disk.path("config/sites/own.json"), R"({"format": 1, "id": "own", "name": "Own", "date": "2026-01-01",
                                                          "storage": {"stateFolder": "$HOME/project"}})");
        const QStringList adding{"--data-dir", disk.path(),           "clusters", "--add", "lab-amd", "--site", "own",
                                 "--setup",    "PATH=~/hanging:$PATH"};
        if (await(runLocal(programPath("outrigger-cli"), adding)).valueOr({1}).exitCode != 0)
            qFatal("The cluster could not be saved");
        app.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        QObject::connect(&app, &QProcess::readyReadStandardOutput, [this] { listen(); });
    }
    ~Rig() { app.disconnect(); }
    Q_DISABLE_COPY_MOVE(Rig)

    QString home(const QString& name) const { return lab.path("amd/home/" + name); }

    /// Each of the user's files on the cluster with its mode, owner, links, date and contents. Outrigger's own are left
    /// out, and of the files that it is asked to write, all but the mode.
    QByteArrayList usersFiles() const
    {
        const Output listed = lab.run("lab-amd", R"sh(set -eo pipefail
            find . "$SCRATCH" \( -name '.outrigger*' -o -name outrigger-runs -o -name uploaded -o -name hung -o -name .cache \) -prune \
                -o \( -type d -o -name saved.sh \) -printf '%p %m %U:%G\n' \
                -o -printf '%p %m %U:%G %n %T@ %l\n' -type f -exec cksum {} + | sort)sh");
        return listed.exitCode == 0 ? listed.out.split('\n') : QByteArrayList();
    }

    bool startApp()
    {
        m_isReady = false;
        underWay.clear();
        app.start(programPath("fault-subject"), {config(), m_disk.path(), home("dataset"), m_steadyJob,
                                                 QString::number(m_echo.port()), m_project.path()});
        return waitUntil([this] { return m_isReady; }, 2min);
    }

    /// Does nothing while the same activity is still under way.
    void begin(const QByteArray& activity)
    {
        if (underWay.contains(activity) || app.state() != QProcess::Running)
            return;
        underWay.insert(activity);
        app.write(activity + ' ' + QByteArray::number(++lastNumber) + '\n');
        app.waitForBytesWritten();
    }

    /// The number of the last request for it that went well, or 0.
    int lastSuccess(const QByteArray& activity) const { return m_successes.value(activity); }

    void signalService(const QString& name, int number) const
    {
        if (const int id = readFile(lab.path("run/" + name + ".pid")).trimmed().toInt(); id > 0)
            kill(id, number);
    }

    QList<pid_t> sftpServers() const
    {
        QList<pid_t> ids;
        for (const QByteArray& line : lab.control("logins").split('\n')) {
            const pid_t id = line.split(' ').first().toInt();
            QFile command(u"/proc/%1/cmdline"_s.arg(id));
            if (id > 0 && command.open(QIODevice::ReadOnly) && command.readAll().contains("internal-sftp"))
                ids.append(id);
        }
        return ids;
    }

    Lab lab{{"--only", "amd"}};
    Relay network{sshPort().toUShort()};
    QProcess app;
    int lastNumber = 0;
    int timesOffline = 0;
    QSet<QByteArray> underWay;
    QList<Answer> answers;
    QMap<QByteArray, QByteArray> lastAnswers;
    QByteArrayList wrongs;

private:
    QByteArray sshPort() const { return lab.run("lab-amd", "echo ${SSH_CONNECTION##* }").out.trimmed(); }
    QString config() const { return lab.path("relayed_config"); }

    void listen()
    {
        while (app.canReadLine()) {
            const QByteArray line = app.readLine().trimmed();
            const QByteArrayList words = line.split(' ');
            if (line == "ready") {
                m_isReady = true;
            } else if (line == "offline") {
                ++timesOffline;
            } else if (words.first() == "wrong") {
                wrongs.append(line);
            } else {
                const Answer answer =
                    answers.emplaceBack(Answer{words.value(0), words.value(1), words.value(2).toInt()});
                underWay.remove(answer.activity);
                lastAnswers[answer.activity] = line;
                if (answer.word == "ok")
                    m_successes[answer.activity] = answer.number;
            }
        }
    }

    const SmallDisk& m_disk;
    QString m_steadyJob;
    QTemporaryDir m_project;
    PeerServer m_echo{echo};
    bool m_isReady = false;
    QHash<QByteArray, int> m_successes;
};

} // namespace outrigger::test
