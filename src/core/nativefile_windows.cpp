#include "core/nativefile.h"

#include "core/tr.h"

#include <QDir>

#include <windows.h>

#include <aclapi.h>
#include <fcntl.h>
#include <io.h>
#include <sddl.h>

namespace outrigger::native {
namespace {

using OwnedHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// With this prefix a path may be long, and is taken as it is.
std::wstring widePath(const QByteArray& path)
{
    const QString whole = QDir::toNativeSeparators(QDir::cleanPath(QDir().absoluteFilePath(QString::fromUtf8(path))));
    return (whole.startsWith(uR"(\\)") ? uR"(\\?\UNC)"_s + whole.mid(1) : uR"(\\?\)"_s + whole).toStdWString();
}

Error lastSystemError()
{
    const DWORD code = GetLastError();
    const bool isMissing = code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND || code == ERROR_INVALID_NAME
                           || code == ERROR_DIRECTORY || code == ERROR_CANT_RESOLVE_FILENAME;
    const bool isDenied = code == ERROR_ACCESS_DENIED || code == ERROR_SHARING_VIOLATION;
    QString reason = qt_error_string(int(code)).trimmed();
    reason.chop(reason.endsWith(u'.') ? 1 : 0);
    return Error(isMissing  ? Error::Kind::NotFound
                 : isDenied ? Error::Kind::Refused
                            : Error::Kind::Failed,
                 Tr::tr("On this computer: %1.").arg(reason));
}

Result<OwnedHandle> openHandle(const QByteArray& path, DWORD access, DWORD creation = OPEN_EXISTING, DWORD flags = 0)
{
    HANDLE handle = CreateFileW(widePath(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                nullptr, creation, flags | FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return lastSystemError();
    return OwnedHandle(handle, &CloseHandle);
}

HANDLE handleOf(const QFileDevice& file)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()));
}

/// Windows counts tenths of a microsecond from 1601.
constexpr qint64 ticksUntil1970 = 116'444'736'000'000'000;

std::chrono::nanoseconds sinceEpoch(LARGE_INTEGER time)
{
    return std::chrono::nanoseconds(std::max<qint64>(time.QuadPart - ticksUntil1970, 0) * 100);
}

QString securityOf(HANDLE file)
{
    constexpr SECURITY_INFORMATION parts = OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    wchar_t* words = nullptr;
    if (GetSecurityInfo(file, SE_FILE_OBJECT, parts, nullptr, nullptr, nullptr, nullptr, &descriptor) == ERROR_SUCCESS)
        ConvertSecurityDescriptorToStringSecurityDescriptorW(descriptor, SDDL_REVISION_1, parts, &words, nullptr);
    const QString text = words ? QString::fromWCharArray(words) : QString();
    LocalFree(words);
    LocalFree(descriptor);
    return text;
}

std::wstring userId()
{
    HANDLE token = nullptr;
    alignas(TOKEN_USER) std::array<char, 256> user{};
    DWORD size = 0;
    wchar_t* words = nullptr;
    if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)
        && GetTokenInformation(token, TokenUser, user.data(), user.size(), &size))
        ConvertSidToStringSidW(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &words);
    const std::wstring id = words ? words : L"";
    LocalFree(words);
    CloseHandle(token);
    return id;
}

} // namespace

bool hasAttributesOf(const QFileDevice& draft, const QString& path)
{
    const Result<OwnedHandle> file = openHandle(path.toUtf8(), READ_CONTROL);
    return file && securityOf(file->get()) == securityOf(handleOf(draft));
}

bool makePrivateFolder(const QString& path)
{
    QDir().mkpath(QFileInfo(path).path());
    // Nothing is inherited from above, and all that is made inside inherits this.
    const std::wstring rights = L"D:P(A;OICI;FA;;;" + userId() + L")(A;OICI;FA;;;SY)";
    SECURITY_ATTRIBUTES security{sizeof security, nullptr, FALSE};
    if (ConvertStringSecurityDescriptorToSecurityDescriptorW(rights.c_str(), SDDL_REVISION_1,
                                                             &security.lpSecurityDescriptor, nullptr))
        CreateDirectoryW(widePath(path.toUtf8()).c_str(), &security);
    LocalFree(security.lpSecurityDescriptor);
    return QFileInfo(path).isDir();
}

bool syncToDisk(const QFileDevice& file)
{
    return FlushFileBuffers(handleOf(file)) || GetLastError() == ERROR_INVALID_FUNCTION;
}

Result<Status> statusOf(const QByteArray& path, FileSystem::Links links)
{
    using enum FileEntry::Kind;
    const bool keepsLinks = links == FileSystem::Links::Keep;
    const Result<OwnedHandle> file =
        openHandle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, keepsLinks ? FILE_FLAG_OPEN_REPARSE_POINT : 0);
    if (!file)
        return file.error();
    BY_HANDLE_FILE_INFORMATION facts{};
    FILE_BASIC_INFO times{};
    if (!GetFileInformationByHandle(file->get(), &facts)
        || !GetFileInformationByHandleEx(file->get(), FileBasicInfo, &times, sizeof times))
        return lastSystemError();
    // Files in OneDrive are reparse points too, and are no links.
    FILE_ATTRIBUTE_TAG_INFO tag{};
    const bool isLink = keepsLinks && (facts.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)
                        && GetFileInformationByHandleEx(file->get(), FileAttributeTagInfo, &tag, sizeof tag)
                        && IsReparseTagNameSurrogate(tag.ReparseTag);
    const bool isFolder = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    const auto joined = [](DWORD high, DWORD low) { return quint64(high) << 32 | low; };
    return Status{isLink     ? Link
                  : isFolder ? Folder
                             : File,
                  qint64(joined(facts.nFileSizeHigh, facts.nFileSizeLow)),
                  sinceEpoch(times.LastWriteTime),
                  sinceEpoch(times.ChangeTime.QuadPart != 0 ? times.ChangeTime : times.LastWriteTime),
                  isFolder                                             ? 0755U
                  : (facts.dwFileAttributes & FILE_ATTRIBUTE_READONLY) ? 0444U
                                                                       : 0644U,
                  facts.dwVolumeSerialNumber,
                  joined(facts.nFileIndexHigh, facts.nFileIndexLow),
                  int(facts.nNumberOfLinks),
                  true};
}

