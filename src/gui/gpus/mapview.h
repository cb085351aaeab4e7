#pragma once

#include "gui/gpus/tilestyle.h"

#include <QAbstractScrollArea>

namespace outrigger::gui {

/// Draws a NodeMap. Tiles are computed rectangles rather than objects, so the cost depends only on what is on screen.
class MapView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    MapView();

    /// Keeps the selection and the scroll position.
    void setMap(std::shared_ptr<const health::NodeMap> map);
    const health::NodeMap& map() const { return *m_map; }
    void setColouring(Colouring colouring);
    int zoom() const { return m_zoom; }
    void setZoom(int zoom);

    QStringList selection() const;
    /// Slurm's index of the GPU that was clicked, if one was.
    std::optional<int> selectedGpu() const { return m_selectedGpu; }
    void select(const QStringList& nodes);
    /// Returns the node's rectangle in the viewport, or a null one if the node is not shown.
    QRect rectOf(const QString& node) const;

signals:
    void selectionChanged();
    void zoomChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// The layout of one section's tiles. A "place" is a tile's index across all sections, so a node in two partitions
    /// has two places.
    struct Block
    {
        QRect tileRect(int index) const;

        TileStyle style;
        int top = 0; ///< The top of the first row, below the heading.
        int columns = 1;
        int firstPlace = 0;
        int count = 0;
    };

    void layOut();
    int placeCount() const;
    qsizetype blockAt(int place) const;
    const health::NodeTile& tileAt(int place) const;
    QRect rectAt(int place) const;
    /// These lookups return -1 if nothing matches.
    int placeAt(const QPoint& position) const;
    int placeOf(const QString& node) const;
    int cellAt(int place, const QPoint& position) const;
    int placeInNextRow(int direction) const;
    void moveTo(int place, Qt::KeyboardModifiers modifiers);
    void reveal(int place);
    void paintHeading(QPainter& painter, const health::NodeMap::Section& section, int bottom) const;

    std::shared_ptr<const health::NodeMap> m_map = std::make_shared<health::NodeMap>();
    QList<Block> m_blocks;
    Colouring m_colouring = Colouring::ByUse;
    int m_zoom = TileStyle::closestZoom;
    int m_wheel = 0;
    QSet<QString> m_selected;
    std::optional<int> m_selectedGpu;
    int m_current = -1;
    int m_anchor = -1;
};

} // namespace outrigger::gui
