#include "diagnosis/rulematches.h"

#include "diagnosis/lines.h"

#include <QSet>

namespace outrigger::diagnosis {
namespace {

constexpr qsizetype contextBefore = 200;
constexpr qsizetype longestEvidence = 500;
/// Lines that the scan left out are mostly routine, but not all of them report progress.
constexpr qint64 skippedLinesPerProgress = 200;
constexpr qint64 longestBacktrace = 60;

bool reportsProgress(const QString& text)
{
    static const QRegularExpression progress(
        R"(\b(step|epoch|iter|iteration|batch)\W{0,3}\d|loss\W{0,4}\d|\d%(\|| complete| done))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression slurmOrFrame(R"(^(srun|slurmstepd)|^\s*File ")");
    return text.contains(progress) && !text.contains(slurmOrFrame);
}

bool reportsSuccess(const QString& text)
{
    static const QRegularExpression success(
        R"(\b(training|analysis|simulation|evaluation|run) (is |has )?(finished|completed?)\b|\b(finished|completed) (training|successfully)|Total wall time)",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(success);
}

qsizetype findFragment(const QString& text, const QStringList& fragments)
{
    qsizetype first = -1;
    for (const QString& fragment : fragments) {
        const qsizetype at = text.indexOf(fragment, 0, Qt::CaseInsensitive);
        if (at >= 0 && (first < 0 || at < first))
            first = at;
    }
    return first;
}

/// Follows one rank's tracebacks, whose lines may be mixed with those of other ranks.
class Traceback
{
public:
    enum class Part { Other, Source, Exception, IgnoredException };

    Part read(const QString& text)
    {
        static const QRegularExpression frame(R"(^[\s|]*File ".*", line \d+)");
        static const QRegularExpression ignored(
            "Exception ignored|--- Logging error ---|Error in atexit|, in (_run_finalizers|_exitfunc|__del__)$");
        static const QRegularExpression anyName(R"(^[A-Za-z_][\w.]*(: |$))");
        static const QRegularExpression errorName(
            R"(^(\w+\.)*\w*(Error|Exception): (?!-?\d*\.\d+(e-?\d+)?$)\S(?<!^Error: .)|^\s*what\(\): |^ERROR: (LoadError: |\w+(Error|Exception)\b)|^Error in .* :( |$))"
            R"(|^Exception in thread "|^thread '.*' panicked at )");
        if (text.contains(ignored))
            m_isIgnored = true;
        if (text.contains(frame)) {
            m_passesUserSite = (m_isOpen && m_passesUserSite) || text.contains(u"/.local/lib/python");
            const SourceLine own = SourceLine::inOwnCode(text);
            if (own.exists() || !m_isOpen)
                m_innermost = own;
            m_isOpen = true;
            return Part::Source;
        }
        if (m_isOpen && text.startsWith(u"   "))
            return Part::Source;
        if (!text.contains(errorName) && !(m_isOpen && text.contains(anyName) && namesClass(text)))
            return Part::Other;
        if (!std::exchange(m_isOpen, false))
            m_innermost = {};
        return std::exchange(m_isIgnored, false) ? Part::IgnoredException : Part::Exception;
    }

    /// Whether the latest traceback went through a package in ~/.local.
    bool passesUserSite() const { return m_passesUserSite; }
    /// The last frame of the latest traceback that is not in a library.
    const SourceLine& innermost() const { return m_innermost; }

private:
    static bool namesClass(const QString& text)
    {
        const QString name = text.section(u':', 0, 0).section(u'.', -1);
        return name.size() > 1 && name[0].isUpper() && name[1].isLower() && name != u"Warning"
               && std::ranges::count_if(name, [](QChar c) { return c.isUpper(); }) > 1;
    }

    SourceLine m_innermost;
    bool m_isOpen = false;
    bool m_isIgnored = false;
    bool m_passesUserSite = false;
};

class Reader
{
public:
    Reader(const RuleSet& rules, QByteArray path)
        : m_rules(rules)
        , m_path(std::move(path))
    {
    }

    void read(const Excerpt& excerpt)
    {
        m_progress += std::max<qint64>(excerpt.line - m_lastLine, 0) / skippedLinesPerProgress;
        m_tracebacks.clear();
        forEachLine(excerpt, [this](const Line& line) { readLine(line); });
    }

    QList<RuleMatch> finish()
    {
        for (RuleMatch& ruleMatch : m_ruleMatches)
            ruleMatch.progressAfter = m_progress - ruleMatch.progressBefore;
        return m_ruleMatches;
    }

private:
    void readLine(const Line& line)
    {
        static const QRegularExpression timestamp(R"(\d{4}-\d\d-\d\d[T ][\d:.,]+)");
        m_lastLine = line.number;
        completeLastMatch(line);
        Traceback& traceback = m_tracebacks[QString(line.rank).remove(timestamp)];
        const Traceback::Part part = traceback.read(line.text);
        if (part == Traceback::Part::Source || part == Traceback::Part::IgnoredException)
            return;
        const bool isException = part == Traceback::Part::Exception;
        if (m_rules.holdsFragment(line.text) && applyRules(line)) {
            if (isException && traceback.passesUserSite())
                m_ruleMatches.last().values.insert("userSite", "~/.local");
        } else if (isException && !m_rules.isNoise(line.text)) {
            m_ruleMatches.append({nullptr, {}, evidenceOf(line, 0), m_progress});
            m_ruleMatches.last().wasLogged =
                std::exchange(m_isInLoggedTraceback, false) && !traceback.innermost().exists();
        } else {
            return readOtherLine(line);
        }
        m_ruleMatches.last().source = isException && traceback.innermost().exists() ? traceback.innermost()
                                      : m_placeAbove.first + 1 == line.number       ? m_placeAbove.second
                                                                                    : SourceLine::inOwnCode(line.text);
        m_rankOfLast = line.rank;
    }

    void readOtherLine(const Line& line)
    {
        RuleMatch* last = m_ruleMatches.isEmpty() ? nullptr : &m_ruleMatches.last();
        // Outside Python, a backtrace follows its error, and has the innermost frame first.
        if (last && !last->source.exists() && line.number - last->evidence.line <= longestBacktrace
            && line.rank == m_rankOfLast && last->progressBefore == m_progress)
            last->source = SourceLine::inOwnCode(line.text);
        static const QRegularExpression logRecord(R"([ :\[](ERROR|WARNING|INFO)[ :\]]|^(WARNING|INFO):)");
        if (!line.text.startsWith(u"Traceback"))
            m_isInLoggedTraceback = line.text.contains(logRecord);
        if (line.text.startsWith(u"At line "))
            m_placeAbove = {line.number, SourceLine::inOwnCode(line.text)};
        // Only its last words show that such a line was R's, and fatal.
        if (line.text.startsWith(u"Error"))
            m_errorOfR = evidenceOf(line, 0);
        else if (line.text == u"Execution halted" && m_errorOfR.line > (last ? last->evidence.line : 0))
            m_ruleMatches.append({nullptr, {}, m_errorOfR, m_progress});
        // Scripts print that they are done whatever happened, so that counts only after more work.
        if (last && last->progressBefore < m_progress && reportsSuccess(line.text))
            m_progress += enoughProgress;
        else if (reportsProgress(line.text))
            ++m_progress;
    }

    /// Some programs wrap their messages, so that a name lands on the next line.
    void completeLastMatch(const Line& line)
    {
        if (m_ruleMatches.isEmpty())
            return;
        RuleMatch& last = m_ruleMatches.last();
        if (last.rule && last.values.isEmpty() && last.evidence.line + 1 == line.number)
            last.values = capturesOf(last.rule->nextLine.match(line.text));
    }

    /// Returns true if a rule recognises the line as a failure.
    bool applyRules(const Line& line)
    {
        static const QRegularExpression warning(R"(\w+Warning: )");
        if (m_rules.isNoise(line.text))
            return false;
        for (const Rule& rule : m_rules.rules()) {
            if (findFragment(line.text, rule.clearedBy) >= 0)
                m_ruleMatches.removeIf([&](const RuleMatch& ruleMatch) { return ruleMatch.rule == &rule; });
        }
        for (const Rule& rule : m_rules.rules()) {
            const qsizetype at = findFragment(line.text, rule.fragments);
            if (at < 0)
                continue;
            const QRegularExpressionMatch match = rule.pattern.match(line.text);
            const QString before = line.text.first(at).right(contextBefore);
            if (!match.hasMatch() || (!rule.unless.pattern().isEmpty() && line.text.contains(rule.unless))
                || (!rule.inWarnings && before.contains(warning)) || m_rules.leadsToMention(before))
                continue;
            m_ruleMatches.append({&rule, capturesOf(match), evidenceOf(line, at), m_progress});
            return rule.role != Role::Warning;
        }
        return false;
    }

    static QMap<QString, QString> capturesOf(const QRegularExpressionMatch& match)
    {
        QMap<QString, QString> values;
        const QStringList names = match.regularExpression().namedCaptureGroups();
        for (int i = 0; i < names.size(); ++i) {
            if (!names[i].isEmpty() && match.capturedLength(i) > 0)
                values.insert(names[i], match.captured(i).left(contextBefore));
        }
        return values;
    }

    Evidence evidenceOf(const Line& line, qsizetype at) const
    {
        const qsizetype from = line.text.size() > longestEvidence ? std::max<qsizetype>(at - contextBefore, 0) : 0;
        return {m_path, line.number, line.offset, (line.rank + line.text.mid(from, longestEvidence)).trimmed()};
    }

    const RuleSet& m_rules;
    QByteArray m_path;
    QList<RuleMatch> m_ruleMatches;
    QHash<QString, Traceback> m_tracebacks;
    std::pair<qint64, SourceLine> m_placeAbove{-1, {}}; ///< gfortran names the place in the line before its error.
    QString m_rankOfLast;
    bool m_isInLoggedTraceback = false;
    Evidence m_errorOfR;
    qint64 m_progress = 0;
    qint64 m_lastLine = 0;
};

} // namespace

QList<RuleMatch> findRuleMatches(const Scan& scan, const RuleSet& rules)
{
    Reader reader(rules, scan.path);
    for (const Excerpt& excerpt : scan.excerpts)
        reader.read(excerpt);
    return reader.finish();
}

} // namespace outrigger::diagnosis
