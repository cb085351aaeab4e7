#include "diagnosis/sourceline.h"

#include <QRegularExpression>

namespace outrigger::diagnosis {

SourceLine SourceLine::inOwnCode(const QString& text)
{
    // These are Python's frames, gfortran's errors, Intel Fortran's table, and the file:line of everything else.
    static const QList<QRegularExpression> forms{
        QRegularExpression(R"re(File "(?<file>.{1,400})", line (?<line>\d{1,7}))re"),
        QRegularExpression(R"(At line (?<line>\d{1,7}) of file (?<file>\S{1,400}))"),
        QRegularExpression(R"( [0-9A-F]{16} +\S+ +(?<line>\d{1,7}) +(?<file>\S{1,400}\.[fF]\w*)$)"),
        QRegularExpression(
            R"re((?<![^\s"'(\[@`])(?<file>[^\s"'(\[@`]{1,400}\.(?:c|cc|cpp|cxx|cu|hip|h|hpp|[fF](?:90|95|03|08)?|jl|[Rr]|rs))(?::|#|", line |, line:? )(?<line>\d{1,7}))re")};
    static const QRegularExpression library(
        R"(^<|-packages/|/lib(?:64)?/python|/bin/[^/.]+$|^/(?:usr|opt/(?:rocm|cray|nvidia|intel|pytorch)\S*?|pytorch|build|__w)/|\.julia/|/stdlib/)"
        R"(|sysdeps/|libstdc|libgfortran|libgcc|/csu/|^\./(?:nptl|stdlib|assert|\w+\.jl$)|(?:^|/)(?:aten|c10|third_party|torch/csrc)/)");
    for (const QRegularExpression& form : forms) {
        const QRegularExpressionMatch match = form.match(text);
        if (!match.hasMatch())
            continue;
        const QString file = match.captured(u"file");
        return file.contains(library) ? SourceLine() : SourceLine{file, match.captured(u"line").toInt()};
    }
    return {};
}

} // namespace outrigger::diagnosis
