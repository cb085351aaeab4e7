#include "script/body.h"

#include <QByteArrayList>

#include <algorithm>

namespace outrigger::script {
namespace {

constexpr int deepestSubstitution = 32;

bool isAssignment(const QByteArray& word)
{
    const qsizetype equals = word.indexOf('=');
    return equals > 0 && std::all_of(word.begin(), word.begin() + equals, [](char c) {
               return c == '_' || c == '+' || std::isalnum(uchar(c));
           });
}

class BodyReader
{
public:
    BodyReader(const QByteArray& text, qsizetype begin)
        : m_text(text)
        , m_at(begin)
    {
    }

    Body read()
    {
        readList(0);
        std::ranges::stable_sort(m_body.commands, {}, [](const Command& command) { return command.span().begin; });
        return m_body;
    }

private:
    /// The statement being read.
    struct Statement
    {
        QList<Command> commands;
        Command current;
        qsizetype end = 0;
        bool conditional = false;
        bool continues = false; ///< It ended in an operator, so a new line does not end it.
    };

    bool done() const { return m_at >= m_text.size(); }
    bool lookingAt(QByteArrayView text) const
    {
        return !done() && QByteArrayView(m_text).sliced(m_at).startsWith(text);
    }

    void skipTo(QByteArrayView closer)
    {
        const qsizetype found = m_text.indexOf(closer, m_at);
        m_at = found < 0 ? m_text.size() : found;
    }

    void skipPast(QByteArrayView closer)
    {
        skipTo(closer);
        m_at = std::min(m_at + closer.size(), m_text.size());
    }

    void endCommand(Statement& statement)
    {
        if (!statement.current.words.isEmpty())
            statement.commands.append(std::exchange(statement.current, {}));
    }

    void endStatement(Statement& statement)
    {
        endCommand(statement);
        const qsizetype begin = statement.commands.isEmpty() ? 0 : statement.commands.first().span().begin;
        for (Command& command : statement.commands) {
            command.statement = {begin, statement.end};
            command.guarded = command.nested || statement.conditional;
            m_body.commands.append(std::move(command));
        }
        statement = {};
    }

    /// Reads to the end of the text, or inside `$(` past its closing parenthesis.
    void readList(int substitutions)
    {
        Statement statement;
        int parentheses = 0;
        bool lineIsEmpty = substitutions == 0;
        while (!done()) {
            const char c = m_text[m_at];
            if (c == '\n') {
                ++m_at;
                if (!statement.continues)
                    endStatement(statement);
                skipHereDocuments();
                lineIsEmpty = true;
            } else if (isBlank(c) || lookingAt("\\\n")) {
                m_at += c == '\\' ? 2 : 1;
            } else if (c == '#') {
                const qsizetype begin = m_at;
                skipTo("\n");
                if (lineIsEmpty)
                    m_body.comments.append({begin, m_at - (m_text[m_at - 1] == '\r')});
            } else if (c == ')' && parentheses == 0 && substitutions > 0) {
                ++m_at;
                break;
            } else {
                lineIsEmpty = false;
                if (!readOperator(statement, parentheses))
                    addWord(statement, substitutions, parentheses);
                statement.end = m_at;
            }
        }
        endStatement(statement);
    }

    bool readOperator(Statement& statement, int& parentheses)
    {
        const char c = m_text[m_at];
        if (lookingAt("((")) {
            skipPast("))");
            return true;
        }
        if (!QByteArrayView(";|&()").contains(c) || lookingAt("&>"))
            return false;
        const bool conditional = lookingAt("&&") || lookingAt("||");
        m_at += conditional ? 2 : 1;
        parentheses = std::max(0, parentheses + (c == '(') - (c == ')'));
        statement.conditional = statement.conditional || conditional;
        statement.continues = conditional || c == '|';
        if (c == '(' && lookingAt(")"))
            statement.current = {}; // The name of a function.
        endCommand(statement);
        return true;
    }

