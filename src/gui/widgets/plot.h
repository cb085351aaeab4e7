#pragma once

#include <QWidget>

#include <functional>
#include <memory>
#include <optional>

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

/// These draw the axes of a chart whose values fill `area`.
void paintGridLine(QPainter& painter, const QRectF& area, qreal y, const QString& label);
void paintLabelBelow(QPainter& painter, const QRectF& area, qreal x, const QString& label);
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
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Scale;

    void redraw();
    /// Null if no value is known.
    std::shared_ptr<const Scale> fitScale() const;
    void drawTitle(QPainter& painter) const;
    void drawAxes(QPainter& painter) const;
    void drawLines(QPainter& painter) const;

    QString m_title;
    QString m_note;
    QString m_emptyText;
    PlotAxis m_x;
    PlotAxis m_y;
    QList<PlotLine> m_lines;
    QList<PlotMark> m_marks;
    std::shared_ptr<const Scale> m_scale;
    QPixmap m_picture;
    std::optional<qreal> m_pointer;
};

} // namespace outrigger::gui
