// Gives generated headers to each version of sbatch in the lab, and compares its verdicts with the linter's for it.

#include "core/shellwords.h"
#include "script/lint.h"
#include "script/request.h"
#include "support/await.h"
#include "support/lab.h"
#include "support/paths.h"
#include "support/slurmversion.h"

#include <QDir>
#include <QRandomGenerator>

using namespace outrigger;
using namespace outrigger::script;

namespace {

/// Makes headers of options as people write them, right and wrong.
class Generator
{
public:
    explicit Generator(quint32 seed)
        : m_random(seed)
    {
        for (const QByteArray& line : test::readFile(test::sourcePath("tests/script/values.txt")).split('\n')) {
            if (!line.isEmpty() && !line.startsWith('#'))
                m_rows.append(line.split('|'));
        }
    }

    QByteArray script()
    {
        QByteArray text =
            oneIn(60) ? pick({"", "\n#!/bin/sh\n", "\xEF\xBB\xBF#!/bin/sh\n", "# !/bin/sh\n"}) : "#!/bin/sh\n";
        for (int lines = m_random.bounded(1, 4); lines > 0; --lines)
            text += line() + (oneIn(150) ? "\r\n" : "\n");
        return text + "true\n";
    }

private:
    bool oneIn(int count) { return m_random.bounded(count) == 0; }
    QByteArray pick(const QByteArrayList& items) { return items[m_random.bounded(items.size())]; }

    QByteArray line()
    {
        if (oneIn(20))
            return pick({"", "# a comment", "  ", "echo hello", "#SBATCH", "#SBATCH hetjob", "#SBATCH # only a comment",
                         "\xC2\xA0"});
        QByteArray text = oneIn(12) ? pick({" #SBATCH ", "##SBATCH ", "# SBATCH ", "#sbatch ", "#SBATCH", "#SBATCH\t",
                                            "#SLURM ", "#SBATCH\xC2\xA0"})
                                    : "#SBATCH ";
        text += option();
        if (oneIn(6))
            text += ' ' + option();
        return oneIn(8) ? text
                              + pick({" # note", "# note", " # it's fine", "  ", " word", " \\", " \"\" x", " :", " --",
                                      " hetjob", " 'open"})
                        : text;
    }

    QByteArray value(const QByteArrayList& row)
    {
        QByteArray text =
            oneIn(30) ? pick({"<VALUE>", "$N", "", "a b", "-1"}) : pick((oneIn(6) ? row[2] : row[1]).split(' '));
        if (oneIn(25) && !text.isEmpty())
            text.replace(m_random.bounded(text.size()), m_random.bounded(2),
                         pick({"", "0", "-", ":", ",", ".", "x", "#", "\\"}));
        const QByteArray quote = oneIn(8) ? pick({"\"", "'", "\"", "\xE2\x80\x9D"}) : "";
        return quote + text + quote;
    }

    QByteArray option()
    {
        constexpr int commonRows = 16;
        const QByteArrayList& row = m_rows[m_random.bounded(oneIn(2) ? commonRows : m_rows.size())];
        const QByteArrayList names = row[0].split(' ');
        const bool hasValue = row.size() > 1 ? !oneIn(30) : oneIn(15);
        const QByteArray given = !hasValue ? QByteArray() : row.size() > 1 ? value(row) : "yes";
        if (names.size() > 1 && oneIn(3))
            return '-' + names[1] + (hasValue ? pick({" ", " ", " ", " ", "", "", "="}) + given : given);
        const QByteArray dashes = oneIn(25) ? pick({"-", "-", "---", "", "\xE2\x80\x93", "\xE2\x80\x94", "-- "}) : "--";
        const QByteArray name = oneIn(15) ? names[0].left(m_random.bounded(1, names[0].size() + 1)) : names[0];
        const QByteArray joint = oneIn(20) ? pick({" = ", "= ", " =", "\xC2\xA0"}) : pick({"=", "=", "=", " "});
        return dashes + name + (hasValue ? joint + given : given);
    }

