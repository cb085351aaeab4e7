#include "gui/desktop/settingsdialog.h"

#include "core/settingskeys.h"
#include "core/tr.h"
#include "gui/widgets/dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QUrl>

namespace outrigger::gui {

SettingsDialog::SettingsDialog(Context& context, QWidget* parent)
    : QDialog(parent)
    , m_context(context)
{
    setObjectName("settings");
    setWindowTitle(tr("Settings"));
    setMinimumWidth(560);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    auto* form = new QFormLayout;
    form->setSpacing(10);
    column->addLayout(form);

    form->addRow(
        tr("&Theme"),
        makeChoice(setting::theme, {{tr("As the system"), "system"}, {tr("Light"), "light"}, {tr("Dark"), "dark"}}));
    form->addRow(
        tr("&Language"),
        makeChoice(setting::language,
                   {{tr("As the system"), {}}, {"English", "en"}, {"Deutsch", "de"}, {u"简体中文"_s, "zh_CN"}}));
    QLabel* remark = mutedLabel(tr("It applies from the next start. German and Chinese are model-translated."));
    remark->setWordWrap(true);
    form->addRow(QString(), remark);

    auto* notifies = new QCheckBox(tr("&Notify when a job starts, ends or goes wrong"));
    notifies->setObjectName("notifications");
    notifies->setChecked(context.wantsJobNotifications());
    connect(notifies, &QCheckBox::toggled, this,
            [this](bool isOn) { m_context.settings().setValue(setting::notifications, isOn); });
    form->addRow(QString(), notifies);
    form->addRow(tr("&Ask before a job of more than"), makeCostThreshold());
    auto* editor = new QLineEdit(context.settings().value(setting::codeEditor).toString());
    editor->setObjectName(setting::codeEditor);
    editor->setPlaceholderText(tr("Such as: code --goto {file}:{line}"));
    connect(editor, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_context.settings().setValue(setting::codeEditor, text); });
    form->addRow(tr("Your &editor's command"), editor);
    form->addRow(tr("Saved passwords"), makePasswordRow());

    QPushButton* folder = button(tr("Open the folder"), "openConfigFolder");
    connect(folder, &QPushButton::clicked, this, [path = context.clusters().folders().config] {
        QDir().mkpath(path);
        QDesktopServices::openUrl(QUrl::fromLocalFile(path));
    });
    form->addRow(tr("Your sites, templates and rules"), folder);
    addCloseButton(this);
}

QWidget* SettingsDialog::makeChoice(const QString& key, const QList<std::pair<QString, QString>>& titlesAndValues)
{
    auto* choice = new QComboBox;
    choice->setObjectName(key);
    for (const auto& [title, value] : titlesAndValues)
        choice->addItem(title, value);
    choice->setCurrentIndex(std::max(choice->findData(m_context.settings().value(key).toString()), 0));
    connect(choice, &QComboBox::currentIndexChanged, this, [this, key, choice] {
        m_context.settings().setValue(key, choice->currentData());
        if (key == setting::theme)
            Theme::instance().apply(Theme::modeNamed(choice->currentData().toString()));
    });
    return choice;
}

QWidget* SettingsDialog::makeCostThreshold()
{
    auto* hours = new QSpinBox;
    hours->setObjectName(setting::costThreshold);
    hours->setRange(0, 999'999'999);
    hours->setSingleStep(100);
    hours->setSuffix(u' ' + tr("GPU-hours"));
    hours->setValue(cluster::costThreshold(m_context.settings()));
    connect(hours, &QSpinBox::valueChanged, this,
            [this](int value) { m_context.settings().setValue(setting::costThreshold, value); });
    return hours;
}

QLayout* SettingsDialog::makePasswordRow()
{
    const ssh::Keychain keychain = m_context.clusters().access().keychain.value();
    auto* accounts = new QComboBox;
    accounts->setObjectName("savedPasswords");
    accounts->setAccessibleName(tr("Saved passwords"));
    accounts->addItems(keychain.accounts());
    accounts->setPlaceholderText(tr("None"));
    QPushButton* forget = button(tr("Forget"), "forgetPassword");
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
    auto* row = tightLayout<QHBoxLayout>(nullptr, 6);
    row->addWidget(accounts, 1);
    row->addWidget(forget);
    return row;
}

} // namespace outrigger::gui
