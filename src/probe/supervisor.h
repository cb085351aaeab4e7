// Runs all GPUs at once, each in its own process, and gives the verdicts. It never opens a GPU itself.
#pragma once

#include "child.h"
#include "record_writer.h"
#include "speed.h"

#include <list>
#include <random>

namespace probe {

class Supervisor
{
public:
    Supervisor(const Options& options, std::vector<std::string> arguments)
        : m_options(options)
        , m_arguments(std::move(arguments))
        , m_seed(options.seed ? *options.seed : std::random_device()())
        , m_report(emulated, options.injection.kind != Injection::Kind::None || !plantedSysfs().empty())
    {
    }

    Verdict run()
    {
        Verdict verdict = checkGpuCount();
        for (const GpuResults& gpu : m_gpus)
            startGpu(gpu.index, Check::Identity, m_options.soakSeconds);
        supervise();
        rerunStoppedGpus();
        checkPeerCopies();
        compareGpus();
        checkSpeeds();

        const bool isVoid = std::any_of(m_gpus.begin(), m_gpus.end(), missedCanary);
        for (const GpuResults& gpu : m_gpus) {
            m_report.printVerdict(gpu, isVoid ? Verdict::Incomplete : verdictOf(gpu));
            verdict = std::max(verdict, verdictOf(gpu));
        }
        if (isVoid)
            verdict = Verdict::Incomplete;
        Json summary = m_report.record("summary").text("verdict", nameOf(verdict)).number("gpus", m_gpus.size());
        summary.flag("void", isVoid).number("seed", m_seed).number("seconds", m_stopwatch.seconds()).print();
        return verdict;
    }

private:
    struct Task
    {
        std::unique_ptr<Child> child;
        std::optional<int> gpu; // Set for a process that serves one GPU.
        bool isChecking = true; // If not, it only reads or measures, and its stopping is no finding.
    };

    std::unique_ptr<Child> spawn(const std::string& task, int soakSeconds = 0) const
    {
        std::vector<std::string> arguments = m_arguments;
        arguments.insert(arguments.end(),
                         {"--seed", std::to_string(m_seed), "--soak", std::to_string(soakSeconds), "--worker", task});
        return std::make_unique<Child>(arguments, m_options.deadlineSeconds);
    }

    void startGpu(int gpu, Check first, int soakSeconds)
    {
        const std::string task = "gpu," + std::to_string(gpu) + ',' + std::to_string(static_cast<int>(first));
        m_tasks.push_back({spawn(task, soakSeconds), gpu});
    }

    Verdict checkGpuCount()
    {
        m_report.record("begin").text("check", "gpu-count").print();
        const std::unique_ptr<Child> child = spawn("count");
        std::optional<Message> message;
        while (!(message = child->receive())) {
            pollfd state = child->waitable();
            poll(&state, 1, pollMilliseconds);
        }
        const int found = message->kind == Message::Kind::Count ? message->gpu : 0;
        for (int index = 0; index < found; ++index)
            m_gpus.emplace_back().index = index;

        Outcome outcome = Outcome::Pass;
        std::string cause;
        std::string detail = "GPUs found: " + std::to_string(found) + ".";
        if (message->finding.cause == Cause::Hang) {
            outcome = Outcome::Suspect;
            cause = "hang";
            detail = "The GPU driver did not answer before the deadline.";
        } else if (found == 0) {
            outcome = Outcome::CouldNotRun;
            cause = "no-gpu";
            detail = "No GPU is visible. Run the probe in a job that has GPUs. " + message->finding.note.str();
        } else if (found < m_options.expectedGpus) {
            outcome = Outcome::Suspect;
            cause = "gpus-missing";
            detail += " The job was granted " + std::to_string(m_options.expectedGpus) + ".";
        }
        Json json = m_report.record("check").text("check", "gpu-count").text("outcome", nameOf(outcome));
        json.text("cause", cause).text("detail", m_report.labelled(detail)).number("found", found);
        if (m_options.expectedGpus > 0)
            json.number("expected", m_options.expectedGpus);
        json.print();
        return verdictOf(outcome);
    }

