/// A type-erased `Equatable` value, whose change starts a keyframe or phase animator.
struct Trigger: Equatable {
    private let value: any Equatable

    init(_ value: some Equatable) {
        self.value = value
    }

    static func == (lhs: Trigger, rhs: Trigger) -> Bool {
        func matches<Value: Equatable>(_ value: Value) -> Bool { value == rhs.value as? Value }
        return matches(lhs.value)
    }
}
