#include "gui/gpus/mapview.h"

#include "core/text.h"
#include "gui/widgets/basics.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace outrigger::gui {

QRect MapView::Block::tileRect(int index) const
{
    const QSize pitch = style.size() + QSize(style.spacing(), style.spacing());
    return {QPoint(paneMargin + index % columns * pitch.width(), top + index / columns * pitch.height()), style.size()};
}

MapView::MapView()
{
    setObjectName("nodeMap");
    setAccessibleName(tr("Node map"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A scroll bar that came and went would change the number of columns, and with it the need for a scroll bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(24);
}

void MapView::setMap(std::shared_ptr<const health::NodeMap> map)
{
    const QString current = m_current >= 0 ? tileAt(m_current).node.name : QString();
    m_map = std::move(map);
    layOut();
    if (m_current >= placeCount() || (m_current >= 0 && tileAt(m_current).node.name != current))
        m_current = m_anchor = placeOf(current);
    m_anchor = std::min(m_anchor, placeCount() - 1);
    if (m_current < 0 && m_selected.size() == 1) {
        m_current = m_anchor = placeOf(*m_selected.cbegin());
        reveal(m_current);
    }
}

void MapView::setColouring(Colouring colouring)
{
    m_colouring = colouring;
    viewport()->update();
}

void MapView::setZoom(int zoom)
{
    zoom = std::clamp(zoom, 0, TileStyle::closestZoom);
    if (std::exchange(m_zoom, zoom) == zoom)
        return;
    const double scrolled = verticalScrollBar()->value() / std::max(double(verticalScrollBar()->maximum()), 1.0);
    layOut();
    verticalScrollBar()->setValue(int(scrolled * verticalScrollBar()->maximum()));
    reveal(m_current);
    emit zoomChanged();
}

QStringList MapView::selection() const
{
    QStringList names = m_selected.values();
    names.sort();
    return names;
}

void MapView::select(const QStringList& nodes)
{
    m_selected = {nodes.begin(), nodes.end()};
    m_selectedGpu.reset();
    m_current = m_anchor = placeOf(nodes.value(0));
    reveal(m_current);
    viewport()->update();
    emit selectionChanged();
}

QRect MapView::rectOf(const QString& node) const
{
    const int place = placeOf(node);
    return place < 0 ? QRect() : rectAt(place);
}

void MapView::layOut()
{
    m_blocks.clear();
    int bottom = 0;
    int place = 0;
    for (const health::NodeMap::Section& section : m_map->sections) {
        qsizetype mostGpus = 1;
        QString longestName;
        for (const int index : section.tiles) {
            const health::NodeTile& tile = m_map->tiles[index];
            mostGpus = std::max(mostGpus, tile.cells.size());
            if (tile.node.name.size() > longestName.size())
                longestName = tile.node.name;
        }
        const TileStyle style(m_zoom, int(mostGpus), longestName);
        const int columns =
            (viewport()->width() - paneMargin - 4 + style.spacing()) / (style.size().width() + style.spacing());
        const Block block{style, bottom + fontMetrics().height() + 18, std::max(columns, 1), place,
                          int(section.tiles.size())};
        m_blocks.append(block);
        place += block.count;
        bottom = block.tileRect(block.count - 1).bottom() + 10;
    }
    verticalScrollBar()->setRange(0, std::max(bottom - viewport()->height(), 0));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setEnabled(bottom > viewport()->height());
    viewport()->update();
}

int MapView::placeCount() const
{
    return m_blocks.isEmpty() ? 0 : m_blocks.last().firstPlace + m_blocks.last().count;
}

qsizetype MapView::blockAt(int place) const
{
    return std::ranges::upper_bound(m_blocks, place, {}, &Block::firstPlace) - m_blocks.begin() - 1;
}

const health::NodeTile& MapView::tileAt(int place) const
{
    const qsizetype block = blockAt(place);
    return m_map->tiles[m_map->sections[block].tiles[place - m_blocks[block].firstPlace]];
}

QRect MapView::rectAt(int place) const
{
    const Block& block = m_blocks[blockAt(place)];
    return block.tileRect(place - block.firstPlace).translated(0, -verticalScrollBar()->value());
}

int MapView::placeAt(const QPoint& position) const
{
    for (const Block& block : m_blocks) {
        const QPoint within = position + QPoint(-paneMargin, verticalScrollBar()->value() - block.top);
        const int column = within.x() / (block.style.size().width() + block.style.spacing());
        const int index = within.y() / (block.style.size().height() + block.style.spacing()) * block.columns + column;
        if (within.x() >= 0 && within.y() >= 0 && column < block.columns && index < block.count)
            return block.firstPlace + index;
    }
    return -1;
}

int MapView::placeOf(const QString& node) const
{
    for (int place = 0; place < placeCount() && !node.isEmpty(); ++place) {
        if (tileAt(place).node.name == node)
            return place;
    }
    return -1;
}

int MapView::cellAt(int place, const QPoint& position) const
{
    for (int cell = 0; m_zoom == TileStyle::closestZoom && cell < tileAt(place).cells.size(); ++cell) {
        if (m_blocks[blockAt(place)].style.cellRect(rectAt(place), cell).contains(position))
            return cell;
    }
    return -1;
}

int MapView::placeInNextRow(int direction) const
{
    const qsizetype own = blockAt(m_current);
    const Block& block = m_blocks[own];
    const int column = (m_current - block.firstPlace) % block.columns;
    const int row = (m_current - block.firstPlace) / block.columns + direction;
    const auto placeIn = [column](const Block& target, int targetRow) {
        return target.firstPlace
               + std::min(targetRow * target.columns + std::min(column, target.columns - 1), target.count - 1);
    };
    if (row >= 0 && row * block.columns < block.count)
        return placeIn(block, row);
    if (own + direction < 0 || own + direction >= m_blocks.size())
        return m_current;
    const Block& next = m_blocks[own + direction];
    return placeIn(next, direction > 0 ? 0 : (next.count - 1) / next.columns);
}

void MapView::moveTo(int place, Qt::KeyboardModifiers modifiers)
{
    m_current = place;
    const QString& name = tileAt(place).node.name;
    if (modifiers & Qt::ControlModifier) {
        if (!m_selected.remove(name))
            m_selected.insert(name);
    } else {
        m_selected.clear();
        m_anchor = modifiers & Qt::ShiftModifier && m_anchor >= 0 ? m_anchor : place;
        for (int each = std::min(m_anchor, place); each <= std::max(m_anchor, place); ++each)
            m_selected.insert(tileAt(each).node.name);
    }
    setAccessibleDescription(describeTile(tileAt(place)));
    reveal(place);
    viewport()->update();
    emit selectionChanged();
}

void MapView::reveal(int place)
{
    if (place < 0)
        return;
    const QRect tile = rectAt(place).adjusted(0, -fontMetrics().height() - 18, 0, 10);
    const int shift = tile.top() < 0 ? tile.top() : std::max(tile.bottom() - viewport()->height(), 0);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + shift);
}

void MapView::paintHeading(QPainter& painter, const health::NodeMap::Section& section, int bottom) const
{
    QRect line(paneMargin, bottom - fontMetrics().height() - 9, viewport()->width() - paneMargin,
               fontMetrics().height());
    painter.setFont(uiFont(1, QFont::Bold));
    painter.setPen(colours().text);
    painter.drawText(line, Qt::AlignVCenter, section.partition);
    line.setLeft(paneMargin + painter.fontMetrics().horizontalAdvance(section.partition));
    painter.setFont(font());
    painter.setPen(colours().muted);
    painter.drawText(line, Qt::AlignVCenter,
                     fontMetrics().elidedText(" · " + section.summary, Qt::ElideMiddle, line.width()));
}

void MapView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing, m_zoom > 1);
    const int scrolled = verticalScrollBar()->value();
    for (qsizetype number = 0; number < m_blocks.size() && m_blocks[number].top < scrolled + height() + 40; ++number) {
        const Block& block = m_blocks[number];
        const health::NodeMap::Section& section = m_map->sections[number];
        if (block.top > scrolled)
            paintHeading(painter, section, block.top - scrolled);
        const int firstRow = std::max(scrolled - block.top, 0) / (block.style.size().height() + block.style.spacing());
        for (int index = firstRow * block.columns; index < block.count; ++index) {
            const QRect area = block.tileRect(index).translated(0, -scrolled);
            if (area.top() > height())
                break;
            const health::NodeTile& tile = m_map->tiles[section.tiles[index]];
            auto emphasis =
                m_selected.contains(tile.node.name) ? TileStyle::Emphasis::Selected : TileStyle::Emphasis::None;
            if (hasFocus() && emphasis == TileStyle::Emphasis::Selected && block.firstPlace + index == m_current)
                emphasis = TileStyle::Emphasis::Focused;
            block.style.paint(painter, area, tile, m_colouring, emphasis);
        }
    }
}

