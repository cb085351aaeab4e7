#include "diagnosis/rules.h"

#include "core/size.h"
#include "core/tr.h"
#include "sites/fields.h"

#include <QDir>
#include <QJsonDocument>

namespace outrigger::diagnosis {
namespace {

using sites::Fields;
using Text = Fields::Text;

constexpr qint64 largestRuleFile = 1 * MiB;
/// A scan takes all fragments as one argument, which Linux limits to 128 KiB.
constexpr qsizetype mostFragmentBytes = 16 * KiB;
constexpr qsizetype shortestFragment = 4;

struct RuleFile
{
    QList<Rule> rules;
    QStringList disabled;
    QList<QRegularExpression> noise;
    QList<QRegularExpression> mentions;
};

QRegularExpression caseless(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

QList<QRegularExpression> readPatterns(Fields& fields, const QString& key)
{
    QList<QRegularExpression> patterns;
    for (const QString& pattern : fields.texts(key, Text::Pattern))
        patterns.append(caseless(pattern));
    return patterns;
}

QStringList readFragments(Fields& fields, const QString& key)
{
    QStringList fragments = fields.texts(key, Text::Any);
    for (const QString& fragment : std::as_const(fragments)) {
        if (fragment.size() < shortestFragment || fragment.contains(u'\n') || fragment.contains(QChar::Null))
            fields.complain(key, Tr::tr("must hold texts of one line and at least 4 characters"));
    }
    return fragments;
}

Remedy readRemedy(Fields fields)
{
    static const QStringList kinds{"none",
                                   "lines",
                                   "miopen-cache",
                                   "more-time",
                                   "allowed-time",
                                   "more-memory",
                                   "gpu",
                                   "other-node",
                                   "requeue",
                                   "own-port",
                                   "site-rules",
                                   "load-module",
                                   "module-version",
                                   "login-shell",
                                   "conda-hook",
                                   "python-package",
                                   "no-user-site",
                                   "container-gpu-flag",
                                   "container-own-rocm",
                                   "caches-to-scratch",
                                   "tmp-to-scratch",
                                   "no-mixed-precision",
                                   "rocm-as-cuda"};
    Remedy remedy;
    remedy.kind = Remedy::Kind(fields.choice("kind", kinds));
    remedy.lines = fields.texts("lines", Text::Line);
    remedy.module = fields.text("module", Text::Word);
    if (remedy.kind == Remedy::Kind::Lines && remedy.lines.isEmpty())
        fields.complain("lines", Tr::tr("is missing"));
    return remedy;
}

Rule readRule(Fields& fields)
{
    fields.require({"id", "category", "title", "fix"});
    Rule rule;
    rule.id = fields.text("id", Text::Word);
    rule.category = categories().at(fields.choice("category", categories()));
    rule.role = Role(fields.choice("role", {"cause", "consequence", "minor", "echo", "warning", "generic"}));
    rule.fragments = readFragments(fields, "fragments");
    if (rule.fragments.isEmpty())
        fields.complain("fragments", Tr::tr("is missing"));
    rule.pattern = caseless(fields.text("pattern", Text::Pattern));
    rule.nextLine = caseless(fields.text("nextLine", Text::Pattern));
    rule.unless = caseless(fields.text("unless", Text::Pattern));
    rule.clearedBy = readFragments(fields, "clearedBy");
    rule.states = fields.texts("states", Text::Word);
    rule.inWarnings = fields.flag("inWarnings") || rule.role == Role::Warning;
    rule.node = NodeBlame(fields.choice("node", {"never", "possible", "likely"}));
    rule.title = fields.text("title", Text::Line);
    rule.explanation = fields.text("explanation", Text::Line);
    rule.fix = fields.text("fix", Text::Line);
    rule.remedy = readRemedy(fields.object("repair"));
    return rule;
}

RuleFile readRuleFile(const QJsonObject& object, QString* complaint)
{
    Fields fields(object, {}, complaint);
    fields.require({"format"});
    if (fields.count("format") != ruleFormat)
        fields.complain("format", Tr::tr("must be %1. A higher one needs a newer Outrigger").arg(ruleFormat));
    RuleFile file;
    file.disabled = fields.texts("disable", Text::Word);
    file.noise = readPatterns(fields, "noise");
    file.mentions = readPatterns(fields, "mentions");
    qsizetype fragmentBytes = 0;
    fields.eachObject("rules", [&](Fields& each) {
        const Rule rule = readRule(each);
        if (std::ranges::count(file.rules, rule.id, &Rule::id) > 0)
            each.complain("id", Tr::tr("is used twice"));
        fragmentBytes += (rule.fragments + rule.clearedBy).join(u'\n').toUtf8().size();
        file.rules.append(rule);
    });
    if (fragmentBytes > mostFragmentBytes)
        fields.complain("rules", Tr::tr("has more than 16 KiB of fragments"));
    return file;
}

Result<RuleFile> loadRuleFile(const QString& path)
{
    const auto broken = [&](const QString& problem) {
        return Error(Tr::tr("The rules in %1 are not used: %2.").arg(path, problem),
                     Tr::tr("Correct the file, or move it away."));
    };
    QFile source(path);
    if (!source.open(QIODevice::ReadOnly))
        return broken(source.errorString());
    if (source.size() > largestRuleFile)
        return broken(Tr::tr("the file is larger than 1 MiB"));
    const QByteArray json = source.readAll();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (!document.isObject()) {
        return broken(Tr::tr("line %1 is not valid JSON in UTF-8 (%2)")
                          .arg(json.left(error.offset).count('\n') + 1)
                          .arg(error.error ? error.errorString() : Tr::tr("it must start with {")));
    }
    QString complaint;
    const RuleFile file = readRuleFile(document.object(), &complaint);
    if (!complaint.isEmpty())
        return broken(complaint);
    return file;
}

QList<Result<RuleFile>> loadRuleFolder(const QString& folder)
{
    QList<Result<RuleFile>> files;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name))
        files.append(loadRuleFile(file.filePath()));
    return files;
}

bool anyMatches(const QList<QRegularExpression>& patterns, const QString& text)
{
    return std::ranges::any_of(patterns, [&](const QRegularExpression& pattern) { return text.contains(pattern); });
}

/// The scan folds only the letters A to Z, so others must stay as they were written.
QString foldAscii(const QString& text)
{
    return QString::fromUtf8(text.toUtf8().toLower());
}

} // namespace

