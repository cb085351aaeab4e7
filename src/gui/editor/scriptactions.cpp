#include "gui/editor/scriptactions.h"

#include "core/settingskeys.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "editing/scriptchecker.h"
#include "editing/scriptfiles.h"
#include "gui/editor/remotefiledialog.h"
#include "gui/editor/scriptview.h"
#include "gui/editor/startdialog.h"
#include "gui/editor/templatedialog.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/diffdialog.h"
#include "gui/widgets/filedialogs.h"
#include "script/edits.h"
#include "script/move.h"

#include <QFileDialog>
#include <QPointer>
#include <QTimer>

namespace outrigger::gui {

using cluster::Expectation;

ScriptActions::ScriptActions(Context& context, ScriptTabs* tabs)
    : QObject(tabs)
    , m_context(context)
    , m_tabs(tabs)
{
}

Task<editing::ScriptLocation> ScriptActions::askForFile(Place place, bool isForSaving)
{
    const editing::Draft draft = m_tabs->current()->draft();
    const QString name = isForSaving ? QString::fromUtf8(draft.fileName) : QString();
    editing::ScriptLocation chosen;
    if (place == Place::Here) {
        auto* dialog = rememberingFileDialog(m_tabs, isForSaving ? tr("Save the script") : tr("Open a script"),
                                             m_context.settings(), setting::scriptFolder);
        dialog->setAcceptMode(isForSaving ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
        dialog->setFileMode(isForSaving ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
        dialog->selectFile(name);
        if (co_await guard(this, runDialog(dialog)))
            chosen.path = QFile::encodeName(dialog->selectedFiles().value(0));
    } else if (const cluster::ClusterPtr cluster = m_tabs->current()->cluster()) {
        const auto purpose = isForSaving ? RemoteFileDialog::Purpose::Save : RemoteFileDialog::Purpose::Open;
        const QString key = setting::remoteScriptFolder(cluster->id());
        const QByteArray folder = draft.location.cluster == cluster->id() ? draft.location.folder()
                                  : draft.workDir.isEmpty() ? m_context.settings().value(key).toByteArray()
                                                            : draft.workDir;
        auto* dialog = new RemoteFileDialog(cluster, purpose, folder, name, m_tabs);
        if (co_await guard(this, runDialog(dialog))) {
            chosen = {dialog->chosenPath(), cluster->id()};
            m_context.settings().setValue(key, chosen.folder());
        }
    } else {
        emit m_context.addClusterRequested();
    }
    co_return chosen;
}

Task<> ScriptActions::open(Place place)
{
    const editing::ScriptLocation location = co_await guard(this, askForFile(place, false));
    if (!location.path.isEmpty())
        openFile(location);
}

Task<> ScriptActions::openFile(editing::ScriptLocation location)
{
    const Result<QByteArray> text = co_await guard(this, editing::readScript(&m_context.clusters(), location));
    if (!text) {
        if (m_tabs->current())
            m_tabs->current()->report(text.error());
        else
            emit m_context.problemReported(text.error());
        co_return;
    }
    for (ScriptTab* tab : m_tabs->all()) {
        if (tab->draft().location == location) {
            if (!tab->isModified())
                tab->takeFile(location, *text);
            m_tabs->setCurrentWidget(tab);
            co_return;
        }
    }
    m_tabs->open({.fileName = location.fileName(),
                  .text = *text,
                  .savedText = *text,
                  .location = location,
                  .cluster = location.cluster,
                  .workDir = location.isRemote() ? location.folder() : QByteArray()});
}

void ScriptActions::save()
{
    ScriptTab* tab = m_tabs->current();
    if (tab->draft().location.path.isEmpty())
        saveAs(tab->cluster() && tab->cluster()->connection().isConnected() ? Place::OnCluster : Place::Here);
    else
        tab->save(tab->draft().location, Expectation::content(tab->draft().savedText));
}

Task<> ScriptActions::saveAs(Place place)
{
    ScriptTab* tab = m_tabs->current();
    const editing::ScriptLocation location = co_await guard(tab, askForFile(place, true));
    if (location.path.isEmpty())
        co_return;
    // The system's dialog has asked before replacing a file.
    tab->save(location, location == tab->draft().location ? Expectation::content(tab->draft().savedText)
                        : place == Place::Here            ? Expectation::anything()
                                                          : Expectation::absent());
}

Task<> ScriptActions::readFacts(cluster::ClusterPtr cluster)
{
    if (!cluster || !cluster->connection().isConnected() || cluster->facts().current())
        co_return;
    m_isWaitingForFacts = true;
    m_tabs->window()->setCursor(Qt::BusyCursor);
    // If the cluster's facts cannot be read, the profile alone decides.
    std::ignore = co_await guard(this, cluster->facts().load());
    m_tabs->window()->unsetCursor();
    m_isWaitingForFacts = false;
}

Task<> ScriptActions::startNewJob(cluster::ClusterPtr cluster)
{
    using Aim = StartDialog::Aim;
    auto* dialog = new StartDialog(m_context, cluster, m_tabs->window());
    if (!co_await guard(this, runDialog(dialog)))
        co_return;
    cluster = dialog->cluster();
    const Aim aim = dialog->aim();
    const QByteArray command = dialog->command();
    if (aim == Aim::Command) {
        startFromCommand(command, cluster);
    } else if (aim == Aim::Template) {
        startFromTemplate(cluster);
    } else if (aim == Aim::Project) {
        emit m_context.projectRequested({});
    } else if (!cluster) {
        emit m_context.addClusterRequested();
    } else if (aim == Aim::Notebook) {
        emit m_context.notebookRequested(cluster);
    } else {
        emit m_context.interactiveJobRequested(cluster);
    }
}

Task<> ScriptActions::startFromCommand(QByteArray command, cluster::ClusterPtr cluster)
{
    constexpr auto longestWait = 2s;
    const Pending<bool> isRead;
    readFacts(cluster).then([isRead] { isRead.resolve(true); });
    QTimer::singleShot(longestWait, this, [isRead] { isRead.resolve(false); });
    const QPointer alive(this);
    const bool isFitted = co_await isRead;
    if (!alive)
        co_return;
    const QByteArray text = script::oneGpuScript(command, editing::targetOf(cluster));
    openNew(QString::fromUtf8(script::Script(text).value("job-name")), text, cluster);
    if (!cluster || (isFitted && cluster->facts().current()))
        co_return;

    // The script is fitted to the cluster once that answers, unless the user has edited it by then.
    ScriptTab* tab = m_tabs->current();
    connect(&cluster->facts(), &cluster::FactsKeeper::changed, tab,
            [tab, command, id = cluster->id(), written = text]() mutable {
                if (tab->draft().text != written || tab->draft().cluster != id || !tab->draft().location.path.isEmpty()
                    || !tab->cluster()->facts().current())
                    return;
                written = script::oneGpuScript(command, editing::targetOf(tab->cluster()));
                if (written != tab->draft().text)
                    tab->view()->changeBytes(written);
            });
}

void ScriptActions::openNew(const QString& name, const QByteArray& text, const cluster::ClusterPtr& cluster)
{
    m_tabs->open(
        {.fileName = name.toUtf8() + ".sh", .text = text, .savedText = text, .cluster = cluster ? cluster->id() : 0});
    emit started();
}

Task<> ScriptActions::startFromTemplate(cluster::ClusterPtr cluster)
{
    if (m_isWaitingForFacts)
        co_return;
    co_await guard(this, readFacts(cluster));
    auto* dialog = new TemplateDialog(editing::targetOf(cluster), cluster ? cluster->name() : QString(),
                                      m_context.clusters().folders().config, m_tabs->window());
    if (!co_await guard(this, runDialog(dialog)))
        co_return;
    const script::Template& chosen = dialog->chosen();
    openNew(chosen.isOwn ? QString(chosen.name).replace(u'/', u'-') : chosen.id, chosen.text, cluster);
}

Task<> ScriptActions::keepAsTemplate()
{
    ScriptTab* tab = m_tabs->current();
    tab->finishTyping();
    const Result<> saved =
        co_await guard(tab, saveAsTemplate(m_tabs, m_context.clusters().folders().config, tab->draft().text));
    if (!saved)
        tab->report(saved.error());
}

Task<QString> ScriptActions::describeWorkDir(cluster::ClusterPtr destination, QByteArray folder)
{
    if (folder.isEmpty())
        co_return QString();
    const QByteArrayList here{"."};
    const Result<QByteArrayList> opened = co_await cluster::missingPaths(destination, folder, here);
    const QString sentence =
        opened ? tr("The working folder is still %1. %2 has a folder of that name, but its files may differ.")
        : opened.error().kind == Error::Kind::Failed
            ? tr("The working folder is still %1, which does not exist on %2. Create it or choose another before you "
                 "submit.")
            : tr("The working folder is still %1. It is not known whether %2 has that folder.");
    co_return sentence.arg(displayText(folder), destination->name());
}

Task<> ScriptActions::moveTo(cluster::ClusterPtr destination)
{
    const std::optional<cluster::Submission> job = m_tabs->current()->submission();
    if (!job || m_isWaitingForFacts)
        co_return;
    if (const std::optional<Error>& problem = destination->profileProblem()) {
        m_tabs->current()->report(*problem);
        co_return;
    }
    const script::Target origin = editing::targetOf(m_tabs->current()->cluster());
    co_await guard(this, readFacts(destination));

    // Options beside the script may name the old cluster's partition too.
    const std::optional<QByteArray> merged = script::withCommandLine(job->script, job->options);
    const auto work = [text = merged.value_or(job->script), origin, target = editing::targetOf(destination)] {
        return script::moveScript(text, origin, target);
    };
    const script::Move moved = co_await guard(this, inBackground(work));

    const QString workDir = co_await guard(this, describeWorkDir(destination, job->workDir));

    QMultiMap<int, QString> notes;
    for (const script::LintFinding& finding : moved.remaining)
        notes.insert(finding.line, finding.message);
    QStringList sentences{moved.changes.isEmpty()
                              ? tr("Its request needs no change.")
                              : tr("These changes fit the request to %1:").arg(destination->name())};
    constexpr qsizetype mostListed = 16;
    for (const QString& change : moved.changes.mid(0, mostListed))
        sentences.append(u"• "_s + change);
    if (moved.changes.size() > mostListed)
        sentences.append(tr("The other changes are shown below."));
    if (!job->options.isEmpty())
        sentences.append(merged ? tr("The sbatch options beside the script are put in it.")
                                : tr("The sbatch options beside the script stay as they are, and still override it."));
    if (!workDir.isEmpty())
        sentences.append(workDir);
    if (!destination->facts().current())
        sentences.append(tr("That cluster could not be asked, so only its site profile was used."));
    if (!notes.isEmpty())
        sentences.append(tr("Lines marked ▲ still need your attention."));
    sentences.append(tr("The result opens in a new tab, unsaved. Paths stay as they are, and no files are copied."));
    auto* dialog = new DiffDialog(tr("Move to %1").arg(destination->name()),
                                  tr("Open for %1").arg(withoutMnemonic(destination->name())), m_tabs);
    dialog->setExplanation(sentences.join(u'\n'));
    dialog->setTexts(job->script, moved.text, notes);
    if (!co_await guard(this, runDialog(dialog)))
        co_return;
    m_tabs->open({.fileName = job->fileName,
                  .text = moved.text,
                  .cluster = destination->id(),
                  .workDir = job->workDir,
                  .arguments = QString::fromUtf8(shellJoin(job->arguments)),
                  .options = merged ? QString() : QString::fromUtf8(shellJoin(job->options))});
}

} // namespace outrigger::gui
