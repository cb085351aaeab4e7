#pragma once

#include "core/replyscope.h"
#include "gui/context.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace outrigger::gui {

class Card;
class TextTable;

/// Shows what a run of a project would get, and lets the user send files that stay behind. Show it with `runDialog()`.
class SentFilesDialog : public QDialog
{
    Q_OBJECT

public:
    /// Before a first run it has a button that accepts it. `cluster` may be null.
    SentFilesDialog(Context& context, QByteArray folder, cluster::ClusterPtr cluster, bool isBeforeRun,
                    QWidget* parent);

private:
    Task<> readTree();
    void showFiles();
    void showHeldBack();
    Task<> setSent(QByteArray path, bool isSent);

    Context& m_context;
    QByteArray m_folder;
    cluster::ClusterPtr m_cluster;
    projects::WorkingTree m_tree;
    ReplyScope m_replies;

    QLabel* m_summary;
    QLineEdit* m_filter;
    TextTable* m_files;
    QLabel* m_heldBackTitle;
    QListWidget* m_heldBack;
    Card* m_problem;
    QPushButton* m_run = nullptr;
};

} // namespace outrigger::gui
