// Instructions that work in each active lane.
#include "wave.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace interpreter {
namespace {

using Maker = std::function<Step(Instruction&)>;

template <typename Value>
using BitsOf = std::conditional_t<sizeof(Value) == 8, u64, u32>;

// The lambda's own types say how each operand is read. With `accumulates`, the result's register is the last operand
// too.
template <typename Work, typename Result, typename... Sources>
Maker lanewise(Work work, Result (Work::*)(Sources...) const, bool accumulates)
{
    return [=](Instruction& instruction) -> Step {
        std::vector<Operand> all = instruction.operands;
        if (accumulates)
            all.push_back(all[0]);
        if (all.size() != 1 + sizeof...(Sources))
            return {};
        return [work, all](Wave& wave) {
            [&]<size_t... index>(std::index_sequence<index...>) {
                const std::tuple sources{wave.read<BitsOf<Sources>>(all[1 + index])...};
                PerLane<BitsOf<Result>> results;
                for (int lane = 0; lane < lanes; ++lane)
                    results[lane] =
                        std::bit_cast<BitsOf<Result>>(work(std::bit_cast<Sources>(std::get<index>(sources)[lane])...));
                wave.write(all[0].first(), results);
            }(std::index_sequence_for<Sources...>());
        };
    };
}

template <typename Work>
Maker each(Work work, bool accumulates = false)
{
    return lanewise(work, &Work::operator(), accumulates);
}

// For instructions that need more of the wave than each lane's own operands.
template <typename Work>
Maker whole(Work work)
{
    return [work](Instruction& instruction) -> Step {
        return [work, all = instruction.operands](Wave& wave) { work(wave, all); };
    };
}

template <typename Work>
Maker withCarry(Work work)
{
    return whole([work](Wave& wave, const std::vector<Operand>& all) {
        const PerLane<u32> a = wave.read<u32>(all[2]);
        const PerLane<u32> b = wave.read<u32>(all[3]);
        const u64 carriesIn = all.size() == 5 ? wave.scalar<u64>(all[4]) : 0;
        PerLane<u32> results;
        u64 carries = 0;
        for (int lane = 0; lane < lanes; ++lane) {
            const u64 result = work(u64{a[lane]}, u64{b[lane]}, carriesIn >> lane & 1U);
            results[lane] = static_cast<u32>(result);
            carries |= (result >> 32U & 1U) << lane;
        }
        wave.write(all[0].first(), results);
        wave.set(all[1].first(), carries & wave.active());
    });
}

void multiplyAddWide(Wave& wave, const std::vector<Operand>& all)
{
    const PerLane<u32> a = wave.read<u32>(all[2]);
    const PerLane<u32> b = wave.read<u32>(all[3]);
    PerLane<u64> sums = wave.read<u64>(all[4]);
    u64 carries = 0;
    for (int lane = 0; lane < lanes; ++lane)
        carries |= u64{__builtin_add_overflow(u64{a[lane]} * b[lane], sums[lane], &sums[lane])} << lane;
    wave.write(all[0].first(), sums);
    wave.set(all[1].first(), carries & wave.active());
}

void select(Wave& wave, const std::vector<Operand>& all)
{
    PerLane<u32> results = wave.read<u32>(all[1]);
    const PerLane<u32> chosen = wave.read<u32>(all[2]);
    const u64 mask = wave.scalar<u64>(all[3]);
    for (int lane = 0; lane < lanes; ++lane)
        results[lane] = (mask >> lane & 1U) != 0 ? chosen[lane] : results[lane];
    wave.write(all[0].first(), results);
}

Maker countLowerLanes(u32 firstLane)
{
    return whole([firstLane](Wave& wave, const std::vector<Operand>& all) {
        const PerLane<u32> masks = wave.read<u32>(all[1]);
        PerLane<u32> counts = wave.read<u32>(all[2]);
        for (int lane = 0; lane < lanes; ++lane)
            counts[lane] += std::popcount(u64{masks[lane]} << firstLane & ((1ULL << lane) - 1));
        wave.write(all[0].first(), counts);
    });
}

// The upper half of the result's register stays as it is.
u32 multiplyAddHalves(u32 a, u32 b, u32 c, u32 before)
{
    const auto real = [](u32 bits) -> double { return std::bit_cast<_Float16>(static_cast<std::uint16_t>(bits)); };
    return (before & 0xffff0000U) | std::bit_cast<std::uint16_t>(static_cast<_Float16>((real(a) * real(b)) + real(c)));
}

Step moveHalves(Instruction& instruction)
{
    const i64 halves = instruction.take("op_sel");
    return each([halves](u64 a, u64 b) -> u64 {
        return static_cast<u32>(a >> 32 * (halves & 1)) | b >> 32 * (halves >> 1) << 32U;
    })(instruction);
}

// Each bit of the result is looked up in a table of eight, by the three operands' bits.
Step lookUpBits(Instruction& instruction)
{
    const i64 table = instruction.take("bitop3");
    return each([table](u32 a, u32 b, u32 c) {
        u32 result = 0;
        for (int row = 0; row < 8; ++row) {
            const auto matching = [row](u32 bits, int column) { return (row & column) != 0 ? bits : ~bits; };
            result |= (table >> row & 1) != 0 ? matching(a, 4) & matching(b, 2) & matching(c, 1) : 0;
        }
        return result;
    })(instruction);
}

template <typename Value>
Step comparison(const std::string& relation, const std::vector<Operand>& all)
{
    const bool whenLess = relation[0] == 'l' || relation == "ne";
    const bool whenEqual = relation == "eq" || relation == "le" || relation == "ge";
    const bool whenGreater = relation[0] == 'g' || relation == "ne";
    return [=](Wave& wave) {
        const PerLane<Value> a = wave.read<Value>(all[1]);
        const PerLane<Value> b = wave.read<Value>(all[2]);
        u64 mask = 0;
        for (int lane = 0; lane < lanes; ++lane)
            mask |= u64{a[lane] == b[lane] ? whenEqual : (a[lane] < b[lane] ? whenLess : whenGreater)} << lane;
        wave.set(all[0].first(), mask & wave.active());
    };
}

std::map<std::string, Maker> allMakers()
{
    const Maker move = each([](u32 a) { return a; });
    const auto fused = [](float a, float b, float c) { return std::fma(a, b, c); };
    const auto fusedWide = [](double a, double b, double c) { return std::fma(a, b, c); };
    return {
        {"v_mov_b32", move},
        {"v_accvgpr_mov_b32", move},
        {"v_accvgpr_read_b32", move},
        {"v_accvgpr_write_b32", move},
        {"v_mov_b64", each([](u64 a) { return a; })},
        {"v_pk_mov_b32", moveHalves},
        {"v_cndmask_b32", whole(select)},
        {"v_readfirstlane_b32", whole([](Wave& wave, const std::vector<Operand>& all) {
             wave.set(all[0].first(), wave.read<u32>(all[1])[std::countr_zero(wave.active()) % lanes]);
         })},
        {"v_readlane_b32", whole([](Wave& wave, const std::vector<Operand>& all) {
             wave.set(all[0].first(), wave.read<u32>(all[1])[wave.scalar<u32>(all[2]) % lanes]);
         })},
        {"v_writelane_b32", whole([](Wave& wave, const std::vector<Operand>& all) {
             wave.vectors[all[0].first()][wave.scalar<u32>(all[2]) % lanes] = wave.scalar<u32>(all[1]);
         })},
        {"v_mbcnt_lo_u32_b32", countLowerLanes(0)},
        {"v_mbcnt_hi_u32_b32", countLowerLanes(32)},

        {"v_not_b32", each([](u32 a) { return ~a; })},
        {"v_and_b32", each([](u32 a, u32 b) { return a & b; })},
        {"v_or_b32", each([](u32 a, u32 b) { return a | b; })},
        {"v_xor_b32", each([](u32 a, u32 b) { return a ^ b; })},
        {"v_or3_b32", each([](u32 a, u32 b, u32 c) { return a | b | c; })},
        {"v_and_or_b32", each([](u32 a, u32 b, u32 c) { return (a & b) | c; })},
        {"v_bitop3_b32", lookUpBits},
        {"v_bitop3_b16", lookUpBits},
        {"v_lshlrev_b32", each([](u32 by, u32 a) { return a << by % 32; })},
        {"v_lshrrev_b32", each([](u32 by, u32 a) { return a >> by % 32; })},
        {"v_lshlrev_b64", each([](u32 by, u64 a) { return a << by % 64; })},
        {"v_lshrrev_b64", each([](u32 by, u64 a) { return a >> by % 64; })},
        {"v_lshl_or_b32", each([](u32 a, u32 by, u32 c) { return a << by % 32 | c; })},
        {"v_alignbit_b32", each([](u32 a, u32 b, u32 by) { return static_cast<u32>((u64{a} << 32U | b) >> by % 32); })},

        {"v_add_u32", each([](u32 a, u32 b) { return a + b; })},
        {"v_add3_u32", each([](u32 a, u32 b, u32 c) { return a + b + c; })},
        {"v_sub_u32", each([](u32 a, u32 b) { return a - b; })},
        {"v_subrev_u32", each([](u32 a, u32 b) { return b - a; })},
        {"v_lshl_add_u32", each([](u32 a, u32 by, u32 c) { return (a << by % 32) + c; })},
        {"v_lshl_add_u64", each([](u64 a, u32 by, u64 c) { return (a << by % 8) + c; })},
        {"v_mul_lo_u32", each([](u32 a, u32 b) { return a * b; })},
        {"v_mul_hi_u32", each([](u32 a, u32 b) { return static_cast<u32>(u64{a} * b >> 32U); })},
        {"v_mad_u64_u32", whole(multiplyAddWide)},
        {"v_add_co_u32", withCarry([](u64 a, u64 b, u64) { return a + b; })},
        {"v_addc_co_u32", withCarry([](u64 a, u64 b, u64 carry) { return a + b + carry; })},
        {"v_sub_co_u32", withCarry([](u64 a, u64 b, u64) { return a - b; })},
        {"v_subb_co_u32", withCarry([](u64 a, u64 b, u64 borrow) { return a - b - borrow; })},
        {"v_subrev_co_u32", withCarry([](u64 a, u64 b, u64) { return b - a; })},
        {"v_subbrev_co_u32", withCarry([](u64 a, u64 b, u64 borrow) { return b - a - borrow; })},

        {"v_add_f32", each([](float a, float b) { return a + b; })},
        {"v_add_f64", each([](double a, double b) { return a + b; })},
        {"v_mul_f32", each([](float a, float b) { return a * b; })},
        {"v_fma_f32", each(fused)},
        {"v_fmac_f32", each(fused, true)},
        {"v_fma_f64", each(fusedWide)},
        {"v_fmac_f64", each(fusedWide, true)},
        {"v_fma_f16", each([](u32 a, u32 b, u32 c, u32 before) { return multiplyAddHalves(a, b, c, before); }, true)},
        {"v_rcp_iflag_f32", each([](float a) { return 1 / a; })},
        {"v_cvt_f32_u32", each([](u32 a) { return static_cast<float>(a); })},
        {"v_cvt_u32_f32", each([](float a) { return a > 0 ? static_cast<u32>(std::min<double>(a, ~0U)) : 0U; })},
    };
}

} // namespace

Step vectorStep(Instruction& instruction)
{
    static const std::map<std::string, Maker> makers = allMakers();
    static const std::map<std::string, decltype(&comparison<u32>)> comparisons{
        {"u16", comparison<std::uint16_t>}, {"i16", comparison<std::int16_t>}, {"u32", comparison<u32>},
        {"i32", comparison<i32>},           {"u64", comparison<u64>},          {"i64", comparison<i64>}};
    const std::string& name = instruction.name;
    if (name.starts_with("v_cmp_") && comparisons.contains(name.substr(9)))
        return comparisons.at(name.substr(9))(name.substr(6, 2), instruction.operands);
    return makers.contains(name) ? makers.at(name)(instruction) : Step();
}

} // namespace interpreter
