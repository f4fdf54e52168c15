import Observation
import WhirlFonts

/// The choices in the export panel.
struct ExportSettings {
    var scale: Double = 2
    var duration: Int = 4
    var rate: Double = 60
    /// Of an SVG or a plot, in millimetres. With 0 it follows the scale.
    var width: Double = 0
    var isTransparent: Bool = false
    /// Whether to draw the device, if there is one.
    var showsOutline: Bool = false
    /// Whether a vector movie leaves out what it cannot hold.
    var isPartial: Bool = false
    /// Whether to keep only the view identified as "stage", if there is one.
    var cropsToStage: Bool = true
    /// Whether a movie is one pass of the loop, if there is one.
    var followsLoop: Bool = true
    /// Whether the window shows the scene scaled down because its view is larger than its size.
    var fitsContent: Bool = false
    /// The literals that have been dragged and not saved.
    var draggedValues: [LiteralSetting] = []
}

/// The files of a finished export.
struct SavedExport: Hashable {
    let name: String
    /// Of all the files, as in "18 KB".
    let size: String
    let note: String?

    init(paths: [String], note: String? = nil) {
        self.note = note
        name = paths.count > 1 ? "\(paths.count) files, from \(paths[0])" : paths[0]
        let bytes: Int = paths.reduce(0) {
            $0 + ((try? URL(filePath: $1).resourceValues(forKeys: [.fileSizeKey]).fileSize) ?? 0)
        }
        size = bytes < 999_500 ? "\(max(1, (bytes + 500) / 1000)) KB" : String(format: "%.1f MB", Double(bytes) / 1e6)
    }
}

/// Runs the window's exports, one at a time, and reports each outcome on the status line.
@MainActor @Observable
final class Exporter {
    var settings: ExportSettings = ExportSettings()
    /// From 0 to 1; nil when there is no export.
    private(set) var progress: Double?
    /// The latest few, the newest first.
    private(set) var saved: [SavedExport] = []
    private let assets: AssetLibrary
    private let statusLine: StatusLine
    @ObservationIgnored private var job: ExportJob?

    init(assets: AssetLibrary, statusLine: StatusLine) {
        self.assets = assets
        self.statusLine = statusLine
    }

    var isBusy: Bool { job != nil }

    func start(_ kind: ExportKind, of session: PlaybackSession) {
        if job == nil { attempt { job = try ExportJob(kind, of: session, settings: settings, assets: assets) } }
    }

    func step() {
        progress = job?.progress
        attempt {
            guard let outcome: SavedExport = try job?.step() else { return }
            end()
            saved = [outcome] + saved.prefix(2)
            statusLine.show("Saved \(outcome.name), \(outcome.size)" + (outcome.note.map { ": " + $0 } ?? ""))
        }
    }

    func cancel() {
        guard isBusy else { return }
        end()
        statusLine.show("The export was cancelled")
    }

    private func end() {
        job?.end()
        job = nil
        progress = nil
    }

    private func attempt(_ work: () throws -> Void) {
        do {
            try work()
        } catch {
            end()
            statusLine.showError("\(error)")
        }
    }
}
