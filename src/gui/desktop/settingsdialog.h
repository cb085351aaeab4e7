#pragma once

#include "gui/context.h"

#include <QDialog>

namespace outrigger::gui {

/// The settings dialog saves each choice as it is made.
class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    SettingsDialog(Context& context, QWidget* parent);

private:
    QWidget* makeChoice(const QString& key, const QList<std::pair<QString, QString>>& titlesAndValues);
    QWidget* makeCostThreshold();
    QLayout* makePasswordRow();

    Context& m_context;
};

} // namespace outrigger::gui
