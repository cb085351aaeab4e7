#include "projects/filechoice.h"

#include "core/text.h"
#include "core/tr.h"
#include "files/copyplan.h"
#include "projects/filekinds.h"

namespace outrigger::projects {
namespace {

class FileChooser
{
public:
    FileChooser(QByteArray folder, files::Patterns excluded, QByteArrayList linked)
        : m_folder(std::move(folder))
        , m_excluded(std::move(excluded))
        , m_linked(std::move(linked))
    {
    }

    Result<FileChoice> run()
    {
        Result<> listed = repositoryOf(m_folder).isEmpty() ? walk({}) : askGit({});
        // A repository further up, such as one for a home folder's settings, may ignore the whole project.
        if (listed && m_choice.entries.isEmpty() && repositoryOf(m_folder) != m_folder) {
            m_choice = {};
            listed = walk({});
        }
        if (!listed)
            return listed.error();
        return m_choice;
    }

private:
    using Kind = FileEntry::Kind;

    Result<native::Status> statusAt(const QByteArray& path) const
    {
        return native::statusOf(joinPath(m_folder, path), FileSystem::Links::Keep);
    }

    bool isUnwanted(const QByteArray& path) const
    {
        return path == resultsFolderName || m_linked.contains(path) || m_excluded.matches(path);
    }

    /// Notes an environment as held back.
    bool isEnvironmentOrCache(const QByteArray& folder)
    {
        const bool isEnvironment = statusAt(folder + "/pyvenv.cfg") || statusAt(folder + "/conda-meta");
        const auto isNoted = [&](const HeldBack& each) { return each.path == folder; };
        if (isEnvironment && std::ranges::none_of(m_choice.heldBack, isNoted))
            m_choice.heldBack.append({folder, HeldBack::Reason::Environment});
        return isEnvironment || isNamedLikeCache(baseName(folder)) || statusAt(folder + "/CACHEDIR.TAG")
               || (baseName(folder) == "wandb" && statusAt(folder + "/latest-run"));
    }

    /// git also lists tracked files whose folder has since become a link.
    bool isWantedFolder(const QByteArray& folder, bool isTracked)
    {
        QHash<QByteArray, bool>& verdicts = isTracked ? m_trackedFolders : m_untrackedFolders;
        if (const auto known = verdicts.constFind(folder); folder == "." || known != verdicts.cend())
            return folder == "." || *known;
        const bool isWanted = isWantedFolder(parentFolder(folder), isTracked) && !isUnwanted(folder)
                              && statusAt(folder).valueOr({}).kind == Kind::Folder
                              && (isTracked || !isEnvironmentOrCache(folder));
        verdicts.insert(folder, isWanted);
        return isWanted;
    }

    Result<> add(const QByteArray& path, const native::Status& status)
    {
        const auto isAboveLink = [&](const QByteArray& link) { return isWithin(link, path); };
        if (status.kind != Kind::Other && std::ranges::none_of(m_linked, isAboveLink))
            m_choice.entries.insert(path, status);
        if (m_choice.entries.size() <= mostProjectFiles)
            return success();
        return Error(
            Error::Kind::Refused,
            Tr::tr("The project has more than %L1 files. Many are in %2.")
                .arg(mostProjectFiles)
                .arg(displayText(fullestFolder())),
            Tr::tr("Keep data on the cluster and link it in outrigger.toml, or exclude it there or in .gitignore."));
    }

    QByteArray fullestFolder() const
    {
        QHash<QByteArray, qsizetype> counts;
        for (auto path = m_choice.entries.keyBegin(); path != m_choice.entries.keyEnd(); ++path)
            ++counts[path->contains('/') ? path->left(path->indexOf('/')) : m_folder];
        return std::max_element(counts.cbegin(), counts.cend()).key();
    }

    Result<> takeListed(QByteArray path, bool isTracked)
    {
        path.chop(path.endsWith('/') ? 1 : 0);
        if (!isInnerPath(path) || !isWantedFolder(parentFolder(path), isTracked) || isUnwanted(path)
            || (!isTracked && isNamedLikeCache(baseName(path))))
            return success();
        const Result<native::Status> status = statusAt(path);
        if (!status)
            return status.error().kind == Error::Kind::NotFound ? success() : files::about(path, status.error());
        if (status->kind != Kind::Folder)
            return add(path, *status);
        if (statusAt(path + "/.git"))
            return m_choice.repositories.contains(path + '/') ? success() : askGit(path + '/');
        if (native::namesIn(joinPath(m_folder, path)).valueOr({}).isEmpty())
            m_choice.heldBack.append({path, HeldBack::Reason::EmptySubmodule});
        return success();
    }

    Result<> askGit(const QByteArray& prefix)
    {
        const Result<GitState> state =
            readGitState(prefix.isEmpty() ? m_folder : joinPath(m_folder, prefix.chopped(1)));
        if (!state)
            return state.error();
        m_choice.repositories.insert(prefix, *state);
        for (const bool isTracked : {true, false}) {
            for (const QByteArray& path : isTracked ? state->tracked : state->untracked) {
                if (const Result<> taken = takeListed(prefix + path, isTracked); !taken)
                    return taken;
            }
        }
        return success();
    }

    Result<> walk(const QByteArray& prefix)
    {
        const Result<QByteArrayList> names = native::namesIn(joinPath(m_folder, prefix));
        if (!names)
            return files::about(joinPath(m_folder, prefix), names.error());
        for (const QByteArray& name : *names) {
            const QByteArray path = prefix + name;
            const Result<native::Status> status = statusAt(path);
            if (!status && status.error().kind != Error::Kind::NotFound)
                return files::about(path, status.error());
            if (!status || isUnwanted(path)
                || (status->kind == Kind::Folder ? isEnvironmentOrCache(path) : isNamedLikeCache(name)))
                continue;
            Result<> taken;
            if (status->kind != Kind::Folder
                || native::namesIn(joinPath(m_folder, path)).valueOr({"unknown"}).isEmpty())
                taken = add(path, *status);
            else
                taken = repositoryOf(joinPath(m_folder, path)) == joinPath(m_folder, path) ? askGit(path + '/')
                                                                                           : walk(path + '/');
            if (!taken)
                return taken;
        }
        return success();
    }

    QByteArray m_folder;
    files::Patterns m_excluded;
    QByteArrayList m_linked;
    FileChoice m_choice;
    QHash<QByteArray, bool> m_trackedFolders;
    QHash<QByteArray, bool> m_untrackedFolders;
};

} // namespace

Result<FileChoice> chooseFiles(const QByteArray& folder, const files::Patterns& excluded, const QByteArrayList& linked)
{
    return FileChooser(folder, excluded, linked).run();
}

} // namespace outrigger::projects
