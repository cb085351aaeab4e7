#include "projects/workingtree.h"

#include "core/system.h"
#include "core/text.h"
#include "core/tr.h"
#include "files/copyplan.h"
#include "projects/filekinds.h"
#include "projects/importpaths.h"
#include "projects/revision.h"

#include <QCryptographicHash>
#include <QDir>

namespace outrigger::projects {
namespace {

/// What reading a file has shown. It holds for as long as the file has this version.
struct FileReading
{
    QByteArray version;
    QByteArray hash;
    qint64 size = 0;
    bool isSecret = false;
    bool isScript = false;
    bool isProgram = false;
};

QDataStream& operator<<(QDataStream& stream, const FileReading& file)
{
    return stream << file.version << file.hash << file.size << file.isSecret << file.isScript << file.isProgram;
}

QDataStream& operator>>(QDataStream& stream, FileReading& file)
{
    return stream >> file.version >> file.hash >> file.size >> file.isSecret >> file.isScript >> file.isProgram;
}

using FileReadings = QHash<QByteArray, FileReading>;

/// Another version of Outrigger may judge files differently, so its readings are not used.
const QByteArray readingsHeader = OUTRIGGER_VERSION " with programs\n";

bool startsLikeProgram(const QByteArray& content)
{
    return content.startsWith("#!") || content.startsWith("\177ELF");
}

Result<FileReading> readProjectFile(const QByteArray& folder, const QByteArray& path, const native::Status& status)
{
    FileReading reading{status.version()};
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (status.size <= largestExaminedFile) {
        const Result<QByteArray> content = native::readStart(joinPath(folder, path), largestExaminedFile);
        if (!content)
            return content.error();
        const QByteArray sent = asSent(path, *content);
        hash.addData(sent);
        reading.size = sent.size();
        reading.isSecret = holdsSecret(path, sent);
        reading.isScript = isJobScript(path, sent);
        reading.isProgram = startsLikeProgram(sent);
    } else {
        const auto file = native::openToRead(joinPath(folder, path));
        if (!file)
            return file.error();
        reading.isProgram = startsLikeProgram((*file)->peek(4));
        if (!hash.addData(file->get()))
            return Error((*file)->errorString());
        reading.size = (*file)->pos();
    }
    reading.isSecret |= isNamedLikeSecret(path);
    reading.hash = hash.result().toHex();
    return reading;
}

class TreeReader
{
public:
    TreeReader(TreeRequest request, const QByteArray& storedReadings)
        : m_request(std::move(request))
        , m_alsoMatching(m_request.alsoMatching)
    {
        if (QDataStream stream(storedReadings.mid(readingsHeader.size())); storedReadings.startsWith(readingsHeader))
            stream >> m_known;
    }

    Result<WorkingTree> run();

    /// Empty if they are as they were stored.
    QByteArray newReadings() const
    {
        QByteArray bytes;
        if (QDataStream stream(&bytes, QIODevice::WriteOnly); m_hasRead)
            stream << m_current;
        return m_hasRead ? readingsHeader + bytes : QByteArray();
    }

private:
    Result<> readConfig();
    Result<> checkSize(const FileChoice& choice) const;
    Result<> addFile(const QByteArray& path, const native::Status& status);
    void addLink(const QByteArray& path);
    bool isAskedFor(const QByteArray& path) const
    {
        return m_request.alsoSent.contains(path) || m_alsoMatching.matches(path);
    }

