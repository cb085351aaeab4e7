#include "gui/diagnosis/diagnosiscard.h"

#include "core/text.h"
#include "core/tr.h"
#include "diagnosis/diagnose.h"

#include <QPainter>

namespace outrigger::gui {

using diagnosis::Evidence;
using diagnosis::JobFinding;

namespace {

constexpr qsizetype mostOtherFindings = 3;

/// A link of one line that shortens itself: a label, and then a quotation from the log.
class LineLink : public QAbstractButton
{
public:
    LineLink(const QString& label, QString quotation)
        : m_quotation(std::move(quotation))
    {
        setLabel(label);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void setLabel(const QString& label)
    {
        m_label = label;
        setAccessibleName((label + u' ' + m_quotation).trimmed());
        update();
    }

    QSize sizeHint() const override { return {0, fontMetrics().height() + 2}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        constexpr int gap = 10;
        QPainter painter(this);
        QFont linkFont = font();
        linkFont.setUnderline(hasFocus());
        painter.setFont(linkFont);
        painter.setPen(isEnabled() ? colours().accent : colours().text);
        QRect used;
        painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(m_label, Qt::ElideRight, width()), &used);
        const QRect rest = rect().adjusted(used.width() + gap, 0, 0, 0);
        painter.setFont(codeFont());
        painter.setPen(colours().muted);
        painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(m_quotation, Qt::ElideRight, rest.width()));
    }

private:
    QString m_label;
    QString m_quotation;
};

} // namespace

DiagnosisCard::DiagnosisCard(QWidget* parent)
    : Card(Shape::Block, parent)
    , m_lines(new QWidget)
{
    setObjectName("diagnosis");
    tightLayout<QVBoxLayout>(m_lines, 1);
    auto* column = static_cast<QBoxLayout*>(layout());
    column->insertWidget(1, m_lines);
    column->setContentsMargins(14, 9, 14, 10);
    column->setSpacing(6);
    m_lines->hide();
}

void DiagnosisCard::presentFindings(const diagnosis::JobFindings& findings, const QString& node,
                                    const QStringList& notes, const QString& verdict)
{
    clearLines();
    if (findings.isEmpty()) {
        hide();
        return;
    }
    const JobFinding& root = findings.first();
    if (root.evidence.exists())
        addLine(tr("Line %1").arg(root.evidence.line), root.evidence, "evidence");
    addConsequences(root.consequences);
    for (const JobFinding& other : findings.mid(1, mostOtherFindings))
        addLine(tr("Also: %1").arg(other.title), other.evidence, "otherFinding")
            ->setToolTip(plainToolTip((other.explanation + u' ' + other.fix).trimmed()));

    const QString advice = (root.explained() + u' ' + root.fix).trimmed();
    present(root.severity == JobFinding::Severity::Error     ? Tone::Bad
            : root.severity == JobFinding::Severity::Warning ? Tone::Warning
                                                             : Tone::Neutral,
            node.isEmpty() ? root.title : tr("%1 on %2").arg(root.title, node),
            (QStringList{verdict, advice} + root.notes + notes).join(u'\n').trimmed());
}

std::optional<JobFinding> DiagnosisCard::presentRefusal(const Error& error, const diagnosis::RuleSet& rules)
{
    clearLines();
    std::optional<JobFinding> finding =
        error.kind == Error::Kind::Refused ? diagnosis::diagnoseRefusal(error.detail, rules) : std::nullopt;
    if (finding)
        present(Tone::Bad, finding->title, (finding->explanation + u' ' + finding->fix).trimmed(), error.detail);
    else
        present(error);
    return finding;
}

QWidget* DiagnosisCard::addLine(const QString& text, const Evidence& evidence, const QString& objectName)
{
    auto* link = new LineLink(text, evidence.text);
    link->setObjectName(objectName);
    link->setEnabled(evidence.exists());
    link->setToolTip(plainToolTip(evidence.text));
    connect(link, &QAbstractButton::clicked, this, [this, evidence] { emit evidenceChosen(evidence); });
    m_lines->layout()->addWidget(link);
    m_lines->show();
    return link;
}

void DiagnosisCard::addConsequences(const diagnosis::JobFindings& consequences)
{
    if (consequences.isEmpty())
        return;
    const int count = int(consequences.size());
    const QString label = count == 1 ? tr("1 error caused by this") : tr("%n errors caused by this", nullptr, count);
    auto* fold = new LineLink("▸ " + label, {});
    fold->setObjectName("consequences");
    fold->setCheckable(true);
    m_lines->layout()->addWidget(fold);
    m_lines->show();
    connect(fold, &QAbstractButton::toggled, fold,
            [fold, label](bool isOpen) { fold->setLabel((isOpen ? u"▾ "_s : u"▸ "_s) + label); });
    for (const JobFinding& consequence : consequences) {
        QWidget* line = addLine("    " + consequence.title, consequence.evidence, "consequence");
        line->hide();
        connect(fold, &QAbstractButton::toggled, line, &QWidget::setVisible);
    }
}

void DiagnosisCard::clearLines()
{
    // Deletion is deferred, since one of these may be handling a click right now.
    for (QWidget* old : m_lines->findChildren<QWidget*>()) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    m_lines->hide();
}

} // namespace outrigger::gui
