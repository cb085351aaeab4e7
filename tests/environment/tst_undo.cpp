#include "environment/making.h"
#include "environment/support.h"

using namespace outrigger;
using namespace outrigger::environment;
using namespace outrigger::test;
using Phase = ChangeRecord::Phase;
using Stage = ChangeRecord::Stage;

class TestUndo : public QObject
{
    Q_OBJECT

    /// A state, and a change to it. Each is made with today's scripts and with the first release's.
    struct Change
    {
        QByteArray state;
        QString check;     ///< The finding whose fix it is. Empty for a new venv.
        QByteArray former; ///< The arguments of `former_chore`.
    };

    static Change changeNamed(const QByteArray& name)
    {
        static const QMap<QByteArray, Change> changes{
            {"move",
             {"set_quota 1000 5000 10 1000; mkdir -p .cache/pip/{pkg-1,fixed}; cd .cache/pip; head -c 1M /dev/urandom "
              ">big\n"
              "echo v1 >tool; echo t >token; echo a >pkg-1/a; echo b >fixed/b; chmod 444 fixed/b; chmod 555 fixed; ln "
              "fixed/b ~/b\n"
              "touch -d '60 days ago' big; setfacl -m u:65101:r big",
              "cache", "\"folder=$HOME/.cache/pip destination=$SCRATCH/home-of-researcher/cache-pip\" move"}},
            {"path",
             {"mkdir -p .local/bin dotfiles && ln -s /bin/true .local/bin/tool && printf '# mine' >>.profile && "
              "mv .profile dotfiles/profile && ln -s dotfiles/profile .profile && ln dotfiles/profile second && "
              "setfacl -m u:65101:r second",
              "user-bin", "\"file=$HOME/.profile lines='export PATH=\\\"\\$PATH:\\$HOME/.local/bin\\\"'\" append"}},
            {"script",
             {"make_venv v && add_package v/$packages tool && add_script v/bin/tool /old/bin/python3 tool && "
              "setfacl -m u:65101:r v/bin/tool && echo mine >v/bin/other.new",
              "script-interpreter",
              "\"scripts=($HOME/v/bin/tool) first_lines=\\$'#!$HOME/v/bin/python3\\n'\" scripts keep"}},
            {"activate", {"python3 -m venv --without-pip old && cp -al old v", "venv-moved", {}}},
            {"kernel",
             {"k=.local/share/jupyter/kernels/old; mkdir -p $k; echo '{\"argv\": [\"/gone/python\"]}' >$k/kernel.json",
              "kernel", "\"path=$HOME/.local/share/jupyter/kernels/old\" remove keep"}},
            {"packages",
             {"make_venv v && add_package v/$packages cupy_cuda12x", "cuda-only",
              "\"environment=$HOME/v site=$HOME/v/$packages; load_modules() { :; }\n"
              "change_packages() { v/bin/python -m pip uninstall -y cupy_cuda12x; }\" packages"}},
            {"pip", {"python3 -m venv --without-pip v", "venv-pip", {}}},
            {"venv",
             {"true",
              {},
              "\"environment=$HOME/envs/new kind=venv; load_modules() { :; }; inside() { \\\"\\$@\\\"; }; python() { "
              ":; }\" environment"}}};
        return changes.value(name);
    }

    ChangeRecord make(const Change& change, bool isFormer)
    {
        if (isFormer)
            return m_site.recordOnce(m_site.run("former_chore " + change.former).out);
        if (change.check.isEmpty())
            return m_site.apply(makingEnvironment({.choice = {m_site.path("home/envs/new")}}, {}, {}));
        const PythonSetup choice{change.state.contains(" v") && change.check != u"cache" ? m_site.path("home/v")
                                                                                         : QByteArray()};
        for (const DoctorFinding& finding : m_site.examine(choice)) {
            if (finding.check == change.check)
                return m_site.apply(finding.changeFor(finding.parameter ? finding.parameter->usual : QByteArray()));
        }
        return {.log = "There is no such finding."};
    }

