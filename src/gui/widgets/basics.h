#pragma once

#include "gui/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

class QLineEdit;
class QPainter;

/// Small parts that every pane uses. Their looks are in resources/gui/style.qss.
namespace outrigger::gui {

/// The margin between a pane's edge and its content.
inline constexpr int paneMargin = 16;

/// Use these for all labels: a plain QLabel takes text that looks like markup for markup.
QLabel* plainLabel(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});
/// Wraps, and can be selected and copied.
QLabel* paragraph(const QString& text = {});

enum class ButtonRole { Normal, Primary, Danger, Link };
QPushButton* button(const QString& text, const QString& objectName, ButtonRole role = ButtonRole::Normal);
void setButtonRole(QPushButton* button, ButtonRole role);

/// For a field that narrows what a pane lists. Ctrl+L goes to it.
void makeFilterField(QLineEdit* field, const QString& objectName, const QString& title, QWidget* pane);

/// For a name inside a button's or menu's text, where "&" marks a shortcut.
QString withoutMnemonic(QString text);

template <typename Layout>
Layout* tightLayout(QWidget* parent = nullptr, int spacing = 0)
{
    auto* layout = new Layout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

void bringToFront(QWidget* window);

/// A row with a rule under it.
QHBoxLayout* addHeaderRow(QBoxLayout* parent);

/// Draws a word on a rounded patch at the left of `area`.
void paintPill(QPainter& painter, const QRect& area, const QString& text, Tone tone);
int pillWidth(const QString& text);

/// A one-line label that shortens itself instead of widening the window.
class ElidedLabel : public QLabel
{
public:
    explicit ElidedLabel(Qt::TextElideMode mode = Qt::ElideRight);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode m_mode;
};

} // namespace outrigger::gui
