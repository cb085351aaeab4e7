#include "gui/widgets/choicebox.h"

#include "core/text.h"
#include "gui/theme.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStandardItemModel>

namespace outrigger::gui {

constexpr int detailGap = 24;

void DetailDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const QString text = index.data().toString();
    const QRect room =
        option.rect.adjusted(text.isEmpty() ? 3 : option.fontMetrics.horizontalAdvance(text) + detailGap, 0, -8, 0);
    painter->save();
    painter->setPen(colours().muted);
    painter->drawText(room, (text.isEmpty() ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter,
                      option.fontMetrics.elidedText(index.data(detailRole).toString(), Qt::ElideRight, room.width()));
    painter->restore();
}

QSize DetailDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QSize plain = QStyledItemDelegate::sizeHint(option, index);
    return {plain.width() + detailGap + option.fontMetrics.horizontalAdvance(index.data(detailRole).toString()),
            option.fontMetrics.height() + 10};
}

void fillChoices(QStandardItemModel& model, const QList<script::Suggestion>& choices)
{
    QList<QStandardItem*> items;
    for (const script::Suggestion& choice : choices) {
        items.append(new QStandardItem(displayText(choice.text)));
        items.last()->setData(choice.detail, detailRole);
    }
    model.removeRows(0, model.rowCount());
    model.invisibleRootItem()->appendRows(items);
}

ChoiceBox::ChoiceBox(std::function<QList<script::Suggestion>()> choices, QWidget* parent)
    : QComboBox(parent)
    , m_choices(std::move(choices))
    , m_model(new QStandardItemModel(0, 1, this))
{
    setProperty("hasList", bool(m_choices));
    setModel(m_model);
    // This is connected before QComboBox's own handler, which would treat a typed choice as a picked one.
    auto* edit = new QLineEdit(this);
    connect(edit, &QLineEdit::editingFinished, this, &ChoiceBox::finishTyping);
    setLineEdit(edit);
    setCompleter(nullptr);
    setInsertPolicy(NoInsert);
    setItemDelegate(new DetailDelegate(this));
    setMaxVisibleItems(14);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(3);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QComboBox::activated, this, [this](int index) { emit picked(itemText(index)); });
}

void ChoiceBox::finishTyping()
{
    if (!lineEdit()->isModified())
        return;
    lineEdit()->setModified(false);
    emit typed(currentText().trimmed());
}

void ChoiceBox::showValue(const QString& value)
{
    if (lineEdit()->isModified() || currentText() == value)
        return;
    setEditText(value);
    lineEdit()->setCursorPosition(0);
}

void ChoiceBox::refill()
{
    const QString value = currentText();
    const bool modified = lineEdit()->isModified();
    fillChoices(*m_model, m_choices());
    setCurrentIndex(findText(value));
    setEditText(value);
    lineEdit()->setModified(modified);
}

void ChoiceBox::showPopup()
{
    if (!m_choices)
        return;
    refill();
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + detailGap, 560));
    QComboBox::showPopup();
}

void ChoiceBox::keyPressEvent(QKeyEvent* event)
{
    // Stepping through the choices would edit the script at each step.
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
        showPopup();
    else
        QComboBox::keyPressEvent(event);
}

void ChoiceBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace outrigger::gui
