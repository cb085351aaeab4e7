#include "core/application.h"

#include "core/system.h"
#include "core/tr.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace outrigger {

void setUpApplication()
{
    native::prepareProcess();
    QCoreApplication::setApplicationName("outrigger");
    QCoreApplication::setApplicationVersion(OUTRIGGER_VERSION);
}

void useLanguage(const QString& name)
{
    if (!name.isEmpty())
        QLocale::setDefault(QLocale(name));
    auto* ours = new QTranslator(qApp);
    if (!ours->load(QLocale(), "outrigger", "_", ":/translations"))
        return;
    QCoreApplication::installTranslator(ours);
    auto* qts = new QTranslator(qApp);
    if (qts->load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
}

QList<QCommandLineOption> sharedOptions()
{
    return {QCommandLineOption("ssh-config", Tr::tr("Use this file in place of ~/.ssh/config."), "FILE"),
            QCommandLineOption("data-dir", Tr::tr("Keep all of Outrigger's files in this folder."), "DIR"),
            QCommandLineOption("verbose", Tr::tr("Write each step to standard error, with secrets masked."))};
}

} // namespace outrigger
