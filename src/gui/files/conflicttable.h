#pragma once

#include "files/transfer.h"

#include <QTableView>

namespace outrigger::gui {

/// Lists the files that a transfer asks about, and which copy of each is newer.
class ConflictTable : public QTableView
{
    Q_OBJECT

public:
    explicit ConflictTable(const files::Transfer& transfer);
};

} // namespace outrigger::gui
