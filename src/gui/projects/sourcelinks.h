#pragma once

#include "gui/context.h"

namespace outrigger::gui {

class Card;
class LogText;

/// Makes a run's own files clickable where its log names them with a line, and opens them in the user's editor.
class SourceLinks : public QObject
{
    Q_OBJECT

public:
    /// `notice` says if a file has changed since the run, or could not be opened.
    SourceLinks(Context& context, LogText* text, Card* notice);

    void setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job);

private:
    /// Empty unless the project on this computer has the file.
    QByteArray localPathOf(const QString& path);
    Task<> open(QString path, int line);

    Context& m_context;
    LogText* m_text;
    Card* m_notice;
    std::weak_ptr<cluster::Cluster> m_cluster;
    std::optional<projects::Run> m_run;
    QByteArray m_project;
    QHash<QString, QByteArray> m_localPaths;
};

/// Opens a file on this computer in the editor that the settings name, or else in a well-known one.
Result<> openInCodeEditor(Context& context, const QByteArray& file, int line);

} // namespace outrigger::gui
