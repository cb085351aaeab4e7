#pragma once

#include "notebooks/notebook.h"

#include <QDialog>

namespace Ui {
class QuitDialog;
}

namespace outrigger::gui {

/// Says that notebooks outlive the app, and offers to stop them. Accepted means that the app may quit.
class QuitDialog : public QDialog
{
    Q_OBJECT

public:
    QuitDialog(const QList<notebooks::Notebook*>& running, QWidget* parent);
    ~QuitDialog() override;

private:
    Task<> stopAll();

    QList<QPointer<notebooks::Notebook>> m_running;
    std::unique_ptr<Ui::QuitDialog> m_ui;
};

} // namespace outrigger::gui
