#include "core/nativefile.h"

#include "core/tr.h"

#include <QFile>

namespace outrigger::native {

bool canReplaceByRename(const QFileDevice& draft, const QString& path)
{
    return statusOf(QFile::encodeName(path), FileSystem::Links::Follow).valueOr({}).names == 1
           && hasAttributesOf(draft, path);
}

std::filesystem::path pathOf(const QByteArray& path)
{
    return std::u8string(path.begin(), path.end());
}

QByteArray Status::version() const
{
    constexpr long long billion = 1'000'000'000;
    std::array<char, 128> text{};
    const int length = std::snprintf(text.data(), text.size(), "%llu %lld %lld.%09lld %lld.%09lld", inode, size,
                                     qint64(modified.count() / billion), qint64(modified.count() % billion),
                                     qint64(changed.count() / billion), qint64(changed.count() % billion));
    return {text.data(), length};
}

Error errorOf(std::error_code code)
{
    Error::Kind kind = Error::Kind::Failed;
    if (code == std::errc::no_such_file_or_directory || code == std::errc::not_a_directory
        || code == std::errc::too_many_symbolic_link_levels)
        kind = Error::Kind::NotFound;
    else if (code == std::errc::permission_denied)
        kind = Error::Kind::Refused;
    return Error(kind, Tr::tr("On this computer: %1.").arg(QString::fromStdString(code.message())));
}

} // namespace outrigger::native
