import Foundation

// Both ends of the wire are the same executable, so a value without references travels as it lies in memory.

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
        let encoder: JSONEncoder = JSONEncoder()
        encoder.nonConformingFloatEncodingStrategy = .convertToString(
            positiveInfinity: "+", negativeInfinity: "-", nan: "?")
        write(array: Array((try? encoder.encode(value)) ?? Data()))
    }
}

struct ByteReader {
    private var bytes: ArraySlice<UInt8>

    init(_ bytes: [UInt8]) {
        self.bytes = bytes[...]
    }

    mutating func read<Plain>(_ type: Plain.Type = Plain.self) -> Plain {
        take(MemoryLayout<Plain>.size).withUnsafeBytes { $0.loadUnaligned(as: Plain.self) }
    }

    mutating func readArray<Plain>() -> [Plain] {
        let count: Int = Int(read(UInt32.self))
        let source: ArraySlice<UInt8> = take(count * MemoryLayout<Plain>.stride)
        return Array(unsafeUninitializedCapacity: count) { buffer, initializedCount in
            source.withUnsafeBytes { UnsafeMutableRawBufferPointer(buffer).copyMemory(from: $0) }
            initializedCount = count
        }
    }

    mutating func readText() -> String { String(decoding: readArray() as [UInt8], as: UTF8.self) }

    mutating func readJSON<Value: Decodable>() -> Value? {
        let decoder: JSONDecoder = JSONDecoder()
        decoder.nonConformingFloatDecodingStrategy = .convertFromString(
            positiveInfinity: "+", negativeInfinity: "-", nan: "?")
        return try? decoder.decode(Value.self, from: Data(readArray() as [UInt8]))
    }

    private mutating func take(_ count: Int) -> ArraySlice<UInt8> {
        defer { bytes = bytes.dropFirst(count) }
        return bytes[bytes.startIndex..<bytes.startIndex + count]
    }
}
