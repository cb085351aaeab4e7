#include "health/support.h"
#include "support/lab.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace outrigger;
using namespace outrigger::test;

/// The nodes, check and avoid commands against the lab. Later steps use the results of earlier ones.
class TestSweeps : public QObject
{
    Q_OBJECT

    Output cli(const QStringList& arguments) const
    {
        const QStringList command{"SSH_ASKPASS=false", "SSH_ASKPASS_REQUIRE=force", programPath("outrigger-cli"),
                                  "--ssh-config",      m_lab.sshConfig(),           "--data-dir",
                                  m_data.path()};
        return *await(runLocal("env", command + arguments, {}, 400s));
    }

    static QJsonArray listIn(const Output& output) { return QJsonDocument::fromJson(output.out).array(); }

    static QString column(const Output& output, const QString& field)
    {
        QStringList values;
        for (const QJsonValue row : listIn(output))
            values.append(row[field].toVariant().toString());
        return values.join(u' ');
    }

    static QList<QJsonValue> checksWith(const QJsonValue& node, const QString& outcome)
    {
        QList<QJsonValue> found;
        for (const QJsonValue check : node[u"checks"].toArray()) {
            if (check[u"outcome"].toString() == outcome)
                found.append(check);
        }
        return found;
    }

    QByteArray amd(const QByteArray& script) const { return m_lab.run("lab-amd", script).out.trimmed(); }

    Output submit(const QByteArray& directives) const
    {
        writeFile(m_data.filePath("job.sh"), "#!/bin/bash\n#SBATCH --hold\n" + directives + "\ntrue\n");
        return cli({"submit", "lab-amd", m_data.filePath("job.sh")});
    }

    QByteArray excludedOf(const Output& submitted) const
    {
        return amd("squeue -h -o %x -j " + submitted.out.trimmed());
    }

    Lab m_lab;
    QTemporaryDir m_data;

private slots:
    void cleanup()
    {
        amd("scancel --me");
        EVENTUALLY_EQUAL(amd("squeue -h --me"), "");
    }

    void listsEachNodeOnce()
    {
        const QString job = m_lab.sbatch("lab-amd", {"-w", "nid002003", "--gres=gpu:3"}, "sleep 600");
        EVENTUALLY_EQUAL(amd("squeue -h -o %T -j " + job.toLatin1()), "RUNNING");
        const Output nodes = cli({"nodes", "lab-amd", "--json"});
        QCOMPARE(column(nodes, "name"), "nid002000 nid002001 nid002002 nid002003");
        QCOMPARE(column(nodes, "state"), "idle idle idle mixed");
        QCOMPARE(column(nodes, "gpusUsed"), "0 0 0 3");
        QCOMPARE(column(cli({"nodes", "lab-nvidia", "--json"}), "gpus"), "4 8");
    }

    void submitsNothingUnasked()
    {
        const Output costly = cli({"check", "lab-amd", "--partition", "gpu", "--soak", "3600"});
        QCOMPARE(costly.exitCode, 3);
        QVERIFY2(costly.err.contains("34.7 GPU-hours") && costly.err.contains("--yes"), costly.err);
        QCOMPARE(cli({"check", "lab-amd", "--nodes", "nid[1-"}).exitCode, 2);
        QCOMPARE(cli({"check", "lab-amd", "--nodes", "nid002000", "--soak", "soon"}).exitCode, 2);
        QCOMPARE(column(cli({"check", "lab-amd", "--idle", "--dry-run", "--json"}), "gpusReached"), "8 8 8 8");
        QCOMPARE(amd("squeue -h -t all -o %j | grep -c outrigger"), "0");
    }

    void buildsTheProbeAndFindsBothBadNodes()
    {
        cli({"avoid", "lab-amd", "--add", "nid002001"});
        const Output output = cli({"check", "lab-amd", "--nodes", "nid00[2000-2002],retired", "--json"});
        QVERIFY2(output.exitCode == 1, output.err + output.out);
        QCOMPARE(column(output, "verdict"), "no-fault-found fault fault incomplete");
        QCOMPARE(column(output, "gpusChecked"), "8 8 8 0");
        QCOMPARE(column(output, "emulated"), "true true true false");
        const QList<QJsonValue> environment = checksWith(listIn(output).at(1), "fail");
        QCOMPARE(environment.size(), 1);
        QCOMPARE(environment[0][u"name"].toString(), "miopen");
        const QList<QJsonValue> hardware = checksWith(listIn(output).at(2), "fail");
        QCOMPARE(hardware.size(), 1);
        QCOMPARE(hardware[0][u"name"].toString(), "matrix-fp16");
        QCOMPARE(hardware[0][u"slurmIndex"].toInt(), 5);
        QCOMPARE(amd("ls .outrigger/checks; ls .outrigger/probe/builds | grep -c outrigger-probe"), "1");
        QCOMPARE(column(cli({"nodes", "lab-amd", "--json"}), "verdict"), "no-fault-found fault fault ");
    }

    void theReportsCommandReproducesTheFault()
    {
        const QByteArray report = cli({"check", "lab-amd", "--nodes", "nid002002", "--last", "--report"}).out;
        QVERIFY2(report.contains("EMULATED") && report.contains("\"faultyUnits\":[3]"), report);
        const qsizetype start = report.indexOf("sbatch ");
        const QByteArray job = amd(report.mid(start, report.indexOf("\nMade by") - start)).split(' ').last();
        EVENTUALLY(amd("cat slurm-" + job + ".out").contains("The check ended with status 1"));
        const QByteArray seed = report.mid(report.indexOf("--seed ") + 7).split('\n').first();
        QVERIFY(amd("cat slurm-" + job + ".out").contains("\"seed\":" + seed));
    }

