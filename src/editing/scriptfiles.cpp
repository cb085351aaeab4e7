#include "editing/scriptfiles.h"

#include "core/text.h"
#include "core/tr.h"
#include "script/script.h"

#include <QFile>

namespace outrigger::editing {
namespace {

Error scriptsClusterIsGone()
{
    return Error(Tr::tr("The cluster that holds this file has been removed."), Tr::tr("Save it somewhere else."));
}

Result<QByteArray> readLocalScript(const QString& path)
{
    if (!QFile::exists(path))
        return Error(Error::Kind::NotFound, Tr::tr("There is no file %1.").arg(path));
    return script::readScriptFile(path);
}

Result<> writeLocalScript(const QString& path, const QByteArray& text, const cluster::Expectation& expected)
{
    const Result<QByteArray> present = readLocalScript(path);
    if (!present && present.error().kind != Error::Kind::NotFound)
        return present.error();
    if (!expected.isMetBy(present ? &*present : nullptr) && !(present && *present == text))
        return Error(Error::Kind::Refused, Tr::tr("%1 has changed.").arg(path));
    return script::writeScriptFile(path, text);
}

} // namespace

Task<Result<QByteArray>> readScript(const cluster::ClusterList* clusters, ScriptLocation location)
{
    const auto readHere = [path = QFile::decodeName(location.path)] { return readLocalScript(path); };
    Result<QByteArray> text = scriptsClusterIsGone();
    if (!location.isRemote())
        text = co_await inBackground(readHere);
    else if (const cluster::ClusterPtr cluster = clusters->byId(location.cluster))
        text = co_await cluster::readTextFile(cluster, location.path, script::largestScript + 1);
    if (!text)
        co_return text;
    if (const Result<> usable = script::checkIsScript(*text); !usable)
        co_return Error(Tr::tr("Cannot open %1.").arg(displayText(location.path)), usable.error().text());
    co_return text;
}

Task<Result<>> writeScript(const cluster::ClusterList* clusters, ScriptLocation location, QByteArray text,
                           cluster::Expectation expected)
{
    const auto writeHere = [path = QFile::decodeName(location.path), text, expected] {
        return writeLocalScript(path, text, expected);
    };
    if (!location.isRemote())
        co_return co_await inBackground(writeHere);
    if (const cluster::ClusterPtr cluster = clusters->byId(location.cluster))
        co_return co_await cluster::writeTextFile(cluster, location.path, text, expected);
    co_return scriptsClusterIsGone();
}

QString describe(const cluster::ClusterList& clusters, const ScriptLocation& location)
{
    const cluster::ClusterPtr cluster = clusters.byId(location.cluster);
    return (cluster ? cluster->name() + ": " : QString()) + displayText(location.path);
}

} // namespace outrigger::editing
