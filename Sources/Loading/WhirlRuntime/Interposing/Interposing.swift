import CInterposing
import Foundation
import Synchronization

/// How a scene's process replaces the system's clocks, timers and random numbers beneath the scene's code.
///
/// The dynamic linker looks in the executable first, so a function here with a library's symbol replaces that library's
/// for every caller. The window's process is the same executable, and there each one only calls the original.
package enum Interposing {
    /// Functions that are replaced only for the scene's own code, because the libraries need the originals. The linker
    /// turns the scene's calls to `name` into calls to `__wrap_name`.
    package static let wrappedSymbols: [String] = [
        "sleep", "usleep", "time", "drand48", "srand48", "arc4random", "arc4random_uniform", "swift_beginAccess",
        "swift_allocObject",
    ]

    private static let state: Atomic<Bool> = Atomic(false)

    static var isOn: Bool { state.load(ordering: .relaxed) }

    static func turnOn() {
        state.store(true, ordering: .relaxed)
        whirl_set_clock_hook { SystemClocks.read($0, into: $1) ? 1 : 0 }
        whirl_set_date_hook { SystemClocks.now }
        whirl_set_random_hook { fillWithRandomBytes(UnsafeMutableRawBufferPointer(start: $0, count: $1)) }
    }

    /// A library's own definition of a symbol.
    static func original<Function>(_ name: String) -> Function {
        let nextLibrary = UnsafeMutableRawPointer(bitPattern: -1)
        guard let address: UnsafeMutableRawPointer = dlsym(nextLibrary, name) else {
            fatalError("the Swift runtime has no \(name), which Whirl needs")
        }
        return unsafeBitCast(address, to: Function.self)
    }
}
