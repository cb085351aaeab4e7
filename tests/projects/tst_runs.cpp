#include "projects/computer.h"
#include "projects/starting.h"
#include "services/clusterservices.h"

using namespace outrigger;
using namespace outrigger::test;

/// Snapshots, records and results, through the command line.
class TestRuns : public QObject
{
    Q_OBJECT

    QByteArray inProject(const Started& started, const QByteArray& script) const
    {
        return m_computer.there("cd " + shellQuote(started.folder.toUtf8()) + "/.. && {\n" + script + "\n}");
    }

    Lab m_lab;
    Computer m_computer{m_lab};

private slots:
    void aWaitingRunKeepsItsCodeWhateverComesLater()
    {
        const ProjectFolder project("echo one >value; echo kept >other; mkdir d; echo deep >d/file; commit");
        project.writeJob("--hold", "cat value other d/file; ls");
        const Started first = m_computer.run(project);
        const Started twin = m_computer.run(project);
        project.shell("echo two >value; rm -r d; echo file >d");
        project.writeJob("", "chmod u+w other; echo broken >other; sed -i s/two/changed/ value; cat value other d");
        const Started second = m_computer.run(project);
        QCOMPARE(m_computer.logOf(second), "changed\nbroken\nfile");
        QVERIFY(m_computer.logOf(first).startsWith("one\nkept\ndeep\n"));
        QVERIFY(m_computer.logOf(twin).startsWith("one\nkept\ndeep\n"));
        QCOMPARE(QList({first.sentFiles, twin.sentFiles, second.sentFiles}), QList<qint64>({4, 0, 3}));
        QCOMPARE(m_computer.run(project).sentFiles, 0);
    }

    void unchangedFilesAreNeitherSentNorStoredTwice()
    {
        const ProjectFolder project("mkdir a; for n in {1..300}; do echo $n >a/$n; done; head -c 20M /dev/urandom "
                                    ">weights; cp weights ../first");
        project.writeJob("", "cksum <weights");
        const Started first = m_computer.run(project);
        QCOMPARE(m_computer.logOf(first), project.shell("cksum <weights"));
        const auto count = [&](const char* option) {
            return inProject(first, "du -s "_ba + option + " | cut -f 1").toLongLong();
        };
        const qint64 entries = count("--inodes");
        QVERIFY(entries < 330 && count("-m") < 30);

        project.shell("echo edit >a/1");
        const Started second = m_computer.run(project);
        m_computer.logOf(second);
        QCOMPARE(second.sentFiles, 1);
        // The log is its one result.
        QVERIFY2(
            second.said.contains("about " + QByteArray::number(count("--inodes") - entries - 1) + " files and folders"),
            second.said);

        project.shell("echo small >weights");
        m_computer.logOf(m_computer.run(project));
        project.shell("cp ../first renamed; rm weights; ln -s renamed weights");
        const Started back = m_computer.run(project);
        QCOMPARE(m_computer.logOf(back), project.shell("cksum <weights"));
        QVERIFY(back.sentFiles == 1 && count("-m") < 30);
    }

    void aPurgedOrDamagedSnapshotIsSentAgain_data()
    {
        QTest::addColumn<QByteArray>("damage");
        QTest::newRow("a file purged") << "rm */a"_ba;
        QTest::newRow("all purged") << "rm -r ./*"_ba;
        QTest::newRow("rewritten") << "chmod u+w */a; echo B | tee */a"_ba;
        QTest::newRow("a folder made a link")
            << "cd ./*; mkdir -p ~/mine; echo mine >~/mine/c; rm -r d; ln -s ~/mine d"_ba;
    }

    void aPurgedOrDamagedSnapshotIsSentAgain()
    {
        QFETCH(QByteArray, damage);
        const ProjectFolder project("echo A >a; mkdir d; echo C >d/c");
        project.writeJob("--hold", "cat a d/c");
        const Started waiting = m_computer.run(project);
        inProject(waiting, "cd .outrigger/snapshots; " + damage);
        QCOMPARE(m_computer.logOf(m_computer.run(project)), "A\nC");
        QCOMPARE(m_computer.logOf(waiting), "A\nC");
        QCOMPARE(m_computer.there("cat ~/mine/c || echo mine"), "mine");
    }

