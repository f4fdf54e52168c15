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
    /// Whether the handle is an integer literal that has a floating-point type.
    let isFractional: Bool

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
        let isWhole: Bool = literal.kind == .integer && !isFractional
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
        let lowest: Double = value > 1 && isWhole ? 1 : value > 0 ? 0 : -1e15
        let highest: Double = value < 0 ? 0 : value < 1 && Self.fractions.contains(literal.name) && !isWhole ? 1 : 1e15
        return (((value / step).rounded() + steps) * step).clamped(to: lowest...highest)
    }
}

extension Draft {
    /// Spells a value as the file spells the literal: in its radix, and with a point if it has one.
    mutating func set(literal index: Int, to value: Double) {
        let literal: Literal = document.outline.literals[index]
        let original: String = document.spelling(ofLiteral: index)
        let whole = Int(abs(value).rounded())
        var text: String
        switch literal.kind {
        case .colorName: text = Literal.colorNames[whole]
        case .hexColor, .hexString:
            text =
                (literal.kind == .hexColor ? "0x" : "")
                + String(format: original.contains(/[a-f]/) ? "%06x" : "%06X", whole)
        case .integer, .decimal:
            if let match = original.firstMatch(of: /0[xob]/), let radix: Int = ["0x": 16, "0o": 8, "0b": 2][match.0] {
                text = match.0 + String(whole, radix: radix, uppercase: !original.dropFirst(3).contains(/[a-f]/))
            } else if abs(value) == Double(whole) {
                text = "\(whole)" + (literal.kind == .decimal ? ".0" : "")
            } else {
                text = String(format: "%.12g", abs(value))
                if literal.kind == .decimal, Literal.isInteger(text) { text += ".0" }
            }
            if value < 0 { text = literal.needsParentheses ? "(-\(text))" : "-" + text }
        }
        respell(literal: index, as: text)
    }

    /// Nil unless the argument is a number, or one divided by another.
    func value(of argument: SourceOutline.Argument) -> Double? {
        let values: [Double] = argument.literals.map(value)
        return values.first.map { $0 / (values.dropFirst().first ?? 1) }.flatMap { $0.isFinite ? $0 : nil }
    }
}

extension Double {
    fileprivate func clamped(to range: ClosedRange<Double>) -> Double {
        max(range.lowerBound, min(self, range.upperBound))
    }
}
