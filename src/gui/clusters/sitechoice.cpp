#include "gui/clusters/sitechoice.h"

#include "core/tr.h"
#include "gui/widgets/dialogs.h"
#include "sites/format.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace outrigger::gui {
namespace {

QDialog* profileApproval(const sites::Profile& profile, const sites::Catalogue& catalogue, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("profileApproval");
    dialog->setWindowTitle(SiteChoice::tr("Import a site profile"));
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(12);
    QLabel* title = paragraph(SiteChoice::tr("Import “%1”?").arg(profile.name));
    title->setFont(uiFont(1.15, QFont::Bold));
    column->addWidget(title);
    if (const Result<sites::Profile> replaced = catalogue.find(profile.id))
        column->addWidget(
            paragraph(SiteChoice::tr("It replaces “%1”, also for clusters that use that one.").arg(replaced->name)));
    if (const QString file = catalogue.ownFile(profile.id); !file.isEmpty())
        column->addWidget(paragraph(SiteChoice::tr("Your file %1 is overwritten.").arg(file)));
    if (!profile.hosts.isEmpty())
        column->addWidget(paragraph(SiteChoice::tr("It suggests logging in to %1.").arg(profile.hosts.join(", "))));

    const QStringList commands = profile.commands();
    column->addWidget(paragraph(
        commands.isEmpty()
            ? SiteChoice::tr("It holds no commands.")
            : SiteChoice::tr(
                  "These commands may run on the cluster in your name. Import it only if you trust them all.")));
    if (!commands.isEmpty()) {
        auto* list = new QPlainTextEdit(commands.join(u'\n'));
        list->setProperty("role", QString("code"));
        list->setAccessibleName(SiteChoice::tr("Commands"));
        list->setFont(codeFont());
        list->setReadOnly(true);
        column->addWidget(list, 1);
    }
    addDialogButtons(dialog, SiteChoice::tr("Approve and import"), ButtonRole::Danger);
    dialog->setMinimumWidth(580);
    return dialog;
}

} // namespace

SiteChoice::SiteChoice(sites::Catalogue& catalogue, const cluster::Settings& saved)
    : m_catalogue(catalogue)
    , m_values(saved.siteValues)
    , m_isPicked(!saved.host.isEmpty())
    , m_choice(new QComboBox)
    , m_notes(paragraph())
{
    m_choice->setObjectName("site");
    m_choice->setAccessibleName(tr("Site"));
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
    auto* files = new QFileDialog(this, tr("Import a site profile"), {}, tr("Site profiles (*.json)"));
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
