#include "files/pathfilter.h"
#include "projects/filekinds.h"
#include "projects/importpaths.h"
#include "projects/project.h"
#include "projects/run.h"
#include "projects/sourceplace.h"
#include "support/projectfolder.h"

#include <random>

using namespace outrigger;
using namespace outrigger::projects;
using namespace outrigger::test;

/// What a run is sent, and what is recorded about it.
class TestWorkingTree : public QObject
{
    Q_OBJECT

    Result<WorkingTree> read(const ProjectFolder& project, const QByteArrayList& alsoSent = {}) const
    {
        return await(readWorkingTree(m_store, {project.folder(), {"here"}, alsoSent}));
    }

    QByteArray filesOf(const ProjectFolder& project) const
    {
        const Result<WorkingTree> tree = read(project);
        return tree ? tree->files.keys().join(' ') : tree.error().text().toUtf8();
    }

    QByteArray randomBytes(qsizetype longest)
    {
        const QByteArray letters = "ab-. \n\\\"'*{}[]=#/\xff\xc3\x01";
        QByteArray bytes;
        for (qsizetype size = 1 + qsizetype(m_random() % size_t(longest)); bytes.size() < size;)
            bytes += letters[qsizetype(m_random() % size_t(letters.size()))];
        return bytes;
    }

    QTemporaryDir m_data;
    std::shared_ptr<store::Store> m_store = std::make_shared<store::Store>(m_data.path());
    std::mt19937 m_random;

private slots:
    void init() { m_random.seed(14); }

    void sendsTheWorkingTreeAsGitSeesIt()
    {
        const ProjectFolder project(
            "echo '*.ckpt' >.gitignore; echo 1 | tee kept edited deleted; echo 1 >forced.ckpt\n"
            "git init -qb main; git add -f forced.ckpt; commit\n"
            "echo 2 >edited; rm deleted; echo new | tee untracked ignored.ckpt\n"
            "mkdir -p env/bin __pycache__; touch env/pyvenv.cfg env/bin/python __pycache__/a.pyc");
        const Result<WorkingTree> tree = read(project);
        VERIFY_OK(tree);
        QCOMPARE(tree->files.keys().join(' '), ".gitignore edited forced.ckpt kept untracked");
        QCOMPARE(tree->revision.commit.toLatin1(), project.shell("git rev-parse HEAD"));
        QCOMPARE(tree->revision.branch, "main");
        QCOMPARE(tree->revision.changeCount, 3);
        QCOMPARE(tree->remarks(), {"env is not sent. It is an environment, which works only on this computer."});
    }

    void theCommitAndTheDiffGiveTheCodeBack()
    {
        const ProjectFolder project(
            "seq 50 >long; echo gone >gone; printf 'no end' >open; commit\n"
            "sed -i 's/^7$/seven/; /^40$/d' long; rm gone; printf 'still no end' >open; mkdir a; echo new >a/new");
        const ProjectFolder clone("git clone -q " + project.folder() + " .");
        clone.write("../changes.diff", read(project)->revision.diff);
        clone.shell("git apply ../changes.diff");
        QCOMPARE(snapshotIdOf(read(clone)->files), snapshotIdOf(read(project)->files));
    }

    void aProjectMayBeAFolderInsideARepository()
    {
        const ProjectFolder outer(
            "mkdir -p a/b; echo 1 | tee top a/one a/b/two; touch a/outrigger.toml; commit; echo 2 | tee top a/one");
        const QByteArray inner = outer.folder() + "/a";
        QCOMPARE(markedProjectOf(inner + "/b"), inner);
        QCOMPARE(markedProjectOf(outer.folder()), outer.folder());
        const Result<WorkingTree> tree = await(readWorkingTree(m_store, {inner}));
        QCOMPARE(tree->files.keys().join(' '), "b/two one outrigger.toml");
        QCOMPARE(tree->revision.diff, "--- a/one\n+++ b/one\n@@ -1,1 +1,1 @@\n-1\n+2\n");
    }

    void takesSubmodulesWithTheirOwnChangesAndIgnores()
    {
        const ProjectFolder library("echo 1 >lib.py; echo junk >.gitignore; commit");
        const QByteArray add = "git -c protocol.file.allow=always submodule -q add " + library.folder();
        const ProjectFolder project("git init -qb main; " + add + " used; " + add
                                    + " unused; commit; git submodule -q deinit unused\n"
                                      "echo 2 >used/lib.py; touch used/junk used/new");
        const Result<WorkingTree> tree = read(project);
        VERIFY_OK(tree);
        QCOMPARE(tree->files.keys().join(' '), ".gitmodules used/.gitignore used/lib.py used/new");
        QVERIFY(tree->revision.diff.contains("+++ b/used/lib.py"));
        QVERIFY(tree->remarks().value(0).startsWith("unused is not sent. It is an empty submodule."));
    }

