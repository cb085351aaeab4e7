#include "gui/files/transfercard.h"

#include "core/duration.h"
#include "core/text.h"
#include "gui/files/conflicttable.h"

#include <QPainter>

namespace outrigger::gui {

using files::Transfer;

TransferCard::TransferCard(Transfer* transfer)
    : Card(Shape::Strip)
    , m_transfer(transfer)
{
    setObjectName("transfer");
    transfer->setParent(this);
    m_ticker.setInterval(500ms);
    m_ticker.callOnTimeout(this, &TransferCard::showProgress);
    connect(transfer, &Transfer::stateChanged, this, &TransferCard::showState);
    cluster::Connection* connection = &transfer->cluster()->connection();
    connect(connection, &cluster::Connection::stateChanged, this, [=] {
        const bool wasCut =
            transfer->state() == Transfer::State::Failed && transfer->problem().kind == Error::Kind::Disconnected;
        if (wasCut && connection->isConnected())
            transfer->run();
    });
}

QString TransferCard::subject() const
{
    const QByteArrayList& sources = m_transfer->sources();
    const QByteArray first = sources.first();
    const QString what =
        sources.size() == 1 ? displayText(baseName(first)) : tr("%n items", nullptr, int(sources.size()));
    const QString where = displayText(m_transfer->target());
    return m_transfer->direction() == files::Direction::Upload
               ? tr("%1 to %2: %3").arg(what, m_transfer->cluster()->name(), where)
               : tr("%1 to %2").arg(what, where);
}

void TransferCard::offer(const QString& text, const QString& name, const std::function<void()>& action)
{
    connect(addButton(text, name), &QPushButton::clicked, this, action);
}

void TransferCard::showState()
{
    using enum Transfer::State;
    clearButtons();
    m_ticker.stop();
    delete std::exchange(m_conflicts, nullptr);
    switch (m_transfer->state()) {
    case Idle:
    case Counting:
        present(Tone::Info, subject(), tr("Counting and comparing the files…"));
        break;
    case Asking:
        showConflicts();
        break;
    case Copying:
        m_bytesAtTick.reset();
        m_bytesPerSecond = 0;
        m_ticker.start();
        present(Tone::Info, subject(), tr("Starting…"));
        offer(tr("Pause"), "pauseTransfer", [this] { m_transfer->pause(); });
        break;
    case Paused:
        present(Tone::Neutral, subject(), tr("Paused"));
        offer(tr("Resume"), "resumeTransfer", [this] { m_transfer->run(); });
        break;
    case Failed:
        present(Tone::Bad, subject(),
                m_transfer->problem().kind == Error::Kind::Disconnected
                    ? tr("The connection is down. It goes on when that is back.")
                    : m_transfer->problem().text());
        offer(tr("Resume"), "resumeTransfer", [this] { m_transfer->run(); });
        break;
    case Done:
        return showOutcome();
    }
    offer(tr("Cancel"), "cancelTransfer", [this] { discard(); });
}

void TransferCard::showConflicts()
{
    const int all = int(m_transfer->conflicts().size());
    const int newer =
        int(std::ranges::count(m_transfer->conflicts(), files::FileCopy::Newer::Target, &files::FileCopy::newer));
    QStringList parts{all == 1 ? tr("1 file exists already, and differs.")
                               : tr("%n files exist already, and differ.", nullptr, all)};
    if (newer > 0)
        parts << (newer == 1 ? tr("Replace would overwrite 1 newer file with an older one.")
                             : tr("Replace would overwrite %n newer files with older ones.", nullptr, newer));
    present(Tone::Warning, subject(), parts.join(u' '));
    m_conflicts = new ConflictTable(*m_transfer);
    // The table goes under the card's text.
    layout()->itemAt(0)->layout()->addWidget(m_conflicts);
    offer(tr("Replace"), "replaceFiles", [this] { m_transfer->answer(Transfer::Clashes::Replace); });
    offer(tr("Skip"), "skipFiles", [this] { m_transfer->answer(Transfer::Clashes::Skip); });
}

void TransferCard::showProgress()
{
    const qint64 done = m_transfer->bytesDone();
    // The first reading includes what an earlier try had copied.
    if (m_bytesAtTick > 0) {
        const double now = double(done - *m_bytesAtTick) * 1000 / double(std::max<qint64>(m_sinceTick.elapsed(), 1));
        m_bytesPerSecond = m_bytesPerSecond > 0 ? 0.8 * m_bytesPerSecond + 0.2 * now : now;
    }
    m_bytesAtTick = done;
    m_sinceTick.start();

    QStringList parts{tr("%1 of %2").arg(formatSize(done), formatSize(m_transfer->bytesInAll()))};
    if (m_transfer->filesInAll() > 1)
        parts << tr("%L1 of %L2 files").arg(m_transfer->filesDone()).arg(m_transfer->filesInAll());
    if (m_bytesPerSecond >= 1) {
        const Seconds left(qint64(double(std::max<qint64>(m_transfer->bytesInAll() - done, 0)) / m_bytesPerSecond));
        parts << tr("%1/s").arg(formatSize(qint64(m_bytesPerSecond))) << tr("%1 left").arg(formatDuration(left));
    }
    present(Tone::Info, subject(), parts.join(" · "));
}

void TransferCard::showOutcome()
{
    // The card shows the last few remarks, and its tooltip shows up to this many.
    constexpr qsizetype mostRemarks = 30;
    const int copied = int(m_transfer->filesDone());
    QStringList parts{copied == 1 ? tr("Copied 1 file.") : tr("Copied %n files.", nullptr, copied)};
    if (const qint64 equal = m_transfer->filesUntouched() - m_transfer->filesSkipped(); equal > 0)
        parts << tr("Already there: %L1.").arg(equal);
    if (m_transfer->filesSkipped() > 0)
        parts << tr("Skipped, and different: %L1.").arg(m_transfer->filesSkipped());
    if (!m_transfer->leftOut().isEmpty())
        parts << tr("Left out: %L1.").arg(m_transfer->leftOut().size());
    const QStringList remarks = m_transfer->leftOut().mid(0, mostRemarks) + m_transfer->notes().mid(0, mostRemarks);
    present(remarks.isEmpty() ? Tone::Good : Tone::Warning, subject(), parts.join(u' '), remarks.join(u'\n'));
    offer(tr("Dismiss"), "dismissTransfer", [this] { deleteLater(); });
    if (remarks.isEmpty())
        QTimer::singleShot(15s, this, &QObject::deleteLater);
}

Task<> TransferCard::discard()
{
    setEnabled(false);
    const Result<> removed = co_await guard(this, m_transfer->discard());
    if (removed)
        co_return deleteLater();
    setEnabled(true);
    clearButtons();
    present(Tone::Warning, tr("Cancelled, but a partial file named .outrigger-….part remains."),
            removed.error().text());
    offer(tr("Try again"), "cancelTransfer", [this] { discard(); });
    offer(tr("Dismiss"), "dismissTransfer", [this] { deleteLater(); });
}

void TransferCard::paintEvent(QPaintEvent* event)
{
    Card::paintEvent(event);
    if (m_transfer->state() == Transfer::State::Done || m_transfer->bytesInAll() == 0)
        return;
    const double share = std::min(double(m_transfer->bytesDone()) / double(m_transfer->bytesInAll()), 1.0);
    QPainter(this).fillRect(QRectF(8, height() - 4, (width() - 16) * share, 3), colours()[Tone::Info].solid);
}

} // namespace outrigger::gui
