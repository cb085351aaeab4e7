#include "gui/widgets/card.h"

#include "core/text.h"

#include <QPainter>

namespace outrigger::gui {

Card::Card(Shape shape, QWidget* parent)
    : QWidget(parent)
    , m_title(paragraph())
    , m_detail(paragraph())
    , m_text(paragraph())
    , m_buttons(new QWidget)
{
    m_title->setFont(uiFont(1, QFont::Bold));
    m_detail->setFont(codeFont());
    auto* texts = tightLayout<QVBoxLayout>(nullptr, 3);
    for (QLabel* label : {m_title, m_detail, m_text})
        texts->addWidget(label);
    tightLayout<QHBoxLayout>(m_buttons, 8);
    m_buttons->hide();

    auto* layout = new QBoxLayout(QBoxLayout::TopToBottom, this);
    layout->setSpacing(10);
    layout->addLayout(texts, 1);
    layout->addWidget(m_buttons);
    setShape(shape);
    m_hideSoon.setSingleShot(true);
    m_hideSoon.callOnTimeout(this, &QWidget::hide);
    hide();
}

Card::Card(QWidget* parent)
    : Card(Shape::Block, parent)
{
}

void Card::setShape(Shape shape)
{
    const bool isStrip = shape == Shape::Strip;
    auto* box = static_cast<QBoxLayout*>(layout());
    box->setDirection(isStrip ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    box->setContentsMargins(14, isStrip ? 8 : 12, 14, isStrip ? 8 : 12);
    box->setAlignment(m_buttons, isStrip ? Qt::AlignVCenter : Qt::AlignLeft);
}

void Card::hideAfter(std::chrono::milliseconds time)
{
    m_hideSoon.start(time);
    updateGeometry();
}

void Card::present(Tone tone, const QString& title, const QString& text, const QString& detail)
{
    constexpr int mostDetailLines = 8;
    m_tone = tone;
    if (hidesByItself()) {
        m_hideSoon.stop();
        updateGeometry();
    }
    m_title->setText(title);
    m_text->setText(text);
    m_detail->setText(detail.section(u'\n', -mostDetailLines));
    m_detail->setToolTip(m_detail->text() == detail ? QString() : plainToolTip(detail));
    for (QLabel* label : {m_title, m_detail, m_text})
        label->setHidden(label->text().isEmpty());
    setAccessibleName(title);
    setAccessibleDescription(text);
    show();
    update();
}

void Card::present(const Error& error, Tone tone)
{
    present(tone, error.cause, error.advice, error.detail);
}

QPushButton* Card::addButton(const QString& text, const QString& objectName, ButtonRole role)
{
    QPushButton* added = button(text, objectName, role);
    m_buttons->layout()->addWidget(added);
    m_buttons->show();
    return added;
}

void Card::addDismissButton()
{
    connect(addButton(tr("Dismiss"), "dismiss"), &QPushButton::clicked, this, &QWidget::hide);
}

void Card::clearButtons()
{
    // Deletion is deferred, since one of these buttons may be handling a click right now.
    for (QPushButton* old : m_buttons->findChildren<QPushButton*>()) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    m_buttons->hide();
}

QString Card::text() const
{
    return Error(m_title->text(), m_text->text(), m_detail->text()).text();
}

void Card::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours()[m_tone].border);
    painter.setBrush(colours()[m_tone].wash);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace outrigger::gui
