// The linter, the templates and the editor's remote files against the lab's real clusters.

#include "cluster/clusterlist.h"
#include "cluster/textfiles.h"
#include "script/edits.h"
#include "script/move.h"
#include "script/request.h"
#include "script/schedule.h"
#include "script/shellcheck.h"
#include "script/templates.h"
#include "support/await.h"
#include "support/lab.h"
#include "support/paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace outrigger;
using namespace outrigger::script;
using cluster::ClusterPtr;
using cluster::Expectation;
using test::await;

namespace {

QByteArray job(const QByteArray& options)
{
    return "#!/bin/bash\n#SBATCH " + options + "\ntrue\n";
}

QString messages(const QList<LintFinding>& findings)
{
    QStringList all;
    for (const LintFinding& finding : findings)
        all.append(finding.message);
    return all.join(u'\n');
}

QStringList idsOf(const QList<Template>& templates)
{
    QStringList ids;
    for (const Template& each : templates)
        ids.append(each.id);
    return ids;
}

Target targetOf(const ClusterPtr& cluster)
{
    return {cluster->profile(), cluster->facts().current()};
}

QByteArray templateFor(const ClusterPtr& cluster, const QString& id)
{
    const QList<Template> templates = builtInTemplates(targetOf(cluster));
    return templates.value(idsOf(templates).indexOf(id)).text;
}

} // namespace

