#include "gui/files/transferlist.h"

#include "gui/files/transfercard.h"

#include <QEvent>

namespace outrigger::gui {

TransferList::TransferList()
{
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    tightLayout<QVBoxLayout>(widget(), 6)->setContentsMargins(paneMargin, 6, paneMargin, 8);
    hide();
}

void TransferList::start(files::Transfer* transfer)
{
    static_cast<QBoxLayout*>(widget()->layout())->insertWidget(0, new TransferCard(transfer));
    connect(transfer, &files::Transfer::stateChanged, this, &TransferList::changed);
    show();
    transfer->run();
}

int TransferList::unfinishedCount() const
{
    return int(std::ranges::count_if(findChildren<TransferCard*>(), [](const TransferCard* card) {
        return card->transfer().state() != files::Transfer::State::Done;
    }));
}

bool TransferList::eventFilter(QObject* watched, QEvent* event)
{
    constexpr int tallest = 260;
    if (watched == widget() && event->type() == QEvent::LayoutRequest) {
        setHidden(widget()->layout()->count() == 0);
        setFixedHeight(std::clamp(widget()->layout()->totalHeightForWidth(width()), 0, tallest));
        emit changed();
    }
    return QScrollArea::eventFilter(watched, event);
}

} // namespace outrigger::gui
