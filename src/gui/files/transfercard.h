#pragma once

#include "files/transfer.h"
#include "gui/widgets/card.h"

#include <QElapsedTimer>

namespace outrigger::gui {

/// One transfer, with its progress and what can be done about it. It owns the transfer, and deletes itself.
class TransferCard : public Card
{
    Q_OBJECT

public:
    explicit TransferCard(files::Transfer* transfer);

    const files::Transfer& transfer() const { return *m_transfer; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showState();
    void showConflicts();
    void showProgress();
    void showOutcome();
    void offer(const QString& text, const QString& name, const std::function<void()>& action);
    Task<> discard();
    QString subject() const;

    files::Transfer* m_transfer;
    QWidget* m_conflicts = nullptr;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    std::optional<qint64> m_bytesAtTick;
    double m_bytesPerSecond = 0;
};

} // namespace outrigger::gui
