#include "notebooks/presets.h"

namespace outrigger::notebooks {

Task<Result<Presets>> loadPresets(const cluster::Cluster& cluster)
{
    return cluster.store().read([id = cluster.id()](store::Database& database) {
        QSqlQuery rows =
            database.run("SELECT name, script, folder, setup, interface FROM notebook_presets WHERE cluster = ?", {id});
        Presets presets;
        while (rows.next())
            presets.insert(rows.value(0).toString(),
                           {rows.value(1).toByteArray(), rows.value(2).toByteArray(), rows.value(3).toByteArray(),
                            interfaceNamed(rows.value(4).toByteArray()).value_or(Interface::Any)});
        return presets;
    });
}

Task<Result<>> savePreset(const cluster::Cluster& cluster, const QString& name, const Recipe& recipe)
{
    return cluster.store().write([id = cluster.id(), name, recipe](store::Database& database) {
        database.run("INSERT OR REPLACE INTO notebook_presets (cluster, name, script, folder, setup, interface) "
                     "VALUES (?, ifnull(?, ''), ?, ?, ?, ?)",
                     {id, name, recipe.script, recipe.folder, recipe.setup,
                      QString::fromLatin1(interfaceName(recipe.interface))});
    });
}

Task<Result<>> removePreset(const cluster::Cluster& cluster, const QString& name)
{
    return cluster.store().write([id = cluster.id(), name](store::Database& database) {
        database.run("DELETE FROM notebook_presets WHERE cluster = ? AND name = ?", {id, name});
    });
}

} // namespace outrigger::notebooks
