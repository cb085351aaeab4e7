#include "gui/clusters/sitedraftdialog.h"
#include "ui_sitedraftdialog.h"

#include "cluster/sitedraft.h"
#include "core/settingskeys.h"
#include "core/wholefile.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/filedialogs.h"
#include "sites/format.h"

#include <QDialogButtonBox>
#include <QFileDialog>

namespace outrigger::gui {

SiteDraftDialog::SiteDraftDialog(Context& context, cluster::ClusterPtr cluster, QWidget* parent)
    : QDialog(parent)
    , m_context(context)
    , m_cluster(std::move(cluster))
    , m_ui(std::make_unique<Ui::SiteDraftDialog>())
    , m_problem(new Card)
    , m_saveCopy(button(tr("Save a copy for a colleague…"), "saveProfileCopy"))
{
    m_ui->setupUi(this);
    setWindowTitle(tr("Site profile of %1").arg(m_cluster->name()));
    m_ui->profileText->setFont(codeFont());
    m_problem->setObjectName("profileProblem");
    m_ui->layout->addWidget(m_problem);
    m_use = addDialogButtons(this, tr("Use this profile"));
    findChild<QDialogButtonBox*>()->addButton(m_saveCopy, QDialogButtonBox::ResetRole);
    m_saveCopy->setAutoDefault(false);
    connect(m_saveCopy, &QPushButton::clicked, this, [this] { saveCopy(); });
    connect(m_ui->profileText, &QPlainTextEdit::textChanged, this, &SiteDraftDialog::refresh);

    m_use->setEnabled(false);
    m_saveCopy->setEnabled(false);
    const Result<sites::Profile> own = context.clusters().sites().find(m_cluster->settings().site);
    if (m_cluster->settings().site.isEmpty()) {
        draft();
    } else if (own) {
        m_ui->introduction->setText(
            tr("A site profile holds what Slurm cannot report. A colleague imports a copy in “Add cluster”."));
        m_ui->profileText->setPlainText(QString::fromUtf8(own->source));
    } else {
        m_problem->present(own.error());
    }
}

SiteDraftDialog::~SiteDraftDialog() = default;

Task<> SiteDraftDialog::draft()
{
    m_ui->introduction->setText(tr("Looking at the folders, modules and GPUs of %1…").arg(m_cluster->name()));
    const Result<cluster::Survey> survey =
        co_await guard(this, cluster::surveySite(&m_cluster->connection(), m_cluster->name()));
    const Result<sites::Profile> profile =
        survey ? cluster::draftProfile(*survey, m_context.clusters().sites().ids(), QDate::currentDate())
               : survey.error();
    if (!profile) {
        m_ui->introduction->clear();
        m_problem->present(profile.error());
        co_return;
    }
    m_ui->introduction->setText(
        tr("Outrigger had no profile of this site, so it drafted one from what is there and from your own past jobs. "
           "New jobs start from it, and runs go to its scratch folder. If the site deletes old files there, add "
           "purgeDays."));
    m_ui->profileText->setPlainText(QString::fromUtf8(profile->source));
}

Result<sites::Profile> SiteDraftDialog::edited() const
{
    return sites::parseProfile(m_ui->profileText->toPlainText().toUtf8(), tr("This profile"));
}

void SiteDraftDialog::refresh()
{
    const Result<sites::Profile> profile = edited();
    m_use->setEnabled(profile.ok());
    m_saveCopy->setEnabled(profile.ok());
    if (!profile) {
        m_problem->present(profile.error());
        return;
    }
    m_problem->hide();
    while (m_ui->rows->rowCount() > 0)
        m_ui->rows->removeRow(0);
    for (const auto& [heading, text] : cluster::profileInWords(*profile))
        m_ui->rows->addRow(mutedLabel(heading), paragraph(text));
}

Task<> SiteDraftDialog::saveCopy()
{
    const sites::Profile profile = edited().valueOr({});
    auto* files = rememberingFileDialog(this, tr("Save a copy"), m_context.settings(), setting::profileFolder,
                                        tr("Site profiles (*.json)"));
    files->selectFile(profile.id + ".json");
    files->setAcceptMode(QFileDialog::AcceptSave);
    files->setDefaultSuffix("json");
    const bool isChosen = co_await guard(this, runDialog(files));
    if (!isChosen)
        co_return;
    const QString path = files->selectedFiles().value(0);
    if (const Result<> written = writeWholeFile(path, profile.source); written)
        m_problem->present(Tone::Good, tr("Saved as %1").arg(path),
                           tr("Your colleague chooses “Import…” in “Add cluster”."));
    else
        m_problem->present(written.error());
}

Task<> SiteDraftDialog::useProfile()
{
    const sites::Profile profile = edited().valueOr({});
    const sites::Catalogue& sites = m_context.clusters().sites();
    if (profile.id != m_cluster->settings().site && sites.ids().contains(profile.id)) {
        m_problem->present(Error(tr("Another profile has the id “%1”.").arg(profile.id), tr("Choose another id.")));
        co_return;
    }
    // A copy of a built-in profile would hide its later corrections.
    Result<> used;
    if (sites.find(profile.id).valueOr({}).source != profile.source)
        used = co_await guard(this, m_context.clusters().useProfile(m_cluster, profile));
    if (used)
        QDialog::accept();
    else
        m_problem->present(used.error());
}

} // namespace outrigger::gui
