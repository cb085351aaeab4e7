#include "diagnosis/curvefile.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"

#include <QCborArray>
#include <QDataStream>
#include <QIODevice>

namespace outrigger::diagnosis {

namespace {

QByteArray formatOfCurveFile(const QByteArray& path)
{
    if (path.endsWith("/metrics.jsonl"))
        return "json";
    return path.endsWith("/metrics.csv") ? "csv" : "log";
}

bool closesWithNextPiece(const CurveFile& file)
{
    return file.isFinal && file.covered + file.nextPieceSize() == file.size;
}

double numberInPiece(const QByteArray& word)
{
    bool isNumber = false;
    const double value = word.toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? value : NAN;
}

QByteArray packSamples(const QList<CurveSample>& samples)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const CurveSample& sample : samples)
        stream << sample.number << sample.offset << sample.epoch << sample.step << sample.value;
    return bytes;
}

QList<CurveSample> unpackSamples(const QByteArray& bytes)
{
    QList<CurveSample> samples;
    for (QDataStream stream(bytes); !stream.atEnd();) {
        CurveSample& sample = samples.emplaceBack();
        stream >> sample.number >> sample.offset >> sample.epoch >> sample.step >> sample.value;
    }
    return samples;
}

void addCurves(CurveFile& file, const QList<Curve>& found)
{
    for (const Curve& later : found) {
        if (later.samples.isEmpty())
            continue;
        if (std::ranges::find(file.curves, later.name, &Curve::name) == file.curves.end()) {
            if (file.curves.size() >= CurveFile::mostCurves)
                file.curves.removeIf([](const Curve& curve) { return curve.reports == 1 && !curve.isMeasurement(); });
            if (file.curves.size() >= CurveFile::mostCurves)
                continue;
            file.curves.append({later.name});
        }
        Curve& curve = *std::ranges::find(file.curves, later.name, &Curve::name);
        curve.add(later);
        curve.thinOut(file.detail, file.stretches);
    }
}

/// `words` are those of the piece's last line.
void finishPiece(CurveFile& file, const QByteArrayList& words, const QList<Curve>& found)
{
    const bool isSkipping = file.lineMark == "skip";
    if (words.first() == "changed" && !isSkipping)
        return file.restartAt(file.start);
    addCurves(file, found);
    file.isClosed = closesWithNextPiece(file);
    file.covered += file.nextPieceSize();
    if (words.value(3) != "none") {
        file.lineStart = words.value(2).toLongLong();
        file.lineMark = words.value(3);
    }
    // A line that fills a whole piece is passed over, so that no program ever holds more than that.
    if (file.covered - file.lineStart >= CurveFile::largestPiece) {
        file.lineStart = file.covered - 1;
        file.lineMark = "skip";
    }
}

} // namespace

CurveFile CurveFile::fromCbor(const QCborMap& map)
{
    CurveFile file{.path = map[u"path"_s].toByteArray(),
                   .detail = int(map[u"detail"_s].toInteger(1)),
                   .isFinal = map[u"isClosed"_s].toBool(),
                   .size = map[u"size"_s].toInteger(),
                   .modified = map[u"modified"_s].toInteger(),
                   .covered = map[u"covered"_s].toInteger(),
                   .isClosed = map[u"isClosed"_s].toBool(),
                   .lineStart = map[u"lineStart"_s].toInteger(),
                   .lineMark = map[u"lineMark"_s].toByteArray("none")};
    for (const QCborValue offset : map[u"stretches"_s].toArray())
        file.stretches.append(offset.toInteger());
    for (const QCborValue stored : map[u"curves"_s].toArray()) {
        Curve curve{stored[0].toString(), stored[1].toInteger(), stored[2].toDouble(NAN), stored[3].toDouble(NAN),
                    unpackSamples(stored[4].toByteArray())};
        for (const CurveSample& sample : unpackSamples(stored[5].toByteArray()))
            curve.firstNan = sample;
        if (!curve.samples.isEmpty())
            file.curves.append(curve);
    }
    return file;
}

QCborMap CurveFile::toCbor() const
{
    QCborArray offsets;
    for (const qint64 offset : stretches)
        offsets.append(offset);
    QCborArray stored;
    for (const Curve& curve : curves)
        stored.append(QCborArray{curve.name, curve.reports, curve.lowest, curve.highest, packSamples(curve.samples),
                                 curve.firstNan ? packSamples({*curve.firstNan}) : QByteArray()});
    return {{u"path"_s, path},           {u"detail"_s, detail},     {u"size"_s, size},
            {u"modified"_s, modified},   {u"covered"_s, covered},   {u"isClosed"_s, isClosed},
            {u"lineStart"_s, lineStart}, {u"lineMark"_s, lineMark}, {u"stretches"_s, offsets},
            {u"curves"_s, stored}};
}