Result<QByteArrayList> namesIn(const QByteArray& folder)
{
    std::wstring pattern = widePath(folder);
    pattern += pattern.ends_with(L'\\') ? L"*" : L"\\*";
    WIN32_FIND_DATAW entry{};
    HANDLE listing = FindFirstFileExW(pattern.c_str(), FindExInfoBasic, &entry, FindExSearchNameMatch, nullptr,
                                      FIND_FIRST_EX_LARGE_FETCH);
    if (listing == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? Result<QByteArrayList>(QByteArrayList()) : lastSystemError();
    const auto closing = qScopeGuard([listing] { FindClose(listing); });
    QByteArrayList names;
    do {
        if (QByteArray name = QString::fromWCharArray(entry.cFileName).toUtf8(); name != "." && name != "..")
            names.append(std::move(name));
    } while (FindNextFileW(listing, &entry));
    if (GetLastError() != ERROR_NO_MORE_FILES)
        return lastSystemError();
    return names;
}

Result<QByteArray> linkTargetOf(const QByteArray& path)
{
    if (statusOf(path, FileSystem::Links::Keep).valueOr({}).kind != FileEntry::Kind::Link)
        return errorOf(std::make_error_code(std::errc::invalid_argument));
    const QFileInfo link(QString::fromUtf8(path));
    return (link.isJunction() ? link.junctionTarget() : link.symLinkTarget()).toUtf8();
}

Result<QByteArray> realPathOf(const QByteArray& path)
{
    const Result<OwnedHandle> file = openHandle(path, FILE_READ_ATTRIBUTES);
    if (!file)
        return file.error();
    std::wstring real(1 << 15, L'\0');
    real.resize(GetFinalPathNameByHandleW(file->get(), real.data(), real.size(), FILE_NAME_NORMALIZED));
    if (real.empty())
        return lastSystemError();
    const QByteArray bytes = QString::fromStdWString(real).toUtf8().replace('\\', '/');
    return bytes.startsWith("//?/UNC/") ? '/' + bytes.mid(7) : bytes.mid(4);
}

uint creationMask()
{
    return 022;
}

Result<std::unique_ptr<QFileDevice>> openToRead(const QByteArray& path)
{
    const Result<Status> status = statusOf(path, FileSystem::Links::Follow);
    if (!status)
        return status.error();
    if (status->kind != FileEntry::Kind::File)
        return Error(Error::Kind::Refused, Tr::tr("It is not a regular file."));
    Result<OwnedHandle> handle = openHandle(path, GENERIC_READ);
    if (!handle)
        return handle.error();
    auto file = std::make_unique<QFile>();
    file->open(_open_osfhandle(intptr_t(handle->release()), _O_RDONLY | _O_BINARY),
               QIODevice::ReadOnly | QIODevice::Unbuffered, QFileDevice::AutoCloseHandle);
    return std::unique_ptr<QFileDevice>(std::move(file));
}

Result<QByteArray> readStart(const QByteArray& path, qint64 mostBytes)
{
    const Result<std::unique_ptr<QFileDevice>> file = openToRead(path);
    if (!file)
        return file.error();
    const QByteArray content = (*file)->read(std::min((*file)->size(), mostBytes));
    if ((*file)->error() != QFile::NoError)
        return Error(Tr::tr("On this computer: %1.").arg((*file)->errorString()));
    return content;
}

Result<> createFile(const QByteArray& path, QByteArrayView content, uint mode, qint64 modified)
{
    const Result<OwnedHandle> file =
        openHandle(path, GENERIC_WRITE, CREATE_NEW, mode & 0200 ? 0 : FILE_ATTRIBUTE_READONLY);
    if (!file)
        return file.error();
    for (DWORD count = 0; !content.isEmpty(); content = content.sliced(count)) {
        if (!WriteFile(file->get(), content.data(), DWORD(std::min<qsizetype>(content.size(), 1 << 30)), &count,
                       nullptr))
            return lastSystemError();
    }
    const quint64 ticks = modified * 10'000'000 + ticksUntil1970;
    const FILETIME written{DWORD(ticks), DWORD(ticks >> 32)};
    SetFileTime(file->get(), nullptr, nullptr, &written);
    return success();
}

Result<> createFolder(const QByteArray& path, uint)
{
    return CreateDirectoryW(widePath(path).c_str(), nullptr) ? success() : lastSystemError();
}

Result<> renameIfFree(const QByteArray& from, const QByteArray& to)
{
    return MoveFileExW(widePath(from).c_str(), widePath(to).c_str(), 0) ? success() : lastSystemError();
}

} // namespace outrigger::native
