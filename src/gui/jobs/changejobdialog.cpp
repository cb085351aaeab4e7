#include "gui/jobs/changejobdialog.h"
#include "ui_changejobdialog.h"

#include "core/shellwords.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "script/values.h"

namespace outrigger::gui {
namespace {

/// Takes "3h" too, as the editor's form does.
std::optional<Seconds> parseTypedLimit(const QByteArray& text)
{
    const std::optional<Seconds> limit = parseSlurmDuration(text);
    return limit ? limit : parseSlurmDuration(script::repairValue(*script::findOption("time"), text));
}

} // namespace

ChangeJobDialog::ChangeJobDialog(cluster::ClusterPtr cluster, QStringList ids, cluster::SnapshotPtr seenIn,
                                 slurm::Job example, QWidget* parent)
    : QDialog(parent)
    , m_cluster(std::move(cluster))
    , m_ids(std::move(ids))
    , m_seenIn(std::move(seenIn))
    , m_example(std::move(example))
    , m_ui(std::make_unique<Ui::ChangeJobDialog>())
    , m_command(paragraph())
    , m_problem(new Card)
{
    m_ui->setupUi(this);
    m_command->setFont(codeFont());
    m_command->setProperty("role", QString("muted"));
    m_problem->setObjectName("changeProblem");
    m_ui->layout->addWidget(m_command);
    m_ui->layout->addWidget(m_problem);
    m_ui->layout->addStretch();
    m_apply =
        addDialogButtons(this, m_ids.size() == 1 ? tr("Change") : tr("Change %n jobs", nullptr, int(m_ids.size())));

    m_ui->time->setText(m_example.timeLimit ? QString::fromLatin1(toSlurmDuration(*m_example.timeLimit)) : QString());
    m_ui->partition->setEditText(m_example.partition);
    m_ui->qos->setEditText(m_example.qos);
    connect(m_ui->time, &QLineEdit::textChanged, this, &ChangeJobDialog::explain);
    for (const QComboBox* box : {m_ui->partition, m_ui->qos})
        connect(box, &QComboBox::editTextChanged, this, &ChangeJobDialog::explain);
    explain();
    offer(m_ui->partition, {"sinfo", "--noheader", "--format=%R"});
    offer(m_ui->qos, {"sacctmgr", "--noheader", "--parsable2", "show", "qos", "format=name"});
}

ChangeJobDialog::~ChangeJobDialog() = default;

Task<> ChangeJobDialog::offer(QComboBox* box, QByteArrayList listing)
{
    const Result<QByteArray> names =
        co_await guard(this, m_cluster->connection().slurm(listing, ssh::Command::Lane::Slow));
    const QString typed = box->currentText();
    box->addItems(QString::fromUtf8(names.valueOr({})).split(u'\n', Qt::SkipEmptyParts));
    box->setCurrentIndex(box->findText(typed));
    box->setEditText(typed);
}

std::optional<slurm::JobChange> ChangeJobDialog::change() const
{
    const QByteArray time = m_ui->time->text().trimmed().toUtf8();
    const std::optional<Seconds> limit = parseTypedLimit(time);
    if (!time.isEmpty() && limit.value_or(0s) == 0s)
        return std::nullopt;
    const auto ifEdited = [](const QComboBox* box, const QString& before) {
        return box->currentText().trimmed() == before ? QString() : box->currentText().trimmed();
    };
    return slurm::JobChange{limit == m_example.timeLimit ? std::nullopt : limit,
                            ifEdited(m_ui->partition, m_example.partition), ifEdited(m_ui->qos, m_example.qos)};
}

void ChangeJobDialog::explain()
{
    const std::optional<slurm::JobChange> wanted = change();
    const std::optional<Seconds> limit = parseTypedLimit(m_ui->time->text().trimmed().toUtf8());
    m_ui->timeMeaning->setText(wanted && limit
                                   ? tr("%1. Most sites let you only shorten it.").arg(formatDuration(*limit))
                                   : tr("Write minutes, H:M:S or D-H:M:S."));
    const bool isReady = wanted && !wanted->isEmpty();
    m_command->setText(isReady ? QString::fromUtf8(shellJoin(slurm::changeCommand(*wanted, m_ids))).left(400)
                               : QString());
    m_apply->setEnabled(isReady);
}

void ChangeJobDialog::accept()
{
    apply();
}

Task<> ChangeJobDialog::apply()
{
    m_apply->setEnabled(false);
    const slurm::JobChange wanted = change().value();
    const Result<> changed = co_await guard(this, m_cluster->jobs().change(wanted, m_ids, m_seenIn));
    if (changed) {
        QDialog::accept();
        co_return;
    }
    m_problem->present(changed.error());
    explain();
    resize(width(), std::max(height(), heightForWidth(width())));
}

} // namespace outrigger::gui
