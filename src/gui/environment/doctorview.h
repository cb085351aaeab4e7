#pragma once

#include "environment/doctor.h"
#include "gui/context.h"
#include "gui/environment/workbench.h"

#include <QWidget>

class QPushButton;

namespace outrigger::gui {

class Card;
class CardColumn;
class ChoiceFields;
class ChoreCard;

/// Examines the account and a chosen environment, and offers each finding's fix.
class DoctorView : public QWidget
{
    Q_OBJECT

public:
    DoctorView(Context& context, Workbench& bench);

    environment::Choice choice() const;
    void setChoice(const environment::Choice& choice);
    Task<> examine();

private:
    Task<> recallChoice();
    void showFindings(const environment::Inspection& inspection);
    QWidget* findingCard(const environment::Finding& finding);
    void followChore(const QByteArray& id);
    QString settingsKey(const QByteArray& folder = {}) const;

    Context& m_context;
    Workbench& m_bench;
    ChoiceFields* m_fields;
    CardColumn* m_column;
    Card* m_status;
    QWidget* m_results = nullptr;
    ChoreCard* m_chore = nullptr;
    QByteArray m_choreId;
    QString m_treated; ///< The key of the finding that the chore has just been applied for.
    environment::Choice m_examined;
    environment::Choice m_treatedChoice;
    int m_round = 0;
};

} // namespace outrigger::gui
