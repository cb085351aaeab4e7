#pragma once

#include "files/transfer.h"

#include <QScrollArea>

namespace outrigger::gui {

/// The cards of the transfers, newest first. It takes no room while there are none.
class TransferList : public QScrollArea
{
    Q_OBJECT

public:
    TransferList();

    /// Takes ownership of the transfer, and starts it.
    void start(files::Transfer* transfer);
    int unfinishedCount() const;

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace outrigger::gui
