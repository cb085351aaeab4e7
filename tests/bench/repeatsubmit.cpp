// Preloaded into sbatch, it submits the job 99 times. Starting sbatch 50,000 times would take a quarter of an hour.

#include <dlfcn.h>

// NOLINTNEXTLINE(readability-identifier-naming): it stands in for Slurm's function of this name.
extern "C" int slurm_submit_batch_job(void* job, void* answer)
{
    const auto submit = reinterpret_cast<int (*)(void*, void*)>(dlsym(RTLD_NEXT, "slurm_submit_batch_job"));
    int failure = 0;
    for (int copy = 0; copy < 99 && failure == 0; ++copy)
        failure = submit(job, answer);
    return failure;
}
