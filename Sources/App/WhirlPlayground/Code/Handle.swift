import WhirlSourceIndex

/// Something in the code that can be dragged.
enum Handle: Hashable {
    /// By its position among the file's literals.
    case literal(Int)
    /// The swatch of a colour that is made from numbers, by its position among the file's calls.
    case colorCall(Int)
}

/// The change that a drag of a handle makes, as a function of how far the pointer has moved.
struct HandleDrag {
    /// Names whose values run from 0 to 1, and names of lengths and angles, which go by whole steps even near 0.
    private static let fractions: Set<String> = [
        "opacity", "alpha", "red", "green", "blue", "white", "hue", "saturation", "brightness", "bounce",
    ]
    private static let lengths: Set<String> = [
        "degrees", "spacing", "padding", "cornerRadius", "radius", "width", "height", "x", "y", "dx", "dy",
    ]

    let handle: Handle
    /// As it was when the drag began.
    let start: Draft
    /// The handle's type, if it is an integer literal but no `Int`.
    let type: NumberType?

    func draft(after distance: CGSize) -> Draft {
        var draft: Draft = start
        if case .literal(let index) = handle, case let literal = start.document.outline.literals[index] {
            let value: Double = start.value(ofLiteral: index)
            switch literal.kind {
            case .integer, .decimal:
                draft.set(literal: index, to: number(from: value, of: literal, after: distance.width.native))
                return draft
            case .colorName:
                let position: Double = (value + (distance.width.native / 14).rounded()).clamped(
                    to: 0...Double(Literal.colorNames.count - 1))
                draft.set(literal: index, to: position)
                return draft
            case .preset: return draft
            case .hexColor, .hexString: break
            }
        }
        if abs(distance.width) + abs(distance.height) > 2, let color: RGBA = start.color(of: handle) {
            draft.setColor(of: handle, to: HSB(color).dragged(by: distance))
        }
        return draft
    }

    /// Steps suit the number's size. A drag stops where a scene is likely to break or to stop changing: at 0, at 1 for
    /// a count, and at the ends of a fraction's range. The next drag goes on from there.
    private func number(from value: Double, of literal: Literal, after distance: Double) -> Double {
        let isWhole: Bool = literal.kind == .integer && type != .fraction
        let size: Double = abs(value)
        let isLength: Bool = Self.lengths.contains(literal.name) && value == value.rounded() && size != 1
        let (step, points): (Double, Double) =
            if size >= 1000 {
                (pow(10, log10(size).rounded(.down) - 2), 1)
            } else if size >= 50 {
                (1, 1)
            } else if isWhole {
                (1, size < 20 ? 12 : 4)
            } else if size >= 10 || isLength {
                (1, 3)
            } else if size >= 2 {
                (0.1, 3)
            } else {
                (size > 0 && size < 0.1 ? pow(10, log10(size).rounded(.down) - 1) : 0.01, 2)
            }
        let steps: Double = (distance / points).rounded(.towardZero)
        guard steps != 0 else { return value }
        let limit: Double = literal.kind == .integer ? 0x1p53 - 1 : 1e308
        let lowest: Double = value > 1 && isWhole ? 1 : value > 0 ? 0 : -limit
        let highest: Double = value < 0 ? 0 : value < 1 && Self.fractions.contains(literal.name) && !isWhole ? 1 : limit
        let moved: Double = (((value / step).rounded() + steps) * step).clamped(to: lowest...highest)
        return type.map { moved.clamped(to: $0.bounds) } ?? moved
    }
}

extension Draft {
    /// Spells a value as the file spells the literal. One that comes back to the file's value gets its spelling back.
    mutating func set(literal index: Int, to value: Double) {
        let literal: Literal = document.outline.literals[index]
        let original: String = document.spelling(ofLiteral: index)
        var text: String
        switch literal.kind {
        case .colorName: text = Literal.colorNames[Int(value)]
        case .preset: text = Literal.presetNames[Int(value)]
        case .hexString: text = String(format: original.contains(/[a-f]/) ? "%06lx" : "%06lX", Int(value))
        case .integer, .decimal, .hexColor:
            let parts: (number: Substring, suffix: Substring) = literal.parts(of: original[...])
            text = NumberStyle(of: String(parts.number)).spelling(of: abs(value)) + parts.suffix
            if value < 0 { text = literal.needsParentheses ? "(-\(text))" : "-" + text }
        }
        let isOriginal: Bool = [value, literal.value(of: text)].contains(literal.value(of: original))
        respell(literal: index, as: isOriginal ? original : text)
    }

    /// Nil unless the argument is a number, or one divided by another.
    func value(of argument: SourceOutline.Argument) -> Double? {
        let values: [Double] = argument.literals.map(value)
        return values.first.map { $0 / (values.dropFirst().first ?? 1) }.flatMap { $0.isFinite ? $0 : nil }
    }
}

extension Double {
    func clamped(to range: ClosedRange<Double>) -> Double {
        max(range.lowerBound, min(self, range.upperBound))
    }
}
