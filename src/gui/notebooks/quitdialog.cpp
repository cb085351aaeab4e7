#include "gui/notebooks/quitdialog.h"

#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"

#include <QApplication>
#include <QDialogButtonBox>

namespace outrigger::gui {

QuitDialog::QuitDialog(const QList<notebooks::Notebook*>& running, QWidget* parent)
    : QDialog(parent)
    , m_running(running.begin(), running.end())
    , m_problem(new Card)
{
    setObjectName("quitWithNotebooks");
    setWindowTitle(QApplication::applicationDisplayName());
    setMinimumWidth(500);
    const bool isOne = running.size() == 1;
    QStringList lines;
    for (const notebooks::Notebook* notebook : running) {
        const QString where = tr("Job %1 on %2").arg(notebook->tunnel().jobId(), notebook->tunnel().cluster()->name());
        const std::optional<Seconds> left = notebook->timeLeft();
        lines.append(left ? tr("%1, for up to %2 more").arg(where, formatDuration(*left)) : where);
    }
    QLabel* title = paragraph(isOne ? tr("A notebook still uses your allocation")
                                    : tr("%n notebooks still use your allocation", nullptr, int(running.size())));
    title->setFont(uiFont(1.15, QFont::Bold));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(12);
    column->addWidget(title);
    column->addWidget(paragraph(lines.join(u'\n')));
    column->addWidget(paragraph(tr("Quitting closes only the tunnels. The jobs go on until their time is up, and are "
                                   "back at the same addresses when you start Outrigger again.")));
    column->addWidget(m_problem);
    addDialogButtons(this, tr("Keep running and quit"));
    QPushButton* stop =
        button(isOne ? tr("Stop it and quit") : tr("Stop them and quit"), "stopAndQuit", ButtonRole::Danger);
    stop->setAutoDefault(false);
    findChild<QDialogButtonBox*>()->addButton(stop, QDialogButtonBox::DestructiveRole);
    connect(stop, &QPushButton::clicked, this, [this] { stopAll(); });
}

Task<> QuitDialog::stopAll()
{
    findChild<QDialogButtonBox*>()->setEnabled(false);
    std::optional<Error> failure;
    for (const QPointer<notebooks::Notebook>& notebook : std::as_const(m_running)) {
        if (!notebook || notebook->isOver())
            continue;
        const Result<> stopped = co_await guard(this, notebook->stop());
        if (!stopped)
            failure = stopped.error();
    }
    findChild<QDialogButtonBox*>()->setEnabled(true);
    if (!failure) {
        accept();
        co_return;
    }
    m_problem->present(*failure);
    resize(width(), heightForWidth(width()));
}

} // namespace outrigger::gui
