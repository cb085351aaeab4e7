#pragma once

#include "environment/environmentstate.h"

#include <QDialog>

class QFormLayout;

namespace Ui {
class ChangeDialog;
}

namespace outrigger::gui {

/// Asks for a change's values, shows its exact commands, and starts it.
class ChangeDialog : public QDialog
{
    Q_OBJECT

public:
    ChangeDialog(environment::EnvironmentState& state, const QString& title, const QString& explanation,
                 const QString& acceptText, QWidget* parent);
    ~ChangeDialog() override;

    /// The empty widget to set up a Designer form on. The form is a QFormLayout with a field in each row.
    QWidget* fields() const;

    /// Call this after adding all the fields. Editing one then rebuilds the change.
    void setMaker(std::function<Result<environment::EnvironmentChange>()> make);
    /// `caution` runs when the user accepts. Any text that it returns is shown, and a second click goes ahead.
    void setCaution(std::function<Task<Result<QString>>()> caution) { m_caution = std::move(caution); }
    void remake();
    void accept() override;

private:
    Task<> start();

    environment::EnvironmentState& m_state;
    std::function<Result<environment::EnvironmentChange>()> m_make;
    std::function<Task<Result<QString>>()> m_caution;
    bool m_wasCautioned = false;
    bool m_hasPlace = false;
    QString m_acceptText;

    std::unique_ptr<Ui::ChangeDialog> m_ui;
    QPushButton* m_accept;
};

} // namespace outrigger::gui
