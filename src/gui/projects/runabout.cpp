#include "gui/projects/runabout.h"

#include "core/text.h"
#include "gui/widgets/basics.h"
#include "projects/comparing.h"
#include "services/clusterservices.h"

#include <QGridLayout>
#include <QLineEdit>

namespace outrigger::gui {

RunAbout::RunAbout(Context& context)
    : m_context(context)
    , m_name(new QLineEdit)
    , m_note(new QLineEdit)
{
    setObjectName("runAbout");
    setAccessibleName(tr("Overview"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setWidget(new QWidget);
    m_grid = tightLayout<QGridLayout>(widget(), 7);
    m_grid->setHorizontalSpacing(14);
    int column = 0;
    for (const auto& [field, name, title] :
         {std::tuple(m_name, u"runName"_s, tr("Name")), std::tuple(m_note, u"runNote"_s, tr("Note"))}) {
        field->setObjectName(name);
        field->setAccessibleName(title);
        field->setPlaceholderText(tr("None"));
        m_grid->addWidget(mutedLabel(title), 0, column++);
        m_grid->setColumnStretch(column, 1);
        m_grid->addWidget(field, 0, column++);
        connect(field, &QLineEdit::editingFinished, this, &RunAbout::finishTyping);
    }
    m_name->setMaxLength(200);
}

void RunAbout::setRun(const RunRow& row)
{
    const projects::Run& run = row.run;
    if (run.id != m_id)
        finishTyping();
    m_cluster = row.cluster;
    for (const auto& [field, text] : {std::pair(m_name, run.name), std::pair(m_note, run.note)}) {
        if (run.id != m_id || (!field->isModified() && !field->hasFocus()))
            field->setText(text);
    }
    m_id = run.id;

    QList<std::pair<QString, QString>> facts = projects::factsOf({row.cluster, run});
    const qsizetype narrow = facts.size();
    facts.append({tr("Folder"), displayText(run.folder)});
    facts.append({tr("Remarks"), run.remarks.isEmpty() ? tr("None") : run.remarks.join(u'\n')});
    for (int cell = 2; m_values.size() < facts.size();) {
        const bool isWide = m_values.size() >= narrow;
        m_grid->addWidget(mutedLabel(facts[m_values.size()].first), cell / 2, 2 * (cell % 2), Qt::AlignTop);
        m_grid->addWidget(m_values.emplaceBack(paragraph()), cell / 2, 2 * (cell % 2) + 1, 1, isWide ? -1 : 1);
        cell += isWide ? 2 : 1;
        if (m_values.size() == facts.size())
            m_grid->setRowStretch(m_grid->rowCount(), 1);
    }
    for (qsizetype at = 0; at < facts.size(); ++at)
        m_values[at]->setText(facts[at].second);
}

void RunAbout::finishTyping()
{
    const cluster::ClusterPtr cluster = m_cluster.lock();
    if (!cluster || (!m_name->isModified() && !m_note->isModified()))
        return;
    m_name->setModified(false);
    m_note->setModified(false);
    save(m_context.servicesOf(cluster).runs(), m_id,
         projects::Run::lineForDescription(m_name->text().trimmed(), m_note->text().trimmed()));
}

void RunAbout::editName()
{
    m_name->setFocus();
    m_name->selectAll();
}

Task<> RunAbout::save(projects::RunListPtr list, QString id, QByteArray line)
{
    const Result<> saved = co_await guard(this, list->extendRecord(id, line));
    if (!saved)
        emit m_context.problemReported(saved.error());
}

} // namespace outrigger::gui
