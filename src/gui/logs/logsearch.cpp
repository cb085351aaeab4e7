#include "gui/logs/logsearch.h"

#include "core/text.h"
#include "gui/logs/logtext.h"
#include "gui/widgets/basics.h"

#include <QApplication>
#include <QLineEdit>
#include <QShortcut>

namespace outrigger::gui {

LogSearch::LogSearch(LogText* text)
    : m_text(text)
    , m_query(new QLineEdit)
    , m_status(mutedLabel())
{
    m_query->setObjectName("logSearch");
    m_query->setPlaceholderText(tr("Search the log"));
    m_query->setAccessibleName(tr("Search the log"));
    m_query->setToolTip(tr("Enter goes to the match before, Shift+Enter to the one after."));
    m_query->setClearButtonEnabled(true);
    m_query->setFixedWidth(190);
    m_status->setObjectName("logSearchStatus");
    auto* row = tightLayout<QHBoxLayout>(this, 8);
    row->addWidget(m_status);
    row->addWidget(m_query);

    connect(m_query, &QLineEdit::textChanged, this, [this](const QString& query) {
        forgetMatches();
        m_text->setSearchText(query);
    });
    connect(m_query, &QLineEdit::returnPressed, this,
            [this] { step(QApplication::keyboardModifiers() & Qt::ShiftModifier ? 1 : -1); });
    new QShortcut(QKeySequence::Find, this, [this] {
        m_query->setFocus();
        m_query->selectAll();
    });
}

LogSearch::~LogSearch()
{
    m_search.request_stop();
}

void LogSearch::setFollower(logs::LogFollower* follower)
{
    m_follower = follower;
    forgetMatches();
}

void LogSearch::forgetMatches()
{
    std::exchange(m_search, {}).request_stop();
    m_isSearching = false;
    m_matches.clear();
    m_status->clear();
    m_status->setToolTip({});
}

Task<> LogSearch::step(int direction)
{
    if (!m_follower || m_query->text().isEmpty() || m_isSearching)
        co_return;

    // Several matches in one line, such as a progress bar's, count as one.
    const int line = m_matches.isEmpty() ? -1 : m_text->lineAt(m_matches[m_current]);
    do
        m_current += direction;
    while (m_current >= 0 && m_current < m_matches.size() && m_follower->holds(m_matches[m_current])
           && m_text->lineAt(m_matches[m_current]) == line);

    // Wrapping around starts a new search, since the log may have grown.
    if (m_current < 0 || m_current >= m_matches.size()) {
        forgetMatches();
        m_isSearching = true;
        m_status->setText(tr("Searching…"));
        const std::stop_token stop = m_search.get_token();
        const auto matches =
            co_await guard(this, logs::searchFile(m_follower->cluster(), m_follower->path(), m_query->text(), stop));
        if (stop.stop_requested())
            co_return;
        m_isSearching = false;
        m_matches = matches.valueOr({});
        m_current = direction < 0 ? m_matches.size() - 1 : 0;
        m_status->setText(matches ? tr("No match") : tr("Could not search"));
        m_status->setToolTip(matches ? QString() : plainToolTip(matches.error().text()));
    }
    if (m_matches.isEmpty())
        co_return;
    m_status->setText((m_matches.size() < logs::mostMatches ? tr("%1 of %2") : tr("%1 of the last %2"))
                          .arg(m_current + 1)
                          .arg(m_matches.size()));
    emit found(m_matches[m_current]);
}

} // namespace outrigger::gui
