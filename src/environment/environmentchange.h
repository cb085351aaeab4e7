#pragma once

#include "environment/pythonsetup.h"

namespace outrigger::environment {

/// A change on a cluster: a fix, a new environment, an image. It runs there by itself, and outlives the app.
struct EnvironmentChange
{
    enum class Weight {
        Light,
        Imports,   ///< It imports the environment's packages, so it runs in a job.
        Downloads, ///< It runs in a job, unless only login nodes reach the internet.
    };

    QString title;
    /// Bash that defines `apply`, and where the texts below say so `undo` and `finish`. It may write to `$change`.
    /// resources/remote/environment/run.sh names the further functions that it can have.
    QByteArray script;
    QString undoing;   ///< What `undo` does. Empty if it cannot be undone.
    QString finishing; ///< What `finish` deletes, of what was kept. Empty if there is nothing to delete.
    Weight weight = Weight::Light;
    QString finding;            ///< The key of the doctor's finding that this change fixes.
    bool disturbsJobs = false;  ///< Running jobs may be using what it changes.
    bool changesLogins = false; ///< The change takes effect in new login shells only.
};

/// Whatever could be imported before a fix must still import afterwards, or the fix is rolled back.
struct ImportCheck
{
    /// If false, modules are only looked up, which is cheap and enough for a fix that changes no package and no Python.
    bool runsImports = false;
    QByteArrayList dispensable; ///< What the fix is meant to remove, in the form that imports.py takes.
    QByteArrayList needed;      ///< Modules that the fix is meant to bring.
    QByteArray addedLines;      ///< Shell commands that later logins or activations will run.
};

/// Puts a change's script together: its values, then files of resources/remote/environment/changes/.
class ChangeScript
{
public:
    ChangeScript& set(const QByteArray& name, const QByteArray& value);
    ChangeScript& setList(const QByteArray& name, const QByteArrayList& values);
    ChangeScript& define(const QByteArray& name, const QByteArrayList& commands);
    /// Defines `load_modules`.
    ChangeScript& loadModules(const PythonSetup& choice, const sites::Profile& profile);
    /// Also defines `inside COMMAND...` and `python`, and sets `$environment` and `$image`.
    ChangeScript& enter(const PythonSetup& choice, const sites::Profile& profile);
    /// Call `enter()` before this.
    ChangeScript& check(const ImportCheck& imports);

    QByteArray with(QStringList files) const;

private:
    QByteArray m_text;
    bool m_checksImports = false;
};

/// Adds lines to the end of a file. Undoing takes out just those.
EnvironmentChange appendingChange(const QString& title, const QByteArray& file, const QByteArray& lines,
                                  ChangeScript script = ChangeScript().set("environment", {}));

} // namespace outrigger::environment
