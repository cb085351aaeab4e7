#pragma once

#include "notebooks/notebook.h"

#include <QDialog>

namespace outrigger::gui {

class Card;

/// Says that notebooks outlive the app, and offers to stop them. Accepted means that the app may quit.
class QuitDialog : public QDialog
{
    Q_OBJECT

public:
    QuitDialog(const QList<notebooks::Notebook*>& running, QWidget* parent);

private:
    Task<> stopAll();

    QList<QPointer<notebooks::Notebook>> m_running;
    Card* m_problem;
};

} // namespace outrigger::gui
