#include "gui/notebooks/tunnelcard.h"

#include "core/text.h"
#include "core/tr.h"
#include "gui/widgets/times.h"
#include "slurm/plainwords.h"

#include <QPainter>

namespace outrigger::gui {

class TunnelCard::Pill : public QLabel
{
public:
    QSize sizeHint() const override { return {pillWidth(text()), fontMetrics().height() + 8}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

    Tone tone = Tone::Neutral;

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintPill(painter, rect(), text(), tone);
    }
};

class TunnelCard::Bar : public QWidget
{
public:
    double share = 0;
    Tone tone = Tone::Info;

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const QRectF track(0, (height() - 6) / 2.0, width(), 6);
        painter.setBrush(colours()[Tone::Neutral].border);
        painter.drawRoundedRect(track, 3, 3);
        painter.setBrush(colours()[tone].solid);
        painter.drawRoundedRect(QRectF(track.topLeft(), QSizeF(std::max(6.0, width() * share), 6)), 3, 3);
    }
};

TunnelCard::TunnelCard(tunnels::Tunnel& tunnel)
    : m_tunnel(tunnel)
    , m_body(new QVBoxLayout(this))
    , m_buttons(tightLayout<QHBoxLayout>(nullptr, 8))
    , m_state(new Pill)
    , m_title(plainLabel())
    , m_place(new ElidedLabel)
    , m_bar(new Bar)
    , m_facts(paragraph())
    , m_note(new Card)
    , m_otherPort(button(tr("Use another port"), "otherPort", ButtonRole::Primary))
    , m_logIn(button(tr("Log in"), "logIn", ButtonRole::Primary))
{
    m_state->setObjectName("stage");
    m_title->setFont(uiFont(1.05, QFont::Bold));
    m_place->setProperty("role", u"muted"_s);
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setFixedSize(80, fontMetrics().height());
    m_note->setObjectName("note");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    auto* top = tightLayout<QHBoxLayout>(nullptr, 10);
    top->addWidget(m_state);
    top->addWidget(m_title);
    top->addWidget(m_place, 1);
    auto* facts = tightLayout<QHBoxLayout>(nullptr, 10);
    facts->addWidget(m_bar, 0, Qt::AlignTop);
    facts->addWidget(m_facts, 1);
    m_buttons->addWidget(m_otherPort);
    m_buttons->addWidget(m_logIn);
    m_buttons->addStretch();
    m_body->setContentsMargins(14, 12, 14, 12);
    m_body->setSpacing(10);
    m_body->addLayout(top);
    m_body->addLayout(facts);
    m_body->addWidget(m_note);
    m_body->addLayout(m_buttons);

    connect(m_otherPort, &QPushButton::clicked, this, &TunnelCard::otherPortRequested);
    connect(m_logIn, &QPushButton::clicked, this,
            [this] { m_tunnel.cluster()->connection().logIn(cluster::Connection::Prompts::Allowed); });
    m_clock.callOnTimeout(this, &TunnelCard::refresh);
}

void TunnelCard::showState(const QString& word, Tone tone)
{
    using Login = cluster::Connection::State;
    m_state->setText(word);
    m_state->tone = tone;
    m_state->update();
    const std::optional<slurm::Job> job = m_tunnel.job();
    m_state->setToolTip(job ? plainToolTip(job->state) : QString());
    const Login login = m_tunnel.cluster()->connection().state();
    m_otherPort->setVisible(m_tunnel.lacksLocalPort());
    m_logIn->setVisible(m_tunnel.state() == tunnels::Tunnel::State::Reconnecting && login != Login::Connecting
                        && login != Login::Retrying && login != Login::Connected);
}

void TunnelCard::showTitle(const QString& title)
{
    const slurm::Job job = m_tunnel.job().value_or(slurm::Job());
    QStringList place{m_tunnel.cluster()->name(), tr("Job %1").arg(m_tunnel.jobId()), job.nodeList,
                      job.id.isEmpty() ? QString() : slurm::gpusInWords(job)};
    place.removeAll(QString());
    m_title->setText(title);
    m_place->setText(place.join(" · "));
    setAccessibleName(title + u' ' + m_place->text());
}

void TunnelCard::showFacts(QStringList facts, std::optional<double> timeShare, Tone timeTone)
{
    facts.removeAll(QString());
    // Lines break between facts, not inside them.
    for (QString& fact : facts) {
        if (fact.size() < 40)
            fact.replace(u' ', QChar::Nbsp);
    }
    m_facts->setText(facts.join(" · "));
    m_facts->setVisible(!facts.isEmpty());
    m_bar->share = std::clamp(timeShare.value_or(0), 0.0, 1.0);
    m_bar->tone = timeTone;
    m_bar->setVisible(timeShare.has_value());
    m_bar->update();
}

void TunnelCard::showNote(const std::optional<Error>& note, Tone tone)
{
    if (note)
        m_note->present(*note, tone);
    else
        m_note->hide();
}

QPushButton* TunnelCard::addButton(const QString& text, const QString& objectName, ButtonRole role)
{
    QPushButton* added = button(text, objectName, role);
    m_buttons->insertWidget(m_buttons->count() - 1, added);
    return added;
}

QStringList TunnelCard::waitingFacts() const
{
    const std::optional<slurm::Job> job = m_tunnel.job();
    if (!job)
        return {tr("Asking Slurm…")};
    if (job->phase() != slurm::Phase::Waiting)
        return {slurm::stateInWords(*job)};
    const auto nameOf = [queue = m_tunnel.cluster()->jobs().snapshot(),
                         on = slurm::clusterOf(m_tunnel.jobId())](qint64 id) {
        const cluster::JobGroup* other = queue->group({id, on});
        return other ? displayText(other->first().name) : QString();
    };
    QString start = tr("Start unknown");
    if (job->startTime)
        start = *job->startTime > QDateTime::currentSecsSinceEpoch() + 60
                    ? tr("Starts about %1").arg(formatMoment(*job->startTime))
                    : tr("Starts soon");
    return {job->restarts > 0 ? tr("Requeued") : QString(), slurm::reasonInWords(*job, nameOf), start};
}

QString TunnelCard::reconnectingFact() const
{
    const cluster::Connection& connection = m_tunnel.cluster()->connection();
    switch (connection.state()) {
    case cluster::Connection::State::Connected:
        return tr("Checking that the job still runs…");
    case cluster::Connection::State::Connecting:
        return tr("Logging in…");
    case cluster::Connection::State::Retrying:
        return tr("The connection dropped. Trying again in %1.").arg(formatDuration(connection.timeToRetry()));
    default:
        return tr("Not logged in. The same address will work again once you are.");
    }
}

QString TunnelCard::trafficFact() const
{
    const ssh::Traffic& traffic = m_tunnel.traffic();
    return tr("%1 received, %2 sent").arg(formatSize(traffic.received), formatSize(traffic.sent));
}

QString TunnelCard::endFact() const
{
    const std::optional<slurm::Job> job = m_tunnel.job();
    const QString outcome = job ? slurm::outcomeInWords(*job) : QString();
    return outcome.isEmpty() ? tr("The job has ended.") : outcome;
}

void TunnelCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours().outline);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

void TunnelCard::showEvent(QShowEvent*)
{
    m_clock.start(1s);
    refresh();
}

void TunnelCard::hideEvent(QHideEvent*)
{
    m_clock.stop();
}

} // namespace outrigger::gui
