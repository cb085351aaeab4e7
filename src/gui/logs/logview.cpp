#include "gui/logs/logview.h"

#include "core/text.h"
#include "gui/diagnosis/curveview.h"
#include "gui/logs/loglocator.h"
#include "gui/logs/logsearch.h"
#include "gui/logs/logtext.h"
#include "gui/projects/sourcelinks.h"
#include "gui/widgets/card.h"
#include "gui/widgets/emptystate.h"
#include "slurm/neverstarts.h"

#include <QComboBox>
#include <QStackedWidget>

namespace outrigger::gui {

using logs::LogFollower;

LogView::LogView(Context& context)
    : m_locator(new LogLocator(context, this))
    , m_text(new LogText)
    , m_stream(new QComboBox)
    , m_path(new ElidedLabel(Qt::ElideMiddle))
    , m_earlier(button({}, "loadEarlier", ButtonRole::Link))
    , m_later(button({}, "loadLater", ButtonRole::Link))
    , m_toEnd(button(tr("Go to the end"), "goToEnd", ButtonRole::Link))
    , m_search(new LogSearch(m_text))
    , m_absence(new EmptyState)
    , m_pages(new QStackedWidget)
    , m_curves(new CurveView(this))
{
    m_stream->setObjectName("logStream");
    m_stream->setAccessibleName(tr("Stream"));
    m_stream->addItems({tr("Output"), tr("Errors")});
    m_path->setProperty("role", QString("muted"));
    m_path->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_pages->addWidget(m_absence);
    m_pages->addWidget(m_text);

    auto* tools = tightLayout<QHBoxLayout>(nullptr, 8);
    tools->addWidget(m_stream);
    tools->addWidget(m_path, 1);
    for (QWidget* tool : std::initializer_list<QWidget*>{m_earlier, m_later, m_toEnd, m_curves->toggle(), m_search})
        tools->addWidget(tool);
    auto* column = tightLayout<QVBoxLayout>(this, 6);
    column->addLayout(tools);
    auto* content = tightLayout<QHBoxLayout>(nullptr, 12);
    content->addWidget(m_pages, 3);
    content->addWidget(m_curves, 2);
    column->addLayout(content, 1);
    auto* notice = new Card(Card::Shape::Strip);
    column->addWidget(notice);
    m_links = new SourceLinks(context, m_text, notice);

    connect(m_stream, &QComboBox::currentIndexChanged, this, &LogView::syncFollower);
    connect(m_locator, &LogLocator::changed, this, [this] {
        syncFollower();
        if (const auto place = std::exchange(m_awaitedPlace, std::nullopt))
            revealIn(place->first, place->second);
    });
    connect(m_search, &LogSearch::found, this, [this](qint64 offset) { reveal(offset); });
    connect(m_curves, &CurveView::offsetChosen, this, [this](qint64 offset) { reveal(offset); });
    connect(&Theme::instance(), &Theme::changed, this, [this] {
        m_follower.reset();
        syncFollower();
    });
    updateStatus();
}

void LogView::setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job, const QString& waitingReason)
{
    if (cluster != m_cluster || !job.isSameJob(m_job)) {
        m_follower.reset();
        m_awaitedPlace.reset();
    }
    m_cluster = cluster;
    m_job = job;
    m_waitingReason = waitingReason;
    m_locator->setJob(cluster, job);
    m_links->setJob(cluster, job);
    syncFollower();
}

void LogView::setStream(slurm::Stream stream)
{
    m_stream->setCurrentIndex(int(stream));
}

void LogView::syncFollower()
{
    const QByteArray path = m_locator->path(slurm::Stream(m_stream->currentIndex()));
    if (!m_follower || m_follower->path() != path)
        openFollower(path);
    if (m_follower) {
        m_follower->setJob(m_job);
        m_follower->setLive(m_job.phase() == slurm::Phase::Running);
        m_follower->setVisible(isVisible() && !window()->isMinimized());
    }
    updateStatus();
}

void LogView::openFollower(const QByteArray& path)
{
    m_follower = path.isEmpty() ? nullptr : std::make_unique<LogFollower>(m_cluster, path);
    m_text->reset();
    LogFollower* follower = m_follower.get();
    m_search->setFollower(follower);
    if (!follower)
        return;
    connect(follower, &LogFollower::cleared, m_text, &LogText::reset);
    connect(follower, &LogFollower::appended, m_text, &LogText::append);
    connect(follower, &LogFollower::prepended, m_text, &LogText::prepend);
    connect(follower, &LogFollower::statusChanged, this, &LogView::updateStatus);
    connect(m_text, &LogText::trimmed, follower, &LogFollower::forgetBefore);
    connect(m_text, &LogText::scrolledToTop, follower, [follower] { follower->loadEarlier(); });
    connect(m_earlier, &QPushButton::clicked, follower, [follower] { follower->loadEarlier(); });
    connect(m_later, &QPushButton::clicked, follower, [follower] { follower->loadLater(); });
    connect(m_toEnd, &QPushButton::clicked, follower, [follower] { follower->moveTo(logs::atTail); });
}

