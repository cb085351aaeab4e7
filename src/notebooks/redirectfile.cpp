#include "notebooks/redirectfile.h"

#include "core/task.h"
#include "core/tr.h"

#include <QDir>
#include <QTemporaryFile>
#include <QTimer>

namespace outrigger::notebooks {
namespace {
constexpr auto redirectLife = 60s;
} // namespace

Result<QUrl> writeRedirectFile(const QString& folder, const QUrl& target, QObject* owner)
{
    const QString page =
        u"<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<meta http-equiv=\"refresh\" content=\"0;url=%1\">\n"
        "<title>Jupyter</title>\n<a href=\"%1\">%2</a>\n"_s.arg(target.toString(QUrl::FullyEncoded).toHtmlEscaped(),
                                                                Tr::tr("Open Jupyter").toHtmlEscaped());
    // QTemporaryFile creates the file with mode 0600.
    auto file = std::make_unique<QTemporaryFile>(folder + "/open-jupyter-XXXXXX.html", owner);
    if (!file->open() || file->write(page.toUtf8()) < 0 || !file->flush())
        return Error(Tr::tr("Could not write the page that opens Jupyter, in %1.").arg(folder),
                     Tr::tr("Use “Copy URL”, and paste that into your browser."), file->errorString());
    const QUrl url = QUrl::fromLocalFile(file->fileName());
    QTimer::singleShot(redirectLife, file.release(), &QObject::deleteLater);
    return url;
}

void clearRedirectFiles(const QString& folder)
{
    const QDateTime expired = QDateTime::currentDateTime().addDuration(-redirectLife);
    for (const QFileInfo& file : QDir(folder).entryInfoList({"open-jupyter-*.html"}, QDir::Files)) {
        if (file.lastModified() < expired)
            QFile::remove(file.filePath());
    }
}

} // namespace outrigger::notebooks
