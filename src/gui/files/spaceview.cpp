#include "gui/files/spaceview.h"

#include "core/text.h"
#include "gui/widgets/choicebox.h"
#include "gui/widgets/emptystate.h"

#include <QHelpEvent>
#include <QListWidget>
#include <QPainter>
#include <QStackedWidget>
#include <QToolTip>

namespace outrigger::gui {

/// Draws two levels of tiles, whose areas are in proportion to the amounts.
class Treemap : public QWidget
{
public:
    files::SpaceUse whole;
    std::function<QString(qint64)> format;
    std::function<void(const QByteArray& name)> onChosen;

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), colours().panel);
        m_tiles.clear();
        const QList<QRectF> places = files::tilesFor(whole, rect());
        for (size_t at = 0; at < whole.parts.size(); ++at) {
            const files::SpaceUse& part = whole.parts[at];
            const QColor colour =
                QColor::fromHsl((210 + int(at) * 47) % 360, colours().isDark ? 80 : 150, colours().isDark ? 70 : 205);
            const QRectF place = places[qsizetype(at)].adjusted(1, 1, -1, -1);
            paintTile(painter, place, part, {}, colour);
            const QRectF inside = place.adjusted(3, fontMetrics().height() + 6, -3, -3);
            const QList<QRectF> inner =
                inside.height() > 12 && inside.width() > 12 ? files::tilesFor(part, inside) : QList<QRectF>();
            for (qsizetype index = 0; index < inner.size(); ++index)
                paintTile(painter, inner[index].adjusted(1, 1, -1, -1), part.parts[size_t(index)], part.name,
                          colour.lighter(colours().isDark ? 130 : 112));
        }
    }

    bool event(QEvent* event) override
    {
        if (event->type() != QEvent::ToolTip)
            return QWidget::event(event);
        const auto* help = static_cast<QHelpEvent*>(event);
        const Tile* tile = tileAt(help->pos());
        QToolTip::showText(help->globalPos(), tile ? plainToolTip(tile->text) : QString(), this);
        return true;
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (const Tile* tile = tileAt(event->position()))
            onChosen(QByteArray(tile->topName));
    }

private:
    struct Tile
    {
        QRectF place;
        QByteArray topName;
        QString text;
    };

    void paintTile(QPainter& painter, const QRectF& place, const files::SpaceUse& use, const QByteArray& parent,
                   const QColor& colour)
    {
        if (!place.isValid())
            return;
        const QString label = displayText(use.name) + "  " + format(use.amount);
        m_tiles.prepend({place, parent.isEmpty() ? use.name : parent,
                         parent.isEmpty() ? label : displayText(parent) + u'/' + label});
        painter.fillRect(place, colour);
        if (place.width() < 40 || place.height() < fontMetrics().height() + 4)
            return;
        painter.setPen(colours().text);
        painter.setFont(uiFont(parent.isEmpty() ? 1 : 0.9, parent.isEmpty() ? QFont::DemiBold : QFont::Normal));
        painter.drawText(place.adjusted(5, 2, -3, 0),
                         painter.fontMetrics().elidedText(label, Qt::ElideRight, int(place.width()) - 8));
    }

    const Tile* tileAt(QPointF point) const
    {
        const auto found = std::ranges::find_if(m_tiles, [&](const Tile& tile) { return tile.place.contains(point); });
        return found == m_tiles.end() ? nullptr : &*found;
    }

    QList<Tile> m_tiles; ///< The inner tiles come first.
};

SpaceView::SpaceView()
    : m_pages(new QStackedWidget)
    , m_message(new EmptyState)
    , m_measure(new QComboBox)
    , m_total(new ElidedLabel)
    , m_map(new Treemap)
    , m_list(new QListWidget)
{
    setObjectName("spaceView");
    m_measure->setObjectName("spaceMeasure");
    m_measure->setAccessibleName(tr("Measure"));
    m_measure->addItems({tr("By size"), tr("By number of files")});
    m_list->setObjectName("spaceList");
    m_list->setAccessibleName(tr("Largest entries"));
    m_list->setItemDelegate(new DetailDelegate(m_list));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedWidth(280);

    auto* report = new QWidget;
    auto* grid = new QGridLayout(report);
    grid->setContentsMargins(paneMargin, 10, paneMargin, 10);
    grid->addWidget(m_total, 0, 0);
    grid->addWidget(m_measure, 0, 1);
    grid->addWidget(m_map, 1, 0);
    grid->addWidget(m_list, 1, 1);
    grid->setColumnStretch(0, 1);
    m_pages->addWidget(m_message);
    m_pages->addWidget(report);
    tightLayout<QVBoxLayout>(this)->addWidget(m_pages);

    m_map->onChosen = [this](const QByteArray& name) { emit entryChosen(joinPath(m_report.folder, name)); };
    connect(m_list, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { m_map->onChosen(item->data(Qt::UserRole).toByteArray()); });
    connect(m_measure, &QComboBox::currentIndexChanged, this, &SpaceView::showReport);
}

SpaceView::~SpaceView()
{
    stop();
}

Task<> SpaceView::measure(cluster::ClusterPtr cluster, QByteArray folder)
{
    std::exchange(m_stop, {}).request_stop();
    const std::stop_source mine = m_stop;
    m_message->present(tr("Measuring %1…").arg(displayText(folder)),
                       tr("Every file is looked at, which can take minutes."), tr("Stop"), [this] { stop(); });
    m_pages->setCurrentWidget(m_message);
    const Result<files::SpaceReport> report =
        co_await guard(this, files::measureSpace(cluster, folder, mine.get_token()));
    if (mine != m_stop)
        co_return;
    if (!report)
        co_return m_message->present(report.error().cause,
                                     (report.error().detail + u'\n' + report.error().advice).trimmed(),
                                     tr("Measure again"), [=, this] { measure(cluster, folder); });
    m_report = *report;
    showReport();
    m_pages->setCurrentIndex(1);
}

void SpaceView::showReport()
{
    const auto count = [](qint64 files) { return files == 1 ? tr("1 file") : tr("%L1 files").arg(files); };
    const bool isBySize = m_measure->currentIndex() == 0;
    m_map->whole = isBySize ? m_report.bytes : m_report.files;
    m_map->format = isBySize ? std::function<QString(qint64)>(&formatSize) : count;
    m_map->update();
    const QString total = tr("%1 in %2").arg(formatSize(m_report.bytes.amount), count(m_report.files.amount));
    m_total->setText(m_report.unreadable.isEmpty() ? total : tr("At least %1. %2").arg(total, m_report.unreadable));
    m_list->clear();
    for (const files::SpaceUse& part : m_map->whole.parts) {
        auto* item = new QListWidgetItem(displayText(part.name), m_list);
        item->setData(Qt::UserRole, part.name);
        item->setData(detailRole, m_map->format(part.amount));
    }
}

} // namespace outrigger::gui
