#include "gui/gpuuse/usageplots.h"

#include "core/size.h"
#include "core/text.h"
#include "core/tr.h"
#include "gui/widgets/basics.h"
#include "gui/widgets/plot.h"

#include <QDateTime>
#include <QGridLayout>
#include <QListWidget>

namespace outrigger::gui {
namespace {

using GpuValue = std::optional<double> gpuuse::Reading::*;

constexpr int gpusDrawnAtFirst = 8;
constexpr int heightForTwoRowsOfPlots = 340;

struct GpuMeasure
{
    QString worded(double number) const
    {
        // Only numbers below 10 get a decimal.
        return pattern.arg(QLocale().toString(std::round(number * (number < 10 ? 10 : 1)) / (number < 10 ? 10 : 1)));
    }

    QString title;
    QString pattern;
    GpuValue value = nullptr;
    double unit = 1;
    /// The axis reaches the highest `limit` of the GPUs, and at least `top`.
    GpuValue limit = nullptr;
    double top = 1;
};

std::array<GpuMeasure, 4> measuresFor(const QList<gpuuse::Track>& tracks)
{
    using gpuuse::Reading;
    const bool hasOnlyShares = std::ranges::any_of(
        tracks, [](const gpuuse::Track& track) { return track.latest.memoryShare && !track.latest.memoryUsed; });
    const GpuMeasure share{Tr::tr("Memory"), Tr::tr("%1%"), &Reading::memoryShare, 1, nullptr, 100};
    const GpuMeasure bytes{Tr::tr("Memory"), Tr::tr("%1 GiB"), &Reading::memoryUsed, GiB, &Reading::memoryTotal};
    return {{{Tr::tr("Utilisation"), Tr::tr("%1%"), &Reading::utilisation, 1, nullptr, 100},
             hasOnlyShares ? share : bytes,
             {Tr::tr("Temperature"), Tr::tr("%1 °C"), &Reading::temperature, 1, nullptr, 100},
             {Tr::tr("Power"), Tr::tr("%1 W"), &Reading::power, 1, &Reading::powerLimit}}};
}

QString gpuName(const gpuuse::Track& track, bool withNode)
{
    const QString name = (track.latest.isSlice ? Tr::tr("Slice %1") : Tr::tr("GPU %1")).arg(track.latest.index);
    return withNode ? track.node + u' ' + name : name;
}

/// Formats the present values briefly, such as "310 W" or "12% to 98%".
QString presentRange(const GpuMeasure& measure, const QList<double>& values)
{
    if (values.isEmpty())
        return {};
    const auto [lowest, highest] = std::ranges::minmax(values);
    const QString from = measure.worded(lowest);
    const QString to = measure.worded(highest);
    return from == to ? to : Tr::tr("%1 to %2").arg(from, to);
}

/// Takes seconds since 1970 as the local clock would show them, so that ticks fall on its hours.
PlotAxis clockAxis(double first, double last)
{
    const QStringView pattern = last - first < 5 * 60      ? u"HH:mm:ss"
                                : last - first < 24 * 3600 ? u"HH:mm"
                                                           : u"ddd HH:mm";
    const auto format = [pattern](double time) {
        return QLocale().toString(QDateTime::fromSecsSinceEpoch(qRound64(time)).toUTC(), pattern);
    };
    return {format, first, first + 60, true};
}

} // namespace

UsagePlots::UsagePlots(QWidget* parent)
    : QWidget(parent)
    , m_list(new QListWidget)
    , m_grid(new QGridLayout)
{
    m_list->setObjectName("gpuList");
    m_list->setAccessibleName(tr("GPUs to plot"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const QStringList names{"utilisationPlot", "memoryPlot", "temperaturePlot", "powerPlot"};
    for (int index = 0; Plot * &plot : m_plots) {
        plot = new Plot;
        plot->setObjectName(names[index]);
        m_grid->addWidget(plot, 0, index++);
    }
    m_grid->setSpacing(10);
    auto* row = tightLayout<QHBoxLayout>(this, 6);
    row->addWidget(m_list);
    row->addLayout(m_grid, 1);

    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_choices.insert(gpuName(m_tracks[m_list->row(item)], true), item->checkState() == Qt::Checked);
        updatePlots();
    });
    connect(&Theme::instance(), &Theme::changed, this, &UsagePlots::updateList);
}

void UsagePlots::setUsage(const gpuuse::Usage& usage)
{
    m_tracks = usage.tracks().values();
    updateList();
    updatePlots();
}

void UsagePlots::clear()
{
    m_choices.clear();
    setUsage({});
}

void UsagePlots::resizeEvent(QResizeEvent*)
{
    const int columns = height() >= heightForTwoRowsOfPlots ? 2 : 4;
    if ((m_grid->itemAtPosition(1, 0) != nullptr) == (columns == 2))
        return;
    for (int index = 0; Plot * plot : m_plots) {
        m_grid->removeWidget(plot);
        m_grid->addWidget(plot, index / columns, index % columns);
        ++index;
    }
}

void UsagePlots::updateList()
{
    const QSignalBlocker ownChanges(m_list);
    while (m_list->count() > m_tracks.size())
        delete m_list->takeItem(m_list->count() - 1);
    int widestName = 0;
    for (int row = 0; row < m_tracks.size(); ++row) {
        const gpuuse::Track& track = m_tracks.at(row);
        const QString name = gpuName(track, m_tracks.first().node != m_tracks.last().node);
        const std::optional<double> utilisation = track.latest.utilisation;
        const QString now = utilisation ? tr("%1%").arg(qRound(*utilisation)) : tr("unknown");
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(track.isCurrent ? tr("%1 · %2").arg(name, now) : name);
        item->setData(Qt::UserRole, name);
        item->setIcon(plotSwatch(row));
        item->setToolTip(plainToolTip((gpuName(track, true) + u'\n' + track.latest.model).trimmed()));
        item->setCheckState(m_choices.value(gpuName(track, true), row < gpusDrawnAtFirst) ? Qt::Checked
                                                                                          : Qt::Unchecked);
        // The list is sized for its widest possible text, so that the plots do not move with each reading.
        const QString widest = tr("%1 · %2").arg(name, utilisation ? tr("%1%").arg(100) : now);
        widestName = std::max(widestName, fontMetrics().horizontalAdvance(widest));
    }
    constexpr int boxSwatchAndScrollBar = 68;
    m_list->setFixedWidth(std::min(widestName + boxSwatchAndScrollBar, 260));
}

void UsagePlots::updatePlots()
{
    const double zone = QDateTime::currentDateTime().offsetFromUtc();
    double first = double(QDateTime::currentSecsSinceEpoch());
    double last = 0;
    for (const gpuuse::Track& track : std::as_const(m_tracks)) {
        first = std::min(first, track.points.first().time);
        last = std::max(last, track.points.last().time);
    }
    const bool hasSlices = std::ranges::any_of(m_tracks, [](const auto& track) { return track.latest.isSlice; });

    for (size_t index = 0; const GpuMeasure& measure : measuresFor(m_tracks)) {
        QList<PlotLine> lines;
        QList<double> present;
        double top = measure.top;
        for (int row = 0; row < m_tracks.size(); ++row) {
            if (m_list->item(row)->checkState() != Qt::Checked)
                continue;
            const gpuuse::Track& track = m_tracks.at(row);
            PlotLine line{m_list->item(row)->data(Qt::UserRole).toString(), {}, row};
            for (const gpuuse::Track::Point& point : track.points)
                line.points.append(
                    {point.time + zone, (point.reading.*measure.value).value_or(qQNaN()) / measure.unit});
            if (track.isCurrent && track.latest.*measure.value)
                present.append(line.points.last().y());
            if (measure.limit)
                top = std::max(top, (track.latest.*measure.limit).value_or(0) / measure.unit);
            lines.append(line);
        }

        Plot* plot = m_plots[index++];
        plot->setTitle(measure.title, presentRange(measure, present));
        plot->setEmptyText(lines.isEmpty() ? tr("No GPU is ticked")
                           : hasSlices     ? tr("Unknown: the driver does not measure it for MIG slices")
                                           : tr("Unknown: the GPU tool does not report it"));
        plot->setAxes(clockAxis(first + zone, last + zone),
                      {[measure](double number) { return measure.worded(number); }, 0, top});
        plot->setLines(lines);
    }
}

} // namespace outrigger::gui
