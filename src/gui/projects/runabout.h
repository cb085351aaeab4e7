#pragma once

#include "gui/context.h"
#include "gui/projects/runtable.h"

#include <QScrollArea>

class QGridLayout;
class QLabel;
class QLineEdit;

namespace outrigger::gui {

/// What a run was, with its name and its note for the user to edit.
class RunAbout : public QScrollArea
{
    Q_OBJECT

public:
    explicit RunAbout(Context& context);

    void setRun(const RunRow& row);
    /// Saves what has been typed, as leaving a field does.
    void finishTyping();
    void editName();

private:
    Task<> save(projects::RunListPtr list, QString id, QByteArray line);

    Context& m_context;
    std::weak_ptr<cluster::Cluster> m_cluster;
    QString m_id;
    QLineEdit* m_name;
    QLineEdit* m_note;
    QGridLayout* m_grid;
    QList<QLabel*> m_values;
};

} // namespace outrigger::gui
