#include "gui/widgets/noticeoverlay.h"

#include "gui/widgets/card.h"

#include <QEvent>

namespace outrigger::gui {

NoticeOverlay::NoticeOverlay(QWidget* covered, const QList<Card*>& cards)
    : QWidget(covered->parentWidget())
    , m_covered(covered)
    , m_cards(cards)
{
    auto* column = tightLayout<QVBoxLayout>(this, 8);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    for (QWidget* card : cards)
        column->addWidget(card);
    covered->installEventFilter(this);
    place();
    raise();
}

bool NoticeOverlay::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        place();
    return QWidget::event(event);
}

bool NoticeOverlay::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        place();
    return false;
}

void NoticeOverlay::place()
{
    constexpr int mostCharacters = 100;
    const QRect room = m_covered->geometry().adjusted(paneMargin, paneMargin, -paneMargin, -paneMargin);
    const int width = std::min(room.width(), fontMetrics().averageCharWidth() * mostCharacters);
    const int wanted = std::max(layout()->totalHeightForWidth(width), layout()->minimumSize().height());
    QRect area(0, 0, width, std::min(wanted, room.height() / 2));
    area.moveBottomRight(room.bottomRight());
    setGeometry(area);
    const bool isWaiting =
        std::ranges::any_of(m_cards, [](const Card* card) { return !card->isHidden() && !card->hidesByItself(); });
    m_covered->setContentsMargins(0, 0, 0, isWaiting ? area.height() + 2 * paneMargin : 0);
}

} // namespace outrigger::gui
