#include "gui/gpus/checkdialog.h"
#include "ui_checkdialog.h"

#include "core/hostlist.h"
#include "core/settingskeys.h"
#include "core/tr.h"
#include "gui/widgets/dialogs.h"
#include "health/hosts.h"

#include <QApplication>
#include <QClipboard>

namespace outrigger::gui {
namespace {

using health::CheckRequest;

enum NodeChoiceRole { PartitionRole = Qt::UserRole, OnlyIdleRole };
enum GpuReach { AllGpus, FreeGpus, OneGpu };

void setMostAndUsual(QSpinBox* box, qint64 most, qint64 usual)
{
    box->setMaximum(int(most));
    box->setValue(int(usual));
}

} // namespace

CheckDialog::CheckDialog(Context& context, services::ClusterServices* source, const QStringList& nodes,
                         health::Level level, QWidget* parent)
    : QDialog(parent)
    , m_context(context)
    , m_source(source)
    , m_clusterId(source->cluster()->id())
    , m_ui(std::make_unique<Ui::CheckDialog>())
{
    m_ui->setupUi(this);
    setWindowTitle(tr("Check GPUs on %1").arg(source->cluster()->name()));
    setMostAndUsual(m_ui->soak, CheckRequest::longestSoak.count() / 60, CheckRequest().soak.count() / 60);
    setMostAndUsual(m_ui->mostQueued, CheckRequest::mostJobsQueued, CheckRequest().mostQueued);
    setMostAndUsual(m_ui->wait, CheckRequest::longestWait.count() / 60, CheckRequest().wait.count() / 60);
    m_ui->hosts->setPlainText(compressHostList(nodes));
    m_ui->hosts->setFixedHeight(2 * fontMetrics().height() + 16);
    m_ui->whichNodes->setItemData(1, true, OnlyIdleRole);
    m_ui->level->setCurrentIndex(int(level));
    m_ui->whichNodes->setCurrentIndex(nodes.isEmpty() ? 1 : 0);
    m_start = addDialogButtons(this, tr("Start the check"));

    const auto onEdit = [this] {
        showRows();
        plan();
    };
    for (const QComboBox* choice : {m_ui->whichNodes, m_ui->level, m_ui->reach})
        connect(choice, &QComboBox::currentIndexChanged, this, onEdit);
    for (const QSpinBox* number : {m_ui->soak, m_ui->mostQueued, m_ui->wait})
        connect(number, &QSpinBox::valueChanged, this, onEdit);
    for (QLineEdit* field : {m_ui->python, m_ui->shape, m_ui->setup, m_ui->account, m_ui->constraint}) {
        field->setText(context.settings().value(setting::checkField(m_clusterId, field->objectName())).toString());
        connect(field, &QLineEdit::textChanged, this, onEdit);
    }
    m_showsMore = !(m_ui->setup->text() + m_ui->account->text() + m_ui->constraint->text()).isEmpty();
    connect(m_ui->hosts, &QPlainTextEdit::textChanged, this, onEdit);
    connect(m_ui->checksPython, &QCheckBox::toggled, this, onEdit);
    connect(m_ui->moreOptions, &QPushButton::clicked, this, [this] {
        m_showsMore = !m_showsMore;
        showRows();
    });
    connect(m_ui->copyCommands, &QPushButton::clicked, this, [this] {
        QByteArray commands;
        for (const health::CheckPlan::Entry& entry : m_plan.value_or(health::CheckPlan()).entries)
            commands += entry.job.command() + '\n';
        QApplication::clipboard()->setText(QString::fromUtf8(commands));
    });
    onEdit();
    readSite();
}

CheckDialog::~CheckDialog() = default;

void CheckDialog::checkPython(const QByteArray& command)
{
    m_wantsOneNode = true;
    m_ui->whichNodes->setCurrentIndex(0);
    m_ui->reach->setCurrentIndex(OneGpu);
    includePython(command);
}

void CheckDialog::includePython(const QByteArray& command)
{
    m_ui->checksPython->setChecked(true);
    m_ui->python->setText(QString::fromUtf8(command));
}

Task<> CheckDialog::readSite()
{
    const cluster::ClusterPtr cluster = m_source->cluster();
    m_ui->checkCost->clearButtons();
    m_ui->checkCost->present(Tone::Neutral, {}, tr("Reading the cluster's nodes and your limits…"));
    const Result<health::Site> site = co_await guard(this, health::readSite(cluster));
    if (!site) {
        m_ui->checkCost->present(site.error());
        connect(m_ui->checkCost->addButton(tr("Try again"), "retry"), &QPushButton::clicked, this, [this] {
            if (m_source)
                readSite();
        });
        co_return;
    }
    m_site = *site;
    if (m_wantsOneNode)
        m_ui->hosts->setPlainText(health::nodeWithFreeGpu(site->nodes));
    for (const slurm::Partition& partition : site->facts->partitions) {
        for (int onlyIdle = 0; onlyIdle <= 1 && !partition.gpus.isEmpty() && !partition.isHidden; ++onlyIdle) {
            m_ui->whichNodes->addItem(
                (onlyIdle ? tr("Partition %1, its idle nodes") : tr("Partition %1")).arg(partition.name),
                partition.name);
            m_ui->whichNodes->setItemData(m_ui->whichNodes->count() - 1, bool(onlyIdle), OnlyIdleRole);
        }
    }
    const sites::Profile& profile = site->profile;
    m_ui->python->setPlaceholderText(
        QString::fromUtf8(health::usualPython(profile, profile.gpus.isEmpty() ? nullptr : &profile.gpus.first())));
    plan();
}

void CheckDialog::showRows()
{
    const auto level = health::Level(m_ui->level->currentIndex());
    const bool usesGpus = level != health::Level::Environment;
    m_ui->form->setRowVisible(m_ui->hosts, m_ui->whichNodes->currentIndex() == 0);
    m_ui->form->setRowVisible(m_ui->soak, level == health::Level::Soak);
    m_ui->form->setRowVisible(m_ui->reach, usesGpus);
    m_ui->form->setRowVisible(m_ui->checksPython, usesGpus);
    for (QWidget* field : {m_ui->python, m_ui->shape})
        m_ui->form->setRowVisible(field, usesGpus && m_ui->checksPython->isChecked());
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_ui->setup, m_ui->account, m_ui->constraint, m_ui->mostQueued, m_ui->wait})
        m_ui->form->setRowVisible(field, m_showsMore);
    resize(width(), layout()->totalHeightForWidth(width()));
}

