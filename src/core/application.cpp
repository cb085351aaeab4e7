#include "core/application.h"

#include "core/tr.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace outrigger {

void setUpApplication()
{
#ifdef __GLIBC__
    // Without these limits, each thread that has once read a large queue keeps that much memory.
    mallopt(M_ARENA_MAX, 2);
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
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
