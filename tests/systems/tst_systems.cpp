// What macOS and Windows do differently. Most of it is plain C++, which is tested on every system.

#include "diagnosis/localscan.h"
#include "files/copyplan.h"
#include "files/filenames.h"
#include "files/localtools.h"
#include "projects/workingtree.h"
#include "support/await.h"
#include "support/paths.h"
#include "terminal/keys.h"

#include <QDir>
#include <QTemporaryDir>

using namespace outrigger;
using namespace outrigger::test;
using namespace Qt::StringLiterals;
using native::System;

class TestSystems : public QObject
{
    Q_OBJECT

    QString place(const QString& name) const { return QDir(m_folder->path()).canonicalPath() + u'/' + name; }
    QByteArray path(const QString& name) const { return place(name).toUtf8(); }

    /// The files that a download of these names into a folder that holds `present` would write.
    static QByteArray downloaded(const QByteArrayList& names, const QByteArrayList& present, System system,
                                 bool namesEach = false)
    {
        const auto holding = [](const QByteArrayList& held) -> files::Surveyor {
            return [held](const QByteArrayList& paths, const QByteArrayList& folders) {
                return surveyOf(held, paths, folders);
            };
        };
        files::CopyRequest request{{"/from/."}, "/to"};
        request.targetSystem = system;
        if (namesEach) {
            request.sources.clear();
            for (const QByteArray& name : names)
                request.sources.append("/from/" + name);
        }
        const Result<files::CopyPlan> plan = await(files::planCopy(holding(names), holding(present), request));
        QByteArrayList written;
        for (const files::CopyPlan::Item& file : plan->files)
            written.append(baseName(file.to));
        return written.size() + plan->leftOut.size() == names.size() ? written.join(' ') : "some are not accounted for";
    }

    static Task<Result<files::Survey>> surveyOf(QByteArrayList held, QByteArrayList paths, QByteArrayList folders)
    {
        files::Survey survey;
        for (const QByteArray& path : std::as_const(paths)) {
            const bool isFolder = path.count('/') == 1 || path.endsWith("/.");
            survey.paths.append({baseName(path), isFolder ? FileEntry::Kind::Folder : FileEntry::Kind::File});
            if (!isFolder && !held.contains(baseName(path)))
                survey.paths.last().problem = std::make_shared<Error>(Error::Kind::NotFound, QString());
        }
        QList<files::Survey::Entry> entries;
        for (const QByteArray& name : std::as_const(held))
            entries.append({name, FileEntry::Kind::File});
        for (qsizetype count = 0; count < folders.size(); ++count)
            survey.folders.append(entries);
        co_return survey;
    }

