#include "gui/editor/savecard.h"

#include "gui/widgets/dialogs.h"
#include "gui/widgets/diffdialog.h"

namespace outrigger::gui {

using cluster::Expectation;

SaveCard::SaveCard(const cluster::ClusterList& clusters, std::function<QByteArray()> text)
    : m_clusters(clusters)
    , m_text(std::move(text))
{
    setObjectName("fileProblem");
}

void SaveCard::report(const Error& error)
{
    clearButtons();
    addDismissButton();
    present(error);
}

Task<> SaveCard::save(editing::ScriptLocation location, Expectation expected)
{
    const QByteArray text = m_text();
    hide();
    m_isSaving = true;
    const Result<> written = co_await guard(this, editing::writeScript(&m_clusters, location, text, expected));
    m_isSaving = false;
    if (written)
        emit saved(location, text);
    else if (written.error().kind == Error::Kind::Refused)
        offerConflictButtons(location, expected.isMetBy(nullptr));
    else
        report(Error(tr("The script was not saved."), written.error().text()));
}

Task<> SaveCard::offerConflictButtons(editing::ScriptLocation location, bool isNewName)
{
    const Result<QByteArray> theirs = co_await guard(this, editing::readScript(&m_clusters, location));
    const QString name = describe(m_clusters, location);
    if (!theirs && theirs.error().kind != Error::Kind::NotFound) {
        report(Error(tr("The script was not saved."), theirs.error().text()));
        co_return;
    }
    clearButtons();
    addConflictButtons(location, theirs ? &*theirs : nullptr);
    addDismissButton();
    present(Tone::Warning,
            !theirs     ? tr("Not saved: the file has been moved or deleted")
            : isNewName ? tr("Not saved: a file of this name exists")
                        : tr("Not saved: the file has changed since you opened it"),
            name);
}

void SaveCard::presentConflict(const editing::ScriptLocation& location, const Result<QByteArray>& file)
{
    const bool isGone = !file && file.error().kind == Error::Kind::NotFound;
    clearButtons();
    if (file || isGone)
        addConflictButtons(location, file ? &*file : nullptr);
    connect(addButton(tr("Use this tab's text"), "keepTabText"), &QPushButton::clicked, this, [this] {
        hide();
        emit tabTextKept();
    });
    present(Tone::Warning,
            file     ? tr("The file has changed, and so has this tab")
            : isGone ? tr("The file has been moved or deleted")
                     : tr("The file cannot be read, so it may have changed"),
            (file || isGone ? describe(m_clusters, location) : file.error().text()) + u'\n'
                + tr("Nothing is submitted until you choose."));
}

void SaveCard::addConflictButtons(const editing::ScriptLocation& location, const QByteArray* theirs)
{
    if (!theirs) {
        connect(addButton(tr("Save it again"), "saveAgain", ButtonRole::Primary), &QPushButton::clicked, this,
                [this, location] { save(location, Expectation::absent()); });
        return;
    }
    connect(addButton(tr("Compare and overwrite…"), "compareFile", ButtonRole::Primary), &QPushButton::clicked, this,
            [this, location, text = *theirs] { compare(location, text); });
    connect(addButton(tr("Load the file instead"), "reloadFile"), &QPushButton::clicked, this,
            [this, location, text = *theirs] {
                hide();
                emit reloadWanted(location, text);
            });
}

Task<> SaveCard::compare(editing::ScriptLocation location, QByteArray theirs)
{
    auto* dialog = new DiffDialog(tr("Overwrite the file"), tr("Overwrite"), this);
    dialog->setExplanation(tr("Saving makes these changes to %1.").arg(describe(m_clusters, location)));
    dialog->setTexts(theirs, m_text());
    if (co_await guard(this, runDialog(dialog)))
        save(location, Expectation::content(theirs));
}

} // namespace outrigger::gui
