#pragma once

#include <QWidget>

#include <functional>
#include <optional>

class QCategoryAxis;
class QChart;

namespace outrigger::gui {

struct PlotLine
{
    QString name;
    QList<QPointF> points; ///< The points are sorted by x. A y that is not finite is unknown, and leaves a gap.
    int style = 0;         ///< See plotPen().
};

/// A labelled vertical line that marks where something went wrong.
struct PlotMark
{
    double x = 0;
    QString label;
};

struct PlotAxis
{
    /// Formats a value for the ticks and the tooltip. If unset, values show as plain numbers.
    std::function<QString(double)> format;
    /// The axis reaches at least this far, and further if the values do.
    std::optional<double> from;
    std::optional<double> to;
    /// The values are seconds, so ticks fall on whole minutes and hours.
    bool isTime = false;
    /// Ticks fall on whole numbers, if the axis spans more than one.
    bool isWhole = false;
};

/// Styles run through eight colours, then the same colours dashed, and so on.
QPen plotPen(int style);

/// A short piece of the line of this style, for a legend.
QIcon plotSwatch(int style);

/// Lines over time or steps, in the theme's colours. Pointing at it shows the values there. It has no legend, so that
/// several plots can share one.
class Plot : public QWidget
{
    Q_OBJECT

public:
    explicit Plot(QWidget* parent = nullptr);

    /// `note` is shown to the right of the title, for example the latest value.
    void setTitle(const QString& title, const QString& note = {});
    /// This text is shown while no value is known.
    void setEmptyText(const QString& text);
    void setAxes(PlotAxis x, PlotAxis y);
    void setLines(QList<PlotLine> lines);
    void setMarks(QList<PlotMark> marks);

    const QList<PlotLine>& lines() const { return m_lines; }
    /// Each line's value nearest to `x`, as the tooltip gives them.
    QString valuesAt(double x) const;

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    class View;

    void makeChart();
    void redrawSoon();
    void redraw();
    void drawSeries();

    QString m_title;
    QString m_note;
    QString m_emptyText;
    PlotAxis m_x;
    PlotAxis m_y;
    QList<PlotLine> m_lines;
    QList<PlotMark> m_marks;
    bool m_hasValues = false;
    bool m_isRedrawDue = false;

    QChart* m_chart = nullptr;
    QCategoryAxis* m_xTicks = nullptr;
    QCategoryAxis* m_yTicks = nullptr;
    View* m_view = nullptr;
};

} // namespace outrigger::gui
