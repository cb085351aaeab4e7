#pragma once

#include "cluster/cluster.h"
#include "editing/drafts.h"

#include <QWidget>

class QLineEdit;

namespace outrigger::gui {

class Card;

/// What goes to sbatch beside the script: the working folder, the script's arguments, and options that override it.
class RunBar : public QWidget
{
    Q_OBJECT

public:
    explicit RunBar(const editing::Draft& draft);

    QByteArray workDir() const { return m_workDir; }
    QString arguments() const;
    QString options() const;
    void setOptions(const QString& options);
    /// With a project, a script that has no folder to run in starts a new run of it.
    void setProject(const QByteArray& folder);
    Task<> chooseFolder(cluster::ClusterPtr cluster);

signals:
    void changed();
    void folderChoiceWanted();
    void mergeWanted();

private:
    void warnOfSecrets();
    void setWorkDir(const QByteArray& folder);

    QByteArray m_workDir; ///< The path need not be UTF-8, so the text field alone cannot hold it.
    QLineEdit* m_folder;
    QLineEdit* m_arguments;
    QLineEdit* m_options;
    QWidget* m_optionsRow;
    Card* m_secretWarning;
};

} // namespace outrigger::gui
