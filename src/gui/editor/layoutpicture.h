#pragma once

#include "script/launch/layout.h"

#include <QWidget>

namespace outrigger::gui {

/// Draws a job's nodes with their used and idle GPUs, above the same in words.
class LayoutPicture : public QWidget
{
public:
    explicit LayoutPicture(QWidget* parent = nullptr);

    void present(const script::Layout& layout);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    script::Layout m_layout;
};

} // namespace outrigger::gui
