extension [AccessibilityElement] {
    /// The index of the element with this label. Throws unless there is exactly one; `kind` names it in the error.
    func index(ofLabel label: String, kind: String) throws(UsageError) -> Int {
        let matches: [Int] = indices.filter { self[$0].label == label }
        guard matches.count < 2 else {
            throw UsageError("\(label.debugDescription) is ambiguous: it names more than one \(kind)")
        }
        guard let match: Int = matches.first else {
            throw UsageError(
                unknown: kind, label,
                among: indices.map {
                    self[$0].label.isEmpty && [.slider, .textField].contains(self[$0].role)
                        ? "\($0 + 1)" : self[$0].label
                }
            )
        }
        return match
    }

    /// In an array of one kind, the index of the element with this label, or else with this number, counted from 1.
    func index(ofLabelOrNumber name: String, kind: String) throws(UsageError) -> Int {
        guard !contains(where: { $0.label == name }), let number = Int(name) else {
            return try index(ofLabel: name, kind: kind)
        }
        guard number >= 1, number <= count else {
            throw UsageError("there is no \(kind) \(number): the scene has \(count)")
        }
        return number - 1
    }

    /// The frame of the view with an accessibility identifier.
    func frame(ofView identifier: String) throws(UsageError) -> CGRect {
        let views: [AccessibilityElement] = filter { $0.role == .view }
        return views[try views.index(ofLabel: identifier, kind: "accessibility identifier")].frame
    }
}

extension AccessibilityElement {
    /// The frame with room for a control's shadow and focus ring.
    var reach: CGRect { frame.insetBy(dx: -8, dy: -8) }
    var isControl: Bool { role == .button || role == .toggle || role == .slider }
}

extension CGRect {
    var center: CGPoint { CGPoint(x: midX, y: midY) }
}