void CurveFile::observe(qint64 newSize, qint64 newModified)
{
    if (newSize < covered || (isClosed && newSize != size) || (newSize == size && newModified != modified))
        restartAt(newSize < start ? 0 : start);
    size = newSize;
    modified = newModified;
}

void CurveFile::restartAt(qint64 offset)
{
    start = covered = offset;
    lineStart = std::max<qint64>(offset - 1, 0);
    lineMark = offset > 0 ? "skip" : "none";
    isClosed = false;
    curves.clear();
    stretches.clear();
}

QList<Curve> CurveFile::measurements() const
{
    QList<Curve> shown = curves;
    if (formatOfCurveFile(path) == "log")
        shown.removeIf(std::not_fn(&Curve::isMeasurement));
    std::ranges::stable_partition(shown,
                                  [](const Curve& curve) { return curve.name.contains(u"loss", Qt::CaseInsensitive); });
    return shown;
}

ssh::Command commandForPieces(const QList<CurveFile>& files)
{
    auto command = ssh::Command::script("diagnosis/curves.sh", {}, ssh::Command::Lane::Slow);
    command.text.prepend("program=" + shellQuote(resource("remote/diagnosis/curves.awk")) + '\n');
    command.deadline = 5min;
    for (const CurveFile& file : files) {
        const qint64 end = file.covered + file.nextPieceSize();
        // A short file gives all its values.
        const qint64 spacing =
            file.size - file.start < 20 * qint64(file.detail) ? 0 : (file.size - file.start) / file.detail;
        const QByteArrayList fields{file.path,
                                    formatOfCurveFile(file.path),
                                    QByteArray::number(file.lineStart),
                                    QByteArray::number(end - file.lineStart),
                                    QByteArray::number(spacing),
                                    file.lineMark,
                                    closesWithNextPiece(file) ? "1" : "0"};
        command.input += fields.join('\0') + '\0';
    }
    return command;
}

Result<QList<CurveFile>> withPieces(QList<CurveFile> files, const Output& output)
{
    if (output.exitCode != 0 || !output.out.endsWith("done\n"))
        return Error(Tr::tr("The numbers in the logs could not be read."), Tr::tr("Try again."),
                     QString::fromUtf8(output.err.right(KiB)));
    std::vector<bool> isAnswered(size_t(files.size()));
    CurveFile* file = nullptr;
    QList<Curve> found;
    for (const QByteArray& line : output.out.split('\n')) {
        const QByteArrayList words = line.split(' ');
        if (words.first() == "piece") {
            const size_t index = words.last().toULongLong();
            file = index < isAnswered.size() && !isAnswered[index] ? &files[qsizetype(index)] : nullptr;
            found.clear();
        } else if (!file) {
            continue;
        } else if (words.first() == "sample" && words.size() == 6 && !found.isEmpty()) {
            found.last().samples.append({words[1].toUInt(), words[2].toLongLong(), numberInPiece(words[3]),
                                         numberInPiece(words[4]), numberInPiece(words[5])});
        } else if (words.first() == "curve" && words.size() > 4) {
            found.append({displayText(words.mid(4).join(' ').replace('\t', '=').trimmed()), words[1].toUInt(),
                          numberInPiece(words[2]), numberInPiece(words[3])});
        } else if (words.first() == "stretch") {
            file->stretches.append(words.last().toLongLong());
        } else if (words.first() == "end" || words.first() == "changed") {
            isAnswered[size_t(file - files.data())] = true;
            finishPiece(*std::exchange(file, nullptr), words, found);
        }
    }
    // A file that has vanished or cannot be read keeps what it had.
    for (qsizetype at = 0; at < files.size(); ++at) {
        if (!isAnswered[size_t(at)]) {
            files[at].size = files[at].covered;
            files[at].isClosed = files[at].isFinal;
        }
    }
    return files;
}

Task<Result<QList<CurveFile>>> readNextPieces(cluster::ClusterPtr cluster, QList<CurveFile> files)
{
    const Result<Output> output = co_await cluster->connection().run(commandForPieces(files));
    if (!output)
        co_return output.error();
    const auto add = [files, answer = *output] { return withPieces(files, answer); };
    co_return co_await inBackground(add);
}

} // namespace outrigger::diagnosis
