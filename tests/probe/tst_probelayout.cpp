#include "interpreter/matrix_places.h"
#include "probe/matrix_problem.h"
#include "support/paths.h"

#include <QFile>
#include <QTest>

#include <set>

using namespace probe;

namespace {

constexpr std::array allFamilies{Family::Gfx906, Family::Gfx908, Family::Gfx90a, Family::Gfx942, Family::Gfx950,
                                 Family::Volta,  Family::Turing, Family::Ampere, Family::Ada,    Family::Hopper};
constexpr std::array allFormats{Format::Fp16, Format::Bf16, Format::Tf32, Format::Fp32,
                                Format::Fp64, Format::Int8, Format::Fp8};

std::vector<MatrixShape> allShapes()
{
    std::vector<MatrixShape> shapes;
    for (const Family family : allFamilies) {
        for (const Format format : allFormats) {
            if (const MatrixShape shape = shapeOf(family, format); shape.exists())
                shapes.push_back(shape);
        }
    }
    return shapes;
}

// A model of MFMA, written from the other side than the probe's tables: given a matrix element, which lane and
// item hold it. It adds in the instruction's own type, one product at a time.
template <typename Sum>
std::vector<u64> runOnModel(const MatrixShape& shape, MatrixSize size, const MatrixProblem& problem,
                            bool rowsInterleaved)
{
    const int perLane = shape.k / 4;
    const int bytes = bytesOf(shape.format);
    const auto element = [&](const std::vector<u32>& words, int matrix, int outer, int k) {
        const int lane = 16 * (k / perLane) + outer;
        const int item = (matrix * 64 + lane) * perLane + k % perLane;
        u64 bits = 0;
        std::memcpy(&bits, reinterpret_cast<const char*>(words.data()) + item * bytes, bytes);
        return static_cast<Sum>(decode(shape.format, bits));
    };
    std::vector<u64> registers(problem.expected.size());
    for (int tile = 0; tile < size.tilesOfA * size.tilesOfB; ++tile) {
        for (int cell = 0; cell < 256; ++cell) {
            const int i = cell / 16;
            const int j = cell % 16;
            Sum sum = 0;
            for (int pair = 0; pair < size.setsOfA * size.setsOfB; ++pair) {
                for (int k = 0; k < shape.k; ++k) {
                    sum += element(problem.a, pair / size.setsOfB * size.tilesOfA + tile / size.tilesOfB, i, k)
                           * element(problem.b, pair % size.setsOfB * size.tilesOfB + tile % size.tilesOfB, j, k);
                }
            }
            const int lane = 16 * (rowsInterleaved ? i % 4 : i / 4) + j;
            const int item = rowsInterleaved ? i / 4 : i % 4;
            registers.at((tile * 4 + item) * 64 + lane) =
                bitsOf(static_cast<Sum>(std::ldexp(sum, shape.resultExponent)));
        }
    }
    return registers;
}

std::vector<u64> runOnModel(const MatrixShape& shape, MatrixSize size, const MatrixProblem& problem)
{
    if (shape.format == Format::Int8)
        return runOnModel<std::int32_t>(shape, size, problem, false);
    if (shape.format == Format::Fp64)
        return runOnModel<double>(shape, size, problem, true);
    return runOnModel<float>(shape, size, problem, false);
}

} // namespace

class TestProbeLayout : public QObject
{
    Q_OBJECT

private slots:
    void expectedValuesMatchTheMfmaModel()
    {
        int tested = 0;
        for (const MatrixShape& shape : allShapes()) {
            if (shape.layout != Layout::Mfma)
                continue;
            ++tested;
            for (int round = 0; round < 3; ++round) {
                const MatrixSize size{2, 3, 3, 2};
                const auto problem = makeMatrixProblem(shape, size, exactRanges(shape, size, round, tested), round);
                QVERIFY(runOnModel(shape, size, problem) == problem.expected);
            }
        }
        QCOMPARE(tested, 4 + 5 + 7 + 6);
    }

