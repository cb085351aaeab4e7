#pragma once

#include "script/assist.h"

#include <QComboBox>
#include <QStyledItemDelegate>

class QStandardItemModel;

namespace outrigger::gui {

inline constexpr int detailRole = Qt::UserRole + 1;

/// Paints an item's `detailRole` beside its text, more faintly.
class DetailDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

void fillChoices(QStandardItemModel& model, const QList<script::Suggestion>& choices);

/// A field whose value is picked or typed. It fetches its choices when its list opens, so they are never stale. Without
/// a function for the choices, it has no list.
class ChoiceBox : public QComboBox
{
    Q_OBJECT

public:
    explicit ChoiceBox(std::function<QList<script::Suggestion>()> choices, QWidget* parent = nullptr);

    /// Shows the value, unless the user is typing.
    void showValue(const QString& value);
    /// Emits `typed` for what has been typed so far, as Return or leaving the field would.
    void finishTyping();
    void showPopup() override;

signals:
    void picked(const QString& value);
    void typed(const QString& value);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void refill();

    std::function<QList<script::Suggestion>()> m_choices;
    QStandardItemModel* m_model;
};

} // namespace outrigger::gui
