#include "projects/config.h"

#include "core/filesystem.h"
#include "core/tr.h"

#include <QDir>
#include <sstream>
#include <toml++/toml.h>

namespace outrigger::projects {
namespace {

constexpr int newestConfigFormat = 1;

QByteArray bytesOfToml(std::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

/// Keeps the first mistake, so that the reading need not check each step.
class ConfigReader
{
public:
    Result<Config> read(const toml::table& file)
    {
        const std::optional<int64_t> format = file["format"].value_exact<int64_t>();
        if (format > newestConfigFormat)
            return Error(Error::Kind::Refused,
                         Tr::tr("outrigger.toml has format %1, which is newer than this Outrigger knows.").arg(*format),
                         Tr::tr("Update Outrigger."));
        if (file.contains("format") && format != newestConfigFormat)
            refuse(*file.get("format"), Tr::tr("Write format = 1."));
        allowOnly(file, {"format", "files", "results", "python", "clusters", "steps"});

        Config config;
        config.excluded = listIn(file, "files", "exclude").value_or(QByteArrayList());
        config.fetched = listIn(file, "results", "fetch").value_or(QByteArrayList());
        config.importPaths = listIn(file, "python", "path");
        for (const QByteArray& path : config.importPaths.value_or(QByteArrayList())) {
            if (path != "." && !isInnerPath(path))
                refuse(*file.get("python"),
                       Tr::tr("“%1” must be a path inside the project.").arg(QString::fromUtf8(path)));
        }
        for (const auto& [name, cluster] : tableOf(file.get("clusters")))
            config.clusters.insert(QString::fromUtf8(bytesOfToml(name.str())), readCluster(tableOf(&cluster)));
        config.steps = readSteps(tableOf(file.get("steps")));
        if (m_problem)
            return *m_problem;
        return config;
    }

private:
    // lupdate would take a qualified return type for the function's own namespace.
    using Table = toml::table;

    void refuse(const toml::node& node, const QString& problem)
    {
        if (!m_problem)
            m_problem = Error(Error::Kind::Refused,
                              Tr::tr("outrigger.toml, line %1: %2").arg(node.source().begin.line).arg(problem),
                              Tr::tr("Correct the file. The manual's page on projects describes it."));
    }

    void allowOnly(const toml::table& table, const QByteArrayList& keys)
    {
        for (const auto& [key, value] : table) {
            if (const QByteArray name = bytesOfToml(key.str()); !keys.contains(name))
                refuse(value, Tr::tr("“%1” is not known here. These are: %2.")
                                  .arg(QString::fromUtf8(name), QString::fromUtf8(keys.join(", "))));
        }
    }

    const Table& tableOf(const toml::node* node)
    {
        static const toml::table none;
        if (node && !node->is_table())
            refuse(*node, Tr::tr("This must be a table."));
        return node && node->is_table() ? *node->as_table() : none;
    }

    QByteArray textOf(const toml::node& node)
    {
        const QByteArray text = bytesOfToml(node.value_or(std::string_view()));
        if (text.isEmpty() || text.contains('\0'))
            refuse(node, Tr::tr("This must be text in quotes."));
        return text;
    }

    std::optional<QByteArrayList> listIn(const toml::table& file, const char* section, const char* key)
    {
        const toml::table& table = tableOf(file.get(section));
        allowOnly(table, {key});
        return textsOf(table.get(key));
    }

    std::optional<QByteArrayList> textsOf(const toml::node* node)
    {
        if (!node)
            return std::nullopt;
        if (!node->is_array())
            return QByteArrayList{textOf(*node)};
        QByteArrayList values;
        for (const toml::node& value : *node->as_array())
            values.append(textOf(value));
        return values;
    }

    int countOf(const toml::node* node)
    {
        if (node && (!node->is_integer() || !node->value<int>()))
            refuse(*node, Tr::tr("This must be a whole number."));
        return node ? node->value_or(0) : 0;
    }

    Step readStep(std::string_view name, const toml::table& table)
    {
        allowOnly(table, {"script", "arguments", "after", "grid", "continue", "signal", "notice"});
        const auto texts = [&](const char* key) { return textsOf(table.get(key)).value_or(QByteArrayList()); };
        Step step{.name = QString::fromUtf8(bytesOfToml(name)),
                  .script = QDir::cleanPath(QString::fromUtf8(texts("script").value(0))).toUtf8(),
                  .arguments = texts("arguments"),
                  .grid = texts("grid"),
                  .stretches = {countOf(table.get("continue")), texts("signal").value(0),
                                Seconds(countOf(table.get("notice")))}};
        if (const toml::node* arguments = table.get("arguments"); arguments && !arguments->is_array())
            refuse(*arguments, Tr::tr("Write the arguments as a list, such as [\"--lr\", \"0.1\"]."));
        for (const QByteArray& awaited : texts("after"))
            step.after.append(QString::fromUtf8(awaited));
        return step;
    }

    QList<Step> readSteps(const toml::table& table)
    {
        QMultiMap<toml::source_index, Step> byLine;
        for (const auto& [name, step] : table)
            byLine.insert(step.source().begin.line, readStep(name.str(), tableOf(&step)));
        const Result<QList<Step>> ordered = inRunningOrder(byLine.values());
        if (!ordered && !m_problem)
            m_problem =
                Error(Error::Kind::Refused, u"outrigger.toml: "_s + ordered.error().cause, ordered.error().advice);
        return ordered.valueOr({});
    }

    ClusterConfig readCluster(const toml::table& table)
    {
        allowOnly(table, {"runs", "links"});
        ClusterConfig cluster;
        if (const toml::node* folder = table.get("runs"))
            cluster.runsFolder = textOf(*folder);
        for (const auto& [key, target] : tableOf(table.get("links"))) {
            QByteArray name = bytesOfToml(key.str());
            name.chop(name.endsWith('/') ? 1 : 0);
            if (!isInnerPath(name))
                refuse(target, Tr::tr("“%1” must be a path inside the project.").arg(QString::fromUtf8(name)));
            if (target.is_table())
                refuse(target, Tr::tr("Put a name that holds a dot in quotes."));
            cluster.links.insert(name, textOf(target));
        }
        return cluster;
    }

    std::optional<Error> m_problem;
};

Result<toml::table> parseToml(const QByteArray& text)
{
    try {
        return toml::parse(std::string_view(text.constData(), size_t(text.size())));
    } catch (const toml::parse_error& error) {
        return Error(
            Error::Kind::Refused,
            Tr::tr("outrigger.toml, line %1: %2").arg(error.source().begin.line).arg(QString::fromUtf8(error.what())),
            Tr::tr("Correct the file, and save it as UTF-8."));
    }
}

} // namespace

Result<Config> Config::parse(const QByteArray& text)
{
    const Result<toml::table> file = parseToml(text);
    if (!file)
        return file.error();
    return ConfigReader().read(*file);
}

ClusterConfig Config::forCluster(const QStringList& names) const
{
    ClusterConfig merged;
    for (const QString& name : QStringList{"*"} + names) {
        for (const auto& [key, cluster] : clusters.asKeyValueRange()) {
            if (key.compare(name, Qt::CaseInsensitive) != 0)
                continue;
            merged.links.insert(cluster.links);
            if (!cluster.runsFolder.isEmpty())
                merged.runsFolder = cluster.runsFolder;
        }
    }
    return merged;
}

QByteArray stepsAsToml(const QList<Step>& steps)
{
    std::ostringstream text;
    for (const Step& step : steps) {
        toml::table table{{"script", step.script.toStdString()}};
        const auto addList = [&](const char* key, const QByteArrayList& values) {
            toml::array array;
            for (const QByteArray& value : values)
                array.push_back(value.toStdString());
            if (!array.empty())
                table.insert(key, array);
        };
        addList("arguments", step.arguments);
        addList("grid", step.grid);
        addList("after", step.after.isEmpty() ? QByteArrayList() : step.after.join(u' ').toUtf8().split(' '));
        if (step.stretches.more > 0)
            table.insert("continue", step.stretches.more);
        if (!step.stretches.signal.isEmpty())
            table.insert("signal", step.stretches.signal.toStdString());
        if (step.stretches.notice > Seconds(0))
            table.insert("notice", step.stretches.notice.count());
        text << "\n[steps." << step.name.toStdString() << "]\n" << table << '\n';
    }
    return QByteArray::fromStdString(text.str());
}

QByteArrayList packageFoldersIn(const QByteArray& pyproject)
{
    const Result<toml::table> file = parseToml(pyproject);
    QByteArrayList folders;
    if (!file)
        return folders;
    const auto add = [&](toml::node_view<const toml::node> value) {
        if (const std::optional<std::string_view> folder = value.value<std::string_view>())
            folders.append(bytesOfToml(*folder));
    };
    const auto tool = (*file)["tool"];
    add(tool["setuptools"]["package-dir"][""]);
    add(tool["maturin"]["python-source"]);
    add(tool["pdm"]["build"]["package-dir"]);
    add(tool["uv"]["build-backend"]["module-root"]);
    for (size_t at = 0; tool["setuptools"]["packages"]["find"]["where"][at]; ++at)
        add(tool["setuptools"]["packages"]["find"]["where"][at]);
    for (size_t at = 0; tool["poetry"]["packages"][at]; ++at)
        add(tool["poetry"]["packages"][at]["from"]);
    return folders;
}

bool isInnerPath(const QByteArray& path)
{
    return std::ranges::all_of(path.split('/'), &isPlainName);
}

} // namespace outrigger::projects
