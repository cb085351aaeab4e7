#include "gui/diagnosis/filerepaircard.h"

namespace outrigger::gui {

FileRepairCard::FileRepairCard()
    : Card(Shape::Strip)
    , m_save(addButton(tr("Save the change to the file"), "saveFix"))
{
    setObjectName("fileRepair");
}

Task<> FileRepairCard::offer(const cluster::ClusterList* clusters, diagnosis::Proposal proposal)
{
    const auto planned = co_await guard(this, diagnosis::planFileRepair(clusters, proposal));
    if (!planned) {
        m_save->hide();
        present(Tone::Warning, tr("The change is for this run only."), planned.error().text());
    } else if (*planned) {
        connect(m_save, &QPushButton::clicked, this, [this, repair = **planned] { save(repair); });
        present(Tone::Info, tr("Your script's file does not have this change yet."), (*planned)->place());
    }
}

Task<> FileRepairCard::save(diagnosis::FileRepair repair)
{
    m_isSaving = true;
    m_save->setEnabled(false);
    emit savingChanged();
    const Result<> saved = co_await guard(this, diagnosis::saveFileRepair(repair));
    m_isSaving = false;
    m_save->setEnabled(true);
    m_save->setVisible(!saved && saved.error().kind != Error::Kind::Refused);
    if (saved)
        present(Tone::Good, tr("The change is saved to your script's file."), repair.place());
    else
        present(Tone::Bad, tr("The change was not saved."), saved.error().text());
    emit savingChanged();
}

} // namespace outrigger::gui