void MapView::resizeEvent(QResizeEvent* event)
{
    layOut();
    if (event->size().width() != event->oldSize().width() && !m_selected.isEmpty())
        reveal(m_current);
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    const int place = placeAt(event->pos());
    if (place < 0) {
        select({});
        return;
    }
    const int cell = cellAt(place, event->pos());
    m_selectedGpu = cell >= 0 ? std::optional(cell) : std::nullopt;
    moveTo(place, event->modifiers());
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        setZoom(m_zoom + (key == Qt::Key_Minus ? -1 : 1));
    } else if (key == Qt::Key_Escape) {
        select({});
    } else if (event->matches(QKeySequence::SelectAll) && placeCount() > 0) {
        m_anchor = placeCount() - 1;
        moveTo(0, Qt::ShiftModifier);
    } else if (key >= Qt::Key_Home && key <= Qt::Key_Down && placeCount() > 0) {
        int place = key == Qt::Key_End ? placeCount() - 1 : 0;
        if (m_current >= 0 && (key == Qt::Key_Left || key == Qt::Key_Right))
            place = std::clamp(m_current + (key == Qt::Key_Left ? -1 : 1), 0, placeCount() - 1);
        else if (m_current >= 0 && (key == Qt::Key_Up || key == Qt::Key_Down))
            place = placeInNextRow(key == Qt::Key_Up ? -1 : 1);
        m_selectedGpu.reset();
        moveTo(place, event->modifiers() & Qt::ShiftModifier);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void MapView::wheelEvent(QWheelEvent* event)
{
    if (!(event->modifiers() & Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    m_wheel += event->angleDelta().y();
    setZoom(m_zoom + m_wheel / QWheelEvent::DefaultDeltasPerStep);
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
}

bool MapView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int place = placeAt(help->pos());
    if (place < 0) {
        QToolTip::hideText();
        return true;
    }
    const health::NodeTile& tile = tileAt(place);
    QString text = describeTile(tile) + u'\n' + tr("Slurm's state: %1").arg(tile.node.state + tile.node.stateFlags);
    if (const int cell = cellAt(place, help->pos()); cell >= 0) {
        const health::GpuCell& gpu = tile.cells[cell];
        text += u'\n'
                + tr("GPU %1 %2: %3 · %4")
                      .arg(QString::number(cell), gpu.type, lookInWords(lookOf({gpu.type, gpu.use}, Colouring::ByUse)),
                           lookInWords(lookOf(gpu, Colouring::ByCheck)));
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), viewport(), rectAt(place));
    return true;
}

} // namespace outrigger::gui
