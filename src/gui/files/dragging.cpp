#include "gui/files/dragging.h"

#include <QDropEvent>
#include <QFile>
#include <QMimeData>

namespace outrigger::gui {
namespace {

constexpr auto remoteFilesType = QLatin1String("application/x-outrigger-files");

class DropTarget : public QObject
{
public:
    using QObject::QObject;

    QAbstractItemView* view = nullptr;
    QByteArrayList (*filesIn)(const QMimeData*) = nullptr;
    std::function<void(const QByteArrayList&, const QModelIndex&)> onDrop;

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QByteArrayList paths = filesIn(drop->mimeData());
        // After a move action, the file manager would delete its copy.
        drop->setDropAction(Qt::CopyAction);
        drop->setAccepted(!paths.isEmpty());
        if (event->type() == QEvent::Drop && !paths.isEmpty())
            onDrop(paths, view->indexAt(drop->position().toPoint()));
        return true;
    }
};

} // namespace

QMimeData* remoteFilesData(const QByteArrayList& paths)
{
    auto* data = new QMimeData;
    data->setData(remoteFilesType, paths.join('\0'));
    return data;
}

QByteArrayList remoteFilesIn(const QMimeData* data)
{
    return data->hasFormat(remoteFilesType) ? data->data(remoteFilesType).split('\0') : QByteArrayList();
}

QByteArrayList localFilesIn(const QMimeData* data)
{
    QByteArrayList paths;
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile())
            paths.append(QFile::encodeName(url.toLocalFile()));
    }
    return paths;
}

void takeDrops(QAbstractItemView* view, QByteArrayList (*filesIn)(const QMimeData*),
               std::function<void(const QByteArrayList&, const QModelIndex&)> onDrop)
{
    auto* target = new DropTarget(view);
    target->view = view;
    target->filesIn = filesIn;
    target->onDrop = std::move(onDrop);
    view->setAcceptDrops(true);
    view->viewport()->setAcceptDrops(true);
    view->viewport()->installEventFilter(target);
}

} // namespace outrigger::gui
