import WhirlSourceIndex

/// The change that a drag of a bar makes to the literals of its animation, as a function of how far the pointer has moved.
struct BarDrag {
    /// Why a part of a bar cannot be dragged.
    struct Refusal: Error {
        let reason: String
        /// Where to look instead.
        var line: SourceLine?
    }

    /// One literal, and how it follows the pointer.
    private struct Dial {
        let literal: Int
        /// How much a point to the right, and a point down, add to it.
        let rate: CGSize
        let bounds: ClosedRange<Double>
    }

    /// As it was when the drag began.
    let start: Draft
    /// Such as "delay".
    let name: String
    private let dials: [Dial]

    /// - Parameters:
    ///   - sites: those of the group, with their files, from its curve outwards.
    ///   - curveSize: that of the timing curve's unit square, in points.
    init(
        _ part: TimelineLayout.Part, of group: AnimationGroup, sites: [(site: SourceOutline.Site, draft: Draft)],
        axis: TimeAxis, curveSize: CGSize
    ) throws(Refusal) {
        guard let curve = sites.first else { throw Refusal(reason: "This animation is not written in a file of yours") }
        let secondsPerPoint: Double = axis.span / axis.length
        let owner = part == .body ? sites.last { $0.site.delay != nil } ?? curve : curve
        start = owner.draft
        name = part == .body ? "delay" : part == .end ? "duration" : "curve"
        if case .controlPoint(let point) = part {
            let literals: [Int] = Array(curve.site.controlPoints.dropFirst(2 * point))
            let rates: [CGSize] = [
                CGSize(width: 1 / curveSize.width, height: 0), CGSize(width: 0, height: -1 / curveSize.height),
            ]
            dials = zip(literals, zip(rates, [0...1, -2.0...3])).map { Dial(literal: $0, rate: $1.0, bounds: $1.1) }
            return
        }
        switch part == .body ? owner.site.delay : owner.site.duration {
        case nil:
            let advice: String =
                part == .end
                ? "Give it one there"
                : group.kind == .keyframe ? "It follows the keyframe before" : "Add .delay(0) there"
            throw Refusal(reason: "Its code has no \(name) to drag. \(advice)", line: start.line(at: owner.site.anchor))
        case .computed(let offset): throw Refusal(reason: "Its \(name) is computed", line: start.line(at: offset))
        case .literal(let literal):
            // A speed, a repeat or a spring's tail makes the bar a multiple of the literal.
            let value: Double = start.value(ofLiteral: literal)
            let shown: Double = part == .body ? group.start - group.trigger : group.draggedLength
            let scale: Double = value > 0 && shown > 0 ? value / shown : 1
            let least: Double = part == .body ? min(value, 0) : 0.01
            dials = [
                Dial(literal: literal, rate: CGSize(width: scale * secondsPerPoint, height: 0), bounds: least...1e6)
            ]
        }
    }

    /// The line that has the literals.
    var line: SourceLine? {
        dials.first.map { start.line(at: start.document.outline.literals[$0.literal].range.lowerBound) }
    }

    /// The literals as they are spelled in a draft.
    func text(in draft: Draft) -> String { dials.map { draft.spelling(ofLiteral: $0.literal) }.joined(separator: ", ") }

    /// Values move by hundredths.
    func draft(after distance: CGSize) -> Draft {
        var draft: Draft = start
        for dial in dials {
            let change: Double = distance.width * dial.rate.width + distance.height * dial.rate.height
            guard abs(change) >= 0.005 else { continue }
            let value: Double = ((start.value(ofLiteral: dial.literal) + change) * 100).rounded() / 100
            draft.set(literal: dial.literal, to: value.clamped(to: dial.bounds))
        }
        return draft
    }
}

extension AnimationGroup {
    /// The seconds that are in proportion to the duration in the code, and end at the grip.
    fileprivate var draggedLength: Double {
        let length: Double = zip(starts, ends).map { $1 - $0 }.max() ?? 0
        return length.isFinite ? max(length, repeats ? 0 : period) : period
    }
}
