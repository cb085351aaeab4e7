#include "projects/sweep.h"

#include "core/text.h"
#include "core/tr.h"
#include "script/secrets.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <QLocale>
#include <cmath>

namespace outrigger::projects {

namespace {

/// The values go into the batch script, whose size Slurm limits.
constexpr qint64 mostBytesOfValues = 2 * MiB;

Error tooManyPoints()
{
    return Error(Error::Kind::Refused,
                 Tr::tr("A sweep can have at most %L1 tasks, and %2 of values.")
                     .arg(Sweep::mostPoints)
                     .arg(formatSize(mostBytesOfValues)),
                 Tr::tr("Use fewer values, or make several sweeps."));
}

Result<> checkParameterName(const QByteArray& name)
{
    static const QRegularExpression shape(R"(\A[A-Za-z_][A-Za-z0-9_]{0,99}\z)");
    static const QRegularExpression reserved(
        R"(\A(_|PATH|HOME|USER|SHELL|(OLD)?PWD|IFS|ENV|E?UID|PPID|RANDOM|SECONDS|LINENO|GROUPS|SHLVL|SHELLOPTS|OPTIND|PS\d)"
        R"(|PYTHONPATH|BASH.*|LD_.*|SLURM.*|OUTRIGGER.*)\z)");
    if (!QString::fromLatin1(name).contains(shape))
        return Error(Error::Kind::Refused,
                     Tr::tr("“%1” cannot be a parameter's name.").arg(displayText(name.left(100))),
                     Tr::tr("It becomes a variable, so use letters, digits and _, and begin with a letter."));
    if (QString::fromLatin1(name).contains(reserved))
        return Error(Error::Kind::Refused,
                     Tr::tr("The shell or Slurm has a variable %1 of its own.").arg(displayText(name)),
                     Tr::tr("Choose another name."));
    return success();
}

Result<Sweep> checkedSweep(const Sweep& sweep)
{
    for (const QByteArray& name : sweep.names) {
        if (const Result<> isName = checkParameterName(name); !isName)
            return isName.error();
        if (sweep.names.count(name) > 1)
            return Error(Error::Kind::Refused, Tr::tr("The parameter %1 is given twice.").arg(displayText(name)),
                         Tr::tr("Give all its values in one place."));
    }
    qint64 bytes = 0;
    QSet<QByteArray> settings;
    for (const QByteArrayList& point : sweep.points) {
        for (qsizetype at = 0; at < point.size(); ++at) {
            bytes += point[at].size() + 3;
            settings.insert(sweep.names[at] + '=' + point[at]);
        }
    }
    if (sweep.points.size() > Sweep::mostPoints || bytes > mostBytesOfValues)
        return tooManyPoints();
    for (const QByteArray& setting : std::as_const(settings)) {
        if (setting.contains('\0'))
            return Error(Error::Kind::Refused, Tr::tr("A value holds a NUL byte."), Tr::tr("Save it as UTF-8 text."));
        if (!script::warningAboutSecrets({setting}, {}).isEmpty())
            return Error(Error::Kind::Refused,
                         Tr::tr("A value of %1 looks like a token or password, and would be recorded.")
                             .arg(displayText(setting.left(setting.indexOf('=')))),
                         Tr::tr("Let the script read it from a file that only you can open."));
    }
    return sweep;
}

/// Gives the text itself if it is no range.
Result<QByteArrayList> valuesOfRange(const QByteArray& text)
{
    static const QString number = R"((-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?))";
    static const QRegularExpression range(R"(\A)" + number + R"(\.\.)" + number + "(?:([:*])" + number + R"()?\z)");
    const QRegularExpressionMatch match = range.match(QString::fromLatin1(text));
    if (!match.hasMatch())
        return QByteArrayList{text};
    const double first = match.captured(1).toDouble();
    const double last = match.captured(2).toDouble();
    const bool multiplies = match.captured(3) == u"*";
    const double step = match.hasCaptured(4) ? match.captured(4).toDouble() : 1;
    const double steps = multiplies ? std::log(last / first) / std::log(step) : (last - first) / step;
    if (!std::isfinite(steps) || steps < 0 || (!match.hasCaptured(4) && steps != std::floor(steps)))
        return Error(Error::Kind::Refused,
                     Tr::tr("The range %1 does not lead from its start to its end.").arg(displayText(text)),
                     Tr::tr("Write 1..5, or 0..1:0.25 with a step, or 1e-5..1e-2*10 with a factor."));
    if (steps >= Sweep::mostPoints)
        return tooManyPoints();
    QByteArrayList values;
    for (int at = 0; at <= steps + 1e-9; ++at) {
        const double value = multiplies ? first * std::pow(step, at) : first + step * at;
        // Rounding must not turn 0 into a tiny number, nor a large seed into 1e+12.
        const bool isZero = !multiplies && std::abs(value) < std::abs(step) * 1e-9;
        const bool isWhole = value == std::floor(value) && std::abs(value) < 1e18;
        values.append(isZero ? "0"_ba : QByteArray::number(value, isWhole ? 'f' : 'g', isWhole ? 0 : 12));
        if (text.startsWith('0') && isWhole && value >= 0 && !match.captured(1).contains(u'.'))
            values.last() = values.last().rightJustified(match.capturedLength(1), '0');
    }
    return values;
}

Result<QByteArrayList> valuesOfList(const QByteArray& name, const QByteArray& text)
{
    static const QRegularExpression comma(R"((?<!\\),)");
    QByteArrayList values;
    for (const QString& item : QString::fromLatin1(text).split(comma)) {
        const QByteArray value = item.toLatin1().trimmed().replace("\\,", ",");
        if (value.isEmpty())
            return Error(Error::Kind::Refused, Tr::tr("One of the values of %1 is empty.").arg(displayText(name)),
                         Tr::tr("Remove the spare comma, or give the values as rows."));
        const Result<QByteArrayList> some = valuesOfRange(value);
        if (!some)
            return some;
        values += *some;
        if (values.size() > Sweep::mostPoints)
            return tooManyPoints();
    }
    return values;
}

/// A range may have spelt 1e-3 as 0.001. Larger numbers stay as they are, since they may be ids or versions.
QByteArrayList withNumbersAlike(QByteArrayList point)
{
    for (QByteArray& value : point) {
        bool isNumber = false;
        if (const double number = value.toDouble(&isNumber); isNumber && std::abs(number) < 1 && number != 0)
            value = QByteArray::number(number, 'g', QLocale::FloatingPointShortest);
    }
    return point;
}

/// A cell in quotes may hold the separator, line ends and doubled quotes, as spreadsheets write them.
QList<QByteArrayList> rowsOfTable(const QByteArray& text)
{
    const QByteArray heading = text.left(text.indexOf('\n'));
    const QString separator = heading.contains('\t')  ? u"\t"_s
                              : heading.contains(',') ? u","_s
                              : heading.contains(';') ? u";"_s
                                                      : u"\t"_s;
    const QRegularExpression cell(uR"re(\G *(?:"((?:[^"]++|"")*+)" *|([^%1\n]*+))(%1|\n))re"_s.arg(separator));
    QList<QByteArrayList> rows;
    QByteArrayList row;
    for (const QRegularExpressionMatch& match : cell.globalMatch(QString::fromLatin1(text))) {
        row.append(match.hasCaptured(1) ? match.captured(1).toLatin1().replace("\"\"", "\"")
                                        : match.captured(2).toLatin1().trimmed());
        if (match.captured(3) != u"\n")
            continue;
        if (!row.join().isEmpty())
            rows.append(row);
        row.clear();
    }
    return rows;
}

} // namespace

Result<Sweep> Sweep::ofGrid(const QByteArrayList& lines)
{
    QList<std::pair<QByteArray, QByteArrayList>> lists;
    for (QByteArray line : lines) {
        // Text that was copied from a web page often has spaces that do not break.
        line = line.replace("\xC2\xA0", " ").trimmed();
        if (line.isEmpty())
            continue;
        const qsizetype sign = line.indexOf('=');
        if (sign < 0)
            return Error(Error::Kind::Refused, Tr::tr("“%1” names no values.").arg(displayText(line.left(100))),
                         Tr::tr("Write a parameter as lr=0.1,0.01 or seed=1..5."));
        const QByteArray name = line.left(sign).trimmed();
        const Result<QByteArrayList> values = valuesOfList(name, line.mid(sign + 1));
        if (!values)
            return values.error();
        lists.append({name, *values});
    }
    return ofLists(lists);
}

Result<Sweep> Sweep::ofLists(const QList<std::pair<QByteArray, QByteArrayList>>& lists)
{
    Result<Sweep> whole = Sweep();
    for (const auto& [name, values] : lists) {
        Sweep one{{name}};
        for (const QByteArray& value : values)
            one.points.append({value});
        if (whole)
            whole = whole->crossedWith(one);
    }
    return whole;
}

Result<Sweep> Sweep::ofRows(QByteArray text)
{
    if (text.size() > 2 * mostBytesOfValues)
        return tooManyPoints();
    if (const auto encoding = QStringConverter::encodingForData(text))
        text = QString(QStringDecoder(*encoding).decode(text)).toUtf8();
    text.replace("\r\n", "\n").replace('\r', '\n').replace("\xC2\xA0", " ");
    while (text.startsWith('\n'))
        text.remove(0, 1);
    QList<QByteArrayList> rows = rowsOfTable(text + '\n');
    if (rows.size() < 2)
        return Error(Error::Kind::Refused, Tr::tr("There is no row of values."),
                     Tr::tr("The first row names the parameters, and each further row is a task."));
    Sweep sweep{rows.takeFirst()};
    // A spreadsheet also copies the empty columns of a selection.
    while (sweep.names.last().isEmpty())
        sweep.names.removeLast();
    for (QByteArrayList& row : rows) {
        if (row.size() < sweep.names.size() || !row.mid(sweep.names.size()).join().isEmpty())
            return Error(Error::Kind::Refused,
                         Tr::tr("Row %1 has another number of cells than the first: %2 in place of %3.")
                             .arg(sweep.points.size() + 2)
                             .arg(row.size())
                             .arg(sweep.names.size()),
                         Tr::tr("Put a value that holds a comma in quotes."));
        sweep.points.append(row.first(sweep.names.size()));
    }
    return checkedSweep(sweep);
}

QString Sweep::asGrid() const
{
    QStringList lines;
    for (qsizetype at = 0; at < names.size(); ++at) {
        QStringList values;
        for (const QByteArrayList& point : points)
            values.append(QString::fromUtf8(point[at]).replace(u',', "\\,"));
        values.removeDuplicates();
        lines.append(QString::fromUtf8(names[at]) + " = " + values.join(", "));
    }
    return lines.join(u'\n');
}

Result<Sweep> Sweep::crossedWith(const Sweep& other) const
{
    if (names.isEmpty() || other.names.isEmpty())
        return checkedSweep(names.isEmpty() ? other : *this);
    if (points.size() * other.points.size() > mostPoints)
        return tooManyPoints();
    Sweep crossed{names + other.names, {}, atOnce};
    for (const QByteArrayList& first : points) {
        for (const QByteArrayList& second : other.points)
            crossed.points.append(first + second);
    }
    return checkedSweep(crossed);
}

Result<Sweep> Sweep::extendedBy(const Sweep& other) const
{
    if (!std::ranges::is_permutation(names, other.names))
        return Error(Error::Kind::Refused,
                     Tr::tr("New tasks must have the sweep's parameters: %1.").arg(displayText(names.join(", "))),
                     Tr::tr("Give a value for each, or start another sweep."));
    Sweep extended = *this;
    QSet<QByteArrayList> known;
    for (const QByteArrayList& point : points)
        known.insert(withNumbersAlike(point));
    for (const QByteArrayList& given : other.points) {
        QByteArrayList point;
        for (const QByteArray& name : names)
            point.append(given[other.names.indexOf(name)]);
        if (!known.contains(withNumbersAlike(point)))
            extended.points.append(point);
    }
    if (extended.points.size() == points.size())
        return Error(Error::Kind::Refused, Tr::tr("The sweep already has tasks with all of these values."),
                     Tr::tr("Give other values."));
    return checkedSweep(extended);
}

QByteArrayList Sweep::argumentsFor(qsizetype point, QByteArrayList arguments) const
{
    static const QRegularExpression place(R"(\{([A-Za-z0-9_]+)\})");
    for (QByteArray& argument : arguments) {
        qsizetype growth = 0;
        for (const QRegularExpressionMatch& match : place.globalMatch(QString::fromLatin1(argument))) {
            const qsizetype index = names.indexOf(match.captured(1).toLatin1());
            if (index < 0)
                continue;
            argument.replace(match.capturedStart() + growth, match.capturedLength(), points[point][index]);
            growth += points[point][index].size() - match.capturedLength();
        }
    }
    return arguments;
}

QStringList Sweep::warningsFor(const script::Script& script) const
{
    QStringList warnings;
    for (const script::Command& command : script.body().commands) {
        const QByteArray word = command.word(command.word(0) == "export" ? 1 : 0);
        const QByteArray name = word.left(word.indexOf('='));
        // A default such as lr=${lr:-0.1}, or a value from the arguments, is fine.
        if (word.contains('=') && names.contains(name) && !word.contains('$') && !command.guarded)
            warnings.append(Tr::tr("Line %1 of the script sets %2, so the sweep's value of that variable is lost.")
                                .arg(script.lineAt(command.span().begin))
                                .arg(displayText(name)));
    }
    return warnings;
}

} // namespace outrigger::projects
