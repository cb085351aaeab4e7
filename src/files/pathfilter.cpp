#include "files/pathfilter.h"

#include "core/tr.h"

namespace outrigger::files {
namespace {

QString expressionOfPattern(QString pattern)
{
    while (pattern.endsWith(u'/'))
        pattern.chop(1);
    const bool isFromTop = pattern.contains(u'/');
    static const QRegularExpression top(R"(\A(\.?/)+)");
    QStringList pieces = pattern.remove(top).split(u"**"_s);
    QString expression = isFromTop ? u"\\A"_s : u"(?:\\A|/)"_s;
    for (qsizetype at = 0; at < pieces.size(); ++at) {
        const bool standsForFolders = at > 0 && pieces[at].startsWith(u'/');
        if (at > 0)
            expression += standsForFolders ? u"(?:.*/)?"_s : u".*"_s;
        const QString piece = pieces[at].mid(standsForFolders ? 1 : 0);
        const QString converted =
            QRegularExpression::wildcardToRegularExpression(piece, QRegularExpression::UnanchoredWildcardConversion);
        // As in a shell, a bracket that is never closed is only a character.
        expression += QRegularExpression(converted).isValid() ? converted : QRegularExpression::escape(piece);
    }
    return expression + u"(?:/|\\z)"_s;
}

} // namespace

Patterns::Patterns(const QByteArrayList& patterns)
    : m_isEmpty(patterns.isEmpty())
{
    QStringList expressions;
    for (const QByteArray& pattern : patterns)
        expressions.append(expressionOfPattern(QString::fromUtf8(pattern)));
    m_expression = QRegularExpression(expressions.join(u'|'), QRegularExpression::DotMatchesEverythingOption);
}

bool Patterns::matches(const QByteArray& path) const
{
    return !m_isEmpty && m_expression.match(QString::fromUtf8(path)).hasMatch();
}

Patterns Patterns::typed(const QString& text)
{
    Patterns patterns;
    patterns.m_isEmpty = false;
    QStringList expressions{QRegularExpression::escape(text)};
    if (text.contains(u'*') || text.contains(u'?')) {
        for (const QString& word : text.split(u' ', Qt::SkipEmptyParts) + QStringList{text})
            expressions.append(expressionOfPattern(word));
    }
    patterns.m_expression = QRegularExpression(expressions.join(u'|'), QRegularExpression::CaseInsensitiveOption);
    return patterns;
}

bool PathFilter::takesFile(const QByteArray& path) const
{
    return (!only || only->contains(path)) && (include.isEmpty() || include.matches(path)) && !exclude.matches(path);
}

bool PathFilter::entersFolder(const QByteArray& path) const
{
    return (!only || only->contains(path + '/')) && !exclude.matches(path);
}

void PathFilter::restrictTo(const QByteArrayList& paths)
{
    only.emplace(paths.cbegin(), paths.cend());
    for (const QByteArray& path : paths) {
        for (qsizetype slash = 0; (slash = path.indexOf('/', slash + 1)) > 0;)
            only->insert(path.first(slash + 1));
    }
}

} // namespace outrigger::files