    void damageThatOnlyReadingShowsStopsTheJob()
    {
        const ProjectFolder project("echo A >a");
        project.writeJob("--hold", "cat a");
        const Started waiting = m_computer.run(project);
        inProject(waiting, "cd .outrigger/snapshots/*; chmod u+w a; echo B >a; chmod u-w a; touch -r job.sh a");
        QVERIFY(m_computer.logOf(waiting).startsWith("Outrigger: this run's code has been purged or changed"));
        QCOMPARE(m_computer.runsOf(project)[0][u"state"], "FAILED");
        QCOMPARE(m_computer.logOf(m_computer.run(project)), "A");
    }

    void oddFilesArriveAsTheyAre()
    {
        const QByteArray describe =
            R"(find . ! -name 'slurm-*' ! -name job.sh -printf '%p %y %l' \( -type f -perm -100 -printf x -o -true \) -printf '\n' | LC_ALL=C sort | cksum; cat ./-rf; ./tool)";
        const ProjectFolder project(
            R"sh(mkdir -p 'a b/empty' "$(printf 'x%.0s' {1..200})"; touch 'a b/$(x)' $'two\nlines' $'\xff' - "$(echo x*)"/'\y'; echo dash >-rf
            printf '#!/bin/sh\necho tool\n' >tool; chmod +x tool; ln -s 'a b' link; ln -s nowhere broken)sh");
        project.write("job.sh",
                      "\xef\xbb\xbf#!/bin/bash\r\n#SBATCH --time=5\r\n" + describe + "\r\nprintf '[%s]' \"$@\"\r\n");
        const Output output = m_computer.tryRun(project, {"--follow", "--", "a b", "$(x)", ""});
        QCOMPARE(output.out, project.shell(describe) + "\n[a b][$(x)][]");
        QCOMPARE(output.exitCode, 0);
    }

    void linksWhatStaysOnTheCluster()
    {
        const ProjectFolder project("mkdir data; echo local >data/set");
        project.write("outrigger.toml", "[clusters.lab-amd]\nruns = '~/elsewhere'\nlinks = {data = '$SCRATCH/my data', "
                                        "'ck/start' = '$(touch ran)'}\n");
        project.writeJob("--chdir=/", "cat data/set ck/start");
        m_computer.there("mkdir -p elsewhere \"$SCRATCH/my data\"; echo big >\"$SCRATCH/my data/set\"");
        QVERIFY(m_computer.tryRun(project).err.contains("links ck/start to $(touch ran), which does not exist"));
        m_computer.there("echo start >'$(touch ran)'");
        const Started started = m_computer.run(project);
        QCOMPARE(m_computer.logOf(started), "big\nstart");
        QVERIFY(started.folder.contains("/elsewhere/outrigger-runs/"));
        QCOMPARE(Computer(m_lab).runsOf(project).size(), 1);
        QCOMPARE(m_computer.call({"clear-runs", "lab-amd", started.run, "--yes"}).exitCode, 0);
        QCOMPARE(m_computer.there("cat \"$SCRATCH/my data/set\"; ls ran"), "big");
    }

    void aRefusedRunLeavesNothing()
    {
        const ProjectFolder project;
        project.writeJob("--time=soon", "true");
        const Output linted = m_computer.tryRun(project);
        QVERIFY2(linted.exitCode == 3 && linted.err.contains("job.sh:2: error") && linted.err.contains("--anyway"),
                 linted.err);
        project.writeJob("--partition=nowhere", "true");
        QCOMPARE(m_computer.tryRun(project).exitCode, 3);
        QCOMPARE(m_computer.runsOf(project).size(), 0);
        QCOMPARE(m_computer.there("cd $SCRATCH/outrigger-runs/" + project.name().toUtf8()
                                  + "; ls . .outrigger/runs | xargs"),
                 ".: .outrigger/runs:");
    }

