#include "gui/desktop/settingsdialog.h"
#include "ui_settingsdialog.h"

#include "core/settingskeys.h"
#include "core/tr.h"
#include "gui/widgets/dialogs.h"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace outrigger::gui {

SettingsDialog::SettingsDialog(Context& context, QWidget* parent)
    : QDialog(parent)
    , m_context(context)
    , m_ui(std::make_unique<Ui::SettingsDialog>())
{
    m_ui->setupUi(this);
    bindChoice(m_ui->theme, setting::theme, {"system", "light", "dark"});
    bindChoice(m_ui->language, setting::language, {QString(), "en", "de", "zh_CN"});
    m_ui->notifications->setChecked(context.wantsJobNotifications());
    connect(m_ui->notifications, &QCheckBox::toggled, this,
            [this](bool isOn) { m_context.settings().setValue(setting::notifications, isOn); });
    m_ui->askAboveGpuHours->setValue(cluster::costThreshold(context.settings()));
    connect(m_ui->askAboveGpuHours, &QSpinBox::valueChanged, this,
            [this](int value) { m_context.settings().setValue(setting::costThreshold, value); });
    m_ui->codeEditor->setText(context.settings().value(setting::codeEditor).toString());
    connect(m_ui->codeEditor, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_context.settings().setValue(setting::codeEditor, text); });
    listPasswords();
    connect(m_ui->openConfigFolder, &QPushButton::clicked, this, [path = context.clusters().folders().config] {
        QDir().mkpath(path);
        QDesktopServices::openUrl(QUrl::fromLocalFile(path));
    });
    addCloseButton(this);
}

SettingsDialog::~SettingsDialog() = default;

void SettingsDialog::bindChoice(QComboBox* choice, const QString& key, const QStringList& values)
{
    for (int index = 0; index < values.size(); ++index)
        choice->setItemData(index, values[index]);
    choice->setCurrentIndex(std::max(choice->findData(m_context.settings().value(key).toString()), 0));
    connect(choice, &QComboBox::currentIndexChanged, this, [this, key, choice] {
        m_context.settings().setValue(key, choice->currentData());
        if (key == setting::theme)
            Theme::instance().apply(Theme::modeNamed(choice->currentData().toString()));
    });
}

void SettingsDialog::listPasswords()
{
    const ssh::Keychain keychain = m_context.clusters().access().keychain.value();
    QComboBox* accounts = m_ui->savedPasswords;
    QPushButton* forget = m_ui->forgetPassword;
    accounts->addItems(keychain.accounts());
    accounts->setCurrentIndex(0);
    const auto followCount = [accounts, forget] {
        accounts->setEnabled(accounts->count() > 0);
        forget->setEnabled(accounts->count() > 0);
    };
    connect(forget, &QPushButton::clicked, this, [keychain, accounts, followCount] {
        keychain.forget(accounts->currentText());
        accounts->removeItem(accounts->currentIndex());
        accounts->setCurrentIndex(0);
        followCount();
    });
    followCount();
}

} // namespace outrigger::gui
