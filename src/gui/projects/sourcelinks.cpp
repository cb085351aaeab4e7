#include "gui/projects/sourcelinks.h"

#include "core/settingskeys.h"
#include "core/text.h"
#include "core/tr.h"
#include "gui/logs/logtext.h"
#include "gui/widgets/card.h"
#include "projects/sourceplace.h"
#include "services/clusterservices.h"

#include <QFileInfo>
#include <QProcess>

namespace outrigger::gui {

SourceLinks::SourceLinks(Context& context, LogText* text, Card* notice)
    : QObject(text)
    , m_context(context)
    , m_text(text)
    , m_notice(notice)
{
    notice->setObjectName("sourceNotice");
    notice->addDismissButton();
}

void SourceLinks::setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job)
{
    const std::optional<projects::Run> run =
        cluster ? m_context.servicesOf(cluster).runs()->inFolder(job.workDir) : std::nullopt;
    const QByteArray project = run ? m_context.projects().folderOf(*run) : QByteArray();
    if (project == m_project && (run ? run->id : QString()) == (m_run ? m_run->id : QString()))
        return;
    m_cluster = cluster;
    m_run = run;
    m_project = project;
    m_localPaths.clear();
    m_notice->hide();
    m_text->setLinkFinder([this](const QString& line) {
        QList<LogText::Link> links;
        for (const projects::SourcePlace& place :
             m_project.isEmpty() ? QList<projects::SourcePlace>() : projects::sourcePlacesIn(line)) {
            if (!localPathOf(place.path).isEmpty())
                links.append({place.start, place.length, [this, place] { open(place.path, place.line); }});
        }
        return links;
    });
}

QByteArray SourceLinks::localPathOf(const QString& path)
{
    if (!m_localPaths.contains(path)) {
        const QByteArray inner = projects::pathInProject(m_run.value(), path);
        const bool exists = !inner.isEmpty() && QFileInfo(QFile::decodeName(joinPath(m_project, inner))).isFile();
        m_localPaths.insert(path, exists ? inner : QByteArray());
    }
    return m_localPaths.value(path);
}

Task<> SourceLinks::open(QString path, int line)
{
    const QByteArray inner = localPathOf(path);
    const projects::Run run = m_run.value();
    const cluster::ClusterPtr cluster = m_cluster.lock();
    m_notice->hide();
    if (const Result<> opened = openInCodeEditor(m_context, joinPath(m_project, inner), line); !opened)
        m_notice->present(opened.error(), Tone::Warning);
    if (!cluster || !m_notice->isHidden())
        co_return;
    const projects::SourceState state = co_await guard(this, projects::compareWithRun(cluster, run, m_project, inner));
    if (!m_run || m_run->id != run.id || state == projects::SourceState::Same)
        co_return;
    m_notice->present(Tone::Warning,
                      (state == projects::SourceState::Changed
                           ? tr("%1 has changed since this run.")
                           : tr("It is not known whether %1 has changed since this run."))
                          .arg(displayText(inner)),
                      tr("Line %1 may no longer be the one that the log means.").arg(line));
}

Result<> openInCodeEditor(Context& context, const QByteArray& file, int line)
{
    const QStringList words = projects::editorCommand(context.settings().value(setting::codeEditor).toString(),
                                                      QFile::decodeName(file), line);
    if (!words.isEmpty() && QProcess::startDetached(words.first(), words.mid(1)))
        return success();
    return Error(words.isEmpty() ? Tr::tr("No editor was found to open %1.").arg(displayText(file))
                                 : Tr::tr("Could not start %1 on this computer.").arg(words.first()),
                 Tr::tr("Give your editor's command in Edit → Settings."));
}

} // namespace outrigger::gui
