#include "core/folders.h"

#include <QDir>
#include <QStandardPaths>

namespace outrigger {

Folders Folders::from(const QString& dataDir)
{
    if (!dataDir.isEmpty())
        return {QDir(dataDir).absolutePath(), QDir(dataDir).absoluteFilePath("config")};
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/outrigger",
            QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/outrigger"};
}

} // namespace outrigger
