#include "gui/editor/remotefiledialog.h"

#include "cluster/textfiles.h"
#include "core/text.h"
#include "gui/widgets/dialogs.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QStyle>

namespace outrigger::gui {

RemoteFileDialog::RemoteFileDialog(cluster::ClusterPtr cluster, Purpose purpose, const QByteArray& folder,
                                   const QString& name, QWidget* parent)
    : QDialog(parent)
    , m_cluster(std::move(cluster))
    , m_purpose(purpose)
    , m_path(new QLineEdit(this))
    , m_entries(new QListWidget(this))
    , m_status(paragraph())
    , m_name(new QLineEdit(name, this))
{
    setObjectName("remoteFileDialog");
    setWindowTitle((purpose == Purpose::Open   ? tr("Open on %1")
                    : purpose == Purpose::Save ? tr("Save on %1")
                                               : tr("Choose a folder on %1"))
                       .arg(m_cluster->name()));
    m_path->setObjectName("remoteFolder");
    m_path->setAccessibleName(tr("Folder"));
    m_entries->setObjectName("remoteEntries");
    m_name->setAccessibleName(tr("File name"));
    m_name->setObjectName("remoteName");
    m_name->setPlaceholderText(tr("File name"));
    m_name->setVisible(purpose != Purpose::Folder);

    auto* column = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_path, m_entries, m_status, m_name})
        column->addWidget(widget);
    column->setContentsMargins(20, 18, 20, 16);
    addDialogButtons(this, purpose == Purpose::Open   ? tr("Open")
                           : purpose == Purpose::Save ? tr("Save")
                                                      : tr("Choose"));
    resize(560, 460);
    typingField()->setFocus();
    m_entries->installEventFilter(this);
    typingField()->installEventFilter(this);

    connect(m_entries, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && !item->text().endsWith(u'/'))
            m_name->setText(item->text());
    });
    connect(m_entries, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        if (item->text().endsWith(u'/'))
            enter(item->data(Qt::UserRole).toByteArray());
        else
            accept();
    });
    enter(folder);
}

QLineEdit* RemoteFileDialog::typingField() const
{
    return m_purpose == Purpose::Folder ? m_path : m_name;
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
    if (watched == m_entries ? !isText : !isArrow || !m_entries->isEnabled())
        return false;
    QWidget* receiver = isText ? static_cast<QWidget*>(typingField()) : m_entries;
    receiver->setFocus();
    if (isText)
        typingField()->selectAll();
    QApplication::sendEvent(receiver, event);
    return true;
}

Task<> RemoteFileDialog::enter(QByteArray folder)
{
    m_replies.renew();
    m_status->setText(tr("Reading…"));
    m_status->show();
    if (m_entries->hasFocus())
        typingField()->setFocus();
    m_entries->setEnabled(false);
    const Result<cluster::FolderListing> listing =
        co_await guard(m_replies.get(), cluster::listFolder(m_cluster, folder));
    m_entries->setEnabled(true);
    m_status->setText(!listing ? listing.error().text()
                      : listing->isCut
                          ? tr("Only the first %n entries are shown.", nullptr, cluster::FolderListing::mostEntries)
                          : QString());
    m_status->setVisible(!m_status->text().isEmpty());
    if (!listing)
        co_return;
    m_folder = listing->path.endsWith('/') ? listing->path : listing->path + '/';
    if (!m_path->isModified()) {
        m_path->setText(displayText(listing->path));
        m_path->selectAll();
    }
    m_entries->clear();
    const auto add = [this](const QByteArray& name, bool isFolder) {
        if (name.startsWith('.') && name != "..")
            return;
        auto* item = new QListWidgetItem(style()->standardIcon(isFolder ? QStyle::SP_DirIcon : QStyle::SP_FileIcon),
                                         displayText(isFolder ? name + '/' : name), m_entries);
        item->setData(Qt::UserRole, QByteArray(m_folder + name));
    };
    for (const QByteArray& name : QByteArrayList{".."} + listing->folders)
        add(name, true);
    for (const QByteArray& name : m_purpose == Purpose::Folder ? QByteArrayList() : listing->files)
        add(name, false);
    if (m_purpose != Purpose::Folder && m_path->hasFocus() && !m_path->isModified())
        m_name->setFocus();
}

void RemoteFileDialog::accept()
{
    if (m_path->isModified()) {
        m_path->setModified(false);
        enter(m_path->text().toUtf8());
        return;
    }
    const QByteArray name = m_name->text().toUtf8();
    const bool isAbsolute = name.startsWith('/') || name.startsWith("~/");
    if (name.endsWith('/') || name == ".."
        || (!name.isEmpty() && !m_entries->findItems(m_name->text() + u'/', Qt::MatchExactly).isEmpty())) {
        m_name->clear();
        enter(isAbsolute ? name : m_folder + name);
        return;
    }
    if (m_folder.isEmpty() || !m_entries->isEnabled() || (name.isEmpty() && m_purpose != Purpose::Folder))
        return;
    // A listed name need not be UTF-8, so its original bytes are used.
    const QListWidgetItem* item = m_entries->currentItem();
    const bool isListed = item
                          && (m_purpose == Purpose::Folder ? item->isSelected() && item->text() != u"../"
                                                           : item->text() == m_name->text());
    m_chosen = isListed ? item->data(Qt::UserRole).toByteArray() : isAbsolute ? name : m_folder + name;
    QDialog::accept();
}

} // namespace outrigger::gui
