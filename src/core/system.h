#pragma once

#include <QStringList>

/// What differs between Linux, macOS and Windows, other than files. Each system has a source file of its own.
namespace outrigger::native {

enum class System { Linux, MacOs, Windows };
System thisSystem();

/// Call this before any thread is started.
void prepareProcess();
/// Gives a program that was started by a click what the user's shell has, such as its PATH.
void adoptUsersEnvironment();

QString userName();
/// A folder for sockets and locks that only this user can enter. Empty if there is none.
QString runtimeFolder();

/// Joins words into a line that ssh can run as a ProxyCommand.
QString commandLine(const QStringList& words);

} // namespace outrigger::native
