#include "gui/notebooks/quitdialog.h"
#include "ui_quitdialog.h"

#include "gui/widgets/dialogs.h"

#include <QApplication>
#include <QDialogButtonBox>

namespace outrigger::gui {

QuitDialog::QuitDialog(const QList<notebooks::Notebook*>& running, QWidget* parent)
    : QDialog(parent)
    , m_running(running.begin(), running.end())
    , m_ui(std::make_unique<Ui::QuitDialog>())
{
    m_ui->setupUi(this);
    setWindowTitle(QApplication::applicationDisplayName());
    const bool isOne = running.size() == 1;
    QStringList lines;
    for (const notebooks::Notebook* notebook : running) {
        const QString where = tr("Job %1 on %2").arg(notebook->tunnel().jobId(), notebook->tunnel().cluster()->name());
        const std::optional<Seconds> left = notebook->timeLeft();
        lines.append(left ? tr("%1, for up to %2 more").arg(where, formatDuration(*left)) : where);
    }
    m_ui->quitTitle->setText(isOne ? tr("A notebook still uses your allocation")
                                   : tr("%n notebooks still use your allocation", nullptr, int(running.size())));
    m_ui->quitTitle->setFont(uiFont(1.15, QFont::Bold));
    m_ui->runningNotebooks->setText(lines.join(u'\n'));

    addDialogButtons(this, tr("Keep running and quit"));
    QPushButton* stop =
        button(isOne ? tr("Stop it and quit") : tr("Stop them and quit"), "stopAndQuit", ButtonRole::Danger);
    stop->setAutoDefault(false);
    findChild<QDialogButtonBox*>()->addButton(stop, QDialogButtonBox::DestructiveRole);
    connect(stop, &QPushButton::clicked, this, [this] { stopAll(); });
}

QuitDialog::~QuitDialog() = default;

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
    m_ui->quitProblem->present(*failure);
    resize(width(), heightForWidth(width()));
}

} // namespace outrigger::gui
