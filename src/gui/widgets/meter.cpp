#include "gui/widgets/meter.h"

#include "gui/widgets/basics.h"

#include <QGridLayout>
#include <QPainter>

namespace outrigger::gui {

Meter::Meter(QGridLayout* grid, const QString& title)
    : m_text(paragraph())
{
    setFixedSize(240, 8);
    setAccessibleName(title);
    const int row = grid->rowCount();
    grid->addWidget(mutedLabel(title), row, 0);
    grid->addWidget(this, row, 1);
    grid->addWidget(m_text, row, 2);
    grid->setColumnStretch(2, 1);
    grid->setHorizontalSpacing(14);
}

void Meter::present(std::optional<double> share, const QString& text, Tone tone)
{
    m_share = share;
    m_tone = tone;
    m_text->setText(text);
    setAccessibleDescription(text);
    update();
}

void Meter::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal radius = height() / 2.0;
    if (!m_share) {
        painter.setPen(QPen(colours().outline, 1, Qt::DashLine));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours()[Tone::Neutral].border);
    painter.drawRoundedRect(rect(), radius, radius);
    painter.setBrush(colours()[m_tone].solid);
    painter.drawRoundedRect(QRectF(0, 0, width() * std::clamp(*m_share, 0.0, 1.0), height()), radius, radius);
}

} // namespace outrigger::gui
