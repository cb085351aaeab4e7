#!/bin/bash
#SBATCH --job-name=hip
#SBATCH --output=%x-%j.out
#SBATCH --time=00:10:00
#SBATCH --nodes=1
#SBATCH --gres=gpu:1
#SBATCH --cpus-per-task=4
#SBATCH --mem=16G

cat >hello.hip <<'SOURCE'
#include <hip/hip_runtime.h>
#include <cstdio>

__global__ void square(int* value) { *value *= *value; }

int main()
{
    int value = 7;
    int* onGpu = nullptr;
    if (hipMalloc(&onGpu, sizeof value) != hipSuccess
        || hipMemcpy(onGpu, &value, sizeof value, hipMemcpyHostToDevice) != hipSuccess) {
        std::puts("No usable GPU");
        return 1;
    }
    square<<<1, 1>>>(onGpu);
    if (hipMemcpy(&value, onGpu, sizeof value, hipMemcpyDeviceToHost) != hipSuccess)
        return 1;
    std::printf("7 squared is %d\n", value);
    return value == 49 ? 0 : 1;
}
SOURCE

# On a GPU node, hipcc builds for the GPU that it finds there.
bash -c 'hipcc -O2 -o hello hello.hip && ./hello'
