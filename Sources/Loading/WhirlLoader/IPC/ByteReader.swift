import Foundation

/// Reads the values that a `ByteWriter` wrote, in the same order and as the same types.
struct ByteReader {
    private let bytes: [UInt8]
    private var position: Int = 0

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
    }

    mutating func read<Plain>(_ type: Plain.Type = Plain.self) -> Plain {
        let range: Range<Int> = take(MemoryLayout<Plain>.size)
        return bytes.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: range.lowerBound, as: Plain.self) }
    }

    mutating func readArray<Plain>() -> [Plain] {
        let count = Int(read(UInt32.self))
        let range: Range<Int> = take(count * MemoryLayout<Plain>.stride)
        return Array(unsafeUninitializedCapacity: count) { buffer, initializedCount in
            bytes.withUnsafeBytes {
                UnsafeMutableRawBufferPointer(buffer).copyMemory(from: UnsafeRawBufferPointer(rebasing: $0[range]))
            }
            initializedCount = count
        }
    }

    mutating func readText() -> String { String(decoding: readArray() as [UInt8], as: UTF8.self) }

    mutating func readJSON<Value: Decodable>() -> Value? {
        let decoder = JSONDecoder()
        decoder.nonConformingFloatDecodingStrategy = .convertFromString(
            positiveInfinity: "+", negativeInfinity: "-", nan: "?")
        return try? decoder.decode(Value.self, from: Data(readArray() as [UInt8]))
    }

    private mutating func take(_ count: Int) -> Range<Int> {
        precondition(position + count <= bytes.count, "A message ends too soon")
        position += count
        return position - count..<position
    }
}
