#pragma once

#include "core/replyscope.h"
#include "gui/context.h"
#include "services/clusterservices.h"

#include <QDialog>

namespace Ui {
class CheckDialog;
}

namespace outrigger::gui {

/// The "Check GPUs" dialog shows what a series of checks would cost and cover, and starts it.
class CheckDialog : public QDialog
{
    Q_OBJECT

public:
    CheckDialog(Context& context, services::ClusterServices* source, const QStringList& nodes, health::Level level,
                QWidget* parent);
    ~CheckDialog() override;

    /// Fills in the dialog to try this Python command on one GPU of a node that has one free.
    void checkPython(const QByteArray& command);
    /// An empty `command` stands for the site's PyTorch.
    void includePython(const QByteArray& command);
    void accept() override;

private:
    Task<> readSite();
    void showRows();
    Result<health::CheckRequest> request() const;
    Task<> plan();
    Task<> start();

    Context& m_context;
    QPointer<services::ClusterServices> m_source;
    qint64 m_clusterId;
    std::optional<health::Site> m_site;
    std::optional<health::CheckPlan> m_plan;
    ReplyScope m_replies;
    bool m_showsMore = false;
    bool m_wantsOneNode = false;

    std::unique_ptr<Ui::CheckDialog> m_ui;
    QPushButton* m_start = nullptr;
};

} // namespace outrigger::gui
