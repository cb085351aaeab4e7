#include "core/tr.h"
#include "files/browsing.h"
#include "files/comparison.h"
#include "files/transfer.h"
#include "support/clusters.h"
#include "support/paths.h"

#include <QJsonDocument>
#include <QProcess>

#include <csignal>
#include <sys/stat.h>
#include <unistd.h>

using namespace outrigger;
using namespace outrigger::files;
using namespace outrigger::test;

/// A copy is whole and right, or it is an error. Most cases run both ways, from the folder "from" to the folder "to".
class TestSafeCopies : public QObject
{
    Q_OBJECT

    /// The command line, stopped in the middle of a large file.
    class Held
    {
    public:
        Held(const QStringList& arguments, const QString& folder, qint64 bytes = 20 * MiB)
        {
            const QStringList before = partsIn(folder, 0);
            m_process.start(programPath("outrigger-cli"), arguments);
            for (const QDeadlineTimer deadline(patience); !deadline.hasExpired(); QThread::usleep(500)) {
                if (std::ranges::any_of(partsIn(folder, bytes), [&](auto& name) { return !before.contains(name); })) {
                    ::kill(pid_t(m_process.processId()), SIGSTOP);
                    return;
                }
            }
            qFatal("No part appeared in %s", qPrintable(folder));
        }

        Output finish()
        {
            ::kill(pid_t(m_process.processId()), SIGCONT);
            m_process.waitForFinished(patience);
            return {m_process.exitCode(), m_process.readAllStandardOutput(), m_process.readAllStandardError()};
        }

        void kill()
        {
            m_process.kill();
            m_process.waitForFinished(patience);
        }

    private:
        QProcess m_process;
    };

    static QStringList partsIn(const QString& folder, qint64 leastBytes)
    {
        QStringList names = QDir(folder).entryList({".outrigger-*.part"}, QDir::Files | QDir::Hidden);
        names.removeIf([&](const QString& name) { return QFile(folder + u'/' + name).size() < leastBytes; });
        return names;
    }

    static bool isUpload()
    {
        QFETCH_GLOBAL(bool, isUpload);
        return isUpload;
    }

    QString side(bool isRemote) const { return isRemote ? m_lab.path("amd/home/work") : m_local->path(); }
    QString from(const QString& name = {}) const { return side(!isUpload()) + "/from/" + name; }
    QString to(const QString& name = {}) const { return side(isUpload()) + "/to/" + name; }

    QByteArray shell(bool isRemote, const QString& folder, const QByteArray& script) const
    {
        const QByteArray whole = "set -e; mkdir -p " + folder.toUtf8() + "; cd " + folder.toUtf8() + '\n' + script;
        const Output output = isRemote ? m_lab.run("lab-amd", whole) : *await(runLocal("bash", {"-s"}, whole));
        if (output.exitCode != 0)
            QTest::qFail(qPrintable(QString::fromUtf8(script + ": " + output.err)), __FILE__, __LINE__);
        return output.out.trimmed();
    }
    QByteArray atSource(const QByteArray& script) const { return shell(!isUpload(), from(), script); }
    QByteArray atTarget(const QByteArray& script) const { return shell(isUpload(), to(), script); }

    QStringList command(const QStringList& arguments) const
    {
        return QStringList{"--ssh-config", m_lab.sshConfig(),          "--data-dir", m_local->filePath("data"),
                           "--json",       isUpload() ? "put" : "get", "lab-amd"}
               + arguments;
    }
    Output copy(const QStringList& arguments) const
    {
        return *await(runLocal(programPath("outrigger-cli"), command(arguments), {}, 90s));
    }
    static QJsonValue field(const Output& output, const QString& name)
    {
        return QJsonDocument::fromJson(output.out)[name];
    }

    std::unique_ptr<Transfer> transfer(const QString& source)
    {
        return std::make_unique<Transfer>(m_clusters.logIn("lab-amd"),
                                          isUpload() ? Direction::Upload : Direction::Download,
                                          QByteArrayList{source.toUtf8()}, to().toUtf8());
    }
    static Transfer::State endOf(const Transfer& transfer)
    {
        eventually([&] { return !transfer.isRunning(); });
        return transfer.state();
    }

