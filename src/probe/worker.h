// The processes that touch GPUs. They print nothing, and send messages to the supervisor.
#pragma once

#include "check_run.h"

#include <climits>
#include <set>
#include <unistd.h>

namespace probe {

struct Message
{
    enum class Kind : std::uint8_t { Count, Begin, Opened, Result, Stopped, Done };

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
    explicit Worker(const Options& options)
        : m_options(options)
        , m_seed(options.seed.value_or(0))
    {
    }

    // The task is "count", "gpu,INDEX,FIRST CHECK" or "ring,INDEX,INDEX...".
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
        send(Message::Kind::Opened);
        selectGpu(index);
        const std::optional<EccCounts> eccBefore = readEcc(m_info);
        Gpu gpu(index, m_info);
        send(Message::Kind::Result, findingOf(Check::Identity, Outcome::Pass, Cause::None));

        // A check with a finding has nothing to add in later cycles.
        std::set<Check> settled;
        for (u64 cycle = 0; cycle == 0 || stopwatch.seconds() < m_options.soakSeconds; ++cycle) {
            bool ranAny = false;
            for (Check check = cycle == 0 ? std::max(first, Check::Copy) : Check::Copy; check < Check::Ecc;
                 check = next(check)) {
                if (settled.count(check) > 0 || (cycle > 0 && stopwatch.seconds() >= m_options.soakSeconds))
                    continue;
                ranAny = true;
                const Outcome outcome =
                    runCheck(check, gpu, fold(m_seed, cycle), [&] { return makeWorkload(check, gpu, m_options); });
                if (outcome != Outcome::Pass && outcome != Outcome::Quirk)
                    settled.insert(check);
            }
            if (cycle > 0 && !ranAny)
                break;
        }
        begin(Check::Ecc);
        send(Message::Kind::Result, judgeEcc(eccBefore, readEcc(m_info)));
    }

    // One process copies from each GPU to the next, as GPUs in exclusive mode admit no second one.
    void checkRing(const std::vector<int>& ring)
    {
        for (size_t place = 0; place < ring.size(); ++place) {
            m_gpu = ring[place];
            begin(Check::PeerCopy);
            selectGpu(m_gpu);
            Gpu gpu(m_gpu, describeGpu(m_gpu));
            runCheck(Check::PeerCopy, gpu, m_seed,
                     [&] { return std::make_unique<CopyWorkload>(m_gpu, ring[(place + 1) % ring.size()]); });
        }
    }

    template <typename MakeWorkload>
    Outcome runCheck(Check check, Gpu& gpu, u64 seed, const MakeWorkload& make)
    {
        begin(check);
        CheckResult finding = findingOf(check, Outcome::Skipped, Cause::NotPresent);
        try {
            if (const auto workload = make())
                finding = CheckRun(check, gpu, *workload, m_options.injection).run(seed);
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

    const Options& m_options;
    u64 m_seed;
    int m_gpu = 0;
    Check m_check = Check::Identity;
    GpuInfo m_info;
};

} // namespace probe
