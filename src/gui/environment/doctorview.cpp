#include "gui/environment/doctorview.h"

#include "cluster/textfiles.h"
#include "core/settingskeys.h"
#include "core/text.h"
#include "core/tr.h"
#include "environment/making.h"
#include "gui/environment/cardcolumn.h"
#include "gui/environment/changecard.h"
#include "gui/environment/changeforms.h"
#include "gui/environment/pythonsetupfields.h"
#include "gui/widgets/choicebox.h"
#include "gui/widgets/meter.h"

namespace outrigger::gui {
namespace {

using environment::PythonSetup;

void addQuotaMeters(QGridLayout* grid, const QString& place, const environment::Quota& quota)
{
    for (const bool isBytes : {true, false}) {
        const environment::Allowance& allowance = isBytes ? quota.bytes : quota.files;
        const auto format = [isBytes](qint64 amount) {
            return isBytes ? formatSize(amount) : QLocale().toString(amount);
        };
        QString text = allowance.used ? DoctorView::tr("%1, with no known limit").arg(format(*allowance.used))
                                      : DoctorView::tr("Unknown");
        if (allowance.share())
            text = (quota.isOfEveryone ? DoctorView::tr("%1 of %2 for all users; your own quota is unknown")
                                       : DoctorView::tr("%1 of %2"))
                       .arg(format(*allowance.used), format(*allowance.limit));
        auto* meter = new Meter(grid, (isBytes ? DoctorView::tr("%1, space") : DoctorView::tr("%1, files")).arg(place));
        meter->present(allowance.share(), text, allowance.share() >= 0.9 ? Tone::Warning : Tone::Info);
    }
}

QWidget* quotaTable(const environment::Inspection& inspection)
{
    auto* table = new QWidget;
    table->setObjectName("quotas");
    auto* grid = tightLayout<QGridLayout>(table, 8);
    grid->setContentsMargins(2, 6, 2, 0);
    QByteArrayList shown;
    for (const auto& [folder, quota] : inspection.quotas) {
        const cluster::Places& places = inspection.places;
        const QString others = folder == places.scratch ? DoctorView::tr("Scratch") : DoctorView::tr("Software");
        if (!shown.contains(quota.location))
            addQuotaMeters(grid, folder == places.home ? DoctorView::tr("Home") : others, quota);
        shown.append(quota.location);
    }
    return table;
}

QString whatWasExamined(const environment::Inspection& inspection)
{
    QStringList parts{DoctorView::tr("Examined: your login, quotas, caches and Jupyter kernels")};
    const environment::Interpreter& python = inspection.own;
    if (python.runs())
        parts << DoctorView::tr("Python %1 at %2").arg(python.version(), displayText(python.command));
    if (const QString torch = python.facts["torch"]["__version__"].toString(); !torch.isEmpty())
        parts << "PyTorch " + torch;
    return parts.join(" · ");
}

} // namespace

DoctorView::DoctorView(Context& context, environment::EnvironmentState& state)
    : m_context(context)
    , m_state(state)
    , m_fields(new PythonSetupFields(state, this))
    , m_column(new CardColumn)
    , m_status(new Card(Card::Shape::Strip))
{
    setObjectName("doctor");
    auto* column = tightLayout<QVBoxLayout>(this);
    QHBoxLayout* row = addHeaderRow(column);
    const std::pair<QString, ChoiceBox*> fields[] = {
        {tr("Python"), m_fields->folder}, {tr("Modules"), m_fields->modules}, {tr("Container"), m_fields->image}};
    for (const auto& [title, box] : fields) {
        box->setAccessibleName(title);
        row->addWidget(mutedLabel(title));
        row->addWidget(box, box == m_fields->folder ? 3 : 2);
    }
    column->addWidget(m_column, 1);
    m_column->append(m_status);
    m_status->setObjectName("doctorStatus");
    m_status->present(Tone::Neutral, tr("Choose an environment, or none, and press Examine"),
                      tr("The doctor looks at its Python and packages, and at your quota, caches and kernels. It "
                         "changes nothing by itself."));

    connect(m_status->addButton(tr("Register as a kernel…"), "registerKernel"), &QPushButton::clicked, this,
            [this] { offerKernel(m_state, choice(), this); });
    connect(m_status->addButton(tr("Test on a GPU…"), "testOnGpu"), &QPushButton::clicked, this, [this] {
        emit m_context.pythonCheckRequested(m_state.cluster(),
                                            choice().gpuPythonCommand(m_state.cluster()->profile(), m_state.vendor()));
    });
    connect(m_fields, &PythonSetupFields::folderChosen, this, &DoctorView::restorePythonSetup);
    connect(&state, &environment::EnvironmentState::changeStarted, this, &DoctorView::followChange);
    connect(&state, &environment::EnvironmentState::changeEnded, this, [this](const environment::ChangeRecord& record) {
        if (record.id == m_changeId)
            m_fixedFinding = record.isApplied() ? record.change.finding : QString();
        if (m_results && !record.change.finding.isEmpty())
            examine();
    });
    setChoice(
        PythonSetup::fromJson(context.settings().value(setting::pythonSetup(m_state.cluster()->id())).toByteArray()));
}

PythonSetup DoctorView::choice() const
{
    return m_fields->choice();
}

void DoctorView::setChoice(const PythonSetup& choice)
{
    m_fields->setChoice(choice);
}

void DoctorView::lookFor(const QByteArray& module)
{
    m_wantedModule = module;
    m_wantedIn = choice();
}

Task<> DoctorView::restorePythonSetup()
{
    const PythonSetup typed = choice();
    if (typed.folder.isEmpty())
        co_return;
    QByteArray known =
        m_context.settings().value(setting::pythonSetup(m_state.cluster()->id(), typed.folder)).toByteArray();
    if (known.isEmpty())
        known = (co_await guard(
                     this, cluster::readTextFile(m_state.cluster(), environment::choiceFileOf(typed.folder), 64 * KiB)))
                    .valueOr({});
    PythonSetup saved = PythonSetup::fromJson(known);
    saved.folder = typed.folder;
    if (!known.isEmpty() && choice() == typed)
        setChoice(saved);
}

Task<> DoctorView::examine()
{
    m_replies.renew();
    const PythonSetup chosen = choice();
    m_context.settings().setValue(setting::pythonSetup(m_state.cluster()->id()), chosen.toJson());
    m_context.settings().setValue(setting::pythonSetup(m_state.cluster()->id(), chosen.folder), chosen.toJson());
    m_status->present(Tone::Info, tr("Examining…"), tr("Large caches can take a minute to measure."));
    if (m_results)
        m_results->setEnabled(false);
    if (chosen != m_wantedIn)
        m_wantedModule.clear();
    const auto inspection =
        co_await guard(m_replies.get(), environment::inspect(m_state.cluster(), chosen, m_wantedModule));
    // The inspection may have found the container that belongs to the choice.
    if (inspection && choice() == chosen)
        setChoice(m_wantedIn = inspection->choice);
    if (inspection)
        showFindings(*inspection);
    else
        m_status->present(inspection.error());
}

void DoctorView::showFindings(const environment::Inspection& inspection)
{
    const QList<environment::DoctorFinding> findings = environment::examine(inspection);
    delete std::exchange(m_results, new QWidget);
    m_results->setObjectName("findings");
    auto* column = tightLayout<QVBoxLayout>(m_results, 10);
    m_column->append(m_results);
    int problems = 0;
    for (const environment::DoctorFinding& finding : findings) {
        column->addWidget(findingCard(finding));
        problems += finding.severity != environment::DoctorFinding::Severity::Hint;
    }
    if (const environment::DoctorFinding offer = environment::installingPackages(inspection); offer.makeChange) {
        QPushButton* install = button(tr("Install packages…"), "installPackages");
        connect(install, &QPushButton::clicked, this, [this, offer] { offerFix(m_state, offer, this); });
        column->addWidget(install, 0, Qt::AlignLeft);
    }
    column->addWidget(quotaTable(inspection));
    // The user may have chosen another environment since the fix, and that says nothing about whether it worked.
    if (const QString treated = std::exchange(m_fixedFinding, {});
        m_change && !treated.isEmpty() && inspection.choice == m_treatedChoice)
        m_change->setCured(environment::isFixed(treated, inspection));
    m_examined = inspection.choice;
    const QString count = problems == 1 ? tr("1 problem") : tr("%n problems", nullptr, problems);
    m_status->present(problems == 0 ? Tone::Good : Tone::Neutral, problems == 0 ? tr("No problem found") : count,
                      whatWasExamined(inspection));
}

QWidget* DoctorView::findingCard(const environment::DoctorFinding& finding)
{
    using Offer = environment::DoctorFinding::Offer;
    auto* card = new Card(Card::Shape::Strip, m_results);
    card->setObjectName("finding:" + finding.check);
    const auto severity = size_t(finding.severity);
    card->present(std::array{Tone::Bad, Tone::Warning, Tone::Neutral}[severity],
                  std::array{u"✕ "_s, u"⚠ "_s, QString()}[severity] + finding.message, finding.fix, finding.evidence);
    if (finding.makeChange)
        connect(card->addButton(tr("Review the fix…"), "fix:" + finding.check, ButtonRole::Primary),
                &QPushButton::clicked, this, [this, finding] { offerFix(m_state, finding, this); });
    if (finding.offer == Offer::ShowSpace)
        connect(card->addButton(tr("Show disk usage"), "showSpaceUse"), &QPushButton::clicked, this,
                [this, finding] { emit m_context.filesRequested(m_state.cluster(), finding.path, true); });
    if (finding.offer == Offer::NewEnvironment)
        connect(card->addButton(tr("New environment…"), "offeredEnvironment"), &QPushButton::clicked, this,
                [this, packages = finding.parameter ? finding.parameter->usual : QByteArray()] {
                    offerNewEnvironment(m_state, choice(), this, packages);
                });
    return card;
}

void DoctorView::followChange(const QByteArray& id)
{
    m_changeId = id;
    m_treatedChoice = m_examined;
    m_fixedFinding.clear();
    delete std::exchange(m_change, new ChangeCard(m_state, id));
    m_column->prepend(m_change);
    m_column->ensureVisible(0, 0);
}

} // namespace outrigger::gui
