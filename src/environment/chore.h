#pragma once

#include "environment/choice.h"

namespace outrigger::environment {

/// A change on a cluster: a fix, a new environment, an image. It runs there by itself, and outlives the app.
struct Chore
{
    enum class Weight {
        Light,
        Downloads, ///< It runs in a job, unless only login nodes reach the internet.
    };

    QString title;
    /// Bash that defines `apply`, and where the texts below say so `undo` and `finish`. It may write to `$chore`.
    QByteArray script;
    QString undoing;   ///< What `undo` does. Empty if it cannot be undone.
    QString finishing; ///< What `finish` deletes, of what was kept. Empty if there is nothing to delete.
    Weight weight = Weight::Light;
    QString finding;            ///< The key of the doctor's finding that it is to cure.
    bool disturbsJobs = false;  ///< Running jobs may be using what it changes.
    bool changesLogins = false; ///< It shows in new login shells only.
};

/// Puts a chore's script together: its values, then files of resources/remote/environment/chores/.
class ChoreScript
{
public:
    ChoreScript& set(const QByteArray& name, const QByteArray& value);
    ChoreScript& setList(const QByteArray& name, const QByteArrayList& values);
    ChoreScript& define(const QByteArray& name, const QByteArrayList& commands);
    /// Defines `load_modules`.
    ChoreScript& loadModules(const Choice& choice, const sites::Profile& profile);
    /// Also defines `inside COMMAND...` and `python`, and sets `$environment` and `$image`.
    ChoreScript& enter(const Choice& choice, const sites::Profile& profile);

    QByteArray with(const QStringList& files) const;

private:
    QByteArray m_text;
};

/// Adds lines to the end of a file. Undoing takes out just those.
Chore appendingChore(const QString& title, const QByteArray& file, const QByteArray& lines);

} // namespace outrigger::environment
