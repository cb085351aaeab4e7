#include "gpuuse/tools.h"

#include "core/size.h"
#include "core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace outrigger::gpuuse {
namespace {

using Number = std::optional<double>;

constexpr int mostGpusOnNode = 1024;

/// Parses text such as "37", "58.0c" or "125.29 W", and multiplies it by `unit`. "N/A" and "[Not Supported]" are
/// unknown.
Number numberIn(const QString& text, double unit = 1)
{
    static const QRegularExpression number(R"(^\s*(\d{1,15}(?:\.\d{1,15})?)\s*(?:%|°?[cC]|W|Mi?B)?\s*$)");
    const auto match = number.match(text);
    return match.hasMatch() ? Number(match.captured(1).toDouble() * unit) : std::nullopt;
}

/// Accepts a number, a string, or amd-smi's {"value": …, "unit": …}.
Number numberIn(const QJsonValue& value, double unit = 1)
{
    if (value.isObject())
        return numberIn(value[u"value"], unit);
    return value.isDouble() ? Number(value.toDouble() * unit) : numberIn(value.toString(), unit);
}

Number firstKnown(std::initializer_list<Number> numbers)
{
    const auto* known = std::ranges::find_if(numbers, [](const Number& number) { return number.has_value(); });
    return known == numbers.end() ? std::nullopt : *known;
}

/// Returns the first JSON document that starts a line. Warnings may surround it, and one version of amd-smi prints it
/// twice.
QJsonDocument firstJsonIn(const QByteArray& output)
{
    constexpr int mostTries = 20;
    const QByteArray text = '\n' + output;
    static const QRegularExpression opening(R"(\n[\[{])");
    auto starts = opening.globalMatch(QString::fromLatin1(text));
    for (int tries = 0; tries < mostTries && starts.hasNext(); ++tries) {
        const QByteArray rest = text.sliced(starts.next().capturedStart());
        QJsonParseError error;
        QJsonDocument document = QJsonDocument::fromJson(rest, &error);
        if (error.error == QJsonParseError::GarbageAtEnd)
            document = QJsonDocument::fromJson(rest.first(error.offset));
        if (!document.isNull())
            return document;
    }
    return {};
}

QList<Reading> readNvidiaCsv(const QString& output)
{
    QList<Reading> gpus;
    QStringList columns;
    for (const QString& line : output.split(u'\n')) {
        const QStringList cells = line.trimmed().split(", ");
        if (cells.first() == "index") {
            columns = cells;
            for (QString& column : columns)
                column = column.section(u' ', 0, 0);
        }
        bool isRow = false;
        Reading gpu{cells.first().toInt(&isRow)};
        if (!isRow || cells.size() != columns.size())
            continue;
        const auto cell = [&](QStringView column) { return cells.value(columns.indexOf(column)); };
        gpu.model = cell(u"name");
        gpu.utilisation = numberIn(cell(u"utilization.gpu"));
        gpu.memoryUsed = numberIn(cell(u"memory.used"), MiB);
        gpu.memoryTotal = numberIn(cell(u"memory.total"), MiB);
        gpu.temperature = numberIn(cell(u"temperature.gpu"));
        gpu.power = numberIn(cell(u"power.draw"));
        gpu.powerLimit = numberIn(cell(u"power.limit"));
        gpus.append(gpu);
    }
    return gpus;
}

/// The texts of a <gpu> element by path, such as "utilization/gpu_util": one for each time that the path occurs.
QHash<QString, QStringList> textsByPath(QXmlStreamReader& xml)
{
    constexpr int deepestWanted = 4;
    QHash<QString, QStringList> texts;
    QStringList path;
    while (!xml.atEnd() && (xml.readNext() != QXmlStreamReader::EndElement || !path.isEmpty())) {
        if (xml.isStartElement())
            path.append(xml.name().toString());
        else if (xml.isEndElement())
            path.removeLast();
        else if (xml.isCharacters() && !xml.isWhitespace() && path.size() <= deepestWanted)
            texts[path.join(u'/')].append(xml.text().toString());
    }
    return texts;
}

QList<Reading> readNvidiaXml(const QByteArray& output)
{
    QList<Reading> gpus;
    QXmlStreamReader xml(output);
    xml.readNextStartElement();
    while (xml.readNextStartElement()) {
        if (xml.name() != u"gpu") {
            xml.skipCurrentElement();
            continue;
        }
        const QHash<QString, QStringList> texts = textsByPath(xml);
        const auto number = [&](const QString& path, double unit = 1) { return numberIn(texts[path].value(0), unit); };
        Reading gpu{int(gpus.size()), texts["product_name"].value(0)};
        gpu.utilisation = number("utilization/gpu_util");
        gpu.memoryUsed = number("fb_memory_usage/used", MiB);
        gpu.memoryTotal = number("fb_memory_usage/total", MiB);
        gpu.temperature = number("temperature/gpu_temp");
        gpu.power = firstKnown({number("gpu_power_readings/average_power_draw"),
                                number("gpu_power_readings/instant_power_draw"),
                                number("gpu_power_readings/power_draw"), number("power_readings/power_draw")});
        gpu.powerLimit =
            firstKnown({number("gpu_power_readings/current_power_limit"), number("power_readings/power_limit")});

        // Slurm hands out each slice as a GPU.
        const QString slice = "mig_devices/mig_device/";
        const qsizetype slices = texts[slice + "index"].size();
        if (slices == 0)
            gpus.append(gpu);
        for (qsizetype each = 0; each < slices; ++each, ++gpu.index) {
            gpu.isSlice = true;
            gpu.utilisation.reset();
            gpu.memoryUsed = numberIn(texts[slice + "fb_memory_usage/used"].value(each), MiB);
            gpu.memoryTotal = numberIn(texts[slice + "fb_memory_usage/total"].value(each), MiB);
            gpus.append(gpu);
        }
    }
    return xml.hasError() ? QList<Reading>() : gpus;
}

QList<Reading> readRocmJson(const QJsonObject& cards)
{
    QList<Reading> gpus;
    for (const QString& key : cards.keys()) {
        bool isNumbered = false;
        Reading gpu{key.mid(4).toInt(&isNumbered)};
        if (!key.startsWith("card") || !isNumbered)
            continue;
        const QJsonValue card = cards[key];
        gpu.model = card[u"Card Series"].toString(card[u"Card series"].toString());
        gpu.utilisation = numberIn(card[u"GPU use (%)"]);
        gpu.memoryUsed = numberIn(card[u"VRAM Total Used Memory (B)"]);
        gpu.memoryTotal = numberIn(card[u"VRAM Total Memory (B)"]);
        // The field "GPU memory use (%)" is not used, since it tells how busy the memory is, not how full.
        gpu.memoryShare = numberIn(card[u"GPU Memory Allocated (VRAM%)"]);
        gpu.temperature = firstKnown(
            {numberIn(card[u"Temperature (Sensor edge) (C)"]), numberIn(card[u"Temperature (Sensor junction) (C)"])});
        gpu.power = firstKnown({numberIn(card[u"Average Graphics Package Power (W)"]),
                                numberIn(card[u"Current Socket Graphics Package Power (W)"])});
        gpu.powerLimit = numberIn(card[u"Max Graphics Package Power (W)"]);
        gpus.append(gpu);
    }
    return gpus;
}

/// Columns come and go between versions, but power follows temperature, and the last three stay.
QList<Reading> readRocmTable(const QString& output)
{
    static const QRegularExpression row(R"(^(\d{1,4}) .* (\S+) +(\S+) +(\S+)$)");
    static const QRegularExpression sensors(R"( (\d{1,3}\.\d)(?:c|°C) (\S+))");
    QList<Reading> gpus;
    for (const QString& line : output.section("GPU%", 1).split(u'\n')) {
        const auto cells = row.match(line.simplified());
        if (!cells.hasMatch())
            continue;
        const auto sensed = sensors.match(cells.captured());
        Reading gpu{cells.captured(1).toInt()};
        gpu.temperature = numberIn(sensed.captured(1));
        gpu.power = numberIn(sensed.captured(2));
        gpu.powerLimit = numberIn(cells.captured(2));
        gpu.memoryShare = numberIn(cells.captured(3));
        gpu.utilisation = numberIn(cells.captured(4));
        gpus.append(gpu);
    }
    return gpus;
}

QList<Reading> readAmdJson(const QJsonDocument& document)
{
    QList<Reading> gpus;
    const QJsonArray entries = document.isArray() ? document.array() : document[u"gpu_data"].toArray();
    for (const QJsonValue entry : entries) {
        Reading gpu{entry[u"gpu"].toInt(-1)};
        gpu.utilisation = numberIn(entry[u"usage"][u"gfx_activity"]);
        gpu.memoryUsed = numberIn(entry[u"mem_usage"][u"used_vram"], MiB);
        gpu.memoryTotal = numberIn(entry[u"mem_usage"][u"total_vram"], MiB);
        gpu.temperature =
            firstKnown({numberIn(entry[u"temperature"][u"edge"]), numberIn(entry[u"temperature"][u"hotspot"])});
        gpu.power = numberIn(entry[u"power"][u"socket_power"]);
        gpus.append(gpu);
    }
    return gpus;
}

/// Tools also say "no such sensor" with 0 or 65535, as for the power of an MI250X's second die.
void forgetImpossible(Reading& gpu)
{
    const auto keepWithin = [](Number& number, double least, double most) {
        if (number && (*number < least || *number > most))
            number.reset();
    };
    constexpr double mostMemory = 65536.0 * GiB;
    keepWithin(gpu.utilisation, 0, 100);
    keepWithin(gpu.memoryShare, 0, 100);
    keepWithin(gpu.memoryTotal, 1, mostMemory);
    keepWithin(gpu.memoryUsed, 0, gpu.memoryTotal.value_or(mostMemory));
    keepWithin(gpu.temperature, 1, 200);
    keepWithin(gpu.power, 0.001, 10'000);
    keepWithin(gpu.powerLimit, 1, 10'000);
    if (gpu.memoryUsed && gpu.memoryTotal)
        gpu.memoryShare = 100 * (*gpu.memoryUsed / *gpu.memoryTotal);
    if (gpu.model == "N/A")
        gpu.model.clear();
}

QList<Reading> readAnyFormat(const QByteArray& tool, const QByteArray& output)
{
    if (tool == "nvidia-smi") {
        const qsizetype xml = output.indexOf("<nvidia_smi_log>");
        return xml >= 0 ? readNvidiaXml(output.sliced(xml)) : readNvidiaCsv(QString::fromUtf8(output));
    }
    const QJsonDocument json = firstJsonIn(output);
    if (tool == "rocm-smi")
        return json.isNull() ? readRocmTable(QString::fromUtf8(output)) : readRocmJson(json.object());
    return readAmdJson(json);
}

} // namespace

Result<QList<Reading>> readToolOutput(const QByteArray& tool, const QByteArray& output)
{
    QMap<int, Reading> gpus;
    for (Reading& gpu : readAnyFormat(tool, output)) {
        forgetImpossible(gpu);
        if (gpu.index >= 0 && gpu.index < mostGpusOnNode)
            gpus.insert(gpu.index, gpu);
    }
    if (gpus.isEmpty())
        return Error(
            Tr::tr("%1 lists no GPU.").arg(QString::fromUtf8(tool)),
            Tr::tr("The driver may be missing or stuck. If the job cannot use its GPUs either, tell the site."),
            QString::fromUtf8(output.right(KiB)).trimmed());
    return gpus.values();
}

} // namespace outrigger::gpuuse
