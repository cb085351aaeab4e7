#include "core/wholefile.h"

#include "core/nativefile.h"
#include "core/tr.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryFile>

namespace outrigger {
namespace {

Error cannotWrite(const QString& path, const QString& reason)
{
    return Error(Tr::tr("Cannot write %1: %2.").arg(path, reason),
                 Tr::tr("Check that you may write there and that the disk has space, or choose another place."));
}

bool storeAt(QFileDevice& file, qint64 offset, const QByteArray& bytes)
{
    return file.seek(offset) && file.write(bytes) == bytes.size() && file.flush() && native::syncToDisk(file);
}

/// Writes a file that cannot be replaced by renaming. Until it is done, a whole copy of the new content lies beside it.
Result<> overwriteInPlace(const QString& path, const QByteArray& content)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return cannotWrite(path, file.errorString());
    QTemporaryFile copy(QFileInfo(QFileInfo(path).canonicalFilePath()).path() + "/.outrigger-XXXXXX");
    // QTemporaryFile gives the file no name until fileName() is called.
    if (!copy.open() || copy.fileName().isEmpty() || !storeAt(copy, 0, content))
        return cannotWrite(path, copy.errorString());

    const qint64 oldSize = file.size();
    const QByteArray overwritten = file.read(std::min<qint64>(oldSize, content.size()));
    if (file.error() != QFile::NoError)
        return cannotWrite(path, file.errorString());
    // Only growing the file can fill the disk, so that comes first, while the old content is still whole.
    const bool hasGrown = storeAt(file, oldSize, content.mid(overwritten.size()));
    if (hasGrown && storeAt(file, 0, content.left(overwritten.size())) && file.resize(content.size()))
        return success();

    Error error = cannotWrite(path, file.errorString());
    if (!file.resize(oldSize) || (hasGrown && !storeAt(file, 0, overwritten))) {
        copy.setAutoRemove(false);
        error.advice = Tr::tr("It may be damaged. The whole new content is in %1.").arg(copy.fileName());
    }
    return error;
}

} // namespace

Result<> writeWholeFile(const QString& path, const QByteArray& content)
{
    const QFileInfo old(path);
    if (old.exists() && !old.isFile())
        return Error(Tr::tr("Cannot write %1: it is not a regular file.").arg(path), Tr::tr("Choose another name."));
    QSaveFile draft(path);
    if (!draft.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return cannotWrite(path, draft.errorString());
    if (old.exists() && !native::canReplaceByRename(draft, path))
        return overwriteInPlace(path, content);
    if (!storeAt(draft, 0, content) || !draft.commit())
        return cannotWrite(path, draft.errorString());
    return success();
}

} // namespace outrigger
