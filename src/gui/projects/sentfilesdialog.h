#pragma once

#include "core/replyscope.h"
#include "gui/context.h"

#include <QDialog>

namespace Ui {
class SentFilesDialog;
}

namespace outrigger::gui {

/// Shows what a run of a project would get, and lets the user send files that stay behind. Show it with `runDialog()`.
class SentFilesDialog : public QDialog
{
    Q_OBJECT

public:
    /// Before a first run it has a button that accepts it. `cluster` may be null.
    SentFilesDialog(Context& context, QByteArray folder, cluster::ClusterPtr cluster, bool isBeforeRun,
                    QWidget* parent);
    ~SentFilesDialog() override;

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

    std::unique_ptr<Ui::SentFilesDialog> m_ui;
    QPushButton* m_run = nullptr;
};

} // namespace outrigger::gui
