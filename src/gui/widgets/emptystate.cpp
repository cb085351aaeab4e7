#include "gui/widgets/emptystate.h"

namespace outrigger::gui {

EmptyState::EmptyState(QWidget* parent)
    : QWidget(parent)
    , m_title(paragraph())
    , m_text(paragraph())
    , m_button(button({}, "emptyStateButton", ButtonRole::Primary))
{
    m_title->setFont(uiFont(1.15, QFont::Bold));
    m_text->setProperty("role", QString("muted"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(48, 8, 48, 8);
    layout->addStretch(2);
    for (QLabel* label : {m_title, m_text}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addSpacing(6);
    layout->addWidget(m_button, 0, Qt::AlignCenter);
    layout->addStretch(3);
    m_button->hide();
    connect(m_button, &QPushButton::clicked, this, [this] {
        // The function is copied, since it may call present(), which replaces it.
        const std::function<void()> onClick = m_onClick;
        onClick();
    });
}

void EmptyState::present(const QString& title, const QString& text, const QString& buttonText,
                         std::function<void()> onClick)
{
    m_title->setText(title);
    m_text->setText(text);
    m_button->setText(buttonText);
    m_onClick = std::move(onClick);
    m_button->setVisible(bool(m_onClick));
}

} // namespace outrigger::gui
