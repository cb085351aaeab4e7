#include "gui/widgets/filedialogs.h"

namespace outrigger::gui {

QFileDialog* rememberingFileDialog(QWidget* parent, const QString& title, QSettings& settings, const QString& key,
                                   const QString& filter)
{
    const QString last = settings.value(key).toString();
    auto* dialog = new QFileDialog(parent, title, QFileInfo(last).isDir() ? last : QDir::homePath(), filter);
    QObject::connect(dialog, &QDialog::accepted, &settings, [dialog, &settings, key] {
        settings.setValue(key, QFileInfo(dialog->selectedFiles().value(0)).path());
    });
    return dialog;
}

} // namespace outrigger::gui
