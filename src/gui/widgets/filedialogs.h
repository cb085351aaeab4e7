#pragma once

#include <QFileDialog>
#include <QSettings>

namespace outrigger::gui {

/// Makes a dialog that starts in the folder that was last chosen under this key of the settings.
QFileDialog* rememberingFileDialog(QWidget* parent, const QString& title, QSettings& settings, const QString& key,
                                   const QString& filter = {});

} // namespace outrigger::gui