    void addWord(Statement& statement, int substitutions, int parentheses)
    {
        static const QByteArrayList openers{"if", "for", "while", "until", "case", "select", "{"};
        static const QByteArrayList closers{"fi", "done", "esac", "}"};
        static const QByteArrayList fillers{"then", "else", "elif", "do", "!"};
        const Word word = readWord(substitutions);
        statement.continues = false;
        if (statement.current.word(0) == "function" && word.text == "{")
            statement.current = {};
        if (statement.current.words.isEmpty()) {
            const int change = int(openers.contains(word.text)) - int(closers.contains(word.text));
            statement.current.nested = m_blocks > 0 || substitutions > 0 || parentheses > 0;
            m_blocks = std::max(0, m_blocks + change);
            if (change != 0 || fillers.contains(word.text))
                return;
            // A redirection after a block is not a command of its own.
            if (word.text.startsWith('<') || word.text.startsWith('>'))
                statement.current.nested = true;
        }
        statement.current.words.append(word);
    }

    Word readWord(int substitutions)
    {
        Word word{{m_at, m_at}, {}};
        bool quoted = false;
        while (!done()) {
            const char c = m_text[m_at];
            const qsizetype from = m_at;
            const bool redirects = c == '&' && (lookingAt("&>") || word.text.endsWith('>') || word.text.endsWith('<'));
            if (!quoted && (isBlank(c) || QByteArrayView(";|&()").contains(c)) && !redirects)
                break;
            if (c == '"') {
                quoted = !quoted;
                ++m_at;
            } else if (c == '\\') {
                m_at = std::min(m_at + 2, m_text.size());
                if (m_text[m_at - 1] != '\n')
                    word.text += m_text[m_at - 1];
            } else if (c == '\'' && !quoted) {
                ++m_at;
                skipTo("'");
                word.text += m_text.sliced(from + 1, m_at - from - 1);
                skipPast("'");
            } else {
                if (!skipExpansion(quoted, substitutions))
                    ++m_at;
                word.text.append(m_text.constData() + from, m_at - from);
            }
        }
        word.span.end = m_at;
        return word;
    }

    bool skipExpansion(bool quoted, int substitutions)
    {
        const char c = m_text[m_at];
        if (c != '$' && c != '`' && c != '<')
            return false;
        if (lookingAt("$((")) {
            skipPast("))");
        } else if (lookingAt("$(") && substitutions < deepestSubstitution) {
            m_at += 2;
            readList(substitutions + 1);
        } else if (lookingAt("${")) {
            skipPast("}");
        } else if (c == '`') {
            ++m_at;
            skipPast("`");
        } else if (!quoted && lookingAt("<<<")) {
            m_at += 3;
        } else if (!quoted && lookingAt("<<")) {
            noteHereDocument();
        } else {
            return false;
        }
        return true;
    }

    void noteHereDocument()
    {
        m_at += lookingAt("<<-") ? 3 : 2;
        while (lookingAt(" ") || lookingAt("\t"))
            ++m_at;
        QByteArray delimiter;
        for (; !done() && !isBlank(m_text[m_at]) && !QByteArrayView(";|&()<>").contains(m_text[m_at]); ++m_at) {
            if (!QByteArrayView("'\"\\").contains(m_text[m_at]))
                delimiter += m_text[m_at];
        }
        m_delimiters.append(delimiter);
    }

    void skipHereDocuments()
    {
        for (const QByteArray& delimiter : std::exchange(m_delimiters, {})) {
            while (!done()) {
                const qsizetype begin = m_at;
                skipPast("\n");
                if (m_text.sliced(begin, m_at - begin).trimmed() == delimiter)
                    break;
            }
        }
    }

    const QByteArray& m_text;
    qsizetype m_at;
    Body m_body;
    QByteArrayList m_delimiters;
    int m_blocks = 0;
};

} // namespace

qsizetype Command::programIndex() const
{
    return std::ranges::find_if_not(words, isAssignment, &Word::text) - words.begin();
}

QByteArray Command::program() const
{
    const QByteArray path = word(programIndex());
    return path.sliced(path.lastIndexOf('/') + 1);
}

Body Body::read(const QByteArray& text, qsizetype begin)
{
    return BodyReader(text, begin).read();
}

} // namespace outrigger::script
