#include "core/shellwords.h"
#include "core/tr.h"
#include "files/browsing.h"
#include "files/spaceuse.h"
#include "files/transfer.h"
#include "support/clusters.h"
#include "support/paths.h"

#include <QRandomGenerator>

using namespace outrigger;
using namespace outrigger::files;
using namespace outrigger::test;
using State = Transfer::State;

namespace {

const QByteArray oddNames =
    R"sh(mkdir -p odd/'a b'/empty && cd odd && for name in -rf '$(touch pwned)' "it's \"q\"" $'two\nlines' $'\xff\xfe' '*' 'a b/x'; do
    echo "$name" >"./$name"; done; : >nothing; head -c 3000001 /dev/urandom >big; chmod 700 ./-rf; chmod 600 big)sh";
const QByteArray manifest =
    "find . -type f -printf '%p %m %Ts ' -exec sh -c 'cksum <\"$0\"' {} ';' -o -print | LC_ALL=C sort";

/// Local files that lie in listings, as a hostile server could.
Task<Result<Survey>> lyingSurvey(QByteArrayList paths, QByteArrayList folders)
{
    const Side thisComputer;
    Result<Survey> survey = co_await surveyorOf(thisComputer)(paths, folders);
    for (Result<QList<Survey::Entry>>& entries : survey->folders) {
        for (const QByteArray& name : {"../escaped"_ba, "/tmp/escaped"_ba, ".."_ba, ""_ba, "a\0b"_ba, "fine"_ba})
            entries->append({name, FileEntry::Kind::File});
        entries->append({"trap", FileEntry::Kind::Folder});
    }
    co_return survey;
}

} // namespace

class TestFiles : public QObject
{
    Q_OBJECT

    QByteArray remote(const QByteArray& script) const { return m_lab.run("lab-amd", script).out.trimmed(); }
    QByteArray local(const QByteArray& script) const
    {
        return await(runLocal("bash", {"-s"}, "cd " + here() + " && " + script))->out.trimmed();
    }
    QByteArray here(const QByteArray& name = {}) const { return m_local->path().toUtf8() + '/' + name; }
    QByteArray there(const QByteArray& name = {}) const { return m_lab.path("amd/home/").toUtf8() + name; }

    static bool runs(Transfer& transfer, State end, Transfer::Clashes clashes = Transfer::Clashes::Ask)
    {
        transfer.run(clashes);
        return endsAs(transfer, end);
    }

    static bool endsAs(const Transfer& transfer, State end)
    {
        if (eventually([&] { return !transfer.isRunning(); }) && transfer.state() != end)
            qWarning("State %d: %s", int(transfer.state()), qPrintable(transfer.problem().text()));
        return transfer.state() == end;
    }

    Output cli(const QStringList& arguments) const
    {
        const QStringList common{"--ssh-config", m_lab.sshConfig(), "--data-dir", m_lab.path("cli")};
        return *await(runLocal(programPath("outrigger-cli"), common + arguments, {}, 90s));
    }

    Lab m_lab{{"--only", "amd"}};
    Clusters m_clusters{m_lab};
    cluster::ClusterPtr m_amd;
    std::unique_ptr<QTemporaryDir> m_local;

private slots:
    void init()
    {
        m_amd = m_clusters.logIn("lab-amd");
        m_local = std::make_unique<QTemporaryDir>();
        remote("chmod -R u+rwX ./*; rm -rf ./* .outrigger-*");
    }

    void carriesOddNamesBothWays()
    {
        remote(oddNames);
        Transfer down(m_amd, Direction::Download, {there("odd")}, here());
        QVERIFY(runs(down, State::Done));
        QCOMPARE(down.filesDone(), 9);
        QCOMPARE(local("cd odd && " + manifest), remote("cd odd && " + manifest));
        Transfer up(m_amd, Direction::Upload, {here("odd")}, there("back"));
        QVERIFY(runs(up, State::Done));
        QCOMPARE(remote("cd back && " + manifest), remote("cd odd && " + manifest));
        QVERIFY(runs(up, State::Done));
        QCOMPARE(up.filesUntouched(), 9);
        QCOMPARE(remote("ls; find . -name pwned"), "back\nodd");
    }

