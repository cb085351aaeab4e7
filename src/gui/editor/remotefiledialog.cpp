#include "gui/editor/remotefiledialog.h"
#include "ui_remotefiledialog.h"

#include "cluster/textfiles.h"
#include "core/filesystem.h"
#include "core/text.h"
#include "gui/widgets/dialogs.h"

#include <QApplication>
#include <QKeyEvent>
#include <QStyle>

namespace outrigger::gui {

RemoteFileDialog::RemoteFileDialog(cluster::ClusterPtr cluster, Purpose purpose, const QByteArray& folder,
                                   const QString& name, QWidget* parent)
    : QDialog(parent)
    , m_cluster(std::move(cluster))
    , m_purpose(purpose)
    , m_ui(std::make_unique<Ui::RemoteFileDialog>())
{
    m_ui->setupUi(this);
    setWindowTitle((purpose == Purpose::Open   ? tr("Open on %1")
                    : purpose == Purpose::Save ? tr("Save on %1")
                                               : tr("Choose a folder on %1"))
                       .arg(m_cluster->name()));
    m_ui->remoteName->setText(name);
    m_ui->remoteName->setVisible(purpose != Purpose::Folder);
    addDialogButtons(this, purpose == Purpose::Open   ? tr("Open")
                           : purpose == Purpose::Save ? tr("Save")
                                                      : tr("Choose"));
    typingField()->setFocus();
    m_ui->remoteEntries->installEventFilter(this);
    typingField()->installEventFilter(this);

    connect(m_ui->remoteEntries, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && !item->text().endsWith(u'/'))
            m_ui->remoteName->setText(item->text());
    });
    connect(m_ui->remoteEntries, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        if (item->text().endsWith(u'/'))
            enter(item->data(Qt::UserRole).toByteArray());
        else
            accept();
    });
    enter(folder);
}

RemoteFileDialog::~RemoteFileDialog() = default;

QLineEdit* RemoteFileDialog::typingField() const
{
    return m_purpose == Purpose::Folder ? m_ui->remoteFolder : m_ui->remoteName;
}

/// Text goes to the field and the arrow keys to the list, whichever has the focus. The list would take typed text for
/// the first letters of an entry, and choose that.
bool RemoteFileDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return QDialog::eventFilter(watched, event);
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isText = (!key->text().isEmpty() && key->text().front().isPrint()) || key->matches(QKeySequence::Paste);
    const bool isArrow = key->key() == Qt::Key_Up || key->key() == Qt::Key_Down;
    if (watched == m_ui->remoteEntries ? !isText : !isArrow || !m_ui->remoteEntries->isEnabled())
        return false;
    QWidget* receiver = isText ? static_cast<QWidget*>(typingField()) : m_ui->remoteEntries;
    receiver->setFocus();
    if (isText)
        typingField()->selectAll();
    QApplication::sendEvent(receiver, event);
    return true;
}

Task<> RemoteFileDialog::enter(QByteArray folder)
{
    m_replies.renew();
    m_ui->remoteStatus->setText(tr("Reading…"));
    m_ui->remoteStatus->show();
    if (m_ui->remoteEntries->hasFocus())
        typingField()->setFocus();
    m_ui->remoteEntries->setEnabled(false);
    const Result<cluster::FolderListing> listing =
        co_await guard(m_replies.get(), cluster::listFolder(m_cluster, folder));
    // The folder that was remembered may have been deleted since.
    const bool isFirst = m_folder.isEmpty() && !m_ui->remoteFolder->isModified();
    if (!listing && isFirst && listing.error().kind == Error::Kind::Failed && folder != "~") {
        enter(folder.count('/') > 1 ? parentFolder(folder) : "~"_ba);
        co_return;
    }
    m_ui->remoteEntries->setEnabled(true);
    m_ui->remoteStatus->setText(
        !listing         ? listing.error().text()
        : listing->isCut ? tr("Only the first %n entries are shown.", nullptr, cluster::FolderListing::mostEntries)
                         : QString());
    m_ui->remoteStatus->setVisible(!m_ui->remoteStatus->text().isEmpty());
    if (!listing)
        co_return;
    m_folder = listing->path.endsWith('/') ? listing->path : listing->path + '/';
    if (!m_ui->remoteFolder->isModified()) {
        m_ui->remoteFolder->setText(displayText(listing->path));
        m_ui->remoteFolder->selectAll();
    }
    m_ui->remoteEntries->clear();
    const auto add = [this](const QByteArray& name, bool isFolder) {
        if (name.startsWith('.') && name != "..")
            return;
        auto* item = new QListWidgetItem(style()->standardIcon(isFolder ? QStyle::SP_DirIcon : QStyle::SP_FileIcon),
                                         displayText(isFolder ? name + '/' : name), m_ui->remoteEntries);
        item->setData(Qt::UserRole, QByteArray(m_folder + name));
    };
    for (const QByteArray& name : QByteArrayList{".."} + listing->folders)
        add(name, true);
    for (const QByteArray& name : m_purpose == Purpose::Folder ? QByteArrayList() : listing->files)
        add(name, false);
    if (m_purpose != Purpose::Folder && m_ui->remoteFolder->hasFocus() && !m_ui->remoteFolder->isModified())
        m_ui->remoteName->setFocus();
}

void RemoteFileDialog::accept()
{
    if (m_ui->remoteFolder->isModified()) {
        m_ui->remoteFolder->setModified(false);
        enter(m_ui->remoteFolder->text().toUtf8());
        return;
    }
    const QByteArray name = m_ui->remoteName->text().toUtf8();
    const bool isAbsolute = name.startsWith('/') || name.startsWith("~/");
    if (name.endsWith('/') || name == ".."
        || (!name.isEmpty()
            && !m_ui->remoteEntries->findItems(m_ui->remoteName->text() + u'/', Qt::MatchExactly).isEmpty())) {
        m_ui->remoteName->clear();
        enter(isAbsolute ? name : m_folder + name);
        return;
    }
    if (m_folder.isEmpty() || !m_ui->remoteEntries->isEnabled() || (name.isEmpty() && m_purpose != Purpose::Folder))
        return;
    // A listed name need not be UTF-8, so its original bytes are used.
    const QListWidgetItem* item = m_ui->remoteEntries->currentItem();
    const bool isListed = item
                          && (m_purpose == Purpose::Folder ? item->isSelected() && item->text() != u"../"
                                                           : item->text() == m_ui->remoteName->text());
    m_chosen = isListed ? item->data(Qt::UserRole).toByteArray() : isAbsolute ? name : m_folder + name;
    QDialog::accept();
}

} // namespace outrigger::gui
