import Observation
import WhirlFonts

/// What the window can export. The last digit of the raw value is the key that starts the export.
enum ExportKind: Int, CaseIterable {
    case png = 1
    case svg
    case gif
    case mp4
    case frames
    case webp
    case apng
    case webm
    case mov
    case plot

    var title: String {
        [.frames: "numbered PNGs", .plot: "a plot", .webp: "WebP", .webm: "WebM"][self] ?? fileExtension.uppercased()
    }

    var fileExtension: String { [.frames: "png", .plot: "svg"][self] ?? String(describing: self) }
    var isMovie: Bool { self != .png && fileExtension != "svg" }
}

/// The choices in the export panel.
struct ExportSettings {
    var scale: Double = 2
    var duration: Int = 4
    var rate: Double = 60
    /// Of an SVG or a plot, in millimetres. With 0 it follows the scale.
    var width: Double = 0
    var isTransparent: Bool = false
    /// Whether to keep only the view identified as "stage", if there is one.
    var cropsToStage: Bool = true
    /// Whether a movie is one pass of the loop, if there is one.
    var followsLoop: Bool = true
    /// Whether the window shows the scene scaled down because its view is larger than its size.
    var fitsContent: Bool = false
}

/// Runs the window's exports, one at a time, and reports each outcome on the status line.
@MainActor @Observable
final class Exporter {
    var settings: ExportSettings = ExportSettings()
    /// From 0 to 1; nil when there is no export.
    private(set) var progress: Double?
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
            guard let outcome: String = try job?.step() else { return }
            end()
            statusLine.show(outcome)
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
