/// Hears of mistakes in the building of paths.
///
/// It is not a closure because Swift 6.3.1 miscompiles a task-local closure when it optimises.
package protocol PathObserver: Sendable {
    /// - Parameter method: the name of a method that did nothing because its path was empty.
    func didIgnoreSegment(from method: String)
}