    void overwritesNothingUnasked()
    {
        remote("mkdir d; echo theirs >d/a; echo theirs >d/b");
        local("mkdir d; echo mine >d/a; echo new >d/c");
        Transfer skipping(m_amd, Direction::Upload, {here("d")}, there());
        QVERIFY(runs(skipping, State::Asking));
        QCOMPARE(skipping.clashes(), QByteArrayList{there("d/a")});
        QCOMPARE(remote("cat d/*"), "theirs\ntheirs");
        skipping.answer(Transfer::Clashes::Skip);
        QVERIFY(endsAs(skipping, State::Done));
        QCOMPARE(remote("cat d/*"), "theirs\ntheirs\nnew");

        Transfer replacing(m_amd, Direction::Upload, {here("d")}, there());
        QVERIFY(runs(replacing, State::Asking));
        // The answer does not cover a clash that it was not about.
        local("echo late >d/b");
        replacing.answer(Transfer::Clashes::Replace);
        QVERIFY(endsAs(replacing, State::Asking));
        replacing.answer(Transfer::Clashes::Skip);
        QVERIFY(endsAs(replacing, State::Done));
        QCOMPARE(remote("cat d/*"), "mine\ntheirs\nnew");
    }

    void resumesAfterACut_data()
    {
        QTest::addColumn<bool>("isUpload");
        QTest::newRow("download") << false;
        QTest::newRow("upload") << true;
    }

    void resumesAfterACut()
    {
        QFETCH(bool, isUpload);
        const auto atSource = [&](const QByteArray& script) { return isUpload ? local(script) : remote(script); };
        const auto atTarget = [&](const QByteArray& script) { return isUpload ? remote(script) : local(script); };
        atSource("head -c 200M /dev/urandom >big");
        Transfer transfer(m_amd, isUpload ? Direction::Upload : Direction::Download,
                          {isUpload ? here("big") : there("big")}, isUpload ? there() : here());
        transfer.run();
        QVERIFY(QTest::qWaitFor([&] { return transfer.bytesDone() > 30 * MiB; }, patience));
        m_amd->connection().logOut();
        QVERIFY(endsAs(transfer, State::Failed));
        QVERIFY(atTarget("ls; ls .outrigger-*").startsWith(".outrigger-"));

        // A mark in the part that is kept shows that it is not sent again.
        atTarget("printf MARK | dd of=$(echo .outrigger-*.part) conv=notrunc status=none");
        m_clusters.logIn("lab-amd");
        QVERIFY(runs(transfer, State::Done));
        QCOMPARE(atTarget("head -c 4 big; ls .outrigger-*"), "MARK");
        QCOMPARE(atTarget("tail -c +5 big | cksum"), atSource("tail -c +5 big | cksum"));
    }

    void startsAfreshIfTheSourceChangedAndDiscardsItsParts()
    {
        remote("head -c 200M /dev/zero >big");
        Transfer transfer(m_amd, Direction::Download, {there("big")}, here());
        transfer.run();
        QVERIFY(QTest::qWaitFor([&] { return transfer.bytesDone() > 30 * MiB; }, patience));
        transfer.pause();
        QVERIFY(endsAs(transfer, State::Paused));
        remote("printf NEW | dd of=big conv=notrunc status=none; touch -d 2020-01-01 big");
        QVERIFY(runs(transfer, State::Done));
        QCOMPARE(local("head -c 3 big; rm big"), "NEW");
        transfer.run();
        QVERIFY(QTest::qWaitFor([&] { return transfer.bytesDone() > 0; }, patience));
        VERIFY_OK(await(transfer.discard()));
        QCOMPARE(local("ls -A"), "");
    }

    void endsOnLinkLoopsAndSaysWhatItLeftOut()
    {
        remote("mkdir d; echo x >d/file; ln -s file d/same; ln -s . d/loop; ln -s self d/self; mkfifo d/pipe;"
               "echo secret >d/locked; chmod 0 d/locked");
        Transfer transfer(m_amd, Direction::Download, {there("d")}, here());
        QVERIFY(runs(transfer, State::Done));
        QCOMPARE(local("find d -mindepth 1 -printf '%p %y\\n' | sort"), "d/file f\nd/same f");
        QCOMPARE(transfer.leftOut().size(), 4);
        QCOMPARE(await(readStart(m_amd, there("d/pipe"), 10)).error().kind, Error::Kind::Refused);
    }

    void aServersNamesStayInsideTheFolder()
    {
        local("mkdir -p from into/from elsewhere; ln -s ../../elsewhere into/from/trap");
        const auto plan = await(planCopy(&lyingSurvey, surveyorOf({}), {{here("from")}, here("into")}));
        VERIFY_OK(plan);
        QCOMPARE(plan->files.size(), 1);
        QCOMPARE(plan->files.first().to, here("into/from/fine"));
        QVERIFY(plan->folders.isEmpty());
        QCOMPARE(plan->leftOut.size(), 6);
    }

