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

/// Use these for all labels, since a plain QLabel renders any text that looks like markup.
QLabel* plainLabel(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});
/// Returns a label that wraps, and whose text can be selected and copied.
QLabel* paragraph(const QString& text = {});

enum class ButtonRole { Normal, Primary, Danger, Link };
QPushButton* button(const QString& text, const QString& objectName, ButtonRole role = ButtonRole::Normal);
/// Makes a button that shows while the action is enabled.
QPushButton* buttonFor(QAction* action);
void setButtonRole(QPushButton* button, ButtonRole role);

/// Sets up a field that filters a pane's list. Ctrl+L focuses it.
void makeFilterField(QLineEdit* field, const QString& objectName, const QString& title, QWidget* pane);

/// Returns `title`, with a number after it if it is taken.
QString unusedTitle(const QString& title, const QStringList& taken);
/// Escapes "&" in a name for a button or menu, where it would mark a shortcut.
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

/// Adds a row with a horizontal line under it.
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
