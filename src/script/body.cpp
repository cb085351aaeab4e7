#include "script/body.h"

#include <QByteArrayList>

#include <QHash>
#include <algorithm>

namespace outrigger::script {
namespace {

constexpr int deepestSubstitution = 32;
constexpr qsizetype deepestBlock = 64;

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
        qsizetype listBegin = -1; ///< Where the text starts that an `&` would apply to.
        bool startsClause = false;
        bool conditional = false;
        bool continues = false; ///< It ended in an operator, so a new line does not end it.
    };

    struct OpenBlock
    {
        int index = 0;
        bool isParenthesis = false;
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

    void openBlock(Block::Kind kind, qsizetype begin)
    {
        const QByteArray name = std::exchange(m_functionName, {});
        if (m_open.size() >= deepestBlock)
            return;
        m_body.blocks.append(
            {name.isEmpty() ? kind : Block::Kind::Function, {begin, m_text.size()}, innermost(), name});
        m_open.append({int(m_body.blocks.size()) - 1, kind == Block::Kind::Subshell});
    }

    void closeBlock(Statement& statement)
    {
        if (m_open.isEmpty())
            return;
        Block& block = m_body.blocks[m_open.takeLast().index];
        block.span.end = m_at;
        statement.listBegin = block.span.begin;
    }

    int innermost() const { return m_open.isEmpty() ? -1 : m_open.last().index; }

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
                if (statement.listBegin < 0)
                    statement.listBegin = m_at;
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
        m_at += conditional || lookingAt("|&") ? 2 : 1;
        parentheses = std::max(0, parentheses + (c == '(') - (c == ')'));
        statement.conditional = statement.conditional || conditional;
        statement.continues = conditional || c == '|';
        if (c == '(' && lookingAt(")")) {
            m_functionName = statement.current.word(statement.current.words.size() - 1);
            statement.current = {};
            ++m_at;
            --parentheses;
            return true;
        }
        endCommand(statement);
        if (c == '(')
            openBlock(Block::Kind::Subshell, m_at - 1);
        else if (c == ')')
            closeParenthesis(statement);
        else if (c == '&' && !conditional)
            m_body.backgrounds.append({statement.listBegin, m_at});
        if (!conditional && (c == '&' || c == ';'))
            statement.listBegin = -1;
        return true;
    }

    void closeParenthesis(Statement& statement)
    {
        if (!m_open.isEmpty() && m_open.last().isParenthesis)
            return closeBlock(statement);
        for (auto pattern = statement.commands.rbegin();
             pattern != statement.commands.rend() && !pattern->isClause && pattern->span().begin >= statement.listBegin;
             ++pattern)
            pattern->isClause = true;
        statement.listBegin = -1;
    }

    void addWord(Statement& statement, int substitutions, int parentheses)
    {
        using enum Block::Kind;
        static const QHash<QByteArray, Block::Kind> openers{{"if", Branch},  {"case", Branch}, {"for", Loop},
                                                            {"while", Loop}, {"until", Loop},  {"select", Loop},
                                                            {"{", Group}};
        static const QByteArrayList closers{"fi", "done", "esac", "}"};
        static const QByteArrayList fillers{"then", "else", "elif", "do", "!"};
        const Word word = readWord(substitutions);
        statement.continues = false;
        if (statement.current.word(0) == "function" && word.text == "{")
            m_functionName = std::exchange(statement.current, {}).word(1);
        if (statement.current.words.isEmpty()) {
            const int change = int(openers.contains(word.text)) - int(closers.contains(word.text));
            statement.current.nested = m_blocks > 0 || substitutions > 0 || parentheses > 0;
            m_blocks = std::max(0, m_blocks + change);
            const bool isClause = std::exchange(statement.startsClause,
                                                word.text == "for" || word.text == "case" || word.text == "select");
            if (change > 0)
                openBlock(openers[word.text], word.span.begin);
            else if (change < 0)
                closeBlock(statement);
            else if (fillers.contains(word.text))
                statement.listBegin = -1;
            if (change != 0 || fillers.contains(word.text))
                return;
            statement.current.isClause = isClause;
            statement.current.substituted = substitutions > 0;
            statement.current.block = innermost();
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
            if (!quoted && c == '(' && word.text.endsWith('=') && substitutions < deepestSubstitution
                && isAssignment(word.text)) {
                skipList(substitutions + 1);
                word.text.append(m_text.constData() + from, m_at - from);
                break;
            }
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

    /// Skips the `( )` of an array.
    void skipList(int substitutions)
    {
        for (++m_at; !done() && !lookingAt(")");) {
            if (lookingAt("#"))
                skipTo("\n");
            else if (readWord(substitutions).span.size() == 0)
                ++m_at;
        }
        skipPast(")");
    }

    bool skipExpansion(bool quoted, int substitutions)
    {
        const char c = m_text[m_at];
        if (c != '$' && c != '`' && c != '<')
            return false;
        if (lookingAt("$((")) {
            skipPast("))");
        } else if (lookingAt("$(") && substitutions < deepestSubstitution) {
            const qsizetype depth = m_open.size();
            m_at += 2;
            readList(substitutions + 1);
            m_open.resize(std::min(depth, m_open.size()));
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
    QList<OpenBlock> m_open;
    QByteArray m_functionName; ///< Of the function whose block comes next.
};

} // namespace

bool isAssignment(const QByteArray& word)
{
    const QByteArrayView name = QByteArrayView(word).first(std::max<qsizetype>(word.indexOf('='), 0));
    const auto end = name.endsWith(']') ? std::ranges::find(name, '[') : name.end();
    return end != name.begin()
           && std::all_of(name.begin(), end, [](char c) { return c == '_' || c == '+' || std::isalnum(uchar(c)); });
}

const Block* Body::around(const Command& command, Block::Kind kind) const
{
    for (int index = command.block; index >= 0; index = blocks[index].parent) {
        if (blocks[index].kind == kind)
            return &blocks[index];
    }
    return nullptr;
}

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
