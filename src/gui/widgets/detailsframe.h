#pragma once

#include "gui/widgets/basics.h"

#include <QStackedWidget>
#include <QTabBar>

namespace outrigger::gui {

/// What shows below a table of jobs: the job's name, tabs and buttons, and the current tab's page. The buttons take a
/// second row where one is too narrow.
class DetailsFrame : public QWidget
{
public:
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

    DetailsFrame();

    void addTab(const QString& title, QWidget* page);
    /// If the current tab is hidden, the first one shows.
    void setTabVisible(QWidget* page, bool isVisible);
    void addFooter(QWidget* footer);
    void addButton(QWidget* button) { m_buttons->addWidget(button); }

    QLabel* title() const { return m_title; }
    QTabBar* tabs() const { return m_tabs; }
    QStackedWidget* pages() const { return m_pages; }

private:
    QLabel* m_title;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QHBoxLayout* m_header;
    QHBoxLayout* m_heading;
    QHBoxLayout* m_buttons;
};

} // namespace outrigger::gui
