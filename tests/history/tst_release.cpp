#include "cluster/clusterlist.h"
#include "diagnosis/diagnosisstore.h"
#include "gpuuse/summary.h"
#include "health/ledger.h"
#include "history/jobhistory.h"
#include "notebooks/presets.h"
#include "support/await.h"
#include "support/paths.h"
#include "tunnels/savedtunnels.h"

#include <QSqlRecord>
#include <QTemporaryDir>

using namespace outrigger;
using namespace outrigger::test;

/// Opens the database that the command line of release d42bc39 wrote against the lab. Its paths were then shortened,
/// and the three tables that only the window writes (drafts, gpu_use, notebook_presets) were given a row by SQL.
class TestRelease : public QObject
{
    Q_OBJECT

    static QStringList rowsOf(QSqlQuery query)
    {
        QStringList rows;
        while (query.next()) {
            QByteArrayList values;
            for (int column = 0; column < query.record().count(); ++column)
                values.append(query.isNull(column) ? "NULL" : query.value(column).toByteArray().toPercentEncoding());
            rows.append(QString::fromLatin1(values.join('|')));
        }
        rows.sort();
        return rows;
    }

    slurm::Job job(const QString& id) const { return *m_cluster->jobs().snapshot()->find(id); }

    QTemporaryDir m_data;
    cluster::ClusterList m_clusters{Folders::from(m_data.path()), {}};
    cluster::ClusterPtr m_cluster;
    history::JobHistoryPtr m_history;

private slots:
    void initTestCase()
    {
        const QByteArray released = readFile(sourcePath("tests/history/releases/d42bc39.sqlite"));
        writeFile(m_data.filePath("outrigger.sqlite"), released);
        writeFile(m_data.filePath("untouched.sqlite"), released);
        VERIFY_OK(await(m_clusters.load()));
        m_cluster = m_clusters.byName("lab-amd");
        QVERIFY(m_cluster);
        m_history = std::make_shared<history::JobHistory>(m_cluster);
        VERIFY_OK(await(m_history->load()));
    }

    void everyValueIsStillThere()
    {
        QSqlDatabase old = QSqlDatabase::addDatabase("QSQLITE", "old");
        old.setDatabaseName(m_data.filePath("untouched.sqlite"));
        QVERIFY(old.open());
        QStringList tables = old.tables();
        tables.removeIf([](const QString& table) { return table.startsWith("sqlite_") || table == u"migrations"; });
        QCOMPARE(tables.size(), 13);
        for (const QString& table : std::as_const(tables)) {
            QStringList columns;
            for (int column = 0; column < old.record(table).count(); ++column)
                columns.append(old.record(table).fieldName(column));
            // The script of a job that was submitted from here has moved to its submission.
            if (table == u"submissions")
                columns.removeOne("script");
            const QString select = "SELECT " + columns.join(u',') + " FROM " + table;
            const QString moved =
                table == u"scripts" ? QString(" UNION SELECT cluster, group_id, script FROM submissions") : QString();
            const QStringList before = rowsOf(QSqlQuery(select, old));
            const auto read = [sql = QString(select + moved)](store::Database& database) {
                return rowsOf(database.run(sql));
            };
            QVERIFY2(!before.isEmpty(), qPrintable(table));
            QCOMPARE(await(m_cluster->store().read(read)).valueOr({}), before);
        }
    }

    void eachJobKeepsWhatBelongsToIt()
    {
        QCOMPARE(job("15").state, "PENDING");
        QCOMPARE(m_cluster->jobs().snapshot()->group(12)->total(), 3);
        QVERIFY(m_cluster->jobs().snapshot()->earlier.isEmpty());
        QVERIFY(await(m_cluster->jobs().script(job("11").identity()))->contains("absent_package"));
        // This task was requeued, so its submit time is not the array's.
        QVERIFY(await(m_cluster->jobs().script(job("12_1").identity()))->contains("-J sweep"));
        QVERIFY(await(m_cluster->jobs().script(job("16").identity()))->contains("sleep 600"));
        const auto submission = await(m_cluster->submitter().ledger().find(job("11").identity()));
        QCOMPARE(submission->value().arguments, QByteArrayList({"--epochs", "3"}));
        QVERIFY(await(m_cluster->jobs().archive().unlistedSubmissions())->isEmpty());
        QCOMPARE(await(gpuuse::loadSummary(m_cluster->store(), m_cluster->id(), job("11")))->value().gpus, 2);
        QCOMPARE(await(tunnels::loadTunnels(*m_cluster))->first().firstSubmitTime, job("18").firstSubmitTime);
    }

    void historyListsEachJobOnceWithItsCause()
    {
        const history::Records records = m_history->historySnapshot().records();
        QStringList ids;
        for (const history::Record& record : records)
            ids.append(record.job.id);
        ids.sort();
        QCOMPARE(ids.join(u' '), "1 11 12_0 12_1 12_2 17 2_0 2_1 3_0 3_2 4 5+0 5+1");

        diagnosis::DiagnosisStore diagnosisStore(m_history, {});
        diagnosisStore.load();
        const history::Record train = m_history->historySnapshot().recordOf(job("11"));
        QVERIFY(train.isAccounted);
        QCOMPARE(train.job.stdOut, "/home/researcher/train-%j.out");
        EVENTUALLY_EQUAL(diagnosisStore.reports().causeOf(train.job), "Python cannot find the package absent_package");
    }

    void checksAndPresetsOpen()
    {
        const health::CheckLedger ledger(m_cluster->store(), m_cluster->id());
        QCOMPARE(await(ledger.history("nid002000"))->first().jobId.value_or(0), 17);
        QCOMPARE(await(notebooks::loadPresets(*m_cluster))->value("big").setup, "module load pytorch");
    }
};

QTEST_GUILESS_MAIN(TestRelease)
#include "tst_release.moc"