    void anotherComputerFindsTheRunsAndSendsNothingTwice()
    {
        const ProjectFolder project("echo 1 >value; commit; echo 2 >value");
        project.writeJob("--array=1-2", "echo $1 >out-$SLURM_ARRAY_TASK_ID; exit $((SLURM_ARRAY_TASK_ID - 1))");
        const QString token = "hf_" + QString("aB3").repeated(12);
        const Computer first(m_lab, "lab-nvidia");
        const Started started = first.run(project, {"--name", "best", "--", "x y", "--token", token});
        first.logOf(started);
        QCOMPARE(first.there("grep -rl " + token.toLatin1() + " $SCRATCH"), "");
        // This cluster has no accounting, so once Slurm has forgotten the job only the run's record knows its end.
        const SlurmSetting forgetful(m_lab, "nvidia", "MinJobAge=2");
        EVENTUALLY(first.there("squeue -h -t all -j " + started.job).isEmpty());

        const Computer second(m_lab, "lab-nvidia");
        const QJsonArray runs = second.runsOf(project);
        QCOMPARE(runs.size(), 2);
        QCOMPARE(runs[0][u"job"].toString().toLatin1(), started.job + "_1");
        QVERIFY(runs[0][u"state"] == "COMPLETED" && runs[1][u"state"] == "FAILED" && runs[1][u"dirty"] == true);
        QCOMPARE(runs[1][u"commit"].toString().toLatin1(), project.shell("git rev-parse HEAD"));
        QCOMPARE(runs[1][u"arguments"], QJsonArray({"x y", "--token", "•••"}));
        QCOMPARE(second.call({"fetch", "best", project.path("../got"), "--include", "out-*"}).exitCode, 0);
        QCOMPARE(project.shell("grep -r '' ../got | sort"), "../got/out-1:x y\n../got/out-2:x y");
        QCOMPARE(second.run(project).sentFiles, 0);
    }

    void aFetchNeverOverwritesTheUsersWork()
    {
        const ProjectFolder project("echo mine >config; echo code >code; echo same >same");
        project.write("outrigger.toml", "results.fetch = ['*.json']\n");
        project.writeJob("", "echo job >config; echo 1 | tee m.json edited; rm same; echo same >same");
        const Started started = m_computer.run(project);
        m_computer.logOf(started);
        const auto fetch = [&] {
            return m_computer.call({"fetch", started.run, project.path(), "--json", "--exclude", "*.out"});
        };
        const Output first = fetch();
        QVERIFY2(first.exitCode == 1 && first.err.contains("config differs from the run's, and was kept"), first.err);
        QCOMPARE(QJsonDocument::fromJson(first.out)["files"], 2);

        project.shell("echo user >edited");
        m_computer.there("cd " + started.folder.toUtf8() + "; echo 2 | tee m.json edited");
        fetch();
        QCOMPARE(project.shell("cat config edited m.json"), "mine\nuser\n2");
        m_computer.runsOf(project);
        QCOMPARE(project.shell("ls outrigger-results/*"), "m.json");
    }

    void whatCannotBeFetchedIsNamedAndNotCleared()
    {
        const ProjectFolder project("ln -s job.sh own");
        project.writeJob("", "touch last.pt; ln -s last.pt latest.pt; mkdir shut; touch shut/kept; chmod 0 shut");
        const Started started = m_computer.run(project);
        m_computer.logOf(started);
        const Output fetched = m_computer.call({"fetch", started.run, project.path("../got")});
        QVERIFY2(fetched.exitCode == 1 && fetched.err.contains("left out: shut\n")
                     && fetched.err.contains("left out: latest.pt\n"),
                 fetched.err);
        QCOMPARE(m_computer.call({"clear-runs", "lab-amd", started.run, "--yes"}).exitCode, 1);
        QCOMPARE(m_computer.there("cd " + started.folder.toUtf8() + "; chmod 700 shut; ls shut"), "kept");
    }

    void aSecondLoginToTheAccountTakesNoRunOver()
    {
        const ProjectFolder project;
        project.writeJob("", "true");
        const Computer computer(m_lab);
        const Started started = computer.run(project);
        computer.logOf(started);
        QCOMPARE(computer.call({"runs", "lab-restricted"}).exitCode, 0);
        const QJsonArray listed =
            QJsonDocument::fromJson(computer.call({"runs", "--project", project.path(), "--json"}).out).array();
        QCOMPARE(listed.size(), 1);
        QCOMPARE(listed[0][u"cluster"].toString(), "lab-amd");
        QCOMPARE(computer.call({"fetch", started.run, project.path("../got")}).exitCode, 0);
    }

