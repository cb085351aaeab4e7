#pragma once

#include "script/script.h"
#include "sites/profile.h"

// Reads and changes the commands of a shell script: modules, Python environment, container and the main command.
// Each change touches only its own lines. A script that is not for a shell is returned as it is.

namespace outrigger::script {

/// The names after `module load`, `ml` and `vpkg_require`, in order.
struct LoadedModule
{
    Word name;
    const Command* command;
};
QList<LoadedModule> loadedModules(const Script& script);
/// Returns the modules that are loaded outside any block, which are those that the form shows.
QByteArrayList modulesOf(const Script& script);

QByteArray withModules(const QByteArray& text, const QByteArrayList& modules, sites::ModuleSystem system);
/// Adds a module after those that the script already loads.
QByteArray withModule(const QByteArray& text, const QByteArray& module, sites::ModuleSystem system);
QByteArray loadCommand(const QByteArray& module, sites::ModuleSystem system);

struct PythonEnvironment
{
    enum class Kind {
        None,
        Venv,
        Conda,
        VenvOrConda, ///< The job tests which kind the folder is when it runs.
    };
    bool operator==(const PythonEnvironment&) const = default;

    Kind kind = Kind::None;
    QByteArray name; ///< A venv's folder, or a conda environment's name or folder. May hold `~` and `$VARIABLES`.
};
PythonEnvironment pythonEnvironmentOf(const Script& script);
QByteArray withPythonEnvironment(const QByteArray& text, const PythonEnvironment& environment);

/// The image in which the main command runs. Empty if there is none.
QByteArray containerOf(const Script& script, const sites::Profile& profile);
/// Runs the main command in `image`, with the site's wrapper or the vendor's flag. It keeps ~/.local out.
/// An empty image undoes that.
QByteArray withContainer(const QByteArray& text, const QByteArray& image, const sites::Profile& profile,
                         sites::Vendor vendor);

/// A container sees the home folder, whose Python packages win over its own. This adds the line that prevents it where
/// a script has a container, and otherwise removes that line.
QByteArray withUserPackagesOutOfContainer(const QByteArray& text, const sites::Profile& profile);

/// A container ignores the PATH that a venv sets. This adds the line that passes it on where a script has both, and
/// otherwise removes that line.
QByteArray withVenvReachingContainer(const QByteArray& text, const sites::Profile& profile);

/// The last statement that does the job's work, without the words that put it in a container.
QByteArray commandOf(const Script& script, const sites::Profile& profile);
QByteArray withCommand(const QByteArray& text, const QByteArray& command, const sites::Profile& profile);

/// Adds lines before the first command that does work, so after modules and environments. Lines that are already there
/// are not added again.
QByteArray withSetupLines(const QByteArray& text, const QByteArrayList& lines);
/// Changes or adds `export NAME=value`. The value is shell text, and is not quoted.
QByteArray withVariable(const QByteArray& text, const QByteArray& name, const QByteArray& value);

/// Quotes a path as one shell word, in which a leading `~` and `$VARIABLES` still expand, but no command runs.
QByteArray quotePath(const QByteArray& path);

} // namespace outrigger::script
