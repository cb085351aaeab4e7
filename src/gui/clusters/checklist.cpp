#include "gui/clusters/checklist.h"

#include "core/tr.h"
#include "gui/widgets/basics.h"

#include <QGridLayout>

namespace outrigger::gui {

using cluster::ClusterCheck;

CheckList::CheckList(QWidget* parent)
    : QWidget(parent)
{
    auto* grid = tightLayout<QGridLayout>(this, 7);
    grid->setColumnMinimumWidth(0, 16);
    grid->setColumnMinimumWidth(1, 92);
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(ClusterCheck::StepCount, 1);
    for (int step = 0; step < ClusterCheck::StepCount; ++step) {
        QLabel* mark = m_marks.emplaceBack(plainLabel());
        QLabel* text = m_texts.emplaceBack(paragraph());
        mark->setFont(uiFont(1, QFont::Bold));
        text->setObjectName(u"step%1"_s.arg(step));
        text->setAlignment(Qt::AlignTop);
        grid->addWidget(mark, step, 0, Qt::AlignTop);
        grid->addWidget(plainLabel(ClusterCheck::titleOf(ClusterCheck::Step(step))), step, 1, Qt::AlignTop);
        grid->addWidget(text, step, 2);
    }
    present(nullptr);
}

void CheckList::present(const ClusterCheck* check)
{
    const std::pair<QString, Tone> marks[] = {
        {"○", Tone::Neutral}, {"…", Tone::Info}, {"✓", Tone::Good}, {"!", Tone::Warning}, {"✕", Tone::Bad}};
    for (int step = 0; step < ClusterCheck::StepCount; ++step) {
        const ClusterCheck::StepResult finding =
            check ? check->finding(ClusterCheck::Step(step)) : ClusterCheck::StepResult();
        const auto& [symbol, tone] = marks[int(finding.outcome)];
        const bool isRunning = finding.outcome == ClusterCheck::Outcome::Running;
        m_marks[step]->setText(symbol);
        m_marks[step]->setStyleSheet("color: " + colours()[tone].solid.name());
        m_texts[step]->setText(finding.text.isEmpty() && isRunning ? Tr::tr("Testing…") : finding.text);
    }
}

} // namespace outrigger::gui