    void theProbeAndTheInterpreterAgreeWithAmdsTable()
    {
        QFile table(outrigger::test::sharedPath("amd-interpreter/mfma-layouts.txt"));
        if (!table.open(QFile::ReadOnly))
            QSKIP("AMD's table of layouts is not beside the checkout");
        const QMap<QByteArray, Family> families{
            {"cdna1", Family::Gfx908}, {"cdna2", Family::Gfx90a}, {"cdna3", Family::Gfx942}};
        const QList<std::pair<QByteArray, Format>> formats{{"bf16", Format::Bf16},
                                                           {"f16", Format::Fp16},
                                                           {"i8", Format::Int8},
                                                           {"f64", Format::Fp64},
                                                           {"f32", Format::Fp32}};
        int checked = 0;
        for (; !table.atEnd(); ++checked) {
            const QByteArray line = table.readLine().trimmed();
            const QByteArrayList fields = line.split(' ');
            const Format format =
                std::ranges::find_if(formats, [&](const auto& each) { return fields[1].contains(each.first); })->second;
            const MatrixShape shape = shapeOf(families[fields[0]], format);
            const int row = fields[3].toInt();
            const int column = fields[4].toInt();
            const interpreter::Place place{fields[5].toInt(), fields[6].toInt()};
            const bool isA = fields[2] == "a";
            const bool isResult = fields[2] == "d";
            const int bits = std::max(8 * bytesOf(format), isResult ? 32 : 8);
            const Cell cell = (isResult ? cellOfD : isA ? cellOfA : cellOfB)(shape, place.lane, place.bit / bits);
            QVERIFY2(cell.row == row && cell.column == column, line);
            const interpreter::Place interpreted =
                isResult ? interpreter::placeOfResult(row, column, bits)
                         : interpreter::placeOfOperand(isA ? row : column, isA ? column : row, shape.k, bits);
            QVERIFY2(interpreted == place, line);
        }
        QCOMPARE(checked, 9088);
    }

    void theMajorityOutvotesAnyOneUnit()
    {
        QVERIFY(majorityOf({{9, 2, 3}, {1, 9, 3}, {1, 2, 9}}) == (std::vector<u64>{1, 2, 3}));
    }

    void theWrongRowOrderDoesNotMatch()
    {
        const MatrixShape shape = shapeOf(Family::Gfx90a, Format::Fp64);
        const MatrixSize size{1, 1, 1, 1};
        const auto problem = makeMatrixProblem(shape, size, exactRanges(shape, size, 0, 1), 1);
        QVERIFY(runOnModel<double>(shape, size, problem, false) != problem.expected);
    }

    void tinyOperandsAreSubnormalAndTheirProductsAreNot()
    {
        for (const auto& [format, exponentField] :
             {std::pair(Format::Fp16, 0x7c007c00U), {Format::Bf16, 0x7f807f80U}}) {
            const MatrixShape shape = shapeOf(Family::Gfx942, format);
            const MatrixSize size{1, 1, 2, 2};
            const auto problem = makeMatrixProblem(shape, size, tinyRanges(format), 1);
            for (const u32 word : problem.a)
                QCOMPARE(word & exponentField, 0U);
            QVERIFY(runOnModel(shape, size, problem) == problem.expected);
            QVERIFY(std::ranges::count(problem.expected, 0ULL) < 10);
        }
    }

    void everyLayoutHoldsEveryElement()
    {
        for (const MatrixShape& shape : allShapes()) {
            const auto covers = [&](auto cellOf, int items, int rows, int columns) {
                std::set<int> seen;
                for (int slot = 0; slot < shape.lanes() * items; ++slot) {
                    const Cell cell = cellOf(shape, slot / items, slot % items);
                    if (cell.row >= rows || cell.column >= columns)
                        return false;
                    seen.insert(cell.row * columns + cell.column);
                }
                return std::ssize(seen) == rows * columns;
            };
            QVERIFY(covers(cellOfA, shape.itemsOfA(), shape.m, shape.k));
            QVERIFY(covers(cellOfB, shape.itemsOfB(), shape.k, shape.n));
            QVERIFY(covers(cellOfD, shape.itemsOfD(), shape.m, shape.n));
        }
    }

    void noSumOfTheShippedSizeCanRound()
    {
        for (const MatrixShape& shape : allShapes()) {
            for (int round = 0; round < 3; ++round) {
                const auto [a, b] = exactRanges(shape, {4, 4, 16, 16}, round, round);
                const double worst = (std::ldexp(1, a.bits) - 1) * (std::ldexp(1, b.bits) - 1) * 16 * 16 * shape.k;
                const int bits = shape.format == Format::Fp64 ? 53 : (shape.format == Format::Int8 ? 31 : 24);
                QVERIFY(worst < std::ldexp(1, bits));
            }
        }
    }

    void halvesHaveTheirStandardBits()
    {
        QCOMPARE(encode(Format::Fp16, 1), 0x3c00ULL);
        QCOMPARE(encode(Format::Fp16, -65504), 0xfbffULL);
        QCOMPARE(encode(Format::Fp16, 0x1p-24), 1ULL);
        QCOMPARE(encode(Format::Fp8, -448), 0xfeULL);
        QCOMPARE(decode(Format::Fp8, 0x08), 0x1p-6);
        QCOMPARE(encode(Format::Bf16, -2), 0xc000ULL);
        for (u64 bits = 0; bits < 0x7c00; ++bits)
            QCOMPARE(encode(Format::Fp16, decode(Format::Fp16, bits)), bits);
    }
};

QTEST_APPLESS_MAIN(TestProbeLayout)
#include "tst_probelayout.moc"
