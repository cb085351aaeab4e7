#include "gui/desktop/manual.h"
#include "ui_manual.h"

#include "core/text.h"
#include "core/tr.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>

namespace outrigger::gui {
namespace {

const QStringList manualPages{"tutorial", "connecting",      "jobs",        "projects",     "experiments",
                              "editor",   "diagnosis",       "history",     "gpu-health",   "guard",
                              "gpu-use",  "notebooks",       "terminal",    "environment",  "files",
                              "desktop",  "troubleshooting", "glossary",    "command-line", "lint-rules",
                              "probe",    "site-profiles",   "stored-data", "installing",   "figures"};

QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation("[^\\w -]");
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

} // namespace

Manual::Manual(const QString& page, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::Manual>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->manualText->document()->setDocumentMargin(14);
    for (const QString& name : manualPages) {
        m_texts.append(QString::fromUtf8(resource("docs/" + name + ".md")));
        m_ui->manualPages->addItem(m_texts.last().section(u'\n', 0, 0).mid(2));
    }
    m_ui->manualPages->setCurrentRow(int(manualPages.indexOf(page)));
    connect(m_ui->manualPages, &QListWidget::currentRowChanged, this, &Manual::showPage);
    connect(m_ui->manualText, &QTextBrowser::anchorClicked, this, &Manual::followLink);
    connect(m_ui->manualSearch, &QLineEdit::textChanged, this, &Manual::filterPages);
    connect(m_ui->manualSearch, &QLineEdit::returnPressed, this, &Manual::findNext);
    new QShortcut(QKeySequence::Find, this, m_ui->manualSearch, qOverload<>(&QWidget::setFocus));
}

Manual::~Manual()
{
    m_ui->manualPages->disconnect(this);
}

QString Manual::pageOf(Pane::Kind pane)
{
    return pane == Pane::Kind::Gpus ? u"gpu-health"_s : Pane::nameOf(pane);
}

void Manual::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    // The pictures are fitted to the width, which is known only now.
    if (!event->spontaneous())
        showPage(m_ui->manualPages->currentRow());
}

void Manual::showPage(int row)
{
    if (row < 0)
        return;
    if (std::exchange(m_renderedRow, row) != row) {
        m_ui->manualText->setMarkdown(m_texts[row]);
        fitPictures();
    }
    m_ui->manualText->moveCursor(QTextCursor::Start);
    findOnPage();
}

void Manual::fitPictures()
{
    QTextDocument* document = m_ui->manualText->document();
    const int room = m_ui->manualText->width() - 60;
    for (const QTextFormat& format : document->allFormats()) {
        if (!format.isImageFormat())
            continue;
        const QString name = format.toImageFormat().name();
        QImage picture(":/docs/" + name);
        picture = picture.scaledToWidth(qRound(std::min(room, picture.width()) * devicePixelRatio()),
                                        Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        document->addResource(QTextDocument::ImageResource, QUrl(name), picture);
    }
    document->markContentsDirty(0, document->characterCount());
}

void Manual::followLink(const QUrl& link)
{
    const qsizetype row = link.path().isEmpty() ? m_ui->manualPages->currentRow()
                                                : manualPages.indexOf(link.fileName().section(u'.', 0, 0));
    if (row < 0)
        return;
    m_ui->manualSearch->clear();
    m_ui->manualPages->setCurrentRow(int(row));
    QTextBrowser* text = m_ui->manualText;
    for (QTextBlock block = text->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == link.fragment()) {
            const QRectF place = text->document()->documentLayout()->blockBoundingRect(block);
            text->verticalScrollBar()->setMaximum(int(text->document()->size().height()) - text->viewport()->height());
            text->verticalScrollBar()->setValue(int(place.top()));
        }
    }
}

void Manual::filterPages()
{
    const QString phrase = m_ui->manualSearch->text().simplified();
    const QStringList words =
        m_texts.filter(phrase, Qt::CaseInsensitive).isEmpty() ? phrase.split(u' ') : QStringList{phrase};
    QListWidget* pages = m_ui->manualPages;
    for (int row = 0; row < pages->count(); ++row) {
        const auto isOnPage = [&](const QString& word) { return m_texts[row].contains(word, Qt::CaseInsensitive); };
        pages->setRowHidden(row, !std::ranges::all_of(words, isOnPage));
    }
    if (pages->isRowHidden(pages->currentRow()))
        findNext();
    else
        showPage(pages->currentRow());
}

void Manual::findNext()
{
    QListWidget* pages = m_ui->manualPages;
    if (m_ui->manualSearch->text().trimmed().isEmpty() || (!pages->isRowHidden(pages->currentRow()) && findOnPage()))
        return;
    for (int step = 1; step <= pages->count(); ++step) {
        const int row = (pages->currentRow() + step) % pages->count();
        if (!pages->isRowHidden(row))
            return step == pages->count() ? showPage(row) : pages->setCurrentRow(row);
    }
    m_renderedRow = -1;
    m_ui->manualText->setMarkdown(tr("No page holds all these words."));
}

bool Manual::findOnPage()
{
    const QString phrase = m_ui->manualSearch->text().simplified();
    const bool hasPhrase = m_texts.value(m_ui->manualPages->currentRow()).contains(phrase, Qt::CaseInsensitive);
    return !phrase.isEmpty() && m_ui->manualText->find(hasPhrase ? phrase : phrase.section(u' ', 0, 0));
}

} // namespace outrigger::gui
