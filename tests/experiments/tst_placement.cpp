#include "projects/computer.h"

using namespace outrigger;
using namespace outrigger::test;

class TestPlacement : public QObject
{
    Q_OBJECT

    QJsonArray where(const QByteArray& options, const QStringList& clusters) const
    {
        const ProjectFolder project;
        project.writeJob(options, "true");
        return QJsonDocument::fromJson(
                   m_computer.call(QStringList{"where", project.path("job.sh"), "--json"} + clusters).out)
            .array();
    }

    static qint64 secondsUntil(const QJsonValue& moment)
    {
        return QDateTime::currentDateTime().secsTo(QDateTime::fromString(moment.toString(), Qt::ISODate));
    }

    Lab m_lab;
    Computer m_computer{m_lab};

private slots:
    void cleanup() { m_lab.cancelJobs("lab-amd"); }

    void theIdleClusterComesFirst()
    {
        m_lab.sbatch("lab-amd", {"-N", "4", "--gres=gpu:8", "--time=3:44:00"}, "sleep 900");
        EVENTUALLY_EQUAL(m_computer.there("squeue -h -o %T"), "RUNNING");
        const QJsonArray rows =
            where("-p gpu -A lab-gpu --gres=gpu:mi250x:2 --time=8:00:00", {"lab-amd", "lab-nvidia"});
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[0][u"cluster"].toString() + u' ' + rows[0][u"partition"].toString(), "lab-nvidia gpuq");
        QVERIFY(secondsUntil(rows[0][u"start"]) < 90 && rows[0][u"refusal"].isNull());
        QCOMPARE(rows[0][u"gpuHours"].toDouble(), 16.0);
        QVERIFY(rows[1][u"partition"] == "gpu" && secondsUntil(rows[1][u"start"]) > 3 * 3600);
        QVERIFY(rows[2][u"start"].isNull() && rows[2][u"refusal"].toString().contains("gpu-dev allows at most 4 h"));
        QCOMPARE(m_lab.run("lab-nvidia", "squeue -h -t all").out + m_computer.there("squeue -h -o %T"), "RUNNING");
    }

    void aShorterLimitFitsBeforeMaintenance()
    {
        m_computer.there("../as-administrator scontrol create reservation=work start=now+3hours duration=600 nodes=ALL "
                         "flags=maint users=root");
        const QJsonArray rows = where("--gres=gpu:1 --time=8:00:00", {"lab-amd"});
        m_computer.there("../as-administrator scontrol delete reservation=work");
        QVERIFY(secondsUntil(rows[0][u"start"]) > 12 * 3600);
        const QJsonValue shorter = rows[0][u"shorter"];
        QVERIFY(shorter[u"seconds"].toInt() > 2 * 3600 && shorter[u"seconds"].toInt() < 3 * 3600
                && secondsUntil(shorter[u"start"]) < 90);
    }

    void theAllocationComesFromSlurmsLimits()
    {
        QCOMPARE(m_computer.call({"allocation", "lab-amd", "--json"}).out.simplified(), "[ ]");
        const QByteArray change = "../as-administrator sacctmgr -i modify ";
        m_computer.there(change + "account lab-gpu set GrpTRESMins=gres/gpu=6000; " + change
                         + "qos high set GrpTRESMins=cpu=1200\n"
                           "sbatch --wait -A lab-gpu -N 4 --gres=gpu:8 -t 5 -o /dev/null --wrap 'sleep 8'");
        QJsonArray rows;
        const bool isCounted = eventually([&] {
            rows = QJsonDocument::fromJson(m_computer.call({"allocation", "lab-amd", "--json"}).out).array();
            return rows[0][u"hoursLeft"].toDouble(100) < 100 && rows[0][u"hoursPerDay"].toDouble() > 0;
        });
        const QByteArray words = m_computer.call({"allocation", "lab-amd"}).out;
        m_computer.there(change + "account lab-gpu set GrpTRESMins=gres/gpu=-1; " + change
                         + "qos high set GrpTRESMins=cpu=-1");
        QVERIFY2(isCounted, words);
        // The job has used 32 GPUs for 8 s, which is 0.07 hours.
        QVERIFY2(rows[0][u"hoursLeft"].toDouble() > 99.7 && qAbs(rows[0][u"hoursPerDay"].toDouble() * 7 - 0.1) < 0.05,
                 words);
        QVERIFY2(words.contains("The account lab-gpu has") && words.contains("The QOS high has 20 CPU-hours left"),
                 words);
    }
};

QTEST_GUILESS_MAIN(TestPlacement)
#include "tst_placement.moc"