    void comparesTwoRuns()
    {
        const ProjectFolder project("echo 1 >value; echo old >gone; commit");
        project.writeJob("--hold", "true");
        const Started before = m_computer.run(project, {"--", "--lr", "1"});
        project.shell("echo 2 >value; rm gone");
        const Output other = m_computer.call({"run", "lab-nvidia", project.path("job.sh"), "--", "--lr", "2"});
        const QByteArray diff = m_computer.call({"compare", before.run, QString::fromLatin1(other.out.trimmed())}).out;
        for (const char* part : {"-Cluster: lab-amd\n+Cluster: lab-nvidia\n",
                                 "-Arguments: --lr 1\n+Arguments: --lr 2\n", "-1\n+2\n", "--- a/gone\n+++ /dev/null\n"})
            QVERIFY2(diff.contains(part), diff);
    }

    void repeatsTheSameCodeOnEitherCluster()
    {
        const ProjectFolder project("echo then >value; ln -s value link");
        project.writeJob("", "cat link; echo \"$@\" >>result");
        Computer computer(m_lab);
        services::ClusterServices amd(computer.clusters().logIn("lab-amd"), computer.clusters().list());
        services::ClusterServices nvidia(computer.clusters().logIn("lab-nvidia"), computer.clusters().list());
        const Started first = computer.run(project, {"--", "first"});
        computer.logOf(first);
        project.shell("echo now >value");
        VERIFY_OK(await(amd.runs()->load()));

        const auto moved = await(
            projects::startRun(nvidia.runs(), projects::requestToRepeat(amd.runs()->all()[first.run], amd.runs())));
        VERIFY_OK(moved);
        QCOMPARE(Computer(m_lab, "lab-nvidia")
                     .logOf({{}, moved->run.job->text().toLatin1(), QString::fromUtf8(moved->run.folder)}),
                 "then");

        // A repair resubmits the job, which must not start in the old folder.
        const projects::Run run = amd.runs()->all().first();
        const auto repaired = await(
            amd.resubmit({.script = run.script + "echo repaired\n", .workDir = run.folder, .purpose = run.purpose()}));
        VERIFY_OK(repaired);
        const QByteArray job = repaired->text().toLatin1();
        QCOMPARE(computer.logOf({{}, job, QString::fromUtf8(computer.there("squeue -h -t all -o %Z -j " + job))}),
                 "then\nrepaired");
        QCOMPARE(computer.there("cat " + run.folder + "/result"), "first");
    }

    void clearsOnlyWhenAskedAndOnlyWhatHasEnded()
    {
        const ProjectFolder project("echo shared >shared");
        QList<Started> runs;
        for (const char* options : {"-J a", "-J b", "--hold", "-J c"}) {
            project.writeJob(options, "cat shared; mkdir locked; printf 1234 >locked/out; chmod a-w locked");
            runs.append(m_computer.run(project, runs.size() == 1 ? QStringList{"--name", "good"} : QStringList()));
        }
        for (const int ended : {0, 1, 3})
            m_computer.logOf(runs[ended]);
        const QStringList clear{"clear-runs", "lab-amd", "--project", project.path(), "--keep", "1"};
        const QByteArray said = m_computer.call(clear).err;
        QVERIFY2(said.contains("Deleting 1 run removes its code and its results: 2 files, 11 bytes."), said);
        QCOMPARE(m_computer.runsOf(project).size(), 4);

        QCOMPARE(m_computer.call(clear + QStringList{"--yes"}).exitCode, 0);
        QCOMPARE(m_computer.runsOf(project).size(), 3);
        QCOMPARE(inProject(runs[1], "for f in . .outrigger/{runs,snapshots}; do ls $f | wc -l; done | xargs"), "3 3 3");
        QCOMPARE(m_computer.logOf(runs[2]), "shared");
    }

    void needsOnlyOneChannelAndNoSftp()
    {
        const ProjectFolder project("head -c 10M /dev/urandom >big");
        project.writeJob("", "cksum <big");
        QCOMPARE(Computer(m_lab, "lab-restricted").tryRun(project, {"--follow"}).out.trimmed(),
                 project.shell("cksum <big"));
    }
};

QTEST_GUILESS_MAIN(TestRuns)
#include "tst_runs.moc"
