import WhirlSourceIndex

extension Draft {
    /// The spring or the curve that a literal is an argument of, if all its arguments are numbers.
    func animation(around index: Int) -> Animation? {
        guard let call = document.outline.calls.first(where: { $0.arguments.contains { $0.literals.contains(index) } }),
            case let values = call.arguments.compactMap(value), values.count == call.arguments.count
        else { return nil }
        let given = [String: Double](zip(call.arguments.map(\.label), values)) { first, _ in first }
        // A preset that has been chosen stands just before its duration.
        let isChosen: Bool =
            index > 0 && document.outline.literals[index - 1].takesDuration
            && call.arguments.map(\.label) == ["duration"]
        return Self.animation(
            named: isChosen ? spelling(ofLiteral: index - 1) : call.name, values: values, given: given)
    }

    /// - Parameters:
    ///   - values: the arguments, in order.
    ///   - given: the same, by their labels.
    static func animation(named name: String, values: [Double], given: [String: Double]) -> Animation? {
        let duration: Double? = given["duration"]
        let extra: Double = given["extraBounce"] ?? 0
        switch name {
        case "default": return .default
        case "linear": return duration.map(Animation.linear)
        case "easeIn": return duration.map(Animation.easeIn)
        case "easeOut": return duration.map(Animation.easeOut)
        case "easeInOut": return duration.map(Animation.easeInOut)
        case "timingCurve" where values.count >= 4:
            return .timingCurve(values[0], values[1], values[2], values[3], duration: duration ?? 0.35)
        case "smooth": return .smooth(duration: duration ?? 0.5, extraBounce: extra)
        case "snappy": return .snappy(duration: duration ?? 0.5, extraBounce: extra)
        case "bouncy": return .bouncy(duration: duration ?? 0.5, extraBounce: extra)
        case "spring", "Spring": return Self.spring(given).map { .spring($0) }
        case "interpolatingSpring":
            return Self.spring(given).map { .interpolatingSpring($0, initialVelocity: given["initialVelocity"] ?? 0) }
        case "interactiveSpring" where given["response"] != nil || given["dampingFraction"] != nil:
            return .interactiveSpring(
                response: given["response"] ?? 0.15, dampingFraction: given["dampingFraction"] ?? 0.86)
        case "interactiveSpring": return .interactiveSpring(duration: duration ?? 0.15, extraBounce: extra)
        default: return nil
        }
    }

    private static func spring(_ given: [String: Double]) -> Spring? {
        if let stiffness: Double = given["stiffness"], let damping: Double = given["damping"] {
            return Spring(mass: given["mass"] ?? 1, stiffness: stiffness, damping: damping)
        }
        let ratio: Double? = given["dampingFraction"] ?? given["dampingRatio"]
        if ratio != nil || given["response"] != nil {
            return Spring(response: given["response"] ?? 0.5, dampingRatio: ratio ?? 0.825)
        }
        return given["settlingDuration"] == nil
            ? Spring(duration: given["duration"] ?? 0.5, bounce: given["bounce"] ?? 0) : nil
    }
}
