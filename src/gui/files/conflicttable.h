#pragma once

#include "files/transfer.h"

#include <QTableView>

namespace outrigger::gui {

/// Every file that a transfer asks about, with which side is newer.
class ConflictTable : public QTableView
{
    Q_OBJECT

public:
    explicit ConflictTable(const files::Transfer& transfer);
};

} // namespace outrigger::gui
