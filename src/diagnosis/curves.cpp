#include "diagnosis/curves.h"

#include "core/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace outrigger::diagnosis {

namespace {

constexpr qint64 fewestReports = 3;

bool isStretchBetween(const CurveSample& before, const CurveSample& after, const QList<qint64>& stretches)
{
    const auto next = std::ranges::upper_bound(stretches, before.offset);
    return next != stretches.end() && *next <= after.offset;
}

/// The lines of several processes may be slightly out of order, so only a long way back counts.
int countFalls(const QList<CurveSample>& samples, const QList<qint64>& stretches,
               const std::function<double(const CurveSample&)>& positionOf)
{
    int falls = 0;
    for (qsizetype at = 1; at < samples.size(); ++at) {
        falls += positionOf(samples[at]) < positionOf(samples[at - 1]) * 0.8
                 && !isStretchBetween(samples[at - 1], samples[at], stretches);
    }
    return falls;
}

std::pair<double, double> epochAndStepOf(const CurveSample& sample)
{
    return {std::isnan(sample.epoch) ? 0 : sample.epoch, std::isnan(sample.step) ? 0 : sample.step};
}

} // namespace

QList<QPointF> Trace::smoothed(double weight) const
{
    QList<QPointF> result = points;
    double sum = 0;
    double share = 0;
    for (QPointF& point : result) {
        if (std::isnan(point.y())) {
            sum = share = 0;
            continue;
        }
        sum = sum * weight + point.y() * (1 - weight);
        share = share * weight + 1 - weight;
        point.setY(sum / share);
    }
    return result;
}

void Curve::add(const Curve& later)
{
    for (CurveSample sample : later.samples) {
        sample.number += reports;
        samples.append(sample);
        if (!firstNan && !std::isfinite(sample.value))
            firstNan = sample;
    }
    reports += later.reports;
    lowest = std::fmin(lowest, later.lowest);
    highest = std::fmax(highest, later.highest);
}

void Curve::thinOut(qsizetype most, const QList<qint64>& stretches)
{
    if (samples.size() <= 2 * most)
        return;
    QList<CurveSample> kept{samples.first()};
    for (qsizetype at = 1; at < samples.size(); ++at) {
        if (at == samples.size() - 1 || (samples[at].number - kept.last().number) * most >= reports
            || isStretchBetween(samples[at - 1], samples[at], stretches)
            || isStretchBetween(samples[at], samples[at + 1], stretches))
            kept.append(samples[at]);
    }
    samples = kept;
}

bool Curve::isMeasurement() const
{
    static const QRegularExpression wellKnown(
        R"(loss|(^|[ _/.@-])(acc|accuracy|perplexity|ppl|reward|score|f1|auc|auroc|bleu|r?mse|mae|wer|m?iou)"
        R"(|success|exact.match)\d*($|[ _/.@-]))",
        QRegularExpression::CaseInsensitiveOption);
    if (name.contains(wellKnown))
        return true;
    const auto isWhole = [](const CurveSample& sample) { return sample.value == std::floor(sample.value); };
    const bool isCounter =
        std::ranges::all_of(samples, isWhole) && std::ranges::is_sorted(samples, {}, &CurveSample::value);
    return reports >= fewestReports && (firstNan || (lowest != highest && !isCounter));
}

bool Curve::startsOver(const QList<qint64>& stretches) const
{
    const std::pair first = epochAndStepOf(samples.first());
    for (qsizetype at = 1; at < samples.size(); ++at) {
        if (isStretchBetween(samples[at - 1], samples[at], stretches) && epochAndStepOf(samples[at]) <= first
            && epochAndStepOf(samples[at - 1]) > first)
            return true;
    }
    return false;
}

Trace Curve::trace(const QList<qint64>& stretches) const
{
    // A last line such as "final loss 0.1" names no position, and must not cost the others theirs.
    const auto having = [this](double CurveSample::* position) {
        QList<CurveSample> some = samples;
        some.removeIf([position](const CurveSample& sample) { return !std::isfinite(sample.*position); });
        return 2 * some.size() > samples.size() ? some : QList<CurveSample>();
    };
    const QList<CurveSample> withStep = having(&CurveSample::step);
    const QList<CurveSample> withEpoch = having(&CurveSample::epoch);
    double stepsInEpoch = 0;
    bool restartsWithEpoch = false;
    for (qsizetype at = 0; at < withStep.size(); ++at) {
        stepsInEpoch = std::max(stepsInEpoch, withStep[at].step + 1);
        restartsWithEpoch =
            restartsWithEpoch
            || (at > 0 && withStep[at].epoch > withStep[at - 1].epoch && withStep[at].step <= withStep[at - 1].step);
    }
    const auto positionOn = [stepsInEpoch](Trace::Axis axis, const CurveSample& sample) {
        if (axis == Trace::Axis::Epoch)
            return sample.epoch + (stepsInEpoch > 0 && std::isfinite(sample.step) ? sample.step / stepsInEpoch : 0);
        return axis == Trace::Axis::Step ? sample.step : double(sample.number);
    };
    const auto suits = [&](Trace::Axis axis, const QList<CurveSample>& some) {
        const auto positionOf = std::bind_front(positionOn, axis);
        qsizetype moves = 0;
        for (qsizetype at = 1; at < some.size(); ++at)
            moves += positionOf(some[at]) != positionOf(some[at - 1]);
        const bool tellsApart = some.size() == 1 || (axis == Trace::Axis::Step ? moves > 0 : 2 * moves >= some.size());
        return !some.isEmpty() && tellsApart && countFalls(some, stretches, positionOf) < 2;
    };

    Trace trace;
    if (!restartsWithEpoch && suits(Trace::Axis::Step, withStep))
        trace.axis = Trace::Axis::Step;
    else if (suits(Trace::Axis::Epoch, withEpoch))
        trace.axis = Trace::Axis::Epoch;
    const CurveSample* before = nullptr;
    for (const CurveSample& sample : samples) {
        const double x = positionOn(trace.axis, sample);
        if (!std::isfinite(x) || !std::isfinite(sample.value))
            continue;
        if (before && x < trace.points.last().x() * (isStretchBetween(*before, sample, stretches) ? 1 : 0.8))
            trace.points.append({x, NAN});
        trace.points.append({x, sample.value});
        before = &sample;
    }
    if (firstNan) {
        const double x = positionOn(trace.axis, *firstNan);
        trace.nanAt = std::isfinite(x) ? x : trace.points.value(trace.points.size() - 1).x();
    }
    return trace;
}

bool isHigherBetter(const QString& name)
{
    static const QRegularExpression higher(
        R"((^|[ _/.@-])(acc|accuracy|reward|return|score|f1|auc|auroc|auprc|bleu|rouge.?|meteor|cider|chrf|m?iou|m?ap|prec|precision)"
        R"(|recall|psnr|ssim|dice|r2|top.?|success|match|em|win|pass|hits?|ndcg|mrr|correct|kappa|mcc|corr|correlation|pearson)"
        R"(|spearman|mfu|throughput|per.s(ec(ond)?)?)\d*($|[ _/.@-]))",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(higher) && !name.contains(u"loss", Qt::CaseInsensitive)
           && !name.contains(u"err", Qt::CaseInsensitive);
}

QString axisInWords(Trace::Axis axis)
{
    return QStringList{Tr::tr("by step"), Tr::tr("by epoch"), Tr::tr("by count of values")}[int(axis)];
}

} // namespace outrigger::diagnosis
