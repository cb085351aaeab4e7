#pragma once

#include "experiments/comparison.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSlider;

namespace outrigger::gui {

class Plot;

/// Draws one metric for several rows of a comparison.
class CurveOverlay : public QWidget
{
    Q_OBJECT

public:
    CurveOverlay();

    /// `note` says which rows these are.
    void setRows(QList<experiments::Comparison::Row> rows, const QStringList& metrics, const QString& note);

private:
    void draw();

    QList<experiments::Comparison::Row> m_rows;
    QString m_note;
    QComboBox* m_metric;
    QCheckBox* m_logarithmic;
    QSlider* m_smoothing;
    Plot* m_plot;
};

} // namespace outrigger::gui
