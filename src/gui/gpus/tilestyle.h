#pragma once

#include "gui/gpus/cells.h"

namespace outrigger::gui {

/// The size and drawing of the tiles of one partition, at one zoom.
class TileStyle
{
public:
    /// Zoom levels start at 0, where thousands of nodes fit on a screen. Only the closest level shows names.
    static constexpr int closestZoom = 3;

    enum class Emphasis { None, Selected, Focused };

    TileStyle(int zoom, int mostGpus, const QString& longestName);

    QSize size() const { return m_size; }
    int spacing() const;
    QRect cellRect(const QRect& tile, int index) const;
    void paint(QPainter& painter, const QRect& area, const health::NodeTile& tile, Colouring colouring,
               Emphasis emphasis) const;

private:
    void paintCaption(QPainter& painter, const QRect& area, const health::NodeTile& tile) const;

    int m_zoom;
    int m_columns;
    int m_captionHeight = 0;
    QSize m_size;
    QFont m_font = uiFont(0.92);
};

/// All that a tile shows, as lines of text.
QString describeTile(const health::NodeTile& tile);

} // namespace outrigger::gui
