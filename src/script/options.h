#pragma once

#include <QByteArrayList>
#include <QMap>
#include <QRegularExpression>
#include <QVersionNumber>

namespace outrigger::script {

/// One row of resources/sbatch/options.json.
struct Option
{
    enum class Type {
        Flag,
        Text,
        Words,
        Path,
        Log,
        Time,
        Date,
        Size,
        Count,
        Number,
        Nodes,
        Array,
        Gpus,
        Gres,
        Hosts,
        Mail
    };

    /// Values that some versions of Slurm judge otherwise than `isValidValue` does.
    struct Exception
    {
        QRegularExpression values;
        QVersionNumber from;
        QVersionNumber upTo; ///< Null for all later ones.
        bool isRefused = false;
    };

    bool needsValue() const { return type != Type::Flag && !optional; }
    /// Null if this release, such as 22.05, has no exception for the value.
    const Exception* exceptionFor(const QByteArray& value, const QVersionNumber& release) const;

    QByteArray name;
    QByteArray canonical; ///< The option's main name, which differs from its own if it is an alias.
    char letter = 0;
    Type type = Type::Text;
    bool optional = false;        ///< Its value may be left out, and so must follow an `=`.
    bool lastOnly = false;        ///< Only the last value given is checked.
    bool commandLineOnly = false; ///< sbatch ignores it in a script.
    QRegularExpression pattern;   ///< If set, what a value must look like.
    QByteArrayList choices;
    QByteArrayList conflicts;
    QVersionNumber conflictsFrom; ///< The first release that is known to refuse them.
    QList<Exception> exceptions;
    QMap<QByteArray, QVersionNumber> laterValues; ///< Each with the first release that takes it.
    QByteArray example;
    QString help;
    QVersionNumber since;
    QVersionNumber until;
};

const QList<Option>& allOptions();

/// Finds an option by its exact long name. Null if there is none.
const Option* findOption(QByteArrayView name);
const Option* findShortOption(char letter);

/// What `--prefix` can mean: one option, several if it is ambiguous, or none.
QList<const Option*> matchOption(QByteArrayView prefix);

} // namespace outrigger::script
