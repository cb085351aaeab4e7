#include "sites/catalogue.h"
#include "sites/format.h"
#include "support/await.h"
#include "support/paths.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace outrigger;
using namespace outrigger::sites;

namespace {

QByteArray profileWith(const QByteArray& fields)
{
    return QByteArray("{'format': 1, 'id': 'mine', 'name': 'Mine', 'date': '2026-01-31'" + fields + '}')
        .replace('\'', '"');
}

} // namespace

class TestSites : public QObject
{
    Q_OBJECT

private slots:
    void shipsEveryProfile()
    {
        const Catalogue catalogue;
        QVERIFY2(catalogue.errors().isEmpty(), qPrintable(catalogue.errors().value(0).text()));
        for (const char* id :
             {"generic", "setonix", "euler", "euler-amd", "darwin", "virga", "hopper", "lumi", "frontier"})
            VERIFY_OK(catalogue.find(QString::fromLatin1(id)));
        QCOMPARE(catalogue.find({})->id, "generic");
        QCOMPARE(catalogue.forHost("euler.ethz.ch").id, "euler");
        QCOMPARE(catalogue.forHost("localhost").id, "generic");
        QVERIFY(catalogue.find("nowhere").error().advice.contains("setonix"));
    }

    void tellsTheVendor()
    {
        const Catalogue catalogue;
        const Profile darwin = *catalogue.find("darwin");
        QCOMPARE(darwin.vendorFor("gpu-t4"), Vendor::Nvidia);
        QCOMPARE(darwin.vendorFor("idle", "amd_mi100"), Vendor::Amd);
        QCOMPARE(darwin.vendorFor("idle"), Vendor::Unknown);
        QCOMPARE(catalogue.find("hopper")->vendorFor("anything"), Vendor::Nvidia);
        QCOMPARE(vendorOfGpuType("mi250x"), Vendor::Amd);
        QCOMPARE(vendorOfGpuType("1g.10gb"), Vendor::Nvidia);
        QCOMPARE(vendorOfGpuType("gemini20"), Vendor::Unknown);
    }

    void fillsInOnlyPlainWords()
    {
        const Profile darwin = *Catalogue().find("darwin");
        QCOMPARE(fillIn(darwin, {{"workgroup", "it_nss"}})->wrapper, "workgroup -g it_nss");
        QVERIFY(fillIn(darwin, {}).error().cause.contains("Workgroup"));
        QVERIFY(!fillIn(darwin, {{"workgroup", "a; b"}}));
    }

