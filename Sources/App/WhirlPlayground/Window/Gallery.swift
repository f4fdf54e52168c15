import Observation

/// The state of the page of thumbnails: the pictures that have been made so far, and the one that the keys act on.
@MainActor @Observable
final class Gallery {
    /// A scene's frame, and the part of it that is worth showing small.
    struct Thumbnail {
        let frame: SceneFrame
        let region: CGRect
    }

    /// In seconds. By then a scene that draws itself on has something to show.
    private static let time: Double = 1.5

    let scenes: [GalleryScene]
    private(set) var thumbnails: [Thumbnail] = []
    var highlighted: Int?
    /// How many thumbnails the page has in a row.
    @ObservationIgnored var columns: Int = 1

    init(_ scenes: [GalleryScene]) {
        self.scenes = scenes
    }

    var isComplete: Bool { thumbnails.count == scenes.count }

    /// The scenes' positions, a row at a time. Each family starts a new row.
    var rows: [[Int]] {
        scenes.indices.reduce(into: []) { rows, index in
            if let last: [Int] = rows.last, last.count < columns, scenes[last[0]].family == scenes[index].family {
                rows[rows.count - 1].append(index)
            } else {
                rows.append([index])
            }
        }
    }

    /// One for each frame of the window, which goes on answering meanwhile. No scene may be running.
    func makeNextThumbnail(scale: Double) {
        guard !isComplete else { return }
        let scene: any RunningScene = scenes[thumbnails.count].scene
        let frame: SceneFrame = Player(scene, size: Player.defaultSize, scale: scale).show(
            Self.time, withAccessibility: true)
        scene.stop()
        let stage: CGRect =
            (try? frame.report.accessibilityElements.frame(ofView: "stage")) ?? frame.report.contentFrame
        let drawn: CGRect = FlattenedItem.all(in: frame.displayList, outside: []).compactMap(\.bounds)
            .filter(stage.intersects).reduce(.null) { $0.union($1) }
        let region: CGRect = drawn.isNull ? stage : stage.intersection(drawn.insetBy(dx: -12, dy: -12))
        thumbnails.append(Thumbnail(frame: frame, region: region))
    }

    /// - Returns: whether the key moved the highlight, or opened its scene.
    func respond(to stroke: Keystroke, open: (Int) -> Void) -> Bool {
        if stroke.key == .enter || stroke.key == .space {
            open(highlighted ?? 0)
            return true
        }
        guard stroke.key.isArrow else { return false }
        let rows: [[Int]] = rows
        guard let current: Int = highlighted, let row: Int = rows.firstIndex(where: { $0.contains(current) }) else {
            highlighted = 0
            return true
        }
        let step: Int = stroke.key == .left || stroke.key == .up ? -1 : 1
        if stroke.key == .left || stroke.key == .right {
            if scenes.indices.contains(current + step) { highlighted = current + step }
        } else if rows.indices.contains(row + step) {
            highlighted = rows[row + step].prefix(current - rows[row][0] + 1).last
        }
        return true
    }
}
