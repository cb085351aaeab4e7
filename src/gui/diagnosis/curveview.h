#pragma once

#include "diagnosis/curvereader.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace outrigger::gui {

class Plot;

/// Plots one of the numbers that recur in a log. It is visible only while the log has such numbers and `toggle()` is
/// on.
class CurveView : public QWidget
{
    Q_OBJECT

public:
    explicit CurveView(QWidget* parent = nullptr);

    /// Returns the button that shows and hides the view. The owner places it among its tools.
    QPushButton* toggle() const { return m_toggle; }
    /// Call it whenever the log is seen to have changed. A null cluster clears it.
    void setLog(const cluster::ClusterPtr& cluster, const QByteArray& path, qint64 size);

signals:
    void offsetChosen(qint64 offset);

private:
    void showCurves();
    void plot(const diagnosis::Curve& curve);

    std::pair<cluster::ClusterPtr, QByteArray> m_log;
    std::unique_ptr<diagnosis::CurveReader> m_reader;
    QString m_chosen;
    qint64 m_nanOffset = 0;

    QPushButton* m_toggle;
    QComboBox* m_names;
    QPushButton* m_nan;
    QPushButton* m_earlier;
    Plot* m_plot;
};

} // namespace outrigger::gui