Result<CheckRequest> CheckDialog::request() const
{
    CheckRequest request;
    request.partition = m_ui->whichNodes->currentData(PartitionRole).toString();
    const bool isList = m_ui->whichNodes->currentIndex() == 0;
    const Result<QStringList> nodes = isList ? health::readPastedHosts(m_ui->hosts->toPlainText())
                                             : health::gpuNodesOf(m_site->nodes, request.partition,
                                                                  m_ui->whichNodes->currentData(OnlyIdleRole).toBool());
    if (!nodes)
        return nodes.error();
    if (nodes->isEmpty())
        return Error(Error::Kind::NotFound, isList ? tr("Name the nodes to check.") : tr("There is no such node now."));
    request.nodes = *nodes;
    request.level = health::Level(m_ui->level->currentIndex());
    request.soak = std::chrono::minutes(m_ui->soak->value());
    request.account = m_ui->account->text().trimmed();
    request.constraint = m_ui->constraint->text().trimmed();
    request.setup = {m_ui->setup->text().toUtf8()};
    request.mostQueued = m_ui->mostQueued->value();
    request.wait = std::chrono::minutes(m_ui->wait->value());
    if (request.level == health::Level::Environment)
        return request;
    request.onlyFreeGpus = m_ui->reach->currentIndex() == FreeGpus;
    request.gpus = m_ui->reach->currentIndex() == OneGpu ? std::optional(1) : std::nullopt;
    request.checksPython = m_ui->checksPython->isChecked();
    request.python = m_ui->python->text().toUtf8();
    if (request.checksPython && !m_ui->shape->text().trimmed().isEmpty()) {
        if (const Result<> added = request.addShape(m_ui->shape->text()); !added)
            return added.error();
    }
    return request;
}

Task<> CheckDialog::plan()
{
    m_replies.renew();
    m_plan.reset();
    m_start->setEnabled(false);
    m_ui->copyCommands->setEnabled(false);
    if (!m_site)
        co_return;
    const Result<CheckRequest> wanted = request();
    const auto work = [wanted, site = *m_site] { return wanted ? health::planChecks(*wanted, site) : wanted.error(); };
    const Result<health::CheckPlan> made = co_await guard(m_replies.get(), inBackground(work));
    if (!made) {
        m_ui->checkCost->present(made.error(), made.error().kind == Error::Kind::NotFound ? Tone::Neutral : Tone::Bad);
    } else if (QStringList lines = made->summary(); made->entries.isEmpty()) {
        m_ui->checkCost->present(Tone::Warning, tr("None of these nodes can be checked now."), lines.join(u'\n'));
    } else {
        const QString cost = lines.takeFirst();
        m_ui->checkCost->present(Tone::Info, cost, lines.join(u'\n'));
        m_plan = *made;
        m_start->setEnabled(true);
        m_ui->copyCommands->setEnabled(true);
    }
    showRows();
}

void CheckDialog::accept()
{
    if (m_plan && m_source)
        start();
}

Task<> CheckDialog::start()
{
    for (const QLineEdit* field : {m_ui->python, m_ui->shape, m_ui->setup, m_ui->account, m_ui->constraint})
        m_context.settings().setValue(setting::checkField(m_clusterId, field->objectName()), field->text());
    const health::CheckPlan chosen = *std::exchange(m_plan, {});
    m_replies.renew();
    setEnabled(false);
    m_start->setText(tr("Starting…"));
    const Result<QString> series = co_await guard(this, m_source->checks().start(chosen));
    if (series) {
        QDialog::accept();
        co_return;
    }
    setEnabled(true);
    m_plan = chosen;
    m_start->setText(tr("Try again"));
    m_ui->checkCost->present(series.error());
}

} // namespace outrigger::gui