    void listsRenamesAndDeletes()
    {
        remote(oddNames + "; mkdir ../kept; echo x >../kept/file; ln -s ../kept link; ln -s ../../kept 'a b/inner'");
        const auto listing = await(listFolder(m_amd, there("odd")));
        VERIFY_OK(listing);
        QCOMPARE(listing->entries.size(), 10);
        QVERIFY(std::ranges::find(listing->entries, "link"_ba, &FileEntry::name)->opensAsFolder);
        QCOMPARE(*await(readStart(m_amd, there("odd/two\nlines"), 3)), "two");

        VERIFY_OK(await(renameEntry(m_amd, there("odd/\xff\xfe"), "-x y")));
        QVERIFY(await(renameEntry(m_amd, there("odd/-x y"), "big")).error().cause.contains("taken"));
        QVERIFY(!await(makeFolder(m_amd, there("odd"), "../out")));
        QVERIFY(await(renameEntry(m_amd, there("odd/-x y"), "link")).error().cause.contains("taken"));
        QVERIFY(await(makeFolder(m_amd, there("odd"), "a b")).error().cause.contains("taken"));
        VERIFY_OK(await(makeFolder(m_amd, there("odd"), "new\nfolder")));
        VERIFY_OK(
            await(deleteEntries(m_amd, {there("odd/link/"), there("odd/a b"), there("odd/*"), there("odd/-rf")})));
        QCOMPARE(remote("cat kept/file; ls -b odd | wc -l; test -e 'odd/-x y' && echo renamed"), "x\n7\nrenamed");
    }

    void listsALargeFolderWhole()
    {
        remote("mkdir many; cd many; seq 20000 | xargs touch");
        QCOMPARE(await(listFolder(m_amd, there("many")))->entries.size(), 20000);
    }

    void measuresBytesAndFiles()
    {
        remote(
            R"(mkdir -p d/{heavy,$'ma\nny'/deep}; head -c 5M /dev/urandom >d/heavy/one; (cd d/ma*/deep; seq 50 | xargs touch); ln -s / d/root)");
        const auto report = await(measureSpace(m_amd, there("d")));
        VERIFY_OK(report);
        QCOMPARE(report->bytes.parts.front().name, "heavy");
        QCOMPARE(report->bytes.parts.front().parts.front().amount, 5 * MiB);
        QCOMPARE(report->files.amount, 56);
        QCOMPARE(report->files.parts.front().name, "ma\nny");
    }

    void tilesHaveTheirShareAndNeverOverlap()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 200; ++round) {
            SpaceUse whole{{}, random.bounded(100)};
            for (int amount = random.bounded(100000); amount > 0; amount = random.bounded(amount))
                whole.amount += whole.parts.emplace_back("", amount).amount;
            const QRectF area(5, 5, 1 + random.bounded(900), 1 + random.bounded(900));
            const QList<QRectF> tiles = tilesFor(whole, area);
            for (qsizetype at = 0; at < tiles.size(); ++at) {
                const QRectF inner = tiles[at].adjusted(1e-5, 1e-5, -1e-5, -1e-5);
                const double share = tiles[at].width() * tiles[at].height() / (area.width() * area.height());
                QVERIFY(qAbs(share - double(whole.parts[size_t(at)].amount) / double(whole.amount)) < 1e-9);
                QVERIFY(area.contains(inner));
                QVERIFY(std::ranges::none_of(tiles.first(at),
                                             [&](const QRectF& other) { return other.intersects(inner); }));
            }
        }
    }

    void theCommandsCopyAndExplain()
    {
        local("echo one >-a");
        const QString file = QString::fromUtf8(here("-a"));
        QCOMPARE(cli({"put", "lab-amd", file, "~"}).exitCode, 0);
        QCOMPARE(cli({"get", "lab-amd", "./-a", file + "-copy"}).exitCode, 0);
        QCOMPARE(local("cat ./-a-copy; echo three >-a"), "one");
        const Output clash = cli({"put", "lab-amd", file, "."});
        QVERIFY(clash.exitCode == 3 && clash.err.contains("--replace"));
        QVERIFY(cli({"put", "lab-amd", file, ".", "--replace", "--json"}).out.contains("\"bytes\": 6"));
        QVERIFY(cli({"get", "lab-amd", "absent", file}).err.contains("absent: There is no such file"));
        QVERIFY(cli({"put", "lab-amd", file, "absent/"}).err.contains("no such folder"));
        QCOMPARE(cli({"put", "lab-amd", file, "/"}).exitCode, 3);
        QVERIFY(cli({"put", "lab-restricted", file, "./new"}).err.contains("does not offer SFTP"));
    }
};

QTEST_GUILESS_MAIN(TestFiles)
#include "tst_files.moc"
