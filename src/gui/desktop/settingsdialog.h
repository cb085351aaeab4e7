#pragma once

#include "gui/context.h"

#include <QDialog>

class QComboBox;

namespace Ui {
class SettingsDialog;
}

namespace outrigger::gui {

/// The settings dialog saves each choice as it is made.
class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    SettingsDialog(Context& context, QWidget* parent);
    ~SettingsDialog() override;

private:
    /// `values` are what is saved for the items of `choice`, in their order.
    void bindChoice(QComboBox* choice, const QString& key, const QStringList& values);
    void listPasswords();

    Context& m_context;
    std::unique_ptr<Ui::SettingsDialog> m_ui;
};

} // namespace outrigger::gui
