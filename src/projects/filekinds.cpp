#include "projects/filekinds.h"

#include "core/masking.h"
#include "core/size.h"

#include <QSet>

namespace outrigger::projects {
namespace {

const QByteArray byteOrderMark = "\xef\xbb\xbf";

bool pathMatches(const QByteArray& path, const QRegularExpression& expression)
{
    return QString::fromLatin1(path).contains(expression);
}

/// Only tokens with a maker's prefix count, since data is full of long random words.
const QRegularExpression& certainSecret()
{
    static const QRegularExpression shape(
        R"((?<![\w./+-])(?:(?:hf|gh[opsur])_[A-Za-z0-9]{30}|(?:github_pat_|glpat-|xox[abps]-|wandb_v1_)[\w-]{20})"
        R"(|sk-(?=[\w-]*[A-Z])(?=[\w-]*\d)[\w-]{32}|A[KS]IA[A-Z0-9]{16}\b|AIza[\w-]{35}\b)|-----BEGIN [A-Z ]{0,20}PRIVATE KEY)");
    return shape;
}

bool startsLikeScript(const QByteArray& content)
{
    return content.startsWith("#!") || content.startsWith(byteOrderMark + "#!");
}

bool hasShellSuffix(const QByteArray& path)
{
    static const QRegularExpression suffix(R"(\.(sh|bash|sbatch|slurm|sl|job|sub|batch)\z)");
    return pathMatches(path, suffix);
}

} // namespace

bool isNamedLikeSecret(const QByteArray& path)
{
    static const QRegularExpression secret(
        R"((\A|/)(\.(ssh|aws|gnupg|kube|secrets?)/|(\.env(rc|[._-][^/]*)?|\.?(secrets?|credentials?|keys?)\.env|[._]netrc|\.(pypirc|npmrc|pgpass|git-credentials))"
        R"(|id_(rsa|dsa|ecdsa|ed25519)(_sk)?|kaggle\.json|[^/]+\.(p12|pfx|jks|keytab|kdbx|ppk))"
        R"(|\.?(secrets?|credentials?|client_secret[^/]*|service[_-]account[^/]*)(\.(json|ya?ml|toml|ini|txt|cfg|sh))?)"
        R"(|\.?((hf|huggingface|wandb|api|access|auth|github|openai)[._-]?(api[._-]?)?(token|key)s?|token)(\.txt)?)\z))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression example(R"([._-](example|sample|template|dist|defaults?)\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pathMatches(path, secret) && !pathMatches(path, example);
}

bool holdsSecret(const QByteArray& path, const QByteArray& content)
{
    static const QRegularExpression code(
        R"(\.(py|pyx|ipynb|c|cc|cpp|cu|hip|h|hpp|rs|go|jl|R|m|f90|js|ts|java|md|rst)\z)");
    static const QRegularExpression assigned(
        R"((?im)^\s*(export\s+)?\w*(api_?key|secret\w*|passw(or)?d|_token)\s*=\s*["']?[\w+/-]{8})");
    if (content.size() > 64 * KiB || content.contains('\0') || pathMatches(path, code) || isJobScript(path, content))
        return false;
    const QString text = QString::fromLatin1(content);
    return text.contains(certainSecret()) || (path.endsWith(".env") && text.contains(assigned));
}

QByteArray withoutTokens(const QByteArray& text)
{
    static const QRegularExpression rest("(?:" + certainSecret().pattern() + ").*");
    return QString::fromLatin1(text).replace(rest, QString::fromLatin1(QByteArray("•••"))).toLatin1();
}

bool isNamedLikeCache(const QByteArray& name)
{
    static const QSet<QByteArray> names{
        ".git",           ".hg",           ".svn",        "__pycache__", ".ipynb_checkpoints",
        ".mypy_cache",    ".pytest_cache", ".ruff_cache", ".hypothesis", ".cache",
        ".tox",           ".nox",          ".pixi",       ".venv",       "node_modules",
        "__pypackages__", ".snakemake",    ".idea",       ".DS_Store",   "Thumbs.db",
        "desktop.ini"};
    return names.contains(name);
}

bool isJobScript(const QByteArray& path, const QByteArray& content)
{
    return path.endsWith(".sbatch") || path.endsWith(".slurm")
           || ((content.contains("\n#SBATCH") || content.startsWith("#SBATCH"))
               && (startsLikeScript(content) || hasShellSuffix(path)));
}

QByteArray asSent(const QByteArray& path, QByteArray content)
{
    const bool isAffected = content.contains("\r\n") || content.startsWith(byteOrderMark);
    if (!isAffected || content.contains('\0') || !(startsLikeScript(content) || hasShellSuffix(path)))
        return content;
    return withUnixLineEnds(std::move(content));
}

QByteArray withUnixLineEnds(QByteArray script)
{
    return script.remove(0, script.startsWith(byteOrderMark) ? byteOrderMark.size() : 0).replace("\r\n", "\n");
}

} // namespace outrigger::projects
