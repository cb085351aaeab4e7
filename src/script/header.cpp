#include "script/header.h"

namespace outrigger::script {
namespace {

class HeaderReader
{
public:
    explicit HeaderReader(const QByteArray& text)
        : m_text(text)
    {
    }

    Header read()
    {
        qsizetype begin = m_text.startsWith(byteOrderMark) ? byteOrderMark.size() : 0;
        while (begin < m_text.size()) {
            const qsizetype newline = m_text.indexOf('\n', begin);
            const qsizetype end = newline < 0 ? m_text.size() : newline;
            if (!readLine({begin, end}))
                break;
            begin = std::min(end + 1, m_text.size());
        }
        m_header.end = begin;
        readOptions();
        return m_header;
    }

private:
    struct Argument : Word
    {
        qsizetype line; ///< The offset at which the word's line begins.
    };

    qsizetype skipBlanks(qsizetype at, qsizetype end) const
    {
        while (at < end && isBlank(m_text[at]))
            ++at;
        return at;
    }

    /// The length of the `hetjob` at `at`, or 0.
    qsizetype separatorAt(qsizetype at, qsizetype end) const
    {
        for (const QByteArrayView word : {QByteArrayView("hetjob"), QByteArrayView("packjob")}) {
            const qsizetype after = at + word.size();
            if (after <= end && (after == end || isBlank(m_text[after]))
                && word.compare(QByteArrayView(m_text).sliced(at, word.size()), Qt::CaseInsensitive) == 0)
                return word.size();
        }
        return 0;
    }

    void syntaxError(SyntaxError::Kind kind, Span span, qsizetype directive = -1)
    {
        m_header.syntaxErrors.append({kind, span, directive});
    }

    /// Returns false if the line is a command.
    bool readLine(Span line)
    {
        const QByteArrayView content = QByteArrayView(m_text).sliced(line.begin, line.size());
        const qsizetype marker = content.startsWith("#SBATCH") ? 7 : content.startsWith("#SLURM") ? 6 : 0;
        qsizetype at = skipBlanks(line.begin + marker, line.end);
        if (marker == 0)
            return at == line.end || m_text[at] == '#';

        line.end -= content.endsWith('\r');
        m_header.lines.append(line);
        if (separatorAt(at, line.end)) {
            readOptions();
            m_header.separators.append(line);
        }
        while (readWord(at, line))
            at = skipBlanks(at, line.end);
        return true;
    }

    /// Moves `at` past one word. False if sbatch reads no further on this line.
    bool readWord(qsizetype& at, Span line)
    {
        if (at >= line.end || m_text[at] == '#')
            return false;
        if (const qsizetype length = separatorAt(at, line.end))
            return ignoreRest(at + length, line);

        Argument word{{{at, at}, {}}, line.begin};
        char quote = 0;
        bool escapedSpace = false;
        for (; at < line.end && (quote || (!isBlank(m_text[at]) && m_text[at] != '#')); ++at) {
            const char c = m_text[at];
            if (c == '\\' && at + 1 == line.end) {
                syntaxError(SyntaxError::Kind::Continuation, {at, at + 1});
            } else if (c == '\\') {
                const char next = m_text[at + 1];
                escapedSpace = escapedSpace || (!quote && next == ' ');
                if (quote || next == ' ' || !isBlank(next))
                    word.text += m_text[++at];
            } else if (c == quote || (!quote && (c == '"' || c == '\''))) {
                quote = quote ? 0 : c;
            } else {
                word.text += c;
            }
        }
        word.span.end = at;
        if (quote)
            syntaxError(SyntaxError::Kind::UnclosedQuote, word.span);
        if (word.text.isEmpty())
            return ignoreRest(at, line);
        if (escapedSpace)
            syntaxError(SyntaxError::Kind::EscapedSpace, word.span);
        if (m_text[word.span.begin] == ':')
            syntaxError(SyntaxError::Kind::LeadingColon, word.span);
        if (at + 1 < line.end && m_text[at] == '#' && !isBlank(m_text[at + 1])) {
            qsizetype end = at;
            while (end < line.end && !isBlank(m_text[end]))
                ++end;
            syntaxError(SyntaxError::Kind::CutByHash, {at, end});
        }
        m_arguments.append(word);
        return true;
    }

