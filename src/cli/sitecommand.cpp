#include "cli/sitecommand.h"

#include "cli/output.h"
#include "cluster/sitedraft.h"

namespace outrigger::cli {
namespace {

Task<int> draftSite(Invocation* invocation)
{
    const Result<cluster::ClusterPtr> cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    const Result<cluster::ClusterList*> list = co_await invocation->clusters();
    const bool saves = invocation->options().isSet("save");
    if (saves && !(*list)->all().contains(*cluster))
        co_return fail(Error(Tr::tr("No saved cluster is named %1.").arg((*cluster)->name()),
                             Tr::tr("Save it first, with clusters --add.")));
    if (saves && !(*cluster)->settings().site.isEmpty())
        co_return fail(Error(Tr::tr("%1 has a site profile already.").arg((*cluster)->name()),
                             Tr::tr("Leave out --save, and copy what you need from the draft.")));
    const Result<cluster::Survey> survey = co_await cluster::surveySite(&(*cluster)->connection(), (*cluster)->name());
    if (!survey)
        co_return fail(survey.error());
    const Result<sites::Profile> draft = cluster::draftProfile(*survey, (*list)->sites().ids(), QDate::currentDate());
    if (!draft)
        co_return fail(draft.error());
    printBytes(draft->source);
    if (!saves)
        co_return Done;
    const Result<> saved = co_await (*list)->useProfile(*cluster, *draft);
    if (!saved)
        co_return fail(saved.error());
    printNote(Tr::tr("%1 now uses this profile. You can edit it, or pass it on: %2")
                  .arg((*cluster)->name(), (*list)->sites().ownFile(draft->id)));
    co_return Done;
}

} // namespace

Command siteCommand()
{
    return {"site",    "CLUSTER", Tr::tr("Draft a site profile from what the cluster has, and print it."),
            1,         1,         {QCommandLineOption("save", Tr::tr("Also save it, and use it for this cluster."))},
            &draftSite};
}

} // namespace outrigger::cli
