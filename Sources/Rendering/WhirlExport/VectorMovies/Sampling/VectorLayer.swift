import WhirlGeometry
import WhirlRendering

/// One thing over a whole movie, as both formats' writers take it.
struct VectorLayer {
    var kind: VectorItem.Kind
    var frames: Range<Int>
    /// On the page, around all that it ever draws.
    var bounds: Box
    /// The path is placed, and then moved.
    var path: Path = Path()
    var placement: Affine = Affine()
    var motion: Motion?
    /// The path's points are rounded to one part in this many.
    var divisions: Double = 1
    var tracks: [VectorItem.Property: Track]
    /// Back to front.
    var children: [VectorLayer] = []
    var stencil: [VectorLayer] = []

    subscript(property: VectorItem.Property) -> Track { tracks[property] ?? Track(constant: [0]) }

    /// The path with the points of a keyframe of the outline.
    func path(at numbers: [Double]) -> Path {
        Path(verbs: path.verbs, points: path.points.indices.map { Vector(numbers[2 * $0], numbers[2 * $0 + 1]) })
    }
}

extension [VectorLayer] {
    /// Runs of neighbouring shapes that appear together and move as one. Any other layer is alone in its run.
    var runs: [[VectorLayer]] {
        reduce(into: []) { runs, layer in
            guard let last: VectorLayer = runs.last?.last, case .shape = last.kind, case .shape = layer.kind,
                last.frames == layer.frames, last.motion == layer.motion
            else { return runs.append([layer]) }
            runs[runs.count - 1].append(layer)
        }
    }
}

/// All that a writer needs.
struct VectorMovie {
    /// Of the page, in which the layers are.
    let size: Vector
    let frameCount: Int
    let duration: Double
    let layers: [VectorLayer]
    let pictures: [VectorPicture]
    /// For the metadata.
    let comment: String?
}
