/// Lets a copyable value own non-copyable working memory. The memory is never shared: a value that finds another copy
/// holding it makes a fresh worker.
package struct Scratch<Worker: ~Copyable>: @unchecked Sendable {
    private final class Storage {
        var worker: Worker

        init(_ worker: consuming Worker) { self.worker = worker }
    }

    private let makeWorker: @Sendable () -> Worker
    private var storage: Storage?

    package init(_ makeWorker: @escaping @Sendable () -> Worker) { self.makeWorker = makeWorker }

    package mutating func use<Result, Failure>(_ body: (inout Worker) throws(Failure) -> Result) throws(Failure)
        -> Result
    {
        let owned: Storage = (isKnownUniquelyReferenced(&storage) ? storage : nil) ?? Storage(makeWorker())
        storage = owned
        return try body(&owned.worker)
    }
}
