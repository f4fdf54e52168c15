import Foundation

/// Where an export goes. Each file is written under a hidden name and then renamed, so it appears whole or not at all,
/// and an existing file stays until then.
package struct ExportDestination: Sendable {
    package let path: String
    package let format: ExportFormat
    private let overwrites: Bool
    private var watcher: OpenWatcher?

    /// Fails at once if the file could not be written, before any work is spent on it.
    /// - Parameter overwrites: If false, a name that is taken gives way to "name-2.png", "name-3.png" and so on.
    package init(_ path: String, overwrites: Bool = true) throws(ExportError) {
        self.path = path
        self.overwrites = overwrites
        format = try ExportFormat(path: path)
        if overwrites { try Self.checkReplaceable(path) }
        _ = try ScratchFile(beside: path)
    }

    /// - Returns: The path that was written.
    @discardableResult
    package func write(_ contents: Data) throws(ExportError) -> String {
        try write(parts: [contents])
    }

    /// Writes the parts one after another, which spares joining them in memory.
    package func write(parts: [Data]) throws(ExportError) -> String { try write(suffixes: [""]) { _ in parts }[0] }

    /// Writes a file for each suffix, which goes before the extension. All are complete before any is renamed.
    func write(suffixes: [String], contents: (_ index: Int) throws(ExportError) -> [Data]) throws(ExportError)
        -> [String]
    {
        let deferral = SignalDeferral()
        var drafts: [String] = []
        defer {
            for draft in drafts { unlink(draft) }
            deferral.release()
        }
        let paths: [String] = choosePaths(suffixes: suffixes)
        for (index, path) in paths.enumerated() {
            guard !deferral.isInterrupted else { throw ExportError("the export was interrupted") }
            try Self.checkReplaceable(path)
            let draft: (path: String, file: FileHandle) = try Self.createHiddenFile(beside: path)
            drafts.append(draft.path)
            for part in try contents(index) { try draft.file.append(part, for: path) }
            var earlier = stat()
            if stat(path, &earlier) == 0 { chmod(draft.path, earlier.st_mode & 0o777) }
        }
        try checkSparesInputs()
        for (draft, path) in zip(drafts, paths) {
            if !overwrites { try Self.claim(path) }
            guard rename(draft, Self.resolved(path).path) == 0 else { throw .cannotWrite(path) }
        }
        return paths
    }

    /// Makes the export fail if a file that it would replace is opened from now on, since it may be made from that file.
    /// - Parameter frameCount: nil for a still.
    package mutating func spareInputs(frameCount: Int?) throws(ExportError) {
        let suffixes: [String] = (format == .png ? frameCount : nil).map(PNGSequenceEncoder.suffixes) ?? [""]
        let readable: [String] = choosePaths(suffixes: suffixes).filter(FileManager.default.isReadableFile)
        for path in readable { try Self.checkReplaceable(path) }
        watcher = readable.isEmpty ? nil : try OpenWatcher(paths: readable)
    }

    /// Writing checks this too. Call it earlier to spend no more work on an export that will fail.
    package func checkSparesInputs() throws(ExportError) {
        guard let path: String = watcher?.nextOpenedPath() else { return }
        throw ExportError(
            "\(path) was left as it is, because the scene reads it, or another program just did; give -o another name")
    }

    /// The numbered PNGs of this name that a longer run has left beside so many new ones.
    package func olderFrames(beside frameCount: Int) -> [String] {
        guard format == .png else { return [] }
        let ownWidth: Int = PNGSequenceEncoder.numberWidth(for: frameCount)
        return (4...6).flatMap { width in
            let paths: some Sequence<String> = ((width == ownWidth ? frameCount + 1 : 1)...).lazy.map {
                path(adding: PNGSequenceEncoder.suffix(of: $0, width: width))
            }
            return paths.prefix(while: FileManager.default.fileExists)
        }
    }

    private func path(adding suffix: String) -> String {
        let endingLength: Int = format.rawValue.count + 1
        return path.dropLast(endingLength) + suffix + path.suffix(endingLength)
    }

    /// Creates a hidden file in the folder that `path` resolves to, so that renaming it into place is atomic.
    static func createHiddenFile(beside path: String) throws(ExportError) -> (path: String, file: FileHandle) {
        let hidden: String = resolved(path).deletingLastPathComponent().path + "/.whirl-" + UUID().uuidString
        let descriptor: Int32 = open(hidden, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw .cannotWrite(path) }
        return (hidden, FileHandle(fileDescriptor: descriptor, closeOnDealloc: true))
    }

    /// Creates an empty file, unless another program has just chosen the same name.
    private static func claim(_ path: String) throws(ExportError) {
        let descriptor: Int32 = open(path, O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw .cannotWrite(path) }
        close(descriptor)
    }

    private func choosePaths(suffixes: [String]) -> [String] {
        var paths: [String] = []
        var copy: Int = 1
        var status = stat()
        repeat {
            paths = suffixes.map { path(adding: (copy == 1 ? "" : "-\(copy)") + $0) }
            copy += 1
        } while !overwrites && paths.contains { lstat($0, &status) == 0 }
        return paths
    }

    /// Renaming would replace even a read-only file or a device, which writing would not.
    private static func checkReplaceable(_ path: String) throws(ExportError) {
        var status = stat()
        guard stat(path, &status) == 0 else {
            if errno == ENOENT { return }
            throw .cannotWrite(path)
        }
        guard status.st_mode & S_IFMT == S_IFREG else { throw ExportError("cannot write \(path): it is not a file") }
        guard access(path, W_OK) == 0 else { throw .cannotWrite(path) }
    }

    /// Follows symbolic links, so that an export replaces a link's target and not the link.
    private static func resolved(_ path: String) -> URL {
        URL(fileURLWithPath: path).resolvingSymlinksInPath()
    }
}
