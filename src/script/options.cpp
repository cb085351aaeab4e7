#include "script/options.h"

#include "core/text.h"
#include "core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace outrigger::script {
namespace {

Option optionFromJson(const QJsonObject& row)
{
    static const QStringList types{"flag",  "text",   "words", "path",  "log",  "time", "date",  "size",
                                   "count", "number", "nodes", "array", "gpus", "gres", "hosts", "mail"};
    const auto bytes = [&](QStringView key) { return row[key].toString().toUtf8(); };
    const auto list = [&](QStringView key) {
        QByteArrayList items;
        for (const QJsonValue item : row[key].toArray())
            items.append(item.toString().toUtf8());
        return items;
    };
    const auto release = [](const QJsonValue& text) { return QVersionNumber::fromString(text.toString()); };
    const auto pattern = [](const QJsonValue& text) {
        return QRegularExpression(QRegularExpression::anchoredPattern(text.toString()),
                                  QRegularExpression::CaseInsensitiveOption);
    };
    Option option{.name = bytes(u"name"),
                  .canonical = bytes(row.contains(u"sameAs") ? u"sameAs" : u"name"),
                  .letter = bytes(u"short").constData()[0],
                  .type = Option::Type(types.indexOf(row[u"type"].toString())),
                  .optional = row[u"optional"].toBool(),
                  .lastOnly = row[u"lastOnly"].toBool(),
                  .commandLineOnly = row[u"commandLineOnly"].toBool(),
                  .choices = list(u"choices"),
                  .conflicts = list(u"conflicts"),
                  .conflictsFrom = release(row[u"conflictsFrom"]),
                  .example = bytes(u"example"),
                  .help = translateData(row[u"help"].toString()),
                  .since = release(row[u"since"]),
                  .until = release(row[u"until"])};
    if (row.contains(u"pattern"))
        option.pattern = pattern(row[u"pattern"]);
    for (const QJsonValue each : row[u"exceptions"].toArray()) {
        option.exceptions.append(
            {pattern(each[u"values"]), release(each[u"from"]), release(each[u"upTo"]), each[u"refused"].toBool()});
    }
    const QJsonObject later = row[u"laterValues"].toObject();
    for (auto entry = later.begin(); entry != later.end(); ++entry)
        option.laterValues.insert(entry.key().toUtf8(), release(entry.value()));
    return option;
}

} // namespace

const Option::Exception* Option::exceptionFor(const QByteArray& value, const QVersionNumber& release) const
{
    const auto found = std::ranges::find_if(exceptions, [&](const Exception& each) {
        return each.from <= release && (each.upTo.isNull() || release <= each.upTo)
               && each.values.match(QString::fromLatin1(value)).hasMatch();
    });
    return found == exceptions.end() ? nullptr : &*found;
}

const QList<Option>& allOptions()
{
    static const QList<Option> table = [] {
        QList<Option> options;
        for (const QJsonValue row : QJsonDocument::fromJson(resource("sbatch/options.json")).array())
            options.append(optionFromJson(row.toObject()));
        return options;
    }();
    return table;
}

const Option* findOption(QByteArrayView name)
{
    const auto found = std::ranges::find_if(allOptions(), [&](const Option& option) { return option.name == name; });
    return found == allOptions().end() ? nullptr : &*found;
}

const Option* findShortOption(char letter)
{
    const auto found = std::ranges::find(allOptions(), letter, &Option::letter);
    return letter == 0 || found == allOptions().end() ? nullptr : &*found;
}

QList<const Option*> matchOption(QByteArrayView prefix)
{
    if (const Option* exact = findOption(prefix))
        return {exact};
    QList<const Option*> all;
    QList<const Option*> established;
    for (const Option& option : allOptions()) {
        if (!option.name.startsWith(prefix))
            continue;
        all.append(&option);
        if (option.since <= QVersionNumber(22, 5))
            established.append(&option);
    }
    // A prefix that only newer options made ambiguous still works on many clusters.
    return established.size() == 1 ? established : all;
}

} // namespace outrigger::script
