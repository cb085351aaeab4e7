#include "cli/commandline.h"

#include "cli/avoidcommand.h"
#include "cli/checkcommand.h"
#include "cli/clusterscommand.h"
#include "cli/diagnosecommand.h"
#include "cli/doctorcommand.h"
#include "cli/experimentcommands.h"
#include "cli/filecommands.h"
#include "cli/guardcommand.h"
#include "cli/historycommand.h"
#include "cli/jobcommands.h"
#include "cli/jobhostcommands.h"
#include "cli/lintcommand.h"
#include "cli/logcommand.h"
#include "cli/logincommand.h"
#include "cli/nodescommand.h"
#include "cli/output.h"
#include "cli/pastruncommands.h"
#include "cli/runcommand.h"
#include "cli/sitecommand.h"
#include "cli/tunnelcommands.h"
#include "core/application.h"
#include "core/logging.h"

namespace outrigger::cli {
namespace {

QList<Command> allCommands()
{
    QList<Command> commands;
    commands << clustersCommand() << loginCommand() << siteCommand();
    commands << jobsCommand() << submitCommand() << cancelCommand() << logCommand();
    commands << runCommand() << runsCommand() << fetchCommand() << compareCommand() << clearRunsCommand();
    commands << rerunCommand() << extendCommand() << tableCommand() << pipelineCommand();
    commands << whereCommand() << allocationCommand();
    commands << lintCommand();
    commands << diagnoseCommand() << historyCommand();
    commands << nodesCommand() << checkCommand() << avoidCommand() << guardCommand();
    commands << notebookCommand() << forwardCommand() << sshHostCommand() << proxyCommand();
    commands << doctorCommand() << getCommand() << putCommand();
    return commands;
}

QList<QCommandLineOption> commonOptions()
{
    return sharedOptions()
           + QList{QCommandLineOption("json", Tr::tr("Print the result as JSON.")),
                   QCommandLineOption(QStringList{"h", "help"}, Tr::tr("Show the help, also for one command.")),
                   QCommandLineOption("version", Tr::tr("Show the version."))};
}

void printOptions(const QList<QCommandLineOption>& options)
{
    QList<QStringList> rows;
    for (const QCommandLineOption& option : options) {
        if (!option.flags().testFlag(QCommandLineOption::HiddenFromHelp))
            rows.append({"  --" + option.names().last() + u' ' + option.valueName(), option.description()});
    }
    printLine(u'\n' + Tr::tr("Options:"));
    printTable(rows);
}

void printOverview(const QList<Command>& commands)
{
    printLine(Tr::tr("Usage: outrigger-cli [OPTIONS] COMMAND [ARGS]\n\n"
                     "CLUSTER is a saved cluster's name, or any host or alias that ssh knows.\n\nCommands:"));
    QList<QStringList> rows;
    for (const Command& command : commands)
        rows.append({"  " + command.name + u' ' + command.operands, command.summary});
    printTable(rows);
    printOptions(commonOptions());
    printLine(u'\n' + Tr::tr("Exit status: 0 done, 1 found a problem, 2 wrong usage, 3 could not be done."));
}

QStringList toArguments(const QByteArrayList& words)
{
    QStringList arguments{"outrigger-cli"};
    for (const QByteArray& word : words)
        arguments.append(QString::fromLocal8Bit(word));
    return arguments;
}

/// Reads the words as Latin-1, which preserves arbitrary bytes.
QByteArrayList operandsOf(const Command& command, const QByteArrayList& words)
{
    QStringList arguments{"outrigger-cli"};
    for (const QByteArray& word : words)
        arguments.append(QString::fromLatin1(word));
    QCommandLineParser parser;
    parser.addOptions(command.options + commonOptions());
    parser.parse(arguments);
    QByteArrayList operands;
    for (const QString& operand : parser.positionalArguments().mid(1))
        operands.append(operand.toLatin1());
    return operands;
}

Task<int> invoke(Command command, QByteArrayList words)
{
    const qsizetype dashes = command.takesDashes ? words.indexOf("--") : -1;
    QCommandLineParser parser;
    parser.addOptions(command.options + commonOptions());
    if (!parser.parse(toArguments(words.mid(0, dashes))))
        co_return failUsage(parser.errorText());
    startLogging(parser.isSet("verbose"));

    const QString usage = Tr::tr("Usage: outrigger-cli %1 %2").arg(command.name, command.operands);
    if (parser.isSet("help")) {
        printLine(usage + "\n\n" + command.summary);
        printOptions(command.options + commonOptions());
        co_return Done;
    }
    const QByteArrayList operands = operandsOf(command, words.mid(0, dashes));
    if (operands.size() < command.fewestOperands || operands.size() > command.mostOperands)
        co_return failUsage(usage);

    Invocation invocation(parser, operands, dashes < 0 ? QByteArrayList() : words.mid(dashes + 1));
    co_return co_await command.run(&invocation);
}

} // namespace

Task<int> runCommandLine(QByteArrayList words)
{
    // The first parse only finds the command, since its own options are not known yet.
    QCommandLineParser parser;
    parser.addOptions(commonOptions());
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    if (!parser.parse(toArguments(words)))
        co_return failUsage(parser.errorText());

    const QList<Command> commands = allCommands();
    const QString name = parser.positionalArguments().value(0);
    if (parser.isSet("version")) {
        printLine("outrigger-cli " OUTRIGGER_VERSION);
        co_return Done;
    }
    if (name.isEmpty() && parser.isSet("help")) {
        printOverview(commands);
        co_return Done;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end())
        co_return failUsage(name.isEmpty() ? Tr::tr("No command was given.")
                                           : Tr::tr("There is no command “%1”.").arg(name));
    co_return co_await invoke(*command, words);
}

} // namespace outrigger::cli
