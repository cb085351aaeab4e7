// The processes that touch GPUs. They print nothing, and send messages to the supervisor.
#pragma once

#include "check_run.h"
#include "status_rules.h"

#include <climits>
#include <poll.h>
#include <set>
#include <unistd.h>

namespace probe {

struct Message
{
    enum class Kind : std::uint8_t { Count, Begin, Opened, Result, Counters, Rate, Stopped, Done };

    Kind kind = Kind::Done;
    int gpu = 0; // In a Count message, this is the number of GPUs.
    GpuInfo info;
    CheckResult finding;
};

// Writes of this size reach a pipe whole.
static_assert(std::is_trivially_copyable_v<Message> && sizeof(Message) <= PIPE_BUF);

// Messages do not use standard output, since GPU runtimes write their logs there.
constexpr int messageDescriptor = 3;

class Worker
{
public:
    explicit Worker(Options options)
        : m_options(std::move(options))
        , m_seed(m_options.seed.value_or(0))
    {
        m_options.isShared = m_options.isShared || slurmSharesGpus();
    }

    // The task is "count", "gpu,INDEX,FIRST CHECK", "counters,INDEX", "rates,INDEX" or "ring,INDEX,INDEX...".
    void run()
    {
        const std::vector<std::string> task = split(m_options.worker, ',');
        std::vector<int> numbers;
        for (size_t index = 1; index < task.size(); ++index)
            numbers.push_back(parseNumber("--worker", task[index], 0, 255));
        try {
            if (task.at(0) == "count") {
                m_gpu = countGpus();
                send(Message::Kind::Count);
            } else if (task.at(0) == "ring") {
                checkRing(numbers);
            } else if (task.at(0) == "counters") {
                m_gpu = numbers.at(0);
                m_info = describeGpu(m_gpu);
                sendCounters();
            } else if (task.at(0) == "rates") {
                measureRates(numbers.at(0));
            } else {
                checkGpu(numbers.at(0), static_cast<Check>(numbers.at(1)));
            }
            send(Message::Kind::Done);
        } catch (const GpuError& error) {
            send(Message::Kind::Stopped, findingOf(m_check, Outcome::CouldNotRun, error.cause, error.message));
        }
    }

private:
    void send(Message::Kind kind, const CheckResult& finding = {}) const
    {
        const Message message{kind, m_gpu, m_info, finding};
        if (write(messageDescriptor, &message, sizeof(message)) != static_cast<ssize_t>(sizeof(message)))
            throw std::runtime_error("the supervisor is gone");
    }

    void begin(Check check)
    {
        m_check = check;
        send(Message::Kind::Begin, findingOf(check, Outcome::Pass, Cause::None));
    }

    void checkGpu(int index, Check first)
    {
        const Stopwatch stopwatch;
        m_gpu = index;
        begin(Check::Identity);
        m_info = describeGpu(index);
        GpuStatus status = readStatus(m_info);
        send(Message::Kind::Opened, findingOn(status, Check::Identity, Outcome::Pass, Cause::None));
        if (first == Check::Identity)
            checkNeighbours(status);
        Gpu gpu = open(index);
        send(Message::Kind::Result, findingOf(Check::Identity, Outcome::Pass, Cause::None));

        // A check with a finding has nothing to add in later cycles.
        std::set<Check> settled;
        for (u64 cycle = 0; cycle == 0 || stopwatch.seconds() < m_options.soakSeconds; ++cycle) {
            bool ranAny = false;
            for (Check check = cycle == 0 ? std::max(first, Check::Copy) : Check::Copy; check < Check::Ecc;
                 check = next(check)) {
                if (!isPartOf(m_options.level, check) || settled.count(check) > 0
                    || (cycle > 0 && stopwatch.seconds() >= m_options.soakSeconds))
                    continue;
                ranAny = true;
                const Outcome outcome =
                    runCheck(check, gpu, fold(m_seed, cycle), [&] { return makeWorkload(check, gpu, m_options); });
                if (outcome != Outcome::Pass && outcome != Outcome::Quirk)
                    settled.insert(check);
                if (check == Check::MatrixFp16 && judgeCondition(status).outcome <= Outcome::Pass)
                    status = readStatus(m_info);
            }
            if (cycle > 0 && !ranAny)
                break;
        }
        sendCounters();
        begin(Check::Condition);
        send(Message::Kind::Result, judgeCondition(status));
    }

