#pragma once

#include "core/replyscope.h"
#include "environment/doctor.h"
#include "environment/environmentstate.h"
#include "gui/context.h"

#include <QWidget>

class QPushButton;

namespace outrigger::gui {

class Card;
class CardColumn;
class PythonSetupFields;
class ChangeCard;

/// Examines the account and a chosen environment, and offers each finding's fix.
class DoctorView : public QWidget
{
    Q_OBJECT

public:
    DoctorView(Context& context, environment::EnvironmentState& state);

    environment::PythonSetup choice() const;
    void setChoice(const environment::PythonSetup& choice);
    /// Examinations also look for this Python module, until another environment is examined.
    void lookFor(const QByteArray& module);
    Task<> examine();

private:
    Task<> restorePythonSetup();
    void showFindings(const environment::Inspection& inspection);
    QWidget* findingCard(const environment::DoctorFinding& finding);
    void followChange(const QByteArray& id);

    Context& m_context;
    environment::EnvironmentState& m_state;
    PythonSetupFields* m_fields;
    CardColumn* m_column;
    Card* m_status;
    QWidget* m_results = nullptr;
    ChangeCard* m_change = nullptr;
    QByteArray m_changeId;
    QString m_fixedFinding; ///< The key of the finding that the change has just been applied for.
    environment::PythonSetup m_examined;
    environment::PythonSetup m_treatedChoice;
    QByteArray m_wantedModule;
    environment::PythonSetup m_wantedIn;
    ReplyScope m_replies;
};

} // namespace outrigger::gui
