#pragma once

#include "editing/scriptfiles.h"
#include "gui/widgets/card.h"

namespace outrigger::gui {

/// Saves a script. The card is visible only if that fails, or if the tab and its file conflict.
class SaveCard : public Card
{
    Q_OBJECT

public:
    /// `text` gives the script as it is now.
    SaveCard(const cluster::ClusterList& clusters, std::function<QByteArray()> text);

    Task<> save(editing::ScriptLocation location, cluster::Expectation expected);
    void report(const Error& error);
    /// `file` is what the script's file holds now, or why it cannot be read.
    void presentConflict(const editing::ScriptLocation& location, const Result<QByteArray>& file);
    bool isSaving() const { return m_isSaving; }

signals:
    void saved(const outrigger::editing::ScriptLocation& location, const QByteArray& text);
    /// The user prefers what the file holds.
    void reloadWanted(const outrigger::editing::ScriptLocation& location, const QByteArray& text);
    void tabTextKept();

private:
    /// `theirs` is null if there is no file.
    void addConflictButtons(const editing::ScriptLocation& location, const QByteArray* theirs);
    Task<> offerConflictButtons(editing::ScriptLocation location, bool isNewName);
    Task<> compare(editing::ScriptLocation location, QByteArray theirs);

    const cluster::ClusterList& m_clusters;
    std::function<QByteArray()> m_text;
    bool m_isSaving = false;
};

} // namespace outrigger::gui
