#include "script/secrets.h"

#include "core/masking.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace outrigger::script {
namespace {

bool hasShapeOfSecret(const QString& word)
{
    static const QRegularExpression inHeaderOrUrl(
        R"((?i:authorization:\s*\S|\bbearer\s+\S{12})|://[^/\s:@]+:[^/\s@]+@)");
    return word.contains(tokenShape()) || word.contains(inHeaderOrUrl);
}

/// Names such as --max-tokens, --eos-token and --sort-key are common, so the value must look like a secret too.
bool isSecretSetting(const QString& name, const QString& value)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression certain("(?:passw(?:or)?d|passphrase|secret|api[-_]?key|access[-_]?key)$", anyCase);
    static const QRegularExpression possible("(?:token|key|auth|credentials?)$", anyCase);
    static const QRegularExpression harmless(R"(^(?:$|[-/~$]|\.\.?/|(?:true|false|none)$))", anyCase);
    static const QRegularExpression mixed(R"(^(?=.*\d)(?=.*[A-Za-z])[\w+/=.:-]{8,}$)");
    static const QRegularExpression words(R"(^(?:[a-z]+\d{0,2}[_./-])+[a-z]+\d{0,2}$)");
    if (value.contains(harmless))
        return false;
    return name.contains(certain) || (name.contains(possible) && value.contains(mixed) && !value.contains(words));
}

/// Returns the position of the first secret, counted from 1, or 0 if there is none.
qsizetype positionOfSecret(const QByteArrayList& words)
{
    static const QRegularExpression setting(R"((?<![\w-])([\w-]++)=(?=([^,&\s]*)))");
    constexpr qsizetype longest = 4096;
    QString before;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString word = QString::fromUtf8(words[index].left(longest));
        bool isSecret = hasShapeOfSecret(word)
                        || (before.startsWith(u'-') && !before.contains(u'=') && isSecretSetting(before, word));
        for (const QRegularExpressionMatch& match : setting.globalMatch(word))
            isSecret = isSecret || isSecretSetting(match.captured(1), match.captured(2));
        if (isSecret)
            return index + 1;
        before = word;
    }
    return 0;
}

} // namespace

QString warningAboutSecrets(const QByteArrayList& arguments, const QByteArrayList& options)
{
    const QString advice = Tr::tr("Let the script read it from a file that only you can open.");
    if (const qsizetype position = positionOfSecret(arguments)) {
        return Tr::tr("Argument %1 looks like a token or password. Other users can read arguments with scontrol.")
                   .arg(position)
               + u' ' + advice;
    }
    if (positionOfSecret(options) > 0) {
        return Tr::tr("An sbatch option looks like a token or password. Slurm records options where others may read "
                      "them.")
               + u' ' + advice;
    }
    return {};
}

} // namespace outrigger::script
