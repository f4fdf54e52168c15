import WhirlFonts
import WhirlImport
import WhirlLoader
import WhirlPlayground
import WhirlScenes

@MainActor
extension Invocation {
    /// Writes a starter, a copy of a bundled scene, or the shapes of a vector file or of some text.
    func new() throws {
        try NewFiles.allOrNone(flags.contains("--editor") ? writeEditorSettings : writeScene)
    }

    private func writeScene(among files: NewFiles) throws {
        guard targets.count == 1 else { throw UsageError("new takes one name, as in: whirl new Wave") }
        guard original == nil || lettering == nil else { throw UsageError("new takes --from or --text, not both") }
        guard font == nil || lettering != nil else { throw UsageError("--font goes with --text") }
        let path: String
        if let lettering {
            let drawing = try Drawing(text: lettering, font: font, assets: AssetLibrary())
            path = try write(drawing, from: "the text", origin: "The outlines of “\(lettering)”", among: files)
        } else if let original, VectorFile.hasVectorEnding(original) {
            let name: String = URL(filePath: original).lastPathComponent
            path = try write(Drawing(path: original), from: original, origin: "The drawing in \(name)", among: files)
        } else if let original, original.contains(".") {
            throw UsageError("--from takes a bundled scene, an .svg or a .pdf, not \(original)")
        } else {
            let entry: CatalogEntry? = try original.map(Target.entry)
            path = try NewScene.write(
                at: targets[0], copying: entry.map { (try $0.folderURL(), $0.typeName) }, among: files)
        }
        let isFolder: Bool = FileTarget(paths: [path]).hasFolder
        _ = try EditorSettings.write(
            in: isFolder ? path : path.parentFolder, isOneScene: isFolder, among: files)
        try printOutput("Wrote \(path). Open it with: whirl \(path.quotedForShell)")
    }

    private func writeEditorSettings(among files: NewFiles) throws {
        guard targets.count <= 1, original == nil, lettering == nil, font == nil else {
            throw UsageError("new --editor takes a folder, or nothing for the current one, and no other option")
        }
        guard targets.isEmpty || FileTarget(paths: targets).hasFolder else {
            throw UsageError("new --editor takes a folder, and \(targets[0]) is not one")
        }
        let path: String? = try EditorSettings.write(
            in: targets.first ?? "", isOneScene: !targets.isEmpty, among: files)
        try printOutput(
            path.map { "Wrote \($0), for sourcekit-lsp" }
                ?? "There is a compile_flags.txt already; it was left as it is")
    }

    private func write(_ drawing: Drawing, from source: String, origin: String, among files: NewFiles) throws -> String
    {
        if !drawing.omissions.isEmpty {
            printDiagnostic("warning: not carried over from \(source): " + drawing.omissions.joined(separator: ", "))
        }
        let name: String = URL(filePath: targets[0]).lastPathComponent.replacing(/\.swift$/, with: "")
        let code: String
        do {
            code = try SwiftWriter.source(of: drawing, named: name, origin: origin)
        } catch {
            throw ImportError("cannot make shapes of \(source): \(error)")
        }
        return try NewScene.write(at: targets[0], source: code, among: files)
    }
}
