extension [AccessibilityElement] {
    /// The event for a `--slide`. Sliders come first, both by name and by number; steppers and pickers follow them.
    func event(setting name: String, to text: String) throws(UsageError) -> InputEvent {
        let sliders: [AccessibilityElement] = filter { $0.role == .slider }
        let all: [AccessibilityElement] = sliders + filter(\.isAdjustable)
        let matches: [Int] = all.indices(named: name)
        let isSlider: Bool = matches.first.map { $0 < sliders.count } ?? Int(name).map { $0 <= sliders.count } ?? false
        let index: Int = try (isSlider ? sliders : all).index(
            namedOrNumbered: name, kind: isSlider || all == sliders ? "slider" : "slider, stepper or picker")
        let value: Double = try all[index].value(for: text, named: name)
        return index < sliders.count
            ? .slide(index: index, value: value) : .adjust(index: index - sliders.count, value: value)
    }
}

extension AccessibilityElement {
    /// What a script can call each of a picker's choices: its text, or else its tag.
    var choiceNames: [String] { choices.map { $0[1].isEmpty ? $0[0] : $0[1] } }

    /// Whether this stands for a whole stepper or picker, whose parts are elements too.
    var isAdjustable: Bool { role == .stepper || role == .picker }

    fileprivate func value(for text: String, named name: String) throws(UsageError) -> Double {
        let subject = "the \(role.rawValue) \(name.debugDescription)"
        if role == .picker { return Double(try choice(named: text) + 1) }
        guard let number = Double(finite: text) else {
            throw UsageError("\(subject) takes a number, not \(text.debugDescription)")
        }
        guard role == .slider || value != nil else {
            throw UsageError("\(subject) has no number to set; click its Increment or Decrement")
        }
        // A control bound to a `Float` has limits that differ from the decimals that its author wrote.
        if let range, !range.contains(number), !range.contains(Double(Float(number))) {
            throw UsageError(
                "\(text) is out of range for \(subject), which runs from \(range.lowerBound.brief) to \(range.upperBound.brief)"
            )
        }
        return number
    }

    /// By its tag or its text; or by its position from 1, where the tags are not numbers themselves.
    private func choice(named text: String) throws(UsageError) -> Int {
        let number = Double(finite: text)
        let tags: [Double?] = choices.map { Double(finite: $0[0]) }
        if let index: Int = number.flatMap(tags.firstIndex) ?? choices.firstIndex(where: { $0.contains(text) }) {
            return index
        }
        if tags.allSatisfy({ $0 == nil }), let position = Int(text), choices.indices.contains(position - 1) {
            return position - 1
        }
        throw UsageError(unknown: "choice", text, among: choiceNames, listsAll: true)
    }
}
