import WhirlSourceIndex

/// Starts, changes and ends the comparison.
extension PlaygroundModel {
    private static let seedCount: Int = 9
    /// The values around the chosen number are those that drags of so many points would give it.
    private static let dragDistances: [CGFloat] = [-72, -36, 0, 36, 72]

    /// Goes on to the next subject that the scene has. After the last, the scene is shown alone again.
    func compareNext() {
        guard !exporter.isBusy else { return }
        let all: [Comparison.Subject] = Comparison.Subject.allCases
        let next: Int = comparison.flatMap { all.firstIndex(of: $0.subject) }.map { $0 + 1 } ?? 0
        comparison = all.dropFirst(next).lazy.compactMap(makeComparison).first { _ in true }
        statusLine.show(comparison == nil ? "One take" : "Click a take to adopt it. W compares others, and Esc ends it")
    }

    /// Shows the comparison on the stage, after making it anew if the scene has changed.
    /// - Returns: false if there is none.
    func stepComparison() -> Bool {
        if exporter.isBusy || comparison?.subject == .draggedValues && code.ownDrafts.isEmpty { comparison = nil }
        if let old: Comparison = comparison, old.isOutdated(by: session) {
            comparison =
                session?.galleryScene.name == old.leader.galleryScene.name ? makeComparison(of: old.subject) : nil
        }
        guard let comparison else { return false }
        comparison.step()
        comparison.failure.map(statusLine.warn)
        stage.show(comparison.picture(in: stage.layout.frame))
        return true
    }

    /// Call this when a literal has changed. The values around the chosen number would be out of date.
    func replayComparison() {
        if comparison?.subject == .chosenNumber { comparison = nil } else { comparison?.replay() }
    }

    /// - Parameter event: in the window's coordinates.
    func sendToComparison(_ event: InputEvent) {
        guard let tile: Comparison.Tile = comparison?.hover(at: event.location), case .pointerUp = event else { return }
        comparison = nil
        tile.adopt()
        statusLine.show("Adopted " + tile.caption)
    }

    private func makeComparison(of subject: Comparison.Subject) -> Comparison? {
        guard let session, session.galleryScene.isReady, !session.timeline.transcript.isPressed else { return nil }
        let tiles: [Comparison.Tile?] = tiles(for: subject)
        guard tiles.count > 1, tiles.allSatisfy({ $0 != nil }) else { return nil }
        return Comparison(of: subject, tiles: tiles.compactMap(\.self), following: session, measurer: stage.measurer)
    }

    /// A tile is nil if it would take a compilation.
    private func tiles(for subject: Comparison.Subject) -> [Comparison.Tile?] {
        switch subject {
        case .draggedValues:
            let saved = [String: String](code.ownDrafts.map { ($0.document.path, $0.document.text) }) { $1 }
            return saved.isEmpty ? [] : [tile("saved", texts: saved, adopt: code.reset), tile("dragged") {}]
        case .chosenNumber:
            guard let (path, index) = code.chosenLiteral, let start: Draft = code.draft(at: path),
                start.document.outline.literals.indices.contains(index)
            else { return [] }
            let drag = HandleDrag(handle: .literal(index), start: start, type: nil)
            var spellings: Set<String> = []
            return Self.dragDistances.map { drag.draft(after: CGSize(width: $0, height: 0)) }
                .filter { spellings.insert($0.spelling(ofLiteral: index)).inserted }
                .map { draft in
                    tile(draft.spelling(ofLiteral: index), texts: [path: draft.text]) { [code] in
                        code.change(to: draft, isFinal: true)
                    }
                }
        case .appearance:
            return [false, true].map {
                tile($0 ? "dark" : "light", on: ScreenTraits(device: screen.device, isDark: $0))
            }
        case .devices:
            return isBare
                ? [] : Device.allCases.map { tile($0.rawValue, on: ScreenTraits(device: $0, isDark: screen.isDark)) }
        case .seeds:
            guard session?.frame.report.usedSeed == true else { return [] }
            return ([seed] + (1..<Self.seedCount).map { _ in Self.newSeed() }).map { chosen in
                let tile: Comparison.Tile? = tile("seed \(chosen)") { [unowned self] in
                    seed = chosen
                    session?.player.seed = chosen
                    session?.replay()
                }
                tile?.session.player.seed = chosen
                return tile
            }
        }
    }

    private func tile(_ caption: String, on traits: ScreenTraits) -> Comparison.Tile? {
        let tile: Comparison.Tile? = tile(caption) { [unowned self] in
            screen.isDark = traits.isDark
            session?.player.screen.isDark = traits.isDark
            if traits.device != screen.device { changeDevice(to: traits.device) }
        }
        tile?.session.player.screen = traits
        return tile
    }

    private func tile(_ caption: String, texts: [String: String] = [:], adopt: @escaping () -> Void) -> Comparison.Tile?
    {
        guard let session, let scene: any RunningScene = session.player.scene.copy(with: texts) else { return nil }
        let copy = PlaybackSession(
            GalleryScene(name: caption, title: caption, explanation: "", family: "", arguments: [], scene: scene),
            size: session.player.size, scale: session.player.scale)
        copy.player.screen = screen
        copy.player.seed = seed
        return Comparison.Tile(caption: caption, session: copy, adopt: adopt)
    }
}
