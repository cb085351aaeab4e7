#include "core/filesystem.h"

namespace outrigger {
namespace {

QByteArray withoutFinalSlashes(QByteArray path)
{
    // The slash of a drive's root, such as C:/, stays too.
    const qsizetype root = path.size() > 2 && path[1] == ':' && path[2] == '/' ? 3 : 1;
    while (path.size() > root && path.endsWith('/'))
        path.chop(1);
    return path;
}

} // namespace

QByteArray joinPath(const QByteArray& folder, const QByteArray& name)
{
    return folder.endsWith('/') ? folder + name : folder + '/' + name;
}

QByteArray baseName(QByteArray path)
{
    path = withoutFinalSlashes(path);
    return path.mid(path.lastIndexOf('/') + 1);
}

QByteArray parentFolder(QByteArray path)
{
    path = withoutFinalSlashes(path);
    const qsizetype slash = path.lastIndexOf('/');
    return slash < 0 ? QByteArray(".") : withoutFinalSlashes(path.left(slash + 1));
}

bool isWithin(const QByteArray& path, const QByteArray& folder)
{
    return !folder.isEmpty() && joinPath(path, {}).startsWith(joinPath(folder, {}));
}

bool isPlainName(const QByteArray& name)
{
    return !name.isEmpty() && name != "." && name != ".." && !name.contains('/') && !name.contains('\0');
}

} // namespace outrigger
