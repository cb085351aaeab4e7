#pragma once

#include "gpuuse/usage.h"

#include <QWidget>

#include <array>

class QGridLayout;
class QListWidget;

namespace outrigger::gui {

class Plot;

/// Utilisation, memory, temperature and power of a job's GPUs, beside a list that picks which of them are drawn.
class UsagePlots : public QWidget
{
    Q_OBJECT

public:
    explicit UsagePlots(QWidget* parent = nullptr);

    void setUsage(const gpuuse::Usage& usage);
    /// Forgets which GPUs were picked. Call it when the job changes.
    void clear();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void updateList();
    void updatePlots();

    QList<gpuuse::Track> m_tracks;
    /// What the user ticked or unticked, by the GPU's name with its node.
    QHash<QString, bool> m_choices;
    QListWidget* m_list;
    QGridLayout* m_grid;
    std::array<Plot*, 4> m_plots{};
};

} // namespace outrigger::gui