    QByteArray replaced(const QString& name, files::Replacement::Reach reach) const
    {
        writeFile(place("part"), "the new content");
        const QByteArray version = files::local::examine({path(name)}).files.value(path(name)).version;
        return files::local::replace({path("part"), path(name), version, 1'600'000'000, reach});
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void leavesOutNamesThatWindowsForbids()
    {
        const QByteArrayList names{"a:b",  "..\\up", "what?",   "NUL",     "con.txt", "com1 .log",
                                   "dot.", "space ", "caf\xe9", "console", "käse.txt"};
        QCOMPARE(downloaded(names, {}, System::Windows), "console käse.txt");
        QCOMPARE(downloaded(names, {}, System::MacOs), names.join(' ').replace("caf\xe9 ", ""));
        QCOMPARE(downloaded(names, {}, System::Linux), names.join(' '));
    }

    void refusesATargetThatWindowsForbids()
    {
        for (const char* target : {"C:/data/nul", "C:/data/model.pt:old", "C:/aux/results"}) {
            files::CopyRequest request{{"/from/a"}, target};
            request.targetSystem = System::Windows;
            const Result<files::CopyPlan> plan = await(files::planCopy({}, {}, request));
            QVERIFY2(!plan && plan.error().cause.contains(QString::fromUtf8(target)), target);
        }
        QVERIFY(!files::isForbiddenPath("C:/data/../results/.", System::Windows));
    }

    void overwritesNothingBecauseOfCase()
    {
        for (const bool namesEach : {false, true}) {
            for (const System system : {System::Windows, System::MacOs}) {
                QCOMPARE(downloaded({"Loss.csv", "loss.csv", "other"}, {}, system, namesEach), "Loss.csv other");
                QCOMPARE(downloaded({"Loss.csv", "loss.csv"}, {"loss.csv"}, system, namesEach), "loss.csv");
                QCOMPARE(downloaded({"ÄPFEL"}, {"äpfel"}, system, namesEach), "");
            }
            QCOMPARE(downloaded({"ä", "a\u0308"}, {}, System::MacOs, namesEach), "ä");
            QCOMPARE(downloaded({"Loss.csv", "loss.csv"}, {"LOSS.csv"}, System::Linux, namesEach), "Loss.csv loss.csv");
        }
    }

    void stopsAtADrivesRoot()
    {
        QCOMPARE(parentFolder("C:/work/code"), "C:/work");
        QCOMPARE(parentFolder("C:/work"), "C:/");
        QCOMPARE(parentFolder("C:/"), "C:/");
    }

    void expandsWildcardsWhereTheShellDoesNot()
    {
        for (const QString& name : QStringList{"b[1].SH", "a.sh", "c.txt"})
            writeFile(place(name), "x");
        const auto expanded = [this](const QString& name, System system) {
            return files::withWildcardsExpanded(path(name), system);
        };
        QCOMPARE(expanded("*.sh", System::Windows), QByteArrayList({path("a.sh"), path("b[1].SH")}));
        QCOMPARE(expanded("b[1].?H", System::Windows), QByteArrayList{path("b[1].SH")});
        QCOMPARE(expanded("*.none", System::Windows), QByteArrayList{path("*.none")});
        QCOMPARE(expanded("*.sh", System::Linux), QByteArrayList{path("*.sh")});
    }

    void replacesAFileWithoutScripts()
    {
        using enum files::Replacement::Reach;
        writeFile(place("模型.pt"), "old");
        const QFile::Permissions before = QFile::permissions(place("模型.pt"));
        QCOMPARE(replaced(u"模型.pt"_s, AllNames), "replaced ");
        QCOMPARE(readFile(place("模型.pt")), "the new content");
        QCOMPARE(QFile::permissions(place("模型.pt")), before);
        QCOMPARE(QFileInfo(place("模型.pt")).lastModified().toSecsSinceEpoch(), 1'600'000'000);
        QVERIFY(!QFile::exists(place("part")));

        for (const QByteArray& old : {"short"_ba, "longer than the new content"_ba}) {
            for (const auto reach : {AllNames, OneName}) {
                VERIFY_OK(files::local::remove({path("one"), path("other")}, false));
                writeFile(place("one"), old);
                std::filesystem::create_hard_link(native::pathOf(path("one")), native::pathOf(path("other")));
                QCOMPARE(replaced("one", reach), "replaced ");
                QCOMPARE(readFile(place("one")), "the new content");
                QCOMPARE(readFile(place("other")), reach == AllNames ? "the new content"_ba : old);
            }
        }

        writeFile(place("part"), "late");
        QCOMPARE(files::local::replace({path("part"), path("one"), "another version"}), "changed ");
        QCOMPARE(readFile(place("one")), "the new content");
    }

    void hashesResolvesAndRemovesWithoutScripts()
    {
        QDir().mkpath(place("a/b"));
        writeFile(place("a/b/c"), "abcdef");
        QCOMPARE(files::local::digest(path("a/b/c"), 3, {}).valueOr({}),
                 "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        QVERIFY(files::local::digest(path("a/b/c"), {}, {})->startsWith("bef57ec7"));
        QCOMPARE(files::local::realPath(path("a/b/../new/file")), path("a/new/file"));
        QCOMPARE(native::statusOf(path("a/missing"), FileSystem::Links::Keep).error().kind, Error::Kind::NotFound);
        VERIFY_OK(native::createFile(path("a/taken"), "mine", 0444, 0));
        QVERIFY(!native::renameIfFree(path("a/b/c"), path("a/taken")));
        QVERIFY(!native::createFile(path("a/taken"), {}, 0644, 0));
        QCOMPARE(readFile(place("a/taken")), "mine");
        QVERIFY(!files::local::remove({path("a")}, false));
        VERIFY_OK(files::local::remove({path("a"), path("missing")}, true));
        QVERIFY(!QFile::exists(place("a")));
    }

    void scansALogWithoutScripts()
    {
        const QByteArray routine = QByteArray("reading the next shard\r\n").repeated(400'000);
        const QByteArray log =
            routine + "torch.OutOfMemoryError: CUDA OUT OF MEMORY. Tried to allocate 2.00 GiB\n" + routine + "the end";
        writeFile(place("job.out"), log);
        const Result<diagnosis::Scan> scan = diagnosis::scanWithoutTools(path("job.out"), {"cuda out of memory"});
        VERIFY_OK(scan);
        QCOMPARE(scan->excerpts.size(), 2);
        QVERIFY(scan->excerpts.first().bytes.contains("torch.OutOfMemoryError")
                && scan->excerpts.last().bytes.endsWith("the end"));
        for (const diagnosis::Excerpt& excerpt : scan->excerpts) {
            QVERIFY(excerpt.bytes == log.mid(excerpt.offset, excerpt.bytes.size()));
            QCOMPARE(excerpt.line, log.left(excerpt.offset).count('\n') + 1);
        }
        QCOMPARE(diagnosis::scanWithoutTools(path("missing"), {}).error().kind, Error::Kind::NotFound);
    }

    void sendsAScriptSavedOnWindowsReadyToRun()
    {
        QDir().mkpath(place("project/tools"));
        writeFile(place("project/tools/prepare"), "#!/bin/bash\r\ntrue\r\n");
        writeFile(place("project/data.csv"), "a\r\n");
        // This does nothing on Windows.
        QFile::setPermissions(place("project/tools/prepare"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const auto store = std::make_shared<store::Store>(place("data"));
        const auto tree = await(projects::readWorkingTree(store, {path("project")}));
        VERIFY_OK(tree);
        // The files' hashes are stored after the answer.
        VERIFY_OK(await(store->read([](store::Database&) { return true; })));
        QCOMPARE(tree->files.keys(), (QByteArrayList{"data.csv", "tools/prepare"}));
        QVERIFY(tree->files["tools/prepare"].isExecutable && !tree->files["data.csv"].isExecutable);
        QCOMPARE(tree->files["tools/prepare"].size, 17);
        QCOMPARE(tree->files["data.csv"].size, 3);
    }

    void leavesCtrlToTheTerminalOnAMac()
    {
        QCOMPARE(terminal::modifiersForProgram(Qt::MetaModifier, System::MacOs), Qt::ControlModifier);
        QCOMPARE(terminal::modifiersForProgram(Qt::ControlModifier, System::MacOs), Qt::NoModifier);
        QVERIFY(terminal::belongsToWindow(Qt::CTRL | Qt::Key_Q, System::MacOs));
        QVERIFY(!terminal::belongsToWindow(Qt::META | Qt::Key_Q, System::MacOs));
        QVERIFY(!terminal::belongsToWindow(Qt::CTRL | Qt::Key_Q, System::Windows));
    }
};

QTEST_GUILESS_MAIN(TestSystems)
#include "tst_systems.moc"
