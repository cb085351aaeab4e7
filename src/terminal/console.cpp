#include "terminal/console.h"

namespace outrigger::terminal {

Console::Console(cluster::ClusterPtr cluster, Launch launch, QObject* parent)
    : QObject(parent)
    , m_cluster(std::move(cluster))
    , m_launch(std::move(launch))
{
    connect(&m_screen, &Screen::inputReady, this, [this](const QByteArray& input) {
        if (m_terminal)
            m_terminal->write(input);
    });
    connect(&m_screen, &Screen::resized, this, [this] {
        if (m_terminal)
            m_terminal->resize(m_screen.size());
    });
}

Console::~Console()
{
    if (m_terminal)
        m_terminal->hangUp();
}

Task<> Console::start()
{
    if (isRunning())
        co_return;
    m_problem.reset();
    if (ssh::Session* session = m_cluster->connection().session()) {
        const auto show = [screen = QPointer(&m_screen)](const QByteArray& output) {
            if (screen)
                screen->feed(output);
        };
        m_terminal = std::make_shared<ssh::Terminal>(m_launch.script, m_screen.size(), show);
        emit stateChanged();
        const Result<> ended = co_await guard(this, session->runTerminal(m_terminal));
        m_terminal.reset();
        m_screen.resetModes();
        if (!ended)
            m_problem = ended.error();
    } else {
        m_problem = Error(Error::Kind::Disconnected, tr("%1 is not connected.").arg(m_cluster->name()),
                          tr("Log in to it first."));
    }
    emit stateChanged();
}

} // namespace outrigger::terminal
