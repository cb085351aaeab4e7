#include "gui/desktop/manual.h"

#include "core/text.h"
#include "core/tr.h"
#include "gui/widgets/dialogs.h"

#include <QListWidget>
#include <QTextBrowser>

namespace outrigger::gui {

void showManual(QWidget* parent, Pane::Kind pane)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("manual");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Manual"));
    dialog->resize(1040, 660);
    auto* pages = new QListWidget;
    pages->setAccessibleName(Tr::tr("Pages"));
    pages->setFixedWidth(230);
    auto* text = new QTextBrowser;
    text->setObjectName("manualText");
    text->setAccessibleName(Tr::tr("Manual"));
    text->setOpenLinks(false);
    text->document()->setDocumentMargin(14);
    auto* row = new QHBoxLayout(dialog);
    row->addWidget(pages);
    row->addWidget(text);

    const QStringList files{"connecting.md", "jobs.md",      "projects.md",     "experiments.md",   "diagnosis.md",
                            "gpu-use.md",    "editor.md",    "lint-rules.md",   "gpu-health.md",    "guard.md",
                            "probe.md",      "notebooks.md", "terminal.md",     "environment.md",   "files.md",
                            "history.md",    "desktop.md",   "command-line.md", "site-profiles.md", "stored-data.md",
                            "figures.md"};
    for (const QString& name : files)
        pages->addItem(QString::fromUtf8(resource("docs/" + name).split('\n').first().mid(2)));
    QObject::connect(pages, &QListWidget::currentRowChanged, text,
                     [text, files](int page) { text->setSource(QUrl("qrc:/docs/" + files.value(page))); });
    QObject::connect(text, &QTextBrowser::anchorClicked, pages, [pages, files](const QUrl& link) {
        if (files.contains(link.fileName()))
            pages->setCurrentRow(int(files.indexOf(link.fileName())));
    });
    pages->setCurrentRow(int(files.indexOf((pane == Pane::Kind::Gpus ? u"gpu-health"_s : Pane::nameOf(pane)) + ".md")));
    dialog->show();
}

} // namespace outrigger::gui
