// Hopper's matrix instruction, which four warps issue together. Each warp brings the same A, and B is in shared memory.
#pragma once

#include "numbers.h"

namespace probe {

#define PROBE_TILE(tile) "+f"(d[tile][0]), "+f"(d[tile][1]), "+f"(d[tile][2]), "+f"(d[tile][3])
#define PROBE_FOUR_TILES(first) PROBE_TILE(first), PROBE_TILE(first + 1), PROBE_TILE(first + 2), PROBE_TILE(first + 3)
#define PROBE_ALL_TILES PROBE_FOUR_TILES(0), PROBE_FOUR_TILES(4), PROBE_FOUR_TILES(8), PROBE_FOUR_TILES(12)
#define PROBE_WGMMA(types, flags)                                                                                      \
    asm volatile("wgmma.mma_async.sync.aligned." types                                                                 \
                 " {%0,%1,%2,%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15,%16,%17,%18,%19,%20,%21,"                    \
                 "%22,%23,%24,%25,%26,%27,%28,%29,%30,%31,%32,%33,%34,%35,%36,%37,%38,%39,%40,%41,%42,"                \
                 "%43,%44,%45,%46,%47,%48,%49,%50,%51,%52,%53,%54,%55,%56,%57,%58,%59,%60,%61,%62,%63}, "              \
                 "{%64,%65,%66,%67}, %68, " flags ";"                                                                  \
                 : PROBE_ALL_TILES                                                                                     \
                 : "r"(a.word[0]), "r"(a.word[1]), "r"(a.word[2]), "r"(a.word[3]), "l"(b))

template <Format format>
struct WarpGroup
{
    static constexpr u32 lanes = 32;
    // The instruction reads B in blocks of 8 columns by 16 bytes, which is one word from each lane.
    static constexpr u64 blockBytes = lanes * sizeof(u32);
    static constexpr u64 tileBytes = 2 * blockBytes;

    // Copies B's tiles from the lanes to shared memory, and returns the descriptor of the first set. A descriptor holds
    // the address, the step along k and the step along n, each in units of 16 bytes.
    template <int tiles, typename B>
    __device__ static u64 share(const B* mine)
    {
        __shared__ __align__(128) u32 shared[tiles][2][lanes];
        for (u32 tile = threadIdx.x / lanes; tile < tiles; tile += blockDim.x / lanes) {
            const B b = mine[tile * lanes];
            shared[tile][0][threadIdx.x % lanes] = b.word[0];
            shared[tile][1][threadIdx.x % lanes] = b.word[1];
        }
        asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
        __syncthreads();
        return (__cvta_generic_to_shared(shared) & 0x3ffffU) / 16 | blockBytes / 16 << 16U | tileBytes / 16 << 32U;
    }

    template <int sets, typename A>
    __device__ static void multiplyAccumulate(const A& a, u64 b, float (&d)[16][4])
    {
        asm volatile("wgmma.fence.sync.aligned;" : PROBE_ALL_TILES::"memory");
#pragma unroll
        for (int set = 0; set < sets; ++set, b += 16 * tileBytes / 16) {
            if constexpr (format == Format::Fp16)
                PROBE_WGMMA("m64n128k16.f32.f16.f16", "1, 1, 1, 0");
            else
                PROBE_WGMMA("m64n128k32.f32.e4m3.e4m3", "1, 1, 1");
        }
        asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory");
        asm volatile("wgmma.wait_group.sync.aligned 0;" : PROBE_ALL_TILES::"memory");
    }
};

} // namespace probe
