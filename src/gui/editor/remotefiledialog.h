#pragma once

#include "cluster/cluster.h"
#include "core/replyscope.h"

#include <QDialog>

class QLineEdit;

namespace Ui {
class RemoteFileDialog;
}

namespace outrigger::gui {

/// Picks a file or a folder on a cluster. Show it with `runDialog()`.
class RemoteFileDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Purpose { Open, Save, Folder };

    RemoteFileDialog(cluster::ClusterPtr cluster, Purpose purpose, const QByteArray& folder, const QString& name,
                     QWidget* parent);
    ~RemoteFileDialog() override;

    void accept() override;
    const QByteArray& chosenPath() const { return m_chosen; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The field that takes what is typed.
    QLineEdit* typingField() const;
    Task<> enter(QByteArray folder);

    cluster::ClusterPtr m_cluster;
    Purpose m_purpose;
    QByteArray m_folder;
    QByteArray m_chosen;
    ReplyScope m_replies;
    std::unique_ptr<Ui::RemoteFileDialog> m_ui;
};

} // namespace outrigger::gui
