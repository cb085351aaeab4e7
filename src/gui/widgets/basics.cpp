#include "gui/widgets/basics.h"

#include "core/tr.h"

#include <QAction>
#include <QLineEdit>
#include <QPainter>
#include <QShortcut>
#include <QStyle>

namespace outrigger::gui {
namespace {

QFont pillFont()
{
    return uiFont(0.92, QFont::DemiBold);
}

} // namespace

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* mutedLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setProperty("role", u"muted"_s);
    return label;
}

QLabel* paragraph(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // One long word must not widen the window.
    label->setMinimumWidth(1);
    return label;
}

QPushButton* button(const QString& text, const QString& objectName, ButtonRole role)
{
    auto* made = new QPushButton(text);
    made->setObjectName(objectName);
    setButtonRole(made, role);
    return made;
}

void setButtonRole(QPushButton* button, ButtonRole role)
{
    button->setProperty("role", QStringList{"normal", "primary", "danger", "link"}[int(role)]);
    button->style()->unpolish(button);
    button->style()->polish(button);
}

QPushButton* buttonFor(QAction* action)
{
    QPushButton* made = button(action->text(), action->objectName() + "Button");
    const auto mirror = [made, action] {
        made->setText(action->text());
        made->setVisible(action->isEnabled());
        made->setToolTip(action->toolTip());
    };
    QObject::connect(action, &QAction::changed, made, mirror);
    QObject::connect(made, &QPushButton::clicked, action, &QAction::trigger);
    made->hide();
    return made;
}

void makeFilterField(QLineEdit* field, const QString& objectName, const QString& title, QWidget* pane)
{
    field->setObjectName(objectName);
    field->setPlaceholderText(title);
    field->setAccessibleName(title);
    field->setMaximumWidth(260);
    // The clear button is added only once there is text, since loading its icon would slow the app's start.
    QObject::connect(field, &QLineEdit::textChanged, field, [field] { field->setClearButtonEnabled(true); });
    new QShortcut(Qt::CTRL | Qt::Key_L, pane, field, qOverload<>(&QWidget::setFocus));
}

QString unusedTitle(const QString& title, const QStringList& taken)
{
    QString unused = title;
    for (int number = 2; taken.contains(unused); ++number)
        unused = title + u" (%1)"_s.arg(number);
    return unused;
}

QString withoutMnemonic(QString text)
{
    return text.replace(u'&', "&&");
}

void bringToFront(QWidget* window)
{
    window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
    window->raise();
    window->activateWindow();
}

QHBoxLayout* addHeaderRow(QBoxLayout* parent)
{
    auto* frame = new QFrame;
    frame->setProperty("role", u"header"_s);
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    parent->addWidget(frame);
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(paneMargin, 10, paneMargin, 10);
    row->setSpacing(8);
    return row;
}

int pillWidth(const QString& text)
{
    const QFontMetrics metrics(pillFont());
    return metrics.horizontalAdvance(text) + metrics.height() + 2;
}

void paintPill(QPainter& painter, const QRect& area, const QString& text, Tone tone)
{
    const int height = QFontMetrics(pillFont()).height() + 5;
    const QRectF patch(area.left(), area.top() + (area.height() - height) / 2.0,
                       std::min(pillWidth(text), area.width()), height);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours()[tone].fill);
    painter.drawRoundedRect(patch, height / 2.0, height / 2.0);
    painter.setFont(pillFont());
    painter.setPen(colours()[tone].text);
    painter.drawText(patch, Qt::AlignCenter | Qt::TextSingleLine, text);
    painter.restore();
}

ElidedLabel::ElidedLabel(Qt::TextElideMode mode)
    : m_mode(mode)
{
    setTextFormat(Qt::PlainText);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {std::min(40, sizeHint().width()), sizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.drawText(contentsRect(), int(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), m_mode, contentsRect().width() + 1));
}

} // namespace outrigger::gui
