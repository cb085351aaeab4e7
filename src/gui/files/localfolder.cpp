#include "gui/files/localfolder.h"

#include "core/settingskeys.h"
#include "gui/files/dragging.h"
#include "gui/widgets/basics.h"

#include <QAbstractFileIconProvider>
#include <QFileSystemModel>
#include <QLineEdit>
#include <QListView>
#include <QSettings>
#include <QStandardPaths>

namespace outrigger::gui {

namespace {

class PlainIcons : public QAbstractFileIconProvider
{
public:
    QIcon icon(IconType type) const override { return type == File ? m_file : m_folder; }
    QIcon icon(const QFileInfo& file) const override { return icon(file.isDir() ? Folder : File); }

private:
    QIcon m_folder = tintedIcon("files", colours().accent);
    QIcon m_file = tintedIcon("file", colours().muted);
};

} // namespace

LocalFolder::LocalFolder(QSettings& settings)
    : m_settings(settings)
    , m_model(new QFileSystemModel(this))
    , m_path(new QLineEdit)
    , m_list(new QListView)
{
    const QString downloads = QStandardPaths::writableLocation(QStandardPaths::DownloadLocation);
    m_folder = settings.value(setting::localFolder, QDir(downloads).exists() ? downloads : QDir::homePath()).toString();
    // The provider is never deleted, since the model's thread uses it and does not own it.
    static auto* const icons = new PlainIcons;
    m_model->setIconProvider(icons);
    m_path->setObjectName("localPath");
    m_path->setAccessibleName(tr("Folder on this computer"));
    m_list->setObjectName("localFiles");
    m_list->setAccessibleName(tr("Files on this computer"));
    m_list->setModel(m_model);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setDragEnabled(true);

    QPushButton* up = button(tr("Up"), "localUp");
    QPushButton* upload = button(tr("Upload the selection"), "uploadSelection");
    upload->setEnabled(false);
    auto* row = tightLayout<QHBoxLayout>(nullptr, 6);
    row->addWidget(up);
    row->addWidget(m_path, 1);
    auto* column = tightLayout<QVBoxLayout>(this, 6);
    column->addLayout(row);
    column->addWidget(m_list, 1);
    column->addWidget(upload);

    connect(up, &QPushButton::clicked, this, [this] { enter(m_folder + "/.."); });
    connect(m_path, &QLineEdit::editingFinished, this, [this] { enter(m_path->text()); });
    connect(m_list, &QListView::activated, this, [this](const QModelIndex& index) { enter(m_model->filePath(index)); });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, upload,
            [this, upload] { upload->setEnabled(m_list->selectionModel()->hasSelection()); });
    connect(upload, &QPushButton::clicked, this, [this] {
        QByteArrayList paths;
        for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
            paths.append(QFile::encodeName(m_model->filePath(index)));
        emit uploadRequested(paths);
    });
    takeDrops(m_list, &remoteFilesIn, [this](const QByteArrayList& paths, const QModelIndex& index) {
        const bool isOnFolder = index.isValid() && m_model->isDir(index);
        emit downloadRequested(paths, isOnFolder ? QFile::encodeName(m_model->filePath(index)) : folder());
    });
}

QByteArray LocalFolder::folder() const
{
    return QFile::encodeName(m_folder);
}

void LocalFolder::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    enter(m_folder);
}

void LocalFolder::enter(const QString& folder)
{
    if (const QString path = QDir::cleanPath(QDir(m_folder).absoluteFilePath(folder)); QDir(path).exists()) {
        if (std::exchange(m_folder, path) != path)
            m_list->clearSelection();
        m_settings.setValue(setting::localFolder, path);
        m_list->setRootIndex(m_model->setRootPath(path));
    }
    m_path->setText(QDir::toNativeSeparators(m_folder));
}

} // namespace outrigger::gui
