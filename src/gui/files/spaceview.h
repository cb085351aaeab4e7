#pragma once

#include "files/spaceuse.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QStackedWidget;

namespace outrigger::gui {

class EmptyState;
class Treemap;

/// Shows what uses the space in a folder, as tiles and as a list.
class SpaceView : public QWidget
{
    Q_OBJECT

public:
    SpaceView();
    ~SpaceView() override;

    Task<> measure(cluster::ClusterPtr cluster, QByteArray folder);
    void stop() { m_stop.request_stop(); }

signals:
    /// The user chose an entry of the measured folder.
    void entryChosen(const QByteArray& path);

private:
    void showReport();

    std::stop_source m_stop;
    files::SpaceReport m_report;
    QStackedWidget* m_pages;
    EmptyState* m_message;
    QComboBox* m_measure;
    QLabel* m_total;
    Treemap* m_map;
    QListWidget* m_list;
};

} // namespace outrigger::gui
