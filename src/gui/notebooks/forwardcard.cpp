#include "gui/notebooks/forwardcard.h"

#include "core/tr.h"
#include "tunnels/locators.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QUrl>

namespace outrigger::gui {

ForwardCard::ForwardCard(tunnels::Forward& forward)
    : TunnelCard(forward)
    , m_forward(forward)
    , m_open(addButton(tr("Open in browser"), "open"))
    , m_copy(addButton(tr("Copy address"), "copyUrl"))
    , m_close(addButton(tr("Close"), "closeForward"))
    , m_warning(paragraph("⚠ " + tunnels::openServiceWarning()))
{
    setObjectName(u"forward:%1:%2"_s.arg(forward.jobId()).arg(forward.saved().remotePort));
    m_warning->setProperty("role", u"muted"_s);
    body()->insertWidget(2, m_warning);
    connect(&forward, &tunnels::Tunnel::changed, this, &ForwardCard::refresh);
    connect(m_open, &QPushButton::clicked, this, [this] { QDesktopServices::openUrl(QUrl("http://" + address())); });
    connect(m_copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(address()); });
    connect(m_close, &QPushButton::clicked, this, &TunnelCard::removeRequested);
}

QString ForwardCard::address() const
{
    return u"127.0.0.1:%1"_s.arg(m_forward.localPort());
}

void ForwardCard::refresh()
{
    using enum tunnels::Tunnel::State;
    const tunnels::Tunnel::State state = m_forward.state();
    const std::optional<Error> problem = m_forward.problem();
    const int connections = m_forward.traffic().connections;
    switch (state) {
    case Waiting:
        showState("◷ " + tr("Waiting"), Tone::Warning);
        showFacts(waitingFacts());
        break;
    case Open:
        showState(problem ? "! " + tr("No answer") : "⇄ " + tr("Forwarding"), problem ? Tone::Warning : Tone::Good);
        showFacts({address(), connections == 1 ? tr("1 connection") : tr("%n connections", nullptr, connections),
                   trafficFact()});
        break;
    case Reconnecting:
        showState("↻ " + tr("Reconnecting"), Tone::Warning);
        showFacts({reconnectingFact()});
        break;
    case Failed:
        showState("✕ " + tr("Blocked"), Tone::Bad);
        showFacts({});
        break;
    case Closed:
        showState("⊘ " + tr("Closed"), Tone::Neutral);
        showFacts({endFact(), trafficFact()});
        break;
    }
    showTitle(tr("Port %1").arg(m_forward.saved().remotePort));
    showNote(problem, state == Failed ? Tone::Bad : Tone::Warning);
    m_warning->setVisible(state != Closed);
    m_open->setVisible(state == Open);
    m_copy->setVisible(state != Closed && state != Failed);
    m_close->setText(state == Closed ? tr("Dismiss") : tr("Close"));
}

} // namespace outrigger::gui