    void aPlainFolderLosesOnlyItsEnvironmentsAndCaches()
    {
        const ProjectFolder project(
            "mkdir -p out env/conda-meta node_modules a/__pycache__ outrigger-results; mkfifo pipe\n"
            "touch a/x.py a/__pycache__/x.pyc env/conda-meta/h node_modules/n outrigger-results/r .DS_Store");
        QCOMPARE(filesOf(project), "a/x.py out");
        QVERIFY(!read(project)->revision.isRepository);
    }

    void secretsAndLargeFilesStayBehindUnlessAskedFor()
    {
        const QByteArray token = "hf_" + QByteArray("aB3").repeated(12);
        const ProjectFolder project("echo OLD=1 >.env; echo gone-secret >id_rsa; commit; rm id_rsa; echo KEY=hunter2 "
                                    ">.env; touch .env.example tokenizer.json\n"
                                    "echo 'key: "
                                    + token + "' >config.yaml; echo 'login(\"" + token
                                    + "\")' >train.py; truncate -s 51M model.bin");
        const Result<WorkingTree> tree = read(project);
        QCOMPARE(tree->files.keys().join(' '), ".env.example tokenizer.json train.py");
        QCOMPARE(tree->remarks().size(), 3);
        const Result<WorkingTree> asked = read(project, {".env", "model.bin"});
        QCOMPARE(asked->files.keys().join(' '), ".env .env.example model.bin tokenizer.json train.py");
        for (const QByteArray& diff : {tree->revision.diff, asked->revision.diff})
            QVERIFY2(diff.contains("+login(") && !diff.contains(token) && !diff.contains("hunter2")
                         && !diff.contains("gone-secret"),
                     diff);
    }

    void linksAreKeptAndNeverFollowed()
    {
        const ProjectFolder project(
            "mkdir d ../other; touch d/file ../other/file; commit; rm -r d; ln -s ../other d\n"
            "touch real; ln -s real near; mkdir sub; ln -s \"$PWD/real\" sub/absolute; ln -s /scratch/data far");
        const Manifest files = read(project)->files;
        QCOMPARE(files.keys().join(' '), "far near real sub/absolute");
        QCOMPARE(files["sub/absolute"].content, "../real");
        QCOMPARE(files["far"].content, "/scratch/data");
    }

    void aRewriteOfTheSameSizeAndDateIsNoticed()
    {
        const ProjectFolder project("echo 1 >file; touch -d 2020-01-01 file; sleep 0.1");
        const QByteArray before = snapshotIdOf(read(project)->files);
        project.shell("echo 2 >file; touch -d 2020-01-01 file");
        QVERIFY(snapshotIdOf(read(project)->files) != before);
    }

    void openingAStrangersProjectRunsNothing()
    {
        const ProjectFolder project(R"sh(echo 1 >file; echo '* filter=x diff=x' >.gitattributes; commit; echo 2 >file
            run="touch $PWD/../ran; cat"
            for key in core.fsmonitor filter.x.clean filter.x.process diff.x.textconv diff.external core.pager; do git config $key "$run"; done
            printf '#!/bin/sh\n%s\n' "$run" >.git/hooks/post-index-change; chmod +x .git/hooks/post-index-change)sh");
        QCOMPARE(read(project)->revision.changeCount, 1);
        QVERIFY(!QFile::exists(project.path("../ran")));
        // Plain git does run them.
        project.shell("git status </dev/null || true");
        QVERIFY(QFile::exists(project.path("../ran")));
    }

    void refusesWhatIsPastTheLimits()
    {
        const ProjectFolder project("mkdir data; for n in {1..50}; do truncate -s 45M data/$n; done");
        QVERIFY2(filesOf(project).contains("at most 2 GiB can be sent. data has"), filesOf(project));
        project.write("outrigger.toml", "[clusters.here.links]\ndata = \"/data\"\n");
        QCOMPARE(filesOf(project), "outrigger.toml");
        QVERIFY(await(readWorkingTree(m_store, {resolvedFolder(QDir::homePath())}))
                    .error()
                    .cause.contains("cannot be a project"));
    }

