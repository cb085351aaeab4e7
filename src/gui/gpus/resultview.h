#pragma once

#include "health/nodefindings.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;

namespace outrigger::gui {

class UnitGrid;

/// One run's outcome by family of checks, for all its GPUs or for one, whose compute units it then draws.
class ResultView : public QWidget
{
    Q_OBJECT

public:
    ResultView();

    /// Starts at the GPU with that index of Slurm's, or else at the worst one.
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

/// Deletes a layout's widgets later, since one of them may be in the middle of its click.
void clearLayout(QLayout* layout);

} // namespace outrigger::gui
