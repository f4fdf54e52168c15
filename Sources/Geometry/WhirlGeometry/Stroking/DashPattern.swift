/// A cursor in a stroke's pattern of dashes and gaps, which repeats for ever.
struct DashPattern: Sendable {
    private let style: StrokeStyle
    /// The number of dashes and gaps in a period. An odd number of lengths is gone through twice, with their roles
    /// swapped the second time.
    let count: Int
    let period: Double
    private var index: Int = 0
    /// What is left of the current dash or gap.
    private(set) var remainder: Double

    var isInDash: Bool { index.isMultiple(of: 2) }

    /// Starts at the style's phase. Nil for a solid line, which is also what a negative, NaN or all-zero pattern gives.
    init?(_ style: StrokeStyle) {
        let rounds: Int = style.dash.count.isMultiple(of: 2) ? 1 : 2
        self.style = style
        count = style.dash.count * rounds
        period = style.dash.reduce(0) { $0 + $1.native } * Double(rounds)
        guard period > 0, style.dash.allSatisfy({ $0 >= 0 }) else { return nil }
        remainder = style.dash[0].native
        let phase: Double = style.dashPhase.native.truncatingRemainder(dividingBy: period)
        skip(phase < 0 ? phase + period : phase)
    }

    /// Goes to the start of the next dash or gap.
    mutating func advance() {
        index = (index + 1) % count
        remainder = style.dash[index % style.dash.count].native
    }

    /// Advances by a distance. Whole periods are skipped, so the cost does not grow with the distance.
    mutating func skip(_ distance: Double) {
        var rest: Double = distance.truncatingRemainder(dividingBy: period)
        while rest > 0 {
            guard rest >= remainder else {
                remainder -= rest
                return
            }
            rest -= remainder
            advance()
        }
    }
}
