/// Private-use characters that a text does not have, to stand for what the parser must not see. Beside a delimiter,
/// each counts as a letter.
package struct Placeholders {
    private let taken: Set<Unicode.Scalar>
    private var candidates: Range<UInt32> = 0xF0000..<0x110000

    package init(avoiding text: String) {
        taken = Set(text.unicodeScalars.lazy.filter { $0.value >= 0xF0000 })
    }

    /// Nil once there are none left.
    package mutating func next() -> Unicode.Scalar? {
        while let value: UInt32 = candidates.popFirst() {
            if let scalar = Unicode.Scalar(value), !taken.contains(scalar) { return scalar }
        }
        return nil
    }
}
