#include "diagnosis/curves.h"

#include "diagnosis/lines.h"

#include <cmath>

namespace outrigger::diagnosis {
namespace {

constexpr qsizetype longestCurveLine = 4000;
constexpr qint64 fewestReports = 3;

bool namesPosition(const QString& name)
{
    static const QRegularExpression position(
        "^(global.)?(step|epoch|iter|iteration|it|batch|rank|pid|line|task|port|seed|id|eta|errno)s?$",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(position);
}

void thinOut(Curve& curve)
{
    for (qsizetype i = 0; i < curve.points.size(); i += 2)
        curve.points[i / 2] = curve.points[i];
    curve.points.resize((curve.points.size() + 1) / 2);
    curve.stride *= 2;
}

} // namespace

Curves::Curves(qint64 offset)
    : m_offset(offset)
{
}

void Curves::add(QByteArrayView bytes)
{
    qsizetype begin = 0;
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        if (bytes[i] != '\n' && bytes[i] != '\r')
            continue;
        m_partial.append(bytes.sliced(begin, std::min(i - begin, longestCurveLine)));
        readLine(m_partial, m_offset + i - m_partial.size());
        m_partial.resize(0);
        begin = i + 1;
    }
    if (m_partial.size() < longestCurveLine)
        m_partial.append(bytes.sliced(begin, std::min(bytes.size() - begin, longestCurveLine)));
    m_offset += bytes.size();
}

void Curves::readLine(QByteArrayView bytes, qint64 offset)
{
    // A name, then = or :, then a number that is no part of a time, date, version, ratio or address.
    // With only a space between them, the name must be that of a loss or an accuracy.
    static const QRegularExpression pair(
        R"((?<![\w./@-])((?:(?:train|training|val|valid|validation|test|eval) )?[a-z][\w/@.-]{0,39}+))"
        R"((?:["']?\s*=\s*|["']:\s*|:\s+|(?<=loss|acc|accuracy):?\s*)(?:tensor\(|["'])?)"
        R"(([-+]?(?:(?:\d++(?:\.\d++)?+|\.\d++)(?:e[-+]?\d++)?+|nan\b|inf\b))(?![:/-]\d|\.\d|x))",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = cleanLine(bytes).text;
    for (const QRegularExpressionMatch& match : pair.globalMatch(text)) {
        bool isNumber = false;
        const double value = match.capturedView(2).toDouble(&isNumber);
        record(match.captured(1), isNumber ? value : std::nan(""), offset);
    }
}

void Curves::record(const QString& name, double value, qint64 offset)
{
    if (!m_indices.contains(name)) {
        if (m_tracks.size() == mostNames) {
            // Make room by forgetting the names that were seen once, such as those of a printed configuration.
            if (m_tracks.removeIf([](const Track& track) { return track.curve.reports == 1; }) == 0)
                return;
            m_indices.clear();
            for (qsizetype i = 0; i < m_tracks.size(); ++i)
                m_indices.insert(m_tracks[i].curve.name, i);
        }
        m_indices.insert(name, m_tracks.size());
        m_tracks.append(Track{Curve{name}});
    }
    Track& track = m_tracks[m_indices.value(name)];
    Curve& curve = track.curve;
    const qint64 report = ++curve.reports;
    if (!std::isfinite(value)) {
        if (!curve.firstNan) {
            curve.firstNan = report;
            curve.firstNanOffset = offset;
        }
        track.varies = true;
        track.isCounter = false;
    } else {
        track.varies = track.varies || (report > 1 && value != curve.last);
        track.isCounter = track.isCounter && value == std::floor(value) && (report == 1 || value >= curve.last);
        if ((report - 1) % curve.stride == 0)
            curve.points.append({double(report), value});
        if (curve.points.size() > mostPoints)
            thinOut(curve);
    }
    curve.last = value;
}

QList<Curve> Curves::recurring() const
{
    const auto isLoss = [](const Curve& curve) { return curve.name.contains(u"loss", Qt::CaseInsensitive); };
    QList<Curve> curves;
    for (const Track& track : m_tracks) {
        const bool isMeasurement = track.varies && !track.isCounter && !namesPosition(track.curve.name);
        if (track.curve.reports >= fewestReports && (isMeasurement || isLoss(track.curve)))
            curves.append(track.curve);
    }
    std::stable_partition(curves.begin(), curves.end(), isLoss);
    return curves;
}

} // namespace outrigger::diagnosis
