import WhirlGeometry
import WhirlRendering

/// Makes one layer out of an item in each frame.
final class LayerRecorder {
    private(set) var lastFrame: Int
    private let kind: VectorItem.Kind
    private let firstFrame: Int
    private var bounds: Box = Box()
    private var hasEffect: Bool = false
    private var tracks: [VectorItem.Property: TrackFitter] = [:]
    /// Nil for a group.
    private var outline: OutlineFitter?
    private var motion: MotionFitter = MotionFitter()
    private lazy var children: LayerStack = LayerStack()
    private lazy var stencil: LayerStack = LayerStack()

    init(_ item: VectorItem, at frame: Int) {
        kind = item.kind
        firstFrame = frame
        lastFrame = frame
        outline = item.children.isEmpty ? OutlineFitter(item) : nil
        _ = append(item, at: frame)
    }

    /// About how many numbers the layer has so far.
    var weight: Int {
        tracks.values.reduce(20 + motion.weight) { $0 + $1.weight }
            + (outline?.weight ?? children.weight + stencil.weight)
    }

    /// - Returns: false, with nothing changed, if the item needs a layer of its own.
    func append(_ item: VectorItem, at frame: Int) -> Bool {
        guard item.kind == kind else { return false }
        var item: VectorItem = item
        if outline == nil {
            children.append(item.children, at: frame)
            stencil.append(item.stencil, at: frame)
        } else {
            guard outline?.append(&item, at: frame, after: lastFrame) == true else { return false }
            let reach: Double = item.properties[.lineWidth]?[0] ?? 0
            motion.append(item.transform, bounds: item.path.controlBox.outset(by: reach), at: frame)
            if frame > lastFrame + 1 { hide(from: lastFrame + 1) }
        }
        item.properties[.opacity] = [item.opacity]
        for (property, value) in item.properties {
            let tolerance: Double =
                switch property {
                case .opacity, .color, .stops, .shadowOpacity: Tolerance.color
                case .shadowDirection: 0.1
                default: Tolerance.length / item.transform.magnification
                }
            tracks[property, default: TrackFitter()].append(value, at: frame, tolerance: tolerance)
        }
        bounds = bounds.union(item.bounds)
        hasEffect = hasEffect || item.hasEffect
        lastFrame = frame
        return true
    }

    /// Frees most of the samples.
    func fitSamples() {
        motion.fitSamples()
        for index in tracks.indices { tracks.values[index].fitSamples() }
    }

    /// The layer, or just its children if it does nothing to them.
    func finish(frameCount: Int) -> [VectorLayer] {
        guard firstFrame < frameCount else { return [] }
        var layer = VectorLayer(
            kind: hasEffect ? kind : .group, frames: firstFrame..<min(lastFrame + 1, frameCount), bounds: bounds,
            tracks: tracks.mapValues { $0.finish() })
        if let outline {
            (layer.placement, layer.motion) = motion.finish()
            outline.finish(into: &layer)
            return [layer]
        }
        layer.children = children.finish(frameCount: frameCount)
        if hasEffect { layer.stencil = stencil.finish(frameCount: frameCount) }
        let isPlain: Bool = layer.kind == .group && layer[.opacity].constant == [1]
        return isPlain && !layer.children.contains(where: \.kind.blends) ? layer.children : [layer]
    }

    /// A shape that comes back is clear while it is away. A group needs no such thing, since its shapes are.
    private func hide(from frame: Int) {
        tracks[.opacity]?.hold()
        tracks[.opacity]?.append([0], at: frame, tolerance: Tolerance.color)
        tracks[.opacity]?.hold()
    }
}
