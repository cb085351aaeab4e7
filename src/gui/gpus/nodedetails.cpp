#include "gui/gpus/nodedetails.h"

#include "core/hostlist.h"
#include "core/text.h"
#include "core/tr.h"
#include "gui/gpus/findingcard.h"
#include "gui/gpus/resultview.h"
#include "gui/widgets/times.h"
#include "slurm/plainwords.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollArea>

namespace outrigger::gui {
namespace {

constexpr qsizetype mostFindingCards = 6;
constexpr qsizetype mostJobRows = 20;

QLabel* sectionHeading(const QString& text)
{
    QLabel* heading = plainLabel(text);
    heading->setFont(uiFont(1, QFont::Bold));
    heading->setContentsMargins(0, 6, 0, 0);
    return heading;
}

QPushButton* rowLink(const QString& text, const QString& name)
{
    QPushButton* link = button(withoutMnemonic(text), name, ButtonRole::Link);
    link->setStyleSheet("padding: 1px 0");
    link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return link;
}

} // namespace

NodeDetails::NodeDetails(Context& context)
    : m_context(context)
    , m_title(new ElidedLabel)
    , m_state(paragraph())
    , m_failing(new Card)
    , m_cards(tightLayout<QVBoxLayout>(nullptr, 8))
    , m_result(new ResultView)
    , m_jobRows(tightLayout<QVBoxLayout>(nullptr, 2))
    , m_historyRows(tightLayout<QVBoxLayout>(nullptr, 2))
    , m_avoid(button({}, "avoidNode", ButtonRole::Primary))
    , m_report(button(tr("Copy report for support"), "copyReport"))
{
    setObjectName("nodeDetails");
    m_title->setFont(uiFont(1.2, QFont::Bold));
    QPushButton* check = button(tr("Check…"), "checkNode");
    auto* top = new QHBoxLayout;
    top->setContentsMargins(paneMargin, 10, paneMargin, 4);
    top->addWidget(m_title, 1);
    top->addWidget(check);

    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(tr("Details"));
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(makeContent());

    auto* actions = new QHBoxLayout;
    actions->setContentsMargins(paneMargin, 8, paneMargin, 10);
    actions->setSpacing(8);
    actions->addWidget(m_avoid);
    actions->addWidget(m_report);
    actions->addStretch();
    auto* column = tightLayout<QVBoxLayout>(this);
    column->addLayout(top);
    column->addWidget(scroller, 1);
    column->addLayout(actions);

    m_readJobsSoon.setSingleShot(true);
    m_readJobsSoon.callOnTimeout(this, &NodeDetails::readJobs);
    connect(check, &QPushButton::clicked, this, [this] { emit checkWanted(m_nodes, health::Level::Quick); });
    connect(m_avoid, &QPushButton::clicked, this, &NodeDetails::toggleAvoided);
    connect(m_report, &QPushButton::clicked, this, [this] {
        if (const health::NodeCheck* shown = shownCheck(); shown && m_source) {
            const health::KnownFaults& faults = m_source->faults().known();
            QApplication::clipboard()->setText(
                health::supportReport(m_source->cluster()->name(), *shown, faults.standingOn(shown->job.node)));
        }
    });
}

QWidget* NodeDetails::makeContent()
{
    m_state->setProperty("role", u"muted"_s);
    m_failing->setObjectName("failingHere");
    m_single = new QWidget;
    auto* single = tightLayout<QVBoxLayout>(m_single, 8);
    single->addWidget(m_failing);
    single->addLayout(m_cards);
    single->addWidget(m_result);
    single->addWidget(sectionHeading(tr("Jobs")));
    single->addLayout(m_jobRows);
    QPushButton* past = rowLink(tr("Your finished jobs here"), "pastJobsOfNode");
    connect(past, &QPushButton::clicked, this,
            [this] { emit m_context.historyRequested(m_source->cluster(), m_nodes.first()); });
    single->addWidget(past);
    single->addWidget(sectionHeading(tr("Earlier checks")));
    single->addLayout(m_historyRows);

    auto* content = new QWidget;
    auto* column = tightLayout<QVBoxLayout>(content, 8);
    column->setContentsMargins(paneMargin, 0, paneMargin, 8);
    column->addWidget(m_state);
    column->addWidget(m_single);
    column->addStretch(1);
    return content;
}

void NodeDetails::setSelection(services::ClusterServices* source, const health::NodeMap& map, const QStringList& nodes,
                               std::optional<int> gpu)
{
    const auto latestCheck = [this] {
        return m_tile ? m_tile->health.answers.value(health::subjects::latest).check : -1;
    };
    const qint64 checkBefore = latestCheck();
    const bool isOther = m_source != source || m_nodes != nodes;
    const bool isOtherGpu = std::exchange(m_gpu, gpu) != gpu;
    const health::NodeTile* tile = source && nodes.size() == 1 ? map.find(nodes.first()) : nullptr;
    m_source = source;
    m_nodes = nodes;
    m_tile = tile ? std::optional(*tile) : std::nullopt;
    if (isOther) {
        m_replies.renew();
        m_history.clear();
        m_jobs.reset();
        showCheck(0);
    } else if (isOtherGpu) {
        showCheck(m_shownCheck);
    }
    if (isOther || (m_tile && !m_jobs && !m_readJobsSoon.isActive()))
        m_readJobsSoon.start(500ms);
    if (m_tile && (isOther || latestCheck() != checkBefore))
        loadHistory();
    if (m_source && !nodes.isEmpty()) {
        showState();
        showJobs();
    }
}

void NodeDetails::showState()
{
    const bool isAvoided = isAllAvoided();
    const bool isOne = m_nodes.size() == 1;
    m_title->setText(isOne ? m_nodes.first() : tr("%n nodes", nullptr, int(m_nodes.size())));
    m_avoid->setText(isAvoided ? tr("Stop avoiding") : isOne ? tr("Avoid this node") : tr("Avoid these nodes"));
    const bool isRemedy = m_tile && (m_tile->hasFinding() || !m_tile->failingEvidence.isEmpty());
    setButtonRole(m_avoid, isRemedy && !isAvoided ? ButtonRole::Primary : ButtonRole::Normal);
    m_single->setVisible(bool(m_tile));
    if (!m_tile) {
        m_state->setText(compressHostList(m_nodes).left(2000).replace(u',', ", "));
        return;
    }

    QStringList lines{m_tile->useInWords(), m_tile->healthInWords()};
    if (m_tile->isBeingChecked)
        lines << tr("A check is under way.");
    for (const cluster::AvoidedNodes::Entry& entry : m_source->cluster()->avoided().entries()) {
        if (entry.node != m_nodes.first())
            continue;
        if (!entry.fault.isEmpty())
            lines << tr("Avoided until the faulty GPU passes a check.");
        else
            lines << (entry.expiresAt ? tr("Avoided until %1.").arg(formatMoment(*entry.expiresAt)) : tr("Avoided."));
    }
    if (!isAvoided && !m_source->faults().known().standingOn(m_nodes.first()).isEmpty())
        lines << tr("You chose to use it despite the fault.");
    m_state->setText(lines.join(u'\n'));
    m_failing->present(Tone::Warning, tr("Your jobs keep failing here"), m_tile->failingEvidence);
    m_failing->setVisible(!m_tile->failingEvidence.isEmpty());
}

Task<> NodeDetails::loadHistory()
{
    const Result<QList<health::NodeCheck>> history =
        co_await guard(m_replies.get(), m_source->checks().ledger().history(m_nodes.first()));
    if (!history)
        emit m_context.problemReported(history.error());
    m_history = history.valueOr({});
    showCheck(0);
}

const health::NodeCheck* NodeDetails::shownCheck() const
{
    auto found = std::ranges::find(m_history, m_shownCheck, &health::NodeCheck::id);
    if (found == m_history.end() && !m_findings.isEmpty() && m_findings.first().outcome >= health::Outcome::Suspect)
        found = std::ranges::find(m_history, m_findings.first().check, &health::NodeCheck::id);
    if (found == m_history.end())
        found = m_history.begin();
    return found == m_history.end() ? nullptr : &*found;
}

void NodeDetails::showCheck(qint64 id)
{
    m_shownCheck = id;
    m_findings.clear();
    if (m_tile && !m_history.isEmpty())
        m_findings = id == 0 ? health::standingFindings(m_tile->health, m_history) : health::findingsOf(*shownCheck());
    clearLayout(m_cards);
    for (const health::NodeFinding& finding : m_findings.mid(0, m_source ? mostFindingCards : 0)) {
        auto* card = new FindingCard(m_context, m_source->cluster(), finding);
        connect(card, &FindingCard::checkWanted, this,
                [this](health::Level level) { emit checkWanted(m_nodes, level); });
        m_cards->addWidget(card);
        card->show();
    }

    const health::NodeCheck* shown = shownCheck();
    m_report->setVisible(shown);
    m_result->setVisible(shown && !shown->report.checks.isEmpty());
    if (shown)
        m_result->setCheck(*shown, m_gpu);
    clearLayout(m_historyRows);
    if (m_history.isEmpty())
        m_historyRows->addWidget(mutedLabel(tr("None yet.")));
    for (const health::NodeCheck& check : std::as_const(m_history)) {
        const QString text = tr("%1 · %2").arg(formatMoment(check.changedAt), health::verdictInWords(check.report));
        QPushButton* link = rowLink(text, u"check:%1"_s.arg(check.id));
        link->setFont(uiFont(1, &check == shown ? QFont::DemiBold : QFont::Normal));
        connect(link, &QPushButton::clicked, this, [this, id = check.id] {
            showCheck(id == m_shownCheck ? 0 : id);
            findChildren<QPushButton*>(u"check:%1"_s.arg(id)).last()->setFocus();
        });
        m_historyRows->addWidget(link);
        QLabel* coverage = paragraph(health::coverageInWords(check));
        coverage->setProperty("role", u"muted"_s);
        m_historyRows->addWidget(coverage);
        link->show();
    }
}

Task<> NodeDetails::readJobs()
{
    if (!m_source || !m_tile || !isVisible())
        co_return;
    const Result<QList<slurm::Job>> jobs =
        co_await guard(m_replies.get(), health::readJobsOn(m_source->cluster(), m_nodes.first()));
    if (!m_source)
        co_return;
    m_jobs = jobs;
    m_jobsReadAt = QDateTime::currentSecsSinceEpoch();
    showJobs();
}

void NodeDetails::showJobs()
{
    if (!m_tile)
        return;
    // The user's own jobs come from the queue, which refreshes by itself.
    QList<slurm::Job> jobs;
    const cluster::SnapshotPtr snapshot = m_source->cluster()->jobs().snapshot();
    for (const cluster::JobGroup& group : snapshot->mine) {
        std::ranges::copy_if(group.members, std::back_inserter(jobs), [this](const slurm::Job& job) {
            return job.phase() == slurm::Phase::Running
                   && expandHostList(job.nodeList).valueOr({}).contains(m_nodes.first());
        });
    }
    const qsizetype ownCount = jobs.size();
    QString note = !m_jobs ? tr("Reading others' jobs…") : m_jobs->ok() ? QString() : m_jobs->error().cause;
    if (note.isEmpty()) {
        std::ranges::copy_if(**m_jobs, std::back_inserter(jobs), [&](const slurm::Job& job) {
            return !snapshot->find(job.id) || job.user != m_source->cluster()->connection().facts().user;
        });
        note = (jobs.size() > ownCount ? tr("Others' jobs as of %1.") : tr("No jobs of other users were listed at %1."))
                   .arg(formatMoment(m_jobsReadAt));
    }

    QStringList shown{m_nodes.first(), note};
    for (const slurm::Job& job : std::as_const(jobs))
        shown.append(job.id);
    if (std::exchange(m_shownJobs, shown) == shown)
        return;
    clearLayout(m_jobRows);
    for (qsizetype row = 0; row < std::min(jobs.size(), mostJobRows); ++row)
        addJobRow(jobs[row], row < ownCount);
    if (jobs.size() > mostJobRows)
        note.prepend(tr("And %1 more.").arg(jobs.size() - mostJobRows) + u' ');
    QLabel* footnote = paragraph(note);
    footnote->setProperty("role", u"muted"_s);
    m_jobRows->addWidget(footnote);
}

void NodeDetails::addJobRow(const slurm::Job& job, bool isMine)
{
    QStringList parts{job.id, isMine ? QString() : job.user, displayText(job.name), slurm::gpusInWords(job)};
    parts.removeAll(QString());
    const QString text = parts.join(u" · ");
    if (!isMine) {
        auto* label = new ElidedLabel;
        label->setText(text);
        m_jobRows->addWidget(label);
        return;
    }
    auto* row = new QWidget;
    auto* layout = tightLayout<QHBoxLayout>(row, 8);
    QPushButton* link = rowLink(text, "job:" + job.id);
    connect(link, &QPushButton::clicked, this,
            [this, id = job.id] { emit m_context.jobRequested(m_source->cluster(), id); });
    layout->addWidget(link, 1);
    if (job.gpus > 0) {
        QPushButton* plots = rowLink(tr("GPU use"), "gpuUse:" + job.id);
        plots->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(plots, &QPushButton::clicked, this,
                [this, id = job.id] { emit m_context.gpuUseRequested(m_source->cluster(), id); });
        layout->addWidget(plots);
    }
    m_jobRows->addWidget(row);
}

bool NodeDetails::isAllAvoided() const
{
    const QStringList names = m_source->cluster()->avoided().names();
    const QSet<QString> avoided(names.begin(), names.end());
    return std::ranges::all_of(m_nodes, [&](const QString& node) { return avoided.contains(node); });
}

Task<> NodeDetails::toggleAvoided()
{
    if (!m_source)
        co_return;
    const cluster::ClusterPtr cluster = m_source->cluster();
    if (!isAllAvoided()) {
        const QString failing = m_tile ? m_tile->failingEvidence : QString();
        emit m_context.avoidNodesRequested(cluster, m_nodes, m_findings.isEmpty() ? failing : m_findings.first().title);
        co_return;
    }
    const Result<> removed = co_await guard(this, cluster->avoided().remove(m_nodes));
    if (!removed)
        emit m_context.problemReported(removed.error());
}

} // namespace outrigger::gui
