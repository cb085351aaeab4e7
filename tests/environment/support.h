#pragma once

#include "environment/changerecords.h"
#include "environment/doctor.h"
#include "support/clusters.h"
#include "support/paths.h"

#include <QDir>

namespace outrigger::test {

/// lab-amd with the states of fixtures.sh, under a profile that has a project folder and a quota.
class FixtureSite
{
public:
    FixtureSite()
    {
        const Output made = run("make_site");
        if (made.exitCode != 0)
            qFatal("make_site failed: %s", made.err.constData());
        QDir().mkpath(m_clusters.folders().config + "/sites");
        const QByteArray profile = R"({"format": 1, "id": "fixture", "name": "Fixture", "date": "2026-01-01",
            "containers": {"imageFolders": ["SITE"], "imageVariable": "FIXTURE_IMAGE"},
            "storage": {"scratch": {"path": "$SCRATCH", "purgeDays": 21}, "software": {"path": "SITE/project"},
                        "quotaCommand": "cat SITE/quota"}})";
        writeFile(m_clusters.folders().config + "/sites/fixture.json",
                  QByteArray(profile).replace("SITE", path("site")));
        writeFile(m_clusters.folders().config + "/sites/wrapping.json",
                  R"({"format": 1, "id": "wrapping", "name": "Wrapping",
            "date": "2026-01-01", "gpus": [{"vendor": "amd", "model": "MI250X", "architecture": "gfx90a",
            "pytorch": {"modules": ["pytorch-container"]}}]})");
        m_clusters.restart();
    }

    const Lab& lab() const { return m_lab; }
    cluster::ClusterPtr cluster(const QString& site = "fixture")
    {
        return m_clusters.logIn({.name = site, .host = "lab-amd", .site = site});
    }
    QByteArray path(const QByteArray& relative) const { return m_lab.path("amd/").toUtf8() + relative; }

    Output run(const QByteArray& script) const
    {
        return m_lab.run("lab-amd", readFile(sourcePath("tests/environment/fixtures.sh")) + script);
    }

    QList<environment::DoctorFinding> examine(const environment::PythonSetup& choice = {},
                                              const QByteArray& wantedModule = {})
    {
        const auto inspection = await(environment::inspect(cluster(), choice, wantedModule));
        if (!inspection)
            qFatal("%s", qPrintable(inspection.error().text()));
        return environment::examine(*inspection);
    }

    /// Waits until the change is in a state that `holds`, by default any but a busy one.
    environment::ChangeRecord recordOnce(const QByteArray& id,
                                         const std::function<bool(const environment::ChangeRecord&)>& holds = {})
    {
        environment::ChangeRecord found;
        eventually([&] {
            for (const environment::ChangeRecord& record : await(environment::listChanges(cluster())).valueOr({}))
                found = record.id == id ? record : found;
            return holds ? holds(found) : !found.isBusy();
        });
        return found;
    }

    environment::ChangeRecord apply(const Result<environment::EnvironmentChange>& change,
                                    const environment::Placement& placement = {})
    {
        const Result<QByteArray> id =
            change ? await(environment::startChange(cluster(), *change, placement)) : change.error();
        return id ? recordOnce(*id) : environment::ChangeRecord{.log = id.error().text()};
    }

    environment::ChangeRecord proceed(const environment::ChangeRecord& record, environment::ChangeRecord::Phase phase)
    {
        const Result<> started = await(environment::continueChange(cluster(), record.id, phase));
        return started ? recordOnce(record.id) : environment::ChangeRecord{.log = started.error().text()};
    }

private:
    Lab m_lab{{"--only", "amd"}};
    Clusters m_clusters{m_lab};
};

inline QString checksOf(const QList<environment::DoctorFinding>& findings)
{
    QStringList checks;
    for (const environment::DoctorFinding& finding : findings)
        checks.append(finding.check);
    return checks.join(u' ');
}

} // namespace outrigger::test

#define VERIFY_SUCCEEDS(change)                                                                                        \
    do {                                                                                                               \
        const outrigger::environment::ChangeRecord ended = (change);                                                   \
        QVERIFY2(ended.stage == outrigger::environment::ChangeRecord::Stage::Succeeded, qPrintable(ended.log));        \
    } while (false)

#define VERIFY_RUNS(output)                                                                                            \
    do {                                                                                                               \
        const outrigger::Output ran = (output);                                                                        \
        QVERIFY2(ran.exitCode == 0, QByteArray(ran.out + ran.err).constData());                                        \
    } while (false)