    void namesFileAndField_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("named");
        QTest::newRow("not JSON") << QByteArray("{\n\n  oops") << "line 3";
        QTest::newRow("a list") << QByteArray("[]") << "one object";
        QTest::newRow("newer") << profileWith({}).replace(": 1", ": 2") << "newer Outrigger";
        QTest::newRow("id is a path") << profileWith({}).replace("mine", "../x") << "“id”";
        QTest::newRow("date") << profileWith({}).replace("01-31", "02-31") << "“date”";
        QTest::newRow("misspelt") << profileWith(", 'login': {'host': 'a'}") << "“login.host”";
        QTest::newRow("type") << profileWith(", 'login': {'setup': 'a'}") << "“login.setup”";
        QTest::newRow("hidden") << profileWith(", 'login': {'setup': ['a', 'b\\rc']}") << "“login.setup[1]”";
        QTest::newRow("choice") << profileWith(", 'gpus': [{'vendor': 'x'}]") << "“gpus[0].vendor”";
        QTest::newRow("command in a path")
            << profileWith(", 'storage': {'scratch': {'path': '$(id)'}}") << "“storage.scratch.path”";
        QTest::newRow("pattern") << profileWith(", 'requests': {'rules': [{'option': 'a', 'must': 'match'}]}")
                                 << "“requests.rules[0].pattern”";
        QTest::newRow("parameter") << profileWith(", 'login': {'wrapper': 'go {{x}}'}") << "{{x}}";
        QTest::newRow("huge") << QByteArray(largestProfile + 1, ' ') << "at most";
    }

    void namesFileAndField()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, named);
        const Result<Profile> profile = parseProfile(json, "mine.json");
        QVERIFY(!profile);
        QVERIFY2(profile.error().cause.startsWith("mine.json") && profile.error().cause.contains(named),
                 qPrintable(profile.error().cause));
    }

    void readsAFileSavedOnWindows() { VERIFY_OK(parseProfile("\xEF\xBB\xBF" + profileWith("\r\n") + "\r\n", "a")); }

    void importKeepsAHardLink()
    {
        const QTemporaryDir config;
        VERIFY_OK(Catalogue(config.path()).install(*parseProfile(profileWith({}), "first.json")));
        std::filesystem::create_hard_link(QFile(config.filePath("sites/mine.json")).filesystemFileName(),
                                          QFile(config.filePath("shared.json")).filesystemFileName());
        const QByteArray newer = profileWith(", 'login': {'setup': ['umask 077']}");
        VERIFY_OK(Catalogue(config.path()).install(*parseProfile(newer, "newer.json")));
        QCOMPARE(test::readFile(config.filePath("shared.json")), newer);
    }

    void keepsTheUsersOwnBesideABrokenOne()
    {
        const QTemporaryDir config;
        const Result<Profile> mine = parseProfile(
            profileWith(", 'login': {'setup': ['umask 077']}, 'containers': {'modules': ['box']}"), "mail.json");
        QCOMPARE(mine->commands(), QStringList({"umask 077", "module load box"}));
        VERIFY_OK(Catalogue(config.path()).install(*mine));
        test::writeFile(config.filePath("sites/broken.json"), "{");
        test::writeFile(config.filePath("sites/lumi.json"), profileWith({}).replace("mine", "lumi"));

        const Catalogue catalogue(config.path());
        QCOMPARE(catalogue.find("mine")->setup, QStringList{"umask 077"});
        QCOMPARE(catalogue.find("lumi")->name, "Mine");
        QCOMPARE(catalogue.errors().size(), 1);
        QVERIFY(catalogue.find("broken").error().text().contains("broken.json"));
    }

    void aBrokenCopyDoesNotFallBackToTheBuiltInOne()
    {
        SKIP_UNLESS_LINUX("It makes a symbolic link");
        const QTemporaryDir config;
        QVERIFY(QDir(config.path()).mkdir("sites"));
        test::writeFile(config.filePath("sites/lumi.json"), "");
        test::writeFile(config.filePath("sites/ours.json"), profileWith(",").replace("mine", "setonix"));
        test::writeFile(config.filePath("sites/generic.json"), "{");
        QVERIFY(QFile::link(config.filePath("gone"), config.filePath("sites/virga.json")));

        Catalogue catalogue(config.path());
        for (const auto& [id, file] : {std::pair("lumi", "lumi.json"), std::pair("setonix", "ours.json"),
                                       std::pair("", "generic.json"), std::pair("virga", "virga.json")}) {
            const Result<Profile> found = catalogue.find(QString::fromLatin1(id));
            QVERIFY2(!found && found.error().cause.contains(QLatin1String(file)), file);
        }
        VERIFY_OK(catalogue.find("hopper"));
        VERIFY_OK(catalogue.install(*parseProfile(profileWith({}).replace("mine", "setonix"), "new.json")));
        QCOMPARE(catalogue.find("setonix")->file, config.filePath("sites/ours.json"));
    }

    void anImportOverwritesNoOtherProfile()
    {
        const QTemporaryDir config;
        QVERIFY(QDir(config.path()).mkdir("sites"));
        const QByteArray other = profileWith({}).replace("mine", "other");
        test::writeFile(config.filePath("sites/mine.json"), other);
        VERIFY_OK(Catalogue(config.path()).install(*parseProfile(profileWith({}), "new.json")));
        QCOMPARE(test::readFile(config.filePath("sites/mine.json")), other);
        VERIFY_OK(Catalogue(config.path()).find("mine"));
    }

    void damagedProfilesAreReadOrNamed()
    {
        QRandomGenerator random(3);
        const Catalogue catalogue;
        for (int round = 0; round < 1000; ++round) {
            QByteArray json = catalogue.profiles()[round % catalogue.profiles().size()].source;
            json[random.bounded(json.size())] = char(random.bounded(256));
            const Result<Profile> profile = parseProfile(json, "damaged.json");
            QVERIFY(profile ? profile->date.isValid() : profile.error().cause.startsWith("damaged.json: "));
        }
    }
};

QTEST_GUILESS_MAIN(TestSites)
#include "tst_sites.moc"
