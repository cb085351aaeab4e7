#include "terminal/launch.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "script/edits.h"
#include "slurm/steps.h"

namespace outrigger::terminal {

QByteArray interactiveJobScript(const sites::Profile& profile)
{
    return script::withGpus("#!/bin/bash\n#SBATCH --job-name=interactive\n#SBATCH --time=01:00:00\n\nbash -i\n", {}, 1,
                            profile.gpuOption);
}

Result<Launch> newJob(const script::Script& script, const QByteArrayList& options, const QVersionNumber& version)
{
    if (!script.header().syntaxErrors.isEmpty())
        return Error(Tr::tr("Slurm could not read this request."), Tr::tr("Correct it, or clear the field."),
                     QString::fromUtf8(script.text(script.header().syntaxErrors.first().span)));
    QByteArrayList words{"salloc"};
    for (const script::Directive& directive : script.header().directives) {
        const QByteArray name = "--" + QByteArray(directive.option->canonical);
        words.append(directive.value ? name + '=' + *directive.value : name);
    }
    // This kind of step sees the job's GPUs but holds nothing, so an srun typed inside it starts at once.
    words += options + QByteArrayList{"srun", "--interactive", "--preserve-env", "--pty", "bash", "-c"};
    const bool stepLacksGpuNames = !version.isNull() && version < QVersionNumber(22, 5);
    const QByteArray start = stepLacksGpuNames ? resource("remote/terminal/gpus.sh") : QByteArray();
    words.append(start + script.text().mid(script.header().end).trimmed());
    return Launch{Launch::Kind::NewJob, "exec " + shellJoin(words)};
}

Launch inFolder(const QByteArray& folder)
{
    return {Launch::Kind::LoginShell, "cd -- " + shellQuote(folder) + "; exec \"${SHELL:-bash}\" -i"};
}

Launch insideJob(const slurm::Job& job, const QString& node, const QVersionNumber& version)
{
    QByteArrayList words = slurm::overlappingStep(job, job.gpus > 0, version);
    words += QByteArrayList{"--pty", "--nodes=1", "--ntasks=1", "--job-name=shell"};
    if (!node.isEmpty())
        words.append("--nodelist=" + node.toUtf8());
    if (!job.workDir.isEmpty())
        words.append("--chdir=" + job.workDir);
    return {Launch::Kind::InsideJob, "exec " + shellJoin(words) + " \"${SHELL:-bash}\" -i"};
}

} // namespace outrigger::terminal