    bool ignoreRest(qsizetype at, Span line)
    {
        at = skipBlanks(at, line.end);
        if (at < line.end && m_text[at] != '#')
            syntaxError(SyntaxError::Kind::IgnoredRest, {at, line.end});
        return false;
    }

    /// All lines of one part form one argument list, which getopt_long reads.
    void readOptions()
    {
        for (m_next = 0; m_next < m_arguments.size();) {
            const Argument& word = m_arguments.at(m_next++);
            if (word.text == "--" && m_next == m_arguments.size())
                break;
            if (word.text.size() < 2 || word.text[0] != '-' || word.text == "--")
                readStrayWords(word);
            else if (word.text[1] == '-')
                readLongOption(word);
            else
                readShortOptions(word);
        }
        m_arguments.clear();
    }

    bool plainWordFollows(const Argument& word) const
    {
        return m_next < m_arguments.size() && m_arguments[m_next].line == word.line
               && !m_arguments[m_next].text.startsWith('-');
    }

    void readStrayWords(const Argument& first)
    {
        Span span = first.span;
        while (plainWordFollows(first))
            span.end = m_arguments[m_next++].span.end;
        const bool followsOption = !m_header.directives.isEmpty() && m_header.directives.last().span.end > first.line;
        syntaxError(SyntaxError::Kind::StrayWords, span, followsOption ? m_header.directives.size() - 1 : -1);
    }

    Directive& addDirective(const Option* option, const QByteArray& spelling, const Argument& word)
    {
        const Span none{word.span.end, word.span.end};
        m_header.directives.append({option, spelling, {}, word.span, word.span, none, int(m_header.separators.size())});
        return m_header.directives.last();
    }

    void flawOfLast(SyntaxError::Kind kind)
    {
        syntaxError(kind, m_header.directives.last().word, m_header.directives.size() - 1);
    }

    void takeRestOfWord(Directive& directive, const Argument& word, qsizetype offset)
    {
        directive.value = word.text.sliced(offset);
        // Where the name is quoted too, the value cannot be replaced by itself.
        const bool plainName = QByteArrayView(m_text).sliced(word.span.begin).startsWith(word.text.first(offset));
        directive.valueSpan = {word.span.begin + (plainName ? offset : 0), word.span.end};
    }

    void takeNextWord(Directive& directive)
    {
        if (m_next == m_arguments.size())
            return flawOfLast(SyntaxError::Kind::MissingValue);
        const Argument& word = m_arguments.at(m_next++);
        directive.value = word.text;
        directive.valueSpan = word.span;
        directive.span.end = word.span.end;
    }

    void readLongOption(const Argument& word)
    {
        const qsizetype equals = word.text.indexOf('=');
        const QByteArray spelling = equals < 0 ? word.text : word.text.first(equals);
        const QList<const Option*> matches = matchOption(QByteArrayView(spelling).sliced(2));
        const Option* option = matches.size() == 1 ? matches.first() : nullptr;
        Directive& directive = addDirective(option, spelling, word);
        if (equals >= 0)
            takeRestOfWord(directive, word, equals + 1);
        else if (option ? option->needsValue() : plainWordFollows(word))
            takeNextWord(directive);

        if (!option)
            flawOfLast(matches.isEmpty() ? SyntaxError::Kind::UnknownOption : SyntaxError::Kind::Ambiguous);
        else if (option->type == Option::Type::Flag && directive.value)
            flawOfLast(SyntaxError::Kind::UnwantedValue);
    }

    void readShortOptions(const Argument& word)
    {
        for (qsizetype at = 1; at < word.text.size(); ++at) {
            const Option* option = findShortOption(word.text[at]);
            Directive& directive = addDirective(option, QByteArray("-") + word.text[at], word);
            if (!option) {
                if (!word.text.contains('=') && plainWordFollows(word))
                    takeNextWord(directive);
                return flawOfLast(SyntaxError::Kind::UnknownLetter);
            }
            if (option->type == Option::Type::Flag)
                continue;
            if (at + 1 < word.text.size())
                takeRestOfWord(directive, word, at + 1);
            else if (option->needsValue())
                takeNextWord(directive);
            return;
        }
    }

    const QByteArray& m_text;
    Header m_header;
    QList<Argument> m_arguments;
    qsizetype m_next = 0;
};

} // namespace

Header Header::read(const QByteArray& text)
{
    return HeaderReader(text).read();
}

} // namespace outrigger::script
