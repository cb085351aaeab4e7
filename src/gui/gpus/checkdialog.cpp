#include "gui/gpus/checkdialog.h"

#include "core/hostlist.h"
#include "core/settingskeys.h"
#include "core/tr.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "health/hosts.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace outrigger::gui {
namespace {

using health::CheckRequest;

enum NodeChoiceRole { PartitionRole = Qt::UserRole, OnlyIdleRole };
enum GpuReach { AllGpus, FreeGpus, OneGpu };

QSpinBox* boundedSpinBox(const char* name, qint64 most, qint64 value, const QString& suffix = {})
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(1, int(most));
    box->setValue(int(value));
    box->setSuffix(suffix);
    return box;
}

} // namespace

CheckDialog::CheckDialog(Context& context, services::ClusterServices* source, const QStringList& nodes,
                         health::Level level, QWidget* parent)
    : QDialog(parent)
    , m_context(context)
    , m_source(source)
    , m_clusterId(source->cluster()->id())
    , m_form(new QFormLayout)
    , m_which(new QComboBox)
    , m_hosts(new QPlainTextEdit(compressHostList(nodes)))
    , m_level(new QComboBox)
    , m_soak(
          boundedSpinBox("soak", CheckRequest::longestSoak.count() / 60, CheckRequest().soak.count() / 60, tr(" min")))
    , m_reach(new QComboBox)
    , m_checksPython(new QCheckBox(tr("Also check &PyTorch's mixed precision, and TensorFlow")))
    , m_python(new QLineEdit)
    , m_shape(new QLineEdit)
    , m_setup(new QLineEdit)
    , m_account(new QLineEdit)
    , m_constraint(new QLineEdit)
    , m_mostQueued(boundedSpinBox("mostQueued", CheckRequest::mostJobsQueued, CheckRequest().mostQueued))
    , m_wait(
          boundedSpinBox("wait", CheckRequest::longestWait.count() / 60, CheckRequest().wait.count() / 60, tr(" min")))
    , m_cost(new Card)
    , m_copy(button(tr("Copy the commands"), "copyCommands", ButtonRole::Link))
{
    setObjectName("checkDialog");
    setWindowTitle(tr("Check GPUs on %1").arg(source->cluster()->name()));
    setMinimumWidth(620);
    addMainRows();
    addMoreRows();
    m_level->setCurrentIndex(int(level));
    m_which->setCurrentIndex(nodes.isEmpty() ? 1 : 0);
    m_cost->setObjectName("checkCost");

    QPushButton* more = button(tr("More options"), "moreOptions", ButtonRole::Link);
    auto* links = new QHBoxLayout;
    for (QPushButton* link : {more, m_copy}) {
        link->setAutoDefault(false);
        links->addWidget(link, 0, link == more ? Qt::AlignLeft : Qt::AlignRight);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(8);
    column->addLayout(m_form);
    column->addLayout(links);
    column->addWidget(m_cost);
    column->addStretch(1);
    m_start = addDialogButtons(this, tr("Start the check"));

    const auto onEdit = [this] {
        showRows();
        plan();
    };
    for (const QComboBox* choice : {m_which, m_level, m_reach})
        connect(choice, &QComboBox::currentIndexChanged, this, onEdit);
    for (const QSpinBox* number : {m_soak, m_mostQueued, m_wait})
        connect(number, &QSpinBox::valueChanged, this, onEdit);
    for (QLineEdit* field : {m_python, m_shape, m_setup, m_account, m_constraint}) {
        field->setText(context.settings().value(setting::checkField(m_clusterId, field->objectName())).toString());
        connect(field, &QLineEdit::textChanged, this, onEdit);
    }
    m_showsMore = !(m_setup->text() + m_account->text() + m_constraint->text()).isEmpty();
    connect(m_hosts, &QPlainTextEdit::textChanged, this, onEdit);
    connect(m_checksPython, &QCheckBox::toggled, this, onEdit);
    connect(more, &QPushButton::clicked, this, [this] {
        m_showsMore = !m_showsMore;
        showRows();
    });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QByteArray commands;
        for (const health::CheckPlan::Entry& entry : m_plan.value_or(health::CheckPlan()).entries)
            commands += entry.job.command() + '\n';
        QApplication::clipboard()->setText(QString::fromUtf8(commands));
    });
    onEdit();
    readSite();
}