    QRandomGenerator m_random;
    QList<QByteArrayList> m_rows;
};

// The deadline is for the odd header on which sbatch never returns.
const QByteArray testOnly = "timeout 20 sbatch --test-only job.sh 2>&1";

enum class Verdict { Accepted, Syntax, Cluster };

Verdict verdictOf(const QByteArray& answer)
{
    if (answer.startsWith("0 "))
        return Verdict::Accepted;
    // The controller's refusals say "allocation failure", and but for the first depend on the cluster.
    if (answer.contains("Invalid job array specification"))
        return Verdict::Syntax;
    const bool unknownResource = answer == "1 sbatch: error: Invalid generic resource (gres) specification";
    return answer.contains("allocation failure") || unknownResource || answer.startsWith("124 ") ? Verdict::Cluster
                                                                                                 : Verdict::Syntax;
}

bool has(const QList<LintFinding>& findings, Severity severity)
{
    return std::ranges::count(findings, severity, &LintFinding::severity) > 0;
}

/// Another suite's Slurm is the same on both clusters, so one is enough.
bool hasOneVersion()
{
    return !qEnvironmentVariableIsEmpty("OUTRIGGER_LAB_SLURM");
}

QByteArray field(const QByteArray& job, const QByteArray& name)
{
    const qsizetype at = job.indexOf(QByteArray(' ' + name + '='));
    return at < 0 ? QByteArray() : job.sliced(at + name.size() + 2).split(' ').first();
}

} // namespace

class TestDifferential : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const int count = qEnvironmentVariableIsSet("HEADERS") ? qEnvironmentVariableIntValue("HEADERS") : 2000;
        Generator generator(qEnvironmentVariableIntValue("SEED"));
        QSet<QByteArray> seen;
        while (m_scripts.size() < count) {
            if (const QByteArray text = generator.script(); !seen.contains(text))
                m_scripts.append(*seen.insert(text));
        }
        for (const QString& host : std::as_const(m_hosts)) {
            const auto facts = std::make_shared<slurm::Facts>();
            facts->version = test::slurmVersionOf(m_lab, host);
            m_targets.append({{}, facts});
        }
        m_answers = ask(m_scripts, testOnly);
    }

    void errorsMatchRefusals()
    {
        int wrong = 0;
        for (qsizetype host = 0; host < m_hosts.size(); ++host) {
            const QByteArray version = m_targets[host].facts->version.toString().toLatin1();
            int refused = 0;
            int accepted = 0;
            for (qsizetype i = 0; i < m_scripts.size(); ++i) {
                const QList<LintFinding> findings = lint(Script(m_scripts[i]), m_targets[host]);
                const QByteArray& answer = m_answers[host][i];
                const Verdict verdict = verdictOf(answer);
                // A site can add options, and a script can be meant for a later version.
                const bool excused = has(findings, Severity::Warning)
                                     && (answer.contains("unrecognized option") || m_scripts[i].contains("\\ "));
                refused += verdict == Verdict::Syntax;
                accepted += verdict == Verdict::Accepted;
                if (has(findings, Severity::Error) ? verdict == Verdict::Accepted
                                                   : verdict == Verdict::Syntax && !excused) {
                    ++wrong;
                    qWarning("%s\n%s: %s\nlint: %s", m_scripts[i].constData(), version.constData(), answer.constData(),
                             findings.isEmpty() ? "" : qPrintable(findings.first().message));
                }
            }
            qInfo("%lld headers: Slurm %s refuses %d for their syntax and accepts %d", m_scripts.size(),
                  version.constData(), refused, accepted);
            QVERIFY(refused > m_scripts.size() / 5 && accepted > m_scripts.size() / 5);
        }
        QCOMPARE(wrong, 0);
    }

    void whatIsFixedIsAccepted()
    {
        QByteArrayList fixed;
        for (qsizetype i = 0; i < m_scripts.size() && fixed.size() < m_scripts.size() / 20; ++i) {
            const QByteArray text = fixAll(m_scripts[i]);
            QCOMPARE(fixAll(text), text);
            if (allSay(i, Verdict::Syntax) && findingsForAll(text).isEmpty())
                fixed.append(text);
        }
        QVERIFY(fixed.size() >= 50);
        for (const QByteArrayList& answers : ask(fixed, testOnly)) {
            for (qsizetype i = 0; i < fixed.size(); ++i)
                QVERIFY2(verdictOf(answers[i]) != Verdict::Syntax, fixed[i] + answers[i]);
        }
    }

    void valuesMatchScontrol()
    {
        QByteArrayList sample;
        for (qsizetype i = 0; i < m_scripts.size() && sample.size() < 100; ++i) {
            const Script script(m_scripts[i]);
            if (allSay(i, Verdict::Accepted) && script.partCount() == 1 && script.header().directives.size() > 1
                && !script.find("test-only")
                && std::ranges::count(findingsForAll(m_scripts[i]), QString("slurm-version"), &LintFinding::rule) == 0)
                sample.append(m_scripts[i]);
        }
        int compared = 0;
        for (const QByteArrayList& jobs :
             ask(sample, "scontrol -o show job \"$(sbatch --hold --parsable job.sh 2>/dev/null)\"")) {
            for (qsizetype i = 0; i < sample.size(); ++i) {
                const Script script(sample[i]);
                const Request request = Request::of(script);
                const QByteArray& job = jobs[i];
                const auto expect = [&](bool applies, const std::function<bool()>& holds) {
                    compared += applies;
                    QVERIFY2(!applies || holds(), sample[i] + job);
                };
                expect(!script.value("job-name").isEmpty(),
                       [&] { return job.contains(QByteArray(" JobName=" + script.value("job-name") + " UserId=")); });
                expect(!script.value("comment").isEmpty(),
                       [&] { return job.contains(QByteArray(" Comment=" + script.value("comment") + ' ')); });
                expect(request.time && request.time != unlimitedTime,
                       [&] { return parseSlurmDuration(field(job, "TimeLimit")) == request.time; });
                expect(request.cpusPerTask.has_value(),
                       [&] { return field(job, "CPUs/Task").toInt() == request.cpusPerTask; });
                expect(request.tasks.has_value(), [&] { return field(job, "NumTasks").toInt() == request.tasks; });
                expect(request.memoryPerNode > 0,
                       [&] { return parseSlurmSize(field(job, "MinMemoryNode")) == request.memoryPerNode; });
                expect(request.memoryPerCpu > 0,
                       [&] { return parseSlurmSize(field(job, "MinMemoryCPU")) == request.memoryPerCpu; });
                expect(request.nodes > 0 && !request.tasks,
                       [&] { return field(job, "NumNodes").split('-').first().toInt() >= request.nodes; });
                expect(request.array.has_value(),
                       [&] { return arrayValue(field(job, "ArrayTaskId"))->highest <= request.array->highest; });
                expect(request.gpus.option == "gres" && request.gpus.count > 1,
                       [&] { return field(job, "TresPerNode").endsWith(QByteArray::number(request.gpus.count)); });
            }
        }
        qInfo("%d values of %lld jobs compared", compared, sample.size());
        QVERIFY(compared > 50 * m_hosts.size());
    }

