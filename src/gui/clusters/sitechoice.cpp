#include "gui/clusters/sitechoice.h"
#include "ui_profileapprovaldialog.h"

#include "core/settingskeys.h"
#include "core/tr.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/filedialogs.h"
#include "sites/format.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace outrigger::gui {
namespace {

QDialog* profileApproval(const sites::Profile& profile, const sites::Catalogue& catalogue, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    Ui::ProfileApprovalDialog ui;
    ui.setupUi(dialog);
    ui.approvalTitle->setText(SiteChoice::tr("Import “%1”?").arg(profile.name));
    ui.approvalTitle->setFont(uiFont(1.15, QFont::Bold));
    const auto fillIn = [](QLabel* label, bool applies, const QString& value) {
        label->setText(label->text().arg(value));
        label->setVisible(applies);
    };
    const Result<sites::Profile> replaced = catalogue.find(profile.id);
    const QString file = catalogue.ownFile(profile.id);
    fillIn(ui.replacedProfile, replaced.ok(), replaced.valueOr({}).name);
    fillIn(ui.overwrittenFile, !file.isEmpty(), file);
    fillIn(ui.suggestedHosts, !profile.hosts.isEmpty(), profile.hosts.join(", "));

    const QStringList commands = profile.commands();
    ui.noCommands->setVisible(commands.isEmpty());
    ui.commandsWarning->setHidden(commands.isEmpty());
    ui.profileCommands->setHidden(commands.isEmpty());
    ui.profileCommands->setFont(codeFont());
    ui.profileCommands->setPlainText(commands.join(u'\n'));
    addDialogButtons(dialog, SiteChoice::tr("Approve and import"), ButtonRole::Danger);
    return dialog;
}

} // namespace

SiteChoice::SiteChoice(sites::Catalogue& catalogue, const cluster::Settings& saved, QSettings& preferences)
    : m_catalogue(catalogue)
    , m_preferences(preferences)
    , m_values(saved.siteValues)
    , m_isPicked(!saved.host.isEmpty())
    , m_choice(new QComboBox)
    , m_notes(paragraph())
{
    m_choice->setObjectName("site");
    m_choice->setAccessibleName(tr("Site"));
    m_choice->setToolTip(
        tr("The computing centre that runs this cluster, so that Outrigger knows its folders, software and rules."));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_notes->setObjectName("siteNotes");
    m_notes->setProperty("role", QString("muted"));
    QPushButton* importer = button(tr("Import…"), "importSite");
    importer->setAutoDefault(false);
    auto* row = tightLayout<QHBoxLayout>(nullptr, 8);
    row->addWidget(m_choice, 1);
    row->addWidget(importer);
    auto* column = tightLayout<QVBoxLayout>(this, 6);
    column->addLayout(row);
    column->addWidget(m_notes);
    setFocusProxy(m_choice);

    fill(saved.site);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &SiteChoice::showProfile);
    connect(m_choice, &QComboBox::activated, this, &SiteChoice::takePick);
    connect(importer, &QPushButton::clicked, this, [this] { importProfile(); });
}

void SiteChoice::fill(const QString& id)
{
    {
        const QSignalBlocker quiet(m_choice);
        m_choice->clear();
        for (const sites::Profile& profile : m_catalogue.profiles())
            m_choice->addItem(profile.id == u"generic" ? tr("Any Slurm cluster") : profile.name, profile.id);
        // A saved profile whose file is gone stays listed, so that it is not silently replaced by another.
        if (!id.isEmpty() && m_choice->findData(id) < 0)
            m_choice->addItem(tr("%1 (missing or broken)").arg(id), id);
        m_choice->setCurrentIndex(std::max(m_choice->findData(id), 0));
    }
    showProfile();
}

void SiteChoice::showProfile()
{
    const Result<sites::Profile> found = m_catalogue.find(m_choice->currentData().toString());
    const sites::Profile profile = found.valueOr({});
    const QString date = QLocale().toString(profile.date, u"MMMM yyyy");
    m_notes->setText(!found                     ? found.error().cause
                     : profile.id == u"generic" ? translateData(profile.notes)
                     : profile.file.startsWith(u":/")
                         ? tr("%1 From public information of %2, not tried at the site.")
                               .arg(translateData(profile.notes), date)
                               .trimmed()
                         : tr("%1 Your own profile, of %2.").arg(translateData(profile.notes), date).trimmed());

    delete m_parameters;
    m_parameters = new QWidget;
    auto* form = tightLayout<QFormLayout>(m_parameters, 8);
    QWidget* previous = findChild<QPushButton*>();
    layout()->addWidget(m_parameters);
    for (const sites::Parameter& parameter : profile.parameters) {
        auto* field = new QLineEdit(m_values.value(parameter.name));
        field->setObjectName("siteValue:" + parameter.name);
        field->setAccessibleName(translateData(parameter.label));
        field->setPlaceholderText(parameter.example.isEmpty() ? QString() : tr("Such as %1").arg(parameter.example));
        form->addRow(plainLabel(translateData(parameter.label)), field);
        field->setToolTip(tr("This centre's commands or folders need this value, which differs from user to user."));
        form->labelForField(field)->setToolTip(field->toolTip());
        setTabOrder(std::exchange(previous, field), field);
        connect(field, &QLineEdit::textChanged, this, [this, name = parameter.name](const QString& value) {
            m_values[name] = value.trimmed();
            emit changed();
        });
    }
    m_parameters->setVisible(!profile.parameters.isEmpty());
    emit changed();
}

void SiteChoice::takePick()
{
    m_isPicked = true;
    emit hostOffered(m_catalogue.find(m_choice->currentData().toString()).valueOr({}).hosts.value(0));
}

void SiteChoice::suggestFor(const QString& host)
{
    if (!m_isPicked)
        m_choice->setCurrentIndex(
            m_choice->findData(m_catalogue.forHost(host.section(u'@', -1).section(u':', 0, 0)).id));
}

void SiteChoice::applyTo(cluster::Settings& settings) const
{
    const QString id = m_choice->currentData().toString();
    settings.site = id == u"generic" ? QString() : id;
    settings.siteValues.clear();
    const sites::Profile profile = m_catalogue.find(id).valueOr({});
    for (const sites::Parameter& parameter : profile.parameters)
        settings.siteValues.insert(parameter.name, m_values.value(parameter.name));
}

Task<> SiteChoice::importProfile()
{
    auto* files = rememberingFileDialog(this, tr("Import a site profile"), m_preferences, setting::profileFolder,
                                        tr("Site profiles (*.json)"));
    files->setFileMode(QFileDialog::ExistingFile);
    if (!co_await guard(this, runDialog(files)))
        co_return;
    const Result<sites::Profile> profile = sites::readProfile(files->selectedFiles().value(0));
    if (!profile) {
        emit failed(profile.error());
        co_return;
    }
    QDialog* approval = profileApproval(*profile, m_catalogue, this);
    if (!co_await guard(this, runDialog(approval)))
        co_return;
    if (const Result<> installed = m_catalogue.install(*profile); !installed) {
        emit failed(installed.error());
        co_return;
    }
    fill(profile->id);
    takePick();
}

} // namespace outrigger::gui
