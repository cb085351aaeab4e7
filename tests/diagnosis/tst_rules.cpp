#include "diagnosis/logs.h"
#include "diagnosis/rulematches.h"
#include "support/await.h"
#include "support/paths.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace outrigger;
using namespace outrigger::diagnosis;
using namespace outrigger::test;

namespace {

struct Case
{
    QString rule;
    bool fires;
    QByteArray log;
};

QList<Case> readCases()
{
    QList<Case> cases;
    QString rule;
    for (const QByteArray& line : readFile(sourcePath("tests/diagnosis/cases.txt")).split('\n')) {
        if (line.startsWith('['))
            rule = QString::fromUtf8(line.sliced(1).chopped(1));
        else if (line.startsWith("+ ") || line.startsWith("- "))
            cases.append({rule, line[0] == '+', line.sliced(2) + '\n'});
        else if (line.startsWith("  "))
            cases.last().log += line.sliced(2) + '\n';
    }
    return cases;
}

QStringList rulesFiredBy(const QByteArray& log, const RuleSet& rules = builtInRules())
{
    QStringList fired;
    for (const RuleMatch& ruleMatch : findRuleMatches(Scan::ofText(log), rules)) {
        if (ruleMatch.rule)
            fired.append(ruleMatch.rule->id + '@' + QString::number(ruleMatch.evidence.line));
    }
    return fired;
}

QByteArray mapLines(const QByteArray& log, const QByteArray& before, const QByteArray& after)
{
    QByteArray result;
    for (const QByteArray& line : log.chopped(1).split('\n'))
        result += before + line + after + '\n';
    return result;
}

/// The same log as terminals, launchers and accidents leave it.
QMap<QString, QByteArray> disguises(const QByteArray& log)
{
    return {{"colours", mapLines(log, "\x1b[1;31m", "\x1b[0m")},
            {"coloured words", QByteArray(log).replace(" ", "\x1b[0m \x1b[35m")},
            {"CRLF", mapLines(log, "", "\r")},
            {"BOM", "\xEF\xBB\xBF" + log},
            {"no last line end", log.chopped(1)},
            {"no-break spaces", QByteArray(log).replace(" ", "\xC2\xA0")},
            {"srun label", mapLines(log, " 12: ", "")},
            {"torchrun rank", mapLines(log, "3: [rank3]: ", "")},
            {"mpirun tag", mapLines(log, "[1,3]<stderr>:", "")},
            {"timestamps", mapLines(log, "[2025-03-01T10:00:00.123] ", "")},
            {"progress bar", mapLines(log, "\r 10%|#   | 1/10\r 20%|##  | 2/10\r", "")},
            {"junk", mapLines(log, QByteArray("\xff\x00\x01\xfe\x80", 5), QByteArray("\x00\xc3\x02", 3))}};
}

QByteArray userRule(const QByteArray& fields)
{
    return "{\"format\": 1, \"rules\": [{\"id\": \"licence\", \"title\": \"No licence for {tool|it}\", \"fix\": "
           "\"Wait.\", "
           + fields + "}]}";
}

} // namespace

class TestRules : public QObject
{
    Q_OBJECT

private slots:
    void builtInRulesLoad()
    {
        QVERIFY2(builtInRules().errors().isEmpty(), qPrintable(builtInRules().errors().value(0).text()));
        QSet<QString> covered;
        for (const Rule& rule : builtInRules().rules())
            covered.insert(rule.category);
        QCOMPARE(covered.size(), categories().size());
    }

    void everyRuleHasBothCases()
    {
        const QList<Case> cases = readCases();
        for (const Rule& rule : builtInRules().rules()) {
            for (const bool fires : {true, false}) {
                QVERIFY2(
                    std::ranges::any_of(cases, [&](const Case& c) { return c.rule == rule.id && c.fires == fires; }),
                    qPrintable(rule.id));
            }
        }
    }