void CheckDialog::checkPython(const QByteArray& command)
{
    m_wantsOneNode = true;
    m_which->setCurrentIndex(0);
    m_reach->setCurrentIndex(OneGpu);
    m_checksPython->setChecked(true);
    m_python->setText(QString::fromUtf8(command));
}

void CheckDialog::includePython()
{
    m_checksPython->setChecked(true);
}

void CheckDialog::addMainRows()
{
    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(8);
    m_which->setObjectName("whichNodes");
    m_which->addItems({tr("A host list"), tr("All idle nodes"), tr("All nodes with GPUs")});
    m_which->setItemData(1, true, OnlyIdleRole);
    m_hosts->setObjectName("hosts");
    m_hosts->setAccessibleName(tr("Host list"));
    m_hosts->setPlaceholderText(tr("Such as nid[001-004,007], or paste an sbatch line with --exclude"));
    m_hosts->setTabChangesFocus(true);
    m_hosts->setFixedHeight(2 * fontMetrics().height() + 16);
    m_level->setObjectName("level");
    m_level->addItems({tr("Environment only: cheap, and finds MIOpen's locked database"),
                       tr("Quick: the environment, and every GPU check once"), tr("Soak: repeat the GPU checks")});
    m_reach->setObjectName("reach");
    m_reach->addItems({tr("All, once the node has them free"), tr("Those that are free now"), tr("One")});
    m_checksPython->setObjectName("checksPython");
    m_python->setObjectName("python");
    m_shape->setObjectName("shape");
    m_shape->setPlaceholderText(tr("Optional: BATCH,IN,OUT of an nn.Linear"));

    m_form->addRow(tr("&Nodes"), m_which);
    m_form->addRow(u" "_s, m_hosts);
    m_form->addRow(tr("&Level"), m_level);
    m_form->addRow(tr("&Soak for"), m_soak);
    m_form->addRow(tr("&GPUs of each node"), m_reach);
    m_form->addRow(u" "_s, m_checksPython);
    m_form->addRow(tr("P&ython command"), m_python);
    m_form->addRow(tr("Your own s&hape"), m_shape);
}

void CheckDialog::addMoreRows()
{
    m_setup->setObjectName("setup");
    m_setup->setPlaceholderText(tr("Such as: module load rocm"));
    m_account->setObjectName("account");
    m_account->setPlaceholderText(tr("Your usual one for GPUs"));
    m_constraint->setObjectName("constraint");
    m_constraint->setPlaceholderText(tr("If the site demands one, such as: gpu"));
    m_form->addRow(tr("&Run first"), m_setup);
    m_form->addRow(tr("&Account"), m_account);
    m_form->addRow(tr("&Constraint"), m_constraint);
    m_form->addRow(tr("&Jobs in the queue"), m_mostQueued);
    m_form->addRow(tr("&Wait for a node"), m_wait);
}

Task<> CheckDialog::readSite()
{
    const cluster::ClusterPtr cluster = m_source->cluster();
    m_cost->clearButtons();
    m_cost->present(Tone::Neutral, {}, tr("Reading the cluster's nodes and your limits…"));
    const Result<health::Site> site = co_await guard(this, health::readSite(cluster));
    if (!site) {
        m_cost->present(site.error());
        connect(m_cost->addButton(tr("Try again"), "retry"), &QPushButton::clicked, this, [this] {
            if (m_source)
                readSite();
        });
        co_return;
    }
    m_site = *site;
    if (m_wantsOneNode)
        m_hosts->setPlainText(health::nodeWithFreeGpu(site->nodes));
    for (const slurm::Partition& partition : site->facts->partitions) {
        for (int onlyIdle = 0; onlyIdle <= 1 && !partition.gpus.isEmpty() && !partition.isHidden; ++onlyIdle) {
            m_which->addItem((onlyIdle ? tr("Partition %1, its idle nodes") : tr("Partition %1")).arg(partition.name),
                             partition.name);
            m_which->setItemData(m_which->count() - 1, bool(onlyIdle), OnlyIdleRole);
        }
    }
    const sites::Profile& profile = site->profile;
    m_python->setPlaceholderText(
        QString::fromUtf8(health::usualPython(profile, profile.gpus.isEmpty() ? nullptr : &profile.gpus.first())));
    plan();
}

