#include "core/shellwords.h"

#include "core/tr.h"

#include <algorithm>

namespace outrigger {

QByteArray shellQuote(const QByteArray& word)
{
    const auto isPlain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9')
               || QByteArrayView("_-+=.,:/@%").contains(c);
    };
    if (!word.isEmpty() && std::ranges::all_of(word, isPlain))
        return word;
    return '\'' + QByteArray(word).replace('\'', "'\\''") + '\'';
}

QByteArray shellJoin(const QByteArrayList& words)
{
    QByteArrayList quoted;
    for (const QByteArray& word : words)
        quoted.append(shellQuote(word));
    return quoted.join(' ');
}

Result<QByteArrayList> shellSplit(const QByteArray& line)
{
    QByteArrayList words;
    QByteArray word;
    bool inWord = false;
    char quote = 0;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const char c = line[i];
        const bool escapes = c == '\\' && i + 1 < line.size()
                             && (!quote || (quote == '"' && QByteArrayView("\"\\$`").contains(line[i + 1])));
        if (!quote && (c == ' ' || c == '\t' || c == '\n' || c == '\r')) {
            if (std::exchange(inWord, false))
                words.append(std::exchange(word, {}));
            continue;
        }
        inWord = true;
        if (escapes)
            word += line[++i];
        else if (quote && c == quote)
            quote = 0;
        else if (!quote && (c == '"' || c == '\''))
            quote = c;
        else
            word += c;
    }
    if (quote)
        return Error(Tr::tr("A %1 quote is not closed.").arg(QChar::fromLatin1(quote)),
                     Tr::tr("Close it, or put a backslash before it."));
    if (inWord)
        words.append(word);
    return words;
}

} // namespace outrigger
