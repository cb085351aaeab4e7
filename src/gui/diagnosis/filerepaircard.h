#pragma once

#include "diagnosis/filerepair.h"
#include "gui/widgets/card.h"

namespace outrigger::gui {

/// Offers to save a fix to the script's own file, or says why that cannot be done.
class FileRepairCard : public Card
{
    Q_OBJECT

public:
    FileRepairCard();

    Task<> offer(const cluster::ClusterList* clusters, diagnosis::Proposal proposal);
    bool isSaving() const { return m_isSaving; }

signals:
    void savingChanged();

private:
    Task<> save(diagnosis::FileRepair repair);

    QPushButton* m_save;
    bool m_isSaving = false;
};

} // namespace outrigger::gui
