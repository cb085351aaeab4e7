#include "gui/environment/modulesview.h"

#include "core/tr.h"
#include "environment/software.h"
#include "gui/widgets/basics.h"

#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QSortFilterProxyModel>
#include <QStringListModel>

namespace outrigger::gui {

ModulesView::ModulesView(environment::EnvironmentState& state)
    : m_state(state)
    , m_names(new QStringListModel(this))
    , m_list(new QListView)
    , m_description(new QPlainTextEdit)
{
    auto* search = new QLineEdit;
    search->setObjectName("moduleSearch");
    search->setPlaceholderText(tr("Search the modules"));
    search->setAccessibleName(search->placeholderText());
    auto* matching = new QSortFilterProxyModel(this);
    matching->setSourceModel(m_names);
    matching->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_list->setObjectName("moduleList");
    m_list->setAccessibleName(tr("Modules"));
    m_list->setProperty("role", u"list"_s);
    m_list->setModel(matching);
    m_list->setUniformItemSizes(true);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_description->setObjectName("moduleDescription");
    m_description->setAccessibleName(tr("Description"));
    m_description->setReadOnly(true);
    m_description->setFont(codeFont());
    m_description->setProperty("role", u"code"_s);
    QPushButton* use = button(tr("Use in the doctor and for new environments"), "useModule");
    use->setEnabled(false);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(paneMargin, 12, paneMargin, 12);
    grid->addWidget(search, 0, 0);
    grid->addWidget(use, 0, 1, Qt::AlignRight);
    grid->addWidget(m_list, 1, 0);
    grid->addWidget(m_description, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 2);

    connect(search, &QLineEdit::textChanged, matching, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this, use] {
        use->setEnabled(!current().isEmpty());
        describeCurrent();
    });
    connect(use, &QPushButton::clicked, this, [this] { emit moduleChosen(current()); });
    connect(&state.cluster()->facts(), &cluster::FactsKeeper::changed, this, &ModulesView::showModules);
    showModules();
}

QByteArray ModulesView::current() const
{
    return m_list->currentIndex().data().toString().toUtf8();
}

void ModulesView::showModules()
{
    const cluster::FactsKeeper& keeper = m_state.cluster()->facts();
    const QStringList names = keeper.current() ? keeper.current()->modules : QStringList();
    if (names != m_names->stringList())
        m_names->setStringList(names);
    QString hint =
        names.isEmpty() ? tr("No modules were found on this cluster.") : tr("Select a module to see what it does.");
    if (names.isEmpty() && (keeper.isLoading() || !keeper.current()))
        hint = keeper.problem() ? keeper.problem()->text() : tr("Reading the modules…");
    m_description->setPlaceholderText(hint);
}

Task<> ModulesView::describeCurrent()
{
    const QByteArray name = current();
    m_description->clear();
    // This delay avoids a query for each module that the user passes with an arrow key.
    co_await guard(this, delay(150ms));
    if (name.isEmpty() || name != current())
        co_return;
    const Result<QString> text = co_await guard(this, environment::describeModule(m_state.cluster(), name));
    if (name == current())
        m_description->setPlainText(text ? *text : text.error().text());
}

} // namespace outrigger::gui
