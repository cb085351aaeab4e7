#include "cluster/textfiles.h"
#include "support/clusters.h"
#include "support/paths.h"

using namespace outrigger;
using namespace outrigger::test;
using cluster::ClusterPtr;

/// What people keep in ~/.bashrc changes nothing in our scripts, and still reaches their jobs.
class TestUserShell : public QObject
{
    Q_OBJECT

    QString home(const QString& name) const { return m_lab.path("amd/home/" + name); }

    ClusterPtr logInWith(const QByteArray& bashrc, const QString& setup = {})
    {
        writeFile(home(".bashrc"), bashrc + '\n');
        return m_clusters.logIn({QString::number(++m_logins), "lab-amd", setup});
    }

    static slurm::Job run(const ClusterPtr& cluster, const QByteArray& body)
    {
        const Result<slurm::GroupId> id = await(cluster->submitter().submit({"#!/bin/bash\n" + body + '\n'}));
        if (!id)
            qWarning("%s", qPrintable(id.error().text()));
        return id ? jobOnceItIs(cluster, id->text(), "COMPLETED") : slurm::Job();
    }

    Lab m_lab{{"--only", "amd"}};
    Clusters m_clusters{m_lab};
    int m_logins = 0;

private slots:
    void cleanup()
    {
        writeFile(home(".bashrc"), {});
        m_clusters.restart();
    }

    void changesNothing_data()
    {
        QTest::addColumn<QByteArray>("bashrc");
        const auto row = [](const char* name, const char* bashrc) { QTest::newRow(name) << QByteArray(bashrc); };
        row("cd lists the folder", "cd() { builtin cd \"$@\" && ls; }; export -f cd");
        row("squeue has a format", "squeue() { command squeue -u $USER -o '%.10i %.20j %.8T'; }");
        row("sbatch holds", "sbatch() { command sbatch --hold \"$@\"; squeue; }");
        row("read-only functions", "cd() { builtin cd \"$@\" && ls; }; head() { echo no; }; readonly -f cd head");
        row("every name",
            "for name in $(compgen -b -X '[.:]') bash env cat head base64 mkdir mv rm find stat id sha256sum squeue "
            "sbatch sleep; do case $name in builtin|unset|return) ;; *) "
            "builtin eval \"function $name { builtin echo junk; builtin return 3; }\";; esac; done");
        row("builtin itself", "builtin() { echo junk; }");
        row("aliases", "shopt -s expand_aliases; alias cat='cat -n' head=tail printf=echo read=false eval=false "
                       "builtin=false mv='mv -n' set=: shopt=:");
        row("options", "set -euCfaP -o pipefail +B; shopt -s nocasematch failglob nullglob dotglob xpg_echo lastpipe; "
                       "export SHELLOPTS BASHOPTS");
        row("posix", "set -o posix; export POSIXLY_CORRECT=1");
        row("traps", "set -TE; trap 'echo debug' DEBUG; trap 'echo failed' ERR; trap 'echo back' RETURN");
        row("variables", "IFS=:; export CDPATH=/ GLOBIGNORE='*' FUNCNEST=9; declare -i path target; declare -u folder");
        row("switched-off builtins", "enable -n cd kill; hash -p /bin/false head");
        row("starts elsewhere", "cd /tmp");
    }

    void changesNothing()
    {
        QFETCH(QByteArray, bashrc);
        const ClusterPtr cluster = logInWith(bashrc);
        QCOMPARE(cluster->connection().facts().stateFolder, home(".outrigger").toUtf8());

        const QByteArray name = "Notes-" + QByteArray::number(m_logins);
        VERIFY_OK(await(cluster::writeTextFile(cluster, name, "a\\nb\n", cluster::Expectation::absent())));
        QCOMPARE(readFile(home(QString::fromLatin1(name))), "a\\nb\n");
        QCOMPARE(await(cluster::readTextFile(cluster, name, 100)).valueOr({}), "a\\nb\n");
        QCOMPARE(run(cluster, "#SBATCH --job-name=" + name).name, name);
        const Result<slurm::GroupId> lost = await(cluster->submitter().submit({"#!/bin/bash\n", "job.sh", "nowhere"}));
        QVERIFY(!lost && lost.error().kind == Error::Kind::NotFound);
    }

    void jobsInheritTheLoginsEnvironment()
    {
        const ClusterPtr cluster = logInWith("cd() { echo mine; }; greet() { echo hello; }; export -f cd greet\n"
                                             "set -a; CDPATH=/usr LR=3e-4; prepare() { export DATA=/data; }",
                                             "prepare; module load rocm");
        run(cluster, "#SBATCH --output=inherited\nenv | grep outrigger_; cd /; greet; echo $CDPATH $LR $DATA; module "
                     "is-loaded rocm && echo rocm");
        QCOMPARE(readFile(home("inherited")), "mine\nhello\n/usr 3e-4 /data\nrocm\n");
    }

    void programsThatWeStartGetNoFunctionEither()
    {
        writeFile(home("functions"), "ls() { echo mine; }\n");
        const ClusterPtr cluster = logInWith("cd() { echo mine; }; export -f cd; export BASH_ENV=~/functions");
        const auto command = ssh::Command::program({"bash", "-c", "cd /; ls -d /tmp; module load rocm && echo loaded"});
        QCOMPARE(await(cluster->connection().run(command))->out, "/tmp\nloaded\n");
    }

    void aSitesOwnSbatchIsUsed()
    {
        const QString site = m_lab.path("amd/scratch/site.sh");
        writeFile(site, "sbatch() { command sbatch --job-name=wrapped \"$@\"; }; squeue() { echo pretty; }\n");
        QCOMPARE(run(logInWith(". " + site.toUtf8()), "true").name, "wrapped");
    }

    void setUpCommandsMayReadTheUsersFunctions()
    {
        writeFile(home("functions"), "cd() { ls; }; squeue() { echo pretty; }\n");
        QCOMPARE(run(logInWith("shopt -s expand_aliases; alias mine='. ~/functions'",
                               "mine; export SBATCH_JOB_NAME=$(squeue)"),
                     "true")
                     .name,
                 "pretty");
    }
};

QTEST_GUILESS_MAIN(TestUserShell)
#include "tst_usershell.moc"
