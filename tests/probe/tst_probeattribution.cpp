#include "probe/speed.h"
#include "probe/status_amd.h"
#include "probe/status_rules.h"

#include <QTemporaryDir>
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

GpuResults gpuWith(int index, const GpuInfo& info, const CheckResult& finding)
{
    GpuResults gpu;
    gpu.index = index;
    gpu.info = info;
    gpu.findings[finding.check] = finding;
    return gpu;
}

GpuResults gpuAfter(int index, const Evidence& evidence)
{
    const Blame blame = attribute(Check::MatrixFp16, evidence, evidence);
    CheckResult finding = findingOf(Check::MatrixFp16, blame.outcome, blame.cause);
    finding.evidence = evidence;
    return gpuWith(index, {}, finding);
}

GpuResults gpuWithRate(int index, const char* name, double rate, Check check = Check::MatrixFp16)
{
    CheckResult finding = findingOf(check, Outcome::Pass, Cause::None);
    finding.evidence.work = rate;
    finding.evidence.seconds = 1;
    GpuInfo info;
    info.name = Text(name);
    finding.peer = index ^ 1;
    info.pci = Text(std::to_string(index));
    return gpuWith(index, info, finding);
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
                               gpuWithRate(2, "MI250X", 74), gpuWithRate(3, "MI250X", 100), gpuWithRate(4, "MI50", 10)};
        QVERIFY(judgeSpeed(gpus[1], gpus).outcome == Outcome::Pass);
        QVERIFY(judgeSpeed(gpus[2], gpus).cause == Cause::Slow);
        QCOMPARE(judgeSpeed(gpus[2], gpus).peerRate, 100.0);
        QVERIFY(judgeSpeed(gpus[4], gpus).outcome == Outcome::Skipped);
    }

    void judgesALoneGpuByEarlierChecksOfItsModel()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("rates").toStdString();
        std::vector alone{gpuWithRate(0, "H100", 74)};
        const std::string key = rateKeyOf(alone[0], Check::MatrixFp16, alone);
        QVERIFY(judgeSpeed(alone[0], alone, RateHistory(path)).outcome == Outcome::Skipped);
        for (const auto& [gpu, rate] : {std::pair("a", 30), {"a", 100}, {"a", 101}, {"b", 98}, {"c", 900}})
            RateHistory(path).add(key, gpu, rate);
        std::ofstream(path, std::ios::app) << key << "\td\t5";
        const CheckResult slow = judgeSpeed(alone[0], alone, RateHistory(path));
        QVERIFY(slow.outcome == Outcome::Suspect && slow.cause == Cause::SlowerThanEarlier);
        QCOMPARE(slow.peerRate, 100.0);

        alone[0].remeasuredRates[Check::MatrixFp16] = 76;
        QVERIFY(judgeSpeed(alone[0], alone, RateHistory(path)).outcome == Outcome::Pass);
        alone = {gpuWithRate(0, "H100", 10)};
        alone[0].isShared = true;
        QVERIFY(judgeSpeed(alone[0], alone, RateHistory(path)).cause == Cause::Shared);
    }

    void judgesALinkByTheSameLinkElsewhere()
    {
        const auto link = [](int index, double rate) { return gpuWithRate(index, "MI250X", rate, Check::PeerCopy); };
        const std::vector gpus{link(0, 150), link(1, 37), link(2, 150), link(3, 12)};
        QVERIFY(judgeSpeed(gpus[1], gpus).outcome == Outcome::Pass);
        QVERIFY(judgeSpeed(gpus[3], gpus).cause == Cause::SlowLink);
        RateHistory history;
        history.add(rateKeyOf(gpus[1], Check::PeerCopy, gpus), "elsewhere", 75);
        QVERIFY(judgeSpeed(gpus[1], gpus, history).cause == Cause::SlowerThanEarlier);
        QVERIFY(judgeSpeed(gpus[0], gpus, history).outcome == Outcome::Pass);
    }

    void aLaterPartitionReadsItsCardsCountersAndNotItsUse()
    {
        const QTemporaryDir sysfs;
        const QString card = sysfs.filePath("bus/pci/devices/0000:0c:00.0");
        QVERIFY(QDir().mkpath(card + "/ras"));
        for (const auto& [name, content] : {std::pair("/ras/aca_umc", "ue: 0\nce: 4\nde: 1\n"),
                                            {"/mem_info_vram_used", "99999999999\n"},
                                            {"/device", "0x74a0\n"}})
            std::ofstream(card.toStdString() + name) << content;
        const AmdDevice partition(sysfs.path().toStdString(), "0000:0c:00.3");
        const GpuStatus status = partition.status();
        QVERIFY(status.ecc && status.ecc->corrected == 4 && status.ecc->uncorrected == 1 && !status.usedBytes);
        QVERIFY(partition.isMi300a());
        QVERIFY(AmdDevice(sysfs.path().toStdString(), "0000:0c:00.0").status().usedBytes);
    }

    void judgesEccByWhatRose()
    {
        QVERIFY(judgeEcc(EccCounts{9, 0}, EccCounts{9, 0}).outcome == Outcome::Pass);
        QVERIFY(judgeEcc(EccCounts{9, 0}, EccCounts{10, 0}).cause == Cause::EccCorrected);
        QVERIFY(judgeEcc(EccCounts{0, 1}, EccCounts{0, 1}).outcome == Outcome::Warning);
        QVERIFY(judgeEcc(EccCounts{0, 1}, EccCounts{0, 2}).outcome == Outcome::Fail);
        QVERIFY(judgeEcc(EccCounts{}, {}).outcome == Outcome::Skipped);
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
