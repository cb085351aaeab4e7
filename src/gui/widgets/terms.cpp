#include "gui/widgets/terms.h"

#include "core/tr.h"

#include <QHash>

namespace outrigger::gui {

QString explanationOf(const QString& term)
{
    static const QHash<QString, QString> explanations{
        {"job-name", Tr::tr("What the job is called in lists, and in the name of its log.")},
        {"command", Tr::tr("What the job runs, as you would type it in a terminal on the cluster.")},
        {"part", Tr::tr("This job has several parts, each with its own request. The form shows one at a time.")},
        {"partition",
         Tr::tr("A partition is a group of nodes with its own queue and limits. GPUs are often in one of their own.")},
        {"account", Tr::tr("The account is the project that pays for the job. It is not your user name.")},
        {"qos",
         Tr::tr("The QOS, or quality of service, is a set of limits and a priority. Some sites need one for GPUs.")},
        {"time",
         Tr::tr("Slurm stops the job after this long, as hours:minutes:seconds. Shorter jobs often start sooner.")},
        {"gpuCount", Tr::tr("How many GPUs the job gets. A program uses more than one only if it was written to.")},
        {"gpuType",
         Tr::tr(
             "The model of GPU. A name such as 1g.10gb is a MIG slice: a part of one GPU, here with 10 GB of memory.")},
        {"cpus",
         Tr::tr(
             "How many processor cores each task gets, for example to load data. A task is one copy of your program.")},
        {"memory", Tr::tr("The node's main memory, such as 16G, and not the GPU's. A job that uses more is stopped.")},
        {"nodes",
         Tr::tr(
             "A node is one computer of the cluster. More than one helps only a program that is made to span them.")},
        {"tasks", Tr::tr("A task is one copy of your program that srun starts. Most jobs need only one.")},
        {"launch", Tr::tr("Writes the command and the task count that this launcher needs, for any number of nodes.")},
        {"array", Tr::tr("An array runs the script once for each number, such as 0-9. Each reads its own from "
                         "$SLURM_ARRAY_TASK_ID.")},
        {"dependency", Tr::tr("The job stays in the queue until another of your jobs has ended.")},
        {"mail-type", Tr::tr("When Slurm sends you an email about the job.")},
        {"mail-user", Tr::tr("The address that Slurm's emails go to.")},
        {"modules", Tr::tr("A module is software that the site has installed, such as PyTorch. It must be loaded "
                           "before it can be used.")},
        {"python", Tr::tr("A venv or conda environment on the cluster, which holds your own Python packages.")},
        {"container", Tr::tr("An image file that holds a whole system with its software. The command runs inside it.")},
        {"folder", Tr::tr("The folder on the cluster in which the job starts.")},
        {"arguments", Tr::tr("Words that are passed to the script, which reads them as $1, $2 and so on.")},
        {"options", Tr::tr("Options for sbatch, such as --time=2:00:00. They win over the script's own.")},
        {"accounting", Tr::tr("Accounting is Slurm's own record of finished jobs, and of what they used.")},
    };
    return explanations.value(term);
}

} // namespace outrigger::gui
