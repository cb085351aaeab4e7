#include "script/script.h"

#include "core/tr.h"
#include "core/wholefile.h"

#include <QFile>
#include <QRegularExpression>

namespace outrigger::script {

Result<> checkIsScript(const QByteArray& bytes)
{
    if (bytes.size() > largestScript) {
        return Error(Error::Kind::Refused,
                     Tr::tr("The file is larger than %1, which is sbatch's limit.").arg(formatSize(largestScript)),
                     Tr::tr("Keep data in files of its own, and let the script read them."));
    }
    if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF")) {
        return Error(Error::Kind::Refused, Tr::tr("The file is saved as UTF-16, which sbatch cannot read."),
                     Tr::tr("Save it as UTF-8."));
    }
    if (bytes.contains('\0')) {
        return Error(Error::Kind::Refused, Tr::tr("The file is binary, not a script: it holds a NUL byte."),
                     Tr::tr("To run a program, write a script that calls it."));
    }
    return success();
}

Result<QByteArray> readScriptFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return Error(file.exists() ? Error::Kind::Failed : Error::Kind::NotFound,
                     Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    }
    return file.read(largestScript + 1);
}

Result<> writeScriptFile(const QString& path, const QByteArray& text)
{
    return writeWholeFile(path, text);
}

Script::Script(QByteArray text)
    : m_text(std::move(text))
    , m_lineStarts{0}
    , m_header(Header::read(m_text))
    , m_body(Body::read(m_text, m_header.end))
{
    for (qsizetype at = m_text.indexOf('\n'); at >= 0; at = m_text.indexOf('\n', at + 1))
        m_lineStarts.append(at + 1);
}

QList<const Directive*> Script::findAll(QByteArrayView name, int part) const
{
    QList<const Directive*> found;
    for (const Directive& directive : std::ranges::equal_range(m_header.directives, part, {}, &Directive::part)) {
        if (directive.is(name))
            found.append(&directive);
    }
    return found;
}

const Directive* Script::find(QByteArrayView name, int part) const
{
    const QList<const Directive*> all = findAll(name, part);
    return all.isEmpty() ? nullptr : all.last();
}

QByteArray Script::value(QByteArrayView name, int part) const
{
    const Directive* directive = find(name, part);
    return directive ? directive->value.value_or(QByteArray()) : QByteArray();
}

QByteArray Script::interpreter() const
{
    const QByteArray first = text(line(1)).replace(byteOrderMark, "");
    if (!first.startsWith("#!"))
        return {};
    for (const QByteArray& word : first.sliced(2).simplified().split(' ')) {
        const QByteArray name = word.sliced(word.lastIndexOf('/') + 1);
        if (name != "env" && !word.startsWith('-'))
            return name;
    }
    return {};
}

QByteArrayList Script::interpreterCommand() const
{
    static const QRegularExpression line(R"(\A#![ \t]*(\S+)[ \t]*(.*?)[ \t]*$)", QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = line.match(QString::fromLatin1(m_text.left(1000)));
    if (!match.hasMatch())
        return {"/bin/bash"};
    QByteArrayList words{match.captured(1).toLatin1(), match.captured(2).toLatin1()};
    words.removeAll(QByteArray());
    return words;
}

QByteArray Script::withBashBody(const QByteArray& commands) const
{
    const QByteArray header = m_text.left(m_header.end) + '\n';
    return "#!/bin/bash\n" + header.mid(header.startsWith("#!") ? header.indexOf('\n') + 1 : 0) + commands;
}

bool Script::isShell() const
{
    const QByteArray name = interpreter();
    return name.isEmpty() ? !looksLikePython() : QByteArrayList{"sh", "bash", "dash", "ksh", "zsh"}.contains(name);
}

bool Script::looksLikePython() const
{
    const auto imports = [](const Command& command) {
        return command.word(0) == "import" || (command.word(0) == "from" && command.word(2) == "import");
    };
    return std::ranges::any_of(m_body.commands.mid(0, 5), imports);
}

bool Script::isWrapper() const
{
    return m_header.directives.isEmpty()
           && std::ranges::any_of(m_body.commands, [](const Command& each) { return each.program() == "sbatch"; });
}

int Script::lineAt(qsizetype offset) const
{
    return int(std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin());
}

Span Script::line(int number) const
{
    Span span{m_lineStarts.value(number - 1, m_text.size()), m_lineStarts.value(number, m_text.size() + 1) - 1};
    if (span.size() > 0 && m_text[span.end - 1] == '\r')
        --span.end;
    return span;
}

Span Script::wholeLines(Span span) const
{
    return {m_lineStarts[lineAt(span.begin) - 1],
            m_lineStarts.value(lineAt(std::max(span.begin, span.end - 1)), m_text.size())};
}

QByteArray Script::lineEnd() const
{
    return m_lineStarts.size() > 1 && line(1).end + 2 == m_lineStarts[1] ? "\r\n" : "\n";
}

} // namespace outrigger::script
