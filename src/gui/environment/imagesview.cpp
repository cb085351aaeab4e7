#include "gui/environment/imagesview.h"

#include "core/text.h"
#include "environment/software.h"
#include "gui/environment/changeforms.h"
#include "gui/widgets/basics.h"
#include "gui/widgets/times.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace outrigger::gui {

ImagesView::ImagesView(environment::EnvironmentState& state)
    : m_state(state)
    , m_status(new ElidedLabel)
    , m_list(new QTreeWidget)
{
    QPushButton* use = button(tr("Examine it"), "useImage");
    QPushButton* make = button(tr("Pull or build an image…"), "newImage");
    use->setEnabled(false);
    m_list->setObjectName("images");
    m_list->setAccessibleName(tr("Container images"));
    m_list->setHeaderLabels({tr("Image"), tr("Owner"), tr("Size"), tr("Modified")});
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setDefaultSectionSize(18 * fontMetrics().horizontalAdvance(u'0'));
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* column = tightLayout<QVBoxLayout>(this);
    QHBoxLayout* row = addHeaderRow(column);
    row->addWidget(m_status, 1);
    row->addWidget(use);
    row->addWidget(make);
    column->addWidget(m_list, 1);

    connect(m_list, &QTreeWidget::currentItemChanged, use,
            [use](const QTreeWidgetItem* item) { use->setEnabled(item); });
    connect(m_list, &QTreeWidget::itemActivated, use, &QPushButton::click);
    connect(use, &QPushButton::clicked, this,
            [this] { emit imageChosen(m_list->currentItem()->data(0, Qt::UserRole).toByteArray()); });
    connect(make, &QPushButton::clicked, this, [this] { offerNewImage(m_state, this); });
    connect(&state, &environment::EnvironmentState::loaded, this, [this] {
        if (isVisible())
            refresh();
    });
}

void ImagesView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (!event->spontaneous())
        refresh();
}

Task<> ImagesView::refresh()
{
    m_status->setText(tr("Looking for images…"));
    const auto images = co_await guard(this, environment::listImages(m_state.cluster(), m_state.places()));
    if (!images)
        co_return m_status->setText(images.error().cause);
    m_status->setText(images->isEmpty() ? tr("No image was found in the top levels of your folders or the site's.")
                                        : tr("Only the top levels of your folders and the site's were searched."));
    m_list->clear();
    for (const environment::Image& image : *images) {
        auto* item = new QTreeWidgetItem(
            m_list, {displayText(image.path), image.isOfSite ? tr("The site's") : tr("Yours"),
                     image.size ? formatSize(*image.size) : tr("Folder"), formatFullMoment(image.modified)});
        item->setData(0, Qt::UserRole, image.path);
    }
}

} // namespace outrigger::gui
