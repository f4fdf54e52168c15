import Synchronization
import WhirlAssets

/// The string catalogues of the user's files. A scene's process has one scene, so they are the process's.
enum StringTables {
    private struct State {
        var paths: [String] = []
        /// By the table's name, once it has been read.
        var tables: [String: Table] = [:]
    }

    private struct Table {
        var entries: [String: StringCatalog.Entry] = [:]
        var errors: [AssetError] = []

        /// Where two files have a key, the earlier counts.
        init(paths: [String]) {
            for path in paths {
                do {
                    entries.merge(try StringCatalog(path: path).entries) { first, _ in first }
                } catch {
                    errors.append(error)
                }
            }
        }
    }

    private static let state: Mutex<State> = Mutex(State())

    static func use(catalogsAt paths: [String]) { state.withLock { $0 = State(paths: paths) } }

    /// - Parameter name: a catalogue's name without its ending, or nil for "Localizable".
    static func entry(forKey key: @autoclosure () -> String, table name: String?) -> StringCatalog.Entry? {
        guard let table: Table = table(named: name ?? "Localizable") else { return nil }
        for error in table.errors where MainQueue.isCurrent {
            MainActor.assumeIsolated { ViewGraph.current?.post(.warning(error.description)) }
        }
        return table.entries[key()]
    }

    private static func table(named name: String) -> Table? {
        state.withLock { state in
            if !state.paths.isEmpty, state.tables[name] == nil {
                state.tables[name] = Table(paths: state.paths.filter { $0.hasSuffix("/\(name).xcstrings") })
            }
            return state.paths.isEmpty ? nil : state.tables[name]
        }
    }
}

extension LoadedFile {
    /// What `NSLocalizedString` finds in a user's files.
    @_spi(Loader) nonisolated public static func format(forKey key: String, table: String?) -> String? {
        StringTables.entry(forKey: key, table: table)?.format(for: nil)
    }
}