class TestLiveLint : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QCOMPARE(m_lab
                     .run("lab-amd", "../as-administrator sacctmgr -i modify qos high set MaxWall=60 "
                                     "MaxTRES=gres/gpu=2 Flags=DenyOnLimit")
                     .exitCode,
                 0);
        for (ClusterPtr* each : {&m_amd, &m_nvidia}) {
            *each = *await(m_clusters.resolve(QString::fromLatin1(each == &m_amd ? "lab-noisy" : "lab-nvidia")));
            VERIFY_OK(await((*each)->connection().logIn(cluster::Connection::Prompts::Never)));
            VERIFY_OK(await((*each)->facts().load()));
        }
    }

    void readsTheFacts()
    {
        SKIP_WITHOUT_JUPYTER_AND_APPTAINER(m_lab);
        const slurm::Facts amd = *m_amd->facts().current();
        QCOMPARE(amd.accounts(), QStringList({"lab", "lab-gpu"}));
        QCOMPARE(amd.partition({})->name, "gpu");
        QCOMPARE(amd.partition("gpu-dev")->maxTime, Seconds(4h));
        QCOMPARE(amd.partition("gpu-dev")->freeGpus, slurm::GpusByType({{"mi250x", 16}}));
        QCOMPARE(amd.modules, QStringList({"notebook/6", "pytorch-container/2.2.0", "pytorch/2.2.0-rocm5.7.3",
                                           "rocm/5.7.3", "tensorboard/2"}));
        QVERIFY(amd.modulesAreComplete);
        QCOMPARE(m_nvidia->facts().current()->partition({})->gpus.value("1g.10gb"), 4);
        QVERIFY(m_nvidia->facts().current()->associations.isEmpty());

        const QString id = m_lab.sbatch("lab-amd", {"-p", "gpu-dev", "--gres=gpu:3"}, "sleep 600");
        EVENTUALLY(await(m_amd->facts().refreshFreeGpus())
                   && m_amd->facts().current()->partition("gpu-dev")->freeGpus.first() == 13);
        m_lab.run("lab-amd", "scancel " + id.toLatin1());
    }

    void aFirstJobIsAcceptedOnAnUntidyAccount_data()
    {
        QTest::addColumn<QByteArray>("change");
        QTest::addColumn<QByteArray>("undo");
        const QByteArray both = "for p in gpu gpu-dev; do ../as-administrator scontrol update PartitionName=$p ";
        const QByteArray user = "../as-administrator sacctmgr -i modify user researcher set ";
        QTest::newRow("partitions that admit one account and QOS")
            << QByteArray(both + "AllowAccounts=lab-gpu AllowQos=high; done")
            << QByteArray(both + "AllowAccounts=ALL AllowQos=ALL; done");
        QTest::newRow("no default QOS") << QByteArray(
            "../as-administrator sacctmgr -i add qos short && ../as-administrator sacctmgr -i modify account "
            "lab,lab-gpu set defaultqos=-1; "
            + user + "qos=high,short defaultqos=-1")
                                        << QByteArray(user + "qos=normal,high");
    }

    void aFirstJobIsAcceptedOnAnUntidyAccount()
    {
        QFETCH(QByteArray, change);
        QFETCH(QByteArray, undo);
        const auto accepts = [this](const QByteArray& text) {
            return m_lab.run("lab-amd", "sbatch --test-only", text).exitCode == 0;
        };
        const auto restore = qScopeGuard([&] {
            m_lab.run("lab-amd", undo);
            std::ignore = await(m_amd->facts().load(0s));
        });
        const QByteArray plain = job("--gres=gpu:1 --time=10");
        QCOMPARE(m_lab.run("lab-amd", change).exitCode, 0);
        EVENTUALLY(!accepts(plain));
        VERIFY_OK(await(m_amd->facts().load(0s)));
        const Target target = targetOf(m_amd);
        QVERIFY(accepts(oneGpuScript("true", target)));
        QVERIFY(accepts(withUsualPlace(plain, target)));
        const QList<Fix> fixes = lint(Script(plain), target).value(0).fixes;
        QVERIFY(!fixes.isEmpty() && accepts(applyEdits(plain, fixes.first().edits)));
    }

    void readsOtherModuleSystems()
    {
        slurm::Facts facts;
        slurm::FactsQuery::readModules("/usr/share/modules:\ngcc/10.2(default)\ngcc/9.1 <L>\nnull\n", facts);
        QCOMPARE(facts.modules, QStringList({"gcc/9.1", "gcc/10.2", "null"}));
        QVERIFY(!facts.modulesAreComplete);
        slurm::FactsQuery::readModules("Available packages:\n  in /opt/shared/valet/etc\n    cuda\n    tensorflow\n",
                                       facts);
        QCOMPARE(facts.modules, QStringList({"cuda", "tensorflow"}));
    }

    void liveErrorsMatchRefusals()
    {
        const QByteArrayList requests{"-p gpu-dev -t 4:00:00",
                                      "-p gpu-dev -t 4:01:00",
                                      "-p none",
                                      "-A lab-gpu",
                                      "-t 5-1",
                                      "-t 0",
                                      "-q high -G 2 -t 60",
                                      "-G 8",
                                      "--gres=gpu:9",
                                      "--gres=gpu:mi250x:8 -N 4",
                                      "-N 5",
                                      "--gres=gpu:1g.10gb:5",
                                      "--gres=gpu:A100.80gb:1 -N 2",
                                      "-G 3g.40gb:2",
                                      "--gres=gpu:v100:1",
                                      "--gres=fpga:1",
                                      "-c 64",
                                      "-c 65",
                                      "-n 128",
                                      "-n 257",
                                      "-N 1 -n 65",
                                      "--mem=230G",
                                      "--mem=231G",
                                      "--mem=501G",
                                      "-c 32 --mem-per-cpu=16G",
                                      "-a 10000",
                                      "-a 10001",
                                      "-G 12",
                                      "-G 33",
                                      "-n 2 --gpus-per-task=8",
                                      "-G 2 --cpus-per-gpu=32"};
        const auto compare = [](const ClusterPtr& cluster, const QByteArray& options) {
            const QList<LintFinding> findings = lint(Script(job(options)), targetOf(cluster));
            const Result<slurm::StartEstimate> estimate = await(cluster::estimateStart(cluster, {job(options)}));
            const bool error = std::ranges::count(findings, Severity::Error, &LintFinding::severity) > 0;
            QVERIFY2(error != estimate.ok(),
                     qPrintable(cluster->name() + ' ' + QString::fromLatin1(options) + ": " + messages(findings)
                                + (estimate ? QString() : estimate.error().text())));
        };
        for (const QByteArray& options : requests) {
            compare(m_amd, options);
            compare(m_nvidia, options);
        }
        for (const char* options : {"-A none", "-q none", "-q high -G 3 -t 60", "-q high -t 61"})
            compare(m_amd, options);
    }

    void offersATimeLimitThatFitsBeforeMaintenance()
    {
        QCOMPARE(
            m_lab
                .run("lab-nvidia",
                     "../as-administrator scontrol create reservation reservationname=m start=now+3hours duration=60 "
                     "user=root flags=maint nodes=ALL")
                .exitCode,
            0);
        VERIFY_OK(await(m_nvidia->facts().refreshMaintenance()));
        const QByteArray text = job("-G 1 -t 5:00:00");
        const auto clash = maintenanceClash(Script(text), targetOf(m_nvidia), QDateTime::currentDateTime());
        QVERIFY(clash && clash->limitThatFits);
        QVERIFY(await(cluster::estimateStart(m_nvidia, {text}))->start >= clash->maintenance.end);
        const QByteArray shorter = withOption(text, "time", toSlurmDuration(*clash->limitThatFits));
        QVERIFY(await(cluster::estimateStart(m_nvidia, {shorter}))->start < clash->maintenance.start);
        m_lab.run("lab-nvidia", "../as-administrator scontrol delete reservationname=m");
    }

    void everyProfilesTemplatesAreCleanAndAccepted()
    {
        const sites::Catalogue catalogue;
        for (const sites::Profile& profile : catalogue.profiles()) {
            const QList<Template> templates = builtInTemplates({profile});
            const bool onlyNvidia = profile.vendorFor({}) == sites::Vendor::Nvidia;
            QCOMPARE(idsOf(templates).contains("hip"), !onlyNvidia);
            QCOMPARE(templates.size(), onlyNvidia || profile.id == u"euler-amd" ? 5 : 6);
            for (const Template& each : templates) {
                const Script script(each.text);
                const Request request = Request::of(script);
                QVERIFY2(lint(script, {profile}).isEmpty(), each.text + messages(lint(script, {profile})).toUtf8());
                QVERIFY2(await(runShellCheck(each.text))->isEmpty(), each.text);
                const bool rocm =
                    each.id == u"hip"
                    || profile.vendorFor(QString::fromUtf8(request.partitions.value(0))) == sites::Vendor::Amd;
                QCOMPARE(each.text.contains("MIOPEN_USER_DB_PATH"), rocm);

                // Only the site's own names are replaced by the lab's.
                const QByteArray gpus = "--" + request.gpus.option + (request.gpus.option == "gres" ? "=gpu:" : "=")
                                        + QByteArray::number(request.gpus.count);
                VERIFY_OK(await(cluster::estimateStart(
                    m_amd, {.script = each.text, .options = {"-pgpu", "-Alab", "-qnormal", gpus}})));
            }
        }
    }

    void templatesFitTheLabAndRun()
    {
        QVERIFY(!idsOf(builtInTemplates(targetOf(m_nvidia))).contains("hip"));
        QVERIFY(templateFor(m_nvidia, "one-gpu").contains("gpu:A100.80gb:1"));
        QVERIFY(templateFor(m_amd, "hip").contains("module load rocm\n"));
        for (const ClusterPtr& each : {m_amd, m_nvidia}) {
            for (const Template& offered : builtInTemplates(targetOf(each))) {
                QCOMPARE(messages(lint(Script(offered.text), targetOf(each))), "");
                VERIFY_OK(await(cluster::estimateStart(each, {offered.text})));
            }
        }
        const auto submit = [](const ClusterPtr& cluster, const QString& id) {
            // The long run must outlast its signal.
            const QByteArray text = templateFor(cluster, id).replace("STEPS:-20", "STEPS:-600");
            return QByteArray::number(await(cluster->submitter().submit({.script = text})).valueOr(0).number);
        };
        const auto logged = [](const ClusterPtr& cluster, const QByteArray& file, const QByteArray& text) {
            return await(cluster::readTextFile(cluster, file, MiB)).valueOr({}).contains(text);
        };
        const auto cancel = qScopeGuard([this] {
            m_lab.cancelJobs("lab-amd");
            m_lab.cancelJobs("lab-nvidia");
        });
        const QByteArray longRun = submit(m_nvidia, "checkpoint-requeue");
        const QByteArray single = submit(m_amd, "one-gpu");
        const QByteArray sweep = submit(m_nvidia, "array-sweep");
        const QByteArray log = "long-run-" + longRun + ".out";
        EVENTUALLY(logged(m_nvidia, log, "Starting at step 0\n"));
        m_lab.run("lab-nvidia", "scancel --batch --signal=USR1 " + longRun);
        EVENTUALLY(logged(m_amd, "one-gpu-" + single + ".out", " of nid00200"));
        EVENTUALLY(logged(m_nvidia, "sweep-" + sweep + "_3.out", "learning rate 0.003"));
        EVENTUALLY(await(cluster::readTextFile(m_nvidia, log, MiB))->count("Starting at step") == 2);
        QCOMPARE(await(cluster::readTextFile(m_nvidia, log, MiB))->count("Starting at step 0\n"), 1);
    }

    void keepsOwnTemplatesUnderAnyName()
    {
        VERIFY_OK(saveTemplate(m_data.path(), "../a/b: c.d", job("-t 5")));
        QCOMPARE(ownTemplates(m_data.path()).value(0).name, "../a/b: c.d");
        QCOMPARE(ownTemplates(m_data.path()).value(0).text, job("-t 5"));
    }

    void savesOnlyOverWhatItRead()
    {
        const QByteArray name = "-it's $(a)\n\xFF.sh";
        const auto write = [&](const QByteArray& path, const QByteArray& text, const Expectation& expected) {
            return await(cluster::writeTextFile(m_amd, path, text, expected));
        };
        VERIFY_OK(write(name, "one", Expectation::absent()));
        QCOMPARE(write(name, "two", Expectation::absent()).error().kind, Error::Kind::Refused);
        QCOMPARE(write(name, "two", Expectation::content("older")).error().kind, Error::Kind::Refused);
        QCOMPARE(*await(cluster::readTextFile(m_amd, name, MiB)), "one");

        m_lab.run("lab-amd", "chmod 750 ./-it*; ln -s ./-it* link");
        VERIFY_OK(write("link", "two", Expectation::content("one")));
        QCOMPARE(*await(cluster::readTextFile(m_amd, name, MiB)), "two");
        QCOMPARE(m_lab.run("lab-amd", "stat -c '%a %F' ./-it* link; ls -A | grep outrigger-").out,
                 "750 regular file\n777 symbolic link\n");
        QVERIFY(await(cluster::listFolder(m_amd, "~"))->files.contains(name));
        QCOMPARE(await(cluster::readTextFile(m_amd, "none", MiB)).error().kind, Error::Kind::NotFound);
        QVERIFY(!write("none/x", "one", Expectation::anything()));

        QCOMPARE(*await(cluster::missingPaths(m_amd, {}, {"/tmp", "a b/c"})), QByteArrayList{"a b/c"});
        VERIFY_OK(await(cluster::createFolder(m_amd, {}, "a b/c")));
        QVERIFY(await(cluster::missingPaths(m_amd, "a b", {"c"}))->isEmpty());
    }

    void commandLine()
    {
        const QString file = m_data.filePath("job.sh");
        test::writeFile(file, "#!/bin/bash\r\n#SBATCH -time=5\r\n#SBATCH -p gpuq -o logs/x\r\n");
        QCOMPARE(cli({file}), "1 error:line-ends error:dashes hint:log-folder");
        QCOMPARE(cli({"--fix", file}), "0 hint:log-folder");
        QCOMPARE(cli({"--site", "hopper", file}), "0 warning:site-rule hint:log-folder");
        const bool makesLogFolders = m_amd->facts().current()->version >= QVersionNumber(23, 2);
        QCOMPARE(cli({"--cluster", "lab-amd", file}), makesLogFolders
                                                          ? QString("1 error:unknown-partition hint:log-folder")
                                                          : QString("1 error:unknown-partition warning:log-folder"));
        QCOMPARE(cli({"--site", "none", file}), "2");
        QCOMPARE(cli({m_data.filePath("none.sh"), file}), "3 hint:log-folder");
        QCOMPARE(cli({"--fix", "/dev/zero"}), "1 error:too-large");
    }

    void findsAMissingFileAndAFailedDependency()
    {
        const QByteArray id =
            m_lab.run("lab-amd", "touch here.py; sbatch --parsable -o /dev/null --wait --wrap false").out.trimmed();
        const QString file = m_data.filePath("needs.sh");
        const auto linted = [&](const QByteArray& lines) {
            test::writeFile(file, "#!/bin/bash\n#SBATCH " + lines + '\n');
            return cli({"--cluster", "lab-amd", file});
        };
        QCOMPARE(linted("-d afterok:" + id + "\npython ~/gone.py"), "0 warning:failed-dependency warning:missing-file");
        QCOMPARE(linted("-d afternotok:" + id + "\npython ~/here.py"), "0");
    }

    void fixesAHelpPagesSample()
    {
        const QByteArray text = "#!/bin/bash \n#SBATCH --partition=gpuq \n#SBATCH --qos=gpu \n#SBATCH --gres=gpu:1 \n"
                                "#SBATCH -time=0-00:20:00 \npython3 model.py\n";
        QVERIFY(!await(cluster::estimateStart(m_nvidia, {text})));
        VERIFY_OK(await(cluster::estimateStart(m_nvidia, {fixAll(text)})));
    }

    void fixesTheFieldReportsSample()
    {
        SKIP_WITHOUT_SHARED("field-reports");
        QByteArray text = test::readFile(test::sharedPath("field-reports/hopper-gpu.txt"));
        text = text.sliced(text.indexOf("#!/bin/bash"));
        text.truncate(text.indexOf("Running interactively"));
        text.replace("<N_CPU_CORES>", "4").replace("<N_GPUs>", "1").replace("<MEMORY>", "8G");
        QVERIFY(!await(cluster::estimateStart(m_nvidia, {text})));
        VERIFY_OK(await(cluster::estimateStart(m_nvidia, {fixAll(text)})));
    }

private:
    /// The exit status, then each finding.
    QString cli(const QStringList& arguments) const
    {
        const Output output = *await(runLocal(
            test::programPath("outrigger-cli"),
            QStringList{"--ssh-config", m_lab.sshConfig(), "--data-dir", m_data.filePath("cli"), "lint", "--json"}
                + arguments,
            {}, 120s));
        QString summary = QString::number(output.exitCode);
        for (const QJsonValue row : QJsonDocument::fromJson(output.out).array())
            summary += u' ' + row[u"severity"].toString() + u':' + row[u"rule"].toString();
        return summary;
    }

    test::Lab m_lab;
    QTemporaryDir m_data;
    cluster::ClusterList m_clusters{Folders::from(m_data.path()), {m_lab.sshConfig()}};
    ClusterPtr m_amd;
    ClusterPtr m_nvidia;
};

QTEST_GUILESS_MAIN(TestLiveLint)
#include "tst_livelint.moc"
