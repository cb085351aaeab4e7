#pragma once

#include "gui/editor/scriptfiles.h"
#include "gui/widgets/card.h"

namespace outrigger::gui {

/// Saves a script. It shows only if that fails, or would overwrite something that the user has not seen.
class SaveCard : public Card
{
    Q_OBJECT

public:
    /// `text` gives the script as it is now.
    SaveCard(const cluster::ClusterList& clusters, std::function<QByteArray()> text);

    Task<> save(ScriptLocation location, cluster::Expectation expected);
    void report(const Error& error);
    bool isSaving() const { return m_isSaving; }

signals:
    void saved(const outrigger::gui::ScriptLocation& location, const QByteArray& text);
    /// The user prefers what the file holds.
    void reloadWanted(const outrigger::gui::ScriptLocation& location, const QByteArray& text);

private:
    Task<> offerWaysOut(ScriptLocation location, bool isNewName);
    Task<> compare(ScriptLocation location, QByteArray theirs);

    const cluster::ClusterList& m_clusters;
    std::function<QByteArray()> m_text;
    bool m_isSaving = false;
};

} // namespace outrigger::gui
