// A worker process under a deadline, as the supervisor sees it.
#pragma once

#include "worker.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <system_error>

namespace probe {

class Child
{
public:
    // Starts this program again, because a GPU runtime does not survive a bare fork.
    Child(std::vector<std::string> arguments, int deadlineSeconds)
        : m_deadlineSeconds(deadlineSeconds)
    {
        arguments.insert(arguments.begin(), "outrigger-probe");
        std::vector<char*> pointers;
        pointers.reserve(arguments.size() + 1);
        for (std::string& argument : arguments)
            pointers.push_back(argument.data());
        pointers.push_back(nullptr);
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
        m_pipe = ends[0];
        m_process = fork();
        if (m_process < 0)
            throw std::system_error(errno, std::generic_category(), "cannot start a process");
        if (m_process == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            dup2(STDERR_FILENO, STDOUT_FILENO);
            dup2(ends[1], messageDescriptor);
            fcntl(messageDescriptor, F_SETFD, 0); // dup2 leaves the flag on when the two are equal.
            execv("/proc/self/exe", pointers.data());
            _exit(127);
        }
        close(ends[1]);
    }

    Child(const Child&) = delete;
    Child(Child&&) = delete;
    Child& operator=(const Child&) = delete;
    Child& operator=(Child&&) = delete;

    ~Child()
    {
        end();
        close(m_pipe);
    }

    [[nodiscard]] pollfd waitable() const { return {m_pipe, POLLIN, 0}; }

    // This never waits. A process that died or was silent for too long gives a Stopped message.
    std::optional<Message> receive()
    {
        Message message;
        pollfd state = waitable();
        if (poll(&state, 1, 0) <= 0) {
            if (m_silence.seconds() < m_deadlineSeconds)
                return std::nullopt;
            return stopped(Cause::Hang, "It had " + std::to_string(m_deadlineSeconds) + " s.");
        }
        if (read(m_pipe, &message, sizeof(message)) != static_cast<ssize_t>(sizeof(message))) {
            const int status = end();
            return stopped(Cause::Crash, WIFSIGNALED(status) ? "Signal " + std::to_string(WTERMSIG(status)) + "." : "");
        }
        m_silence = Stopwatch();
        m_gpu = message.gpu;
        if (message.kind == Message::Kind::Begin)
            m_check = message.finding.check;
        return message;
    }

private:
    [[nodiscard]] Message stopped(Cause cause, const std::string& note) const
    {
        return {Message::Kind::Stopped, m_gpu, {}, findingOf(m_check, Outcome::CouldNotRun, cause, note)};
    }

    // A process stuck in the driver ignores even SIGKILL, so the wait is bounded.
    int end()
    {
        int status = 0;
        if (m_process <= 0)
            return status;
        kill(m_process, SIGKILL);
        for (const Stopwatch waited; waitpid(m_process, &status, WNOHANG) == 0 && waited.seconds() < 5;)
            poll(nullptr, 0, 2);
        m_process = 0;
        return status;
    }

    int m_deadlineSeconds;
    pid_t m_process = 0;
    int m_pipe = -1;
    Stopwatch m_silence;
    int m_gpu = 0;
    Check m_check = Check::Identity;
};

} // namespace probe