    const QByteArray m_big = "truncate -s 150M big; printf OLD | dd of=big conv=notrunc status=none\n";
    /// Keeps the size, and puts the date back.
    const QByteArray m_rewrite = "date=$(stat -c %y big); printf NEW | dd of=big conv=notrunc status=none;"
                                 "touch -d \"$date\" big";

    Lab m_lab{{"--only", "amd"}};
    Clusters m_clusters{m_lab};
    std::unique_ptr<QTemporaryDir> m_local;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isUpload");
        QTest::newRow("get") << false;
        QTest::newRow("put") << true;
    }

    void init()
    {
        ::umask(022);
        m_local = std::make_unique<QTemporaryDir>();
        m_lab.run("lab-amd",
                  "rm -rf work $SCRATCH/*; sed -i '/^umask/d; /^ulimit/d' .profile; mkdir -p work/{from,to}");
        QVERIFY(QDir(m_local->path()).mkdir("to"));
    }

    void aSourceRewrittenMeanwhileIsAnError_data()
    {
        QTest::addColumn<QByteArray>("change");
        QTest::newRow("a little larger") << "printf NEW >big; truncate -s 151M big"_ba;
        QTest::newRow("same size and date") << m_rewrite;
    }

    void aSourceRewrittenMeanwhileIsAnError()
    {
        QFETCH(QByteArray, change);
        atSource(m_big);
        atTarget("echo good >big");
        Held copying(command({from("big"), to(), "--replace"}), to());
        atSource(change);
        const Output output = copying.finish();
        QCOMPARE(output.exitCode, 3);
        QVERIFY2(output.err.contains("rewritten"), output.err);
        QCOMPARE(atTarget("ls -A; head -c 9 big"), "big\ngood");
    }

    void aLogThatGrowsArrivesAsItWasAndIsNoFullSuccess()
    {
        atSource(m_big);
        const QByteArray asItWas = atSource("cksum <big");
        atTarget("printf OLD >big");
        Held copying(command({from("big"), to(), "--replace"}), to());
        atSource("echo more >>big");
        const Output output = copying.finish();
        QCOMPARE(output.exitCode, 1);
        QVERIFY2(output.err.contains("still growing"), output.err);
        QCOMPARE(atTarget("cksum <big"), asItWas);
    }

    void aFileThatIsStillBeingWrittenReplacesNoOtherContent()
    {
        atSource(m_big);
        atTarget("echo good >big");
        Held copying(command({from("big"), to(), "--replace"}), to());
        atSource("echo more >>big");
        QCOMPARE(copying.finish().exitCode, 3);
        QCOMPARE(atTarget("ls -A; head -c 9 big"), "big\ngood");
    }

    void aSourceRewrittenBetweenTriesStartsAfreshAndLeavesNoPart()
    {
        atSource(m_big);
        Held(command({from("big"), to()}), to(), 40 * MiB).kill();
        atSource(m_rewrite);
        QCOMPARE(copy({from("big"), to()}).exitCode, 0);
        QCOMPARE(atTarget("ls -A; head -c 3 big"), "big\nNEW");
    }

    void anInterruptedFolderGoesOnUnderItsNewName()
    {
        atSource("mkdir dataset; cd dataset; echo hi >small;" + m_big);
        Held(command({from("dataset"), to("v2")}), to("v2"), 40 * MiB).kill();
        atTarget("printf KEPT | dd of=$(find v2 -name '*.part' -size +1M) conv=notrunc status=none");
        QCOMPARE(copy({from("dataset"), to("v2")}).exitCode, 0);
        QCOMPARE(atTarget("find . -mindepth 1 | sort; head -c 4 v2/big"), "./v2\n./v2/big\n./v2/small\nKEPT");

        // Now that it is finished, v2 is a folder like any other.
        atSource("rm dataset/big");
        QCOMPARE(copy({from("dataset"), to("v2")}).exitCode, 0);
        QCOMPARE(atTarget("ls -A v2/dataset"), "small");
    }

    void twoCopiesOfOneFileKeepApart()
    {
        atSource(m_big);
        Held first(command({from("big"), to()}), to(), MiB);
        Held killed(command({from("big"), to()}), to(), MiB);
        Held last(command({from("big"), to()}), to(), MiB);
        QCOMPARE(partsIn(to(), 0).size(), 3);
        killed.kill();
        QCOMPARE(first.finish().exitCode, 0);
        QCOMPARE(atTarget("cksum <big"), atSource("cksum <big"));
        QCOMPARE(partsIn(to(), 0).size(), 1);
        QCOMPARE(field(last.finish(), "untouched"), 1);
        QCOMPARE(atTarget("ls -A"), "big");
    }

    void removesAPartAfterAWeekWhereverItIs()
    {
        atSource(m_big);
        const auto paused = transfer(from("big"));
        paused->run();
        QVERIFY(QTest::qWaitFor([&] { return paused->bytesDone() > 0; }, patience));
        paused->pause();
        QCOMPARE(endOf(*paused), Transfer::State::Paused);
        const auto tidyAfter = [&](int days) {
            const auto age = [days](store::Database& database) {
                database.run("UPDATE copy_parts SET used = used - ?", {days * 24 * 3600});
            };
            VERIFY_OK(await(paused->cluster()->store().write(age)));
            QCoro::waitFor(removeAbandonedParts(paused->cluster()));
        };
        tidyAfter(6);
        QCOMPARE(partsIn(to(), 0).size(), 1);
        tidyAfter(2);
        QCOMPARE(atTarget("ls -A"), "");
    }

    void removesOldPartsOfEarlierVersionsAndNothingElse()
    {
        atSource("echo x >file");
        atTarget("touch -d '8 days ago' .outrigger-{00000000000000000000,notes}.part;"
                 "touch .outrigger-11111111111111111111.part");
        QCOMPARE(copy({from("file"), to()}).exitCode, 0);
        QCOMPARE(atTarget("LC_ALL=C ls -A"), ".outrigger-11111111111111111111.part\n.outrigger-notes.part\nfile");
    }

    void refusesTwoSourcesWithOneName()
    {
        atSource("mkdir -p {a,b}/run; echo A | tee a/model a/run/one; echo BB | tee b/model b/run/two");
        atTarget("echo old >model");
        const Output output = copy({from("a/model"), from("b/model"), to(), "--replace"});
        QCOMPARE(output.exitCode, 3);
        QVERIFY2(output.err.contains("a/model and ") && output.err.contains("b/model would both"), output.err);
        QCOMPARE(atTarget("ls -A; cat model"), "model\nold");
        QCOMPARE(field(copy({from("a/run"), from("b/run"), from("a/run"), to()}), "files"), 2);
        QCOMPARE(atTarget("cat run/*"), "A\nBB");
    }

    void replacingKeepsModeAndAcl_data()
    {
        QTest::addColumn<QStringList>("sources");
        QTest::addColumn<QByteArray>("otherNames");
        QTest::newRow("named files keep their hard links")
            << QStringList{"longer", "private", "shared", "shorter"} << "newer\nnewer"_ba;
        QTest::newRow("a folder's files leave theirs alone") << QStringList{"."} << "much longer\nold"_ba;
    }

    void replacingKeepsModeAndAcl()
    {
        QFETCH(QStringList, sources);
        QFETCH(QByteArray, otherNames);
        atSource("mkdir d; cd d; for name in private shared longer shorter; do echo newer >$name; done");
        atTarget("mkdir d; cd d; echo old | tee private shared shorter; echo much longer >longer; chmod 600 *;"
                 "setfacl -m u:12345:r shared; ln longer ../longer; ln shorter ../shorter; setfacl -d -m g:54321:rw .");
        for (QString& source : sources)
            source = from("d/" + source);
        const QByteArray before = atTarget("getfacl -n d/*");
        QCOMPARE(field(copy(sources + QStringList{to("d"), "--replace"}), "files"), 4);
        QCOMPARE(atTarget("getfacl -n d/*"), before);
        QCOMPARE(atTarget("cat d/* | uniq -c; ls -A d | wc -l"), "4 newer\n4");
        QCOMPARE(atTarget("cat longer shorter"), otherNames);
        QCOMPARE(field(copy({from("d"), to()}), "untouched"), 4);
    }

    void aHardLinkedFileSurvivesALackOfRoom()
    {
        if (!isUpload())
            return;
        atSource("truncate -s 2M file");
        // The limit binds the shell, and not the SFTP server that writes the part.
        atTarget("echo old >file; ln file other; echo 'ulimit -f 1000' >>~/.profile");
        const Output output = copy({from("file"), to(), "--replace"});
        QCOMPARE(output.exitCode, 3);
        QVERIFY2(output.err.contains("is as it was"), output.err);
        QCOMPARE(atTarget("ls -A; cat file"), "file\nother\nold");
    }

    void replacingKeepsTheGroup()
    {
        if (::geteuid() != 0)
            QSKIP("Only root can give a file a group that its owner is not in");
        atSource("echo newer >file");
        atTarget("echo old >file; chmod 640 file");
        QCOMPARE(::chown(QFile::encodeName(to("file")).constData(), uid_t(-1), 54321), 0);
        QCOMPARE(copy({from("file"), to(), "--replace"}).exitCode, 0);
        QCOMPARE(atTarget("stat -c '%a %g' file; cat file"), "640 54321\nnewer");
    }

    void leavesAWriteProtectedFile()
    {
        atSource("echo other >file");
        atTarget("echo precious >file; chmod 444 file");
        const Output output = copy({from("file"), to(), "--replace"});
        QCOMPARE(output.exitCode, 3);
        QVERIFY2(output.err.contains("write-protected"), output.err);
        QCOMPARE(atTarget("ls -A; cat file"), "file\nprecious");
    }

    void newFilesAndFoldersHonourTheUmask()
    {
        atSource("mkdir d; echo x | tee d/file d/program; chmod 755 d d/program");
        if (isUpload())
            atTarget("echo 'umask 027' >>~/.profile");
        else
            ::umask(027);
        QCOMPARE(copy({from("d"), to()}).exitCode, 0);
        QCOMPARE(atTarget("stat -c %a d d/*"), "750\n640\n750");
        if (!isUpload())
            return;
        m_clusters.restart();
        VERIFY_OK(await(makeFolder(m_clusters.logIn("lab-amd"), to().toUtf8(), "made")));
        QCOMPARE(atTarget("stat -c %a made"), "750");
    }

    void followsLinksAtTheTarget()
    {
        atSource("mkdir data; echo version2 | tee config broken data/new data/inner");
        atTarget("mkdir shared real; echo v1 | tee shared/config shared/inner; ln -s shared/config config;"
                 "ln -s real data; ln -s ../shared/inner real/inner; ln -s nowhere broken");
        QCOMPARE(copy({from("config"), from("data"), to(), "--replace"}).exitCode, 0);
        QCOMPARE(copy({from("broken"), to(), "--replace"}).exitCode, 3);
        QCOMPARE(atTarget("cat shared/* real/* | uniq -c; find . -type l | sort"),
                 "1 version2\n      1 v1\n      2 version2\n./broken\n./config\n./data");
        atSource("echo version33 >config");
        QCOMPARE(copy({from("config"), to("config"), "--replace"}).exitCode, 0);
        QCOMPARE(atTarget("readlink config; cat shared/config"), "shared/config\nversion33");
    }

    void aLinkInsideAFolderChangesNoOtherFile_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("target");
        QTest::addColumn<QByteArray>("expected");
        const QByteArray latest = "echo one >e1; ln -s e1 latest";
        QTest::newRow("latest moves on") << "echo one >e1; echo two >e2; ln -s e2 latest"_ba << latest
                                         << "e1:one e2:two latest:two latest>e2"_ba;
        QTest::newRow("pruned") << "echo two >e2; ln -s $PWD/e2 latest"_ba << latest
                                << "e1:one e2:two latest:two latest>e2"_ba;
        QTest::newRow("same link") << "echo two >e1; ln -s e1 latest"_ba << latest << "e1:two latest:two latest>e1"_ba;
        QTest::newRow("file over link") << "echo two >latest"_ba << latest << "e1:one latest:two"_ba;
        QTest::newRow("link would change") << "echo two >e1; echo one >latest"_ba << latest << "e1:two latest:one"_ba;
        QTest::newRow("link from outside")
            << "echo two >../far; ln -s ../far latest"_ba << latest << "e1:one latest:two"_ba;
        const QByteArray linked = "echo one >h1; ln h1 h2; ln h1 h3";
        QTest::newRow("one hard link") << "echo one | tee h1 h3; echo two >h2"_ba << linked
                                       << "h1:one h2:two h3:one"_ba;
        QTest::newRow("two hard links") << "echo two >h1; echo three >h2"_ba << linked << "h1:two h2:three h3:one"_ba;
    }

    void aLinkInsideAFolderChangesNoOtherFile()
    {
        QFETCH(QByteArray, source);
        QFETCH(QByteArray, target);
        QFETCH(QByteArray, expected);
        atSource("mkdir ck; cd ck;" + source);
        atTarget("mkdir ck; cd ck;" + target);
        QCOMPARE(copy({from("ck"), to()}).exitCode, 3);
        const Output output = copy({from("ck"), to(), "--replace"});
        QVERIFY2(output.exitCode == 0, output.err);
        QCOMPARE(atTarget("cd ck; grep '' $(ls -A); find . -type l -printf '%f>%l\\n'").simplified(), expected);
        QCOMPARE(field(copy({from("ck"), to()}), "files"), 0);
    }

    void aLinkAmongNamedFilesChangesNoOtherFile()
    {
        atSource("echo two >e2; ln -s e2 latest");
        atTarget("echo one >e1; ln -s e1 latest");
        QCOMPARE(copy({from("e2"), from("latest"), to(), "--replace"}).exitCode, 0);
        QCOMPARE(atTarget("cat e1 e2; readlink latest"), "one\ntwo\ne2");
    }

    void aLinkToAFolderReplacesNothingBehindIt()
    {
        atSource("mkdir -p d/{latest,far}; echo two | tee d/{latest,far}/model d/latest/extra");
        atTarget("mkdir -p d/step1 far; echo one | tee d/step1/model far/model; ln -s step1 d/latest; ln -s ../far d");
        QCOMPARE(copy({from("d"), to(), "--replace"}).exitCode, 3);
        QCOMPARE(atTarget("cat d/step1/* far/*"), "one\none");
    }

    void namedFilesThatAreOneFileAreLeftAlone()
    {
        atSource("echo one | tee e1 h1; echo two | tee latest h2");
        atTarget("echo one | tee e1 h1; ln -s e1 latest; ln h1 h2");
        const Output output = copy({from("latest"), from("e1"), from("h2"), from("h1"), to(), "--replace"});
        QCOMPARE(output.exitCode, 1);
        QCOMPARE(output.err.count("is the same file as"), 2);
        QCOMPARE(atTarget("cat ./* | uniq -c"), "4 one");
    }

    void newFilesAreNoWiderThanTheDefaultAcl()
    {
        atSource("mkdir d; echo x | tee file program d/file; chmod 755 program");
        atTarget("mkdir team own; chmod 2775 team; setfacl -d -m u::rwx,g::rwx,g:1234:rwx,o::- team;"
                 "setfacl -d -m g::-,o::- own");
        for (const QString& folder : QStringList{"team", "own"})
            QCOMPARE(copy({from("file"), from("program"), from("d"), to(folder)}).exitCode, 0);
        QCOMPARE(atTarget("stat -c %a {team,own}/{file,program,d,d/file}; find . -name '.outrigger*'").simplified(),
                 "640 750 2750 640 600 700 700 600");
        QVERIFY(atTarget("getfacl -n team/file").contains("group:1234:rwx\t#effective:r--"));
    }

    void anInterruptedFolderGoesOnWithASlashAfterItsName()
    {
        atSource("mkdir ds; cd ds;" + m_big);
        Held(command({from("ds"), to("q2")}), to("q2")).kill();
        QCOMPARE(copy({from("ds/"), to("q2/")}).exitCode, 0);
        QCOMPARE(atTarget("ls -A q2"), "big");
    }

    void manySmallFilesArriveAsSingleOnesDo()
    {
        // The same few files are copied by themselves, and among enough others to go in archives.
        const QByteArray few = "mkdir -p 'a b/empty' private; for n in -rf $'two\\nlines' $'\\xff' 'a b/\\x' "
                               "private/key; do echo \"$n\" >\"./$n\"; done\n"
                               "chmod 700 private; chmod 777 ./-rf; chmod 400 private/key; ln private/key hard; ln -s "
                               "hard link; find -type f -exec touch -d 2021-02-03 {} +\n";
        atSource("mkdir few many; cd few; " + few + "cd ../many; " + few
                 + "for d in {1..30}; do mkdir d$d; for f in {1..12}; do head -c 60000 /dev/urandom >d$d/$f; done; "
                   "done; sleep 0.1");
        atTarget("chmod g+s .; setfacl -d -m o::- -m u:12345:rx .");
        QCOMPARE(copy({from("few"), to()}).exitCode, 0);
        const Output output = copy({"--verbose", from("many"), to("many")});
        QVERIFY2(output.exitCode == 0 && output.err.count("pack.sh") > 1, output.err);
        QCOMPARE(field(output, "files"), 367);
        // No archive falls back on single files, whichever folder it starts with.
        QVERIFY2(output.err.count("examine.sh") <= 2, output.err);
        const QByteArray describe = "; find -path './d[0-9]*' -prune -o -type d -printf '%p %m %g\\n' -o -printf '%p "
                                    "%y %m %g %n %T@\\n' | sort; getfacl -c ./-rf private";
        QCOMPARE(atTarget("cd many" + describe), atTarget("cd few" + describe));
        QCOMPARE(atTarget("stat -c %a many/d[0-9]* | uniq | wc -l"), "1");
        const QByteArray sums = "cd many; find -L -type f -exec cksum {} + | sort";
        QCOMPARE(atTarget(sums), atSource(sums));
        QCOMPARE(atTarget("find -name '.outrigger*'"), "");
        const Output again = copy({"--verbose", from("many"), to()});
        QVERIFY2(field(again, "untouched") == 367 && !again.err.contains("digest.sh"), again.err);
    }

    void anArchiveNeitherReplacesANewcomerNorBringsAChangedFile()
    {
        atSource("mkdir d; for n in {1..40}; do echo old >d/$n; done; sleep 0.1");
        atTarget("mkdir d");
        const Route route{m_clusters.logIn("lab-amd"), isUpload() ? Direction::Upload : Direction::Download};
        const auto plan = await(
            planCopy(surveyorOf(route.source()), surveyorOf(route.target()), {{from("d").toUtf8()}, to().toUtf8()}));
        const auto compared = await(compare(route, plan->files, false));
        atSource("echo new >d/1");
        atTarget("echo mine >d/3");
        const auto progress = std::make_shared<CopyProgress>();
        VERIFY_OK(await(carryOut(route, *plan, compared->copies, std::make_shared<Parts>(route.cluster, route.target()),
                                 progress)));
        QCOMPARE(atTarget("cat d/{1,3,4}; ls -A d | wc -l"), "new\nmine\nold\n40");
        QVERIFY(progress->leftOut.join(u' ').contains("d/3"));
    }

    void manyFilesGoStraightIntoAFolderThatExists()
    {
        atSource("mkdir -p d/empty d/sub; for n in {1..40}; do echo $n | tee d/$n >d/sub/$n; done; sleep 0.1");
        atTarget("mkdir d");
        QCOMPARE(copy({from("d"), to()}).exitCode, 0);
        QCOMPARE(atTarget("find . | LC_ALL=C sort"), atSource("find . | LC_ALL=C sort"));
    }

    void takesOnlyWhatMatches()
    {
        atSource("mkdir -p p/{src/deep,docs,.git}; cd p; touch a.py a.txt src/b.py src/deep/{c.py,d.bin} docs/e.md "
                 ".git/f.py");
        QCOMPARE(copy({from("p"), to("one"), "--include", "*.py", "--exclude", ".git"}).exitCode, 0);
        QCOMPARE(copy({from("p"), to("two"), "--exclude", "src/deep", "--exclude", "*.py"}).exitCode, 0);
        QCOMPARE(atTarget("find one two | LC_ALL=C sort | xargs"),
                 "one one/a.py one/src one/src/b.py one/src/deep one/src/deep/c.py two two/.git two/a.txt two/docs "
                 "two/docs/e.md two/src");
    }

    void aFolderThatAnotherCopyMadeMeanwhileIsUsed()
    {
        atSource("mkdir -p many/sub; echo x >many/sub/file");
        const Route route{m_clusters.logIn("lab-amd"), isUpload() ? Direction::Upload : Direction::Download};
        // The lab's files are on this computer too.
        const auto plan = await(planCopy(surveyorOf({}), surveyorOf({}), {{from("many").toUtf8()}, to("mm").toUtf8()}));
        VERIFY_OK(plan);
        QCOMPARE(copy({from("many"), to("mm")}).exitCode, 0);
        const auto parts = std::make_shared<Parts>(route.cluster, route.target());
        VERIFY_OK(await(carryOut(route, *plan, {}, parts, std::make_shared<CopyProgress>())));
        QCOMPARE(atTarget("find . -mindepth 1 | sort"), "./mm\n./mm/sub\n./mm/sub/file");
    }

    void twoCopiesAtOnceBothSucceed()
    {
        atSource("mkdir -p many/{1..20}; for n in many/*; do echo $n >$n/file; done");
        std::vector<std::unique_ptr<Transfer>> copies;
        for (int count = 0; count < 2; ++count)
            copies.push_back(transfer(from("many")));
        for (const auto& copying : copies)
            copying->run();
        for (const auto& copying : copies) {
            QCOMPARE(endOf(*copying), Transfer::State::Done);
            QCOMPARE(copying->leftOut(), QStringList());
        }
        QCOMPARE(atTarget("grep -r '' many | sort"), atSource("grep -r '' many | sort"));
    }

    void onlyWhatARepeatCouldBringKeepsACopyUnfinished()
    {
        atSource("mkdir d; cd d; echo x >file; ln -s nowhere broken; ln -s file/x below; ln -s . loop; mkfifo pipe");
        QCOMPARE(copy({from("d"), to("whole")}).exitCode, 1);
        QCOMPARE(atTarget("ls -A whole"), "file");
        atSource("cd d;" + m_big);
        Held copying(command({from("d"), to("partly")}), to("partly"));
        atSource("cd d;" + m_rewrite);
        QCOMPARE(copying.finish().exitCode, 1);
        QCOMPARE(atTarget("find partly -name '*.unfinished' | wc -l"), "1");
        QCOMPARE(copy({from("d"), to("partly")}).exitCode, 1);
        QCOMPARE(atTarget("ls -A partly"), "big\nfile");
    }

    void takesNamesThatAreNotText()
    {
        atSource("echo x >$'caf\\xe9'");
        const QStringList words{"-c", "\"$@\" " + from() + "$'caf\\xe9' " + to() + "$'\\xff'", "-",
                                programPath("outrigger-cli")};
        QCOMPARE(await(runLocal("bash", words + command({}), {}, 90s))->exitCode, 0);
        // Qt could not remove them.
        atSource("rm caf*");
        QCOMPARE(atTarget("cat $'\\xff'; rm $'\\xff'"), "x");
    }

    void theSameSizeAndSecondProveNothing()
    {
        const QByteArray write = "mkdir -p d; cd d; for name in hp $'odd\\\\\\nname'; do echo $lr >\"$name\"; done;"
                                 "truncate -s 2M ./*; touch -d 2024-01-01 ./*";
        atSource("lr=1e-3;" + write);
        atTarget("lr=5e-5;" + write);
        QCOMPARE(copy({from("d"), to()}).exitCode, 3);
        QCOMPARE(field(copy({from("d"), to(), "--replace"}), "files"), 2);
        atSource("lr=3e-4;" + write);
        QCOMPARE(field(copy({from("d"), to(), "--replace"}), "files"), 2);
        QCOMPARE(atTarget("head -qn 1 d/*"), "3e-4\n3e-4");
        atTarget("lr=3e-4;" + write);
        QCOMPARE(field(copy({from("d"), to()}), "untouched"), 2);
    }

    void readsNoFileTwiceWithoutNeed()
    {
        atSource("truncate -s 2M file");
        const auto copying = transfer(from("file"));
        const auto timesHashed = [&] {
            return std::ranges::count_if(copying->cluster()->connection().activity().entries(),
                                         [](const auto& entry) { return entry.command.contains("digest.sh"); });
        };
        EVENTUALLY(QFileInfo(from("file")).metadataChangeTime().msecsTo(QDateTime::currentDateTime()) > 50);
        const auto before = timesHashed();
        for (int round = 0; round < 2; ++round) {
            copying->run();
            QCOMPARE(endOf(*copying), Transfer::State::Done);
            QCOMPARE(copying->filesUntouched(), round);
        }
        QCOMPARE(timesHashed(), before);
        atTarget("chmod 600 file");
        copying->run();
        QCOMPARE(endOf(*copying), Transfer::State::Done);
        QCOMPARE(timesHashed(), before + 1);
    }

    void listsEveryConflictWithTheNewerSide()
    {
        atSource("mkdir d; for n in {1..12}; do echo mine >d/$n; done; touch -d 2022-01-01 d/*");
        atTarget("mkdir d; for n in {1..12}; do echo theirs >d/$n; done; touch -d 2020-01-01 d/*; touch d/7");
        const QByteArray source = isUpload() ? "Newer on this computer: " : "Newer on lab-amd: ";
        const QByteArray target = isUpload() ? "Newer on lab-amd: " : "Newer on this computer: ";
        const Output asked = copy({from("d"), to()});
        const Output replaced = copy({from("d"), to(), "--replace"});
        QCOMPARE(asked.exitCode, 3);
        for (const Output& output : {asked, replaced}) {
            QCOMPARE(output.err.count(source), 11);
            QVERIFY2(output.err.contains(target + to("d/7").toUtf8()), output.err);
        }
        QCOMPARE(replaced.out.count("\"newer\": \"source\""), 11);
        QCOMPARE(replaced.out.count("\"newer\": \"target\""), 1);
    }

    void asksAgainAboutAFileThatChangedAfterTheQuestion()
    {
        atSource("echo mine >file");
        atTarget("echo older >file; touch -d 2020-01-01 file");
        const auto copying = transfer(from("file"));
        copying->run();
        QCOMPARE(endOf(*copying), Transfer::State::Asking);
        QCOMPARE(copying->conflicts().first().newer(), FileCopy::Newer::Source);
        atTarget("echo newer >file");
        copying->answer(Transfer::Clashes::Replace);
        QCOMPARE(endOf(*copying), Transfer::State::Asking);
        QCOMPARE(copying->conflicts().first().newer(), FileCopy::Newer::Target);
        QCOMPARE(atTarget("cat file"), "newer");
    }

    void keepsATargetThatIsWrittenDuringTheCopy()
    {
        atSource(m_big);
        atTarget("echo older >big");
        Held copying(command({from("big"), to(), "--replace"}), to());
        atTarget("echo newer >big");
        QCOMPARE(copying.finish().exitCode, 3);
        QCOMPARE(atTarget("ls -A; head -c 9 big"), "big\nnewer");
    }

    void anUploadToScratchGetsTodaysDate()
    {
        if (!isUpload())
            return;
        atSource("mkdir -p d/data; truncate -s 2M d/{kept,data/purged}; touch -d 2020-01-01 d/{kept,data/purged}");
        atTarget("mkdir d; ln -s $SCRATCH d/data");
        QCOMPARE(field(copy({from("d"), to()}), "files"), 2);
        QCOMPARE(atTarget("find d/kept -mtime +1000; find d/data/purged -mmin -10 -amin -10"), "d/kept\nd/data/purged");
        QCOMPARE(field(copy({from("d"), to()}), "untouched"), 2);
        // Another computer has no record of the upload.
        QVERIFY(QDir(m_local->filePath("data")).removeRecursively());
        QCOMPARE(field(copy({from("d"), to()}), "untouched"), 2);
    }
};

QTEST_GUILESS_MAIN(TestSafeCopies)
#include "tst_safecopies.moc"
