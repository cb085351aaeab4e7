#include "script/overrides.h"

#include "script/edits.h"

namespace outrigger::script {
namespace {

/// Only the variables that affect what a job costs, or where its log goes, are mapped.
QByteArray optionOfVariable(const QByteArray& name)
{
    static const QHash<QByteArray, QByteArray> options{{"ARRAY_INX", "array"},
                                                       {"CLUSTERS", "clusters"},
                                                       {"ERROR", "error"},
                                                       {"EXCLUSIVE", "exclusive"},
                                                       {"GPUS", "gpus"},
                                                       {"GPUS_PER_NODE", "gpus-per-node"},
                                                       {"GPUS_PER_SOCKET", "gpus-per-socket"},
                                                       {"GPUS_PER_TASK", "gpus-per-task"},
                                                       {"GRES", "gres"},
                                                       {"OUTPUT", "output"},
                                                       {"PARTITION", "partition"},
                                                       {"TIMELIMIT", "time"},
                                                       {"TRES_PER_TASK", "tres-per-task"}};
    return options.value(name);
}

QByteArrayList inheritedOptions(const Script& script, int part, const QByteArrayList& variables, Launcher launcher)
{
    const QByteArray prefix = launcher == Launcher::Sbatch ? "SBATCH_" : "SALLOC_";
    QByteArrayList options;
    for (const QByteArray& variable : variables) {
        const qsizetype equals = variable.indexOf('=');
        const QByteArray name = optionOfVariable(variable.left(equals).mid(prefix.size()));
        const QByteArray value = variable.mid(equals + 1);
        if (!variable.startsWith(prefix) || name.isEmpty() || (launcher == Launcher::Salloc && script.find(name, part)))
            continue;
        if (name == "exclusive" && (value.isEmpty() || value == "exclusive"))
            options.append("--exclusive");
        else if (!value.isEmpty())
            options.append("--" + name + '=' + value);
    }
    return options;
}

QByteArray directiveLine(const QByteArrayList& options)
{
    QByteArray line = "#SBATCH";
    for (const QByteArray& option : options)
        line += ' ' + quoteValue(option);
    return line;
}

} // namespace

Script withOverrides(const QByteArray& text, const QByteArrayList& options, const QByteArrayList& variables,
                     Launcher launcher)
{
    // On the command line, a colon starts the next part of a heterogeneous job.
    QList<QByteArrayList> given(1);
    for (const QByteArray& option : options) {
        if (option == ":")
            given.emplaceBack();
        else
            given.last().append(option);
    }
    const Script script(text);
    const int last = script.partCount() - 1;
    Edits edits;
    for (int part = 0; part <= last; ++part) {
        QByteArrayList lines;
        for (int each = part; each == part || (part == last && each < given.size()); ++each) {
            if (each > part)
                lines.append("#SBATCH hetjob");
            const QByteArrayList words = inheritedOptions(script, each, variables, launcher) + given.value(each);
            if (!words.isEmpty())
                lines.append(directiveLine(words));
        }
        if (!lines.isEmpty())
            edits.append(addHeaderLine(script, lines.join('\n'), part));
    }
    return edits.isEmpty() ? script : Script(applyEdits(text, edits));
}

} // namespace outrigger::script
