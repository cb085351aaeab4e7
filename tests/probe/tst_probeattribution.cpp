#include "probe/attribution.h"
#include "probe/options.h"

#include <QTest>

#include <numeric>
#include <random>

using namespace probe;

namespace {

// A launch that reached so many units, of which the given ones were wrong at the address.
Evidence wrongOn(const std::vector<int>& units, int reached = 110, u64 address = 0)
{
    Evidence evidence;
    evidence.compared = evidence.due = 1000000;
    for (int unit = 0; unit < reached; ++unit)
        evidence.reached.set(unit);
    for (const int unit : units)
        evidence.addMismatch({address, 0, 1, 0, 5, 0, unit});
    return evidence;
}

std::vector<int> everyUnit()
{
    std::vector<int> units(110);
    std::iota(units.begin(), units.end(), 0);
    return units;
}

GpuResults gpuAfter(int index, const Evidence& evidence)
{
    const Blame blame = attribute(Check::MatrixFp16, evidence, evidence);
    CheckResult finding = findingOf(Check::MatrixFp16, blame.outcome, blame.cause);
    finding.evidence = evidence;
    return {index, GpuInfo{}, {{finding.check, finding}}};
}

GpuResults gpuWithRate(int index, const char* name, double rate)
{
    CheckResult finding = findingOf(Check::MatrixFp16, Outcome::Pass, Cause::None);
    finding.evidence.work = rate;
    finding.evidence.seconds = 1;
    GpuInfo info;
    info.name = Text(name);
    return {index, info, {{finding.check, finding}}};
}

QByteArray blamed(Check check, const Evidence& first, const Evidence& rerun)
{
    const Blame blame = attribute(check, first, rerun);
    return QByteArray(nameOf(blame.outcome)) + ' ' + textOf(blame.cause).name;
}

} // namespace

class TestProbeAttribution : public QObject
{
    Q_OBJECT

private slots:
    void blamesAUnitThatFailsTwice()
    {
        QCOMPARE(blamed(Check::MatrixFp16, wrongOn({53}), wrongOn({53})), "fail unit");
        QCOMPARE(blamed(Check::MatrixFp16, wrongOn({52, 53}), wrongOn({53})), "fail unit");
        QCOMPARE(blamed(Check::MatrixFp16, wrongOn({53}), wrongOn({54})), "suspect unplaced");
        QCOMPARE(blamed(Check::MatrixFp16, wrongOn({53}), wrongOn({})), "suspect not-repeated");
    }

    void neverBlamesAUnitWithoutWitnesses()
    {
        QCOMPARE(blamed(Check::MatrixFp16, wrongOn(everyUnit()), wrongOn(everyUnit())), "suspect unplaced");
        QCOMPARE(blamed(Check::MatrixFp16, wrongOn({0}, 1), wrongOn({0}, 1)), "suspect unplaced");
        QVERIFY(outcomeOfStop(Check::MatrixFp16, Cause::Hang, true, true) == Outcome::Suspect);
        QVERIFY(outcomeOfStop(Check::MatrixFp16, Cause::Hang, true, false) == Outcome::Fail);
        QVERIFY(outcomeOfStop(Check::Fp32, Cause::Hang, false, false) == Outcome::Suspect);
    }

    void tellsABadAddressFromABadReader()
    {
        QCOMPARE(blamed(Check::Memory, wrongOn({1}, 110, 64), wrongOn({2}, 110, 64)), "fail address");
        QCOMPARE(blamed(Check::Memory, wrongOn({1}, 110, 64), wrongOn({1}, 110, 4096)), "fail unit");
        Evidence everywhere = wrongOn(everyUnit());
        everywhere.wrong = everywhere.compared;
        QCOMPARE(blamed(Check::Memory, everywhere, everywhere), "suspect unplaced");
    }

    void aWrongCountIsNoPass()
    {
        Evidence evidence = wrongOn({});
        --evidence.compared;
        QVERIFY(!evidence.clean());
        QCOMPARE(blamed(Check::Fp32, evidence, evidence), "suspect miscount");
    }

    void onlyTheSameErrorsPointToSoftware()
    {
        const std::vector gpus{gpuAfter(0, wrongOn(everyUnit())), gpuAfter(1, wrongOn(everyUnit())),
                               gpuAfter(2, wrongOn({7})), gpuAfter(3, wrongOn({8}))};
        QVERIFY(checksWrongAlike(gpus[0], gpus) == std::vector{Check::MatrixFp16});
        QVERIFY(checksWrongAlike(gpus[2], gpus).empty());
        QVERIFY(verdictOf(gpus[2]) == Verdict::Fault);
    }

    void flagsAGpuFarSlowerThanItsTwins()
    {
        const std::vector gpus{gpuWithRate(0, "MI250X", 100), gpuWithRate(1, "MI250X", 80),
                               gpuWithRate(2, "MI250X", 40), gpuWithRate(3, "MI250X", 100), gpuWithRate(4, "MI50", 10)};
        QVERIFY(judgeSpeed(gpus[1], gpus).outcome == Outcome::Pass);
        QVERIFY(judgeSpeed(gpus[2], gpus).cause == Cause::Slow);
        QCOMPARE(judgeSpeed(gpus[2], gpus).peerRate, 100.0);
        QVERIFY(judgeSpeed(gpus[4], gpus).outcome == Outcome::Skipped);
    }

    void judgesEccByWhatRose()
    {
        QVERIFY(judgeEcc(EccCounts{9, 0}, EccCounts{9, 0}).outcome == Outcome::Pass);
        QVERIFY(judgeEcc(EccCounts{9, 0}, EccCounts{10, 0}).cause == Cause::EccCorrected);
        QVERIFY(judgeEcc(EccCounts{0, 1}, EccCounts{0, 1}).outcome == Outcome::Warning);
        QVERIFY(judgeEcc(EccCounts{0, 1}, EccCounts{0, 2}).outcome == Outcome::Fail);
        QVERIFY(judgeEcc(EccCounts{}, std::nullopt).outcome == Outcome::Skipped);
    }

    void aFaultIsReadInRangeOrRefused()
    {
        const std::array kinds{"bit", "alias", "hang", "", "x"};
        const std::array keys{",lane=", ",bit=", ",unit=", ",address=", ",gpu=", ",check=", ",", ",="};
        const std::array values{"0", "63", "64", "0x", "0x1f", "-1", "all", "fp32", "", "99999999999999999999", " 1"};
        std::mt19937 random(1);
        int accepted = 0;
        for (int attempt = 0; attempt < 2000; ++attempt) {
            std::string text = kinds.at(random() % kinds.size());
            for (auto count = random() % 3; count > 0; --count)
                (text += keys.at(random() % keys.size())) += values.at(random() % values.size());
            try {
                const Injection fault = parseInjection(text);
                QVERIFY2(fault.kind != Injection::Kind::None && fault.lane < 64 && fault.bit < 64
                             && fault.address % 8 == 0,
                         text.c_str());
                ++accepted;
            } catch (const std::invalid_argument& error) {
                QVERIFY(*error.what() != '\0');
            }
        }
        QVERIFY(accepted > 100 && accepted < 1900);
    }
};

QTEST_APPLESS_MAIN(TestProbeAttribution)
#include "tst_probeattribution.moc"
