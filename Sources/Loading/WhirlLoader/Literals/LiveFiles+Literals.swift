import Synchronization
import WhirlSourceIndex

extension LiveFiles {
    /// The files of the latest good build.
    package var paths: [String] { watcher.status.withLock { $0.running?.module.paths } ?? [] }

    /// The compiler's warnings about them, and a note on each stand-in.
    package var warnings: [Diagnostic] {
        let module: CompiledModule? = watcher.status.withLock(\.running)?.module
        return module.map { $0.standIns.map(\.note) + ($0.literals?.warnings ?? []) + $0.shaders.warnings } ?? []
    }

    private var table: LiteralTable? { watcher.status.withLock { $0.running?.module.literals } }

    /// Whether a literal, by its position among its file's, can change with no compiler.
    package func isLookedUp(literal index: Int, at path: String) -> Bool {
        MetalLibrary.isSource(path) || table?.file(at: path)?.slots[index] != nil
    }

    package func type(ofLiteral index: Int, at path: String) -> NumberType? {
        table?.file(at: path)?.types[index]
    }

    /// Brings the scenes up to date with the drafts.
    /// - Parameter mayCompile: whether to start a build if the running one cannot take them.
    /// - Returns: whether the scenes have the values now. They must then be started again.
    package func showDrafts(mayCompile: Bool) -> Bool {
        let texts = [String: String](uniqueKeysWithValues: watcher.drafts.all.map { ($0.document.path, $0.text) })
        return watcher.status.withLock { status in
            let table: LiteralTable? = status.isCompiling || status.error != nil ? nil : status.running?.module.literals
            let isTaken: Bool = table?.adopt(texts) == true
            if !isTaken, mayCompile {
                status.requestCount += 1
                status.isCompiling = true
            }
            return isTaken
        }
    }

    /// Gives the scenes the values of any saves that changed only literals or Metal files.
    /// - Returns: whether there were such. The scenes must then be started again.
    package func takeLiteralSaves() -> Bool {
        watcher.status.withLock { status in
            defer {
                status.literalSaves = [:]
                status.hasShaderSaves = false
            }
            // A literal may have been dragged since the save.
            let texts: [String: String] = status.literalSaves.mapValues { $0.showing(watcher.drafts.all).text }
            return !texts.isEmpty && status.running?.module.literals?.adopt(texts) == true || status.hasShaderSaves
        }
    }
}