    void firesOnItsCasesOnly()
    {
        QStringList wrong;
        for (const Case& each : readCases()) {
            const QStringList fired = rulesFiredBy(each.log);
            if (fired.contains(each.rule + "@1") != each.fires)
                wrong.append(each.rule + " gave [" + fired.join(' ') + "] for " + QString::fromUtf8(each.log));
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join("")));
    }

    void disguisesChangeNothing()
    {
        for (const Case& each : readCases()) {
            const QStringList expected = rulesFiredBy(each.log);
            const QMap<QString, QByteArray> logs = disguises(each.log);
            for (const auto& [name, log] : logs.asKeyValueRange())
                QVERIFY2(rulesFiredBy(log) == expected, qPrintable(name + ": " + QString::fromUtf8(each.log)));
        }
    }

    void staysQuietOnMentions()
    {
        const QByteArrayList messages{"CUDA out of memory",
                                      "Disk quota exceeded",
                                      "Segmentation fault",
                                      "No HIP GPUs are available",
                                      "uncorrectable ECC error encountered",
                                      "DUE TO TIME LIMIT"};
        const QByteArrayList frames{"# handles %",
                                    "+ grep -c '%' old.log",
                                    "Tip: lower the batch size when % shows",
                                    "If you get %, write to support.",
                                    "Using gradient checkpointing to avoid % errors",
                                    "retry_on: ['%']",
                                    "Namespace(ignore='%', lr=0.1)",
                                    "The last run ended with %.",
                                    "Counted 0 lines with \"%\"",
                                    "    if \"%\" in str(error):",
                                    "  File \"a.py\", line 3, in f\n    explain(%)",
                                    "tests/test_a.py::test_message[%] PASSED"};
        for (const QByteArray& message : messages) {
            QCOMPARE(rulesFiredBy(message).size(), 1);
            for (QByteArray frame : frames)
                QVERIFY2(diagnoseText(frame.replace('%', message)).isEmpty(), frame.constData());
        }
    }

    void staysQuietOnNoise()
    {
        QCOMPARE(outline(diagnoseText(readFile(sourcePath("tests/diagnosis/healthy.log")))), "");
    }

    void firesOnErrorsThatAreWrapped()
    {
        for (const char* log : {"{\"level\": \"error\", \"msg\": \"CUDA out of memory. Tried to allocate 2 GiB\"}",
                                "Trial 3 failed: RuntimeError('CUDA out of memory. Tried to allocate 2 GiB')",
                                "Epoch 1:  10%|#  | 5/50 [00:01<00:09]RuntimeError: CUDA out of memory.",
                                "(Trainer pid=41, ip=10.0.0.1) torch.OutOfMemoryError: CUDA out of memory."})
            QCOMPARE(outline(diagnoseText(log)), "gpu-out-of-memory@1");
    }

    void survivesAnyBytes()
    {
        QRandomGenerator random(5);
        const QByteArray failure = "\nRuntimeError: HIP out of memory.\n";
        for (int round = 0; round < 40; ++round) {
            QByteArray junk(random.bounded(20'000), Qt::Uninitialized);
            for (char& c : junk)
                c = char(random.bounded(256));
            QCOMPARE(outline(diagnoseText(junk)), "");
            QCOMPARE(outline(diagnoseText(junk + failure + junk)),
                     "gpu-out-of-memory@" + QString::number(junk.count('\n') + 2));
        }
    }

    void usersAddReplaceAndDisableRules()
    {
        const QTemporaryDir config;
        QDir(config.path()).mkdir("rules");
        writeFile(config.filePath("rules/a.json"),
                  "\xEF\xBB\xBF"
                      + userRule("\"category\": \"request\",\r\n \"fragments\": [\"License checkout failed\"], "
                                 "\"pattern\": \"for (?<tool>\\\\w+)\""));
        writeFile(
            config.filePath("rules/b.json"),
            "{\"format\": 1, \"disable\": [\"quota\"], \"noise\": [\"^probe:\"], \"rules\": [{\"id\": \"no-space\", "
            "\"category\": \"storage\", \"fragments\": [\"No space left\"], \"title\": \"Ours\", \"fix\": \"Ask.\"}]}");
        const RuleSet rules(config.path());
        QVERIFY2(rules.errors().isEmpty(), qPrintable(rules.errors().value(0).text()));
        const auto titleFor = [&](const QByteArray& log) {
            return diagnose({Scan::ofText(log)}, {}, rules).value(0).title;
        };
        QCOMPARE(titleFor("license checkout failed for MATLAB"), "No licence for MATLAB");
        QCOMPARE(titleFor("cp: No space left on device"), "Ours");
        QCOMPARE(titleFor("cp: Disk quota exceeded"), "");
        QCOMPARE(titleFor("probe: CUDA out of memory"), "");
        QVERIFY(rules.fragments().contains("license checkout failed"));
    }

    void brokenFilesAreNamed_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("complaint");
        const QByteArray valid = "\"category\": \"request\", \"fragments\": [\"abcd\"]";
        QTest::newRow("syntax") << QByteArray("{\n\"format\": 1,\n oops}") << "line 3";
        QTest::newRow("newer") << QByteArray("{\"format\": 2}") << "newer Outrigger";
        QTest::newRow("category") << userRule("\"category\": \"gpu\", \"fragments\": [\"abcd\"]")
                                  << "rules[0].category";
        QTest::newRow("short") << userRule("\"category\": \"request\", \"fragments\": [\"a\"]") << "rules[0].fragments";
        QTest::newRow("pattern") << userRule(valid + ", \"pattern\": \"(\"") << "rules[0].pattern";
        QTest::newRow("misspelt") << userRule(valid + ", \"unles\": \"x\"") << "rules[0].unles";
        QTest::newRow("repair") << userRule(valid + ", \"repair\": {\"kind\": \"lines\"}") << "rules[0].repair.lines";
        QTest::newRow("large") << QByteArray(2 << 20, ' ') << "1 MiB";
    }

    void brokenFilesAreNamed()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, complaint);
        const QTemporaryDir config;
        QDir(config.path()).mkdir("rules");
        writeFile(config.filePath("rules/mine.json"), json);
        const RuleSet rules(config.path());
        QCOMPARE(rules.errors().size(), 1);
        const QString text = rules.errors().first().text();
        QVERIFY2(text.contains("mine.json") && text.contains(complaint), qPrintable(text));
        QCOMPARE(rules.rules().size(), builtInRules().rules().size());
    }
};

QTEST_GUILESS_MAIN(TestRules)
#include "tst_rules.moc"
