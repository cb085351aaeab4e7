#pragma once

#include "core/tr.h"
#include "support/lab.h"
#include "support/paths.h"
#include "support/peers.h"

#include <condition_variable>
#include <deque>

// What the benchmarks against OpenSSH share.

namespace outrigger::test {

using Clock = std::chrono::steady_clock;

inline constexpr int rounds = 5;

inline double secondsSince(Clock::time_point start)
{
    return std::chrono::duration<double>(Clock::now() - start).count();
}

inline double median(QList<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

struct Contest
{
    const char* what;
    const char* unit; ///< More is better if it ends in "/s".
    const char* peer;
    double target;
    int rounds = test::rounds;
};

/// Prints the medians, and says whether their ratio meets the target.
inline bool compareByTurns(const Contest& contest, const std::function<double()>& measureOurs,
                           const std::function<double()>& measureTheirs)
{
    QList<double> ours;
    QList<double> theirs;
    for (int round = 0; round < contest.rounds; ++round) {
        ours.append(measureOurs());
        theirs.append(measureTheirs());
    }
    const double ratio = median(ours) / median(theirs);
    const bool isRate = QByteArrayView(contest.unit).endsWith("/s");
    const bool isMet = isRate ? ratio >= contest.target : ratio <= contest.target;
    std::printf("%s: %.1f %s, %s %.1f %s (medians of %d): ratio %.2f, target at %s %.3g%s\n", contest.what,
                median(ours), contest.unit, contest.peer, median(theirs), contest.unit, contest.rounds, ratio,
                isRate ? "least" : "most", contest.target, isMet ? "" : ": MISSED");
    std::fflush(stdout);
    return isMet;
}

/// Prints a figure that has a ceiling, and says whether it is under it.
inline bool meets(const QByteArray& what, double figure, const char* unit, double most)
{
    std::printf("%s: %.2f %s, target at most %g%s\n", what.constData(), figure, unit, most,
                figure <= most ? "" : ": MISSED");
    std::fflush(stdout);
    return figure <= most;
}

/// One way of a long, wide link: everything arrives late, and nothing limits the rate.
inline void copyLate(Peer& from, const Peer& to, std::chrono::milliseconds oneWayDelay)
{
    std::mutex mutex;
    std::condition_variable arrived;
    std::deque<std::pair<Clock::time_point, QByteArray>> underWay;
    const std::jthread delivering([&] {
        for (bool isOpen = true; isOpen;) {
            std::unique_lock lock(mutex);
            arrived.wait(lock, [&] { return !underWay.empty(); });
            const auto [due, bytes] = std::move(underWay.front());
            underWay.pop_front();
            lock.unlock();
            std::this_thread::sleep_until(due);
            isOpen = !bytes.isEmpty() && to.write(bytes);
        }
        to.closeWriting();
    });
    for (bool isOpen = true; isOpen;) {
        const QByteArray bytes = from.readSome().toByteArray();
        isOpen = !bytes.isEmpty();
        const std::scoped_lock lock(mutex);
        underWay.emplace_back(Clock::now() + oneWayDelay, bytes);
        arrived.notify_one();
    }
}

/// One sshd under two names: `lab-nvidia` on loopback, and `lab-far` across a long round trip.
class NearAndFar
{
public:
    explicit NearAndFar(const QString& cipher, std::chrono::milliseconds roundTrip = 100ms)
        : m_sshPort(m_lab.run("lab-nvidia", "echo ${SSH_CONNECTION##* }").out.trimmed().toUShort())
        , m_longLink([this, roundTrip](Peer& near) {
            Peer far = Peer::to(m_sshPort);
            const std::jthread back([&] { copyLate(far, near, roundTrip / 2); });
            copyLate(near, far, roundTrip / 2);
        })
    {
        const QString far =
            u"Host lab-far\nPort %1\nHostKeyAlias [127.0.0.1]:%2\nIdentityFile %3\nHost *\nCiphers %4\n"_s.arg(
                QString::number(m_longLink.port()), QString::number(m_sshPort), m_lab.path("secrets/id_ed25519"),
                cipher);
        writeFile(config(), far.toUtf8() + readFile(m_lab.sshConfig()));
        std::printf("Both use %s\n", qPrintable(cipher));
    }

    const Lab& lab() const { return m_lab; }
    QString config() const { return m_lab.path("bench_config"); }

private:
    Lab m_lab{{"--only", "nvidia"}};
    quint16 m_sshPort;
    PeerServer m_longLink;
};

} // namespace outrigger::test
