#pragma once

#include "core/replyscope.h"
#include "files/browsing.h"

#include <QStackedWidget>

class QPlainTextEdit;

namespace outrigger::gui {

class EmptyState;
class Picture;

/// Shows the start of a text file, or an image.
class Preview : public QStackedWidget
{
    Q_OBJECT

public:
    Preview();

    Task<> present(cluster::ClusterPtr cluster, QByteArray path, FileEntry entry);
    void presentNothing();

private:
    void say(const QString& title, const QString& text = {});

    EmptyState* m_message;
    QPlainTextEdit* m_text;
    Picture* m_picture;
    ReplyScope m_replies;
    QByteArray m_shown;
};

} // namespace outrigger::gui
