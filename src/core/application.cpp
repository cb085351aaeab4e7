#include "core/application.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace outrigger {

void setUpApplication()
{
    QCoreApplication::setApplicationName("outrigger");
    QCoreApplication::setApplicationVersion(OUTRIGGER_VERSION);

    auto* ours = new QTranslator(qApp);
    if (!ours->load(QLocale(), "outrigger", "_", ":/translations"))
        return;
    QCoreApplication::installTranslator(ours);
    auto* qts = new QTranslator(qApp);
    if (qts->load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
}

} // namespace outrigger
