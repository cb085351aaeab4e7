#include "gui/widgets/detailsframe.h"
#include <QEvent>

namespace outrigger::gui {

DetailsFrame::DetailsFrame()
    : m_title(new ElidedLabel)
    , m_tabs(new QTabBar)
    , m_pages(new QStackedWidget)
    , m_header(addHeaderRow(tightLayout<QVBoxLayout>(this)))
    , m_heading(tightLayout<QHBoxLayout>(nullptr, 8))
    , m_buttons(tightLayout<QHBoxLayout>(nullptr, 8))
{
    m_title->setObjectName("jobTitle");
    m_title->setFont(uiFont(1.15, QFont::Bold));
    m_title->setMaximumWidth(300);
    m_tabs->setObjectName("jobTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_header->setContentsMargins(paneMargin, 7, paneMargin, 7);
    m_header->addLayout(m_heading, 1);
    m_header->addLayout(m_buttons);
    m_heading->addWidget(m_title);
    m_heading->addWidget(m_tabs);
    m_heading->addStretch(1);
    m_buttons->addStretch();
    m_pages->setContentsMargins(paneMargin, 8, paneMargin, 10);
    static_cast<QVBoxLayout*>(layout())->addWidget(m_pages, 1);
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
}

QSize DetailsFrame::minimumSizeHint() const
{
    const int header = std::max(m_heading->minimumSize().width(), m_buttons->minimumSize().width()) + 2 * paneMargin;
    return {std::max(header, m_pages->minimumSizeHint().width()), QWidget::minimumSizeHint().height()};
}

bool DetailsFrame::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        constexpr int roomForTitle = 60;
        const int needed = m_heading->minimumSize().width() + roomForTitle + m_buttons->minimumSize().width();
        m_header->setDirection(needed + 2 * paneMargin > width() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        if (maximumHeight() != QWIDGETSIZE_MAX)
            setMaximumHeight(layout()->itemAt(0)->sizeHint().height());
    }
    return QWidget::event(event);
}

void DetailsFrame::addTab(const QString& title, QWidget* page)
{
    m_pages->addWidget(page);
    m_tabs->addTab(title);
}

void DetailsFrame::setTabVisible(QWidget* page, bool isVisible)
{
    const int index = m_pages->indexOf(page);
    if (m_tabs->isTabVisible(index) == isVisible)
        return;
    if (m_tabs->currentIndex() == index)
        m_tabs->setCurrentIndex(0);
    m_tabs->setTabVisible(index, isVisible);
    // QTabBar does not ask for another width when a tab comes or goes, but it does when a tab's text is set.
    m_tabs->setTabText(index, m_tabs->tabText(index));
}

void DetailsFrame::addFooter(QWidget* footer)
{
    auto* row = tightLayout<QHBoxLayout>();
    row->setContentsMargins(paneMargin, 0, paneMargin, 4);
    row->addWidget(footer);
    static_cast<QVBoxLayout*>(layout())->addLayout(row);
}

} // namespace outrigger::gui
