#pragma once

#include "logs/linerenderer.h"

#include <QPlainTextEdit>

#include <deque>

namespace outrigger::gui {

/// Shows a log's lines in their colours. It sticks to the end until the user scrolls away.
class LogText : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit LogText(QWidget* parent = nullptr);

    void reset();
    void append(const QList<logs::Line>& lines, const logs::Line& unfinished);
    void prepend(const QList<logs::Line>& lines);

    /// Highlights every occurrence of the text that is on screen.
    void setSearchText(const QString& text);
    /// Scrolls to the line that holds this byte of the file, and marks it.
    void reveal(qint64 offset);
    /// Returns the line that holds this byte, or -1 if the byte is before the first line.
    int lineAt(qint64 offset) const;

signals:
    /// Lines were dropped at the top to bound memory; the first now starts at `offset`.
    void trimmed(qint64 offset);
    void scrolledToTop();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isAtEnd() const;
    void scrollToEnd();
    void trim();
    void updateMarks();

    std::deque<qint64> m_offsets{0}; ///< The file offset of each text block.
    QString m_searchText;
    std::optional<qint64> m_revealed;
};

} // namespace outrigger::gui
