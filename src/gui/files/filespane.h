#pragma once

#include "cluster/places.h"
#include "core/replyscope.h"
#include "files/transfer.h"
#include "gui/pane.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace outrigger::gui {

class Card;
class ClusterChoice;
class EmptyState;
class FolderTable;
class LocalFolder;
class Preview;
class SpaceView;
class TransferList;

/// Browses a cluster's files, and moves them to and from this computer.
class FilesPane : public Pane
{
    Q_OBJECT

public:
    explicit FilesPane(Context& context);

    bool mayClose() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildHeader();
    void buildActionRow();
    void buildBody();
    QAction* addFileAction(QBoxLayout* row, const QString& text, const QString& name, const QKeySequence& keys,
                           const std::function<void()>& work);

    void followCluster();
    Task<> loadPlaces();
    /// Opens the folder, and selects the entry `name` in it.
    Task<> openFolder(QByteArray folder, QByteArray name = {});
    Task<> openEntry(QByteArray path);
    void showSelection();

    Task<> makeFolder();
    Task<> rename();
    Task<> remove();
    /// Waits for `change`, shows its error if it failed, and lists the folder again.
    Task<> settle(Task<Result<>> change, QByteArray name = {});
    void chooseUploads(bool wantsFolder);
    void transfer(files::Direction direction, const QByteArrayList& sources, const QByteArray& target);
    Task<> confirmQuitting();

    cluster::ClusterPtr m_cluster;
    QByteArray m_folder;
    QHash<qint64, QByteArray> m_lastFolders;
    ReplyScope m_replies;
    bool m_isListed = false;
    bool m_mayQuit = false;

    ClusterChoice* m_clusterChoice;
    QLineEdit* m_path;
    QHBoxLayout* m_places;
    QPushButton* m_showsSpace;
    QLineEdit* m_filter;
    QCheckBox* m_showsHidden;
    QList<QAction*> m_forSelection;
    QAction* m_rename = nullptr;
    QAction* m_edit = nullptr;
    Card* m_notice;
    QStackedWidget* m_pages;
    EmptyState* m_message;
    FolderTable* m_table;
    QLabel* m_count;
    Preview* m_preview;
    LocalFolder* m_local;
    SpaceView* m_space;
    TransferList* m_transfers;
};

} // namespace outrigger::gui
