#pragma once

#include "environment/environmentstate.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace outrigger::gui {

/// The site's and the user's container images.
class ImagesView : public QWidget
{
    Q_OBJECT

public:
    explicit ImagesView(environment::EnvironmentState& state);

signals:
    void imageChosen(const QByteArray& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Task<> refresh();

    environment::EnvironmentState& m_state;
    QLabel* m_status;
    QTreeWidget* m_list;
};

} // namespace outrigger::gui
