#pragma once

#include "gui/environment/environmentstate.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace outrigger::gui {

/// The site's and the user's container images.
class ImagesView : public QWidget
{
    Q_OBJECT

public:
    explicit ImagesView(EnvironmentState& state);

signals:
    void imageChosen(const QByteArray& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Task<> refresh();

    EnvironmentState& m_state;
    QLabel* m_status;
    QTreeWidget* m_list;
};

} // namespace outrigger::gui
