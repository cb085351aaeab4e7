#pragma once

#include <QAbstractItemView>

#include <functional>

class QMimeData;

// Dragging files between this computer and a cluster.

namespace outrigger::gui {

QMimeData* remoteFilesData(const QByteArrayList& paths);
QByteArrayList remoteFilesIn(const QMimeData* data);
QByteArrayList localFilesIn(const QMimeData* data);

/// Lets `view` accept drops of the files that `filesIn` finds. `index` is the item under the pointer, if any.
void takeDrops(QAbstractItemView* view, QByteArrayList (*filesIn)(const QMimeData*),
               std::function<void(const QByteArrayList& paths, const QModelIndex& index)> onDrop);

} // namespace outrigger::gui
