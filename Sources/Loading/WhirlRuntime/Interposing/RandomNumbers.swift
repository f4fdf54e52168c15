import Foundation
import Synchronization
import WhirlEngine

/// Each eight bytes are one of the scene's numbers.
func fillWithRandomBytes(_ bytes: UnsafeMutableRawBufferPointer, next: () -> UInt64 = SceneRandom.next) {
    for start in stride(from: 0, to: bytes.count, by: 8) {
        let part = UnsafeMutableRawBufferPointer(rebasing: bytes[start...].prefix(8))
        withUnsafeBytes(of: next()) { part.copyBytes(from: $0.prefix(part.count)) }
    }
}

private let originalUUID: @convention(c) (UnsafeMutablePointer<UInt8>) -> Void = Interposing.original(
    "_foundation_uuid_generate_random")

@_cdecl("_foundation_uuid_generate_random")
public func generateUUID(_ bytes: UnsafeMutablePointer<UInt8>) {
    guard Interposing.isOn else { return originalUUID(bytes) }
    fillWithRandomBytes(UnsafeMutableRawBufferPointer(start: bytes, count: 16), next: SceneRandom.nextForUUID)
    // The version and the variant, as RFC 9562 has them.
    bytes[6] = bytes[6] & 0x0F | 0x40
    bytes[8] = bytes[8] & 0x3F | 0x80
}

/// Whether this run has seeded the C library's generator, and so gets that generator's own numbers.
let hasOwnSeed48: Atomic<Bool> = Atomic(false)

@_cdecl("__wrap_srand48")
public func seedRandom48(_ seed: Int) {
    hasOwnSeed48.store(true, ordering: .relaxed)
    srand48(seed)
}

@_cdecl("__wrap_drand48")
public func random48() -> Double { hasOwnSeed48.load(ordering: .relaxed) ? drand48() : .random(in: 0..<1) }
