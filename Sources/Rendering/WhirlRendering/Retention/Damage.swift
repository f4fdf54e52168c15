import WhirlGeometry

/// The pixels that must be drawn again, as a few boxes of whole pixels that do not overlap.
struct Damage {
    private static let mostBoxes: Int = 8
    /// In pixels. Drawing this much more costs about what another box does.
    private static let slack: Double = 4096

    private(set) var boxes: [Box] = []

    var area: Double { boxes.reduce(0) { $0 + $1.area } }

    mutating func add(_ box: Box) {
        guard !box.isEmpty, !boxes.contains(where: { $0.contains(box) }) else { return }
        var box: Box = box.roundedOut
        while let index: Int = indexToMerge(with: box) { box = box.union(boxes.remove(at: index)) }
        boxes.append(box)
    }

    /// Adds what a change covers. The nodes' meshes must have been resolved.
    mutating func add(_ change: Change, within limit: Box) {
        switch change {
        case .node(let node):
            add(node.bounds.intersection(limit))
        case .inside(let old, let new, let blur, let changes):
            let bounds: Box = old.bounds.union(new.bounds).intersection(limit)
            var inner = Damage()
            for change in changes { inner.add(change, within: blur?.inputBounds(for: bounds) ?? bounds) }
            for box in inner.boxes { add(box.union(blur?.outputBounds(of: box) ?? box).intersection(bounds)) }
        }
    }

    private func indexToMerge(with box: Box) -> Int? {
        func waste(_ index: Int) -> Double {
            boxes[index].overlaps(box) ? -.infinity : boxes[index].union(box).area - boxes[index].area - box.area
        }
        return boxes.indices.min { waste($0) < waste($1) }.flatMap {
            boxes.count >= Self.mostBoxes || waste($0) <= Self.slack ? $0 : nil
        }
    }
}

/// A difference from the last frame, as planning finds it. It names nodes and not boxes, since bounds are known only
/// after tessellation.
enum Change {
    /// The node has come or gone.
    case node(RenderNode)
    /// A group has kept its place and effect, but some of its content has changed. A blur spreads those changes.
    indirect case inside(old: RenderNode, new: RenderNode, blur: GaussianBlur?, [Change])
}
