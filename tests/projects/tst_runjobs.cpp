#include "projects/computer.h"

using namespace outrigger;
using namespace outrigger::test;

/// A run's job behaves as the script would under plain sbatch, with the run's own code and environment.
class TestRunJobs : public QObject
{
    Q_OBJECT

    bool waitForFile(const Started& started, const QString& name) const
    {
        return eventually([&] { return QFile::exists(started.folder + u'/' + name); });
    }

    /// A wheel that pip can install without a network. Only its content changes, and not its name.
    static void addWheel(const ProjectFolder& project, const QByteArray& version)
    {
        project.shell(
            "v=1 shown=" + version
            + R"sh(; rm -rf ../w ./*.whl; mkdir -p ../w/tiny-$v.dist-info; cd ../w; echo "version = $shown" >tiny.py
            printf 'Metadata-Version: 2.1\nName: tiny\nVersion: %s\n' $v >tiny-$v.dist-info/METADATA
            printf 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n' >tiny-$v.dist-info/WHEEL; touch tiny-$v.dist-info/RECORD
            python3 -m zipfile -c "$OLDPWD/tiny-$v-py3-none-any.whl" *; printf -- '--no-index\n./tiny-%s-py3-none-any.whl\n' $v >"$OLDPWD/requirements.txt")sh");
    }

    Lab m_lab{{"--only", "amd"}};
    Computer m_computer{m_lab};

private slots:
    void followExitsAsTheJobDid()
    {
        const ProjectFolder project;
        project.write(
            "job.sh",
            "#!/usr/bin/env python3\n#SBATCH --output=logs/deep/%j.txt\nimport sys\nprint('bad')\nsys.exit(7)\n");
        const Output output = m_computer.tryRun(project, {"--follow"});
        QCOMPARE(output.out, "bad\n");
        QVERIFY2(output.exitCode == 1 && output.err.contains("Exit code 7"), output.err);
    }

    void eachSignalArrivesOnce()
    {
        const ProjectFolder project;
        project.writeJob(
            "",
            "for s in USR1 INT; do trap \"echo $s; touch got-$s\" $s; done; trap 'echo TERM; sleep 1; exit 3' TERM\n"
            "touch ready; while :; do sleep 0.1; done 2>/dev/null");
        const Started started = m_computer.run(project);
        QVERIFY(waitForFile(started, "ready"));
        m_computer.there("scancel --batch --signal=USR1 " + started.job);
        QVERIFY(waitForFile(started, "got-USR1"));
        m_computer.there("scancel --full --signal=INT " + started.job);
        QVERIFY(waitForFile(started, "got-INT"));
        m_computer.there("sleep 1; scancel " + started.job);
        QByteArrayList lines = m_computer.logOf(started).split('\n');
        lines.removeIf([](const QByteArray& line) { return line.contains("CANCELLED"); });
        QCOMPARE(lines.join(' '), "USR1 INT TERM");
    }

    void aRequeuedRunHasItsOwnCodeAndWhatItWrote()
    {
        const ProjectFolder project("echo first >value; echo 0 >state");
        project.writeJob(
            "--requeue --open-mode=append",
            "echo $(cat value state); echo 1 >state; touch value ready; [[ $SLURM_RESTART_COUNT ]] || sleep 100");
        const Started started = m_computer.run(project);
        QVERIFY(waitForFile(started, "ready"));
        m_computer.there("scontrol requeuehold " + started.job);
        project.shell("echo second >value; echo '#!/bin/true' >job.sh");
        m_computer.run(project);
        EVENTUALLY_EQUAL(m_computer.there("squeue -h -o %T -j " + started.job), "PENDING");
        const QByteArray log = m_computer.logOf(started);
        QVERIFY2(log.startsWith("first 0\n") && log.endsWith("\nfirst 1") && !log.contains("denied"), log);
    }

    void anArraysTasksShareWritableCodeUntilTheLastEnds()
    {
        const ProjectFolder project("echo 0 | tee late code");
        project.writeJob("--array=1-4", "if [[ $SLURM_ARRAY_TASK_ID == 1 ]]; then until [[ $(squeue -hr -j "
                                        "$SLURM_ARRAY_JOB_ID | wc -l) == 1 ]]; do sleep 0.5; done; echo 1 >>late; fi");
        const Started started = m_computer.run(project);
        QCOMPARE(m_computer.logOf(started), "");
        QCOMPARE(m_computer.there("cd " + started.folder.toUtf8()
                                  + "; cat late; stat -c %h late code; ls ../.outrigger/runs | wc -l"),
                 "0\n1\n1\n2\n1");
    }

