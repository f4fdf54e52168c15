import Foundation

/// Serializes a message between whirl and a scene's process. Both are the same executable, so a value without
/// references is sent as its bytes in memory.
struct ByteWriter {
    private(set) var bytes: [UInt8] = []

    mutating func write<Plain>(_ value: Plain) {
        precondition(_isPOD(Plain.self), "\(Plain.self) holds a reference")
        withUnsafeBytes(of: value) { bytes.append(contentsOf: $0) }
    }

    mutating func write<Plain>(array: [Plain]) {
        precondition(_isPOD(Plain.self), "\(Plain.self) holds a reference")
        write(UInt32(array.count))
        array.withUnsafeBytes { bytes.append(contentsOf: $0) }
    }

    mutating func write(text: String) { write(array: Array(text.utf8)) }

    /// For the small parts of a message.
    mutating func write(json value: some Encodable) {
        let encoder = JSONEncoder()
        encoder.nonConformingFloatEncodingStrategy = .convertToString(
            positiveInfinity: "+", negativeInfinity: "-", nan: "?")
        write(array: Array((try? encoder.encode(value)) ?? Data()))
    }
}
