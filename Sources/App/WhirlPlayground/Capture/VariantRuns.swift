/// Runs a script on each variant of a scene, all on one clock.
@MainActor
package struct VariantRuns {
    /// The variants side by side, or else the only one.
    package let source: any FrameSource
    /// The labels of the text fields that the variants fill in.
    package private(set) var typedLabels: Set<String> = []
    private var runs: [(runner: ScriptRunner, start: Double)] = []

    /// Shows each variant at its time.
    /// - Parameters:
    ///   - columns: nil leaves their number to the sheet.
    ///   - isMovie: whether the runs must go on. If not, they take turns with one process.
    package init(
        of scene: any RunningScene, variants: [Variant], columns: Int?, script: [ScriptAction], isMovie: Bool,
        options: CaptureOptions, measurer: any ContentMeasurer, makePlayer: (any RunningScene, Variant) -> Player
    ) throws {
        var tiles: [ContactSheet.Tile] = []
        let isSheet: Bool = !variants[0].caption.isEmpty
        var tileOptions: CaptureOptions = options
        // Devices stand straight on the sheet.
        if isSheet, options.showsOutline { tileOptions.background = options.background ?? .clear }
        for variant in variants {
            let player: Player = makePlayer(runs.isEmpty ? scene : scene.copy(with: [:]) ?? scene, variant)
            let settings: [ScriptAction] = try variant.controls.compactMap {
                try player.action(setting: $0.label, to: $0.value)
            }
            for case .type(let label, _, _) in settings { typedLabels.insert(label) }
            var runner = ScriptRunner(settings + script, player: player)
            try runner.show(variant.time, withAccessibility: true)
            let composer = try FrameComposer(player: player, options: tileOptions, measurer: measurer)
            tiles.append((variant.caption, isMovie ? composer : KeptFrame(composer)))
            if isMovie { runs.append((runner, variant.time)) }
        }
        source = isSheet ? ContactSheet(tiles, columns: columns, options: options, measurer: measurer) : tiles[0].source
    }

    /// Shows each variant as far past its own time as `time` is past `start`.
    package mutating func show(_ time: Double, from start: Double) throws {
        for index in runs.indices {
            try runs[index].runner.show(runs[index].start == start ? time : runs[index].start + (time - start))
        }
    }
}

/// A frame that outlasts its run.
private struct KeptFrame: FrameSource {
    let region: CGRect
    let displayList: DisplayList
    let background: RGBA
    let usedSeed: UInt64?
    private let source: any FrameSource

    init(_ source: any FrameSource) {
        self.source = source
        region = source.region
        displayList = source.displayList
        background = source.background
        usedSeed = source.usedSeed
    }

    func warn(_ text: String) { source.warn(text) }
}

extension Player {
    /// The input that sets a control of any kind at the start. A toggle that is so already needs none.
    fileprivate func action(setting label: String, to value: String) throws -> ScriptAction? {
        let roles: Set<AccessibilityElement.Role> = [.slider, .stepper, .picker, .toggle, .textField]
        let controls: [AccessibilityElement] = show(0, withAccessibility: true).report.accessibilityElements.filter {
            roles.contains($0.role)
        }
        try throwIfFailed()
        let control: AccessibilityElement? = controls.indices(named: label).first.map { controls[$0] }
        guard control != nil || Int(label) != nil else {
            let names: [String] = ["time", "seed", "device", "dark"] + controls.map(\.label).filter { !$0.isEmpty }
            throw UsageError(unknown: "name for --vary", label, among: names, listsAll: true)
        }
        switch control?.role {
        case .textField: return .type(label: label, text: value, time: 0)
        case .toggle:
            guard let isOn = Bool(answer: value) else {
                throw UsageError("the toggle \(label.debugDescription) takes no or yes, not \(value.debugDescription)")
            }
            return isOn == (control?.value == 1) ? nil : .click(label: label, time: 0)
        default: return .choose(label: label, choice: value, time: 0)
        }
    }
}
