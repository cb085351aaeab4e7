#pragma once

#include <QSettings>
#include <QSplitter>

namespace outrigger::gui {

/// A pane's main part, and details beside or below it. Where the user drags the divide is remembered.
class Split : public QSplitter
{
public:
    Split(Qt::Orientation orientation, QWidget* main, QSettings& settings, const QString& name);

    void addDetails(QWidget* details, int usualPercent);

private:
    QSettings& m_settings;
    QString m_key;
};

} // namespace outrigger::gui
