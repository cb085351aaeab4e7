#pragma once

#include "gui/widgets/basics.h"

#include <QStackedWidget>
#include <QTabBar>

namespace outrigger::gui {

/// What shows below a table of jobs: the job's name, tabs and buttons in one row, and the current tab's page.
class DetailsFrame : public QWidget
{
protected:
    DetailsFrame();

    void addTab(const QString& title, QWidget* page);
    /// If the current tab is hidden, the first one shows.
    void setTabVisible(QWidget* page, bool isVisible);
    void addFooter(QWidget* footer);
    void addButton(QWidget* button) { m_header->addWidget(button); }

    QLabel* title() const { return m_title; }
    QTabBar* tabs() const { return m_tabs; }
    QStackedWidget* pages() const { return m_pages; }

private:
    QLabel* m_title;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QHBoxLayout* m_header;
};

} // namespace outrigger::gui
