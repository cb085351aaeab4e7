#pragma once

#include "environment/environmentstate.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace outrigger::gui {

class Card;

/// Asks for a change's values, shows its exact commands, and starts it.
class ChangeDialog : public QDialog
{
    Q_OBJECT

public:
    ChangeDialog(environment::EnvironmentState& state, const QString& title, const QString& explanation,
                 const QString& acceptText, QWidget* parent);

    /// Editing a field rebuilds the change.
    QLineEdit* addText(const QString& label, const char* name, const QByteArray& text, const QString& placeholder = {});
    QCheckBox* addOption(const QString& label, const char* name, bool isChecked);
    QFormLayout& form() const { return *m_form; }

    /// Call this after adding all the fields.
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

    QFormLayout* m_form;
    QWidget* m_placeRow;
    QComboBox* m_place;
    QLineEdit* m_jobOptions;
    QPlainTextEdit* m_commands;
    QLabel* m_undoing;
    Card* m_notice;
    QPushButton* m_accept;
};

} // namespace outrigger::gui
