#pragma once

#include "core/replyscope.h"
#include "gui/context.h"
#include "services/clusterservices.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace outrigger::gui {

class Card;

/// The "Check GPUs" dialog shows what a series of checks would cost and cover, and starts it.
class CheckDialog : public QDialog
{
    Q_OBJECT

public:
    CheckDialog(Context& context, services::ClusterServices* source, const QStringList& nodes, health::Level level,
                QWidget* parent);

    /// Fills in the dialog to try this Python command on one GPU of a node that has one free.
    void checkPython(const QByteArray& command);
    void includePython();
    void accept() override;

private:
    void addMainRows();
    void addMoreRows();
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

    QFormLayout* m_form;
    QComboBox* m_which;
    QPlainTextEdit* m_hosts;
    QComboBox* m_level;
    QSpinBox* m_soak;
    QComboBox* m_reach;
    QCheckBox* m_checksPython;
    QLineEdit* m_python;
    QLineEdit* m_shape;
    QLineEdit* m_setup;
    QLineEdit* m_account;
    QLineEdit* m_constraint;
    QSpinBox* m_mostQueued;
    QSpinBox* m_wait;
    Card* m_cost;
    QPushButton* m_copy;
    QPushButton* m_start = nullptr;
};

} // namespace outrigger::gui
