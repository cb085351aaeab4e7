#pragma once

#include "gui/editor/scriptfiles.h"
#include "gui/widgets/card.h"

namespace outrigger::gui {

/// Saves a script. The card is visible only if that fails, or if the tab and its file conflict.
class SaveCard : public Card
{
    Q_OBJECT

public:
    /// `text` gives the script as it is now.
    SaveCard(const cluster::ClusterList& clusters, std::function<QByteArray()> text);

    Task<> save(ScriptLocation location, cluster::Expectation expected);
    void report(const Error& error);
    /// `file` is what the script's file holds now, or why it cannot be read.
    void presentConflict(const ScriptLocation& location, const Result<QByteArray>& file);
    bool isSaving() const { return m_isSaving; }

signals:
    void saved(const outrigger::gui::ScriptLocation& location, const QByteArray& text);
    /// The user prefers what the file holds.
    void reloadWanted(const outrigger::gui::ScriptLocation& location, const QByteArray& text);
    void tabTextKept();

private:
    /// `theirs` is null if there is no file.
    void addWaysOut(const ScriptLocation& location, const QByteArray* theirs);
    Task<> offerWaysOut(ScriptLocation location, bool isNewName);
    Task<> compare(ScriptLocation location, QByteArray theirs);

    const cluster::ClusterList& m_clusters;
    std::function<QByteArray()> m_text;
    bool m_isSaving = false;
};

} // namespace outrigger::gui