    TreeRequest m_request;
    files::Patterns m_alsoMatching;
    FileReadings m_known;
    FileReadings m_current;
    bool m_hasRead = false;
    double m_now = files::secondsNow();
    WorkingTree m_tree;
};

Result<> TreeReader::readConfig()
{
    const Result<QByteArray> text = native::readStart(joinPath(m_tree.folder, configFileName), largestExaminedFile + 1);
    if (!text && text.error().kind != Error::Kind::NotFound)
        return files::about(configFileName, text.error());
    m_tree.configText = text.valueOr({});
    if (m_tree.configText.size() > largestExaminedFile)
        return Error(Error::Kind::Refused,
                     Tr::tr("outrigger.toml is larger than %1.").arg(formatSize(largestExaminedFile)));
    const Result<Config> config = Config::parse(m_tree.configText);
    if (!config)
        return config.error();
    m_tree.config = *config;
    return success();
}

Result<> TreeReader::checkSize(const FileChoice& choice) const
{
    qint64 bytes = 0;
    QHash<QByteArray, qint64> ofTop;
    for (const auto& [path, status] : choice.entries.asKeyValueRange()) {
        if (status.kind == FileEntry::Kind::File && (status.size <= largestUnaskedFile || isAskedFor(path))) {
            bytes += status.size;
            ofTop[path.left(path.indexOf('/') < 0 ? path.size() : path.indexOf('/'))] += status.size;
        }
    }
    if (bytes <= mostProjectBytes)
        return success();
    const auto largest = std::max_element(ofTop.cbegin(), ofTop.cend());
    return Error(
        Error::Kind::Refused,
        Tr::tr("The project has %1, and at most %2 can be sent. %3 has %4.")
            .arg(formatSize(bytes), formatSize(mostProjectBytes), displayText(largest.key()), formatSize(*largest)),
        Tr::tr("Keep data on the cluster and link it in outrigger.toml, or exclude it there or in .gitignore."));
}

Result<> TreeReader::addFile(const QByteArray& path, const native::Status& status)
{
    const bool isLarge = status.size > largestUnaskedFile;
    if (isLarge
        && !m_tree.heldBack.emplaceBack(HeldBack{path, HeldBack::Reason::Large, status.size, isAskedFor(path)}).isSent)
        return success();
    FileReading reading = m_known.value(path);
    if (reading.version != status.version()) {
        const Result<FileReading> read = readProjectFile(m_tree.folder, path, status);
        if (!read && isNamedLikeSecret(path) && !isAskedFor(path)) {
            m_tree.heldBack.append({path, HeldBack::Reason::Secret, status.size});
            return success();
        }
        // An editor that saves by renaming leaves files that are gone a moment later.
        if (!read)
            return read.error().kind == Error::Kind::NotFound ? success() : files::about(path, read.error());
        reading = *read;
        m_hasRead = true;
        if (!files::stateOf(status, m_now).isSettled)
            reading.version.clear();
    }
    m_current.insert(path, reading);
    if (reading.isSecret && !isLarge
        && !m_tree.heldBack.emplaceBack(HeldBack{path, HeldBack::Reason::Secret, status.size, isAskedFor(path)}).isSent)
        return success();
    // Windows keeps no executable bit.
    const bool isExecutable =
        native::thisSystem() == native::System::Windows ? reading.isProgram : (status.mode & 0100) != 0;
    m_tree.files.insert(path, {SnapshotEntry::Kind::File, isExecutable, reading.size, reading.hash});
    m_tree.bytes += reading.size;
    if (reading.isScript)
        m_tree.scripts.append(path);
    return success();
}

/// A link is never followed. An absolute one that leads out of the project is kept, since it may be meant for the
/// cluster.
void TreeReader::addLink(const QByteArray& path)
{
    QByteArray target = native::linkTargetOf(joinPath(m_tree.folder, path)).valueOr({});
    const QDir holder(QString::fromLatin1(parentFolder(joinPath(m_tree.folder, path))));
    const QString destination = QDir::cleanPath(holder.absoluteFilePath(QString::fromLatin1(target)));
    const bool staysInside = isWithin(destination.toLatin1(), m_tree.folder);
    if (target.isEmpty() || (!staysInside && !target.startsWith('/'))) {
        m_tree.heldBack.append({path, HeldBack::Reason::OutsideLink});
        return;
    }
    const bool passesAboveTop =
        QDir::cleanPath(QString::fromLatin1(joinPath(parentFolder(path), target))).startsWith("../");
    if (staysInside && (QDir::isAbsolutePath(QString::fromLatin1(target)) || passesAboveTop))
        target = destination == holder.path() ? "." : holder.relativeFilePath(destination).toLatin1();
    m_tree.files.insert(path, {.kind = SnapshotEntry::Kind::Link, .content = target});
}

Result<WorkingTree> TreeReader::run()
{
    m_tree.folder = m_request.folder;
    if (native::statusOf(m_tree.folder, FileSystem::Links::Follow).valueOr({}).kind != FileEntry::Kind::Folder)
        return Error(Error::Kind::NotFound,
                     Tr::tr("The project's folder, %1, does not exist.").arg(displayText(m_tree.folder)),
                     Tr::tr("If it has moved, open it again."));
    if (isWithin(QFile::encodeName(QDir::home().canonicalPath()), m_tree.folder)
        || m_tree.folder == QFile::encodeName(QDir::temp().canonicalPath()))
        return Error(
            Error::Kind::Refused,
            Tr::tr("%1 cannot be a project, since all your files there would be sent.").arg(displayText(m_tree.folder)),
            Tr::tr("Put the script and its code in a folder of their own."));
    if (const Result<> read = readConfig(); !read)
        return read.error();
    const Result<FileChoice> choice = chooseFiles(m_tree.folder, m_tree.config.excluded,
                                                  m_tree.config.forCluster(m_request.clusterNames).links.keys());
    if (!choice)
        return choice.error();
    if (const Result<> fits = checkSize(*choice); !fits)
        return fits.error();

    m_tree.heldBack = choice->heldBack;
    for (const auto& [path, status] : choice->entries.asKeyValueRange()) {
        if (status.kind == FileEntry::Kind::Link)
            addLink(path);
        else if (status.kind == FileEntry::Kind::Folder)
            m_tree.files.insert(path, {SnapshotEntry::Kind::Folder});
        else if (const Result<> added = addFile(path, status); !added)
            return added.error();
    }
    std::ranges::stable_sort(m_tree.scripts, {}, [](const QByteArray& path) { return path.count('/'); });
    m_tree.revision = revisionOf(m_tree.folder, *choice, m_tree.files);
    m_tree.importPaths =
        m_tree.config.importPaths ? *m_tree.config.importPaths : importPathsOf(m_tree.folder, m_tree.files);
    return m_tree;
}

} // namespace

QString HeldBack::reasonInWords() const
{
    switch (reason) {
    case Reason::Secret:
        return Tr::tr("It looks like a secret.");
    case Reason::Large:
        return Tr::tr("It is larger than %1.").arg(formatSize(largestUnaskedFile));
    case Reason::Environment:
        return Tr::tr("It is an environment, which works only on this computer.");
    case Reason::OutsideLink:
        return Tr::tr("It is a link out of the project. Link the cluster's copy in outrigger.toml.");
    case Reason::EmptySubmodule:
        break;
    }
    return Tr::tr("It is an empty submodule. Run git submodule update --init.");
}

QStringList WorkingTree::remarks() const
{
    constexpr qsizetype mostNamed = 20;
    QList<HeldBack> behind = heldBack;
    behind.removeIf([](const HeldBack& each) { return each.isSent; });
    QStringList sentences;
    for (const HeldBack& each : behind.mid(0, mostNamed))
        sentences.append(Tr::tr("%1 is not sent. %2").arg(displayText(each.path), each.reasonInWords()));
    if (behind.size() > mostNamed)
        sentences.append(Tr::tr("More files that are not sent: %L1").arg(behind.size() - mostNamed));
    return sentences;
}

QList<TopEntry> topEntriesOf(const Manifest& files)
{
    QList<TopEntry> entries;
    for (const auto& [path, entry] : files.asKeyValueRange()) {
        const QByteArray name = path.contains('/') ? path.left(path.indexOf('/') + 1) : path;
        if (entries.isEmpty() || entries.last().name != name)
            entries.append({name});
        ++entries.last().files;
        entries.last().bytes += entry.size;
    }
    std::ranges::stable_sort(entries, std::greater(), &TopEntry::bytes);
    return entries;
}

QString sizeInWords(qint64 files, qint64 bytes)
{
    return files == 1 ? Tr::tr("1 file, %1").arg(formatSize(bytes))
                      : Tr::tr("%L1 files, %2").arg(files).arg(formatSize(bytes));
}

Task<Result<WorkingTree>> readWorkingTree(std::shared_ptr<store::Store> store, TreeRequest request)
{
    const auto load = [folder = request.folder](store::Database& database) {
        QSqlQuery row = database.run("SELECT hashes FROM project_hashes WHERE folder = ?", {folder});
        return row.next() ? row.value(0).toByteArray() : QByteArray();
    };
    const Result<QByteArray> stored = co_await store->read(load);
    const auto read = [request, stored = stored.valueOr({})] {
        TreeReader reader(request, stored);
        Result<WorkingTree> tree = reader.run();
        return std::pair(tree, tree ? reader.newReadings() : QByteArray());
    };
    const auto outcome = co_await inBackground(read);
    // Nobody waits for this. If it fails, the files are only read again.
    if (!outcome.second.isEmpty())
        store->write([folder = request.folder, readings = outcome.second](store::Database& database) {
            database.run("INSERT OR REPLACE INTO project_hashes VALUES (?, ?)", {folder, readings});
        });
    co_return outcome.first;
}

} // namespace outrigger::projects
