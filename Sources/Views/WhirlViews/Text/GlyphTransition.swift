@_spi(Engine) import WhirlEngine

/// A content transition under way. Each piece of the text has an animation of its own, so a change in the middle of
/// another disturbs only the pieces that it affects.
@MainActor
struct GlyphTransition {
    enum Effect: Equatable {
        case fade
        case interpolate
        case roll(isDownwards: Bool)
    }

    struct Change {
        let effect: Effect
        let transaction: Transaction
        /// The styles that the outgoing text was painted with.
        let oldStyles: [ResolvedStyle]
    }

    private struct Pose: Animatable, SampledByName {
        /// The middle of the piece's baseline, relative to the centre of the text.
        var position: CGPoint
        var fontSize: Double
        var opacity: Double = 1
        var blur: Double = 0

        var namedValues: KeyValuePairs<String, Any> {
            ["contentTransition.opacity": opacity, "contentTransition.position": position]
        }

        var animatableData:
            AnimatablePair<CGPoint.AnimatableData, AnimatablePair<Double, AnimatablePair<Double, Double>>>
        {
            get { AnimatablePair(position.animatableData, AnimatablePair(fontSize, AnimatablePair(opacity, blur))) }
            set {
                position.animatableData = newValue.first
                fontSize = newValue.second.first
                opacity = newValue.second.second.first
                blur = newValue.second.second.second
            }
        }

        func moved(by offset: Vector) -> Pose {
            var pose: Pose = self
            pose.position = CGPoint(x: position.x + offset.x, y: position.y + offset.y)
            return pose
        }

        /// Where a piece comes from or goes to: unseen and, if it rolls, smaller and above or below its place.
        func hidden(by effect: Effect, isEntering: Bool) -> Pose {
            guard case .roll(let isDownwards) = effect else {
                return Pose(position: position, fontSize: fontSize, opacity: 0)
            }
            // Shrinking about the baseline lowers a digit's middle by about 0.14 em.
            let drop: Double = ((isEntering == isDownwards ? -0.5 : 0.5) - 0.14) * fontSize
            return Pose(
                position: CGPoint(x: position.x, y: position.y + drop), fontSize: 0.6 * fontSize, opacity: 0,
                blur: fontSize / 16)
        }
    }

    private struct Piece {
        let fragment: TextFragment
        /// The size of the text that the fragment belongs to.
        let textSize: CGSize
        var pose: Animated<Pose>

        var string: String { fragment.glyphRun?.string ?? "" }
    }

    /// The most pieces of earlier texts that stay. Under an animation that repeats for ever, none leaves by itself.
    private static let leavingLimit: Int = 256

    /// The pieces of the present text, from left to right and from top to bottom.
    private var pieces: [Piece]
    private var leaving: [(piece: Piece, style: ResolvedStyle)]

    init(
        _ change: Change, from old: TextLayout, interrupting previous: GlyphTransition?, to new: TextLayout,
        at time: Double, owner: AnyViewNode?
    ) {
        let outgoing: [Piece] = previous?.pieces ?? Self.pieces(of: old, for: change.effect)
        pieces = Self.pieces(of: new, for: change.effect)
        leaving = previous?.leaving.filter { $0.piece.pose.isMoving(at: time) }.suffix(Self.leavingLimit) ?? []
        let sources: [Int?] = Self.sources(of: pieces.map(\.string), in: outgoing.map(\.string), for: change.effect)
        // Words that begin alike keep to the top left corner of the changing frame, so their start is not seen double.
        let sharesStart: Bool = change.effect == .fade && pieces.first?.string.first == outgoing.first?.string.first
        let growth = Vector(new.size.width - old.size.width, new.size.height - old.size.height)
        let drift: Vector = sharesStart ? growth / 2 : .zero
        var exits: [Pose?] = outgoing.map {
            $0.pose.model.hidden(by: change.effect, isEntering: false).moved(by: -drift)
        }
        for (index, source) in sources.enumerated() {
            let rest: Pose = pieces[index].pose.model
            if let source, outgoing[source].fragment.glyphRun?.face == pieces[index].fragment.glyphRun?.face {
                pieces[index].pose = outgoing[source].pose
                exits[source] = nil
            } else if let source {
                // The same character in two fonts cross-fades while both move together.
                pieces[index].pose = Animated(outgoing[source].pose.value(at: time).hidden(by: .fade, isEntering: true))
                exits[source] = rest.hidden(by: .fade, isEntering: false)
            } else {
                pieces[index].pose = Animated(rest.hidden(by: change.effect, isEntering: true).moved(by: drift))
            }
            pieces[index].pose.set(rest, transaction: change.transaction, at: time, owner: owner)
        }
        for case (var piece, let exit?) in zip(outgoing, exits) {
            piece.pose.set(exit, transaction: change.transaction, at: time, owner: owner)
            leaving.append((piece, change.oldStyles[min(piece.fragment.source, change.oldStyles.count - 1)]))
        }
    }

    func isMoving(at time: Double) -> Bool {
        pieces.contains { $0.pose.isMoving(at: time) } || leaving.contains { $0.piece.pose.isMoving(at: time) }
    }

    func draw(around center: CGPoint, styles: [ResolvedStyle], in context: inout DrawingContext) {
        for (piece, style) in leaving + pieces.map({ ($0, styles[$0.fragment.source]) }) {
            let pose: Pose = piece.pose.value(for: &context)
            let fragment: TextFragment = piece.fragment
            let scale: Double = max(0, pose.fontSize / fragment.fontSize)
            let transform: CGAffineTransform = CGAffineTransform(
                translationX: center.x + pose.position.x, y: center.y + pose.position.y
            )
            .scaledBy(x: scale, y: scale).translatedBy(x: -fragment.start - fragment.width / 2, y: 0)
            context.faded(to: pose.opacity) { context in
                context.group(pose.blur > 0.1 ? .blur(radius: pose.blur) : .plain) { context in
                    context.transformed(by: transform) { context in
                        fragment.draw(with: fragment.paint(style, inTextOf: piece.textSize)) { context.draw($0) }
                    }
                }
            }
        }
    }

    private static func pieces(of layout: TextLayout, for effect: Effect) -> [Piece] {
        layout.lines.flatMap(\.fragments).flatMap { effect == .fade ? [$0] : $0.clusters }.map { fragment in
            let x: Double = fragment.origin.x.native + fragment.start + (fragment.width - layout.size.width.native) / 2
            let position = CGPoint(x: x, y: fragment.origin.y.native - layout.size.height.native / 2)
            return Piece(
                fragment: fragment, textSize: layout.size,
                pose: Animated(Pose(position: position, fontSize: fragment.fontSize)))
        }
    }

    /// For each new piece, the index of the old piece that it carries on from, if any.
    private static func sources(of new: [String], in old: [String], for effect: Effect) -> [Int?] {
        guard case .roll = effect else {
            return new == old && effect == .interpolate ? Array(new.indices) : new.map { _ in nil }
        }
        // Digits keep their place values: from the start of the first number that changes, the texts are aligned at
        // their ends.
        var head: Int = zip(new, old).prefix { $0 == $1 }.count
        while head > 0, new[head - 1].allSatisfy({ $0.isNumber || $0 == "," }) { head -= 1 }
        return new.indices.map { index in
            let source: Int = index < head ? index : index + old.count - new.count
            return index < head || (source >= head && old[source] == new[index]) ? source : nil
        }
    }
}
