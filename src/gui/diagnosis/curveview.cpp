#include "gui/diagnosis/curveview.h"

#include "gui/widgets/basics.h"
#include "gui/widgets/plot.h"

#include <QComboBox>

#include <cmath>

namespace outrigger::gui {

CurveView::CurveView(QWidget* parent)
    : QWidget(parent)
    , m_toggle(button(tr("Curves"), "showCurves"))
    , m_names(new QComboBox)
    , m_nan(button(tr("First NaN"), "firstNan", ButtonRole::Link))
    , m_earlier(button({}, "plotEarlier", ButtonRole::Link))
    , m_plot(new Plot)
{
    setObjectName("curves");
    m_toggle->setCheckable(true);
    m_toggle->setChecked(true);
    m_names->setObjectName("curveName");
    m_names->setAccessibleName(tr("Curve"));
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_names->setMaximumWidth(170);
    m_plot->setObjectName("curvePlot");
    m_plot->setEmptyText(tr("Every value is NaN."));
    m_plot->setMinimumHeight(60);

    auto* tools = tightLayout<QHBoxLayout>();
    tools->addWidget(m_names);
    tools->addWidget(m_nan);
    tools->addStretch(1);
    tools->addWidget(m_earlier);
    auto* column = tightLayout<QVBoxLayout>(this, 2);
    column->addLayout(tools);
    column->addWidget(m_plot, 1);

    connect(m_toggle, &QPushButton::toggled, this, &CurveView::showCurves);
    connect(m_names, &QComboBox::currentTextChanged, this, [this](const QString& name) {
        m_chosen = name;
        showCurves();
    });
    connect(m_nan, &QPushButton::clicked, this, [this] { emit offsetChosen(m_nanOffset); });
    connect(m_earlier, &QPushButton::clicked, this, [this] {
        m_reader->readAll();
        showCurves();
    });
    showCurves();
}

void CurveView::setLog(const cluster::ClusterPtr& cluster, const QByteArray& path, qint64 size)
{
    if (const std::pair log(cluster, path); std::exchange(m_log, log) != log) {
        m_reader = cluster ? std::make_unique<diagnosis::CurveReader>(cluster, path) : nullptr;
        if (m_reader)
            connect(m_reader.get(), &diagnosis::CurveReader::changed, this, &CurveView::showCurves);
        showCurves();
    }
    if (m_reader)
        m_reader->setFileSize(size);
}

void CurveView::showCurves()
{
    const QList<diagnosis::Curve> curves = m_reader ? m_reader->curves() : QList<diagnosis::Curve>();
    m_toggle->setHidden(curves.isEmpty());
    setHidden(curves.isEmpty() || !m_toggle->isChecked());
    if (curves.isEmpty())
        return;

    const QSignalBlocker quiet(m_names);
    for (int i = 0; i < curves.size(); ++i) {
        if (m_names->itemText(i) != curves[i].name)
            m_names->insertItem(i, curves[i].name);
    }
    while (m_names->count() > curves.size())
        m_names->removeItem(m_names->count() - 1);
    m_names->setCurrentIndex(std::max(m_names->findText(m_chosen), 0));
    plot(curves[m_names->currentIndex()]);

    m_earlier->setVisible(m_reader->file().start > 0);
    m_earlier->setEnabled(!m_reader->isReading());
    m_earlier->setText(tr("Plot the whole log (%1)").arg(formatSize(m_reader->file().size)));
}

void CurveView::plot(const diagnosis::Curve& curve)
{
    const diagnosis::Trace trace = curve.trace(m_reader->file().stretches);
    const QString last = std::isfinite(curve.last()) ? QLocale().toString(curve.last(), 'g', 4) : tr("NaN");
    const QString count = curve.reports == 1           ? tr("1 value")
                          : m_reader->file().start > 0 ? tr("Last %n values", nullptr, int(curve.reports))
                                                       : tr("%n values", nullptr, int(curve.reports));
    m_plot->setTitle(trace.axis == diagnosis::Trace::Axis::Count ? count
                                                                 : count + u' ' + diagnosis::axisInWords(trace.axis),
                     tr("Latest: %1").arg(last));
    m_plot->setAxes({.isWhole = true}, {});
    m_plot->setLines({{curve.name, trace.points}});
    m_plot->setMarks(trace.nanAt ? QList<PlotMark>{{*trace.nanAt, tr("NaN")}} : QList<PlotMark>());
    m_nan->setVisible(curve.firstNan.has_value());
    m_nanOffset = curve.firstNan ? curve.firstNan->offset : 0;
}

} // namespace outrigger::gui
