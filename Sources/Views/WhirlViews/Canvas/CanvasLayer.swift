/// A clip or a mask, with the transform that the context had when it was set.
struct PlacedEffect: Equatable {
    let effect: Effect
    let transform: CGAffineTransform

    /// Applies the effect in its own coordinates to items that are in the canvas's, without moving them.
    func applied(to items: DisplayList) -> DisplayItem {
        DisplayItem(.group(effect, items.undoing(transform)), transform: transform)
    }
}

extension DisplayList {
    /// The items under the inverse of a transform, so that they stay in place inside a group that has the transform.
    func undoing(_ transform: CGAffineTransform) -> DisplayList {
        transform.isIdentity ? self : [DisplayItem(.group(.plain, self), transform: transform.inverted())]
    }
}

/// The clips of a context, as an immutable linked list with the newest first. Copies of the context share it.
final class ClipChain {
    private let newest: PlacedEffect
    private let older: ClipChain?

    init(_ newest: PlacedEffect, inside older: ClipChain?) {
        self.newest = newest
        self.older = older
    }

    func contains(_ clip: PlacedEffect) -> Bool { sequence(first: self, next: \.older).contains { $0.newest == clip } }

    func applied(to items: DisplayList) -> DisplayItem {
        sequence(first: self, next: \.older).dropFirst().reduce(newest.applied(to: items)) {
            $1.newest.applied(to: [$0])
        }
    }
}

/// The display list that a context and its copies draw into. Consecutive items under the same clips share one group,
/// since each clipped group may cost the renderer a layer.
package final class CanvasLayer {
    /// Whether a scene's calls are being given their sites. Only the main actor touches this and `latest`.
    nonisolated(unsafe) package static var takesSites: Bool = false
    /// The layer whose last item waits for its site.
    nonisolated(unsafe) private static var latest: CanvasLayer?

    // A canvas may draw ten thousand items a frame, and checking each access at run time would show.
    @exclusivity(unchecked) private var finished: DisplayList = []
    private var waiting: DisplayList = []
    @exclusivity(unchecked) private var waitingClips: ClipChain?

    func append(_ item: consuming DisplayItem, clippedBy clips: ClipChain?) {
        if clips !== waitingClips {
            flush()
            waitingClips = clips
        }
        if clips == nil { finished.append(item) } else { waiting.append(item) }
        if Self.takesSites { Self.latest = self }
    }

    /// Call this just after a scene's call. It does nothing if that call drew nothing.
    package static func noteCall(at site: Int) {
        guard let layer: CanvasLayer = latest.take() else { return }
        if layer.waiting.isEmpty {
            layer.finished[layer.finished.count - 1].callSite = site
        } else {
            layer.waiting[layer.waiting.count - 1].callSite = site
        }
    }

    func finish() -> DisplayList {
        Self.latest = nil
        flush()
        return finished
    }

    private func flush() {
        if let waitingClips, !waiting.isEmpty { finished.append(waitingClips.applied(to: waiting)) }
        waiting = []
    }
}
