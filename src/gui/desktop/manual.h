#pragma once

#include "gui/pane.h"

#include <QDialog>

namespace Ui {
class Manual;
}

namespace outrigger::gui {

/// The built-in copy of docs/, which can be searched. It deletes itself when it is closed.
class Manual : public QDialog
{
    Q_OBJECT

public:
    /// `page` is a file's name without ".md".
    Manual(const QString& page, QWidget* parent);
    ~Manual() override;

    static QString pageOf(Pane::Kind pane);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showPage(int row);
    void fitPictures();
    void followLink(const QUrl& link);
    void filterPages();
    /// Goes to the next place on this page, or else on the next page that is listed.
    void findNext();
    bool findOnPage();

    std::unique_ptr<Ui::Manual> m_ui;
    QStringList m_texts;
    int m_renderedRow = -1;
};

} // namespace outrigger::gui
