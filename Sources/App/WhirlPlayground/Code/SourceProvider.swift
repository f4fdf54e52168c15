import WhirlSourceIndex

/// The scenes' source, for the code panel. The window polls it in every frame.
@MainActor
package protocol SourceProvider {
    /// Why the latest version cannot be shown: the compiler's errors, or a crash.
    var errors: [Diagnostic] { get }
    /// Those of the chosen scene.
    var sources: SceneSources { get }
    /// Nil while a bundled scene is chosen.
    var editor: (any LiteralEditor)? { get }
    /// A file as it was last read. A newer version may follow in a later frame.
    func document(at path: String) -> SourceDocument?
    /// The dragged literals of every scene.
    var drafts: DraftStore { get }
    /// On return the provider has the saved document, so that the next drag starts from it.
    func save(_ draft: Draft) throws
}

/// The files of a scene, and what can be done with them.
package struct SceneSources {
    package let paths: [String]
    /// The panel opens at the type of this name, if there is one.
    package let viewName: String
    /// Writes a bundled scene out, opens that copy, and returns where it is.
    package var openCopy: (@MainActor () throws -> String)?

    package init(paths: [String] = [], viewName: String = "") {
        self.paths = paths
        self.viewName = viewName
    }
}

/// Changes the literals of a running scene. A literal is named by its position among its file's.
@MainActor
package protocol LiteralEditor {
    /// The compiler's.
    var warnings: [Diagnostic] { get }
    /// Whether a literal can change with no compiler.
    func isLookedUp(literal index: Int, at path: String) -> Bool
    /// Of an integer literal; nil for an `Int`, or if it is not known.
    func type(ofLiteral index: Int, at path: String) -> NumberType?
    /// Brings the scene up to date with the provider's drafts.
    /// - Returns: whether the scene has the values now, and must start again. If not, a new version may follow.
    func showDrafts(mayCompile: Bool) -> Bool
    /// Whether a save has changed only literals since the last call. The scene must then start again.
    func takeLiteralSaves() -> Bool
}
