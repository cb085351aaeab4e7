#include "gui/gpus/resultview.h"

#include "core/text.h"
#include "core/tr.h"
#include "gui/gpus/cells.h"
#include "gui/widgets/basics.h"
#include "gui/widgets/times.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPainter>

namespace outrigger::gui {
namespace {

class OutcomePill : public QLabel
{
public:
    explicit OutcomePill(const health::CheckRow& row)
        : m_tone(toneOf(row.outcome))
    {
        setTextFormat(Qt::PlainText);
        setText(m_tone == Tone::Good ? "✓ " + row.result : m_tone == Tone::Bad ? "✕ " + row.result : row.result);
        setToolTip(row.detail.isEmpty() ? QString() : plainToolTip(row.detail));
    }

    QSize sizeHint() const override { return {pillWidth(text()), fontMetrics().height() + 6}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintPill(painter, rect(), text(), m_tone);
    }

private:
    Tone m_tone;
};

} // namespace

class UnitGrid : public QWidget
{
public:
    UnitGrid()
    {
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Minimum);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    void setGpu(const health::GpuReport& gpu)
    {
        // The probe counts the units that it reached, and names only the faulty ones.
        m_looks.clear();
        for (int unit = 0; unit < gpu.units; ++unit) {
            const bool isPassed = unit < gpu.unitsReached && gpu.verdict != health::Verdict::Incomplete;
            m_looks.append(gpu.faultyUnits.contains(unit) ? CellLook::Fault
                           : isPassed                     ? CellLook::Free
                                                          : CellLook::Unchecked);
        }
        updateGeometry();
        update();
    }

    int heightForWidth(int width) const override
    {
        return (int(m_looks.size()) + columnsIn(width) - 1) / columnsIn(width) * pitch;
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const int columns = columnsIn(width());
        for (int unit = 0; unit < m_looks.size(); ++unit)
            paintCell(painter, QRect(unit % columns * pitch, unit / columns * pitch, pitch - 2, pitch - 2),
                      m_looks[unit]);
    }

private:
    static constexpr int pitch = 15;
    static int columnsIn(int width) { return std::max(width / pitch, 1); }

    QList<CellLook> m_looks;
};

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

ResultView::ResultView()
    : m_caption(paragraph())
    , m_gpu(new QComboBox)
    , m_rows(tightLayout<QGridLayout>(nullptr, 3))
    , m_unitsCaption(paragraph())
    , m_units(new UnitGrid)
{
    setObjectName("checkResult");
    m_gpu->setObjectName("resultGpu");
    m_gpu->setAccessibleName(tr("GPU"));
    m_gpu->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_rows->setColumnStretch(0, 2);
    m_rows->setColumnStretch(1, 3);
    auto* column = tightLayout<QVBoxLayout>(this, 7);
    for (QLabel* label : {m_caption, m_unitsCaption})
        label->setProperty("role", u"muted"_s);
    column->addWidget(m_caption);
    column->addWidget(m_gpu);
    column->addLayout(m_rows);
    column->addWidget(m_unitsCaption);
    column->addWidget(m_units);
    connect(m_gpu, &QComboBox::currentIndexChanged, this, &ResultView::showRows);
}

void ResultView::setCheck(const health::NodeCheck& check, std::optional<int> place)
{
    m_report = check.report;
    m_caption->setText(tr("%1 · %2").arg(health::coverageInWords(check), formatMoment(check.changedAt)));
    const QList<health::GpuReport>& gpus = m_report.gpus;
    auto shown = place ? std::ranges::find(gpus, place, &health::GpuReport::place) : gpus.end();
    if (shown == gpus.end()) {
        shown = std::ranges::max_element(gpus, {}, &health::GpuReport::verdict);
        if (gpus.size() > 1 && shown->verdict < health::Verdict::Suspect)
            shown = gpus.end();
    }

    const QSignalBlocker blocker(m_gpu);
    m_gpu->clear();
    m_gpu->addItem(tr("All GPUs of this check"));
    for (const health::GpuReport& gpu : gpus) {
        m_gpu->addItem(tr("%1: %2").arg(health::gpuInWords(gpu), health::verdictInWords(gpu.verdict)));
        m_gpu->setItemData(m_gpu->count() - 1,
                           plainToolTip(QStringList{gpu.model, gpu.uuid, gpu.pci}.join(u'\n').trimmed()),
                           Qt::ToolTipRole);
    }
    m_gpu->setCurrentIndex(shown == gpus.end() ? 0 : int(shown - gpus.begin()) + 1);
    m_gpu->setVisible(!gpus.isEmpty());
    showRows();
}

void ResultView::showRows()
{
    const QList<health::GpuReport>& gpus = m_report.gpus;
    const health::GpuReport* gpu = m_gpu->currentIndex() > 0 ? &gpus[m_gpu->currentIndex() - 1] : nullptr;
    clearLayout(m_rows);
    int line = 0;
    for (const health::CheckRow& row : health::rowsOf(m_report, gpu)) {
        m_rows->addWidget(plainLabel(row.title), line, 0);
        m_rows->addWidget(new OutcomePill(row), line++, 1);
    }

    int units = 0;
    int reached = 0;
    for (const health::GpuReport& each : gpus) {
        units += !gpu || gpu == &each ? each.units : 0;
        reached += !gpu || gpu == &each ? each.unitsReached : 0;
    }
    m_unitsCaption->setText(
        (m_report.isEmulated ? tr("Emulated compute units: %1 of %2 tested") : tr("Compute units: %1 of %2 tested"))
            .arg(reached)
            .arg(units));
    m_unitsCaption->setVisible(units > 0);
    m_units->setVisible(gpu && units > 0);
    if (gpu)
        m_units->setGpu(*gpu);
}

} // namespace outrigger::gui
