#pragma once

#include "gui/widgets/card.h"
#include "tunnels/tunnel.h"

namespace outrigger::gui {

/// The base of the cards for notebooks and forwarded ports. It refreshes itself each second while it is visible.
class TunnelCard : public QWidget
{
    Q_OBJECT

signals:
    void otherPortRequested();
    void removeRequested();

protected:
    explicit TunnelCard(tunnels::Tunnel& tunnel);

    virtual void refresh() = 0;
    void showState(const QString& word, Tone tone);
    void showTitle(const QString& title);
    /// If `timeShare` is set, a bar is drawn before the facts. Empty facts are left out.
    void showFacts(QStringList facts, std::optional<double> timeShare = {}, Tone timeTone = Tone::Info);
    void showNote(const std::optional<Error>& note, Tone tone);
    QPushButton* addButton(const QString& text, const QString& objectName, ButtonRole role = ButtonRole::Normal);
    QVBoxLayout* body() const { return m_body; }

    /// Why the job waits, and when Slurm expects it to start.
    QStringList waitingFacts() const;
    /// Describes how the cluster is reconnecting.
    QString reconnectingFact() const;
    QString trafficFact() const;
    QString endFact() const;

    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    class Pill;
    class Bar;

    tunnels::Tunnel& m_tunnel;
    QVBoxLayout* m_body;
    QHBoxLayout* m_buttons;
    Pill* m_state;
    QLabel* m_title;
    QLabel* m_place;
    Bar* m_bar;
    QLabel* m_facts;
    Card* m_note;
    QPushButton* m_otherPort;
    QPushButton* m_logIn;
    QTimer m_clock;
};

} // namespace outrigger::gui