Task<> LogView::reveal(qint64 offset)
{
    if (!m_follower)
        co_return;
    if (!m_follower->holds(offset))
        co_await guard(m_follower.get(), m_follower->moveTo(offset));
    if (m_follower->holds(offset))
        m_text->reveal(offset);
}

void LogView::revealIn(const QByteArray& path, qint64 offset)
{
    if (m_locator->isLooking()) {
        m_awaitedPlace = {path, offset};
        return;
    }
    setStream(path == m_locator->path(slurm::Stream::Output) ? slurm::Stream::Output : slurm::Stream::Errors);
    reveal(offset);
}

void LogView::updateStatus()
{
    const bool isOpen = m_follower && m_follower->isOpen();
    const qint64 before = isOpen ? m_follower->bytesBefore() : 0;
    const qint64 after = isOpen ? m_follower->bytesAfter() : 0;
    m_earlier->setText(tr("Load earlier (%1)").arg(formatSize(before)));
    m_earlier->setVisible(before > 0);
    m_later->setText(tr("Load later (%1)").arg(formatSize(after)));
    m_later->setVisible(after > 0);
    m_toEnd->setVisible(after > 0);
    m_search->setVisible(isOpen);
    m_stream->setVisible(m_locator->path(slurm::Stream::Output) != m_locator->path(slurm::Stream::Errors));

    const QString path = m_follower ? displayText(m_follower->path()) : QString();
    const bool isStale = isOpen && m_follower->problem();
    m_path->setText(isStale ? tr("Not up to date: %1").arg(m_follower->problem()->cause) : path);
    m_path->setToolTip(plainToolTip(isStale ? m_follower->problem()->text() : path));

    const bool hasText = isOpen && m_follower->fileSize() > 0;
    m_pages->setCurrentIndex(hasText ? 1 : 0);
    if (hasText)
        m_curves->setLog(m_cluster, m_follower->path(), m_follower->fileSize());
    else
        m_curves->setLog({}, {}, 0);
    if (!hasText)
        explainAbsence();
}

void LogView::explainAbsence()
{
    const std::optional<Error> problem = m_follower ? m_follower->problem() : std::nullopt;
    const bool isRunning = m_job.phase() == slurm::Phase::Running;
    if (!m_job.isBatch)
        m_absence->present(tr("This job is interactive"), tr("Its output goes to the terminal that started it."));
    else if (slurm::cannotStart(m_job))
        m_absence->present(tr("The job has not started, so it has no log"));
    else if (m_job.phase() == slurm::Phase::Waiting)
        m_absence->present(tr("The job has not started yet"), m_waitingReason);
    else if (m_follower ? !problem && !m_follower->isOpen() : m_locator->isLooking())
        m_absence->present({}, tr("Opening the log…"));
    else if (const std::optional<Error>& lost = m_locator->problem(); !m_follower && lost)
        m_absence->present(lost->cause, lost->advice, tr("Try again"), [this] { m_locator->retry(); });
    else if (!m_follower && slurm::mayHaveLog(m_job))
        m_absence->present(tr("It is not known where this job wrote its output"));
    else if (!m_follower)
        m_absence->present(tr("This job never ran, so it has no log"));
    else if (problem && problem->kind == Error::Kind::NotFound && isRunning)
        m_absence->present(tr("Waiting for the log to appear"), tr("Shared file systems can show new files late."));
    else if (problem)
        m_absence->present(problem->cause, (problem->detail + u'\n' + problem->advice).trimmed(), tr("Try again"),
                           [this] {
                               m_follower->moveTo(logs::atTail);
                               m_locator->retry();
                           });
    else
        m_absence->present(isRunning ? tr("The job has printed nothing yet") : tr("The job printed nothing"));
}

void LogView::showEvent(QShowEvent*)
{
    if (m_follower)
        m_follower->setVisible(true);
}

void LogView::hideEvent(QHideEvent*)
{
    if (m_follower)
        m_follower->setVisible(false);
}

} // namespace outrigger::gui
