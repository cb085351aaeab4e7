// `outrigger-cli get` and `put` beside OpenSSH's sftp, login included, with a 1 GB file.

#include "bench/contest.h"
#include "support/await.h"

using namespace outrigger;
using namespace outrigger::test;

namespace {

constexpr qint64 fileSize = 1'000'000'000;

double megabytesPerSecond(const QString& program, const QStringList& arguments, const QString& copy)
{
    const Clock::time_point start = Clock::now();
    const Result<Output> output = await(runLocal(program, arguments, {}, 10min));
    const double seconds = secondsSince(start);
    if (!output || output->exitCode != 0 || QFile(copy).size() != fileSize)
        qFatal("%s failed: %s", qPrintable(program), qPrintable(output ? output->complaint() : output.error().text()));
    QFile::remove(copy);
    return fileSize / 1e6 / seconds;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const NearAndFar routes(QCoreApplication::arguments().value(1, "aes128-gcm@openssh.com"));
    const Lab& lab = routes.lab();
    lab.run("lab-nvidia", "head -c " + QByteArray::number(fileSize) + " /dev/urandom >original");
    const QString original = lab.path("nvidia/home/original");
    const QString copy = lab.path("nvidia/home/copy");

    bool allMet = true;
    for (const QString& host : {u"lab-nvidia"_s, u"lab-far"_s}) {
        for (const QString& verb : {u"get"_s, u"put"_s}) {
            const bool isFar = host == "lab-far";
            writeFile(lab.path("batch"), QStringList{verb, original, copy}.join(u' ').toUtf8());
            const QStringList ours{"--ssh-config", routes.config(), "--data-dir", lab.path("data"), verb,
                                   host,           original,        copy};
            const QStringList theirs{"-F", routes.config(), "-b", lab.path("batch"), host};
            const QByteArray what = verb.toUtf8() + (isFar ? " with a 100 ms round trip" : " on loopback");
            allMet &= compareByTurns(
                {what.constData(), "MB/s", "sftp", 0.9, isFar ? 1 : rounds},
                [&] { return megabytesPerSecond(programPath("outrigger-cli"), ours, copy); },
                [&] { return megabytesPerSecond("sftp", theirs, copy); });
        }
    }
    return allMet ? 0 : 1;
}