    void findsJobScriptsAndMendsTheirLineEnds()
    {
        const ProjectFolder project(
            R"sh(mkdir a; printf '\xef\xbb\xbf#!/bin/bash\r\n#SBATCH -t 1\r\n' >z.sh; printf '#!/bin/bash\n#SBATCH -t 1\n' >a/job
            printf 'Use\n#SBATCH -t 1\n' >README.md; printf '#!/bin/sh\n' >helper.sh; printf 'a,b\r\n' >table.csv; chmod +x helper.sh)sh");
        const Result<WorkingTree> tree = read(project);
        QCOMPARE(tree->scripts, QByteArrayList({"z.sh", "a/job"}));
        QCOMPARE(tree->files["z.sh"].content, tree->files["a/job"].content);
        QCOMPARE(tree->files["table.csv"].size, 5);
        QVERIFY(tree->files["helper.sh"].isExecutable && !tree->files["z.sh"].isExecutable);
    }

    void findsWhereAnEditableInstallWouldImportFrom_data()
    {
        QTest::addColumn<QByteArray>("setup");
        QTest::addColumn<QByteArray>("paths");
        QTest::newRow("flat") << "mkdir p; touch p/__init__.py"_ba << "."_ba;
        QTest::newRow("src") << "mkdir -p src/p; touch pyproject.toml src/p/__init__.py"_ba << "src"_ba;
        QTest::newRow("src is the package") << "mkdir src; touch setup.py src/__init__.py"_ba << "."_ba;
        QTest::newRow("setup.py") << "mkdir lib; touch lib/m.py; echo \"package_dir={'': 'lib'}\" >setup.py"_ba
                                  << "lib"_ba;
        QTest::newRow("pyproject")
            << "mkdir py; touch py/m.py; echo 'tool.setuptools.packages.find.where = [\"py\"]' >pyproject.toml"_ba
            << "py"_ba;
        QTest::newRow("several") << "mkdir -p a/src b/q; touch a/setup.cfg a/src/m.py b/setup.py b/q/m.py"_ba
                                 << "a/src b"_ba;
        QTest::newRow("only scripts") << "touch train.py"_ba << ""_ba;
        QTest::newRow("switched off") << "touch setup.py; echo 'python.path = []' >outrigger.toml"_ba << ""_ba;
    }

    void findsWhereAnEditableInstallWouldImportFrom()
    {
        QFETCH(QByteArray, setup);
        QTEST(read(ProjectFolder(setup))->importPaths.join(' '), "paths");
    }

    void readsTheConfig()
    {
        const Result<Config> config = Config::parse(
            "\xef\xbb\xbf"
            "format = 1\r\n[results]\r\nfetch = '*.json'\r\n[clusters.'*'.links]\r\na = 'x'\r\nb = 'y'\r\n"
            "[clusters.Setonix]\r\nruns = '$W'\r\nlinks.b = 'z'\r\n");
        VERIFY_OK(config);
        QCOMPARE(config->fetched, {"*.json"});
        QCOMPARE(config->forCluster({"setonix"}).links.values().join(' '), "x z");
        QCOMPARE(config->forCluster({"setonix"}).runsFolder, "$W");
        QCOMPARE(config->forCluster({"other"}).links.values().join(' '), "x y");

        const QList<std::pair<QByteArray, QString>> mistakes{{"format = 2", "newer than"},
                                                             {"\nfetch = []", "line 2: “fetch” is not known"},
                                                             {"[files", "line 1"},
                                                             {"clusters.a.links.'../x' = 'y'", "inside the project"},
                                                             {"files.exclude = [1]", "text in quotes"}};
        for (const auto& [text, complaint] : mistakes)
            QVERIFY2(Config::parse(text).error().cause.contains(complaint), text);
        for (int round = 0; round < 2000; ++round) {
            const Result<Config> any =
                Config::parse("[clusters.a.links]\n'" + randomBytes(6) + "' = '" + randomBytes(6) + "'\n");
            QVERIFY(!any || std::ranges::all_of(any->forCluster({"a"}).links.keys(), &isInnerPath));
        }
    }

