#pragma once

#include "diagnosis/jobfinding.h"
#include "gui/widgets/card.h"

namespace outrigger::gui {

/// A card that names the root cause, shows its evidence, and folds its consequences. Its owner adds the buttons.
class DiagnosisCard : public Card
{
    Q_OBJECT

public:
    explicit DiagnosisCard(QWidget* parent = nullptr);

    /// Hides the card if there are no findings. `node` is where the failure happened. `verdict` goes before the advice,
    /// and `notes` after it.
    void presentFindings(const diagnosis::JobFindings& findings, const QString& node = {},
                         const QStringList& notes = {}, const QString& verdict = {});
    /// Shows why a submission failed, and gives the finding if a rule knows sbatch's answer.
    std::optional<diagnosis::JobFinding> presentRefusal(const Error& error, const diagnosis::RuleSet& rules);

signals:
    void evidenceChosen(const outrigger::diagnosis::Evidence& evidence);

private:
    QWidget* addLine(const QString& text, const diagnosis::Evidence& evidence, const QString& objectName);
    void addConsequences(const diagnosis::JobFindings& consequences);
    void clearLines();

    QWidget* m_lines;
};

} // namespace outrigger::gui
