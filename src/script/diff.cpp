#include "script/diff.h"

#include <dtl/dtl.hpp>

#include <sstream>

namespace outrigger::script {
namespace {

std::vector<std::string> linesToCompare(const QByteArray& text)
{
    std::vector<std::string> lines;
    for (const QByteArray& line : text.split('\n'))
        lines.push_back(line.toStdString());
    if (lines.back().empty())
        lines.pop_back();
    return lines;
}

} // namespace

QList<DiffLine> diffLines(const QByteArray& before, const QByteArray& after)
{
    dtl::Diff<std::string> diff(linesToCompare(before), linesToCompare(after), true);
    diff.compose();
    QList<DiffLine> lines;
    int oldNumber = 0;
    int newNumber = 0;
    for (const auto& [text, change] : diff.getSes().getSequence()) {
        const bool added = change.type == dtl::SES_ADD;
        const bool removed = change.type == dtl::SES_DELETE;
        using enum DiffLine::Kind;
        lines.append({added     ? Added
                      : removed ? Removed
                                : Same,
                      QByteArray::fromStdString(text), added ? 0 : ++oldNumber, removed ? 0 : ++newNumber});
    }
    return lines;
}

QByteArray unifiedDiff(const QByteArray& before, const QByteArray& after)
{
    const auto linesOf = [](const QByteArray& text) {
        std::vector<std::string> lines = linesToCompare(text);
        if (!text.isEmpty() && !text.endsWith('\n'))
            lines.back() += "\n\\ No newline at end of file";
        return lines;
    };
    dtl::Diff<std::string> diff(linesOf(before), linesOf(after), true);
    diff.onHuge();
    diff.compose();
    diff.composeUnifiedHunks();
    std::ostringstream text;
    diff.printUnifiedFormat(text);
    // dtl starts an empty text at line 1, and patch expects line 0.
    QByteArray hunks = QByteArray::fromStdString(text.str());
    if (const qsizetype at = hunks.indexOf(before.isEmpty() ? " -1,0 " : " +1,0 ");
        at >= 0 && (before.isEmpty() || after.isEmpty()))
        hunks[at + 2] = '0';
    return hunks;
}

qsizetype editDistance(const QString& one, const QString& other)
{
    dtl::Diff<char16_t, std::u16string> diff(one.toStdU16String(), other.toStdU16String());
    diff.onOnlyEditDistance();
    diff.compose();
    return diff.getEditDistance();
}

} // namespace outrigger::script
