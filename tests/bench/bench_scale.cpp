// The Jobs table and the node map on a large and a very large cluster, beside bare squeue over OpenSSH.

#include "bench/bigcluster.h"
#include "bench/stalls.h"
#include "core/application.h"
#include "core/shellwords.h"
#include "gui/gpus/mapview.h"
#include "gui/support/window.h"
#include "slurm/queue.h"

#include <QApplication>
#include <QComboBox>
#include <QScrollBar>

using namespace outrigger;
using namespace outrigger::test;
using Users = slurm::QueueQuery::Users;

namespace {

/// A line of /proc/self/status, such as VmRSS.
double megabytes(const QByteArray& name)
{
    QFile file("/proc/self/status");
    const QByteArray status = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return status.mid(status.indexOf(name) + name.size() + 1).simplified().split(' ').first().toDouble() * 1024 / 1e6;
}

class Measurement
{
public:
    explicit Measurement(const BigCluster& cluster)
        : m_cluster(cluster)
        , m_window(cluster.lab, {"lab-nvidia"})
    {
    }

    void show(Users users, int rows)
    {
        m_window.click("show:jobs");
        m_window.waitFor<QComboBox>("users")->setCurrentIndex(users == Users::Everyone ? 1 : 0);
        Window::require([&] { return model()->rowCount() == rows; }, "listing the queue");
    }

    /// From the request to the painted table, in milliseconds.
    double refresh()
    {
        const Clock::time_point start = Clock::now();
        cluster::JobTracker& jobs = m_window.cluster("lab-nvidia")->jobs();
        if (!await(jobs.refresh()))
            qFatal("The queue could not be read");
        QEventLoop loop;
        QObject::connect(model(), &gui::JobsModel::refreshed, &loop, &QEventLoop::quit);
        while (model()->rowAt(model()->index(0, 0)).source->queue != jobs.snapshot())
            loop.exec();
        m_window.jobTable()->viewport()->repaint();
        return 1000 * secondsSince(start);
    }

    bool compareRefresh(const QByteArray& what, Users users, int rows, double target)
    {
        show(users, rows);
        const QByteArray squeue = "SLURM_TIME_FORMAT=%s " + shellJoin(slurm::QueueQuery(users).command());
        const auto bare = [&] {
            const Clock::time_point start = Clock::now();
            if (m_cluster.run(squeue).out.count('\n') != rows + 1)
                qFatal("squeue did not list the queue");
            return 1000 * secondsSince(start);
        };
        return compareByTurns({what.constData(), "ms", "squeue", target}, [this] { return refresh(); }, bare);
    }

    double usualRefresh() { return median({refresh(), refresh(), refresh(), refresh(), refresh()}); }

    bool tableStaysSmooth(int rows)
    {
        gui::JobTable* table = m_window.jobTable();
        const StallMeter stalls;
        refresh();
        m_window.selectJob("lab-nvidia", model()->rowAt(model()->index(rows / 2, 0)).id());
        for (int column = gui::jobColumnCount - 1; column >= 0; --column) {
            table->sortByColumn(column, Qt::DescendingOrder);
            QTest::qWait(300);
        }
        scrollThrough(table);
        m_window.type("jobFilter", "run-49");
        Window::require([&] { return model()->rowCount() < rows / 40; }, "filtering");
        m_window.type("jobFilter", {});
        Window::require([&] { return model()->rowCount() == rows; }, "clearing the filter");
        refresh();
        return stalls.report("refreshing, sorting, scrolling and filtering the table");
    }

    bool mapStaysSmooth(int nodes)
    {
        const StallMeter stalls;
        m_window.click("show:gpus");
        auto* map = m_window.waitFor<gui::MapView>("nodeMap");
        Window::require([&] { return map->map().tiles.size() >= nodes; }, "drawing the map");
        for (int zoom = gui::TileStyle::closestZoom; zoom >= 0; --zoom) {
            map->setZoom(zoom);
            scrollThrough(map);
        }
        m_window.click("refreshNodes");
        QTest::qWait(5000);
        m_window.type("nodeFilter", "big00999");
        Window::require([&] { return map->map().sections.value(0).tiles.size() == 1; }, "filtering the map");
        m_window.type("nodeFilter", {});
        QTest::qWait(500);
        map->setZoom(gui::TileStyle::closestZoom);
        return stalls.report("refreshing, zooming, scrolling and filtering the map");
    }

    bool memoryStaysFlat()
    {
        const auto after = [this](int refreshes) {
            QList<double> sizes;
            for (int count = 0; count < refreshes; ++count) {
                refresh();
                sizes.append(megabytes("VmRSS"));
            }
            return median(sizes.last(50));
        };
        const double early = after(100);
        return meets("memory after 1,000 more refreshes", after(1000) / early, "times that after 100", 1.05);
    }

private:
    gui::JobsModel* model() const { return static_cast<gui::JobsModel*>(m_window.jobTable()->model()); }

    static void scrollThrough(const QAbstractScrollArea* area)
    {
        for (int step = 20; step >= 0; --step) {
            area->verticalScrollBar()->setValue(area->verticalScrollBar()->maximum() / 20 * step);
            QTest::qWait(20);
        }
    }

    const BigCluster& m_cluster;
    Window m_window;
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    setUpApplication();
    BigCluster cluster;
    bool isMet = true;
    QList<double> times;
    for (const int rows : {5'000, 50'000}) {
        const int nodes = rows / 5;
        std::printf("%d rows, %d nodes\n", rows, nodes);
        std::fflush(stdout);
        cluster.growTo(rows, nodes);
        Measurement measurement(cluster);
        measurement.show(Users::Everyone, rows);
        isMet &= measurement.tableStaysSmooth(rows);
        isMet &= measurement.mapStaysSmooth(nodes);
        measurement.show(Users::Everyone, rows);
        times.append(measurement.usualRefresh());
        isMet &= meets("most memory so far", megabytes("VmHWM"), "MB", 300);
        isMet &= measurement.compareRefresh("everyone's jobs", Users::Everyone, rows, 1.5);
        if (times.size() == 1)
            isMet &= measurement.memoryStaysFlat();

        cluster.run("sed -i '1i sleep 1' .bashrc");
        isMet &= measurement.compareRefresh("my own jobs, with a profile of 1 s", Users::Me, rows / 100, 0.2);
        cluster.run("sed -i 1d .bashrc");
    }
    isMet &= meets("ten times the rows", times.last() / times.first(), "times the time", 12);
    return isMet ? 0 : 1;
}
