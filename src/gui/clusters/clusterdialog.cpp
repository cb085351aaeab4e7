#include "gui/clusters/clusterdialog.h"
#include "ui_clusterdialog.h"

#include "gui/clusters/checklist.h"
#include "gui/clusters/sitechoice.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "ssh/config.h"

#include <QDialogButtonBox>
#include <QScrollArea>

namespace outrigger::gui {

ClusterDialog::ClusterDialog(Context& context, cluster::ClusterPtr existing, QWidget* parent)
    : QDialog(parent)
    , m_context(context)
    , m_existing(std::move(existing))
    , m_ui(std::make_unique<Ui::ClusterDialog>())
    , m_site(new SiteChoice(context.clusters().sites(), m_existing ? m_existing->settings() : cluster::Settings(),
                            context.settings()))
    , m_steps(new CheckList)
    , m_problem(new Card)
    , m_saveUntested(button(tr("Save without testing"), "saveUntested"))
{
    m_ui->setupUi(this);
    setWindowTitle(m_existing ? tr("Edit cluster") : tr("Add cluster"));
    m_ui->host->lineEdit()->setPlaceholderText(tr("An alias from your ssh config, or user@host"));
    m_ui->setup->setFont(codeFont());

    auto* stepArea = new QScrollArea;
    stepArea->setWidget(m_steps);
    stepArea->setWidgetResizable(true);
    stepArea->setFrameShape(QFrame::NoFrame);
    stepArea->setFocusPolicy(Qt::NoFocus);
    stepArea->setMinimumHeight(210);
    m_ui->layout->addWidget(stepArea, 1);
    m_problem->setObjectName("clusterProblem");
    m_ui->layout->addWidget(m_problem);
    m_primary = addDialogButtons(this, {});
    findChild<QDialogButtonBox*>()->addButton(m_saveUntested, QDialogButtonBox::ResetRole);
    m_saveUntested->setAutoDefault(false);

    if (m_existing) {
        const cluster::Settings& saved = m_existing->settings();
        m_ui->host->setEditText(saved.host);
        m_ui->name->setText(saved.name);
        m_ui->setup->setPlainText(saved.setup);
        m_ui->stateFolder->setText(saved.stateFolder);
        m_ui->guardsJobs->setChecked(saved.guardsJobs);
        m_ui->transport->setCurrentIndex(int(saved.transport));
    }
    connect(m_ui->host, &QComboBox::editTextChanged, this, &ClusterDialog::discardTest);
    connect(m_ui->setup, &QPlainTextEdit::textChanged, this, &ClusterDialog::discardTest);
    connect(m_ui->stateFolder, &QLineEdit::textChanged, this, &ClusterDialog::discardTest);
    connect(m_ui->transport, &QComboBox::currentIndexChanged, this, &ClusterDialog::discardTest);
    connect(m_saveUntested, &QPushButton::clicked, this, [this] { save(); });
    addSiteChoice();
    enter(Stage::Untested);
    offerAliases();
}

ClusterDialog::~ClusterDialog() = default;

bool ClusterDialog::event(QEvent* event)
{
    // A window does not grow by itself for text that wraps. It is resized only once it is on screen, or it would open
    // in the corner.
    const bool mayHaveGrown = event->type() == QEvent::LayoutRequest || event->type() == QEvent::WindowActivate;
    if (mayHaveGrown && isActiveWindow() && heightForWidth(width()) > height())
        resize(width(), heightForWidth(width()));
    return QDialog::event(event);
}

void ClusterDialog::addSiteChoice()
{
    m_ui->form->insertRow(1, tr("&Site"), m_site);
    m_ui->form->labelForField(m_site)->setToolTip(m_site->focusProxy()->toolTip());
    QWidget* previous = m_ui->host;
    for (QWidget* field : m_site->findChildren<QWidget*>()) {
        if (field->window() == this && field->focusPolicy() != Qt::NoFocus)
            setTabOrder(std::exchange(previous, field), field);
    }
    connect(m_site, &SiteChoice::changed, this, &ClusterDialog::discardTest);
    connect(m_site, &SiteChoice::failed, this, [this](const Error& error) { m_problem->present(error); });
    connect(m_ui->host, &QComboBox::editTextChanged, this, [this] { m_site->suggestFor(settings().host); });
    connect(m_site, &SiteChoice::hostOffered, this, [this](const QString& host) {
        // A host that the user typed is not replaced.
        if (m_ui->host->currentText().isEmpty() || m_ui->host->currentText() == m_offeredHost)
            m_ui->host->setEditText(host);
        m_offeredHost = host;
    });

    QStringList broken;
    for (const Error& error : m_context.clusters().sites().errors())
        broken.append(error.text());
    if (!broken.isEmpty())
        m_problem->present(Tone::Warning, tr("Some of your site profiles cannot be used"),
                           broken.mid(0, 3).join(u'\n'));
}

Task<> ClusterDialog::offerAliases()
{
    const auto list = [file = m_context.clusters().access().sshConfig] { return ssh::listAliases(file); };
    const QStringList aliases = co_await guard(this, inBackground(list));
    const QSignalBlocker quiet(m_ui->host);
    const QString typed = m_ui->host->currentText();
    m_ui->host->addItems(aliases);
    m_ui->host->setCurrentIndex(int(aliases.indexOf(typed)));
    m_ui->host->setEditText(typed);
}

cluster::Settings ClusterDialog::settings() const
{
    cluster::Settings settings = m_existing ? m_existing->settings() : cluster::Settings();
    // Users may paste the whole ssh command from a help page.
    settings.host = m_ui->host->currentText().trimmed().remove(QRegularExpression("^ssh\\s+"));
    settings.name = m_ui->name->text().simplified();
    if (settings.name.isEmpty())
        settings.name = settings.host.section(u'@', -1);
    settings.setup = m_ui->setup->toPlainText().trimmed();
    settings.stateFolder = m_ui->stateFolder->text().trimmed();
    settings.transport = ssh::Transport(m_ui->transport->currentIndex());
    settings.guardsJobs = m_ui->guardsJobs->isChecked();
    m_site->applyTo(settings);
    return settings;
}

void ClusterDialog::accept()
{
    if (m_stage == Stage::Passed)
        save();
    else
        test();
}

void ClusterDialog::discardTest()
{
    m_check.reset();
    m_steps->present(nullptr);
    m_problem->hide();
    enter(Stage::Untested);
}

void ClusterDialog::enter(Stage stage)
{
    m_stage = stage;
    const QString saving = m_existing ? tr("Save") : tr("Add cluster");
    m_primary->setText(
        QStringList{tr("Connect and test"), tr("Testing…"), saving, tr("Test again"), saving}[int(stage)]);
    m_primary->setEnabled(stage != Stage::Testing && stage != Stage::Saving);
    m_saveUntested->setText(stage == Stage::Failed ? tr("Save anyway") : tr("Save without testing"));
    m_saveUntested->setVisible(stage == Stage::Untested || stage == Stage::Failed);
    if (stage == Stage::Passed)
        m_primary->setFocus();
}

Task<> ClusterDialog::test()
{
    discardTest();
    const Result<sites::Profile> profile = m_context.clusters().validate(settings(), m_existing);
    if (!profile) {
        m_problem->present(profile.error());
        co_return;
    }
    m_check = std::make_unique<cluster::ClusterCheck>(m_context.clusters().access(), settings(), *profile);
    connect(m_check.get(), &cluster::ClusterCheck::progressed, this, [this] { m_steps->present(m_check.get()); });
    enter(Stage::Testing);
    const bool works = co_await guard(m_check.get(), m_check->run());
    enter(works ? Stage::Passed : Stage::Failed);
}

Task<> ClusterDialog::save()
{
    const Stage before = m_stage;
    enter(Stage::Saving);
    cluster::Connection* tested = m_check ? &m_check->connection() : nullptr;
    Result<> saved;
    if (m_existing) {
        saved = co_await guard(this, m_context.clusters().update(m_existing, settings(), tested));
    } else {
        const Result<cluster::ClusterPtr> added = co_await guard(this, m_context.clusters().add(settings(), tested));
        saved = added ? success() : added.error();
        m_added = added.valueOr({});
    }
    if (saved) {
        QDialog::accept();
    } else {
        m_problem->present(saved.error());
        enter(before);
    }
}

} // namespace outrigger::gui