const QStringList& categories()
{
    static const QStringList names{
        "gpu-memory",      "host-memory",        "time-limit",   "node-failure", "preemption",    "gpu-hardware",
        "gpu-not-visible", "gpu-build-mismatch", "miopen-cache", "numerics",     "communication", "python-environment",
        "module",          "container",          "storage",      "request",      "program",       "cancelled"};
    return names;
}

RuleSet::RuleSet(const QString& configFolder)
{
    static const QList<Result<RuleFile>> builtIn = loadRuleFolder(":/rules");
    QSet<QString> takenIds;
    for (const Result<RuleFile>& file :
         configFolder.isEmpty() ? builtIn : loadRuleFolder(configFolder + "/rules") + builtIn) {
        if (!file) {
            m_errors.append(file.error());
            continue;
        }
        takenIds.unite({file->disabled.begin(), file->disabled.end()});
        m_noise += file->noise;
        m_mentions += file->mentions;
        for (const Rule& rule : file->rules) {
            if (!takenIds.contains(rule.id))
                m_rules.append(rule);
            takenIds.insert(rule.id);
        }
    }

    m_fragments.append("traceback (most recent call last)");
    for (const Rule& rule : std::as_const(m_rules)) {
        for (const QString& fragment : rule.fragments + rule.clearedBy)
            m_fragments.append(foldAscii(fragment));
    }
    m_fragments.removeDuplicates();
    QStringList escaped;
    for (const QString& fragment : std::as_const(m_fragments))
        escaped.append(QRegularExpression::escape(fragment));
    m_anyFragment = caseless(escaped.join(u'|'));
    // If the fragments do not fit in one regular expression, every line is matched against the rules.
    if (m_anyFragment.pattern().size() > mostFragmentBytes && !m_anyFragment.isValid())
        m_anyFragment = QRegularExpression();
}

const Rule* RuleSet::forState(const QString& state) const
{
    const auto found = std::ranges::find_if(m_rules, [&](const Rule& rule) { return rule.states.contains(state); });
    return found == m_rules.end() ? nullptr : &*found;
}

bool RuleSet::isNoise(const QString& line) const
{
    return anyMatches(m_noise, line);
}

bool RuleSet::leadsToMention(const QString& before) const
{
    return anyMatches(m_mentions, before);
}

} // namespace outrigger::diagnosis