    void patternsMatchAsInAShell()
    {
        const QList<std::tuple<QByteArray, QByteArray, bool>> cases{{"*.py", "a/b.py", true},
                                                                    {"*.py", "b.pyc", false},
                                                                    {"a/*.py", "x/a/b.py", false},
                                                                    {"a/*.py", "a/b/c.py", false},
                                                                    {"a/**/c.py", "a/c.py", true},
                                                                    {"a/**/c.py", "a/x/y/c.py", true},
                                                                    {"logs/", "x/logs/1", true},
                                                                    {"log", "logs/1", false},
                                                                    {"./a", "a/b", true},
                                                                    {"/a", "b/a", false},
                                                                    {"ck-[0-4].pt", "ck-3.pt", true},
                                                                    {"a[", "a[", true},
                                                                    {"*.txt", "two\nlines.txt", true}};
        for (const auto& [pattern, path, matches] : cases)
            QVERIFY2(files::Patterns({pattern}).matches(path) == matches, pattern + ' ' + path);
        QVERIFY(files::Patterns::typed("*.py *.sh").matches("A.SH")
                && files::Patterns::typed("rai").matches("Train.py"));
        QVERIFY(!files::Patterns::typed("*.py").matches("a.pyc"));
    }

    void theClustersListingsAgreeWithOurs()
    {
        for (int round = 0; round < 8; ++round) {
            QByteArray setup = "touch first;";
            for (int entry = 0; entry < 25; ++entry) {
                const QByteArray path = randomBytes(9);
                const QByteArrayList makers{"printf %s " + shellQuote(randomBytes(20)) + " >",
                                            "install -m 755 /dev/null ", "mkdir ", "ln -sT '/x//f -r-- 1 2' "};
                if (isInnerPath(path))
                    setup += "mkdir -p " + shellQuote("./" + parentFolder(path)) + " && [ ! -e "
                             + shellQuote("./" + path) + " ] && " + makers[entry % 4] + shellQuote("./" + path)
                             + " || true\n";
            }
            const ProjectFolder project(setup);
            const Manifest ours = read(project)->files;
            const QByteArray id = snapshotIdOf(ours);
            const QByteArray functions = resource("remote/projects/snapshot.sh");
            const QByteArray listing = QByteArray::fromBase64(project.shell(
                functions + "cp -a . ../" + id + "; is_intact ../" + id + "; list_with_hashes . | base64"));
            const Manifest theirs = parseListing(listing);
            QCOMPARE(snapshotIdOf(theirs), id);
            QCOMPARE(listingOf(theirs), listing);
            QCOMPARE(project.shell(functions + "echo >../" + id + "/first; is_intact ../" + id + " || echo damaged"),
                     "damaged");
        }
    }

    void aRecordKeepsAnyBytesAndSurvivesGarbage()
    {
        for (int round = 0; round < 300; ++round) {
            const Run run{.id = Run::newId(),
                          .snapshot = "0123",
                          .scriptPath = "job.sh",
                          .script = randomBytes(40),
                          .arguments = {randomBytes(9), {}}};
            const QByteArray record = run.record() + "start 7_1 100 n1\n" + randomBytes(30) + "\nend 7_1 160 3\n"
                                      + Run::lineForDescription("a\nb", "note") + "end 7_1 1";
            const std::optional<Run> again = Run::parse(record);
            QVERIFY(again && again->script == run.script && again->arguments == run.arguments && again->name == "a\nb");
            const slurm::Job job = again->jobsIn({}).value(0);
            QVERIFY(job.id == "7_1" && job.state == "FAILED" && job.exitCode == 3 && job.nodeList == "n1"
                    && job.timeUsed == 60s);
            QVERIFY(!Run::parse(record.left(qsizetype(m_random() % 100))));
        }
    }

    void findsTheLinesThatALogNames()
    {
        const Run run{.id = "20260102-030405-abcd"};
        const auto found = [&](const QString& line) {
            QByteArrayList places;
            for (const SourcePlace& place : sourcePlacesIn(line))
                places.append(pathInProject(run, place.path) + ':' + QByteArray::number(place.line));
            return places.join(' ');
        };
        QCOMPARE(found("  File \"/s/p/20260102-030405-abcd/my dir/train.py\", line 25, in f"), "my dir/train.py:25");
        QCOMPARE(found("[rank0]: train.py:25: UserWarning (./src/a.cu:7:3)"), "train.py:25 src/a.cu:7");
        QCOMPARE(found("/s/20260102-030405-abcd/job.sh: line 4: x: command not found"), "job.sh:4");
        QCOMPARE(found("File \"/usr/lib/x.py\", line 1 and ../up.py:2"), ":1 :2");
        QCOMPARE(editorCommand("'ed' --goto {file}:{line}", "/a b/{line}.py", 3).last(), "/a b/{line}.py:3");
    }
};

QTEST_GUILESS_MAIN(TestWorkingTree)
#include "tst_workingtree.moc"