    void supervise()
    {
        while (!m_tasks.empty()) {
            std::vector<pollfd> pipes;
            for (const Task& task : m_tasks)
                pipes.push_back(task.child->waitable());
            poll(pipes.data(), pipes.size(), pollMilliseconds);
            for (Task& task : m_tasks) {
                if (const std::optional<Message> message = task.child->receive())
                    handle(task, *message);
            }
            m_tasks.remove_if([](const Task& task) { return !task.child; });
        }
    }

    void handle(Task& task, const Message& message)
    {
        GpuResults& gpu = m_gpus.at(task.gpu.value_or(message.gpu));
        const CheckResult& finding = message.finding;
        switch (message.kind) {
        case Message::Kind::Opened:
            if (!gpu.info) {
                gpu.info = message.info;
                gpu.eccAtStart = finding.status.ecc;
                gpu.isShared = m_options.isShared || slurmSharesGpus();
                m_report.printGpu(gpu, message.info, m_gpus.size());
            }
            break;
        case Message::Kind::Begin:
            if (m_begun.emplace(gpu.index, finding.check).second)
                m_report.record("begin", gpu).text("check", nameOf(finding.check)).print();
            break;
        case Message::Kind::Result:
            if (gpu.firstStop && gpu.firstStop->check == finding.check)
                gpu.resultAlone = finding;
            gpu.isShared = gpu.isShared || finding.cause == Cause::Shared;
            add(gpu, finding);
            break;
        case Message::Kind::Counters:
            add(gpu, judgeEcc(gpu.eccAtStart, finding.status.ecc));
            break;
        case Message::Kind::Rate:
            gpu.remeasuredRates[finding.check] = finding.evidence.rate();
            break;
        case Message::Kind::Stopped:
            task.child.reset();
            if (task.isChecking)
                handleStop(task, gpu, finding);
            break;
        default:
            task.child.reset();
        }
    }

    void handleStop(const Task& task, GpuResults& gpu, CheckResult stop)
    {
        const bool repeated = gpu.firstStop && gpu.firstStop->check == stop.check && gpu.firstStop->cause == stop.cause;
        const bool amd = gpu.info && gpu.info->vendor.str() == "amd";
        stop.repeated = repeated;
        stop.outcome = outcomeOfStop(stop.check, stop.cause, repeated, amd);
        add(gpu, stop);
        if (task.gpu && !gpu.firstStop)
            gpu.firstStop = stop;
    }

    // After a hang or crash, a new process repeats the check and goes on with the rest. GPUs take turns for this, since
    // a faulty one takes down those that are linked to it.
    void rerunStoppedGpus()
    {
        for (GpuResults& gpu : m_gpus) {
            // Each hang costs a deadline, and a third one would tell nothing new.
            if (gpu.firstStop && std::count_if(m_gpus.begin(), m_gpus.end(), stoppedAloneToo) < 2) {
                startGpu(gpu.index, gpu.firstStop->check, 0);
                supervise();
            }
        }
        for (const GpuResults& gpu : m_gpus) {
            if (gpu.eccAtStart && gpu.findings.count(Check::Ecc) == 0)
                m_tasks.push_back({spawn("counters," + std::to_string(gpu.index)), gpu.index, false});
        }
        supervise();
        const std::vector<GpuResults> before = m_gpus;
        for (GpuResults& gpu : m_gpus) {
            if (const std::optional<CheckResult> finding = reviewStop(gpu, before))
                m_report.printFinding(gpu, gpu.findings[finding->check] = *finding);
        }
    }

