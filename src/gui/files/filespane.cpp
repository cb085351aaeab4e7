#include "gui/files/filespane.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "gui/clusters/clusterstatus.h"
#include "gui/files/dragging.h"
#include "gui/files/foldertable.h"
#include "gui/files/localfolder.h"
#include "gui/files/preview.h"
#include "gui/files/spaceview.h"
#include "gui/files/transferlist.h"
#include "gui/widgets/card.h"
#include "gui/widgets/clusterchoice.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/emptystate.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QTabWidget>

namespace outrigger::gui {
namespace {

enum FilesPage { MessagePage, BrowserPage, SpacePage };

bool looksLikeScript(const QByteArray& name)
{
    return QByteArrayList{"sh", "sbatch", "slurm", "qs", "job"}.contains(name.mid(name.lastIndexOf('.') + 1));
}

} // namespace

FilesPane::FilesPane(Context& context)
    : Pane(context, Kind::Files)
    , m_clusterChoice(new ClusterChoice(context))
    , m_path(new QLineEdit)
    , m_places(tightLayout<QHBoxLayout>())
    , m_showsSpace(button(tr("Disk usage"), "showSpace"))
    , m_filter(new QLineEdit)
    , m_showsHidden(new QCheckBox(tr("Show hidden")))
    , m_notice(new Card(Card::Shape::Strip))
    , m_pages(new QStackedWidget)
    , m_message(new EmptyState)
    , m_table(new FolderTable)
    , m_count(mutedLabel())
    , m_preview(new Preview)
    , m_local(new LocalFolder(context.settings()))
    , m_space(new SpaceView)
    , m_transfers(new TransferList)
{
    buildHeader();
    buildActionRow();
    buildBody();
    connect(m_clusterChoice, &QComboBox::currentIndexChanged, this, &FilesPane::followCluster);
    context.forEachCluster(this, [this](const cluster::ClusterPtr& cluster) {
        connect(&cluster->connection(), &cluster::Connection::stateChanged, this, &FilesPane::followCluster);
        connect(&cluster->connection(), &cluster::Connection::stateChanged, this, [weak = std::weak_ptr(cluster)] {
            if (const cluster::ClusterPtr alive = weak.lock(); alive && alive->connection().isConnected())
                files::removeAbandonedParts(alive);
        });
    });
    connect(&context, &Context::filesRequested, this,
            [this](const cluster::ClusterPtr& cluster, const QByteArray& folder, bool showsSpace) {
                m_clusterChoice->setCluster(cluster);
                emit raiseRequested();
                m_showsSpace->setChecked(showsSpace);
                openFolder(folder);
            });
    connect(m_transfers, &TransferList::changed, this, [this] {
        const int count = m_transfers->unfinishedCount();
        setBadge({count > 0 ? QString::number(count) : QString(), Tone::Info});
    });
}

void FilesPane::buildHeader()
{
    QPushButton* up = button(tr("Up"), "folderUp");
    up->setShortcut(Qt::ALT | Qt::Key_Up);
    m_path->setObjectName("folderPath");
    m_path->setAccessibleName(tr("Folder on the cluster"));
    m_showsSpace->setCheckable(true);
    QPushButton* upload = button(tr("Upload…"), "upload", ButtonRole::Primary);
    upload->setMenu(new QMenu(upload));
    upload->menu()->addAction(tr("Files…"), this, [this] { chooseUploads(false); });
    upload->menu()->addAction(tr("A folder…"), this, [this] { chooseUploads(true); });
    header()->addWidget(m_clusterChoice);
    header()->addWidget(up);
    header()->addWidget(m_path, 1);
    header()->addLayout(m_places);
    header()->addWidget(m_showsSpace);
    header()->addWidget(upload);

    connect(up, &QPushButton::clicked, this, [this] { openFolder(parentFolder(m_folder), baseName(m_folder)); });
    connect(m_showsSpace, &QPushButton::clicked, this, [this] { openFolder(m_folder); });
    connect(m_path, &QLineEdit::returnPressed, this, [this] {
        // An unedited field may not show the folder's exact bytes, so the stored path is used.
        if (m_cluster)
            openFolder(m_path->isModified() ? files::absolutePath(m_path->text().toUtf8(), m_folder,
                                                                  m_cluster->connection().facts().home)
                                            : m_folder);
    });
}

QAction* FilesPane::addFileAction(QBoxLayout* row, const QString& text, const QString& name, const QKeySequence& keys,
                                  const std::function<void()>& work)
{
    QAction* action = m_table->addAction(text, keys, this, work);
    action->setShortcutContext(Qt::WidgetShortcut);
    if (row) {
        QPushButton* shown = button(text, name);
        row->addWidget(shown);
        connect(shown, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, shown, &QWidget::setEnabled);
    }
    return action;
}

void FilesPane::buildActionRow()
{
    m_pages->addWidget(m_message);
    m_pages->addWidget(new QWidget);
    m_pages->addWidget(m_space);
    QHBoxLayout* row = addHeaderRow(tightLayout<QVBoxLayout>(m_pages->widget(BrowserPage)));
    m_filter->setObjectName("fileFilter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_showsHidden->setObjectName("showHidden");
    row->addWidget(m_filter, 1);
    row->addWidget(m_showsHidden);
    row->addSpacing(12);

    addFileAction(row, tr("Refresh"), "refreshFolder", Qt::CTRL | Qt::Key_R, [this] { openFolder(m_folder); });
    addFileAction(row, tr("New folder"), "newFolder", Qt::CTRL | Qt::SHIFT | Qt::Key_N, [this] { makeFolder(); });
    m_edit = addFileAction(row, tr("Open in editor"), "editFile", Qt::CTRL | Qt::Key_E, [this] {
        emit context().editFileRequested(m_cluster, m_table -> selectedPaths().value(0));
    });
    m_rename = addFileAction(row, tr("Rename"), "renameFile", Qt::Key_F2, [this] { rename(); });
    m_forSelection = {
        addFileAction(row, tr("Download"), "download", Qt::CTRL | Qt::Key_D,
                      [this] { transfer(files::Direction::Download, m_table->selectedPaths(), m_local->folder()); }),
        addFileAction(
            nullptr, tr("Copy the path"), {}, QKeySequence::Copy,
            [this] { QApplication::clipboard()->setText(QString::fromUtf8(m_table->selectedPaths().join('\n'))); }),
        addFileAction(row, tr("Delete"), "deleteFiles", QKeySequence::Delete, [this] { remove(); })};

    const auto refilter = [this] { m_table->entries().setFilter(m_filter->text(), m_showsHidden->isChecked()); };
    connect(m_filter, &QLineEdit::textChanged, this, refilter);
    connect(m_showsHidden, &QCheckBox::toggled, this, refilter);
}

void FilesPane::buildBody()
{
    auto* listing = new QWidget;
    auto* column = tightLayout<QVBoxLayout>(listing);
    column->setContentsMargins(8, 0, 0, 0);
    column->addWidget(m_table, 1);
    column->addWidget(m_count);
    m_count->setObjectName("entryCount");
    m_count->setContentsMargins(8, 4, 8, 4);
    auto* side = new QTabWidget;
    side->setObjectName("sideTabs");
    side->addTab(m_preview, tr("Preview"));
    side->addTab(m_local, tr("This computer"));
    m_preview->setContentsMargins(8, 8, 8, 8);
    m_local->layout()->setContentsMargins(8, 8, 8, 8);
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->addWidget(listing);
    splitter->addWidget(side);
    splitter->setSizes({6400, 3600});
    static_cast<QBoxLayout*>(m_pages->widget(BrowserPage)->layout())->addWidget(splitter, 1);

    m_notice->setObjectName("filesNotice");
    m_notice->addDismissButton();
    body()->addWidget(m_notice);
    body()->addWidget(m_pages, 1);
    body()->addWidget(m_transfers);

    connect(m_table, &FolderTable::selectionEdited, this, &FilesPane::showSelection);
    connect(m_table, &QTableView::activated, this,
            [this](const QModelIndex& index) { openEntry(m_table->entries().path(index.row())); });
    connect(m_space, &SpaceView::entryChosen, this, &FilesPane::openEntry);
    connect(m_local, &LocalFolder::downloadRequested, this,
            std::bind_front(&FilesPane::transfer, this, files::Direction::Download));
    connect(m_local, &LocalFolder::uploadRequested, this,
            [this](const QByteArrayList& paths) { transfer(files::Direction::Upload, paths, m_folder); });
    takeDrops(m_table, &localFilesIn, [this](const QByteArrayList& paths, const QModelIndex& index) {
        const bool isOnFolder = index.isValid() && m_table->entries().entry(index.row()).opensAsFolder;
        transfer(files::Direction::Upload, paths, isOnFolder ? m_table->entries().path(index.row()) : m_folder);
    });
    showSelection();
}

void FilesPane::showEvent(QShowEvent* event)
{
    Pane::showEvent(event);
    followCluster();
}

void FilesPane::followCluster()
{
    if (const cluster::ClusterPtr chosen = m_clusterChoice->cluster(); chosen != m_cluster) {
        m_cluster = chosen;
        m_folder = chosen ? m_lastFolders.value(chosen->id()) : QByteArray();
        m_isListed = false;
        m_replies.renew();
        m_path->clear();
        m_notice->hide();
        m_showsSpace->setChecked(false);
        m_space->stop();
    }
    if (m_cluster && !m_cluster->connection().isConnected())
        m_isListed = false;
    if (m_isListed || !isVisible())
        return;
    m_pages->setCurrentIndex(MessagePage);
    if (!presentConnection(m_message, context(), m_cluster))
        return;
    m_message->present(tr("Reading the folder…"));
    loadPlaces();
    openFolder(m_folder.isEmpty() ? m_cluster->connection().facts().home : m_folder);
}

Task<> FilesPane::loadPlaces()
{
    const cluster::ClusterPtr cluster = m_cluster;
    const cluster::Places places = (co_await guard(this, cluster::findPlaces(cluster))).valueOr({});
    if (cluster != m_cluster)
        co_return;
    while (m_places->count() > 0)
        delete m_places->itemAt(0)->widget();
    const std::tuple<QString, const char*, QByteArray> shortcuts[] = {
        {tr("Home"), "homeFolder", places.home},
        {tr("Scratch"), "scratchFolder", places.scratch},
        {tr("Software"), "softwareFolder", places.software}};
    for (const auto& [title, name, folder] : shortcuts) {
        if (folder.isEmpty())
            continue;
        QPushButton* link = button(title, QLatin1String(name), ButtonRole::Link);
        link->setToolTip(plainToolTip(displayText(folder)));
        connect(link, &QPushButton::clicked, this, [this, path = folder] { openFolder(path); });
        m_places->addWidget(link);
    }
}

Task<> FilesPane::openFolder(QByteArray folder, QByteArray name)
{
    if (!m_cluster || !folder.startsWith('/'))
        co_return;
    m_replies.renew();
    m_count->setText(tr("Reading %1…").arg(displayText(folder)));
    const Result<files::Listing> listing = co_await guard(m_replies.get(), files::listFolder(m_cluster, folder));
    if (!listing && m_isListed) {
        m_notice->present(listing.error());
        co_return showSelection();
    }
    if (!listing) {
        m_folder.clear();
        co_return m_message->present(listing.error().cause,
                                     (listing.error().detail + u'\n' + listing.error().advice).trimmed(),
                                     tr("Try again"), [this] { followCluster(); });
    }

    if (folder != m_folder) {
        m_filter->clear();
        m_notice->hide();
    }
    if (name.startsWith('.'))
        m_showsHidden->setChecked(true);
    co_await guard(m_replies.get(), m_table->entries().setListing(*listing));
    m_isListed = true;
    m_lastFolders[m_cluster->id()] = m_folder = folder;
    m_path->setText(displayText(folder));
    m_table->selectName(name);
    m_pages->setCurrentIndex(m_showsSpace->isChecked() ? SpacePage : BrowserPage);
    if (m_showsSpace->isChecked())
        m_space->measure(m_cluster, folder);
    else
        m_space->stop();
}

Task<> FilesPane::openEntry(QByteArray path)
{
    const Result<FileEntry> entry = co_await guard(m_replies.get(), files::inspect(m_cluster, path));
    if (!entry) {
        m_notice->present(entry.error());
    } else if (entry->kind == FileEntry::Kind::Folder) {
        openFolder(path);
    } else if (m_showsSpace->isChecked()) {
        m_showsSpace->setChecked(false);
        openFolder(parentFolder(path), entry->name);
    } else if (looksLikeScript(entry->name)) {
        emit context().editFileRequested(m_cluster, path);
    }
}

void FilesPane::showSelection()
{
    const FolderModel& entries = m_table->entries();
    const int row = m_table->singleRow();
    const bool isFile = row >= 0 && !entries.entry(row).opensAsFolder;
    for (QAction* action : std::as_const(m_forSelection))
        action->setEnabled(!m_table->selectionModel()->selection().isEmpty());
    m_rename->setEnabled(row >= 0);
    m_edit->setEnabled(isFile);
    if (isFile && m_cluster)
        m_preview->present(m_cluster, entries.path(row), entries.entry(row));
    else
        m_preview->presentNothing();

    QString count = entries.rowCount() == 1 ? tr("1 item") : tr("%L1 items").arg(entries.rowCount());
    if (entries.hiddenCount() > 0)
        count = tr("%1 shown, %L2 hidden").arg(count).arg(entries.hiddenCount());
    m_count->setText(tr("%1. Drop files here to upload them.").arg(count));
}

Task<> FilesPane::settle(Task<Result<>> change, QByteArray name)
{
    // A failure is shown even if the user has moved on.
    const QPointer isSameFolder(m_replies.get());
    m_notice->hide();
    const Result<> changed = co_await guard(this, std::move(change));
    if (!changed)
        m_notice->present(changed.error());
    if (isSameFolder)
        openFolder(m_folder, name);
}

Task<> FilesPane::makeFolder()
{
    const std::optional<QString> name = co_await guard(
        this, askForText(this, tr("New folder"), tr("Name"), {}, tr("What the new folder will be called.")));
    if (name && m_cluster)
        settle(files::makeFolder(m_cluster, m_folder, name->toUtf8()), name->toUtf8());
}

Task<> FilesPane::rename()
{
    const QByteArray path = m_table->selectedPaths().value(0);
    const QString old = displayText(baseName(path));
    const std::optional<QString> name =
        co_await guard(this, askForText(this, tr("Rename"), tr("New name"), old,
                                        tr("What the file or folder will be called from now on.")));
    if (name && name != old && m_cluster)
        settle(files::renameEntry(m_cluster, path, name->toUtf8()), name->toUtf8());
}

Task<> FilesPane::remove()
{
    constexpr qsizetype mostNamed = 8;
    const cluster::ClusterPtr cluster = m_cluster;
    const QByteArrayList paths = m_table->selectedPaths();
    QStringList lines;
    for (const QByteArray& path : paths.mid(0, mostNamed))
        lines.append(displayText(path));
    if (paths.size() > mostNamed)
        lines.append(tr("and %L1 more").arg(paths.size() - mostNamed));
    lines << QString()
          << tr("Folders are deleted with their contents. Links are deleted, but not the files they point to. This "
                "cannot be undone.");
    const Question question{
        paths.size() == 1 ? tr("Delete this on %1?").arg(cluster->name())
                          : tr("Delete %n items on %1?", nullptr, int(paths.size())).arg(cluster->name()),
        lines.join(u'\n'),
        tr("Delete"),
        {},
        paths.size() > 1000 ? QString() : QString::fromUtf8(shellJoin(files::deleteCommand(paths)))};
    if (!co_await guard(this, confirm(this, question)))
        co_return;
    m_count->setText(tr("Deleting…"));
    settle(files::deleteEntries(cluster, paths));
}

void FilesPane::chooseUploads(bool wantsFolder)
{
    auto* dialog = new QFileDialog(this, tr("Upload"), QFile::decodeName(m_local->folder()));
    dialog->setFileMode(wantsFolder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, [this](const QStringList& chosen) {
        QByteArrayList paths;
        for (const QString& path : chosen)
            paths.append(QFile::encodeName(path));
        transfer(files::Direction::Upload, paths, m_folder);
    });
    runDialog(dialog);
}

void FilesPane::transfer(files::Direction direction, const QByteArrayList& sources, const QByteArray& target)
{
    if (!m_cluster || sources.isEmpty() || target.isEmpty())
        return;
    auto* started = new files::Transfer(m_cluster, direction, sources, joinPath(target, {}));
    connect(started, &files::Transfer::stateChanged, this, [=, this] {
        const bool hasUploaded =
            direction == files::Direction::Upload && started->state() == files::Transfer::State::Done;
        if (hasUploaded && started->cluster() == m_cluster && target == m_folder && !m_showsSpace->isChecked())
            openFolder(m_folder);
    });
    m_transfers->start(started);
}

bool FilesPane::mayClose()
{
    if (m_mayQuit || m_transfers->unfinishedCount() == 0)
        return true;
    confirmQuitting();
    return false;
}

Task<> FilesPane::confirmQuitting()
{
    emit raiseRequested();
    const Question question{tr("Quit while files are being copied?"),
                            tr("Copying the same files again later goes on from where it stopped."), tr("Quit")};
    m_mayQuit = co_await guard(this, confirm(this, question));
    if (m_mayQuit)
        window()->close();
}

} // namespace outrigger::gui
