#pragma once

#include "cluster/clustercheck.h"

#include <QLabel>

namespace outrigger::gui {

/// The steps of a cluster's test, each with its outcome.
class CheckList : public QWidget
{
public:
    explicit CheckList(QWidget* parent = nullptr);

    /// If `check` is null, every step shows as not run.
    void present(const cluster::ClusterCheck* check);

private:
    QList<QLabel*> m_marks;
    QList<QLabel*> m_texts;
};

} // namespace outrigger::gui
