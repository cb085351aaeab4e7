#include "gui/editor/problemlist.h"

#include "core/text.h"
#include "core/tr.h"
#include "gui/editor/scriptview.h"
#include "gui/widgets/basics.h"

#include <QHeaderView>
#include <QMenu>
#include <QTreeWidget>

namespace outrigger::gui {
namespace {

constexpr int mostProblemRows = 100;

QString problemButtonText(QString title)
{
    constexpr qsizetype longest = 34;
    return withoutMnemonic(title.size() > longest ? title.left(longest) + u'…' : title);
}

} // namespace

using script::LintFinding;
using script::Severity;

ProblemList::ProblemList(QWidget* parent)
    : QWidget(parent)
    , m_summary(plainLabel())
    , m_note(new ElidedLabel)
    , m_fixAll(button(tr("Apply all safe fixes"), "fixAll", ButtonRole::Link))
    , m_rows(new QTreeWidget(this))
{
    m_summary->setObjectName("problemSummary");
    m_summary->setFont(uiFont(1, QFont::Bold));
    m_summary->setMinimumHeight(m_fixAll->sizeHint().height());
    m_note->setObjectName("problemNote");
    m_note->setProperty("role", u"muted"_s);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_rows->setObjectName("problems");
    m_rows->setAccessibleName(tr("Problems"));
    m_rows->setColumnCount(3);
    m_rows->setHeaderHidden(true);
    m_rows->setRootIsDecorated(false);
    m_rows->setWordWrap(true);
    m_rows->setFrameShape(QFrame::NoFrame);
    m_rows->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_rows->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    connect(m_rows->header(), &QHeaderView::sectionResized, m_rows, &QTreeView::doItemsLayout, Qt::QueuedConnection);

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(6, 2, 0, 2);
    heading->setSpacing(12);
    heading->addWidget(m_summary);
    heading->addWidget(m_note, 1);
    heading->addWidget(m_fixAll);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(m_rows);

    const auto choose = [this](QTreeWidgetItem* item) {
        emit chosen(m_findings[m_rows->indexOfTopLevelItem(item)].span);
    };
    connect(m_rows, &QTreeWidget::itemClicked, this, choose);
    connect(m_rows, &QTreeWidget::itemActivated, this, choose);
    connect(m_fixAll, &QPushButton::clicked, this, &ProblemList::fixAllWanted);
}

QWidget* ProblemList::buttonFor(int row)
{
    const QList<script::Fix>& fixes = m_findings[row].fixes;
    const bool hasChoice = fixes.size() > 1 && !fixes.first().certain;
    auto* button = new QPushButton(hasChoice ? tr("Fix…") : problemButtonText(fixes.first().title));
    button->setObjectName("fix");
    button->setToolTip(hasChoice ? QString() : plainToolTip(fixes.first().title));
    const auto apply = [this, row](qsizetype index) { emit fixWanted(script::Fix(m_findings[row].fixes[index])); };
    if (hasChoice) {
        button->setMenu(new QMenu(button));
        for (qsizetype index = 0; index < fixes.size(); ++index)
            button->menu()->addAction(problemButtonText(fixes[index].title), this, [apply, index] { apply(index); });
    } else {
        connect(button, &QPushButton::clicked, this, [apply] { apply(0); });
    }
    auto* cell = new QWidget;
    auto* layout = new QHBoxLayout(cell);
    layout->setContentsMargins({});
    layout->addWidget(button, 0, Qt::AlignRight | Qt::AlignVCenter);
    return cell;
}

void ProblemList::setFindings(const QList<LintFinding>& findings, const QString& note)
{
    const auto count = [&](Severity severity) {
        return int(std::ranges::count(findings, severity, &LintFinding::severity));
    };
    QStringList counts;
    if (const int n = count(Severity::Error))
        counts.append(n == 1 ? tr("1 error") : tr("%n errors", nullptr, n));
    if (const int n = count(Severity::Warning))
        counts.append(n == 1 ? tr("1 warning") : tr("%n warnings", nullptr, n));
    if (const int n = count(Severity::Hint))
        counts.append(n == 1 ? tr("1 hint") : tr("%n hints", nullptr, n));
    m_summary->setText(counts.isEmpty() ? tr("No problems found") : counts.join(", "));
    m_note->setText(note);
    m_note->setToolTip(plainToolTip(note));
    m_fixAll->setVisible(std::ranges::any_of(
        findings, [](const LintFinding& each) { return !each.fixes.isEmpty() && each.fixes.first().certain; }));

    // Unchanged rows are kept, with their scroll position and any open menu.
    const QList<LintFinding> before = std::exchange(m_findings, findings.mid(0, mostProblemRows));
    const auto looksAlike = [](const LintFinding& one, const LintFinding& other) {
        return one.line == other.line && one.severity == other.severity && one.message == other.message
               && std::ranges::equal(one.fixes, other.fixes, {}, &script::Fix::title, &script::Fix::title);
    };
    if (!std::ranges::equal(before, m_findings, looksAlike)) {
        m_rows->clear();
        for (int row = 0; row < m_findings.size(); ++row) {
            const LintFinding& finding = m_findings[row];
            auto* item = new QTreeWidgetItem(
                m_rows, {symbolOf(finding.severity) + u' ' + tr("Line %1").arg(finding.line), finding.message});
            item->setForeground(0, colorOf(finding.severity));
            item->setToolTip(1, plainToolTip(finding.message + u'\n' + finding.rule));
            if (!finding.fixes.isEmpty()) {
                QWidget* cell = buttonFor(row);
                m_rows->setItemWidget(item, 2, cell);
                item->setSizeHint(2, cell->sizeHint() + QSize(16, 12));
            }
        }
    }
    m_rows->setVisible(!findings.isEmpty());
    m_rows->setFixedHeight(int(std::min<qsizetype>(findings.size(), 3)) * (2 * fontMetrics().height() + 14));
}

} // namespace outrigger::gui
