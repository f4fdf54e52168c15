import Foundation
import WhirlSourceIndex
import WhirlSystem

/// Runs `swiftc` in a folder, and stops it as soon as its result is of no use.
struct CompilerProcess {
    /// How a compilation ended.
    struct Outcome {
        let succeeded: Bool
        /// All that the compiler wrote, which includes its own crashes.
        let log: String
        fileprivate(set) var diagnostics: [Diagnostic]

        fileprivate init(_ process: ChildProcess.Outcome) {
            succeeded = process.status == 0
            log = process.log
            diagnostics = Diagnostic.all(inCompilerOutput: log)
        }
    }

    /// How long a compilation may take before it is suspected of being stuck.
    private static let patience: Duration = .seconds(3)
    /// Checks types alone, and gives up any expression that is not easy.
    private static let hastyCheck: [String] = ["-typecheck", "-Xfrontend", "-solver-scope-threshold=2000"]

    let tool: URL
    let folder: URL
    let environment: [String: String]
    let isStale: () -> Bool

    /// An unknown name can keep the type checker busy for minutes before it fails. So a slow compilation gets a hasty
    /// check beside it, and if that finds such a name, its outcome is the result.
    /// - Parameters:
    ///   - input: the files, and the options that decide their meaning.
    ///   - output: the options for making code of them.
    func compile(_ input: [String], output: [String]) throws(LoadError) -> Outcome {
        let process: ChildProcess = try start(input + output)
        let limit: ContinuousClock.Instant = .now + Self.patience
        var check: ChildProcess?
        return try wait(for: process) { () throws(LoadError) in
            if check == nil, .now > limit { check = try start(input + Self.hastyCheck) }
            guard var outcome: Outcome = check?.wait(until: .now()).map(Outcome.init),
                !CompilerReport(outcome.diagnostics).unknownNames.isEmpty
            else { return nil }
            outcome.diagnostics.removeAll(where: \.isTimeout)
            return outcome
        }
    }

    func banner() throws(LoadError) -> String { try wait(for: start(["--version"])) { nil }.log }

    private func wait(for process: ChildProcess, or shortcut: () throws(LoadError) -> Outcome?)
        throws(LoadError) -> Outcome
    {
        while true {
            if let outcome: ChildProcess.Outcome = process.wait(until: .now() + 0.05) { return Outcome(outcome) }
            if let outcome: Outcome = try shortcut() { return outcome }
            if isStale() { throw LoadError("the files changed while they were being compiled") }
        }
    }

    private func start(_ arguments: [String]) throws(LoadError) -> ChildProcess {
        do {
            // The driver gives the frontend and the linker process groups of their own, and ends them on SIGINT.
            return try ChildProcess(
                tool, arguments: arguments,
                environment: environment.merging(["TMPDIR": folder.path, "PWD": folder.path]) { $1 }, folder: folder,
                stopSignal: SIGINT)
        } catch {
            throw LoadError("cannot run \(tool.path): \(error)")
        }
    }
}
