#pragma once

#include "script/launch/shell.h"

#include <QRegularExpression>

namespace outrigger::script {

/// Something that starts or wraps a program: one entry of resources/sbatch/launchers.json.
struct Tool
{
    enum class Role {
        Starter, ///< It starts copies of a command on the job's nodes, as srun does.
        Remote,  ///< It runs commands in places that are not followed.
        Wrapper, ///< It runs one command as it is.
        Container,
        PerNode,  ///< It starts processes on its own node, and must be started on each.
        AllNodes, ///< It reaches the other nodes by itself.
        Library,  ///< It is inside the program, which must be started once for each GPU.
    };

    /// How the form writes it.
    struct Launch
    {
        QString title;
        bool hasTaskPerGpu = false;
        QByteArray setup;
        QByteArray prefix;
    };

    QString name;
    Role role = Role::Wrapper;
    QList<QByteArrayList> commands;
    QRegularExpression signs; ///< What in a script shows that its program uses a library.
    QSet<QByteArray> flags;
    QSet<QByteArray> valued;
    QSet<QByteArray> valuedTwice;
    bool takesSbatchOptions = false;
    int operands = 0; ///< Words between its options and the command, such as an image.
    /// What each option or variable means, such as "nodes" or "rank". Options have no dashes in front.
    QHash<QByteArray, QByteArray> options;
    QHash<QByteArray, QByteArray> variables;
    QHash<QByteArray, QByteArray> defaults;
    Launch launch;
};

const QList<Tool>& allTools();

struct Setting
{
    QByteArray spelling; ///< Such as "--nnodes" or "MASTER_ADDR". Empty for a default.
    QByteArray value;
    Span span; ///< The script's word that it came from. Empty for a variable.
};

/// A tool, and what one command tells it.
struct ToolUse
{
    /// Takes a tool, its options and its operands from the front of `words`. Nothing if they do not start with one.
    static std::optional<ToolUse> take(QList<Argument>& words, const Shell& shell);
    /// Reads what a program's arguments and variables tell a library.
    static ToolUse inProgram(const Tool& library, const QList<Argument>& words, const Shell& shell);

    bool has(const QByteArray& meaning) const { return settings.contains(meaning); }
    /// The default if it is not given, or else a value that is not known.
    Setting setting(const QByteArray& meaning) const;
    std::optional<qint64> number(const QByteArray& meaning) const { return numberIn(setting(meaning).value); }

    const Tool* tool = nullptr;
    QByteArray command; ///< As the script names it, such as "accelerate launch".
    Span span;
    QHash<QByteArray, Setting> settings;
    QList<Argument> operands;
    bool mayHaveMore = false;     ///< Some of its words are not known.
    bool hasOtherOptions = false; ///< Beside those in `settings`.
};

} // namespace outrigger::script
