// Instructions that work once for a whole wave, and those that steer it.
#include "wave.h"

#include <bit>
#include <regex>

namespace interpreter {
namespace {

using Maker = std::function<Step(const std::vector<Operand>&)>;

// `work(a, b, condition)` gives the result. Some instructions have no b.
template <typename Value, typename Work>
Maker binary(Work work)
{
    return [work](const std::vector<Operand>& all) -> Step {
        return [work, to = all.at(0).first(), a = all.at(1), b = all.back()](Wave& wave) {
            wave.set<Value>(to, work(wave.scalar<Value>(a), wave.scalar<Value>(b), wave.condition));
        };
    };
}

// These set the condition if the result is not 0.
template <typename Value, typename Work>
Maker logic(Work work)
{
    return binary<Value>([work](Value a, Value b, bool& condition) {
        const Value result = work(a, b);
        condition = result != 0;
        return result;
    });
}

template <typename Value>
void addBitwise(std::map<std::string, Maker>& makers, const std::string& type)
{
    constexpr u32 shifts = (8 * sizeof(Value)) - 1;
    makers["s_mov_" + type] = binary<Value>([](Value a, Value, bool&) { return a; });
    makers["s_cselect_" + type] = binary<Value>([](Value a, Value b, bool& condition) { return condition ? a : b; });
    makers["s_not_" + type] = logic<Value>([](Value a, Value) { return ~a; });
    makers["s_and_" + type] = logic<Value>(std::bit_and());
    makers["s_or_" + type] = logic<Value>(std::bit_or());
    makers["s_xor_" + type] = logic<Value>(std::bit_xor());
    makers["s_andn2_" + type] = logic<Value>([](Value a, Value b) { return a & ~b; });
    makers["s_orn2_" + type] = logic<Value>([](Value a, Value b) { return a | ~b; });
    makers["s_lshl_" + type] = logic<Value>([](Value a, Value b) { return a << (b & shifts); });
    makers["s_lshr_" + type] = logic<Value>([](Value a, Value b) { return a >> (b & shifts); });
}

// `work` computes without overflow, and the condition says whether the result fits in `Value`.
template <typename Value, typename Work>
Maker sum(Work work)
{
    return binary<u32>([work](u32 a, u32 b, bool& condition) {
        const i64 whole = work(i64{static_cast<Value>(a)}, i64{static_cast<Value>(b)}, i64{condition});
        condition = whole != static_cast<Value>(whole);
        return static_cast<u32>(whole);
    });
}

template <typename Work>
Maker savingExec(Work work)
{
    return [work](const std::vector<Operand>& all) -> Step {
        return [work, all](Wave& wave) {
            const u64 before = wave.active();
            wave.set<u64>(Wave::exec, work(wave.scalar<u64>(all[1]), before));
            wave.set(all[0].first(), before);
            wave.condition = wave.active() != 0;
        };
    };
}

template <typename Work>
Maker ofMask(Work work)
{
    return [work](const std::vector<Operand>& all) -> Step {
        return
            [work, all](Wave& wave) { wave.set<u32>(all[0].first(), work(wave.scalar<u64>(all[1]), wave.condition)); };
    };
}

std::map<std::string, Maker> arithmetic()
{
    std::map<std::string, Maker> makers{
        {"s_add_u32", sum<u32>([](i64 a, i64 b, i64) { return a + b; })},
        {"s_add_i32", sum<i32>([](i64 a, i64 b, i64) { return a + b; })},
        {"s_addc_u32", sum<u32>([](i64 a, i64 b, i64 carry) { return a + b + carry; })},
        {"s_sub_u32", sum<u32>([](i64 a, i64 b, i64) { return a - b; })},
        {"s_sub_i32", sum<i32>([](i64 a, i64 b, i64) { return a - b; })},
        {"s_subb_u32", sum<u32>([](i64 a, i64 b, i64 borrow) { return a - b - borrow; })},
        {"s_mul_i32", binary<u32>([](u32 a, u32 b, bool&) { return a * b; })},
        {"s_mul_hi_u32", binary<u32>([](u32 a, u32 b, bool&) { return static_cast<u32>(u64{a} * b >> 32U); })},
        {"s_and_saveexec_b64", savingExec(std::bit_and())},
        {"s_or_saveexec_b64", savingExec(std::bit_or())},
        {"s_andn2_saveexec_b64", savingExec([](u64 a, u64 active) { return a & ~active; })},
        {"s_ff1_i32_b64", ofMask([](u64 mask, bool&) { return mask == 0 ? -1 : std::countr_zero(mask); })},
        {"s_bcnt1_i32_b64", ofMask([](u64 mask, bool& condition) {
             condition = mask != 0;
             return std::popcount(mask);
         })},
    };
    addBitwise<u32>(makers, "b32");
    addBitwise<u64>(makers, "b64");
    return makers;
}

template <typename Value>
Step comparison(const std::string& relation, const Operand& a, const Operand& b)
{
    const bool whenLess = relation[0] == 'l';
    const bool whenEqual = relation == "eq" || relation[1] == 'e';
    const bool whenGreater = relation[0] == 'g' || relation == "lg";
    return [=](Wave& wave) {
        const auto order = wave.scalar<Value>(a) <=> wave.scalar<Value>(b);
        wave.condition = (whenLess && order < 0) || (whenEqual && order == 0) || (whenGreater && order > 0);
    };
}

// Rewrites a form with a 16-bit constant, such as s_addk_i32, as the general one.
void widenConstant(Instruction& instruction)
{
    static const std::regex shortForm("(s_(?:mov|add|mul|cmp))k(_.*)");
    std::smatch parts;
    if (!std::regex_match(instruction.name, parts, shortForm))
        return;
    std::vector<Operand>& all = instruction.operands;
    if (instruction.name.ends_with("i32"))
        all[1].narrow = static_cast<u32>(i32{static_cast<std::int16_t>(all[1].narrow)});
    if (parts[1] == "s_add" || parts[1] == "s_mul")
        all.push_back(all[0]);
    instruction.name = parts[1] == "s_mov" ? "s_mov_b32" : parts[1].str() + parts[2].str();
}

Step branch(Instruction& instruction)
{
    static const std::map<std::string, bool (*)(const Wave&)> conditions{
        {"s_branch", [](const Wave&) { return true; }},
        {"s_cbranch_scc0", [](const Wave& wave) { return !wave.condition; }},
        {"s_cbranch_scc1", [](const Wave& wave) { return wave.condition; }},
        {"s_cbranch_vccz", [](const Wave& wave) { return wave.pair(Wave::vcc) == 0; }},
        {"s_cbranch_vccnz", [](const Wave& wave) { return wave.pair(Wave::vcc) != 0; }},
        {"s_cbranch_execz", [](const Wave& wave) { return wave.active() == 0; }},
        {"s_cbranch_execnz", [](const Wave& wave) { return wave.active() != 0; }},
    };
    return [isTaken = conditions.at(instruction.name), target = instruction.take("target")](Wave& wave) {
        if (isTaken(wave))
            wave.next = target;
    };
}

// The fields that do not name the unit differ from wave to wave. From the MI300 on, our units differ only in their die.
Step hardwareRegister(Instruction& instruction, bool hasDies)
{
    return [hasDies, isDie = instruction.take("die") != 0, first = instruction.take("first"),
            bits = instruction.take("bits"), to = instruction.operands.at(0).first()](Wave& wave) {
        const auto noise = static_cast<u32>(reinterpret_cast<std::uintptr_t>(&wave) * 0x9e3779b9U >> 8U) & 0xffff00ffU;
        const u32 place = hasDies ? 0x2400 : wave.unit << 13U | 0x400U;
        wave.set<u32>(to, (isDie ? wave.unit : noise | place) >> first & ((1U << bits) - 1));
    };
}

} // namespace

Step scalarStep(Instruction& instruction, const std::string& arch)
{
    static const std::map<std::string, Maker> makers = arithmetic();
    widenConstant(instruction);
    const std::string& name = instruction.name;
    const std::vector<Operand>& all = instruction.operands;
    if (makers.contains(name))
        return makers.at(name)(all);
    if (name.starts_with("s_cmp_") && name.ends_with("i32"))
        return comparison<i32>(name.substr(6, 2), all[0], all[1]);
    if (name.starts_with("s_cmp_"))
        return (name.ends_with("64") ? comparison<u64> : comparison<u32>)(name.substr(6, 2), all[0], all[1]);
    if (name.find("branch") != std::string::npos)
        return branch(instruction);
    if (name == "s_getreg_b32")
        return hardwareRegister(instruction, arch >= "gfx942");
    if (name == "s_memtime")
        return [to = all.at(0).first()](Wave& wave) { wave.set<u64>(to, 0); };
    if (name == "s_barrier")
        return [](Wave& wave) { wave.isWaiting = true; };
    if (name == "s_endpgm")
        return [](Wave& wave) { wave.isWaiting = wave.hasEnded = true; };
    return name == "s_nop" ? Step([](Wave&) {}) : Step();
}

} // namespace interpreter