void CheckDialog::showRows()
{
    const auto level = health::Level(m_level->currentIndex());
    const bool usesGpus = level != health::Level::Environment;
    m_form->setRowVisible(m_hosts, m_which->currentIndex() == 0);
    m_form->setRowVisible(m_soak, level == health::Level::Soak);
    m_form->setRowVisible(m_reach, usesGpus);
    m_form->setRowVisible(m_checksPython, usesGpus);
    for (QWidget* field : {m_python, m_shape})
        m_form->setRowVisible(field, usesGpus && m_checksPython->isChecked());
    for (QWidget* field : std::initializer_list<QWidget*>{m_setup, m_account, m_constraint, m_mostQueued, m_wait})
        m_form->setRowVisible(field, m_showsMore);
    resize(width(), layout()->totalHeightForWidth(width()));
}

Result<CheckRequest> CheckDialog::request() const
{
    CheckRequest request;
    request.partition = m_which->currentData(PartitionRole).toString();
    const bool isList = m_which->currentIndex() == 0;
    const Result<QStringList> nodes =
        isList ? health::readPastedHosts(m_hosts->toPlainText())
               : health::gpuNodesOf(m_site->nodes, request.partition, m_which->currentData(OnlyIdleRole).toBool());
    if (!nodes)
        return nodes.error();
    if (nodes->isEmpty())
        return Error(Error::Kind::NotFound, isList ? tr("Name the nodes to check.") : tr("There is no such node now."));
    request.nodes = *nodes;
    request.level = health::Level(m_level->currentIndex());
    request.soak = std::chrono::minutes(m_soak->value());
    request.account = m_account->text().trimmed();
    request.constraint = m_constraint->text().trimmed();
    request.setup = {m_setup->text().toUtf8()};
    request.mostQueued = m_mostQueued->value();
    request.wait = std::chrono::minutes(m_wait->value());
    if (request.level == health::Level::Environment)
        return request;
    request.onlyFreeGpus = m_reach->currentIndex() == FreeGpus;
    request.gpus = m_reach->currentIndex() == OneGpu ? std::optional(1) : std::nullopt;
    request.checksPython = m_checksPython->isChecked();
    request.python = m_python->text().toUtf8();
    if (request.checksPython && !m_shape->text().trimmed().isEmpty()) {
        if (const Result<> added = request.addShape(m_shape->text()); !added)
            return added.error();
    }
    return request;
}

Task<> CheckDialog::plan()
{
    m_replies.renew();
    m_plan.reset();
    m_start->setEnabled(false);
    m_copy->setEnabled(false);
    if (!m_site)
        co_return;
    const Result<CheckRequest> wanted = request();
    const auto work = [wanted, site = *m_site] { return wanted ? health::planChecks(*wanted, site) : wanted.error(); };
    const Result<health::CheckPlan> made = co_await guard(m_replies.get(), inBackground(work));
    if (!made) {
        m_cost->present(made.error(), made.error().kind == Error::Kind::NotFound ? Tone::Neutral : Tone::Bad);
    } else if (QStringList lines = made->summary(); made->entries.isEmpty()) {
        m_cost->present(Tone::Warning, tr("None of these nodes can be checked now."), lines.join(u'\n'));
    } else {
        const QString cost = lines.takeFirst();
        m_cost->present(Tone::Info, cost, lines.join(u'\n'));
        m_plan = *made;
        m_start->setEnabled(true);
        m_copy->setEnabled(true);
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
    for (const QLineEdit* field : {m_python, m_shape, m_setup, m_account, m_constraint})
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
    m_cost->present(series.error());
}

} // namespace outrigger::gui
