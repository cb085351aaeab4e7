#pragma once

#include "gui/widgets/basics.h"

namespace outrigger::gui {

/// A placeholder for missing content, which says why and offers the next step.
class EmptyState : public QWidget
{
public:
    explicit EmptyState(QWidget* parent = nullptr);

    void present(const QString& title, const QString& text = {}, const QString& buttonText = {},
                 std::function<void()> onClick = {});
    QString title() const { return m_title->text(); }

private:
    QLabel* m_title;
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_onClick;
};

} // namespace outrigger::gui