    void thePrivateCacheCuresMiopen()
    {
        const QStringList check{"check", "lab-amd", "--nodes", "nid002001", "--environment-only"};
        const Output before = cli(check);
        QCOMPARE(before.exitCode, 1);
        // The remedy as printed, but inside the lab's folder.
        const QByteArray remedy = before.out.mid(before.out.indexOf("miopen_cache=")).replace("/tmp/", "$TMPDIR/");
        QCOMPARE(cli(check + QStringList{"--setup", QString::fromUtf8(remedy)}).exitCode, 0);
    }

    void withoutAGpuItCouldNotRun()
    {
        if (QFile::exists("/dev/nvidiactl") || QFile::exists("/dev/kfd"))
            QSKIP("This machine has a GPU");
        const Output output = cli({"check", "lab-nvidia", "--nodes", "gpu[001-002]", "--json"});
        QCOMPARE(output.exitCode, 3);
        QCOMPARE(column(output, "verdict"), "incomplete incomplete");
        QCOMPARE(column(output, "emulated"), "false false");
        QCOMPARE(checksWith(listIn(output).at(1), "could-not-run").value(0)[u"cause"].toString(), "no-gpu");
    }

    void keepsToTheUsersLimitAndOutlivesTheCommand()
    {
        amd("sacctmgr -i modify qos normal set MaxSubmitJobsPerUser=2");
        const Output started = cli({"check", "lab-amd", "--partition", "gpu", "--environment-only", "--no-wait",
                                    "--setup", "echo $SLURMD_NODENAME >>ran"});
        QVERIFY2(started.err.contains("Your limits allow 2"), started.err);
        EVENTUALLY_EQUAL(amd("squeue -h --me; wc -l <ran"), "2");
        QCOMPARE(column(cli({"check", "lab-amd", "--resume", "--json"}), "verdict"),
                 "no-fault-found fault no-fault-found no-fault-found");
        QCOMPARE(amd("sort ran | xargs"), "nid002000 nid002001 nid002002 nid002003");
        amd("sacctmgr -i modify qos normal set MaxSubmitJobsPerUser=-1");
        // A look at the environment says nothing about the GPU.
        QCOMPARE(column(cli({"nodes", "lab-amd", "--json"}), "verdict"), "no-fault-found fault fault no-fault-found");
    }

    void cancelsOnlyItsOwnJobs()
    {
        const QString blocker = m_lab.sbatch("lab-amd", {"-N4", "--gres=gpu:8"}, "sleep 600");
        EVENTUALLY_EQUAL(amd("squeue -h -o %T -j " + blocker.toLatin1()), "RUNNING");
        cli({"check", "lab-amd", "--partition", "gpu", "--max-queued", "3", "--no-wait"});
        QCOMPARE(amd("squeue -h -t pending -O deadline,timelimit | grep -c 'T.* 5:00'"), "3");
        QCOMPARE(cli({"check", "lab-amd", "--cancel"}).exitCode, 0);
        QCOMPARE(amd("squeue -h -o %i"), blocker.toLatin1());
        QCOMPARE(cli({"check", "lab-amd", "--resume", "--json"}).out.simplified(), "[ ]");
    }

    void saysWhyAJobGaveNoResult()
    {
        const Output refused = cli({"check", "lab-amd", "--partition", "gpu", "--account", "nobody", "--json"});
        QCOMPARE(refused.exitCode, 3);
        QCOMPARE(column(refused, "detail").count("Invalid account"), 4);
        QCOMPARE(column(refused, "detail").count("The sweep stopped"), 1);
        cli({"check", "lab-amd", "--nodes", "nid002003", "--setup", "exit 7", "--no-wait"});
        EVENTUALLY_EQUAL(amd("squeue -h --me"), "");
        QTest::qWait(1000);
        QVERIFY(column(cli({"check", "lab-amd", "--resume", "--json"}), "detail").contains("FAILED"));
    }

    void submissionsStayOffAvoidedNodes()
    {
        const Output waiting = submit("#SBATCH --exclude=nid002000");
        QCOMPARE(excludedOf(waiting), "nid[002000-002001]");
        QVERIFY(waiting.err.contains("--exclude=nid[002000-002001]"));
        const Output stranded = submit("#SBATCH -p gpu-dev -N 2");

        const Output list = cli({"avoid", "lab-amd", "--add", "nid002002,retired", "--update-waiting"});
        QCOMPARE(list.out, "nid[002001-002002],retired\n");
        QCOMPARE(excludedOf(waiting), "nid[002000-002002]");
        QCOMPARE(excludedOf(stranded), "nid002001");
        QCOMPARE(cli({"avoid", "lab-amd", "--known"}).out, "nid[002001-002002]\n");

        const Output named = submit("#SBATCH --nodelist=nid002002");
        QCOMPARE(excludedOf(named), "nid002001");
        QVERIFY2(named.err.contains("Warning") && named.err.contains("retired"), named.err);
        const Output tooFew = submit("#SBATCH --nodes=3");
        QVERIFY2(tooFew.exitCode == 3 && tooFew.err.contains("too few nodes"), tooFew.err);

        QCOMPARE(cli({"avoid", "lab-amd", "--remove", "nid[002001-002002]"}).out, "retired\n");
        QCOMPARE(submit("#SBATCH --exclude=retired").exitCode, 0);
    }
};

QTEST_GUILESS_MAIN(TestSweeps)
#include "tst_sweeps.moc"
