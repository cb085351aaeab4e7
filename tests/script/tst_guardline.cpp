#include "script/guardline.h"

#include <QRandomGenerator>
#include <QTest>

using namespace outrigger::script;

class TestGuardLine : public QObject
{
    Q_OBJECT

private slots:
    void aShellScriptKeepsItsLineNumbers()
    {
        QCOMPARE(withGuard("#!/bin/sh\n#SBATCH -t 1\n\nif true; then\n", "/a b/guard/guard.sh", false),
                 "#!/bin/sh\n#SBATCH -t 1\n\neval \"$(/bin/bash -p '/a b/guard/guard.sh')\"; if true; then\n");
    }

    void theUsersOwnLineIsRecognisedAndKept()
    {
        const QByteArray line = guardLine("/home/me/.outrigger/guard/guard.sh");
        QVERIFY(hasGuardLine(Script("#!/bin/bash\nmodule load rocm\n" + line + '\n')));
        QVERIFY(!hasGuardLine(Script("#!/bin/bash\n# " + line + "\ntrue\n")));
        QCOMPARE(withoutGuard("#!/bin/bash\n" + line + "; true\n"), "#!/bin/bash\n" + line + "; true\n");
    }

    void anyScriptKeepsItsDirectivesAndComesBackWhole()
    {
        const QByteArrayList firstLines{"#!/bin/bash\n", "#!/usr/bin/env python3\n", "#!/bin/tcsh -f\n", ""};
        const QByteArrayList pieces{"#SBATCH -t 5\n",
                                    "#SBATCH hetjob\n",
                                    "\n",
                                    "  ",
                                    "# c\n",
                                    "echo",
                                    "'",
                                    "\"",
                                    "\\",
                                    ")\"; ",
                                    "\xff",
                                    "\t",
                                    "\noutrigger_file=$(mktemp -d)/slurm_script && "};
        QRandomGenerator random(16);
        int guardedCount = 0;
        for (int round = 0; round < 3000; ++round) {
            QByteArray text = firstLines[random.bounded(firstLines.size())];
            for (int count = random.bounded(9); count > 0; --count)
                text += pieces[random.bounded(pieces.size())];
            const QByteArray guarded = withGuard(text, "/it's/guard/guard.sh", round % 2 == 0);
            guardedCount += guarded != text;
            QCOMPARE(withoutGuard(guarded), text);
            QCOMPARE(Script(guarded).header().directives.size(), Script(text).header().directives.size());
            QCOMPARE(Script(guarded).partCount(), Script(text).partCount());
        }
        QVERIFY(guardedCount > 1000);
    }
};

QTEST_APPLESS_MAIN(TestGuardLine)
#include "tst_guardline.moc"
