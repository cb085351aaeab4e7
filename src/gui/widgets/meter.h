#pragma once

#include "gui/theme.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace outrigger::gui {

/// A bar that is filled to a share, with a title before it and words after it.
class Meter : public QWidget
{
public:
    /// Adds itself and its labels to the grid, as a new row.
    Meter(QGridLayout* grid, const QString& title);

    /// An unknown share is drawn as an outline.
    void present(std::optional<double> share, const QString& text, Tone tone = Tone::Info);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<double> m_share;
    Tone m_tone = Tone::Info;
    QLabel* m_text;
};

} // namespace outrigger::gui
