#include "gui/files/preview.h"

#include "core/tr.h"
#include "gui/widgets/emptystate.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QPlainTextEdit>

namespace outrigger::gui {
namespace {

constexpr qint64 mostPreviewedText = 64 * KiB;
constexpr qint64 largestPreviewedImage = 32 * MiB;
constexpr int longestPreviewedLine = 1000;

QImage decodeImage(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    // SVG is not rendered, since it could refer to files on this computer.
    const QImage image = reader.format().startsWith("svg") ? QImage() : reader.read();
    return std::max(image.width(), image.height()) > 2000
               ? image.scaled(2000, 2000, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : image;
}

bool looksLikeImage(const QByteArray& name)
{
    const QByteArray ending = name.mid(name.lastIndexOf('.') + 1).toLower();
    return !ending.startsWith("svg") && QImageReader::supportedImageFormats().contains(ending);
}

} // namespace

class Picture : public QWidget
{
public:
    QImage image;

protected:
    void paintEvent(QPaintEvent*) override
    {
        const QSize room = (size() - QSize(16, 16)).boundedTo(image.size());
        QRect place({}, image.size().scaled(room, Qt::KeepAspectRatio));
        place.moveCenter(rect().center());
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        // Plots are often black on a transparent background.
        painter.fillRect(place, Qt::white);
        painter.drawImage(place, image);
    }
};

Preview::Preview()
    : m_message(new EmptyState)
    , m_text(new QPlainTextEdit)
    , m_picture(new Picture)
{
    setObjectName("preview");
    m_text->setObjectName("previewText");
    m_text->setAccessibleName(tr("Preview"));
    m_text->setReadOnly(true);
    m_text->setFont(codeFont());
    m_text->setProperty("role", u"code"_s);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_picture->setObjectName("previewImage");
    for (QWidget* page : std::initializer_list<QWidget*>{m_message, m_text, m_picture})
        addWidget(page);
    presentNothing();
}

void Preview::presentNothing()
{
    m_replies.renew();
    m_shown.clear();
    say(tr("No file is selected"), tr("Text and images show here."));
}

void Preview::say(const QString& title, const QString& text)
{
    m_message->present(title, text);
    setCurrentWidget(m_message);
}

Task<> Preview::present(cluster::ClusterPtr cluster, QByteArray path, FileEntry entry)
{
    const QByteArray version = path + QByteArray::number(entry.modified.value_or(0) + entry.size.value_or(0));
    if (std::exchange(m_shown, version) == version)
        co_return;
    m_replies.renew();
    const bool isImage = looksLikeImage(entry.name);
    if (isImage && entry.size > largestPreviewedImage)
        co_return say(tr("Too large to preview"), tr("Download it to look at it."));
    say(tr("Reading…"));
    // This delay avoids reading each file that the user passes with an arrow key.
    co_await guard(m_replies.get(), delay(120ms));

    const qint64 most = isImage ? largestPreviewedImage : mostPreviewedText;
    const Result<QByteArray> bytes = co_await guard(m_replies.get(), files::readStart(cluster, path, most));
    const auto decoding = std::bind_front(&decodeImage, isImage ? bytes.valueOr({}) : QByteArray());
    const QImage image = co_await guard(m_replies.get(), inBackground(decoding));
    if (!bytes) {
        m_shown.clear();
        say(bytes.error().cause, bytes.error().advice);
    } else if (!image.isNull()) {
        m_picture->image = image;
        m_picture->update();
        setCurrentWidget(m_picture);
    } else if (bytes->isEmpty()) {
        say(tr("This file is empty"));
    } else if (isImage || bytes->contains('\0')) {
        say(tr("No preview"), tr("It is neither text nor an image that Outrigger can read."));
    } else {
        QStringList lines = QString::fromUtf8(*bytes).split(u'\n');
        for (QString& line : lines)
            line = line.size() > longestPreviewedLine ? line.left(longestPreviewedLine) + u'…' : line;
        if (bytes->size() == most)
            lines.append(tr("[Only the first %1 are shown.]").arg(formatSize(most)));
        m_text->setPlainText(lines.join(u'\n'));
        setCurrentWidget(m_text);
    }
}

} // namespace outrigger::gui
