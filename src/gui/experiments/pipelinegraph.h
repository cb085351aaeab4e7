#pragma once

#include "gui/theme.h"

#include <QScrollArea>

namespace outrigger::gui {

/// Draws a pipeline's steps from left to right, with an arrow from each to those that wait for it.
class PipelineGraph : public QScrollArea
{
    Q_OBJECT

public:
    struct Node
    {
        bool operator==(const Node&) const = default;

        QString name;
        QStringList after;
        QString state;
        Tone tone = Tone::Neutral;
        bool isCurrent = false;
    };

    explicit PipelineGraph(QWidget* parent = nullptr);

    /// Each must come after those that it waits for.
    void setNodes(const QList<Node>& nodes);
    const QList<Node>& nodes() const { return m_nodes; }

signals:
    void stepChosen(const QString& name);

private:
    class Box;
    class Canvas;

    QList<Node> m_nodes;
    Canvas* m_canvas;
};

} // namespace outrigger::gui
