#pragma once

#include "gui/theme.h"
#include "health/nodemap.h"

#include <QWidget>

namespace outrigger::gui {

enum class Colouring { ByUse, ByCheck };
enum class CellLook { Free, InUse, Mine, Unavailable, Passed, Suspect, Fault, Unchecked };

/// A GPU with a finding is shown as such in both colourings.
CellLook lookOf(const health::GpuCell& cell, Colouring colouring);
QString lookInWords(CellLook look);
/// A cell that is large enough gets a symbol as well as a colour.
void paintCell(QPainter& painter, const QRect& area, CellLook look);

Tone toneOf(health::Outcome outcome);
Tone toneOf(health::Verdict verdict);

class MapLegend : public QWidget
{
public:
    MapLegend();

    void setColouring(Colouring colouring);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<CellLook> m_looks;
};

} // namespace outrigger::gui