private:
    bool allSay(qsizetype i, Verdict verdict) const
    {
        return std::ranges::all_of(m_answers,
                                   [&](const QByteArrayList& each) { return verdictOf(each[i]) == verdict; });
    }

    QList<LintFinding> findingsForAll(const QByteArray& text) const
    {
        QList<LintFinding> findings;
        for (const Target& target : m_targets)
            findings += lint(Script(text), target);
        return findings;
    }

    /// Runs `command` for each script, as job.sh, on each cluster. An answer is the exit code and the output.
    QList<QByteArrayList> ask(const QByteArrayList& scripts, const QByteArray& command) const
    {
        const QString loop =
            QString::fromUtf8("bash -lc 'while IFS= read -r -d \"\" text; do printf %s \"$text\" >job.sh; answer=$("
                              + command + "); printf \"%s %s\\0\" $? \"$answer\"; done'");
        std::vector<Task<Result<Output>>> runs;
        for (const QString& host : m_hosts)
            runs.push_back(runLocal("ssh", {"-F", m_lab.sshConfig(), host, loop}, scripts.join('\0') + '\0', 400s));
        QList<QByteArrayList> answers;
        for (Task<Result<Output>>& run : runs) {
            answers.append(test::await(std::move(run)).valueOr({}).out.split('\0'));
            if (answers.last().size() != scripts.size() + 1)
                qFatal("sbatch answered for %lld of %lld scripts", answers.last().size() - 1, scripts.size());
        }
        return answers;
    }

    test::Lab m_lab{hasOneVersion() ? QStringList{"--only", "amd"} : QStringList()};
    QStringList m_hosts = hasOneVersion() ? QStringList{"lab-amd"} : QStringList{"lab-amd", "lab-nvidia"};
    QList<Target> m_targets;
    QByteArrayList m_scripts;
    QList<QByteArrayList> m_answers;
};

QTEST_GUILESS_MAIN(TestDifferential)
#include "tst_differential.moc"
