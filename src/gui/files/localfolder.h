#pragma once

#include <QWidget>

class QFileSystemModel;
class QLineEdit;
class QListView;
class QSettings;

namespace outrigger::gui {

/// A folder on this computer: where downloads go, and a place to drag from and to.
class LocalFolder : public QWidget
{
    Q_OBJECT

public:
    explicit LocalFolder(QSettings& settings);

    QByteArray folder() const;

signals:
    void downloadRequested(const QByteArrayList& remotePaths, const QByteArray& localFolder);
    void uploadRequested(const QByteArrayList& localPaths);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void enter(const QString& folder);

    QSettings& m_settings;
    QString m_folder;
    QFileSystemModel* m_model;
    QLineEdit* m_path;
    QListView* m_list;
};

} // namespace outrigger::gui
