// Directive lint of a 1,000-line script beside ShellCheck on the same script, and the refusal of what is no script.

#include "core/process.h"
#include "script/lint.h"
#include "sites/catalogue.h"
#include "support/await.h"

#include <QElapsedTimer>

using namespace outrigger;
using namespace outrigger::script;

namespace {

QByteArray longScript()
{
    QByteArray text =
        "#!/bin/bash\n#SBATCH --account=pawsey1\n#SBATCH --partition=gpu\n#SBATCH --gres=gpu:2\n#SBATCH -time=2:00:00\n"
        "#SBATCH --mem=1.5G\n#SBATCH --array=0-9\n#SBATCH --output=$HOME/x.out\nmodule load rocm/6.3.3\n\n";
    for (int stage = 0; text.count('\n') < 1000; ++stage) {
        text += QByteArray("# Stage N\nout=\"$MYSCRATCH/N\"\nif [ ! -e \"$out\" ]; then\n    srun -n 1 python3 "
                           "train.py --stage N | tee \"$out\"\nfi\n")
                    .replace('N', QByteArray::number(stage));
    }
    return text;
}

double medianMilliseconds(int runs, const std::function<void()>& work)
{
    QList<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.append(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[runs / 2];
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const Target target{*sites::Catalogue().find("setonix")};
    const QByteArray text = longScript();
    qsizetype findings = 0;
    const auto lintOnce = [&] { findings = lint(Script(text), target).size(); };
    const double first = medianMilliseconds(1, lintOnce);
    const double later = medianMilliseconds(21, lintOnce);
    const double shellCheck = medianMilliseconds(3, [&] {
        if (!test::await(runLocal("shellcheck", {"-"}, text, 300s)))
            qFatal("ShellCheck did not run");
    });
    std::printf("%lld lines, %lld findings\n", text.count('\n'), findings);
    std::printf(
        "lint %.2f ms (first call %.2f ms), ShellCheck %.0f ms: ratio %.4f (first call %.4f), target below 0.1\n",
        later, first, shellCheck, later / shellCheck, first / shellCheck);

    for (const auto& [name, bytes] :
         {std::pair{"over 4 MiB", QByteArray(largestScript + 1, 'x')}, {"binary", QByteArray(largestScript, '\0')}})
        std::printf("refusing a file that is %s: %.2f ms\n", name,
                    medianMilliseconds(5, [&bytes = bytes] { std::ignore = lintText(bytes); }));
    return first < shellCheck / 10 ? 0 : 1;
}
