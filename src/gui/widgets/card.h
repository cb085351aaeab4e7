#pragma once

#include "core/result.h"
#include "gui/widgets/basics.h"

#include <QTimer>

namespace outrigger::gui {

/// A problem or notice, shown where it belongs, with its fixes as buttons. All its text is plain.
class Card : public QWidget
{
    Q_OBJECT

public:
    /// A strip has its buttons beside the text, so that it takes less height.
    enum class Shape { Block, Strip };

    /// The card is hidden until `present` is called.
    explicit Card(Shape shape = Shape::Block, QWidget* parent = nullptr);
    /// For Designer files.
    explicit Card(QWidget* parent);

    void setShape(Shape shape);

    /// `detail` is what a program printed. Both overloads keep the existing buttons.
    void present(Tone tone, const QString& title, const QString& text = {}, const QString& detail = {});
    void present(const Error& error, Tone tone = Tone::Bad);

    /// Hides after this time, unless it is given something else to say first.
    void hideAfter(std::chrono::milliseconds time);
    bool hidesByItself() const { return m_hideSoon.isActive(); }

    QPushButton* addButton(const QString& text, const QString& objectName, ButtonRole role = ButtonRole::Normal);
    void addDismissButton();
    void clearButtons();

    /// The title, the detail and the text.
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Neutral;
    QLabel* m_title;
    QLabel* m_detail;
    QLabel* m_text;
    QWidget* m_buttons;
    QTimer m_hideSoon;
};

} // namespace outrigger::gui
