#pragma once

#include <QPlainTextEdit>

namespace outrigger::gui {

/// Shows a unified diff, with added and removed lines in colour.
class DiffText : public QPlainTextEdit
{
public:
    explicit DiffText(const QString& objectName);

    void setDiff(const QByteArray& diff);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void colourVisibleLines();
};

} // namespace outrigger::gui