    QByteArray everything() const
    {
        return m_site.run("describe_exactly ~/* .profile .local .cache/pip* $SCRATCH").out;
    }

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("change");
        QTest::addColumn<bool>("isFormer");
        QTest::addColumn<QByteArray>("later");
        QTest::addColumn<QByteArray>("expected");
    }

    static void addRows(const char* name, const char* change, const char* later, const char* expected,
                        bool alsoFormer = true)
    {
        QTest::addRow("%s", name) << QByteArray(change) << false << QByteArray(later) << QByteArray(expected);
        if (alsoFormer)
            QTest::addRow("%s, first release", name)
                << QByteArray(change) << true << QByteArray(later) << QByteArray(expected);
    }

    FixtureSite m_site;

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_JUPYTER_AND_APPTAINER(m_site.lab());
        const QByteArray folder = m_site.path("site/first-release/");
        m_site.run("mkdir " + folder);
        for (const QFileInfo& file : QDir(sourcePath("tests/environment/first-release")).entryInfoList(QDir::Files))
            m_site.lab().run("lab-amd", "cat >" + folder + file.fileName().toUtf8(), readFile(file.filePath()));
    }

    void init() { VERIFY_RUNS(m_site.run("reset_home")); }

    void restoresExactly_data()
    {
        addColumns();
        addRows("a moved cache", "move", "[[ $(stat -c %h b) == 2 ]]", "", false);
        addRows("the PATH", "path", "[[ -L .profile ]] && grep -q Outrigger second", "", false);
        addRows("a script", "script", "v/bin/tool && getfacl v/bin/tool | grep -c ^user: | grep -qx 2", "", false);
        addRows("a copied venv", "activate", "source old/bin/activate && [[ $VIRTUAL_ENV == ~/old ]]", "", false);
        addRows("a kernel", "kernel", "true", "");
        addRows("packages", "packages", "v/bin/python -m pip --version", "");
        addRows("a new venv", "venv", "envs/new/bin/python3 -m compileall -q envs/new", "", false);
    }

    void restoresExactly()
    {
        QFETCH(QByteArray, change);
        QFETCH(bool, isFormer);
        QFETCH(QByteArray, later);
        VERIFY_RUNS(m_site.run(changeNamed(change).state));
        const QByteArray before = everything();
        const ChangeRecord made = make(changeNamed(change), isFormer);
        VERIFY_SUCCEEDS(made);
        QVERIFY(everything() != before);
        VERIFY_RUNS(m_site.run(later));
        VERIFY_SUCCEEDS(m_site.proceed(made, Phase::Undo));
        QCOMPARE(everything().split('\n'), before.split('\n'));
        QVERIFY(m_site.proceed(made, Phase::Undo).log.contains("meanwhile"));
    }

    void keepsLaterWork_data()
    {
        addColumns();
        addRows("in a moved cache", "move",
                "cd .cache/pip; echo v2 >tool; touch -d '7 days ago' tool; chmod 600 token; mv pkg-1 pkg-2; chmod 700 "
                "pkg-2",
                "cd .cache/pip; [[ ! -L ~/.cache/pip && $(<tool) == v2 && $(stat -c %a token pkg-2 fixed | xargs) == "
                "'600 700 555' ]] &&\n"
                "[[ $(ls | xargs) == 'big fixed pkg-2 token tool' && $(stat -c %a ~/b) == 444 && -z $(find $SCRATCH "
                "-type f) ]]");
        addRows("below the PATH, whose closing comment is gone", "path",
                "grep -v ' ends$' second >text; cat text - >second <<<'export MINE=1'",
                "[[ $(tail -n 2 .profile) == $'# mine\\nexport MINE=1' && .profile -ef second ]]");
        addRows("a package", "packages", "add_package v/$packages later",
                "v/bin/python -c 'import later, cupy_cuda12x'", false);
        addRows("none in a new venv", "venv", "envs/new/bin/python3 -m compileall -q envs/new", "test ! -e envs/new");
        addRows("none in a script", "script", "v/bin/tool", "grep -q /old/bin v/bin/tool");
    }

    void keepsLaterWork()
    {
        QFETCH(QByteArray, change);
        QFETCH(bool, isFormer);
        QFETCH(QByteArray, later);
        QFETCH(QByteArray, expected);
        VERIFY_RUNS(m_site.run(changeNamed(change).state));
        const ChangeRecord made = make(changeNamed(change), isFormer);
        VERIFY_SUCCEEDS(made);
        VERIFY_RUNS(m_site.run(later));
        VERIFY_SUCCEEDS(m_site.proceed(made, Phase::Undo));
        VERIFY_RUNS(m_site.run(expected));
    }

    void stopsAndSaysWhy_data()
    {
        addColumns();
        addRows("the original was written to", "move", "echo result >.cache/pip.before-move/tool", "before-move");
        addRows("the link became a folder", "move", "rm .cache/pip; mv .cache/pip.before-move .cache/pip",
                "no longer the link");
        addRows("the added line was edited", "path", "sed 's,local/bin,&:/mine,' second >text; cat text >second",
                "edited later");
        addRows("a script was edited", "script", "echo '# mine' >>v/bin/tool", "v/bin/tool was changed");
        addRows("a script was deleted", "script", "rm v/bin/tool", "v/bin/tool was changed");
        addRows("a kernel took the name", "kernel", "mkdir .local/share/jupyter/kernels/old", "old was changed");
        addRows("the package was installed again", "packages", "add_package v/$packages cupy_cuda12x", "site-packages");
        addRows(
            "a later package needs ours", "pip",
            "add_package v/$packages later; echo 'Requires-Dist: pip>=1' >>v/$packages/later-1.0.dist-info/METADATA",
            "needs pip", false);
        addRows("a new venv was added to", "venv", "echo data >envs/new/mine; touch -d 2001-01-01 envs/new/mine",
                "envs/new");
    }

    void stopsAndSaysWhy()
    {
        QFETCH(QByteArray, change);
        QFETCH(bool, isFormer);
        QFETCH(QByteArray, later);
        QFETCH(QByteArray, expected);
        VERIFY_RUNS(m_site.run(changeNamed(change).state));
        const ChangeRecord made = make(changeNamed(change), isFormer);
        VERIFY_SUCCEEDS(made);
        VERIFY_RUNS(m_site.run(later));
        const QByteArray before = everything();
        const QList<Phase> phases = change == "move" ? QList{Phase::Undo, Phase::Finish} : QList{Phase::Undo};
        for (const Phase phase : phases) {
            const ChangeRecord stopped = m_site.proceed(made, phase);
            QVERIFY2(stopped.stage == Stage::Stopped && stopped.canUndo(), qPrintable(stopped.log));
            QVERIFY2(phase == Phase::Finish || stopped.log.contains(QString::fromUtf8(expected)),
                     qPrintable(stopped.log));
            QVERIFY(everything() == before);
        }
    }

    void aMoveTouchesNothingElse()
    {
        const Change change = changeNamed("move");
        VERIFY_RUNS(
            m_site.run(change.state + "; echo mine >../pip.link; mkdir -p $SCRATCH/home-of-researcher/cache-pip.part"));
        QVERIFY(make(change, false).log.contains("only you can enter"));
        m_site.run("chmod 700 $SCRATCH/home-of-researcher");
        const ChangeRecord moved = make(change, false);
        VERIFY_SUCCEEDS(moved);
        QCOMPARE(m_site.run("find $SCRATCH -type f -mtime +1").out, "");
        VERIFY_SUCCEEDS(m_site.proceed(moved, Phase::Finish));
        QCOMPARE(m_site.run("cat .cache/pip.link; stat -c %a b; ls $SCRATCH/*").out,
                 "mine\n444\ncache-pip\ncache-pip.part\n");
    }

    void forgetsOnlyItsOwnFiles()
    {
        const ChangeRecord first = m_site.apply(EnvironmentChange{"Nothing", "apply() { true; }"});
        const ChangeRecord second = m_site.apply(EnvironmentChange{"Nothing", "apply() { true; }"});
        m_site.run("cd .outrigger/chores; mkdir -p mine " + second.id + "/kept/1; echo x | tee mine/state " + second.id
                   + "/kept/1/after");
        QVERIFY(!await(forgetChange(m_site.cluster(), "mine")) && !await(forgetChange(m_site.cluster(), "")));
        VERIFY_OK(await(forgetChange(m_site.cluster(), first.id)));
        VERIFY_OK(await(forgetChange(m_site.cluster(), second.id)));
        for (const ChangeRecord& record : await(listChanges(m_site.cluster())).valueOr({}))
            QVERIFY(record.id != "mine" && record.id != first.id && record.id != second.id);
        VERIFY_RUNS(m_site.run("cd .outrigger/chores; test -s mine/state -a ! -e " + first.id + " -a -s " + second.id
                               + "/kept/1/after"));
    }
};

QTEST_GUILESS_MAIN(TestUndo)
#include "tst_undo.moc"
