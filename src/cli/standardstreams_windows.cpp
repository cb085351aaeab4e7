#include "cli/standardstreams.h"

#include <array>
#include <io.h>
#include <winsock2.h>

namespace outrigger::cli {
namespace {

using OwnedHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

OwnedHandle openConsole(const wchar_t* name)
{
    HANDLE handle = CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                OPEN_EXISTING, 0, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, &CloseHandle};
}

bool isConsole(HANDLE handle)
{
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode);
}

/// A socket does not block, so this waits for it.
bool awaitReadiness(const ssh::LocalSocket& socket, short event)
{
    WSAPOLLFD waiting{SOCKET(socket.descriptor()), event, 0};
    return WSAPoll(&waiting, 1, -1) >= 0;
}

/// ssh gives its ProxyCommand overlapped pipes, and a shell gives plain ones. This suits both.
template <typename Transfer, typename Data>
DWORD transferred(Transfer transfer, DWORD stream, Data* data, DWORD size)
{
    const OwnedHandle done(CreateEventW(nullptr, TRUE, FALSE, nullptr), &CloseHandle);
    OVERLAPPED operation{};
    operation.hEvent = done.get();
    HANDLE handle = GetStdHandle(stream);
    const bool isPipe = GetFileType(handle) == FILE_TYPE_PIPE;
    DWORD count = 0;
    if (!transfer(handle, data, size, &count, isPipe ? &operation : nullptr) && GetLastError() == ERROR_IO_PENDING)
        GetOverlappedResult(handle, &operation, &count, TRUE);
    return count;
}

} // namespace

bool isOnTerminal()
{
    return isConsole(GetStdHandle(STD_INPUT_HANDLE)) && isConsole(GetStdHandle(STD_ERROR_HANDLE));
}

bool hasTerminal()
{
    return isConsole(openConsole(L"CONIN$").get());
}

std::optional<QString> readFromTerminal(const QString& question, bool echo)
{
    const OwnedHandle input = openConsole(L"CONIN$");
    const OwnedHandle output = openConsole(L"CONOUT$");
    const auto show = [&](const QString& text) {
        WriteConsoleW(output.get(), text.utf16(), DWORD(text.size()), nullptr, nullptr);
    };
    DWORD usual = 0;
    if (!GetConsoleMode(input.get(), &usual))
        return std::nullopt;
    show(question);
    SetConsoleMode(input.get(), ENABLE_LINE_INPUT | ENABLE_PROCESSED_INPUT | (echo ? ENABLE_ECHO_INPUT : 0));
    std::array<wchar_t, 4096> typed{};
    DWORD count = 0;
    ReadConsoleW(input.get(), typed.data(), typed.size(), &count, nullptr);
    SetConsoleMode(input.get(), usual);
    if (!echo)
        show("\r\n");
    const QString line = QString::fromWCharArray(typed.data(), count);
    return line.contains(u'\r') ? std::optional(line.section(u'\r', 0, 0)) : std::nullopt;
}

void leaveTerminal()
{
    std::fflush(nullptr);
    for (FILE* stream : {stdin, stdout, stderr})
        std::ignore = std::freopen("NUL", "r+", stream);
    FreeConsole();
    // The folder in which it was started must be free to be removed.
    SetCurrentDirectoryW(L"\\");
}

std::pair<std::shared_ptr<ssh::LocalSocket>, std::shared_ptr<ssh::LocalSocket>> connectedSockets()
{
    // Windows has no socketpair. Another program could connect first, so the peer's port is checked.
    sockaddr_in address{AF_INET};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    sockaddr_in peer{};
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    int size = sizeof address;
    const SOCKET listening = socket(AF_INET, SOCK_STREAM, 0);
    const SOCKET first = socket(AF_INET, SOCK_STREAM, 0);
    const bool isConnected = bind(listening, generic, size) == 0 && getsockname(listening, generic, &size) == 0
                             && listen(listening, 1) == 0 && connect(first, generic, size) == 0
                             && getsockname(first, generic, &size) == 0;
    const SOCKET second = isConnected ? accept(listening, reinterpret_cast<sockaddr*>(&peer), &size) : INVALID_SOCKET;
    closesocket(listening);
    const std::pair ends(std::make_shared<ssh::LocalSocket>(first), std::make_shared<ssh::LocalSocket>(second));
    if (second == INVALID_SOCKET || peer.sin_port != address.sin_port
        || peer.sin_addr.s_addr != address.sin_addr.s_addr)
        return {};
    return ends;
}

QByteArray readStandardInput()
{
    std::array<char, 1 << 16> buffer;
    return {buffer.data(), qsizetype(transferred(&ReadFile, STD_INPUT_HANDLE, buffer.data(), buffer.size()))};
}

bool writeStandardOutput(QByteArrayView bytes)
{
    for (DWORD count = 1; !bytes.isEmpty() && count > 0; bytes = bytes.sliced(count))
        count = transferred(&WriteFile, STD_OUTPUT_HANDLE, bytes.data(), DWORD(bytes.size()));
    return bytes.isEmpty();
}

QByteArray readSocket(const ssh::LocalSocket& socket)
{
    std::array<char, 1 << 16> buffer;
    qint64 count = 0;
    do
        count = socket.receive(buffer.data(), buffer.size());
    while (count == ssh::LocalSocket::wouldBlock && awaitReadiness(socket, POLLRDNORM));
    return {buffer.data(), std::max<qint64>(count, 0)};
}

bool writeSocket(const ssh::LocalSocket& socket, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 count = socket.send(bytes);
        if (count < 0 && (count == ssh::LocalSocket::broken || !awaitReadiness(socket, POLLWRNORM)))
            return false;
        bytes = bytes.sliced(std::max<qint64>(count, 0));
    }
    return true;
}

} // namespace outrigger::cli