    void aJobThatTheScriptSubmitsCanWriteToTheCode()
    {
        const ProjectFolder project("echo 0 >count");
        project.writeJob("",
                         "[[ $1 ]] || exec sbatch -d afterany:$SLURM_JOB_ID \"$0\" next\necho 1 >>count && touch done");
        QVERIFY(waitForFile(m_computer.run(project), "done"));
    }

    void theSnapshotWinsOverAnEditableInstall_data()
    {
        QTest::addColumn<QByteArray>("layout");
        QTest::addColumn<QByteArray>("lines");
        QTest::newRow("flat") << "."_ba << ""_ba;
        QTest::newRow("src") << "src"_ba << "export PYTHONPATH=~/src/src"_ba;
    }

    void theSnapshotWinsOverAnEditableInstall()
    {
        QFETCH(QByteArray, layout);
        QFETCH(QByteArray, lines);
        const QByteArray make =
            "mkdir -p " + layout
            + "/pkg scripts; echo 'import pkg; print(pkg.where)' >scripts/train.py\n"
              "printf '[project]\\nname=\"pkg\"\\nversion=\"1\"\\n' >pyproject.toml; echo \"where = '$where'\" >"
            + layout + "/pkg/__init__.py\n";
        const QByteArray name = layout == "." ? "flat" : layout;
        const QByteArray activate = "source ~/" + name + "-venv/bin/activate\n";
        QCOMPARE(m_computer.there(
                     "python3 -m venv --without-pip --system-site-packages " + name + "-venv; " + activate + "mkdir "
                     + name + "; cd " + name + "; where=installed\n" + make
                     + "python -m pip install --no-index --no-build-isolation -e . >&2; python scripts/train.py"),
                 "installed");
        const ProjectFolder project("where=snapshot\n" + make);
        project.writeJob("", activate + lines
                                 + "\npython scripts/train.py; unset PYTHONPATH\nsrun python scripts/train.py; cd /; "
                                   "python -c 'import pkg; print(pkg.where)'");
        QCOMPARE(m_computer.logOf(m_computer.run(project)), "snapshot\nsnapshot\nsnapshot");
    }

    void buildsTheEnvironmentOnceForEachRecipe()
    {
        const ProjectFolder project;
        addWheel(project, "1");
        project.writeJob("--hold", "python3 -c 'import tiny; print(tiny.version)'");
        const auto builds = [&] { return m_computer.there("squeue -h -t all -n outrigger-setup | wc -l").toInt(); };
        const int before = builds();
        QVERIFY(m_computer.run(project).said.contains("can build an environment from requirements.txt"));
        QCOMPARE(builds(), before);

        const Started first = m_computer.run(project, {"--build-env"});
        const Started second = m_computer.run(project);
        QVERIFY2(first.said.contains("which builds the environment"), first.said);
        QCOMPARE(m_computer.logOf(first), "1");
        const Started third = m_computer.run(project);
        QVERIFY(!third.said.contains("builds") && builds() == before + 1);
        addWheel(project, "2");
        QCOMPARE(m_computer.logOf(m_computer.run(project)), "2");
        QCOMPARE(m_computer.logOf(second) + m_computer.logOf(third), "11");

        project.write("requirements.txt", "--no-index\nabsent\n");
        project.writeJob("", "true");
        const Output failed = m_computer.tryRun(project, {"--follow"});
        QVERIFY2(failed.exitCode == 1 && failed.err.contains("environment could not be built"), failed.err);
    }

    void waitsForABuildOnTheLoginNode()
    {
        Computer computer(m_lab);
        const QString sites = computer.clusters().folders().config + "/sites";
        QDir().mkpath(sites);
        writeFile(
            sites + "/closed.json",
            R"({"format": 1, "id": "closed", "name": "Closed", "date": "2026-01-01", "login": {"onlyLoginNodesReachInternet": true}})");
        computer.clusters().restart();
        QVERIFY(computer.clusters()
                    .logIn({.name = "lab-amd", .host = "lab-amd", .site = "closed"})
                    ->profile()
                    .onlyLoginNodesReachInternet);
        const ProjectFolder project;
        addWheel(project, "3");
        project.writeJob("", "python3 -c 'import tiny; print(tiny.version)'");
        QCOMPARE(computer.logOf(computer.run(project, {"--build-env"})), "3");
    }
};

QTEST_GUILESS_MAIN(TestRunJobs)
#include "tst_runjobs.moc"