    // Keeps the worst finding of each check, and adds up the passes of a soak.
    void add(GpuResults& gpu, const CheckResult& finding)
    {
        const auto [entry, isNew] = gpu.findings.emplace(finding.check, finding);
        CheckResult& kept = entry->second;
        const bool confirms = finding.outcome == kept.outcome && finding.repeated.valueOr(false);
        if (isNew || finding.outcome > kept.outcome || confirms) {
            kept = finding;
            m_report.printFinding(gpu, kept);
        } else if (finding.outcome == kept.outcome && finding.canaryCaught) {
            kept.evidence.merge(finding.evidence);
            kept.seconds += finding.seconds;
            m_summed.emplace(gpu.index, finding.check);
        }
    }

    void checkPeerCopies()
    {
        std::vector<int> ring;
        std::string task = "ring";
        for (GpuResults& gpu : m_gpus) {
            fillGaps(gpu, Check::Identity, Check::Condition);
            if (verdictOf(gpu) == Verdict::NoFaultFound) {
                ring.push_back(gpu.index);
                task += ',' + std::to_string(gpu.index);
            }
        }
        if (!isPartOf(m_options.level, Check::PeerCopy))
            return;
        if (ring.size() > 1) {
            m_tasks.push_back({spawn(task), std::nullopt});
            supervise();
            for (const int index : ring)
                fillGaps(m_gpus.at(index), Check::PeerCopy, Check::PeerCopy);
        }
        for (GpuResults& gpu : m_gpus)
            add(gpu, findingOf(Check::PeerCopy, Outcome::Skipped, Cause::NoPeer));
    }

    void fillGaps(GpuResults& gpu, Check first, Check last)
    {
        for (Check check = first; check <= last; check = next(check)) {
            if (gpu.findings.count(check) == 0 && isPartOf(m_options.level, check))
                add(gpu, findingOf(check, Outcome::CouldNotRun, Cause::NotReached));
        }
    }

    void compareGpus()
    {
        for (const auto& [index, check] : m_summed)
            m_report.printFinding(m_gpus.at(index), m_gpus.at(index).findings.at(check));
        const std::vector<GpuResults> before = m_gpus;
        for (GpuResults& gpu : m_gpus) {
            for (const Check check : checksWrongAlike(gpu, before)) {
                CheckResult& finding = gpu.findings.at(check);
                finding.outcome = Outcome::Software;
                finding.cause = Cause::Alike;
                m_report.printFinding(gpu, finding);
            }
        }
    }

    void checkSpeeds()
    {
        RateHistory history(m_report.isInjected() ? "" : m_options.ratesFile);
        // A short measurement can be unlucky, so no GPU is called slow without a longer one.
        const auto seemsSlow = [&](const GpuResults& gpu) {
            const CheckResult finding = judgeSpeed(gpu, m_gpus, history);
            return finding.outcome == Outcome::Suspect && finding.slowCheck != Check::PeerCopy
                   && verdictOf(gpu) == Verdict::NoFaultFound;
        };
        if (std::any_of(m_gpus.begin(), m_gpus.end(), seemsSlow)) {
            for (const GpuResults& gpu : m_gpus) {
                if (verdictOf(gpu) == Verdict::NoFaultFound)
                    m_tasks.push_back({spawn("rates," + std::to_string(gpu.index)), gpu.index, false});
            }
            supervise();
        }
        for (GpuResults& gpu : m_gpus)
            add(gpu, judgeSpeed(gpu, m_gpus, history));
        for (const GpuResults& gpu : m_gpus) {
            for (const Check check : timedChecks) {
                if (gpu.info && rateOf(gpu, check) > 0 && verdictOf(gpu) == Verdict::NoFaultFound)
                    history.add(rateKeyOf(gpu, check, m_gpus), nodeName() + '/' + gpu.info->pci.str(),
                                rateOf(gpu, check));
            }
        }
    }

    static constexpr int pollMilliseconds = 200;

    const Options& m_options;
    std::vector<std::string> m_arguments;
    u64 m_seed;
    RecordWriter m_report;
    Stopwatch m_stopwatch;
    std::vector<GpuResults> m_gpus;
    std::list<Task> m_tasks;
    std::set<std::pair<int, Check>> m_begun;
    std::set<std::pair<int, Check>> m_summed;
};

} // namespace probe
