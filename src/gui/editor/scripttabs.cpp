#include "gui/editor/scripttabs.h"

#include "core/filesystem.h"
#include "core/text.h"
#include "editing/scriptfiles.h"
#include "gui/widgets/dialogs.h"

#include <QTabBar>

namespace outrigger::gui {
namespace {

bool holdsTheSameJob(const editing::Draft& one, const editing::Draft& other)
{
    return std::tie(one.text, one.location, one.workDir, one.arguments, one.options)
           == std::tie(other.text, other.location, other.workDir, other.arguments, other.options);
}

bool isUntouchedBlank(const editing::Draft& draft)
{
    return holdsTheSameJob(draft, ScriptTabs::blankDraft());
}

} // namespace

ScriptTabs::ScriptTabs(Context& context)
    : m_context(context)
    , m_drafts(context.clusters().store())
{
    setObjectName("scriptTabs");
    setTabsClosable(true);
    setElideMode(Qt::ElideNone);
    setUsesScrollButtons(true);
    m_untilWrite.setSingleShot(true);
    m_untilWrite.callOnTimeout(this, &ScriptTabs::writeDrafts);
    connect(this, &QTabWidget::currentChanged, this, &ScriptTabs::tabChanged);
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) { closeTab(all()[index]); });
}

ScriptTabs::~ScriptTabs()
{
    blockSignals(true);
    for (ScriptTab* tab : all()) {
        tab->disconnect(this);
        tab->finishTyping();
    }
    writeDrafts();
}

editing::Draft ScriptTabs::blankDraft()
{
    const QByteArray text = "#!/bin/bash\n#SBATCH --job-name=job\n#SBATCH --time=01:00:00\n\n";
    return {.text = text, .savedText = text};
}

Task<> ScriptTabs::restore()
{
    if (std::exchange(m_isRestored, true))
        co_return;
    const Result<QList<editing::Draft>> drafts = co_await guard(this, m_drafts.load());
    if (!drafts)
        emit m_context.problemReported(drafts.error());
    const bool wasEmpty = count() == 0;
    int index = 0;
    for (const editing::Draft& draft : drafts.valueOr({}))
        insert(index++, draft);
    if (count() == 0)
        open(blankDraft());
    else if (wasEmpty)
        setCurrentIndex(count() - 1);
}

ScriptTab* ScriptTabs::current() const
{
    return static_cast<ScriptTab*>(currentWidget());
}

QList<ScriptTab*> ScriptTabs::all() const
{
    QList<ScriptTab*> tabs;
    for (int index = 0; index < count(); ++index)
        tabs.append(static_cast<ScriptTab*>(widget(index)));
    return tabs;
}

ScriptTab* ScriptTabs::open(editing::Draft draft)
{
    const QList<ScriptTab*> before = all();
    const auto same = std::ranges::find_if(before, [&](const ScriptTab* tab) {
        return holdsTheSameJob(tab->draft(), draft) && tab->draft().cluster == draft.cluster;
    });
    draft.id = QString::fromLatin1(randomWord(16));
    ScriptTab* opened = same == before.end() ? insert(count(), draft) : *same;
    setCurrentWidget(opened);
    for (ScriptTab* tab : before) {
        if (tab != opened && isUntouchedBlank(tab->draft()) && !tab->isSubmitting() && !tab->hasHistory())
            discard(tab);
    }
    opened->setFocus();
    return opened;
}

ScriptTab* ScriptTabs::insert(int index, const editing::Draft& draft)
{
    auto* tab = new ScriptTab(m_context, draft);
    const auto noteChange = [this] {
        labelTabs();
        if (!m_untilWrite.isActive())
            m_untilWrite.start(500ms);
        emit tabChanged();
    };
    connect(tab, &ScriptTab::changed, this, noteChange);
    insertTab(index, tab, {});
    noteChange();
    return tab;
}

void ScriptTabs::labelTabs()
{
    const QList<ScriptTab*> tabs = all();
    QStringList taken;
    for (const ScriptTab* tab : tabs) {
        const editing::Draft& draft = tab->draft();
        QString name = displayText(draft.fileName);
        const auto namesakeDiffersIn = [&](const auto& part) {
            return std::ranges::any_of(tabs, [&](const ScriptTab* other) {
                return other->draft().fileName == draft.fileName && part(other->draft()) != part(draft);
            });
        };
        const auto folderOf = [](const editing::Draft& each) { return baseName(each.location.folder()); };
        if (!draft.location.path.isEmpty() && namesakeDiffersIn(folderOf))
            name = displayText(folderOf(draft)) + u'/' + name;
        else if (tab->cluster() && namesakeDiffersIn(std::mem_fn(&editing::Draft::cluster)))
            name = tr("%1 · %2").arg(name, tab->cluster()->name());
        name = unusedTitle(fontMetrics().elidedText(name, Qt::ElideMiddle, 220), taken);
        const QString place =
            draft.location.path.isEmpty() ? tr("Not saved to a file") : describe(m_context.clusters(), draft.location);
        const QString label = withoutMnemonic(tab->isModified() ? name + QStringLiteral(" •") : name);
        // Setting a label lays out every tab again, and this runs on each keystroke.
        if (tabText(int(taken.size())) != label)
            setTabText(int(taken.size()), label);
        setTabToolTip(int(taken.size()), plainToolTip(place));
        taken.append(name);
    }
}

Task<> ScriptTabs::closeTab(ScriptTab* tab)
{
    tab->finishTyping();
    if (tab->isModified()) {
        const Question question{tr("Close %1 without saving?").arg(displayText(tab->draft().fileName)),
                                tr("Your changes will be lost. A tab that stays open is kept, also when you quit."),
                                tr("Discard changes"), tr("Keep it open")};
        if (!co_await guard(tab, confirm(this, question)))
            co_return;
    }
    const qint64 cluster = tab->draft().cluster;
    discard(tab);
    if (count() == 0) {
        editing::Draft blank = blankDraft();
        blank.cluster = cluster;
        open(blank);
    }
}

void ScriptTabs::discard(ScriptTab* tab)
{
    reportFailure(m_drafts.remove(tab->draft().id));
    tab->disconnect(this);
    removeTab(indexOf(tab));
    tab->deleteLater();
    labelTabs();
}

void ScriptTabs::writeDrafts()
{
    for (const ScriptTab* tab : all()) {
        const editing::Draft& draft = tab->draft();
        if (m_drafts.holds(draft.id) || !isUntouchedBlank(draft))
            reportFailure(m_drafts.save(draft));
    }
}

Task<> ScriptTabs::reportFailure(Task<Result<>> writing)
{
    const Result<> written = co_await guard(this, std::move(writing));
    if (!written)
        emit m_context.problemReported(
            Error(tr("The editor's drafts cannot be kept. Save your scripts to files."), written.error().text()));
}

} // namespace outrigger::gui
