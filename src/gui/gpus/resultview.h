#pragma once

#include "health/nodefindings.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;

namespace outrigger::gui {

class UnitGrid;

/// Shows one run's outcome by family of checks, for all its GPUs or for one. For one GPU it also draws the compute
/// units.
class ResultView : public QWidget
{
    Q_OBJECT

public:
    ResultView();

    /// Selects the GPU whose Slurm index is `place`, or else the worst one.
    void setCheck(const health::NodeCheck& check, std::optional<int> place);

private:
    void showRows();

    health::ProbeReport m_report;
    QLabel* m_caption;
    QComboBox* m_gpu;
    QGridLayout* m_rows;
    QLabel* m_unitsCaption;
    UnitGrid* m_units;
};

/// Deletes a layout's widgets later, since one of them may be handling a click right now.
void clearLayout(QLayout* layout);

} // namespace outrigger::gui
