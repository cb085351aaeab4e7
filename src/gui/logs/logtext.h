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
    /// A part of a line that can be clicked.
    struct Link
    {
        qsizetype start = 0;
        qsizetype length = 0;
        std::function<void()> open;
    };
    using LinkFinder = std::function<QList<Link>(const QString& line)>;

    explicit LogText(QWidget* parent = nullptr);

    void reset();
    void append(const QList<logs::Line>& lines, const logs::Line& unfinished);
    void prepend(const QList<logs::Line>& lines);

    /// It is asked only about lines that are on screen. Return opens the link in the cursor's line.
    void setLinkFinder(LinkFinder finder);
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
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<Link> linksIn(const QTextBlock& block) const;
    std::optional<Link> linkAt(QPoint spot) const;
    bool isAtEnd() const;
    void scrollToEnd();
    void trim();
    void updateMarks();

    std::deque<qint64> m_offsets{0}; ///< The file offset of each text block.
    LinkFinder m_findLinks;
    QString m_searchText;
    std::optional<qint64> m_revealed;
};

} // namespace outrigger::gui
