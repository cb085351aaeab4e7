#include "core/masking.h"

namespace outrigger {

const QRegularExpression& tokenShape()
{
    // Hugging Face, GitHub, GitLab, OpenAI and its kin, Slack, Weights & Biases, AWS, Google, a JWT, and then any long
    // random word. Hashes and ids are in one case, and names have few digits.
    static const QRegularExpression shape(
        R"((?<![\w./-])(?:(?:hf|gh[opsur])_[A-Za-z0-9]{20}|(?:github_pat_|glpat-|sk-|xox[abps]-|wandb_v1_)[\w-]{20})"
        R"(|A[KS]IA[A-Z0-9]{16}|AIza[\w-]{30}|eyJ[\w-]{8,}\.[\w-]{8})"
        R"(|(?=(?:[a-z0-9]*[A-Z]){6})(?=(?:[A-Z0-9]*[a-z]){6})(?=(?:[A-Za-z]*\d){3})[A-Za-z0-9]{32,}+(?![\w/-]|\.\w)))");
    return shape;
}

QString withoutSecrets(QString line)
{
    // Quoting may be nested, so the end of a value cannot be found. The whole rest of the line is masked.
    static const QRegularExpression named(
        R"(((?:token|secret|passw|credential|key|auth)[\w-]{0,64}+(?:=|["'\\]{0,8}+:))"
        R"(|--[\w-]{0,64}(?:token|secret|passw|credential|key|auth)[\w-]{0,64}+\s|cookie:|\bbearer\s)"
        R"(|\s(?:-u|--user)\s(?=[^\s:]{1,256}+:)).*)",
        QRegularExpression::CaseInsensitiveOption);
    // A password may hold a slash.
    static const QRegularExpression inUrl(R"(://(?:[^/\s:]{0,256}+:\S{1,4096}|[^/\s]{1,4096})@)");
    static const QRegularExpression shaped("(?:" + tokenShape().pattern() + "|-----BEGIN [A-Z ]{0,20}PRIVATE KEY).*");
    static const QRegularExpression hexadecimal(R"((?<![\w./-])[0-9a-f]{32,64}\b)");
    const QString mask = QStringLiteral("•••");
    return line.replace(named, "\\1" + mask)
        .replace(inUrl, "://" + mask + u'@')
        .replace(shaped, mask)
        .replace(hexadecimal, mask);
}

} // namespace outrigger