    [[nodiscard]] Gpu open(int index) const
    {
        selectGpu(index);
        return {index, describeGpu(index), emulated || m_options.level == Level::Least};
    }

    void checkNeighbours(GpuStatus status)
    {
        // Without the driver's figure, the runtime's tells. That includes our own context, which the rules allow for.
        const bool asksRuntime = !status.usedBytes && !m_info.sharesHostMemory && !emulated;
        CheckResult finding;
        // The job before this one may still be giving its memory back.
        for (const Stopwatch waited;; status = readStatus(m_info)) {
            if (m_info.sharesHostMemory)
                status.usedBytes = {};
            if (asksRuntime) {
                selectGpu(m_gpu);
                status.usedBytes = m_info.memoryBytes - std::min<u64>(m_info.memoryBytes, freeMemory());
                status.busyPercent = {};
            }
            finding = judgeNeighbours(status, m_info.memoryBytes, m_options.isShared);
            if (finding.outcome != Outcome::Suspect || waited.seconds() >= 3)
                break;
            poll(nullptr, 0, 200);
        }
        m_options.isShared = m_options.isShared || finding.cause == Cause::Shared;
        send(Message::Kind::Result, finding);
    }

    // The supervisor judges them, since only it knows what they were before a crash.
    void sendCounters()
    {
        begin(Check::Ecc);
        send(Message::Kind::Counters, findingOn(readStatus(m_info), Check::Ecc, Outcome::Pass, Cause::None));
    }

    // Measures for longer than the quick level does, and after the clocks have risen.
    void measureRates(int index)
    {
        m_gpu = index;
        m_options.soakSeconds = 1;
        m_options.injection = {};
        const Options memorySize = m_options;
        m_options.level = Level::Quick;
        Gpu gpu = open(index);
        for (const Check check : {Check::Memory, Check::MatrixFp16}) {
            if (const auto workload = makeWorkload(check, gpu, memorySize))
                send(Message::Kind::Rate, CheckRun(check, gpu, *workload, m_options).run(m_seed));
        }
    }

    // One process copies from each GPU to the next, as GPUs in exclusive mode admit no second one.
    void checkRing(const std::vector<int>& ring)
    {
        for (size_t place = 0; place < ring.size(); ++place) {
            m_gpu = ring[place];
            begin(Check::PeerCopy);
            Gpu gpu = open(m_gpu);
            runCheck(Check::PeerCopy, gpu, m_seed,
                     [&] { return std::make_unique<CopyWorkload>(gpu, ring[(place + 1) % ring.size()]); });
        }
    }

    template <typename MakeWorkload>
    Outcome runCheck(Check check, Gpu& gpu, u64 seed, const MakeWorkload& make)
    {
        begin(check);
        CheckResult finding = findingOf(check, Outcome::Skipped, Cause::NotPresent);
        try {
            if (const auto workload = make())
                finding = CheckRun(check, gpu, *workload, m_options).run(seed);
        } catch (const std::invalid_argument& error) {
            finding = findingOf(check, Outcome::CouldNotRun, Cause::BadInjection, error.what());
        } catch (const GpuError& error) {
            if (error.cause != Cause::OutOfMemory)
                throw;
            finding = findingOf(check, Outcome::CouldNotRun, error.cause);
        }
        send(Message::Kind::Result, finding);
        return finding.outcome;
    }

    Options m_options;
    u64 m_seed;
    int m_gpu = 0;
    Check m_check = Check::Identity;
    GpuInfo m_info;
};

} // namespace probe
