#include "support/lab.h"

#include "core/shellwords.h"
#include "support/await.h"
#include "support/paths.h"

#include <QFileInfo>

namespace outrigger::test {
namespace {

Output runToEnd(const QString& program, const QStringList& arguments, const QByteArray& input = {})
{
    const Result<Output> output = await(runLocal(program, arguments, input, 280s));
    if (!output)
        qFatal("%s", qPrintable(output.error().text()));
    return *output;
}

QByteArray runLabScript(const QStringList& arguments)
{
    const Output output = runToEnd(sourcePath("tests/lab/lab"), arguments);
    if (output.exitCode != 0)
        qFatal("lab %s failed: %s", qPrintable(arguments.first()), output.err.constData());
    return output.out;
}

} // namespace

Lab::Lab(const QStringList& options)
{
    runLabScript(
        QStringList{"up", "--dir", m_folder.path(), "--owner", QString::number(QCoreApplication::applicationPid())}
        + options);
}

Lab::~Lab()
{
    control("down");
}

bool Lab::hasJupyterAndApptainer() const
{
    return QFile::exists(path("amd/bin/apptainer")) || QFile::exists(path("nvidia/bin/apptainer"));
}

QString Lab::secret(const QString& name) const
{
    return QString::fromUtf8(readFile(path("secrets/" + name)));
}

QByteArray Lab::control(const QString& command, const QString& service) const
{
    QStringList arguments{command, "--dir", m_folder.path()};
    if (!service.isEmpty())
        arguments.append(service);
    return runLabScript(arguments);
}

Output Lab::run(const QString& host, const QByteArray& script, const QByteArray& input) const
{
    // Slurm 20.11's scancel lacks --me.
    const QByteArray prefix = "scancel() { command scancel \"${@/#--me/--user=$USER}\"; }\n";
    // Base64 carries bytes that are not UTF-8 through the local command line.
    const QByteArray command = "bash -lc \"$(echo " + (prefix + script).toBase64() + " | base64 -d)\"";
    return runToEnd("ssh", {"-F", sshConfig(), "-oBatchMode=yes", host, QString::fromLatin1(command)}, input);
}

QString Lab::sbatch(const QString& host, const QByteArrayList& options, const QByteArray& body) const
{
    const Output output = run(host, "sbatch --parsable " + shellJoin(options), "#!/bin/bash\n" + body + '\n');
    if (output.exitCode != 0)
        qFatal("sbatch failed: %s", output.err.constData());
    return QString::fromLatin1(output.out.trimmed().split(';').first());
}

void Lab::cancelJobs(const QString& host) const
{
    run(host, "scancel --me; while squeue -h -u $USER | grep -q .; do sleep 0.2; done");
}

SlurmSetting::SlurmSetting(const Lab& lab, const QString& cluster, const QByteArray& line)
    : m_lab(lab)
    , m_host("lab-" + cluster)
    , m_file(lab.path(cluster + "/slurm.conf"))
    , m_usualSize(QFileInfo(m_file).size())
{
    lab.run(m_host, "cat >>$SLURM_CONF; ../as-administrator scontrol reconfigure", line + '\n');
}

SlurmSetting::~SlurmSetting()
{
    QFile::resize(m_file, m_usualSize);
    m_lab.run(m_host, "../as-administrator scontrol reconfigure");
}

} // namespace outrigger::test
