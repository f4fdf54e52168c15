import Foundation
import WhirlSourceIndex
import WhirlSystem

/// A running `WhirlIndexer`, which parses source for the loader. A file that crashes the parser ends only that process.
final class IndexerProcess {
    private let process: ChildProcess
    private let channel: MessageChannel
    private let compilerVersion: String
    private let isStale: () -> Bool

    /// - Parameter isStale: polled during a long parse, which is abandoned once this returns true.
    init(installation: Installation, isStale: @escaping () -> Bool = { false }) throws(LoadError) {
        guard let (parentEnd, childEnd): (MessageChannel, MessageChannel) = MessageChannel.pair() else {
            throw LoadError("cannot start the parser: \(String(cString: strerror(errno)))")
        }
        channel = parentEnd
        compilerVersion = installation.swiftVersion ?? ""
        self.isStale = isStale
        defer { withExtendedLifetime(childEnd) {} }
        do {
            process = try ChildProcess(
                installation.indexer, arguments: [],
                environment: installation.environment.merging(["SWIFT_BACKTRACE": "enable=no"]) { $1 },
                input: childEnd.descriptor, output: childEnd.descriptor)
        } catch {
            throw LoadError("cannot start \(installation.indexer.path): \(error)")
        }
    }

    func ask<Answer: Decodable>(for subject: IndexRequest.Subject, of file: SourceFile, isForDevice: Bool = false)
        throws(LoadError) -> Answer
    {
        send(subject, of: file, isForDevice: isForDevice)
        return try answer(about: file)
    }

    /// Call `answer(about:)` before sending another file.
    func send(_ subject: IndexRequest.Subject, of file: SourceFile, isForDevice: Bool) {
        var request = IndexRequest(source: file.text, compilerVersion: compilerVersion, isForDevice: isForDevice)
        request.subject = subject
        channel.send(Array((try? JSONEncoder().encode(request)) ?? Data()))
    }

    func answer<Answer: Decodable>(about file: SourceFile) throws(LoadError) -> Answer {
        while !channel.waitForMessage(milliseconds: 50) {
            if isStale() { throw LoadError("the files changed while they were being parsed") }
        }
        guard let reply: [UInt8] = channel.receive(),
            let answer: Answer = try? JSONDecoder().decode(Answer.self, from: Data(reply))
        else { throw LoadError("the parser stopped on \(file.path), which may be too deeply nested or too long") }
        return answer
    }
}
